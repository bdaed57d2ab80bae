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
0 492.3 404.4 599.3
0.25 534.1 480.7 593.5
0.39 366.7 300.6 447.3
END
$data2 << END
0 17 12.89 22.44
0.25 267.3 196.1 364.4
0.39 192.8 152.8 243.4
END
$data3 << END
0 231.4 209.7 255.3
0.25 218.3 166.1 286.8
0.39 168.6 141.7 200.7
END
$data4 << END
0 176 144.8 213.9
0.25 161.3 143.2 181.8
0.39 98.39 90.25 107.3
END
$data5 << END
0 10.95 9.17 13.08
0.25 15.94 14.49 17.52
0.39 12.56 10.73 14.69
END
$data6 << END
0 14.42 12.72 16.34
0.25 11.95 9.605 14.86
0.39 10.56 8.669 12.87
END
$data7 << END
0 1.371 1.164 1.614
0.25 3.093 2.835 3.375
0.39 3.808 3.449 4.204
END
set xrange [-1.9500e-02:4.0950e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.25' 2.500000e-01, '0.39' 3.900000e-01)
set yrange [8.5181e-01:8.1896e+02]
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
