# time-tomato-corridor-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-corridor-answer'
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
set label 'tomato corridor, answer' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 11.55 9.14 14.6
147456 10.71 7.526 15.26
4.1943e+06 11.11 7.93 15.56
END
$data2 << END
4096 10.67 10.46 10.88
147456 9.508 9.351 9.668
4.1943e+06 9.91 9.632 10.2
END
$data3 << END
4096 10.82 10.72 10.92
147456 9.154 8.873 9.445
4.1943e+06 8.969 8.924 9.015
END
$data4 << END
4096 14.07 13.72 14.44
147456 6.869 6.243 7.557
4.1943e+06 8.638 5.942 12.56
END
$data5 << END
4096 8.11 8.066 8.154
147456 6.376 5.121 7.938
4.1943e+06 6.727 6.56 6.899
END
$data6 << END
4096 3.953 3.896 4.012
147456 2.807 2.495 3.158
4.1943e+06 2.397 2.317 2.479
END
$data7 << END
4096 3.47 3.353 3.591
147456 2.689 2.417 2.991
4.1943e+06 2.357 2.276 2.441
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [1.9792e+00:1.7898e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'walk-tbb (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)'
