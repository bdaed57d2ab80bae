# memory-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory-tomato-scatter'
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
set label 'Peak memory of the whole process per cell, against size' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 3304 3304 3304
65536 207.6 207.6 207.6
END
$data2 << END
4096 3292 3292 3292
65536 210.6 210.6 210.6
1.04858e+06 19.15 19.15 19.15
4.1943e+06 9.612 9.612 9.612
END
$data3 << END
4096 3306 3306 3306
65536 206.2 206.2 206.2
1.04858e+06 16.31 16.31 16.31
4.1943e+06 6.343 6.343 6.343
END
$data4 << END
4096 3332 3332 3332
65536 208.5 208.5 208.5
1.04858e+06 16.19 16.19 16.19
4.1943e+06 6.119 6.119 6.119
END
$data5 << END
4096 3332 3332 3332
65536 207.8 207.8 207.8
1.04858e+06 15.6 15.6 15.6
4.1943e+06 5.732 5.732 5.732
END
$data6 << END
4096 3368 3368 3368
65536 210.9 210.9 210.9
1.04858e+06 15.02 15.02 15.02
4.1943e+06 5.279 5.279 5.279
END
$data7 << END
4096 3310 3310 3310
65536 205.7 205.7 205.7
1.04858e+06 14.79 14.79 14.79
4.1943e+06 5.214 5.214 5.214
END
$data8 << END
4096 3312 3312 3312
65536 205.6 205.6 205.6
1.04858e+06 14.82 14.82 14.82
4.1943e+06 5.209 5.209 5.209
END
$data9 << END
4096 3314 3314 3314
65536 206.1 206.1 206.1
1.04858e+06 14.98 14.98 14.98
4.1943e+06 5.155 5.155 5.155
END
$data10 << END
4096 3308 3308 3308
65536 206 206 206
1.04858e+06 14.43 14.43 14.43
4.1943e+06 5.028 5.028 5.028
END
$data11 << END
4096 3304 3304 3304
65536 207.3 207.3 207.3
1.04858e+06 14.48 14.48 14.48
4.1943e+06 5.024 5.024 5.024
END
$data12 << END
4096 3345 3345 3345
65536 207.3 207.3 207.3
1.04858e+06 15.23 15.23 15.23
4.1943e+06 4.927 4.927 4.927
END
$data13 << END
4096 3308 3308 3308
65536 207.4 207.4 207.4
1.04858e+06 14.51 14.51 14.51
4.1943e+06 4.797 4.797 4.797
END
$data14 << END
4096 3340 3340 3340
65536 207.3 207.3 207.3
1.04858e+06 14.21 14.21 14.21
4.1943e+06 4.477 4.477 4.477
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.2145e+00:4.6910e+03]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02, '1000' 1.000000e+03, '3000' 3.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data3 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:2 with linespoints lw 1.6 pt 8 dt 1 lc rgb '#E69F00' title 'settle-tbb (2 threads)', \
     $data5 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle', \
     $data6 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#88CCEE' title 'walk', \
     $data7 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data8 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data9 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data10 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data11 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data12 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data13 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data14 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue'
