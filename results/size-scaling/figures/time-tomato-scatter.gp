# time-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-scatter'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 752/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 752, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1117; set rmargin at screen 0.6968
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato scatter' at screen 0.0160, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 303.2 194.8 472.1
65536 1398 873.5 2238
END
$data2 << END
4096 14.79 13.83 15.83
65536 15.2 12.9 17.9
1.04858e+06 16.18 12.48 20.97
4.1943e+06 17.94 16.02 20.1
END
$data3 << END
4096 5.134 4.316 6.107
65536 4.787 3.659 6.264
1.04858e+06 5.827 4.966 6.837
4.1943e+06 7.596 5.875 9.82
END
$data4 << END
4096 10.25 9.422 11.14
65536 10.26 8.611 12.22
1.04858e+06 6.524 5.462 7.792
4.1943e+06 6.498 5.794 7.288
END
$data5 << END
4096 4.093 3.896 4.3
65536 4.017 3.416 4.723
1.04858e+06 7.228 3.339 15.65
4.1943e+06 6.244 4.679 8.332
END
$data6 << END
4096 4.123 3.919 4.338
65536 4.164 3.469 4.998
1.04858e+06 5.457 3.755 7.929
4.1943e+06 6.17 4.405 8.643
END
$data7 << END
4096 4.273 4.077 4.479
65536 4.091 3.432 4.878
1.04858e+06 4.847 3.499 6.714
4.1943e+06 6.144 4.475 8.436
END
$data8 << END
4096 2.434 1.96 3.024
65536 1.73 1.488 2.011
1.04858e+06 1.867 1.728 2.017
4.1943e+06 2.112 1.535 2.905
END
$data9 << END
4096 2.782 2.497 3.1
65536 1.476 1.08 2.017
1.04858e+06 1.187 0.9091 1.549
4.1943e+06 1.429 1.019 2.002
END
$data10 << END
4096 2.411 2.126 2.735
65536 1.669 1.469 1.897
1.04858e+06 1.278 1.048 1.558
4.1943e+06 1.374 0.8718 2.164
END
$data11 << END
4096 2.632 2.081 3.328
65536 1.484 1.075 2.05
1.04858e+06 1.208 0.8832 1.653
4.1943e+06 1.367 0.7139 2.617
END
$data12 << END
4096 3.617 3.14 4.166
65536 1.586 1.185 2.123
1.04858e+06 1.182 0.7665 1.824
4.1943e+06 0.9696 0.4609 2.04
END
$data13 << END
4096 2.654 2.076 3.392
65536 1.438 1.033 2.002
1.04858e+06 1.076 0.7535 1.536
4.1943e+06 0.8877 0.486 1.621
END
$data14 << END
4096 2.749 2.272 3.327
65536 1.461 1.061 2.01
1.04858e+06 1.081 0.7384 1.582
4.1943e+06 0.8635 0.541 1.378
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.8205e-01:3.1602e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#88CCEE' title 'walk', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#E69F00' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 pt 8 dt 1 lc rgb '#E69F00' title 'settle-tbb (2 threads)', \
     $data11 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data11 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data12 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data12 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data13 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data13 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data14 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data14 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)'
