# time-tomato-spiral-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-spiral-answer'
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
set label 'tomato spiral, answer' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 43.81 43.04 44.6
147456 56.33 37.03 85.67
END
$data2 << END
4096 44.13 42.86 45.44
147456 52.78 34.75 80.16
END
$data3 << END
4096 10.23 10.12 10.33
147456 9.802 6.022 15.95
4.1943e+06 8.534 7.97 9.137
END
$data4 << END
4096 6.932 6.913 6.95
147456 6.301 5.527 7.184
4.1943e+06 6.067 5.888 6.252
END
$data5 << END
4096 9.955 9.861 10.05
147456 5.449 4.729 6.28
4.1943e+06 5.61 5.479 5.744
END
$data6 << END
4096 9.457 9.387 9.528
147456 5.265 4.484 6.181
4.1943e+06 5.602 5.262 5.964
END
$data7 << END
4096 8.348 8.333 8.363
147456 7.586 6.386 9.01
4.1943e+06 5.531 5.446 5.617
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [3.8720e+00:9.7849e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01, '50' 5.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'walk-tbb (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)'
