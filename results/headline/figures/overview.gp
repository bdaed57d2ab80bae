# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 785/72.0, 682/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 785, 682 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2395; set rmargin at screen 0.7745
set tmargin at screen 0.9179; set bmargin at screen 0.1144
set label 'Speed-up over frontier at 2048×2048' at screen 0.0153, screen 0.9736 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0153, screen 0.9457 textcolor rgb '#555555'
set label 'auto' at screen 0.1325, screen 0.0220 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'boost-bfs' at screen 0.2089, screen 0.0220 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'limit-read (reference)' at screen 0.3299, screen 0.0220 point pt 1 ps 0.8 lc rgb '#777777' offset 0.7, -0.15
set label 'limit-write (reference)' at screen 0.5669, screen 0.0220 point pt 1 ps 0.8 lc rgb '#777777' offset 0.7, -0.15
set label 'opencv' at screen 0.8127, screen 0.0220 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tomato maze, answer' at graph -0.02, first 0 right
set label '2.17×  auto (1 thread)' at graph 1.02, first 0 left
set label 'tomato rooms, answer' at graph -0.02, first 1 right
set label '5.78×  auto (2 threads)' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 1.8 right
set label 'walls=0, answer' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '11.2×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0.25, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '3.70×  auto (2 threads)' at graph 1.02, first 3 left
set label 'tomato scatter' at graph -0.02, first 3.8 right
set label 'walls=0.39, answer' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '2.67×  auto (2 threads)' at graph 1.02, first 4 left
set label 'tomato maze, field' at graph -0.02, first 5 right
set label '4.07×  auto (2 threads)' at graph 1.02, first 5 left
set label 'tomato rooms, field' at graph -0.02, first 6 right
set label '17.7×  auto (2 threads)' at graph 1.02, first 6 left
set label 'tomato scatter' at graph -0.02, first 6.8 right
set label 'walls=0, field' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '29.4×  auto (2 threads)' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '13.3×  auto (2 threads)' at graph 1.02, first 8 left
set label 'tomato scatter' at graph -0.02, first 8.8 right
set label 'walls=0.39, field' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '3.92×  auto (2 threads)' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '21.2×  auto (2 threads)' at graph 1.02, first 9.8 left
set label 'timeout: opencv' at graph 1.02, first 10.22 left font small_font textcolor rgb '#555555'
set label 'iceberg slab, answer' at graph -0.02, first 11 right
set label '44.3×  auto (2 threads)' at graph 1.02, first 10.8 left
set label 'timeout: opencv' at graph 1.02, first 11.22 left font small_font textcolor rgb '#555555'
set label 'iceberg dumbbell, field' at graph -0.02, first 12 right
set label '21.3×  auto (2 threads)' at graph 1.02, first 12 left
set label 'iceberg slab, field' at graph -0.02, first 13 right
set label '53.0×  auto (2 threads)' at graph 1.02, first 13 left
set label 'swan ponds, answer' at graph -0.02, first 14 right
set label '16.2×  auto (2 threads)' at graph 1.02, first 14 left
set label 'swan solid, answer' at graph -0.02, first 15 right
set label '16.2×  auto (2 threads)' at graph 1.02, first 15 left
set label 'swan ponds, field' at graph -0.02, first 16 right
set label '24.0×  auto (2 threads)' at graph 1.02, first 16 left
set label 'swan solid, field' at graph -0.02, first 17 right
set label '58.7×  auto (2 threads)' at graph 1.02, first 17 left
$data1 << END
0 2.172 1.817 2.596
1 5.781 3.754 8.9
2 11.23 5.896 21.41
3 3.702 2.293 5.977
4 2.666 2.234 3.183
5 4.069 3.2 5.174
6 17.69 14.25 21.96
7 29.44 16.92 51.22
8 13.26 10.44 16.85
9 3.921 3.458 4.447
10 21.24 16.27 27.71
11 44.27 39.17 50.03
12 21.33 17.89 25.44
13 53 44.74 62.78
14 16.2 12.66 20.74
15 16.21 13.61 19.29
16 23.97 18.75 30.65
17 58.69 50.65 68.02
END
$data2 << END
0 2.172 2.172 2.172
1 5.781 5.781 5.781
2 11.23 11.23 11.23
3 3.702 3.702 3.702
4 2.666 2.666 2.666
5 4.069 4.069 4.069
6 17.69 17.69 17.69
7 29.44 29.44 29.44
8 13.26 13.26 13.26
9 3.921 3.921 3.921
10 21.24 21.24 21.24
11 44.27 44.27 44.27
12 21.33 21.33 21.33
13 53 53 53
14 16.2 16.2 16.2
15 16.21 16.21 16.21
16 23.97 23.97 23.97
17 58.69 58.69 58.69
END
$data3 << END
0 0.3376 0.3376 0.3376
1 0.3781 0.3781 0.3781
2 0.4999 0.4999 0.4999
3 0.2408 0.2408 0.2408
4 0.2618 0.2618 0.2618
5 0.7898 0.7898 0.7898
6 1.513 1.513 1.513
7 1.778 1.778 1.778
8 1.151 1.151 1.151
9 0.7158 0.7158 0.7158
16 1.228 1.228 1.228
17 3.776 3.776 3.776
END
$data4 << END
0 211.3 211.3 211.3
1 140.2 140.2 140.2
2 88.46 88.46 88.46
3 166.9 166.9 166.9
4 170.9 170.9 170.9
10 351.6 351.6 351.6
11 1185 1185 1185
14 241.6 241.6 241.6
15 572 572 572
END
$data5 << END
5 50.67 50.67 50.67
6 102.1 102.1 102.1
7 133.9 133.9 133.9
8 109.5 109.5 109.5
9 52.57 52.57 52.57
12 106.7 106.7 106.7
13 375.1 375.1 375.1
16 114.5 114.5 114.5
17 303.7 303.7 303.7
END
$data6 << END
2 0.5928 0.5928 0.5928
7 2.246 2.246 2.246
14 0.5646 0.5646 0.5646
15 0.4394 0.4394 0.4394
16 2.566 2.566 2.566
17 4.508 4.508 4.508
END
$data7 << END
0 2.172 1.817 2.596
1 5.781 3.754 8.9
2 11.23 5.896 21.41
3 3.702 2.293 5.977
4 2.666 2.234 3.183
5 4.069 3.2 5.174
6 17.69 14.25 21.96
7 29.44 16.92 51.22
8 13.26 10.44 16.85
9 3.921 3.458 4.447
10 21.24 16.27 27.71
11 44.27 39.17 50.03
12 21.33 17.89 25.44
13 53 44.74 62.78
14 16.2 12.66 20.74
15 16.21 13.61 19.29
16 23.97 18.75 30.65
17 58.69 50.65 68.02
END
set xrange [1.5743e-01:1.8124e+03]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '10×' 1.000000e+01, '100×' 1.000000e+02, '1000×' 1.000000e+03)
set yrange [17.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data3 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data4 using 2:($1+0.24) with points pt 1 ps 0.8 lc rgb '#777777' notitle, \
     $data5 using 2:($1+0.00) with points pt 1 ps 0.8 lc rgb '#777777' notitle, \
     $data6 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
