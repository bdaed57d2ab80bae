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
4096 363 150.7 874.8
65536 1498 1022 2196
END
$data2 << END
4096 12.9 7.36 22.61
65536 11.74 8.234 16.74
1.04858e+06 13.23 7.529 23.24
4.1943e+06 19.97 12.84 31.05
END
$data3 << END
4096 12.78 7.145 22.88
65536 12.36 8.337 18.33
1.04858e+06 16.91 13.28 21.54
4.1943e+06 15.99 11.01 23.22
END
$data4 << END
4096 12.89 7.326 22.68
65536 13.46 11.5 15.77
1.04858e+06 17.02 16.12 17.96
4.1943e+06 15.54 9.619 25.11
END
$data5 << END
4096 12.65 8.441 18.97
65536 11.71 8.644 15.86
1.04858e+06 16.51 10.06 27.08
4.1943e+06 14.99 6.274 35.82
END
$data6 << END
4096 7.088 4.014 12.52
65536 6.215 4.118 9.381
1.04858e+06 4.69 1.998 11.01
4.1943e+06 5.879 2.477 13.95
END
$data7 << END
4096 6.612 2.737 15.98
65536 6.272 3.241 12.14
1.04858e+06 3.376 3.06 3.724
4.1943e+06 2.9 1.321 6.364
END
$data8 << END
4096 5.826 2.297 14.77
65536 6.455 4.03 10.34
1.04858e+06 3.143 2.411 4.098
4.1943e+06 2.828 1.363 5.865
END
$data9 << END
4096 2.887 1.223 6.812
65536 1.818 0.825 4.005
1.04858e+06 1.485 0.9577 2.304
4.1943e+06 1.968 1.369 2.829
END
$data10 << END
4096 2.708 1.219 6.018
65536 2.066 1.651 2.587
1.04858e+06 1.676 1.15 2.442
4.1943e+06 1.809 0.9554 3.424
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [6.7369e-01:3.2280e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 2 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 12 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 10 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 13 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 4 lc rgb '#6699CC' title 'bitcoast', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)'
