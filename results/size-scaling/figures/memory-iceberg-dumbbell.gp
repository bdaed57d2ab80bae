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
4096 3308 3308 3308
65536 208.8 208.8 208.8
END
$data2 << END
4096 3312 3312 3312
65536 218.9 218.9 218.9
1.04858e+06 23.88 23.88 23.88
4.1943e+06 13.51 13.51 13.51
END
$data3 << END
4096 3322 3322 3322
65536 208.8 208.8 208.8
1.04858e+06 19.4 19.4 19.4
4.1943e+06 8.392 8.392 8.392
END
$data4 << END
4096 3316 3316 3316
65536 210.3 210.3 210.3
1.04858e+06 18.02 18.02 18.02
4.1943e+06 8.271 8.271 8.271
END
$data5 << END
4096 3312 3312 3312
65536 209.3 209.3 209.3
1.04858e+06 17.88 17.88 17.88
4.1943e+06 8.258 8.258 8.258
END
$data6 << END
4096 3363 3363 3363
65536 210.1 210.1 210.1
1.04858e+06 16.41 16.41 16.41
4.1943e+06 5.303 5.303 5.303
END
$data7 << END
4096 3340 3340 3340
65536 210.2 210.2 210.2
1.04858e+06 14.96 14.96 14.96
4.1943e+06 5.205 5.205 5.205
END
$data8 << END
4096 3355 3355 3355
65536 209.9 209.9 209.9
1.04858e+06 14.95 14.95 14.95
4.1943e+06 5.197 5.197 5.197
END
$data9 << END
4096 3322 3322 3322
65536 209.4 209.4 209.4
1.04858e+06 15.78 15.78 15.78
4.1943e+06 5.02 5.02 5.02
END
$data10 << END
4096 3361 3361 3361
65536 210.7 210.7 210.7
1.04858e+06 15.04 15.04 15.04
4.1943e+06 4.864 4.864 4.864
END
$data11 << END
4096 3326 3326 3326
65536 209.5 209.5 209.5
1.04858e+06 14.39 14.39 14.39
4.1943e+06 4.848 4.848 4.848
END
$data12 << END
4096 3352 3352 3352
65536 211 211 211
1.04858e+06 14.44 14.44 14.44
4.1943e+06 4.542 4.542 4.542
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.2638e+00:4.6795e+03]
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
     $data9 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)', \
     $data10 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data11 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#332288' title 'tilesweep', \
     $data12 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'bitcoast'
