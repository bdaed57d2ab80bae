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
4096 21.93 17.07 28.17
147456 20.23 15.23 26.87
4.1943e+06 20.73 17.74 24.23
END
$data2 << END
4096 20.54 15.95 26.46
147456 20.51 18.68 22.52
4.1943e+06 20.48 16.36 25.65
END
$data3 << END
4096 8.622 7.219 10.3
147456 8.816 7.38 10.53
4.1943e+06 9.679 8.105 11.56
END
$data4 << END
4096 6.843 6.371 7.351
147456 5.491 5.164 5.839
4.1943e+06 5.651 5.267 6.062
END
$data5 << END
4096 7.487 6.906 8.117
147456 5.416 5.269 5.568
4.1943e+06 5.275 4.983 5.584
END
$data6 << END
4096 6.865 6.743 6.99
147456 5.197 5.074 5.323
4.1943e+06 5.181 4.995 5.374
END
$data7 << END
4096 5.52 4.997 6.098
147456 4.61 4.398 4.832
4.1943e+06 4.342 3.871 4.871
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [3.3660e+00:3.2393e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'walk-tbb (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue'
