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
set label '4.44  bitqueue' at graph 1.02, first 0 left
set label 'tomato maze, answer' at graph -0.02, first 1 right
set label '4.45  bitqueue' at graph 1.02, first 1 left
set label 'tomato rooms, answer' at graph -0.02, first 2 right
set label '4.50  bitqueue' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '4.48  leap' at graph 1.02, first 3 left
set label 'tomato spiral, answer' at graph -0.02, first 4 right
set label '4.43  bitqueue' at graph 1.02, first 4 left
set label 'tomato corridor, field' at graph -0.02, first 5 right
set label '8.45  bitqueue' at graph 1.02, first 5 left
set label 'tomato maze, field' at graph -0.02, first 6 right
set label '8.47  bitqueue' at graph 1.02, first 6 left
set label 'tomato rooms, field' at graph -0.02, first 7 right
set label '8.59  bitqueue' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '8.63  bitqueue' at graph 1.02, first 8 left
set label 'tomato spiral, field' at graph -0.02, first 9 right
set label '8.44  bitqueue' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '4.52  bitcoast' at graph 1.02, first 10 left
set label 'iceberg lakes, answer' at graph -0.02, first 11 right
set label '4.79  bitcoast' at graph 1.02, first 11 left
set label 'iceberg slab, answer' at graph -0.02, first 12 right
set label '4.54  bitcoast' at graph 1.02, first 12 left
set label 'iceberg terrain, answer' at graph -0.02, first 13 right
set label '4.80  bitcoast' at graph 1.02, first 13 left
set label 'iceberg dumbbell, field' at graph -0.02, first 14 right
set label '8.54  bitcoast' at graph 1.02, first 14 left
set label 'iceberg lakes, field' at graph -0.02, first 15 right
set label '9.76  bitwave-tbb' at graph 1.02, first 15 left
set label 'iceberg slab, field' at graph -0.02, first 16 right
set label '8.51  bitcoast' at graph 1.02, first 16 left
set label 'iceberg terrain, field' at graph -0.02, first 17 right
set label '9.17  bitcoast' at graph 1.02, first 17 left
set label 'swan channel, answer' at graph -0.02, first 18 right
set label '4.91  bitwave-tbb' at graph 1.02, first 18 left
set label 'swan floes, answer' at graph -0.02, first 19 right
set label '4.96  auto' at graph 1.02, first 19 left
set label 'swan solid, answer' at graph -0.02, first 20 right
set label '5.01  auto' at graph 1.02, first 20 left
set label 'swan channel, field' at graph -0.02, first 21 right
set label '8.58  bitwave-tbb' at graph 1.02, first 21 left
set label 'swan floes, field' at graph -0.02, first 22 right
set label '8.58  auto' at graph 1.02, first 22 left
set label 'swan solid, field' at graph -0.02, first 23 right
set label '8.59  auto' at graph 1.02, first 23 left
$data1 << END
0 5.822 5.822 5.822
1 5.346 5.346 5.346
2 6.098 6.098 6.098
3 6.095 6.095 6.095
4 5.384 5.384 5.384
5 11.84 11.84 11.84
6 9.369 9.369 9.369
7 11.85 11.85 11.85
8 10.77 10.77 10.77
9 9.37 9.37 9.37
10 5.066 5.066 5.066
11 7.723 7.723 7.723
12 4.893 4.893 4.893
13 4.861 4.861 4.861
14 8.915 8.915 8.915
15 10.43 10.43 10.43
16 9.006 9.006 9.006
17 11.73 11.73 11.73
18 4.95 4.95 4.95
19 4.962 4.962 4.962
20 5.01 5.01 5.01
21 8.632 8.632 8.632
22 8.58 8.58 8.58
23 8.591 8.591 8.591
END
$data2 << END
10 4.516 4.516 4.516
11 4.791 4.791 4.791
12 4.542 4.542 4.542
13 4.803 4.803 4.803
14 8.538 8.538 8.538
16 8.507 8.507 8.507
17 9.172 9.172 9.172
END
$data3 << END
0 4.442 4.442 4.442
1 4.449 4.449 4.449
2 4.496 4.496 4.496
3 4.551 4.551 4.551
4 4.428 4.428 4.428
5 8.454 8.454 8.454
6 8.472 8.472 8.472
7 8.591 8.591 8.591
8 8.628 8.628 8.628
9 8.438 8.438 8.438
END
$data4 << END
0 5.138 5.138 5.138
1 5.127 5.127 5.127
2 5.145 5.145 5.145
3 5.146 5.146 5.146
4 5.153 5.153 5.153
5 12.14 12.14 12.14
6 13.86 13.86 13.86
7 12.28 12.28 12.28
8 12.24 12.24 12.24
10 5.283 5.283 5.283
11 5.751 5.751 5.751
12 5.731 5.731 5.731
13 5.773 5.773 5.773
14 9.292 9.292 9.292
15 9.757 9.757 9.757
16 9.726 9.726 9.726
17 9.73 9.73 9.73
18 4.912 4.912 4.912
19 4.983 4.983 4.983
20 5.017 5.017 5.017
21 8.579 8.579 8.579
22 8.598 8.598 8.598
23 8.596 8.596 8.596
END
$data5 << END
0 5.177 5.177 5.177
1 5.156 5.156 5.156
2 5.199 5.199 5.199
3 5.2 5.2 5.2
4 5.19 5.19 5.19
5 9.152 9.152 9.152
6 9.18 9.18 9.18
7 9.198 9.198 9.198
8 9.184 9.184 9.184
9 9.188 9.188 9.188
10 8.2 8.2 8.2
12 8.183 8.183 8.183
13 8.543 8.543 8.543
14 11.21 11.21 11.21
18 7.309 7.309 7.309
19 7.163 7.163 7.163
20 6.178 6.178 6.178
21 10.37 10.37 10.37
22 11.16 11.16 11.16
23 9.197 9.197 9.197
END
$data6 << END
0 4.758 4.758 4.758
1 4.764 4.764 4.764
2 4.996 4.996 4.996
3 4.477 4.477 4.477
4 4.763 4.763 4.763
5 10.39 10.39 10.39
6 11.38 11.38 11.38
7 11.86 11.86 11.86
8 12.03 12.03 12.03
END
$data7 << END
0 6.088 6.088 6.088
1 6.086 6.086 6.086
2 6.083 6.083 6.083
3 6.1 6.1 6.1
4 6.067 6.067 6.067
5 11.84 11.84 11.84
6 11.83 11.83 11.83
7 11.85 11.85 11.85
8 11.86 11.86 11.86
9 11.83 11.83 11.83
END
$data8 << END
10 5.014 5.014 5.014
11 7.897 7.897 7.897
12 4.997 4.997 4.997
13 6.462 6.462 6.462
14 8.631 8.631 8.631
15 10.56 10.56 10.56
16 8.911 8.911 8.911
17 11.62 11.62 11.62
END
$data9 << END
0 5.376 5.376 5.376
1 5.37 5.37 5.37
2 5.415 5.415 5.415
3 5.531 5.531 5.531
4 5.355 5.355 5.355
5 9.393 9.393 9.393
6 9.366 9.366 9.366
7 9.442 9.442 9.442
8 9.439 9.439 9.439
9 9.364 9.364 9.364
END
set xrange [3.8502e+00:1.5936e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('5' 5.000000e+00, '7' 7.000000e+00, '10' 1.000000e+01, '15' 1.500000e+01)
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
