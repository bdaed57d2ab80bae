# time-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-iceberg-dumbbell'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 759/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 759, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1107; set rmargin at screen 0.6904
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'iceberg dumbbell' at screen 0.0158, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0158, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 514.7 466.6 567.6
65536 1467 1192 1805
END
$data2 << END
4096 15.88 15.36 16.43
65536 11.59 8.829 15.22
1.04858e+06 15.97 12.3 20.73
4.1943e+06 18.36 15.87 21.24
END
$data3 << END
4096 15.8 14.7 16.99
65536 11.63 9.3 14.55
1.04858e+06 18.1 13.76 23.82
4.1943e+06 16.86 13.26 21.44
END
$data4 << END
4096 16.01 15.24 16.82
65536 11.59 9.116 14.73
1.04858e+06 17.9 13.62 23.52
4.1943e+06 16.33 13.21 20.18
END
$data5 << END
4096 15.58 14.24 17.05
65536 10.98 8.637 13.96
1.04858e+06 14.37 10.62 19.46
4.1943e+06 16.03 12.62 20.38
END
$data6 << END
4096 8.963 7.015 11.45
65536 5.592 3.51 8.91
1.04858e+06 6.575 4.52 9.563
4.1943e+06 6.247 5.647 6.91
END
$data7 << END
4096 8.675 5.852 12.86
65536 5.66 3.934 8.142
1.04858e+06 5.117 5.046 5.19
4.1943e+06 3.362 2.875 3.932
END
$data8 << END
4096 8.623 5.615 13.24
65536 5.761 3.942 8.421
1.04858e+06 3.979 3.844 4.12
4.1943e+06 3.354 2.762 4.074
END
$data9 << END
4096 3.666 2.433 5.524
65536 1.86 1.306 2.648
1.04858e+06 1.886 1.318 2.699
4.1943e+06 2.193 1.955 2.461
END
$data10 << END
4096 19.58 17.43 21.99
65536 3.68 2.222 6.092
1.04858e+06 1.14 0.6791 1.915
4.1943e+06 0.8923 0.6995 1.138
END
$data11 << END
4096 19.53 17 22.43
65536 3.561 2.275 5.574
1.04858e+06 1.008 0.7373 1.378
4.1943e+06 0.6557 0.5296 0.8119
END
$data12 << END
4096 3.855 2.512 5.915
65536 1.861 1.299 2.667
1.04858e+06 1.091 0.6105 1.95
4.1943e+06 0.6388 0.5152 0.7921
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.4257e-01:2.7142e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7009, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#332288' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#332288' title 'tilesweep', \
     $data11 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#D55E00' notitle, \
     $data11 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)', \
     $data12 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data12 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)'
