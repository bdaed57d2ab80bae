# memory-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory-swan-ponds'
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
set label 'swan ponds' at screen 0.0160, screen 0.9514 font bold_font
set label 'Peak memory of the whole process per cell, against size' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 3050 3050 3050
65536 195.2 195.2 195.2
1.04858e+06 19.5 19.5 19.5
4.1943e+06 10.67 10.67 10.67
END
$data2 << END
4096 3036 3036 3036
65536 200.6 200.6 200.6
1.04858e+06 16.3 16.3 16.3
4.1943e+06 7.589 7.589 7.589
END
$data3 << END
4096 3036 3036 3036
65536 192.6 192.6 192.6
1.04858e+06 15.64 15.64 15.64
4.1943e+06 7.222 7.222 7.222
END
$data4 << END
4096 3058 3058 3058
65536 190.8 190.8 190.8
1.04858e+06 15.42 15.42 15.42
4.1943e+06 6.715 6.715 6.715
END
$data5 << END
4096 3031 3031 3031
65536 192.1 192.1 192.1
1.04858e+06 14.75 14.75 14.75
4.1943e+06 5.958 5.958 5.958
END
$data6 << END
4096 3052 3052 3052
65536 190.8 190.8 190.8
1.04858e+06 14.07 14.07 14.07
4.1943e+06 4.715 4.715 4.715
END
$data7 << END
4096 3050 3050 3050
65536 190.9 190.9 190.9
1.04858e+06 13.99 13.99 13.99
4.1943e+06 4.694 4.694 4.694
END
$data8 << END
4096 3048 3048 3048
65536 190.5 190.5 190.5
1.04858e+06 13.49 13.49 13.49
4.1943e+06 4.569 4.569 4.569
END
$data9 << END
4096 3064 3064 3064
65536 190.5 190.5 190.5
1.04858e+06 13.51 13.51 13.51
4.1943e+06 4.562 4.562 4.562
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.2949e+00:4.2427e+03]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02, '1000' 1.000000e+03, '3000' 3.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 12 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 10 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data5 using 1:2 with linespoints lw 1.6 dt 1 pt 2 lc rgb '#000000' title 'naive', \
     $data6 using 1:2 with linespoints lw 1.6 dt 1 pt 13 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data7 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)'
