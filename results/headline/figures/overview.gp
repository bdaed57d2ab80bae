# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 563; height = 513; bold_font = 'sans-serif Bold,9'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size (width+0.1)/72, (height+0.1)/72 font 'Arial,8' fontscale 0.75 linewidth 1.5 dashlength 1.2 background 'white'
  ending = '.pdf'; marker_size = 0.7
} else { if (exists('png')) {
  zoom = 300/72.0
  set terminal pngcairo noenhanced size width*zoom+0.5, height*zoom+0.5 font 'Arial,8' fontscale 0.75*zoom linewidth 0.75*zoom dashlength 1.2 background 'white'
  ending = '.png'; marker_size = 0.7*zoom
} else {
  zoom = 1.6000
  set terminal svg noenhanced size width*zoom+0.5, height*zoom+0.5 font 'sans-serif,8' fontscale zoom linewidth 0.75*zoom dashlength 1.2 background 'white'
  ending = '.svg'; marker_size = 0.55*zoom
} }
if (!exists('to_stdout')) { set output name.ending }
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.4; set clip two
set key Left reverse samplen 2
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set label 'speed-up over frontier' at screen 0.5449, screen 0.0565 front center
set lmargin at screen 0.2782; set rmargin at screen 0.8116
set tmargin at screen 0.9376; set bmargin at screen 0.0955
set label '1×' at screen 0.3631, screen 0.0780 front center
set label '10×' at screen 0.4789, screen 0.0780 front center
set label '100×' at screen 0.5947, screen 0.0780 front center
set label '1000×' at screen 0.7105, screen 0.0780 front center
set xrange [0.185007:7469.36]
set xtics ('' 1, '' 10, '' 100, '' 1000)
set logscale x
set label 'tomato maze, answer' at screen 0.2711, screen 0.9142 front right
set label '2.76×  auto (1 thread)' at screen 0.8187, screen 0.9142 front left
set label 'tomato rooms, answer' at screen 0.2711, screen 0.8674 front right
set label '7.57×  auto (2 threads)' at screen 0.8187, screen 0.8674 front left
set label 'tomato scatter walls=0, answer' at screen 0.2711, screen 0.8207 front right
set label '22.6×  auto (2 threads)' at screen 0.8187, screen 0.8207 front left
set label 'tomato scatter walls=0.25, answer' at screen 0.2711, screen 0.7739 front right
set label '7.70×  auto (2 threads)' at screen 0.8187, screen 0.7739 front left
set label 'tomato scatter walls=0.39, answer' at screen 0.2711, screen 0.7271 front right
set label '3.54×  auto (2 threads)' at screen 0.8187, screen 0.7271 front left
set label 'tomato maze, field' at screen 0.2711, screen 0.6803 front right
set label '3.05×  auto (2 threads)' at screen 0.8187, screen 0.6803 front left
set label 'tomato rooms, field' at screen 0.2711, screen 0.6335 front right
set label '10.4×  auto (2 threads)' at screen 0.8187, screen 0.6335 front left
set label 'tomato scatter walls=0, field' at screen 0.2711, screen 0.5867 front right
set label '29.1×  auto (2 threads)' at screen 0.8187, screen 0.5867 front left
set label 'tomato scatter walls=0.25, field' at screen 0.2711, screen 0.5400 front right
set label '9.40×  auto (2 threads)' at screen 0.8187, screen 0.5400 front left
set label 'tomato scatter walls=0.39, field' at screen 0.2711, screen 0.4932 front right
set label '5.25×  auto (2 threads)' at screen 0.8187, screen 0.4932 front left
set label 'iceberg dumbbell, answer' at screen 0.2711, screen 0.4464 front right
set label '26.7×  auto (2 threads)' at screen 0.8187, screen 0.4561 front left
set label 'timeout: opencv' at screen 0.8187, screen 0.4366 front left
set label 'iceberg slab, answer' at screen 0.2711, screen 0.3996 front right
set label '43.6×  auto (2 threads)' at screen 0.8187, screen 0.4094 front left
set label 'timeout: opencv' at screen 0.8187, screen 0.3899 front left
set label 'iceberg dumbbell, field' at screen 0.2711, screen 0.3528 front right
set label '14.8×  auto (2 threads)' at screen 0.8187, screen 0.3528 front left
set label 'iceberg slab, field' at screen 0.2711, screen 0.3060 front right
set label '30.4×  auto (2 threads)' at screen 0.8187, screen 0.3060 front left
set label 'swan ponds, answer' at screen 0.2711, screen 0.2593 front right
set label '21.5×  auto (2 threads)' at screen 0.8187, screen 0.2593 front left
set label 'swan solid, answer' at screen 0.2711, screen 0.2125 front right
set label '25.9×  auto (2 threads)' at screen 0.8187, screen 0.2125 front left
set label 'swan ponds, field' at screen 0.2711, screen 0.1657 front right
set label '16.6×  auto (2 threads)' at screen 0.8187, screen 0.1657 front left
set label 'swan solid, field' at screen 0.2711, screen 0.1189 front right
set label '10.1×  auto (2 threads)' at screen 0.8187, screen 0.1189 front left
set yrange [17.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048' at screen 0.0071, screen 0.9825 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0071, screen 0.9591 front left textcolor rgb '#555555'
set label 'auto' at screen 0.1123, screen 0.0331 front left
set label 'boost-bfs' at screen 0.3301, screen 0.0331 front left
set label 'frontier' at screen 0.5480, screen 0.0331 front left
set label 'limit-read (reference)' at screen 0.7658, screen 0.0331 front left
set label 'limit-write (reference)' at screen 0.1123, screen 0.0136 front left
set label 'opencv' at screen 0.3301, screen 0.0136 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 2.75712 2.44247 3.11229 1 1.66046
END
$data2 << END
1 7.57085 6.31926 9.07032 1 2.75152
END
$data3 << END
2 22.6378 17.5679 29.1707 1 4.75792
END
$data4 << END
3 7.69846 6.96206 8.51274 1 2.77461
END
$data5 << END
4 3.54281 2.59061 4.845 1 1.88224
END
$data6 << END
5 3.04906 2.56639 3.62251 1 1.74616
END
$data7 << END
6 10.3791 8.86653 12.1498 1 3.22167
END
$data8 << END
7 29.1244 23.9512 35.415 1 5.3967
END
$data9 << END
8 9.401 8.3322 10.6069 1 3.0661
END
$data10 << END
9 5.253 4.46244 6.18361 1 2.29194
END
$data11 << END
10 26.6568 20.3859 34.8567 1 5.16302
END
$data12 << END
11 43.567 36.3455 52.2233 1 6.60053
END
$data13 << END
12 14.7885 11.4148 19.1594 1 3.84559
END
$data14 << END
13 30.4189 25.4908 36.2996 1 5.51533
END
$data15 << END
14 21.4617 19.0947 24.1222 1 4.63268
END
$data16 << END
15 25.9442 20.0596 33.555 1 5.09354
END
$data17 << END
16 16.6433 9.69739 28.5642 1 4.07961
END
$data18 << END
17 10.0655 9.35092 10.8348 1 3.17262
END
$data19 << END
0 2.75712 nan nan
1 7.57085 nan nan
2 22.6378 nan nan
3 7.69846 nan nan
4 3.54281 nan nan
5 3.04906 nan nan
6 10.3791 nan nan
7 29.1244 nan nan
8 9.401 nan nan
9 5.253 nan nan
10 26.6568 nan nan
11 43.567 nan nan
12 14.7885 nan nan
13 30.4189 nan nan
14 21.4617 nan nan
15 25.9442 nan nan
16 16.6433 nan nan
17 10.0655 nan nan
END
$data20 << END
-0.24 0.387316 nan nan
0.76 0.488443 nan nan
1.76 0.615713 nan nan
2.76 0.345778 nan nan
3.76 0.29961 nan nan
4.76 0.82711 nan nan
5.76 0.843035 nan nan
6.76 1.22019 nan nan
7.76 0.755843 nan nan
8.76 0.662939 nan nan
15.76 1.01466 nan nan
16.76 1.03507 nan nan
END
$data21 << END
0.24 1 nan nan
1.24 1 nan nan
2.24 1 nan nan
3.24 1 nan nan
4.24 1 nan nan
5.24 1 nan nan
6.24 1 nan nan
7.24 1 nan nan
8.24 1 nan nan
9.24 1 nan nan
10.24 1 nan nan
11.24 1 nan nan
12.24 1 nan nan
13.24 1 nan nan
14.24 1 nan nan
15.24 1 nan nan
16.24 1 nan nan
17.24 1 nan nan
END
$data22 << END
0 500.409 nan nan
1 441.163 nan nan
2 640.077 nan nan
3 517.551 nan nan
4 343.2 nan nan
10 1261.86 nan nan
11 4612.28 nan nan
14 789.605 nan nan
15 1300.92 nan nan
END
$data23 << END
4.76 70.4973 nan nan
5.76 74.9006 nan nan
6.76 100.048 nan nan
7.76 71.8402 nan nan
8.76 50.91 nan nan
11.76 157.506 nan nan
12.76 533.665 nan nan
15.76 178.139 nan nan
16.76 127.625 nan nan
END
$data24 << END
2.24 1.17348 nan nan
7.24 2.2668 nan nan
14.24 0.489389 nan nan
15.24 0.600652 nan nan
16.24 2.87902 nan nan
17.24 1.8581 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1123, screen 0.0331, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.3301, screen 0.0331, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5480, screen 0.0331, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#224466' title ' ' at screen 0.7658, screen 0.0331, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#EE7733' title ' ' at screen 0.1123, screen 0.0136, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.3301, screen 0.0136, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data19 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data20 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data21 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data22 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#224466' notitle, \
     $data23 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#EE7733' notitle, \
     $data24 using 2:1 with points pt 5 ps 1*marker_size lc rgb '#CCBB44' notitle
