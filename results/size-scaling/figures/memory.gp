# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 666/72.0, 268/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 666, 268 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1982; set rmargin at screen 0.8288
set tmargin at screen 0.7910; set bmargin at screen 0.4254
set label 'Memory per cell at 2048×2048' at screen 0.0180, screen 0.9328 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0180, screen 0.8619 textcolor rgb '#555555'
set label 'auto' at screen 0.0826, screen 0.1903 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.1727, screen 0.1903 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.3048, screen 0.1903 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave' at screen 0.4369, screen 0.1903 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'bitwave-omp' at screen 0.5586, screen 0.1903 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.7222, screen 0.1903 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'dsu' at screen 0.8859, screen 0.1903 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier' at screen 0.1066, screen 0.1231 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'frontier-omp' at screen 0.2387, screen 0.1231 point pt 10 ps 0.8 lc rgb '#999933' offset 0.7, -0.15
set label 'frontier-tbb' at screen 0.4129, screen 0.1231 point pt 12 ps 0.8 lc rgb '#CC6677' offset 0.7, -0.15
set label 'leap' at screen 0.5871, screen 0.1231 point pt 3 ps 0.8 lc rgb '#42150A' offset 0.7, -0.15
set label 'settle' at screen 0.6772, screen 0.1231 point pt 5 ps 0.8 lc rgb '#90C987' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.7883, screen 0.1231 point pt 8 ps 0.8 lc rgb '#E69F00' offset 0.7, -0.15
set label 'tilesweep' at screen 0.3153, screen 0.0560 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.4580, screen 0.0560 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk' at screen 0.6426, screen 0.0560 point pt 11 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first 0 right
set label '4.49  bitqueue' at graph 1.02, first 0 left
set label 'iceberg dumbbell' at graph -0.02, first 1 right
set label '4.54  bitcoast' at graph 1.02, first 1 left
set label 'swan ponds' at graph -0.02, first 2 right
set label '4.84  bitwave' at graph 1.02, first 2 left
$data1 << END
0 4.923 4.923 4.923
1 4.864 4.864 4.864
2 5.001 5.001 5.001
END
$data2 << END
1 4.542 4.542 4.542
END
$data3 << END
0 4.488 4.488 4.488
END
$data4 << END
0 5.042 5.042 5.042
1 5.197 5.197 5.197
2 4.838 4.838 4.838
END
$data5 << END
0 4.808 4.808 4.808
1 5.205 5.205 5.205
2 4.848 4.848 4.848
END
$data6 << END
0 5.158 5.158 5.158
1 5.303 5.303 5.303
2 4.973 4.973 4.973
END
$data7 << END
0 9.613 9.613 9.613
1 13.51 13.51 13.51
2 10.69 10.69 10.69
END
$data8 << END
0 5.202 5.202 5.202
1 8.258 8.258 8.258
2 6.7 6.7 6.7
END
$data9 << END
0 5.213 5.213 5.213
1 8.271 8.271 8.271
2 7.449 7.449 7.449
END
$data10 << END
0 6.335 6.335 6.335
1 8.392 8.392 8.392
2 7.483 7.483 7.483
END
$data11 << END
0 5.022 5.022 5.022
END
$data12 << END
0 5.732 5.732 5.732
END
$data13 << END
0 6.119 6.119 6.119
END
$data14 << END
1 4.848 4.848 4.848
END
$data15 << END
1 5.02 5.02 5.02
END
$data16 << END
0 5.272 5.272 5.272
END
set xrange [3.9024e+00:1.5537e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('5' 5.000000e+00, '7' 7.000000e+00, '10' 1.000000e+01, '15' 1.500000e+01)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data4 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data6 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data7 using 2:($1+0.00) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data8 using 2:($1-0.24) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data9 using 2:($1+0.24) with points pt 10 ps 0.8 lc rgb '#999933' notitle, \
     $data10 using 2:($1+0.00) with points pt 12 ps 0.8 lc rgb '#CC6677' notitle, \
     $data11 using 2:($1-0.24) with points pt 3 ps 0.8 lc rgb '#42150A' notitle, \
     $data12 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#90C987' notitle, \
     $data13 using 2:($1+0.00) with points pt 8 ps 0.8 lc rgb '#E69F00' notitle, \
     $data14 using 2:($1-0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data15 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data16 using 2:($1+0.00) with points pt 11 ps 0.8 lc rgb '#88CCEE' notitle
