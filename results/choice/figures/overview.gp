# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 925/72.0, 742/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 925, 742 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2032; set rmargin at screen 0.6573
set tmargin at screen 0.9245; set bmargin at screen 0.1051
set label 'Speed-up over frontier at 2048×2048' at screen 0.0130, screen 0.9757 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0130, screen 0.9501 textcolor rgb '#555555'
set label 'auto' at screen 0.1286, screen 0.0202 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.1935, screen 0.0202 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.2886, screen 0.0202 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.3838, screen 0.0202 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'leap' at screen 0.5016, screen 0.0202 point pt 3 ps 0.8 lc rgb '#42150A' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.5665, screen 0.0202 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.6768, screen 0.0202 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk-tbb' at screen 0.8097, screen 0.0202 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'tomato corridor, answer' at graph -0.02, first 0 right
set label '3.18×  settle-tbb (1 thread), undecided' at graph 1.02, first 0 left
set label 'tomato maze, answer' at graph -0.02, first 1 right
set label '2.72×  walk-tbb (1 thread), undecided' at graph 1.02, first 1 left
set label 'tomato rooms, answer' at graph -0.02, first 2 right
set label '7.82×  auto (2 threads), undecided' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '23.4×  settle-tbb (2 threads), undecided' at graph 1.02, first 3 left
set label 'tomato spiral, answer' at graph -0.02, first 4 right
set label '2.04×  bitqueue' at graph 1.02, first 4 left
set label 'tomato corridor, field' at graph -0.02, first 5 right
set label '2.27×  settle-tbb (2 threads), undecided' at graph 1.02, first 5 left
set label 'tomato maze, field' at graph -0.02, first 6 right
set label '2.75×  auto (2 threads), undecided' at graph 1.02, first 6 left
set label 'tomato rooms, field' at graph -0.02, first 7 right
set label '9.05×  auto (2 threads), undecided' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '8.70×  settle-tbb (2 threads), undecided' at graph 1.02, first 8 left
set label 'tomato spiral, field' at graph -0.02, first 9 right
set label '1.39×  settle-tbb (2 threads)' at graph 1.02, first 8.8 left
set label 'timeout: bitwave-tbb, leap' at graph 1.02, first 9.22 left font small_font textcolor rgb '#555555'
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '28.7×  tilesweep-tbb (2 threads), tie' at graph 1.02, first 10 left
set label 'iceberg slab, answer' at graph -0.02, first 11 right
set label '29.7×  auto (2 threads), undecided' at graph 1.02, first 11 left
set label 'iceberg terrain, answer' at graph -0.02, first 12 right
set label '35.4×  auto (2 threads), undecided' at graph 1.02, first 12 left
set label 'iceberg dumbbell, field' at graph -0.02, first 13 right
set label '16.5×  tilesweep-tbb (2 threads), undecided' at graph 1.02, first 13 left
set label 'swan channel, answer' at graph -0.02, first 14 right
set label '25.7×  auto (2 threads), tie' at graph 1.02, first 14 left
set label 'swan floes, answer' at graph -0.02, first 15 right
set label '34.4×  bitwave-tbb (2 threads), tie' at graph 1.02, first 15 left
set label 'swan solid, answer' at graph -0.02, first 16 right
set label '22.2×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 16 left
set label 'swan channel, field' at graph -0.02, first 17 right
set label '4.34×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 17 left
set label 'swan floes, field' at graph -0.02, first 18 right
set label '10.2×  auto (2 threads), undecided' at graph 1.02, first 18 left
set label 'swan solid, field' at graph -0.02, first 19 right
set label '10.1×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 19 left
$data1 << END
2 7.821 5.946 10.29
6 2.75 2.49 3.038
7 9.054 8.236 9.953
11 29.7 21.87 40.33
12 35.36 29.83 41.91
14 25.75 20.16 32.87
18 10.25 8.949 11.74
END
$data2 << END
4 2.041 1.451 2.872
END
$data3 << END
15 34.4 29.32 40.36
16 22.25 18.24 27.13
17 4.343 3.212 5.873
19 10.08 7.234 14.06
END
$data4 << END
0 3.179 2.604 3.881
3 23.38 18.68 29.26
5 2.266 1.829 2.808
8 8.701 7.265 10.42
9 1.389 1.195 1.614
END
$data5 << END
10 28.69 22.81 36.08
13 16.51 11.33 24.08
END
$data6 << END
1 2.72 2.354 3.144
END
$data7 << END
0 3.042 3.042 3.042
1 2.612 2.612 2.612
2 7.821 7.821 7.821
3 20.74 20.74 20.74
4 1.657 1.657 1.657
5 2.197 2.197 2.197
6 2.75 2.75 2.75
7 9.054 9.054 9.054
8 8.007 8.007 8.007
9 1.253 1.253 1.253
10 28.28 28.28 28.28
11 29.7 29.7 29.7
12 35.36 35.36 35.36
13 16.45 16.45 16.45
14 25.75 25.75 25.75
15 33.94 33.94 33.94
16 22.07 22.07 22.07
17 4.037 4.037 4.037
18 10.25 10.25 10.25
19 9.987 9.987 9.987
END
$data8 << END
10 8.655 8.655 8.655
11 8.466 8.466 8.466
12 24.74 24.74 24.74
13 1.887 1.887 1.887
END
$data9 << END
0 1.619 1.619 1.619
1 2.19 2.19 2.19
2 0.8447 0.8447 0.8447
3 0.673 0.673 0.673
4 2.041 2.041 2.041
5 1.097 1.097 1.097
6 1.3 1.3 1.3
7 0.5503 0.5503 0.5503
8 0.7751 0.7751 0.7751
9 1.09 1.09 1.09
END
$data10 << END
0 1.39 1.39 1.39
1 0.5222 0.5222 0.5222
2 6.982 6.982 6.982
3 8.68 8.68 8.68
4 0.4968 0.4968 0.4968
5 0.6255 0.6255 0.6255
6 0.4083 0.4083 0.4083
7 7.032 7.032 7.032
8 7.787 7.787 7.787
10 4.473 4.473 4.473
11 3.573 3.573 3.573
12 19.82 19.82 19.82
13 2.753 2.753 2.753
14 25.43 25.43 25.43
15 34.4 34.4 34.4
16 22.25 22.25 22.25
17 4.343 4.343 4.343
18 10.22 10.22 10.22
19 10.08 10.08 10.08
END
$data11 << END
0 1.415 1.415 1.415
1 0.4775 0.4775 0.4775
2 4.706 4.706 4.706
3 11.2 11.2 11.2
4 0.4735 0.4735 0.4735
5 0.5842 0.5842 0.5842
6 0.4059 0.4059 0.4059
7 4.225 4.225 4.225
8 5.134 5.134 5.134
END
$data12 << END
0 3.179 3.179 3.179
1 1.174 1.174 1.174
2 7.219 7.219 7.219
3 23.38 23.38 23.38
4 1.756 1.756 1.756
5 2.266 2.266 2.266
6 1.411 1.411 1.411
7 9.335 9.335 9.335
8 8.701 8.701 8.701
9 1.389 1.389 1.389
END
$data13 << END
10 28.69 28.69 28.69
11 33.93 33.93 33.93
12 22.41 22.41 22.41
13 16.51 16.51 16.51
END
$data14 << END
0 0.9903 0.9903 0.9903
1 2.72 2.72 2.72
2 0.7129 0.7129 0.7129
3 0.6883 0.6883 0.6883
4 1.671 1.671 1.671
5 0.6833 0.6833 0.6833
6 2.683 2.683 2.683
7 0.5477 0.5477 0.5477
8 0.7778 0.7778 0.7778
9 1.245 1.245 1.245
END
$data15 << END
2 7.821 5.946 10.29
6 2.75 2.49 3.038
7 9.054 8.236 9.953
11 29.7 21.87 40.33
12 35.36 29.83 41.91
14 25.75 20.16 32.87
18 10.25 8.949 11.74
4 2.041 1.451 2.872
15 34.4 29.32 40.36
16 22.25 18.24 27.13
17 4.343 3.212 5.873
19 10.08 7.234 14.06
0 3.179 2.604 3.881
3 23.38 18.68 29.26
5 2.266 1.829 2.808
8 8.701 7.265 10.42
9 1.389 1.195 1.614
10 28.69 22.81 36.08
13 16.51 11.33 24.08
1 2.72 2.354 3.144
END
set xrange [3.2189e-01:5.2845e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [19.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#0072B2' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#DDCC77' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#D55E00' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data7 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data8 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data9 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data10 using 2:($1+0.00) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data11 using 2:($1-0.24) with points pt 3 ps 0.8 lc rgb '#42150A' notitle, \
     $data12 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data13 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data14 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
