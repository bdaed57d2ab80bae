# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 1002/72.0, 862/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 1002, 862 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2645; set rmargin at screen 0.6836
set tmargin at screen 0.9350; set bmargin at screen 0.0905
set label 'Speed-up over frontier' at screen 0.0120, screen 0.9791 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0120, screen 0.9571 textcolor rgb '#555555'
set label 'auto' at screen 0.2455, screen 0.0174 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.3054, screen 0.0174 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.3932, screen 0.0174 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.5020, screen 0.0174 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.6038, screen 0.0174 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk' at screen 0.7265, screen 0.0174 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'tomato 64room_005.map, answer' at graph -0.02, first -0.2 right
set label '512×512' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '6.86×  auto (2 threads)' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map, answer' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '8.03×  settle-tbb (2 threads)' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map, answer' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '4.80×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato depot.pgm, answer' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '6.82×  settle-tbb (2 threads)' at graph 1.02, first 3 left
set label 'tomato random512-40-5.map, answer' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '1.45×  bitwave-tbb (2 threads)' at graph 1.02, first 4 left
set label 'tomato willow.pgm, answer' at graph -0.02, first 4.8 right
set label '608×566' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '3.09×  settle-tbb (2 threads), undecided' at graph 1.02, first 5 left
set label 'tomato 64room_005.map, field' at graph -0.02, first 5.8 right
set label '512×512' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '5.80×  auto (2 threads)' at graph 1.02, first 6 left
set label 'tomato Boston_0_1024.map, field' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '8.48×  settle-tbb (2 threads)' at graph 1.02, first 7 left
set label 'tomato depot.pgm, field' at graph -0.02, first 7.8 right
set label '307×604' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '5.11×  settle-tbb (2 threads), undecided' at graph 1.02, first 8 left
set label 'tomato maze512-1-9.map, field' at graph -0.02, first 8.8 right
set label '512×512' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '1.63×  walk' at graph 1.02, first 9 left
set label 'tomato random512-40-5.map, field' at graph -0.02, first 9.8 right
set label '512×512' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '1.66×  auto (2 threads)' at graph 1.02, first 10 left
set label 'tomato willow.pgm, field' at graph -0.02, first 10.8 right
set label '608×566' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '2.47×  auto (2 threads)' at graph 1.02, first 11 left
set label 'iceberg Paris_1_512.map, answer' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '4.19×  bitcoast, tie' at graph 1.02, first 12 left
set label 'iceberg arctic-19990310.npy, answer' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '4.54×  bitcoast, tie' at graph 1.02, first 13 left
set label 'iceberg arctic-20171002.npy, answer' at graph -0.02, first 13.8 right
set label '448×304' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '2.91×  bitcoast' at graph 1.02, first 14 left
set label 'iceberg Boston_0_1024.map, field' at graph -0.02, first 14.8 right
set label '1024×1024' at graph -0.02, first 15.22 right font small_font textcolor rgb '#555555'
set label '2.75×  tilesweep-tbb (2 threads), undecided' at graph 1.02, first 15 left
set label 'iceberg arctic-19990310.npy, field' at graph -0.02, first 15.8 right
set label '448×304' at graph -0.02, first 16.22 right font small_font textcolor rgb '#555555'
set label '2.99×  tilesweep-tbb (2 threads), tie' at graph 1.02, first 16 left
set label 'iceberg arctic-20171002.npy, field' at graph -0.02, first 16.8 right
set label '448×304' at graph -0.02, first 17.22 right font small_font textcolor rgb '#555555'
set label '2.80×  bitcoast' at graph 1.02, first 17 left
set label 'swan Boston_0_1024.map, answer' at graph -0.02, first 17.8 right
set label '1024×1024' at graph -0.02, first 18.22 right font small_font textcolor rgb '#555555'
set label '41.8×  auto (2 threads), tie' at graph 1.02, first 18 left
set label 'swan Paris_1_512.map, answer' at graph -0.02, first 18.8 right
set label '512×512' at graph -0.02, first 19.22 right font small_font textcolor rgb '#555555'
set label '42.8×  auto (2 threads), tie' at graph 1.02, first 19 left
set label 'swan willow.pgm, answer' at graph -0.02, first 19.8 right
set label '608×566' at graph -0.02, first 20.22 right font small_font textcolor rgb '#555555'
set label '24.8×  bitwave-tbb (2 threads), tie' at graph 1.02, first 20 left
set label 'swan Boston_0_1024.map, field' at graph -0.02, first 20.8 right
set label '1024×1024' at graph -0.02, first 21.22 right font small_font textcolor rgb '#555555'
set label '4.04×  auto (2 threads), undecided' at graph 1.02, first 21 left
set label 'swan Paris_1_512.map, field' at graph -0.02, first 21.8 right
set label '512×512' at graph -0.02, first 22.22 right font small_font textcolor rgb '#555555'
set label '2.05×  auto (1 thread), tie' at graph 1.02, first 22 left
set label 'swan willow.pgm, field' at graph -0.02, first 22.8 right
set label '608×566' at graph -0.02, first 23.22 right font small_font textcolor rgb '#555555'
set label '2.47×  bitwave-tbb (1 thread), tie' at graph 1.02, first 23 left
$data1 << END
0 6.859 6.141 7.66
2 4.796 4.246 5.418
6 5.801 5.015 6.709
10 1.661 1.504 1.834
11 2.47 2.136 2.857
18 41.79 36.65 47.66
19 42.83 37.14 49.39
21 4.042 3.472 4.705
22 2.051 1.947 2.16
END
$data2 << END
12 4.194 3.984 4.415
13 4.536 4.304 4.781
14 2.914 2.721 3.12
17 2.798 2.692 2.909
END
$data3 << END
4 1.446 1.322 1.581
20 24.84 23.29 26.5
23 2.468 2.322 2.623
END
$data4 << END
1 8.028 6.983 9.228
3 6.818 6.59 7.052
5 3.088 2.953 3.228
7 8.475 6.577 10.92
8 5.112 4.684 5.578
END
$data5 << END
15 2.753 2.545 2.977
16 2.994 2.844 3.152
END
$data6 << END
9 1.631 1.513 1.758
END
$data7 << END
0 6.859 6.859 6.859
1 7.05 7.05 7.05
2 4.796 4.796 4.796
3 5.718 5.718 5.718
4 1.238 1.238 1.238
5 2.918 2.918 2.918
6 5.801 5.801 5.801
7 8.758 8.758 8.758
8 4.93 4.93 4.93
9 1.574 1.574 1.574
10 1.661 1.661 1.661
11 2.47 2.47 2.47
12 4.116 4.116 4.116
13 4.39 4.39 4.39
14 2.872 2.872 2.872
15 2.592 2.592 2.592
16 2.865 2.865 2.865
17 2.003 2.003 2.003
18 41.79 41.79 41.79
19 42.83 42.83 42.83
20 25.21 25.21 25.21
21 4.042 4.042 4.042
22 2.051 2.051 2.051
23 2.46 2.46 2.46
END
$data8 << END
12 4.194 4.194 4.194
13 4.536 4.536 4.536
14 2.914 2.914 2.914
15 2.405 2.405 2.405
16 2.953 2.953 2.953
17 2.798 2.798 2.798
END
$data9 << END
0 4.083 4.083 4.083
1 5.334 5.334 5.334
2 3.694 3.694 3.694
3 3.701 3.701 3.701
4 1.446 1.446 1.446
5 2.269 2.269 2.269
6 2.552 2.552 2.552
7 5.353 5.353 5.353
8 2.375 2.375 2.375
9 0.3853 0.3853 0.3853
10 1.05 1.05 1.05
11 1.354 1.354 1.354
12 2.283 2.283 2.283
13 3.603 3.603 3.603
14 2.124 2.124 2.124
15 2.32 2.32 2.32
16 2.21 2.21 2.21
17 1.613 1.613 1.613
18 37.14 37.14 37.14
19 42.98 42.98 42.98
20 24.84 24.84 24.84
21 3.49 3.49 3.49
22 2.032 2.032 2.032
23 2.468 2.468 2.468
END
$data10 << END
0 6.207 6.207 6.207
1 8.028 8.028 8.028
2 4.498 4.498 4.498
3 6.818 6.818 6.818
4 1.183 1.183 1.183
5 3.088 3.088 3.088
6 5.021 5.021 5.021
7 8.475 8.475 8.475
8 5.112 5.112 5.112
9 0.4871 0.4871 0.4871
10 1.213 1.213 1.213
11 2.203 2.203 2.203
END
$data11 << END
12 1.855 1.855 1.855
13 1.065 1.065 1.065
14 1.188 1.188 1.188
15 2.753 2.753 2.753
16 2.994 2.994 2.994
17 2.042 2.042 2.042
END
$data12 << END
0 0.6181 0.6181 0.6181
1 0.6087 0.6087 0.6087
2 0.6318 0.6318 0.6318
3 0.6722 0.6722 0.6722
4 1.239 1.239 1.239
5 0.7126 0.7126 0.7126
6 0.4836 0.4836 0.4836
7 0.6567 0.6567 0.6567
8 0.5437 0.5437 0.5437
9 1.631 1.631 1.631
10 0.689 0.689 0.689
11 0.5624 0.5624 0.5624
END
$data13 << END
0 6.859 6.141 7.66
2 4.796 4.246 5.418
6 5.801 5.015 6.709
10 1.661 1.504 1.834
11 2.47 2.136 2.857
18 41.79 36.65 47.66
19 42.83 37.14 49.39
21 4.042 3.472 4.705
22 2.051 1.947 2.16
12 4.194 3.984 4.415
13 4.536 4.304 4.781
14 2.914 2.721 3.12
17 2.798 2.692 2.909
4 1.446 1.322 1.581
20 24.84 23.29 26.5
23 2.468 2.322 2.623
1 8.028 6.983 9.228
3 6.818 6.59 7.052
5 3.088 2.953 3.228
7 8.475 6.577 10.92
8 5.112 4.684 5.578
15 2.753 2.545 2.977
16 2.994 2.844 3.152
9 1.631 1.513 1.758
END
set xrange [3.0230e-01:6.2951e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [23.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#6699CC' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#DDCC77' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#D55E00' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data7 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data8 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data9 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data10 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data11 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data12 using 2:($1+0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
