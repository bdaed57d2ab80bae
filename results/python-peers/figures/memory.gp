# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 729/72.0, 280/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 729, 280 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2675; set rmargin at screen 0.8436
set tmargin at screen 0.8000; set bmargin at screen 0.3429
set label 'Memory per cell at 2048×2048, task field' at screen 0.0165, screen 0.9357 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0165, screen 0.8679 textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.0878, screen 0.1179 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'distance@py' at screen 0.2565, screen 0.1179 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'frontier' at screen 0.4060, screen 0.1179 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'numba@py' at screen 0.5267, screen 0.1179 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'scikit-image@py' at screen 0.6475, screen 0.1179 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'scipy@py' at screen 0.8354, screen 0.1179 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'tcod@py' at screen 0.4664, screen 0.0536 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '9.18  frontier' at graph 1.02, first 0 left
set label 'tomato scatter walls=0' at graph -0.02, first 1 right
set label '9.22  frontier' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 2 right
set label '9.22  frontier' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 3 right
set label '9.23  frontier' at graph 1.02, first 3 left
$data1 << END
0 33.31 33.31 33.31
1 33.3 33.3 33.3
2 33.31 33.31 33.31
3 33.31 33.31 33.31
END
$data2 << END
0 23.58 23.58 23.58
1 23.6 23.6 23.6
2 23.6 23.6 23.6
3 23.59 23.59 23.59
END
$data3 << END
0 9.179 9.179 9.179
1 9.225 9.225 9.225
2 9.225 9.225 9.225
3 9.228 9.228 9.228
END
$data4 << END
0 53.03 53.03 53.03
1 55.11 55.11 55.11
2 54.06 54.06 54.06
3 53.09 53.09 53.09
END
$data5 << END
0 92.31 92.31 92.31
1 92.31 92.31 92.31
2 92.32 92.32 92.32
3 92.31 92.31 92.31
END
$data6 << END
0 56.27 56.27 56.27
1 39.12 39.12 39.12
2 91.34 91.34 91.34
3 63.83 63.83 63.83
END
$data7 << END
0 25.64 25.64 25.64
1 25.72 25.72 25.72
2 25.68 25.68 25.68
3 25.64 25.64 25.64
END
set xrange [7.9815e+00:1.0616e+02]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('10' 1.000000e+01, '20' 2.000000e+01, '50' 5.000000e+01, '100' 1.000000e+02)
set yrange [3.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data4 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data6 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data7 using 2:($1+0.00) with points pt 15 ps 0.8 lc rgb '#117733' notitle
