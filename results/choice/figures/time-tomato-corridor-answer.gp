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
4096 8.929 8.454 9.432
147456 7.161 5.698 8.999
4.1943e+06 7.325 5.912 9.075
END
$data2 << END
4096 6.732 6.408 7.072
147456 6.556 6.124 7.019
4.1943e+06 6.392 5.484 7.451
END
$data3 << END
4096 7.51 6.921 8.15
147456 6.255 5.515 7.094
4.1943e+06 5.948 4.596 7.697
END
$data4 << END
4096 7.451 6.985 7.947
147456 5.792 4.495 7.463
4.1943e+06 5.65 4.339 7.358
END
$data5 << END
4096 7.319 7.147 7.496
147456 6.003 5.367 6.714
4.1943e+06 5.035 3.762 6.74
END
$data6 << END
4096 2.973 2.862 3.089
147456 2.105 1.894 2.341
4.1943e+06 2.277 1.575 3.292
END
$data7 << END
4096 4.041 3.982 4.101
147456 2.247 2.061 2.449
4.1943e+06 2.12 1.946 2.31
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [1.3699e+00:1.0846e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1.5' 1.500000e+00, '2' 2.000000e+00, '3' 3.000000e+00, '5' 5.000000e+00, '7' 7.000000e+00, '10' 1.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'walk-tbb (2 threads)', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)'
