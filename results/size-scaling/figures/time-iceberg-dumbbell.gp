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
4096 673.3 558 812.5
65536 2684 1658 4345
END
$data2 << END
4096 29.41 14.28 60.58
65536 19.54 8.363 45.64
1.04858e+06 18.71 12.46 28.09
4.1943e+06 20.31 18.2 22.68
END
$data3 << END
4096 27.97 19.71 39.71
65536 20.33 10.68 38.72
1.04858e+06 18.45 10.18 33.43
4.1943e+06 20.15 16.74 24.26
END
$data4 << END
4096 26.63 11.72 60.46
65536 19.91 8.719 45.47
1.04858e+06 15.94 10.99 23.14
4.1943e+06 19.26 16.5 22.48
END
$data5 << END
4096 27.42 15.02 50.07
65536 20.1 9.72 41.57
1.04858e+06 19.62 14.22 27.06
4.1943e+06 18.37 15.57 21.67
END
$data6 << END
4096 12.59 5.57 28.48
65536 11.1 6.831 18.05
1.04858e+06 7.588 4.919 11.71
4.1943e+06 6.725 5.846 7.736
END
$data7 << END
4096 12.7 5.548 29.06
65536 10.57 5.53 20.2
1.04858e+06 5.513 2.895 10.5
4.1943e+06 4.435 3.613 5.444
END
$data8 << END
4096 13.46 6.211 29.19
65536 11.24 7.287 17.32
1.04858e+06 5.74 3.048 10.81
4.1943e+06 4.043 2.938 5.565
END
$data9 << END
4096 5.843 3.294 10.36
65536 4.015 3.372 4.781
1.04858e+06 3.347 2.735 4.096
4.1943e+06 3.52 2.602 4.762
END
$data10 << END
4096 30.32 21.87 42.03
65536 7.197 4.188 12.37
1.04858e+06 1.659 0.783 3.515
4.1943e+06 1.027 0.9188 1.147
END
$data11 << END
4096 5.811 3.658 9.233
65536 3.879 2.208 6.814
1.04858e+06 1.493 0.9427 2.364
4.1943e+06 0.8309 0.6912 0.9989
END
$data12 << END
4096 29.22 20.05 42.6
65536 7.13 3.824 13.29
1.04858e+06 1.432 0.9376 2.188
4.1943e+06 0.8027 0.6227 1.035
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [4.0156e-01:6.2442e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7009, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#332288' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#332288' title 'tilesweep', \
     $data11 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data11 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data12 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#D55E00' notitle, \
     $data12 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)'
