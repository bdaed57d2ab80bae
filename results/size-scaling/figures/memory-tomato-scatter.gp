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
4096 3289 3289 3289
65536 206.9 206.9 206.9
END
$data2 << END
4096 3320 3320 3320
65536 210.6 210.6 210.6
1.04858e+06 19.23 19.23 19.23
4.1943e+06 9.613 9.613 9.613
END
$data3 << END
4096 3284 3284 3284
65536 207.5 207.5 207.5
1.04858e+06 16.26 16.26 16.26
4.1943e+06 6.335 6.335 6.335
END
$data4 << END
4096 3343 3343 3343
65536 208.6 208.6 208.6
1.04858e+06 16.15 16.15 16.15
4.1943e+06 6.119 6.119 6.119
END
$data5 << END
4096 3342 3342 3342
65536 208 208 208
1.04858e+06 15.59 15.59 15.59
4.1943e+06 5.732 5.732 5.732
END
$data6 << END
4096 3373 3373 3373
65536 210.6 210.6 210.6
1.04858e+06 15.1 15.1 15.1
4.1943e+06 5.272 5.272 5.272
END
$data7 << END
4096 3304 3304 3304
65536 206.9 206.9 206.9
1.04858e+06 14.86 14.86 14.86
4.1943e+06 5.213 5.213 5.213
END
$data8 << END
4096 3312 3312 3312
65536 206.6 206.6 206.6
1.04858e+06 14.79 14.79 14.79
4.1943e+06 5.202 5.202 5.202
END
$data9 << END
4096 3313 3313 3313
65536 207.7 207.7 207.7
1.04858e+06 14.99 14.99 14.99
4.1943e+06 5.158 5.158 5.158
END
$data10 << END
4096 3316 3316 3316
65536 208.2 208.2 208.2
1.04858e+06 14.46 14.46 14.46
4.1943e+06 5.042 5.042 5.042
END
$data11 << END
4096 3316 3316 3316
65536 207.7 207.7 207.7
1.04858e+06 14.51 14.51 14.51
4.1943e+06 5.022 5.022 5.022
END
$data12 << END
4096 3332 3332 3332
65536 207.7 207.7 207.7
1.04858e+06 15.28 15.28 15.28
4.1943e+06 4.923 4.923 4.923
END
$data13 << END
4096 3312 3312 3312
65536 207.3 207.3 207.3
1.04858e+06 14.51 14.51 14.51
4.1943e+06 4.808 4.808 4.808
END
$data14 << END
4096 3328 3328 3328
65536 206.4 206.4 206.4
1.04858e+06 14.24 14.24 14.24
4.1943e+06 4.488 4.488 4.488
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.2228e+00:4.6969e+03]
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
     $data7 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data8 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data9 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data10 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data11 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data12 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data13 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data14 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue'
