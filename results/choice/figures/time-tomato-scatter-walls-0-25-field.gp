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
4096 22.39 22.26 22.53
147456 26.32 22.11 31.33
4.1943e+06 34.22 27.33 42.84
END
$data2 << END
4096 8.9 8.794 9.007
147456 12.02 9.356 15.44
4.1943e+06 25.92 23.5 28.59
END
$data3 << END
4096 22.41 21.31 23.57
147456 22.4 19.83 25.32
4.1943e+06 13.2 11 15.83
END
$data4 << END
4096 8.854 8.666 9.047
147456 8.894 6.597 11.99
4.1943e+06 11.44 8.277 15.82
END
$data5 << END
4096 8.892 8.798 8.986
147456 9.105 7.346 11.29
4.1943e+06 7.912 5.935 10.55
END
$data6 << END
4096 4.137 4.072 4.203
147456 4.123 3.421 4.97
4.1943e+06 2.575 2.226 2.979
END
$data7 << END
4096 3.592 3.493 3.695
147456 3.963 3.302 4.756
4.1943e+06 2.473 2.138 2.862
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [1.8402e+00:4.9771e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'walk-tbb (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)'
