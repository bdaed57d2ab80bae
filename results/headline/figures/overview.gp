# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 820/72.0, 472/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 820, 472 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2378; set rmargin at screen 0.7500
set tmargin at screen 0.8814; set bmargin at screen 0.1653
set label 'Speed-up over frontier at 4032×4032' at screen 0.0146, screen 0.9619 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0146, screen 0.9216 textcolor rgb '#555555'
set label 'auto' at screen 0.2341, screen 0.0318 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'boost-bfs' at screen 0.3073, screen 0.0318 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'dsu' at screen 0.4232, screen 0.0318 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'limit-read (reference)' at screen 0.4878, screen 0.0318 point pt 1 ps 0.8 lc rgb '#777777' offset 0.7, -0.15
set label 'opencv' at screen 0.7146, screen 0.0318 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '1.27×  auto (1 thread), tie' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '29.2×  auto (2 threads)' at graph 1.02, first 1 left
set label 'tomato scatter walls=0' at graph -0.02, first 2 right
set label '15.1×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 3 right
set label '5.40×  auto (2 threads)' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '2.84×  auto (2 threads)' at graph 1.02, first 4 left
set label 'iceberg dumbbell' at graph -0.02, first 5 right
set label '8.99×  auto (1 thread)' at graph 1.02, first 4.8 left
set label 'timeout: opencv' at graph 1.02, first 5.22 left font small_font textcolor rgb '#555555'
set label 'iceberg rough' at graph -0.02, first 6 right
set label '58.0×  auto (2 threads)' at graph 1.02, first 6 left
set label 'iceberg slab' at graph -0.02, first 7 right
set label '10.8×  auto (1 thread)' at graph 1.02, first 6.8 left
set label 'timeout: opencv' at graph 1.02, first 7.22 left font small_font textcolor rgb '#555555'
set label 'swan ponds water=0.0005' at graph -0.02, first 8 right
set label '27.3×  auto (2 threads)' at graph 1.02, first 8 left
set label 'swan ponds water=0.05' at graph -0.02, first 9 right
set label '55.1×  auto (2 threads)' at graph 1.02, first 9 left
set label 'swan solid' at graph -0.02, first 10 right
set label '23.7×  auto (2 threads)' at graph 1.02, first 10 left
$data1 << END
0 1.273 1.01 1.606
1 29.16 25.04 33.95
2 15.13 14.21 16.1
3 5.397 5.022 5.799
4 2.844 2.357 3.432
5 8.993 5.946 13.6
6 58.02 43.24 77.85
7 10.77 7.65 15.16
8 27.33 17.81 41.95
9 55.13 32.74 92.81
10 23.66 19.74 28.36
END
$data2 << END
0 1.273 1.273 1.273
1 29.16 29.16 29.16
2 15.13 15.13 15.13
3 5.397 5.397 5.397
4 2.844 2.844 2.844
5 8.993 8.993 8.993
6 58.02 58.02 58.02
7 10.77 10.77 10.77
8 27.33 27.33 27.33
9 55.13 55.13 55.13
10 23.66 23.66 23.66
END
$data3 << END
0 0.3699 0.3699 0.3699
1 0.4584 0.4584 0.4584
2 0.7003 0.7003 0.7003
3 0.3895 0.3895 0.3895
4 0.3244 0.3244 0.3244
END
$data4 << END
0 0.4191 0.4191 0.4191
1 0.5657 0.5657 0.5657
2 0.5105 0.5105 0.5105
3 0.3885 0.3885 0.3885
4 0.2957 0.2957 0.2957
5 0.9838 0.9838 0.9838
6 0.2744 0.2744 0.2744
7 0.9935 0.9935 0.9935
8 0.6007 0.6007 0.6007
9 0.7268 0.7268 0.7268
10 0.9585 0.9585 0.9585
END
$data5 << END
0 616.2 616.2 616.2
1 1528 1528 1528
2 974.5 974.5 974.5
3 710 710 710
4 466.6 466.6 466.6
5 1847 1847 1847
6 1256 1256 1256
7 6596 6596 6596
8 1901 1901 1901
9 1163 1163 1163
10 1558 1558 1558
END
$data6 << END
2 0.9524 0.9524 0.9524
6 1.055 1.055 1.055
8 0.7494 0.7494 0.7494
9 0.5562 0.5562 0.5562
10 0.5553 0.5553 0.5553
END
$data7 << END
0 1.273 1.01 1.606
1 29.16 25.04 33.95
2 15.13 14.21 16.1
3 5.397 5.022 5.799
4 2.844 2.357 3.432
5 8.993 5.946 13.6
6 58.02 43.24 77.85
7 10.77 7.65 15.16
8 27.33 17.81 41.95
9 55.13 32.74 92.81
10 23.66 19.74 28.36
END
set xrange [1.6573e-01:1.0922e+04]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '10×' 1.000000e+01, '100×' 1.000000e+02, '1000×' 1.000000e+03, '10000×' 1.000000e+04)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data3 using 2:($1-0.24) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data4 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data5 using 2:($1+0.00) with points pt 1 ps 0.8 lc rgb '#777777' notitle, \
     $data6 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
