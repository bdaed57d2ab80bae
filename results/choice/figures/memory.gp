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
set label '4.43  bitqueue' at graph 1.02, first 0 left
set label 'tomato maze, answer' at graph -0.02, first 1 right
set label '4.43  bitqueue' at graph 1.02, first 1 left
set label 'tomato rooms, answer' at graph -0.02, first 2 right
set label '4.53  bitqueue' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '4.44  leap' at graph 1.02, first 3 left
set label 'tomato spiral, answer' at graph -0.02, first 4 right
set label '4.44  bitqueue' at graph 1.02, first 4 left
set label 'tomato corridor, field' at graph -0.02, first 5 right
set label '8.46  bitqueue' at graph 1.02, first 5 left
set label 'tomato maze, field' at graph -0.02, first 6 right
set label '8.49  bitqueue' at graph 1.02, first 6 left
set label 'tomato rooms, field' at graph -0.02, first 7 right
set label '8.62  bitqueue' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '8.62  bitqueue' at graph 1.02, first 8 left
set label 'tomato spiral, field' at graph -0.02, first 9 right
set label '8.45  bitqueue' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '4.55  bitcoast' at graph 1.02, first 10 left
set label 'iceberg lakes, answer' at graph -0.02, first 11 right
set label '4.79  bitcoast' at graph 1.02, first 11 left
set label 'iceberg slab, answer' at graph -0.02, first 12 right
set label '4.49  bitcoast' at graph 1.02, first 12 left
set label 'iceberg terrain, answer' at graph -0.02, first 13 right
set label '4.84  bitcoast' at graph 1.02, first 13 left
set label 'iceberg dumbbell, field' at graph -0.02, first 14 right
set label '8.53  bitcoast' at graph 1.02, first 14 left
set label 'iceberg lakes, field' at graph -0.02, first 15 right
set label '9.76  bitwave-tbb' at graph 1.02, first 15 left
set label 'iceberg slab, field' at graph -0.02, first 16 right
set label '8.53  bitcoast' at graph 1.02, first 16 left
set label 'iceberg terrain, field' at graph -0.02, first 17 right
set label '9.75  bitwave-tbb' at graph 1.02, first 17 left
set label 'swan channel, answer' at graph -0.02, first 18 right
set label '4.94  bitwave-tbb' at graph 1.02, first 18 left
set label 'swan floes, answer' at graph -0.02, first 19 right
set label '4.97  auto' at graph 1.02, first 19 left
set label 'swan solid, answer' at graph -0.02, first 20 right
set label '5.02  bitwave-tbb' at graph 1.02, first 20 left
set label 'swan channel, field' at graph -0.02, first 21 right
set label '8.61  auto' at graph 1.02, first 21 left
set label 'swan floes, field' at graph -0.02, first 22 right
set label '8.60  bitwave-tbb' at graph 1.02, first 22 left
set label 'swan solid, field' at graph -0.02, first 23 right
set label '8.61  auto' at graph 1.02, first 23 left
$data1 << END
0 5.845 5.845 5.845
1 5.348 5.348 5.348
2 6.088 6.088 6.088
3 6.101 6.101 6.101
4 5.357 5.357 5.357
5 11.84 11.84 11.84
6 9.383 9.383 9.383
7 11.85 11.85 11.85
8 10.77 10.77 10.77
9 9.397 9.397 9.397
10 5.031 5.031 5.031
11 7.694 7.694 7.694
12 5.05 5.05 5.05
13 4.842 4.842 4.842
14 8.933 8.933 8.933
15 10.69 10.69 10.69
16 8.873 8.873 8.873
17 11.57 11.57 11.57
18 4.97 4.97 4.97
19 4.974 4.974 4.974
20 5.042 5.042 5.042
21 8.607 8.607 8.607
22 8.609 8.609 8.609
23 8.612 8.612 8.612
END
$data2 << END
10 4.549 4.549 4.549
11 4.785 4.785 4.785
12 4.491 4.491 4.491
13 4.839 4.839 4.839
14 8.533 8.533 8.533
16 8.526 8.526 8.526
END
$data3 << END
0 4.43 4.43 4.43
1 4.427 4.427 4.427
2 4.531 4.531 4.531
3 4.532 4.532 4.532
4 4.444 4.444 4.444
5 8.461 8.461 8.461
6 8.49 8.49 8.49
7 8.624 8.624 8.624
8 8.619 8.619 8.619
9 8.452 8.452 8.452
END
$data4 << END
0 5.149 5.149 5.149
1 5.158 5.158 5.158
2 5.17 5.17 5.17
3 5.126 5.126 5.126
4 5.138 5.138 5.138
5 12.1 12.1 12.1
7 12.25 12.25 12.25
8 12.41 12.41 12.41
10 5.3 5.3 5.3
11 5.774 5.774 5.774
12 5.729 5.729 5.729
13 5.778 5.778 5.778
14 9.329 9.329 9.329
15 9.756 9.756 9.756
16 9.771 9.771 9.771
17 9.754 9.754 9.754
18 4.944 4.944 4.944
19 4.996 4.996 4.996
20 5.017 5.017 5.017
21 8.608 8.608 8.608
22 8.6 8.6 8.6
23 8.613 8.613 8.613
END
$data5 << END
0 5.174 5.174 5.174
1 5.172 5.172 5.172
2 5.182 5.182 5.182
3 5.185 5.185 5.185
4 5.179 5.179 5.179
5 9.196 9.196 9.196
6 9.167 9.167 9.167
7 9.194 9.194 9.194
8 9.214 9.214 9.214
9 9.178 9.178 9.178
10 8.242 8.242 8.242
13 8.54 8.54 8.54
14 11.2 11.2 11.2
18 7.332 7.332 7.332
19 7.17 7.17 7.17
20 6.155 6.155 6.155
21 10.39 10.39 10.39
22 11.17 11.17 11.17
23 9.184 9.184 9.184
END
$data6 << END
0 4.771 4.771 4.771
1 4.78 4.78 4.78
2 5.001 5.001 5.001
3 4.444 4.444 4.444
4 4.786 4.786 4.786
5 10.38 10.38 10.38
6 11.12 11.12 11.12
7 10.52 10.52 10.52
8 10.58 10.58 10.58
END
$data7 << END
0 6.088 6.088 6.088
1 6.079 6.079 6.079
2 6.091 6.091 6.091
3 6.097 6.097 6.097
4 6.076 6.076 6.076
5 11.83 11.83 11.83
6 11.85 11.85 11.85
7 11.86 11.86 11.86
8 11.85 11.85 11.85
9 11.84 11.84 11.84
END
$data8 << END
10 4.904 4.904 4.904
11 7.818 7.818 7.818
12 4.913 4.913 4.913
13 6.41 6.41 6.41
14 8.61 8.61 8.61
15 10.6 10.6 10.6
16 8.961 8.961 8.961
17 11.82 11.82 11.82
END
$data9 << END
0 5.394 5.394 5.394
1 5.38 5.38 5.38
2 5.424 5.424 5.424
3 5.533 5.533 5.533
4 5.377 5.377 5.377
5 9.401 9.401 9.401
6 9.375 9.375 9.375
7 9.463 9.463 9.463
8 9.449 9.449 9.449
9 9.393 9.393 9.393
END
set xrange [3.8494e+00:1.4275e+01]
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
