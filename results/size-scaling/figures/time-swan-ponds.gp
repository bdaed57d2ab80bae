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
4096 128.9 89.46 185.7
65536 94.35 37.05 240.3
1.04858e+06 75.19 29.87 189.3
4.1943e+06 68.67 46.71 101
END
$data2 << END
4096 12.1 11.54 12.69
65536 10.78 9.371 12.4
1.04858e+06 10.36 5.317 20.18
4.1943e+06 16.29 10.77 24.66
END
$data3 << END
4096 11.7 8.664 15.79
65536 8.758 6.841 11.21
1.04858e+06 8.641 4.523 16.51
4.1943e+06 10.4 6.207 17.43
END
$data4 << END
4096 12.38 11.44 13.39
65536 11.23 5.691 22.15
1.04858e+06 7.819 4.566 13.39
4.1943e+06 8.833 5.604 13.92
END
$data5 << END
4096 12.4 11.86 12.95
65536 9.692 3.683 25.51
1.04858e+06 8.857 6.338 12.38
4.1943e+06 8.602 5.294 13.98
END
$data6 << END
4096 4.125 3.038 5.6
65536 1.286 0.4915 3.364
1.04858e+06 0.4179 0.1516 1.152
4.1943e+06 0.3316 0.2942 0.3739
END
$data7 << END
4096 4.005 2.95 5.436
65536 1.437 0.7648 2.7
1.04858e+06 0.3475 0.113 1.069
4.1943e+06 0.2272 0.1098 0.4702
END
$data8 << END
4096 3.669 1.731 7.774
65536 1.274 0.5239 3.096
1.04858e+06 0.3633 0.08767 1.506
4.1943e+06 0.2222 0.1216 0.4061
END
$data9 << END
4096 3.729 1.907 7.293
65536 1.301 0.5062 3.345
1.04858e+06 0.3734 0.1375 1.014
4.1943e+06 0.2163 0.1131 0.4137
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [1.0082e-01:2.6572e+02]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 2 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 12 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 dt 1 pt 10 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 dt 1 pt 13 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)'
