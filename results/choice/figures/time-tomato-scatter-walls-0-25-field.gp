# time-tomato-scatter-walls-0-25-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-scatter-walls-0-25-field'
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
set label 'tomato scatter walls=0.25, field' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 13.7 13.48 13.93
147456 12.27 11.01 13.67
4.1943e+06 16.15 14.18 18.41
END
$data2 << END
4096 12.92 12.28 13.58
147456 11.53 10.31 12.9
4.1943e+06 15.91 13.39 18.91
END
$data3 << END
4096 5.333 4.346 6.543
147456 4.822 3.698 6.288
4.1943e+06 11 8.958 13.51
END
$data4 << END
4096 4.812 3.668 6.315
147456 2.147 1.674 2.755
4.1943e+06 2.531 2.154 2.973
END
$data5 << END
4096 4.788 3.649 6.283
147456 1.911 1.405 2.6
4.1943e+06 1.542 1.409 1.688
END
$data6 << END
4096 3.666 3 4.48
147456 2.09 1.777 2.458
4.1943e+06 1.487 1.4 1.579
END
$data7 << END
4096 2.542 2.109 3.063
147456 1.778 1.525 2.072
4.1943e+06 1.469 1.272 1.696
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [1.1059e+00:2.1746e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'walk-tbb (2 threads)', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)'
