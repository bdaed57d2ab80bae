# time-iceberg-rough.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-iceberg-rough'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 745/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 745, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1128; set rmargin at screen 0.7034
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'iceberg rough' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 13.46 12.72 14.25
65536 8.174 7.621 8.768
1.04858e+06 10.49 9.765 11.28
1.67772e+07 16.59 16.2 17
END
$data2 << END
4096 1.985 1.825 2.16
65536 0.4297 0.3746 0.4929
1.04858e+06 0.2537 0.2288 0.2814
1.67772e+07 0.3565 0.3157 0.4026
END
$data3 << END
4096 3.595 3.27 3.952
65536 0.9257 0.8251 1.039
1.04858e+06 0.2951 0.277 0.3143
1.67772e+07 0.3186 0.2825 0.3593
END
$data4 << END
4096 1.9 1.637 2.206
65536 0.4174 0.3683 0.4731
1.04858e+06 0.211 0.1979 0.225
1.67772e+07 0.2521 0.2242 0.2835
END
set xrange [2.7024e+03:2.5430e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '4096²' 1.677722e+07)
set yrange [1.5836e-01:2.1235e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.3' 3.000000e-01, '1' 1.000000e+00, '3' 3.000000e+00, '10' 1.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 4 lc rgb '#6699CC' title 'bitcoast', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)'
