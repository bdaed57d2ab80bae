# memory-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory-iceberg-dumbbell'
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
set label 'Peak memory of the whole process per cell, against size' at screen 0.0158, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 3252 3252 3252
65536 205.4 205.4 205.4
END
$data2 << END
4096 3274 3274 3274
65536 211.7 211.7 211.7
1.04858e+06 23.35 23.35 23.35
4.1943e+06 13.28 13.28 13.28
END
$data3 << END
4096 3258 3258 3258
65536 207.5 207.5 207.5
1.04858e+06 18.37 18.37 18.37
4.1943e+06 8.352 8.352 8.352
END
$data4 << END
4096 3276 3276 3276
65536 207.3 207.3 207.3
1.04858e+06 17.79 17.79 17.79
4.1943e+06 8.238 8.238 8.238
END
$data5 << END
4096 3262 3262 3262
65536 207.4 207.4 207.4
1.04858e+06 17.72 17.72 17.72
4.1943e+06 8.203 8.203 8.203
END
$data6 << END
4096 3287 3287 3287
65536 206.8 206.8 206.8
1.04858e+06 15.32 15.32 15.32
4.1943e+06 5.295 5.295 5.295
END
$data7 << END
4096 3297 3297 3297
65536 207.3 207.3 207.3
1.04858e+06 14.84 14.84 14.84
4.1943e+06 5.183 5.183 5.183
END
$data8 << END
4096 3296 3296 3296
65536 206 206 206
1.04858e+06 14.71 14.71 14.71
4.1943e+06 5.124 5.124 5.124
END
$data9 << END
4096 3316 3316 3316
65536 205.9 205.9 205.9
1.04858e+06 15.79 15.79 15.79
4.1943e+06 5.05 5.05 5.05
END
$data10 << END
4096 3282 3282 3282
65536 205.1 205.1 205.1
1.04858e+06 14.87 14.87 14.87
4.1943e+06 4.992 4.992 4.992
END
$data11 << END
4096 3276 3276 3276
65536 205.9 205.9 205.9
1.04858e+06 14.32 14.32 14.32
4.1943e+06 4.644 4.644 4.644
END
$data12 << END
4096 3326 3326 3326
65536 206.7 206.7 206.7
1.04858e+06 14.49 14.49 14.49
4.1943e+06 4.5 4.5 4.5
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.2343e+00:4.6269e+03]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02, '1000' 1.000000e+03, '3000' 3.000000e+03)
set grid
set key at screen 0.7009, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data3 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data5 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data6 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data7 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data8 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data9 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data10 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)', \
     $data11 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#332288' title 'tilesweep', \
     $data12 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'bitcoast'
