# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 743/72.0, 880/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 743, 880 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2530; set rmargin at screen 0.8183
set tmargin at screen 0.9364; set bmargin at screen 0.1091
set label 'Memory per cell at 2048×2048' at screen 0.0162, screen 0.9795 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0162, screen 0.9580 textcolor rgb '#555555'
set label 'auto' at screen 0.0377, screen 0.0375 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.1184, screen 0.0375 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.2369, screen 0.0375 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.3553, screen 0.0375 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'frontier' at screen 0.5020, screen 0.0375 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'leap' at screen 0.6205, screen 0.0375 point pt 3 ps 0.8 lc rgb '#42150A' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.7012, screen 0.0375 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.8385, screen 0.0375 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk-tbb' at screen 0.4616, screen 0.0170 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'tomato corridor, answer' at graph -0.02, first 0 right
set label '4.49  bitqueue' at graph 1.02, first 0 left
set label 'tomato maze, answer' at graph -0.02, first 1 right
set label '4.46  bitqueue' at graph 1.02, first 1 left
set label 'tomato rooms, answer' at graph -0.02, first 2 right
set label '4.55  bitqueue' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '4.47  leap' at graph 1.02, first 3 left
set label 'tomato spiral, answer' at graph -0.02, first 4 right
set label '4.46  bitqueue' at graph 1.02, first 4 left
set label 'tomato corridor, field' at graph -0.02, first 5 right
set label '8.48  bitqueue' at graph 1.02, first 5 left
set label 'tomato maze, field' at graph -0.02, first 6 right
set label '8.50  bitqueue' at graph 1.02, first 6 left
set label 'tomato rooms, field' at graph -0.02, first 7 right
set label '8.74  leap' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '8.66  bitqueue' at graph 1.02, first 8 left
set label 'tomato spiral, field' at graph -0.02, first 9 right
set label '8.46  bitqueue' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '4.52  bitcoast' at graph 1.02, first 10 left
set label 'iceberg lakes, answer' at graph -0.02, first 11 right
set label '4.74  bitcoast' at graph 1.02, first 11 left
set label 'iceberg slab, answer' at graph -0.02, first 12 right
set label '4.52  bitcoast' at graph 1.02, first 12 left
set label 'iceberg terrain, answer' at graph -0.02, first 13 right
set label '4.81  bitcoast' at graph 1.02, first 13 left
set label 'iceberg dumbbell, field' at graph -0.02, first 14 right
set label '8.57  bitcoast' at graph 1.02, first 14 left
set label 'iceberg lakes, field' at graph -0.02, first 15 right
set label '9.75  bitwave-tbb' at graph 1.02, first 15 left
set label 'iceberg slab, field' at graph -0.02, first 16 right
set label '8.53  bitcoast' at graph 1.02, first 16 left
set label 'iceberg terrain, field' at graph -0.02, first 17 right
set label '9.75  bitwave-tbb' at graph 1.02, first 17 left
set label 'swan channel, answer' at graph -0.02, first 18 right
set label '4.94  auto' at graph 1.02, first 18 left
set label 'swan floes, answer' at graph -0.02, first 19 right
set label '4.97  auto' at graph 1.02, first 19 left
set label 'swan solid, answer' at graph -0.02, first 20 right
set label '4.99  auto' at graph 1.02, first 20 left
set label 'swan channel, field' at graph -0.02, first 21 right
set label '8.65  auto' at graph 1.02, first 21 left
set label 'swan floes, field' at graph -0.02, first 22 right
set label '8.62  auto' at graph 1.02, first 22 left
set label 'swan solid, field' at graph -0.02, first 23 right
set label '8.60  auto' at graph 1.02, first 23 left
$data1 << END
0 6.064 6.064 6.064
1 5.425 5.425 5.425
2 6.099 6.099 6.099
3 6.105 6.105 6.105
4 5.438 5.438 5.438
5 11.82 11.82 11.82
6 9.457 9.457 9.457
7 11.83 11.83 11.83
8 10.78 10.78 10.78
9 9.438 9.438 9.438
10 5.022 5.022 5.022
11 7.664 7.664 7.664
12 4.962 4.962 4.962
13 4.96 4.96 4.96
14 8.607 8.607 8.607
15 10.45 10.45 10.45
16 8.699 8.699 8.699
17 11.85 11.85 11.85
18 4.941 4.941 4.941
19 4.974 4.974 4.974
20 4.993 4.993 4.993
21 8.65 8.65 8.65
22 8.623 8.623 8.623
23 8.599 8.599 8.599
END
$data2 << END
10 4.521 4.521 4.521
11 4.738 4.738 4.738
12 4.522 4.522 4.522
13 4.812 4.812 4.812
14 8.571 8.571 8.571
16 8.528 8.528 8.528
END
$data3 << END
0 4.489 4.489 4.489
1 4.463 4.463 4.463
2 4.546 4.546 4.546
3 4.592 4.592 4.592
4 4.463 4.463 4.463
5 8.479 8.479 8.479
6 8.495 8.495 8.495
8 8.663 8.663 8.663
9 8.463 8.463 8.463
END
$data4 << END
0 4.931 4.931 4.931
1 4.91 4.91 4.91
2 4.92 4.92 4.92
3 4.924 4.924 4.924
7 8.884 8.884 8.884
8 8.891 8.891 8.891
10 5.285 5.285 5.285
12 5.734 5.734 5.734
13 5.752 5.752 5.752
14 9.28 9.28 9.28
15 9.75 9.75 9.75
16 9.733 9.733 9.733
17 9.754 9.754 9.754
18 4.99 4.99 4.99
19 4.985 4.985 4.985
20 5.019 5.019 5.019
21 8.662 8.662 8.662
22 8.646 8.646 8.646
23 8.652 8.652 8.652
END
$data5 << END
0 5.182 5.182 5.182
1 5.182 5.182 5.182
2 5.219 5.219 5.219
3 5.177 5.177 5.177
4 5.158 5.158 5.158
5 9.171 9.171 9.171
6 9.186 9.186 9.186
7 9.221 9.221 9.221
8 9.204 9.204 9.204
9 9.201 9.201 9.201
10 8.221 8.221 8.221
13 8.561 8.561 8.561
14 11.21 11.21 11.21
18 7.33 7.33 7.33
19 7.206 7.206 7.206
20 5.189 5.189 5.189
21 10.37 10.37 10.37
22 11.16 11.16 11.16
END
$data6 << END
0 4.797 4.797 4.797
1 4.799 4.799 4.799
2 4.801 4.801 4.801
3 4.474 4.474 4.474
7 8.74 8.74 8.74
8 8.721 8.721 8.721
END
$data7 << END
0 5.833 5.833 5.833
1 5.854 5.854 5.854
2 5.84 5.84 5.84
3 5.873 5.873 5.873
4 5.83 5.83 5.83
5 10.7 10.7 10.7
6 10.74 10.74 10.74
7 10.75 10.75 10.75
8 10.74 10.74 10.74
9 10.71 10.71 10.71
END
$data8 << END
10 4.938 4.938 4.938
11 7.855 7.855 7.855
12 4.841 4.841 4.841
13 6.504 6.504 6.504
14 9.061 9.061 9.061
15 10.52 10.52 10.52
16 8.646 8.646 8.646
17 11.73 11.73 11.73
END
$data9 << END
0 5.421 5.421 5.421
1 5.407 5.407 5.407
2 5.582 5.582 5.582
3 5.711 5.711 5.711
4 5.412 5.412 5.412
5 9.469 9.469 9.469
6 9.447 9.447 9.447
7 9.604 9.604 9.604
8 9.602 9.602 9.602
9 9.477 9.477 9.477
END
set xrange [3.8808e+00:1.3630e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('5' 5.000000e+00, '7' 7.000000e+00, '10' 1.000000e+01)
set yrange [23.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data4 using 2:($1+0.00) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data5 using 2:($1-0.24) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data6 using 2:($1+0.24) with points pt 3 ps 0.8 lc rgb '#42150A' notitle, \
     $data7 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data8 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data9 using 2:($1+0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle
