# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 925/72.0, 682/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 925, 682 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2032; set rmargin at screen 0.6573
set tmargin at screen 0.9179; set bmargin at screen 0.1144
set label 'Speed-up over frontier at 2048×2048' at screen 0.0130, screen 0.9736 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0130, screen 0.9457 textcolor rgb '#555555'
set label 'auto' at screen 0.1286, screen 0.0220 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.1935, screen 0.0220 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.2886, screen 0.0220 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.3838, screen 0.0220 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'leap' at screen 0.5016, screen 0.0220 point pt 3 ps 0.8 lc rgb '#42150A' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.5665, screen 0.0220 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.6768, screen 0.0220 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk-tbb' at screen 0.8097, screen 0.0220 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'tomato corridor, answer' at graph -0.02, first 0 right
set label '3.10×  settle-tbb (1 thread), tie' at graph 1.02, first 0 left
set label 'tomato maze, answer' at graph -0.02, first 1 right
set label '1.89×  auto (2 threads), undecided' at graph 1.02, first 1 left
set label 'tomato rooms, answer' at graph -0.02, first 2 right
set label '5.11×  settle-tbb (2 threads), undecided' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '17.2×  settle-tbb (2 threads), undecided' at graph 1.02, first 3 left
set label 'tomato spiral, answer' at graph -0.02, first 4 right
set label '1.54×  walk-tbb (1 thread), tie' at graph 1.02, first 3.8 left
set label 'timeout: bitwave-tbb, leap' at graph 1.02, first 4.22 left font small_font textcolor rgb '#555555'
set label 'tomato corridor, field' at graph -0.02, first 5 right
set label '2.45×  auto (2 threads), tie' at graph 1.02, first 4.8 left
set label 'timeout: bitwave-tbb, leap' at graph 1.02, first 5.22 left font small_font textcolor rgb '#555555'
set label 'tomato maze, field' at graph -0.02, first 6 right
set label '3.18×  walk-tbb (2 threads), tie' at graph 1.02, first 5.8 left
set label 'timeout: bitwave-tbb, leap' at graph 1.02, first 6.22 left font small_font textcolor rgb '#555555'
set label 'tomato rooms, field' at graph -0.02, first 7 right
set label '22.8×  settle-tbb (2 threads), undecided' at graph 1.02, first 6.8 left
set label 'timeout: bitqueue' at graph 1.02, first 7.22 left font small_font textcolor rgb '#555555'
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '10.4×  settle-tbb (2 threads), undecided' at graph 1.02, first 8 left
set label 'tomato spiral, field' at graph -0.02, first 9 right
set label '3.27×  walk-tbb (2 threads)' at graph 1.02, first 8.8 left
set label 'timeout: bitwave-tbb, leap' at graph 1.02, first 9.22 left font small_font textcolor rgb '#555555'
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '23.0×  tilesweep-tbb (2 threads), undecided' at graph 1.02, first 10 left
set label 'iceberg terrain, answer' at graph -0.02, first 11 right
set label '17.6×  auto (2 threads), undecided' at graph 1.02, first 11 left
set label 'iceberg dumbbell, field' at graph -0.02, first 12 right
set label '19.7×  tilesweep-tbb (2 threads), undecided' at graph 1.02, first 12 left
set label 'swan channel, answer' at graph -0.02, first 13 right
set label '18.7×  auto (2 threads), undecided' at graph 1.02, first 13 left
set label 'swan floes, answer' at graph -0.02, first 14 right
set label '27.1×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 14 left
set label 'swan solid, answer' at graph -0.02, first 15 right
set label '15.7×  auto (2 threads), undecided' at graph 1.02, first 15 left
set label 'swan channel, field' at graph -0.02, first 16 right
set label '14.4×  auto (2 threads), undecided' at graph 1.02, first 16 left
set label 'swan floes, field' at graph -0.02, first 17 right
set label '28.4×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 17 left
$data1 << END
1 1.893 1.727 2.074
5 2.452 2.364 2.543
11 17.58 12.56 24.59
13 18.74 14.32 24.53
15 15.74 12.26 20.21
16 14.45 12.7 16.44
END
$data2 << END
14 27.06 23.49 31.17
17 28.41 24.18 33.37
END
$data3 << END
0 3.101 3.006 3.2
2 5.115 3.646 7.175
3 17.19 14.32 20.62
7 22.77 19.26 26.93
8 10.39 8.573 12.6
END
$data4 << END
10 23.03 19.19 27.64
12 19.68 16.42 23.59
END
$data5 << END
4 1.545 1.437 1.66
6 3.183 2.379 4.26
9 3.265 3.103 3.436
END
$data6 << END
0 3.031 3.031 3.031
1 1.893 1.893 1.893
2 5.083 5.083 5.083
3 17.86 17.86 17.86
4 1.536 1.536 1.536
5 2.452 2.452 2.452
6 3.178 3.178 3.178
7 23.48 23.48 23.48
8 10.11 10.11 10.11
9 3.054 3.054 3.054
10 23.84 23.84 23.84
11 17.58 17.58 17.58
12 17.23 17.23 17.23
13 18.74 18.74 18.74
14 27.29 27.29 27.29
15 15.74 15.74 15.74
16 14.45 14.45 14.45
17 27.01 27.01 27.01
END
$data7 << END
10 5.511 5.511 5.511
11 13.06 13.06 13.06
12 1.692 1.692 1.692
END
$data8 << END
0 0.75 0.75 0.75
1 1.172 1.172 1.172
2 0.4596 0.4596 0.4596
3 0.3783 0.3783 0.3783
4 1.406 1.406 1.406
5 0.7923 0.7923 0.7923
6 0.8401 0.8401 0.8401
8 0.7574 0.7574 0.7574
9 1.147 1.147 1.147
END
$data9 << END
0 0.6857 0.6857 0.6857
1 0.2951 0.2951 0.2951
2 4.904 4.904 4.904
3 6.71 6.71 6.71
4 0.2047 0.2047 0.2047
7 5.788 5.788 5.788
8 3.276 3.276 3.276
10 3.285 3.285 3.285
11 14.29 14.29 14.29
12 2.833 2.833 2.833
13 15.64 15.64 15.64
14 27.06 27.06 27.06
15 15.71 15.71 15.71
16 14.51 14.51 14.51
17 28.41 28.41 28.41
END
$data10 << END
0 0.6789 0.6789 0.6789
1 0.2483 0.2483 0.2483
2 3.529 3.529 3.529
3 5.794 5.794 5.794
7 3.974 3.974 3.974
8 2.265 2.265 2.265
END
$data11 << END
0 3.101 3.101 3.101
1 0.9087 0.9087 0.9087
2 5.115 5.115 5.115
3 17.19 17.19 17.19
4 1.543 1.543 1.543
5 2.44 2.44 2.44
6 1.122 1.122 1.122
7 22.77 22.77 22.77
8 10.39 10.39 10.39
9 2.233 2.233 2.233
END
$data12 << END
10 23.03 23.03 23.03
11 13.91 13.91 13.91
12 19.68 19.68 19.68
END
$data13 << END
0 0.9526 0.9526 0.9526
1 1.851 1.851 1.851
2 0.6363 0.6363 0.6363
3 0.7108 0.7108 0.7108
4 1.545 1.545 1.545
5 1.165 1.165 1.165
6 3.183 3.183 3.183
7 3.063 3.063 3.063
8 1.964 1.964 1.964
9 3.265 3.265 3.265
END
$data14 << END
1 1.893 1.727 2.074
5 2.452 2.364 2.543
11 17.58 12.56 24.59
13 18.74 14.32 24.53
15 15.74 12.26 20.21
16 14.45 12.7 16.44
14 27.06 23.49 31.17
17 28.41 24.18 33.37
0 3.101 3.006 3.2
2 5.115 3.646 7.175
3 17.19 14.32 20.62
7 22.77 19.26 26.93
8 10.39 8.573 12.6
10 23.03 19.19 27.64
12 19.68 16.42 23.59
4 1.545 1.437 1.66
6 3.183 2.379 4.26
9 3.265 3.103 3.436
END
set xrange [1.5870e-01:4.3050e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [17.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#DDCC77' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#D55E00' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data6 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data7 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data8 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data9 using 2:($1+0.00) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data10 using 2:($1-0.24) with points pt 3 ps 0.8 lc rgb '#42150A' notitle, \
     $data11 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data12 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data13 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
