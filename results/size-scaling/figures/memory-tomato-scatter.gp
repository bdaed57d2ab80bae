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
4096 3042 3042 3042
65536 205.6 205.6 205.6
END
$data2 << END
4096 3056 3056 3056
65536 201.2 201.2 201.2
1.04858e+06 21.74 21.74 21.74
4.1943e+06 12.95 12.95 12.95
END
$data3 << END
4096 3053 3053 3053
65536 191.1 191.1 191.1
1.04858e+06 16.22 16.22 16.22
4.1943e+06 6.057 6.057 6.057
END
$data4 << END
4096 3053 3053 3053
65536 191 191 191
1.04858e+06 14.76 14.76 14.76
4.1943e+06 5.94 5.94 5.94
END
$data5 << END
4096 3039 3039 3039
65536 191.9 191.9 191.9
1.04858e+06 15.71 15.71 15.71
4.1943e+06 5.924 5.924 5.924
END
$data6 << END
4096 3048 3048 3048
65536 190.8 190.8 190.8
1.04858e+06 14.05 14.05 14.05
4.1943e+06 5.172 5.172 5.172
END
$data7 << END
4096 3045 3045 3045
65536 191.2 191.2 191.2
1.04858e+06 14.09 14.09 14.09
4.1943e+06 5.165 5.165 5.165
END
$data8 << END
4096 3051 3051 3051
65536 191 191 191
1.04858e+06 14.55 14.55 14.55
4.1943e+06 5.115 5.115 5.115
END
$data9 << END
4096 3038 3038 3038
65536 190.6 190.6 190.6
1.04858e+06 14.39 14.39 14.39
4.1943e+06 4.821 4.821 4.821
END
$data10 << END
4096 3041 3041 3041
65536 191 191 191
1.04858e+06 14.39 14.39 14.39
4.1943e+06 4.813 4.813 4.813
END
$data11 << END
4096 3040 3040 3040
65536 190.6 190.6 190.6
1.04858e+06 13.31 13.31 13.31
4.1943e+06 4.208 4.208 4.208
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.0267e+00:4.2475e+03]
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
     $data6 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data7 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 13 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data10 using 1:2 with linespoints lw 1.6 dt 1 pt 8 lc rgb '#E69F00' title 'leap', \
     $data11 using 1:2 with linespoints lw 1.6 dt 1 pt 5 lc rgb '#332288' title 'bitqueue'
