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
4096 3329 3329 3329
65536 206.7 206.7 206.7
1.04858e+06 15.73 15.73 15.73
END
$data2 << END
4096 3323 3323 3323
65536 213.6 213.6 213.6
1.04858e+06 20.5 20.5 20.5
4.1943e+06 10.69 10.69 10.69
END
$data3 << END
4096 3322 3322 3322
65536 218.2 218.2 218.2
1.04858e+06 17.39 17.39 17.39
4.1943e+06 7.483 7.483 7.483
END
$data4 << END
4096 3334 3334 3334
65536 209.1 209.1 209.1
1.04858e+06 16.61 16.61 16.61
4.1943e+06 7.449 7.449 7.449
END
$data5 << END
4096 3336 3336 3336
65536 209.4 209.4 209.4
1.04858e+06 16.3 16.3 16.3
4.1943e+06 6.7 6.7 6.7
END
$data6 << END
4096 3328 3328 3328
65536 208.7 208.7 208.7
1.04858e+06 15.15 15.15 15.15
4.1943e+06 5.001 5.001 5.001
END
$data7 << END
4096 3336 3336 3336
65536 208.5 208.5 208.5
1.04858e+06 15.2 15.2 15.2
4.1943e+06 4.973 4.973 4.973
END
$data8 << END
4096 3322 3322 3322
65536 208.1 208.1 208.1
1.04858e+06 14.71 14.71 14.71
4.1943e+06 4.848 4.848 4.848
END
$data9 << END
4096 3322 3322 3322
65536 207.2 207.2 207.2
1.04858e+06 14.65 14.65 14.65
4.1943e+06 4.838 4.838 4.838
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.4896e+00:4.6262e+03]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02, '1000' 1.000000e+03, '3000' 3.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data3 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data5 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data6 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data7 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data8 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data9 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave'
