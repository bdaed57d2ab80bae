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
4096 3036 3036 3036
65536 191.4 191.4 191.4
END
$data2 << END
4096 3051 3051 3051
65536 197.8 197.8 197.8
1.04858e+06 21.69 21.69 21.69
4.1943e+06 12.93 12.93 12.93
END
$data3 << END
4096 3058 3058 3058
65536 190.1 190.1 190.1
1.04858e+06 15.28 15.28 15.28
4.1943e+06 6.073 6.073 6.073
END
$data4 << END
4096 3020 3020 3020
65536 190.3 190.3 190.3
1.04858e+06 14.7 14.7 14.7
4.1943e+06 5.935 5.935 5.935
END
$data5 << END
4096 3044 3044 3044
65536 191.2 191.2 191.2
1.04858e+06 14.76 14.76 14.76
4.1943e+06 5.917 5.917 5.917
END
$data6 << END
4096 3046 3046 3046
65536 191 191 191
1.04858e+06 14.05 14.05 14.05
4.1943e+06 4.605 4.605 4.605
END
$data7 << END
4096 3042 3042 3042
65536 189.3 189.3 189.3
1.04858e+06 14.07 14.07 14.07
4.1943e+06 4.594 4.594 4.594
END
$data8 << END
4096 3058 3058 3058
65536 189.9 189.9 189.9
1.04858e+06 13.54 13.54 13.54
4.1943e+06 4.482 4.482 4.482
END
$data9 << END
4096 3036 3036 3036
65536 189.7 189.7 189.7
1.04858e+06 13.53 13.53 13.53
4.1943e+06 4.474 4.474 4.474
END
$data10 << END
4096 3033 3033 3033
65536 190.2 190.2 190.2
1.04858e+06 13.48 13.48 13.48
4.1943e+06 4.469 4.469 4.469
END
$data11 << END
4096 3076 3076 3076
65536 190.2 190.2 190.2
1.04858e+06 13.31 13.31 13.31
4.1943e+06 4.35 4.35 4.35
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.1334e+00:4.2711e+03]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02, '1000' 1.000000e+03, '3000' 3.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 2 lc rgb '#000000' title 'naive', \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 12 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data5 using 1:2 with linespoints lw 1.6 dt 1 pt 10 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data6 using 1:2 with linespoints lw 1.6 dt 1 pt 13 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data7 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data10 using 1:2 with linespoints lw 1.6 dt 1 pt 8 lc rgb '#E69F00' title 'leap', \
     $data11 using 1:2 with linespoints lw 1.6 dt 1 pt 5 lc rgb '#332288' title 'bitqueue'
