# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 687/72.0, 502/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 687, 502 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1921; set rmargin at screen 0.8035
set tmargin at screen 0.8884; set bmargin at screen 0.1554
set label 'Memory per cell at 4096×4096' at screen 0.0175, screen 0.9641 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0175, screen 0.9263 textcolor rgb '#555555'
set label 'auto' at screen 0.2082, screen 0.0299 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.2955, screen 0.0299 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.4236, screen 0.0299 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave-omp' at screen 0.5517, screen 0.0299 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'frontier' at screen 0.7103, screen 0.0299 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '2.00  bitqueue' at graph 1.02, first 0 left
set label 'tomato rooms' at graph -0.02, first 1 right
set label '2.00  bitqueue' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 2 right
set label '2.00  bitqueue' at graph 1.02, first 2 left
set label 'tomato spiral' at graph -0.02, first 3 right
set label '2.00  bitqueue' at graph 1.02, first 3 left
set label 'iceberg dumbbell' at graph -0.02, first 4 right
set label '2.01  bitcoast' at graph 1.02, first 4 left
set label 'iceberg rough' at graph -0.02, first 5 right
set label '2.03  bitcoast' at graph 1.02, first 5 left
set label 'iceberg slab' at graph -0.02, first 6 right
set label '2.01  bitcoast' at graph 1.02, first 6 left
set label 'iceberg terrain' at graph -0.02, first 7 right
set label '2.22  bitcoast' at graph 1.02, first 7 left
set label 'swan channel' at graph -0.02, first 8 right
set label '2.31  bitwave-omp' at graph 1.02, first 8 left
set label 'swan floes' at graph -0.02, first 9 right
set label '2.32  bitwave-omp' at graph 1.02, first 9 left
set label 'swan ponds' at graph -0.02, first 10 right
set label '2.31  bitwave-omp' at graph 1.02, first 10 left
set label 'swan solid' at graph -0.02, first 11 right
set label '2.35  bitwave-omp' at graph 1.02, first 11 left
$data1 << END
0 2.159 2.159 2.159
1 2.295 2.295 2.295
2 2.293 2.293 2.293
3 2.03 2.03 2.03
4 2.044 2.044 2.044
5 2.07 2.07 2.07
6 2.047 2.047 2.047
7 2.365 2.365 2.365
8 2.347 2.347 2.347
9 2.358 2.358 2.358
10 2.342 2.342 2.342
11 2.379 2.379 2.379
END
$data2 << END
4 2.015 2.015 2.015
5 2.031 2.031 2.031
6 2.013 2.013 2.013
7 2.216 2.216 2.216
END
$data3 << END
0 1.998 1.998 1.998
1 1.996 1.996 1.996
2 1.996 1.996 1.996
3 1.998 1.998 1.998
END
$data4 << END
0 2.263 2.263 2.263
1 2.266 2.266 2.266
2 2.262 2.262 2.262
4 2.746 2.746 2.746
5 3.087 3.087 3.087
6 3.114 3.114 3.114
7 3.138 3.138 3.138
8 2.314 2.314 2.314
9 2.325 2.325 2.325
10 2.309 2.309 2.309
11 2.348 2.348 2.348
END
$data5 << END
0 2.73 2.73 2.73
1 2.734 2.734 2.734
2 2.74 2.74 2.74
3 2.733 2.733 2.733
5 5.752 5.752 5.752
7 6.075 6.075 6.075
8 5.154 5.154 5.154
9 5.795 5.795 5.795
10 4.519 4.519 4.519
11 2.752 2.752 2.752
END
set xrange [1.7353e+00:6.9868e+00]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('2' 2.000000e+00, '3' 3.000000e+00, '5' 5.000000e+00)
set yrange [11.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data4 using 2:($1+0.00) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data5 using 2:($1-0.24) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle
