# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 988/72.0, 862/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 988, 862 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2682; set rmargin at screen 0.6933
set tmargin at screen 0.9350; set bmargin at screen 0.0905
set label 'Speed-up over frontier' at screen 0.0121, screen 0.9791 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0121, screen 0.9571 textcolor rgb '#555555'
set label 'auto' at screen 0.2419, screen 0.0174 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.3026, screen 0.0174 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.3917, screen 0.0174 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.5020, screen 0.0174 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.6053, screen 0.0174 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk' at screen 0.7298, screen 0.0174 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'tomato 64room_005.map, answer' at graph -0.02, first -0.2 right
set label '512×512' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '5.72×  auto (2 threads)' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map, answer' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '6.80×  settle-tbb (2 threads)' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map, answer' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '4.75×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato depot.pgm, answer' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '4.54×  settle-tbb (2 threads), undecided' at graph 1.02, first 3 left
set label 'tomato random512-40-5.map, answer' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '1.37×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 4 left
set label 'tomato willow.pgm, answer' at graph -0.02, first 4.8 right
set label '608×566' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '2.64×  auto (2 threads)' at graph 1.02, first 5 left
set label 'tomato 64room_005.map, field' at graph -0.02, first 5.8 right
set label '512×512' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '6.58×  auto (2 threads)' at graph 1.02, first 6 left
set label 'tomato Boston_0_1024.map, field' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '8.44×  settle-tbb (2 threads)' at graph 1.02, first 7 left
set label 'tomato depot.pgm, field' at graph -0.02, first 7.8 right
set label '307×604' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '4.51×  settle-tbb (2 threads), undecided' at graph 1.02, first 8 left
set label 'tomato maze512-1-9.map, field' at graph -0.02, first 8.8 right
set label '512×512' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '2.20×  auto (2 threads)' at graph 1.02, first 9 left
set label 'tomato random512-40-5.map, field' at graph -0.02, first 9.8 right
set label '512×512' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '1.78×  auto (2 threads)' at graph 1.02, first 10 left
set label 'tomato willow.pgm, field' at graph -0.02, first 10.8 right
set label '608×566' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '2.70×  auto (2 threads)' at graph 1.02, first 11 left
set label 'iceberg Paris_1_512.map, answer' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '4.97×  bitcoast' at graph 1.02, first 12 left
set label 'iceberg arctic-19990310.npy, answer' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '4.44×  auto (2 threads)' at graph 1.02, first 13 left
set label 'iceberg arctic-20171002.npy, answer' at graph -0.02, first 13.8 right
set label '448×304' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '3.07×  bitcoast, undecided' at graph 1.02, first 14 left
set label 'iceberg Boston_0_1024.map, field' at graph -0.02, first 14.8 right
set label '1024×1024' at graph -0.02, first 15.22 right font small_font textcolor rgb '#555555'
set label '3.69×  tilesweep-tbb (2 threads), tie' at graph 1.02, first 15 left
set label 'iceberg arctic-19990310.npy, field' at graph -0.02, first 15.8 right
set label '448×304' at graph -0.02, first 16.22 right font small_font textcolor rgb '#555555'
set label '2.72×  tilesweep-tbb (2 threads), tie' at graph 1.02, first 16 left
set label 'iceberg arctic-20171002.npy, field' at graph -0.02, first 16.8 right
set label '448×304' at graph -0.02, first 17.22 right font small_font textcolor rgb '#555555'
set label '2.06×  bitcoast, tie' at graph 1.02, first 17 left
set label 'swan Boston_0_1024.map, answer' at graph -0.02, first 17.8 right
set label '1024×1024' at graph -0.02, first 18.22 right font small_font textcolor rgb '#555555'
set label '27.0×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 18 left
set label 'swan Paris_1_512.map, answer' at graph -0.02, first 18.8 right
set label '512×512' at graph -0.02, first 19.22 right font small_font textcolor rgb '#555555'
set label '38.7×  bitwave-tbb (1 thread), tie' at graph 1.02, first 19 left
set label 'swan willow.pgm, answer' at graph -0.02, first 19.8 right
set label '608×566' at graph -0.02, first 20.22 right font small_font textcolor rgb '#555555'
set label '21.8×  bitwave-tbb (2 threads), tie' at graph 1.02, first 20 left
set label 'swan Boston_0_1024.map, field' at graph -0.02, first 20.8 right
set label '1024×1024' at graph -0.02, first 21.22 right font small_font textcolor rgb '#555555'
set label '10.0×  auto (2 threads), tie' at graph 1.02, first 21 left
set label 'swan Paris_1_512.map, field' at graph -0.02, first 21.8 right
set label '512×512' at graph -0.02, first 22.22 right font small_font textcolor rgb '#555555'
set label '9.80×  bitwave-tbb (2 threads)' at graph 1.02, first 22 left
set label 'swan willow.pgm, field' at graph -0.02, first 22.8 right
set label '608×566' at graph -0.02, first 23.22 right font small_font textcolor rgb '#555555'
set label '6.37×  auto (2 threads), tie' at graph 1.02, first 23 left
$data1 << END
0 5.723 4.733 6.92
2 4.752 3.782 5.972
5 2.643 2.184 3.199
6 6.584 5.806 7.467
9 2.199 1.741 2.777
10 1.784 1.551 2.051
11 2.696 2.344 3.1
13 4.44 4.386 4.495
21 10.02 7.104 14.12
23 6.368 5.633 7.198
END
$data2 << END
12 4.966 4.703 5.244
14 3.067 2.98 3.157
17 2.058 1.88 2.254
END
$data3 << END
4 1.366 1.244 1.501
18 27.05 20.23 36.16
19 38.74 36.87 40.7
20 21.77 19.63 24.15
22 9.8 8.696 11.04
END
$data4 << END
1 6.799 6.282 7.359
3 4.544 4.095 5.041
7 8.437 6.211 11.46
8 4.515 4.453 4.577
END
$data5 << END
15 3.687 3.349 4.061
16 2.724 2.484 2.988
END
$data6 << END
0 5.723 5.723 5.723
1 6.137 6.137 6.137
2 4.752 4.752 4.752
3 4.28 4.28 4.28
4 1.255 1.255 1.255
5 2.643 2.643 2.643
6 6.584 6.584 6.584
7 8.63 8.63 8.63
8 4.2 4.2 4.2
9 2.199 2.199 2.199
10 1.784 1.784 1.784
11 2.696 2.696 2.696
12 4.89 4.89 4.89
13 4.44 4.44 4.44
14 2.971 2.971 2.971
15 3.648 3.648 3.648
16 2.777 2.777 2.777
17 2.15 2.15 2.15
18 25.56 25.56 25.56
19 39.56 39.56 39.56
20 21.16 21.16 21.16
21 10.02 10.02 10.02
22 10.07 10.07 10.07
23 6.368 6.368 6.368
END
$data7 << END
12 4.966 4.966 4.966
13 4.086 4.086 4.086
14 3.067 3.067 3.067
15 2.027 2.027 2.027
16 2.067 2.067 2.067
17 2.058 2.058 2.058
END
$data8 << END
0 3.129 3.129 3.129
1 4.082 4.082 4.082
2 2.953 2.953 2.953
3 2.574 2.574 2.574
4 1.366 1.366 1.366
5 1.963 1.963 1.963
6 1.376 1.376 1.376
7 2.471 2.471 2.471
8 1.093 1.093 1.093
9 0.2104 0.2104 0.2104
10 0.5716 0.5716 0.5716
11 0.8834 0.8834 0.8834
12 3.006 3.006 3.006
13 3.705 3.705 3.705
14 2.343 2.343 2.343
15 3.301 3.301 3.301
16 2.001 2.001 2.001
17 1.698 1.698 1.698
18 27.05 27.05 27.05
19 38.74 38.74 38.74
20 21.77 21.77 21.77
21 11.01 11.01 11.01
22 9.8 9.8 9.8
23 6.461 6.461 6.461
END
$data9 << END
0 4.436 4.436 4.436
1 6.799 6.799 6.799
2 3.312 3.312 3.312
3 4.544 4.544 4.544
4 0.956 0.956 0.956
5 2.261 2.261 2.261
6 5.037 5.037 5.037
7 8.437 8.437 8.437
8 4.515 4.515 4.515
9 0.6744 0.6744 0.6744
10 1.11 1.11 1.11
11 2.067 2.067 2.067
END
$data10 << END
12 1.87 1.87 1.87
13 0.8286 0.8286 0.8286
14 0.9593 0.9593 0.9593
15 3.687 3.687 3.687
16 2.724 2.724 2.724
17 2.144 2.144 2.144
END
$data11 << END
0 0.6201 0.6201 0.6201
1 0.668 0.668 0.668
2 0.6636 0.6636 0.6636
3 0.6561 0.6561 0.6561
4 1.205 1.205 1.205
5 0.7608 0.7608 0.7608
6 0.6628 0.6628 0.6628
7 1.003 1.003 1.003
8 0.5926 0.5926 0.5926
9 1.709 1.709 1.709
10 0.6775 0.6775 0.6775
11 0.612 0.612 0.612
END
$data12 << END
0 5.723 4.733 6.92
2 4.752 3.782 5.972
5 2.643 2.184 3.199
6 6.584 5.806 7.467
9 2.199 1.741 2.777
10 1.784 1.551 2.051
11 2.696 2.344 3.1
13 4.44 4.386 4.495
21 10.02 7.104 14.12
23 6.368 5.633 7.198
12 4.966 4.703 5.244
14 3.067 2.98 3.157
17 2.058 1.88 2.254
4 1.366 1.244 1.501
18 27.05 20.23 36.16
19 38.74 36.87 40.7
20 21.77 19.63 24.15
22 9.8 8.696 11.04
1 6.799 6.282 7.359
3 4.544 4.095 5.041
7 8.437 6.211 11.46
8 4.515 4.453 4.577
15 3.687 3.349 4.061
16 2.724 2.484 2.988
END
set xrange [1.6168e-01:5.2961e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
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
     $data6 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data7 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data8 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data9 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data10 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data11 using 2:($1+0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
