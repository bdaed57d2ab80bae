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
0 509 447.5 578.9
0.25 393.8 339.8 456.3
0.39 294.1 260.3 332.4
END
$data2 << END
0 14.59 12.27 17.35
0.25 211.8 177 253.5
0.39 164.2 132.3 203.7
END
$data3 << END
0 264.8 222.6 315
0.25 215.3 174.9 264.9
0.39 134.5 121 149.4
END
$data4 << END
0 176.1 157.2 197.4
0.25 135.6 122.5 150
0.39 90.92 81.78 101.1
END
$data5 << END
0 10.64 8.542 13.26
0.25 13.99 11.84 16.53
0.39 10.67 8.688 13.1
END
$data6 << END
0 12.96 10.73 15.66
0.25 10.75 8.168 14.16
0.39 7.521 6.381 8.865
END
$data7 << END
0 1.2 1.054 1.365
0.25 2.82 2.601 3.058
0.39 3.498 3.067 3.991
END
set xrange [-1.9500e-02:4.0950e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.25' 2.500000e-01, '0.39' 3.900000e-01)
set yrange [7.6883e-01:7.9361e+02]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '3' 3.000000e+00, '10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02)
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
