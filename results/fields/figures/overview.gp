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
set label 'Speed-up over frontier at 4032×4032, task field' at screen 0.0152, screen 0.9619 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0152, screen 0.9216 textcolor rgb '#555555'
set label 'auto' at screen 0.3131, screen 0.0318 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'limit-write (reference)' at screen 0.3889, screen 0.0318 point pt 1 ps 0.8 lc rgb '#777777' offset 0.7, -0.15
set label 'opencv' at screen 0.6326, screen 0.0318 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '1.00×  frontier, tie' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '5.47×  auto (2 threads)' at graph 1.02, first 1 left
set label 'tomato scatter walls=0' at graph -0.02, first 2 right
set label '9.16×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 3 right
set label '2.48×  auto (2 threads)' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '2.13×  auto (2 threads)' at graph 1.02, first 4 left
set label 'iceberg dumbbell' at graph -0.02, first 5 right
set label '2.95×  auto (2 threads)' at graph 1.02, first 5 left
set label 'iceberg rough' at graph -0.02, first 6 right
set label '4.51×  auto (2 threads)' at graph 1.02, first 6 left
set label 'iceberg slab' at graph -0.02, first 7 right
set label '2.51×  auto (2 threads)' at graph 1.02, first 7 left
set label 'swan ponds water=0.0005' at graph -0.02, first 8 right
set label '15.0×  auto (2 threads)' at graph 1.02, first 8 left
set label 'swan ponds water=0.05' at graph -0.02, first 9 right
set label '6.60×  auto (2 threads)' at graph 1.02, first 9 left
set label 'swan solid' at graph -0.02, first 10 right
set label '8.10×  auto (2 threads)' at graph 1.02, first 10 left
$data1 << END
1 5.472 3.361 8.907
2 9.161 8.69 9.658
3 2.477 1.689 3.632
4 2.129 1.379 3.289
5 2.954 1.474 5.922
6 4.508 2.741 7.414
7 2.51 1.499 4.201
8 15.01 11.65 19.34
9 6.598 4.331 10.05
10 8.095 5.001 13.1
END
$data2 << END
0 1 1 1
END
$data3 << END
0 0.9621 0.9621 0.9621
1 5.472 5.472 5.472
2 9.161 9.161 9.161
3 2.477 2.477 2.477
4 2.129 2.129 2.129
5 2.954 2.954 2.954
6 4.508 4.508 4.508
7 2.51 2.51 2.51
8 15.01 15.01 15.01
9 6.598 6.598 6.598
10 8.095 8.095 8.095
END
$data4 << END
0 58.06 58.06 58.06
1 119.9 119.9 119.9
2 82.14 82.14 82.14
3 64.43 64.43 64.43
4 50.09 50.09 50.09
5 102.8 102.8 102.8
6 189.2 189.2 189.2
7 242.7 242.7 242.7
8 91.66 91.66 91.66
9 53.81 53.81 53.81
10 57.67 57.67 57.67
END
$data5 << END
2 2.273 2.273 2.273
8 2.798 2.798 2.798
9 1.535 1.535 1.535
10 1.81 1.81 1.81
END
$data6 << END
1 5.472 3.361 8.907
2 9.161 8.69 9.658
3 2.477 1.689 3.632
4 2.129 1.379 3.289
5 2.954 1.474 5.922
6 4.508 2.741 7.414
7 2.51 1.499 4.201
8 15.01 11.65 19.34
9 6.598 4.331 10.05
10 8.095 5.001 13.1
END
set xrange [7.2967e-01:3.1994e+02]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01, '100×' 1.000000e+02, '300×' 3.000000e+02)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#44AA99' notitle, \
     $data3 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data4 using 2:($1-0.24) with points pt 1 ps 0.8 lc rgb '#777777' notitle, \
     $data5 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
