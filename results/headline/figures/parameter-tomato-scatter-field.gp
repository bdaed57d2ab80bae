# parameter-tomato-scatter-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'parameter-tomato-scatter-field'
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
set label 'tomato scatter, field' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against walls at 2048×2048, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
0 19.96 15.67 25.43
0.25 25.04 21.66 28.95
0.39 18.46 17.04 20
END
$data2 << END
0 15.8 14.63 17.07
END
$data3 << END
0 35.49 29.81 42.24
0.25 28.82 25.42 32.68
0.39 13.21 11.64 15.01
END
$data4 << END
0 1.027 0.9075 1.161
0.25 2.139 1.936 2.363
0.39 3.242 2.988 3.518
END
$data5 << END
0 0.1978 0.1584 0.2471
0.25 0.1982 0.1676 0.2344
0.39 0.1917 0.1607 0.2286
END
set xrange [-1.9500e-02:4.0950e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.25' 2.500000e-01, '0.39' 3.900000e-01)
set yrange [1.1981e-01:5.5857e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.3' 3.000000e-01, '1' 1.000000e+00, '3' 3.000000e+00, '10' 1.000000e+01, '30' 3.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'boost-bfs', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'opencv', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#777777' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 1 dt 2 lc rgb '#777777' title 'limit-write (reference)'
