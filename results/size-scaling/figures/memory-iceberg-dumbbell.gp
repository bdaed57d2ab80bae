# memory-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory-iceberg-dumbbell'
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
set label 'Peak memory of the whole process per cell, against size' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 3034 3034 3034
65536 203.7 203.7 203.7
END
$data2 << END
4096 3040 3040 3040
65536 205.7 205.7 205.7
1.04858e+06 26.55 26.55 26.55
4.1943e+06 17.14 17.14 17.14
END
$data3 << END
4096 3040 3040 3040
65536 196.3 196.3 196.3
1.04858e+06 20.31 20.31 20.31
4.1943e+06 11.11 11.11 11.11
END
$data4 << END
4096 3040 3040 3040
65536 196.8 196.8 196.8
1.04858e+06 19.87 19.87 19.87
4.1943e+06 10.97 10.97 10.97
END
$data5 << END
4096 3046 3046 3046
65536 196.8 196.8 196.8
1.04858e+06 19.72 19.72 19.72
4.1943e+06 10.96 10.96 10.96
END
$data6 << END
4096 3085 3085 3085
65536 195.9 195.9 195.9
1.04858e+06 17.99 17.99 17.99
4.1943e+06 5.996 5.996 5.996
END
$data7 << END
4096 3080 3080 3080
65536 196.7 196.7 196.7
1.04858e+06 16.5 16.5 16.5
4.1943e+06 5.897 5.897 5.897
END
$data8 << END
4096 3065 3065 3065
65536 195.7 195.7 195.7
1.04858e+06 16.59 16.59 16.59
4.1943e+06 5.82 5.82 5.82
END
$data9 << END
4096 3063 3063 3063
65536 193.5 193.5 193.5
1.04858e+06 14.6 14.6 14.6
4.1943e+06 4.747 4.747 4.747
END
$data10 << END
4096 3062 3062 3062
65536 192.9 192.9 192.9
1.04858e+06 14.61 14.61 14.61
4.1943e+06 4.52 4.52 4.52
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.2616e+00:4.2752e+03]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02, '1000' 1.000000e+03, '3000' 3.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 2 lc rgb '#000000' title 'naive', \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 12 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 10 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data5 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data6 using 1:2 with linespoints lw 1.6 dt 1 pt 13 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data7 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data10 using 1:2 with linespoints lw 1.6 dt 1 pt 4 lc rgb '#6699CC' title 'bitcoast'
