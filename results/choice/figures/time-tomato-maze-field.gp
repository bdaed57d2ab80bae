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
4096 17.43 13.3 22.85
147456 18.97 16.07 22.4
4.1943e+06 34.88 26.57 45.79
END
$data2 << END
4096 17.11 13.56 21.59
147456 20.35 18.31 22.62
END
$data3 << END
4096 5.535 4.779 6.41
147456 5.606 4.852 6.477
4.1943e+06 10.02 8.221 12.22
END
$data4 << END
4096 6.917 5.86 8.165
147456 6.033 4.883 7.455
4.1943e+06 9.001 7.21 11.24
END
$data5 << END
4096 8.769 7.865 9.777
147456 9.968 9.232 10.76
4.1943e+06 8.791 8.151 9.482
END
$data6 << END
4096 5.367 4.82 5.977
147456 2.918 2.588 3.289
4.1943e+06 3.99 3.522 4.52
END
$data7 << END
4096 4.354 3.832 4.947
147456 2.779 2.462 3.136
4.1943e+06 3.829 3.604 4.068
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [2.1275e+00:5.2996e+01]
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
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'walk-tbb (2 threads)'
