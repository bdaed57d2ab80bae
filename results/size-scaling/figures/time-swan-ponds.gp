# time-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-swan-ponds'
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
set label 'swan ponds' at screen 0.0160, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 92.75 60.96 141.1
65536 84.7 66.65 107.6
1.04858e+06 75.06 56.2 100.3
END
$data2 << END
4096 9.094 6.25 13.23
65536 9.988 8.248 12.1
1.04858e+06 10.38 8.72 12.35
4.1943e+06 19.69 11.47 33.79
END
$data3 << END
4096 9.943 6.771 14.6
65536 9.233 6.673 12.78
1.04858e+06 9.269 8.013 10.72
4.1943e+06 11.5 5.593 23.63
END
$data4 << END
4096 10.38 6.089 17.7
65536 9.212 5.916 14.34
1.04858e+06 8.921 8.409 9.464
4.1943e+06 11.07 5.559 22.03
END
$data5 << END
4096 9.006 7.061 11.49
65536 8.361 4.907 14.25
1.04858e+06 9.272 5.714 15.05
4.1943e+06 10.52 6.644 16.67
END
$data6 << END
4096 4.156 2.578 6.699
65536 1.18 0.6831 2.04
1.04858e+06 0.4261 0.1328 1.367
4.1943e+06 0.3374 0.1486 0.7659
END
$data7 << END
4096 4.112 2.571 6.576
65536 1.129 0.7319 1.742
1.04858e+06 0.3071 0.1056 0.8931
4.1943e+06 0.2603 0.1348 0.5028
END
$data8 << END
4096 4.204 2.498 7.074
65536 1.067 0.573 1.985
1.04858e+06 0.3076 0.1055 0.8971
4.1943e+06 0.2438 0.1253 0.4742
END
$data9 << END
4096 4.115 2.581 6.562
65536 1.163 0.6157 2.197
1.04858e+06 0.2939 0.09981 0.8655
4.1943e+06 0.231 0.1418 0.3761
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [1.0957e-01:1.9552e+02]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)'
