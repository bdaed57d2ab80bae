# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 792/72.0, 472/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 792, 472 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2462; set rmargin at screen 0.7765
set tmargin at screen 0.8814; set bmargin at screen 0.1653
set label 'Speed-up over frontier at 4032×4032' at screen 0.0152, screen 0.9619 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0152, screen 0.9216 textcolor rgb '#555555'
set label 'auto' at screen 0.2247, screen 0.0318 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'boost-bfs' at screen 0.3005, screen 0.0318 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'dsu' at screen 0.4205, screen 0.0318 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'limit-read (reference)' at screen 0.4874, screen 0.0318 point pt 1 ps 0.8 lc rgb '#777777' offset 0.7, -0.15
set label 'opencv' at screen 0.7222, screen 0.0318 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '2.24×  auto (2 threads)' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '36.8×  auto (2 threads)' at graph 1.02, first 1 left
set label 'tomato scatter walls=0' at graph -0.02, first 2 right
set label '17.6×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 3 right
set label '7.31×  auto (2 threads)' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '3.26×  auto (2 threads)' at graph 1.02, first 4 left
set label 'iceberg dumbbell' at graph -0.02, first 5 right
set label '11.8×  auto (2 threads)' at graph 1.02, first 4.8 left
set label 'timeout: opencv' at graph 1.02, first 5.22 left font small_font textcolor rgb '#555555'
set label 'iceberg rough' at graph -0.02, first 6 right
set label '80.4×  auto (2 threads)' at graph 1.02, first 6 left
set label 'iceberg slab' at graph -0.02, first 7 right
set label '11.5×  auto (1 thread)' at graph 1.02, first 6.8 left
set label 'timeout: opencv' at graph 1.02, first 7.22 left font small_font textcolor rgb '#555555'
set label 'swan ponds water=0.0005' at graph -0.02, first 8 right
set label '26.5×  auto (2 threads)' at graph 1.02, first 8 left
set label 'swan ponds water=0.05' at graph -0.02, first 9 right
set label '77.5×  auto (2 threads)' at graph 1.02, first 9 left
set label 'swan solid' at graph -0.02, first 10 right
set label '25.0×  auto (2 threads)' at graph 1.02, first 10 left
$data1 << END
0 2.236 1.988 2.516
1 36.83 29.7 45.68
2 17.58 15.26 20.25
3 7.309 5.504 9.706
4 3.256 3.035 3.493
5 11.83 7.946 17.62
6 80.38 53.11 121.6
7 11.53 8.747 15.2
8 26.51 13.06 53.83
9 77.5 66.98 89.68
10 24.99 21.17 29.49
END
$data2 << END
0 2.236 2.236 2.236
1 36.83 36.83 36.83
2 17.58 17.58 17.58
3 7.309 7.309 7.309
4 3.256 3.256 3.256
5 11.83 11.83 11.83
6 80.38 80.38 80.38
7 11.53 11.53 11.53
8 26.51 26.51 26.51
9 77.5 77.5 77.5
10 24.99 24.99 24.99
END
$data3 << END
0 0.4221 0.4221 0.4221
1 0.5734 0.5734 0.5734
2 0.7616 0.7616 0.7616
3 0.3835 0.3835 0.3835
4 0.3742 0.3742 0.3742
END
$data4 << END
0 0.4911 0.4911 0.4911
1 0.6877 0.6877 0.6877
2 0.6882 0.6882 0.6882
3 0.4912 0.4912 0.4912
4 0.3368 0.3368 0.3368
5 1.13 1.13 1.13
6 0.262 0.262 0.262
7 1.172 1.172 1.172
8 0.5809 0.5809 0.5809
9 0.9501 0.9501 0.9501
10 0.9604 0.9604 0.9604
END
$data5 << END
0 496.2 496.2 496.2
1 1765 1765 1765
2 848.9 848.9 848.9
3 675.6 675.6 675.6
4 402.4 402.4 402.4
5 2343 2343 2343
6 1008 1008 1008
7 7235 7235 7235
8 1223 1223 1223
9 1178 1178 1178
10 1454 1454 1454
END
$data6 << END
2 1.294 1.294 1.294
6 1.309 1.309 1.309
8 0.6282 0.6282 0.6282
9 0.6143 0.6143 0.6143
10 0.5472 0.5472 0.5472
END
$data7 << END
0 2.236 1.988 2.516
1 36.83 29.7 45.68
2 17.58 15.26 20.25
3 7.309 5.504 9.706
4 3.256 3.035 3.493
5 11.83 7.946 17.62
6 80.38 53.11 121.6
7 11.53 8.747 15.2
8 26.51 13.06 53.83
9 77.5 66.98 89.68
10 24.99 21.17 29.49
END
set xrange [1.5710e-01:1.2065e+04]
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
