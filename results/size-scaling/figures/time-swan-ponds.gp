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
4096 157.7 82.25 302.5
65536 120.4 83.19 174.2
1.04858e+06 108.8 92.43 128
END
$data2 << END
4096 17.25 12.27 24.25
65536 14.32 12.62 16.24
1.04858e+06 13.94 10.37 18.73
4.1943e+06 19.67 16.27 23.77
END
$data3 << END
4096 18.74 12.41 28.31
65536 12.14 11.35 12.99
1.04858e+06 13.02 10.33 16.41
4.1943e+06 13.29 10.65 16.59
END
$data4 << END
4096 16.75 15.24 18.4
65536 12.27 7.899 19.05
1.04858e+06 12.22 11.31 13.21
4.1943e+06 10.97 9.207 13.07
END
$data5 << END
4096 18.32 11.12 30.19
65536 11.55 7.217 18.49
1.04858e+06 14.15 8.429 23.75
4.1943e+06 10.73 9.045 12.73
END
$data6 << END
4096 9.565 6.157 14.86
65536 2.022 1.342 3.047
1.04858e+06 0.8763 0.2755 2.788
4.1943e+06 0.5566 0.4057 0.7637
END
$data7 << END
4096 8.33 6.687 10.38
65536 1.765 0.9084 3.429
1.04858e+06 0.639 0.2311 1.767
4.1943e+06 0.3501 0.2424 0.5056
END
$data8 << END
4096 8.666 5.849 12.84
65536 1.937 0.7863 4.773
1.04858e+06 0.6411 0.2341 1.756
4.1943e+06 0.3481 0.2132 0.5683
END
$data9 << END
4096 9.137 6.441 12.96
65536 2.096 0.7533 5.834
1.04858e+06 0.6663 0.2073 2.142
4.1943e+06 0.3421 0.2316 0.5053
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [1.6376e-01:3.3459e+02]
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
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)'
