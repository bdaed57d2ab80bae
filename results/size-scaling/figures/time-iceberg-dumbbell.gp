# time-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-iceberg-dumbbell'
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
set label 'iceberg dumbbell' at screen 0.0160, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 466.8 188.2 1158
65536 1466 682.7 3149
END
$data2 << END
4096 13.89 8.31 23.23
65536 12.45 7.771 19.96
1.04858e+06 16.68 15.48 17.97
4.1943e+06 21.47 14.25 32.35
END
$data3 << END
4096 13.89 9.402 20.53
65536 12.34 6.41 23.75
1.04858e+06 17.27 11.85 25.17
4.1943e+06 20.17 15.15 26.87
END
$data4 << END
4096 15.68 11.31 21.73
65536 12.27 8.647 17.4
1.04858e+06 16.34 13.39 19.94
4.1943e+06 18.95 13.56 26.47
END
$data5 << END
4096 17.9 15.82 20.25
65536 13.17 10.61 16.34
1.04858e+06 17.91 16.58 19.34
4.1943e+06 17.64 12.21 25.47
END
$data6 << END
4096 6.468 2.634 15.88
65536 5.69 2.836 11.41
1.04858e+06 6.617 5.153 8.497
4.1943e+06 7.45 6.39 8.686
END
$data7 << END
4096 6.942 3.354 14.37
65536 6.322 4.302 9.29
1.04858e+06 4.622 4.096 5.215
4.1943e+06 4.337 3.937 4.776
END
$data8 << END
4096 8.608 5.471 13.54
65536 5.248 2.537 10.86
1.04858e+06 4.188 3.088 5.679
4.1943e+06 4.171 3.81 4.566
END
$data9 << END
4096 3.102 1.968 4.89
65536 2.063 1.327 3.209
1.04858e+06 2.048 1.336 3.14
4.1943e+06 2.623 2.468 2.788
END
$data10 << END
4096 3.474 2.455 4.917
65536 1.711 1.548 1.892
1.04858e+06 2.007 1.552 2.594
4.1943e+06 2.256 1.725 2.951
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [9.4374e-01:3.1814e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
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
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 4 lc rgb '#6699CC' title 'bitcoast', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)'
