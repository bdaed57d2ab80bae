# parameter-tomato-scatter-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'parameter-tomato-scatter-field'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 689/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 689, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1219; set rmargin at screen 0.7605
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato scatter, field' at screen 0.0174, screen 0.9514 font bold_font
set label 'Time per cell against walls at 2048×2048, with 95% intervals' at screen 0.0174, screen 0.9000 textcolor rgb '#555555'
$data1 << END
0 833.3 654.1 1062
0.25 638.3 492 828.1
0.39 430.6 378.1 490.4
END
$data2 << END
0 41.27 27.68 61.55
0.25 277.9 260.4 296.6
0.39 222.3 187.9 263
END
$data3 << END
0 478.5 360.1 636
0.25 313 260.1 376.7
0.39 202.7 175.3 234.4
END
$data4 << END
0 336.9 240.8 471.3
0.25 225.4 153.6 331
0.39 147.5 121.9 178.4
END
$data5 << END
0 16.51 13.6 20.05
0.25 23.45 19.05 28.87
0.39 15.93 14.19 17.89
END
$data6 << END
0 33.02 29.63 36.79
0.25 28.91 25.36 32.96
0.39 12.62 11.44 13.93
END
$data7 << END
0 2.725 2.524 2.944
0.25 4.173 3.415 5.098
0.39 5.365 4.433 6.493
END
set xrange [-1.9500e-02:4.0950e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.25' 2.500000e-01, '0.39' 3.900000e-01)
set yrange [1.8656e+00:1.4360e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('3' 3.000000e+00, '10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7721, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'scikit-image@py', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'scipy@py', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'tcod@py', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'dijkstra3d@py', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'numba@py', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'distance@py'
