# time-tomato-maze-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-maze-field'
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
set label 'tomato maze, field' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 95.77 66.57 137.8
147456 67.07 46.91 95.9
END
$data2 << END
4096 100.8 76.82 132.3
147456 64.44 47.12 88.14
END
$data3 << END
4096 14.99 11.43 19.67
147456 11.91 9.62 14.75
4.1943e+06 13.55 13.47 13.64
END
$data4 << END
4096 12.29 8.186 18.46
147456 7.212 4.434 11.73
4.1943e+06 11.39 11.26 11.52
END
$data5 << END
4096 14.06 11.01 17.95
147456 15.34 12.63 18.62
4.1943e+06 10.15 9.754 10.55
END
$data6 << END
4096 9.284 8.204 10.51
147456 4.435 3.689 5.332
4.1943e+06 3.583 2.68 4.789
END
$data7 << END
4096 8.665 7.723 9.723
147456 4.403 3.693 5.251
4.1943e+06 3.577 2.668 4.796
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [2.1902e+00:1.6782e+02]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01, '50' 5.000000e+01, '100' 1.000000e+02)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'walk-tbb (2 threads)'
