# time-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-swan-ponds'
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
set label 'Time per cell against size, with 95% intervals' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 123.4 87.36 174.3
65536 119.1 108.8 130.5
1.04858e+06 74.23 59.87 92.03
END
$data2 << END
4096 11.21 10.13 12.4
65536 11.18 9.653 12.95
1.04858e+06 9.313 7.421 11.69
4.1943e+06 22.82 18.95 27.48
END
$data3 << END
4096 12.11 10.03 14.63
65536 10.35 6.912 15.48
1.04858e+06 8.714 7.114 10.67
4.1943e+06 14.12 11.52 17.31
END
$data4 << END
4096 12.2 8.902 16.71
65536 9.853 7.898 12.29
1.04858e+06 9.87 9.794 9.947
4.1943e+06 12.24 8.725 17.16
END
$data5 << END
4096 12.42 11.44 13.49
65536 10.26 7.842 13.43
1.04858e+06 9.129 6.778 12.3
4.1943e+06 11.1 7.587 16.24
END
$data6 << END
4096 5.659 5.009 6.392
65536 1.379 0.7752 2.453
1.04858e+06 0.3976 0.1869 0.8459
4.1943e+06 0.3674 0.2572 0.5248
END
$data7 << END
4096 5.274 4.01 6.935
65536 1.365 0.715 2.607
1.04858e+06 0.3193 0.1228 0.8299
4.1943e+06 0.2511 0.1519 0.4151
END
$data8 << END
4096 5.441 4.34 6.823
65536 1.366 0.7758 2.406
1.04858e+06 0.3184 0.1231 0.8237
4.1943e+06 0.249 0.1527 0.4059
END
$data9 << END
4096 5.449 4.114 7.217
65536 1.361 0.7604 2.435
1.04858e+06 0.3233 0.119 0.8786
4.1943e+06 0.2488 0.1545 0.4008
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [1.1714e-01:2.4686e+02]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)'
