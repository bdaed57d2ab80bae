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
set label '1×' at screen 0.3513, screen 0.0780 front center
set label '10×' at screen 0.4680, screen 0.0780 front center
set label '100×' at screen 0.5847, screen 0.0780 front center
set label '1000×' at screen 0.7014, screen 0.0780 front center
set xrange [0.23632:8802.77]
set xtics ('' 1, '' 10, '' 100, '' 1000)
set logscale x
set label 'tomato maze, answer' at screen 0.2711, screen 0.9142 front right
set label '2.68×  auto (2 threads)' at screen 0.8187, screen 0.9142 front left
set label 'tomato rooms, answer' at screen 0.2711, screen 0.8674 front right
set label '7.68×  auto (2 threads)' at screen 0.8187, screen 0.8674 front left
set label 'tomato scatter walls=0, answer' at screen 0.2711, screen 0.8207 front right
set label '16.2×  auto (2 threads)' at screen 0.8187, screen 0.8207 front left
set label 'tomato scatter walls=0.25, answer' at screen 0.2711, screen 0.7739 front right
set label '7.62×  auto (2 threads)' at screen 0.8187, screen 0.7739 front left
set label 'tomato scatter walls=0.39, answer' at screen 0.2711, screen 0.7271 front right
set label '2.77×  auto (2 threads)' at screen 0.8187, screen 0.7271 front left
set label 'tomato maze, field' at screen 0.2711, screen 0.6803 front right
set label '2.72×  auto (2 threads)' at screen 0.8187, screen 0.6803 front left
set label 'tomato rooms, field' at screen 0.2711, screen 0.6335 front right
set label '10.3×  auto (2 threads)' at screen 0.8187, screen 0.6335 front left
set label 'tomato scatter walls=0, field' at screen 0.2711, screen 0.5867 front right
set label '18.7×  auto (2 threads)' at screen 0.8187, screen 0.5867 front left
set label 'tomato scatter walls=0.25, field' at screen 0.2711, screen 0.5400 front right
set label '8.08×  auto (2 threads)' at screen 0.8187, screen 0.5400 front left
set label 'tomato scatter walls=0.39, field' at screen 0.2711, screen 0.4932 front right
set label '3.84×  auto (2 threads)' at screen 0.8187, screen 0.4932 front left
set label 'iceberg dumbbell, answer' at screen 0.2711, screen 0.4464 front right
set label '17.8×  auto (2 threads)' at screen 0.8187, screen 0.4561 front left
set label 'timeout: opencv' at screen 0.8187, screen 0.4366 front left
set label 'iceberg slab, answer' at screen 0.2711, screen 0.3996 front right
set label '48.7×  auto (2 threads)' at screen 0.8187, screen 0.4094 front left
set label 'timeout: opencv' at screen 0.8187, screen 0.3899 front left
set label 'iceberg dumbbell, field' at screen 0.2711, screen 0.3528 front right
set label '12.3×  auto (2 threads)' at screen 0.8187, screen 0.3528 front left
set label 'iceberg slab, field' at screen 0.2711, screen 0.3060 front right
set label '34.6×  auto (2 threads)' at screen 0.8187, screen 0.3060 front left
set label 'swan ponds, answer' at screen 0.2711, screen 0.2593 front right
set label '50.0×  auto (2 threads)' at screen 0.8187, screen 0.2593 front left
set label 'swan solid, answer' at screen 0.2711, screen 0.2125 front right
set label '39.2×  auto (2 threads)' at screen 0.8187, screen 0.2125 front left
set label 'swan ponds, field' at screen 0.2711, screen 0.1657 front right
set label '14.2×  auto (2 threads)' at screen 0.8187, screen 0.1657 front left
set label 'swan solid, field' at screen 0.2711, screen 0.1189 front right
set label '9.69×  auto (2 threads)' at screen 0.8187, screen 0.1189 front left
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
0 2.68357 2.44297 2.94786 1 1.63816
END
$data2 << END
1 7.67714 5.366 10.9837 1 2.77076
END
$data3 << END
2 16.1524 13.2198 19.7355 1 4.019
END
$data4 << END
3 7.61989 6.98225 8.31576 1 2.76041
END
$data5 << END
4 2.77332 2.26637 3.39366 1 1.66533
END
$data6 << END
5 2.72483 2.23389 3.32366 1 1.65071
END
$data7 << END
6 10.3245 9.80079 10.8762 1 3.21318
END
$data8 << END
7 18.6555 17.4179 19.9812 1 4.31921
END
$data9 << END
8 8.08046 6.84707 9.53602 1 2.84261
END
$data10 << END
9 3.84452 3.07982 4.7991 1 1.96075
END
$data11 << END
10 17.8437 16.6663 19.1043 1 4.22418
END
$data12 << END
11 48.6752 35.5638 66.6206 1 6.97676
END
$data13 << END
12 12.2799 10.201 14.7825 1 3.50427
END
$data14 << END
13 34.6249 25.7984 46.4713 1 5.88429
END
$data15 << END
14 49.9711 32.6129 76.5684 1 7.06903
END
$data16 << END
15 39.1712 29.3377 52.3008 1 6.25869
END
$data17 << END
16 14.2027 9.52708 21.1731 1 3.76865
END
$data18 << END
17 9.68796 6.66411 14.0839 1 3.11255
END
$data19 << END
0 2.68357 nan nan
1 7.67714 nan nan
2 16.1524 nan nan
3 7.61989 nan nan
4 2.77332 nan nan
5 2.72483 nan nan
6 10.3245 nan nan
7 18.6555 nan nan
8 8.08046 nan nan
9 3.84452 nan nan
10 17.8437 nan nan
11 48.6752 nan nan
12 12.2799 nan nan
13 34.6249 nan nan
14 49.9711 nan nan
15 39.1712 nan nan
16 14.2027 nan nan
17 9.68796 nan nan
END
$data20 << END
-0.24 0.512657 nan nan
0.76 0.601492 nan nan
1.76 0.603966 nan nan
2.76 0.409253 nan nan
3.76 0.38131 nan nan
4.76 0.756673 nan nan
5.76 1.12229 nan nan
6.76 1.24565 nan nan
7.76 0.800975 nan nan
8.76 0.659083 nan nan
15.76 1.21916 nan nan
16.76 1.40095 nan nan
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
0 479.274 nan nan
1 723.874 nan nan
2 699.721 nan nan
3 671.491 nan nan
4 401.713 nan nan
10 1124.25 nan nan
11 5455.58 nan nan
14 1340.64 nan nan
15 1490.36 nan nan
END
$data23 << END
4.76 27.2441 nan nan
5.76 51.2905 nan nan
6.76 58.7687 nan nan
7.76 46.261 nan nan
8.76 29.247 nan nan
11.76 49.9441 nan nan
12.76 185.84 nan nan
15.76 101.727 nan nan
16.76 63.2025 nan nan
END
$data24 << END
2.24 0.61719 nan nan
7.24 1.3081 nan nan
14.24 1.0599 nan nan
15.24 0.63839 nan nan
16.24 3.73667 nan nan
17.24 1.46428 nan nan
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
