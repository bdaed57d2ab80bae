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
set label '1×' at screen 0.3686, screen 0.0780 front center
set label '10×' at screen 0.4818, screen 0.0780 front center
set label '100×' at screen 0.5950, screen 0.0780 front center
set label '1000×' at screen 0.7082, screen 0.0780 front center
set xrange [0.159102:8180.16]
set xtics ('' 1, '' 10, '' 100, '' 1000)
set logscale x
set label 'tomato maze, answer' at screen 0.2711, screen 0.9142 front right
set label '1.85×  auto (2 threads)' at screen 0.8187, screen 0.9142 front left
set label 'tomato rooms, answer' at screen 0.2711, screen 0.8674 front right
set label '8.68×  auto (2 threads)' at screen 0.8187, screen 0.8674 front left
set label 'tomato scatter walls=0, answer' at screen 0.2711, screen 0.8207 front right
set label '22.5×  auto (2 threads)' at screen 0.8187, screen 0.8207 front left
set label 'tomato scatter walls=0.25, answer' at screen 0.2711, screen 0.7739 front right
set label '8.56×  auto (2 threads)' at screen 0.8187, screen 0.7739 front left
set label 'tomato scatter walls=0.39, answer' at screen 0.2711, screen 0.7271 front right
set label '4.14×  auto (2 threads)' at screen 0.8187, screen 0.7271 front left
set label 'tomato maze, field' at screen 0.2711, screen 0.6803 front right
set label '2.93×  auto (2 threads)' at screen 0.8187, screen 0.6803 front left
set label 'tomato rooms, field' at screen 0.2711, screen 0.6335 front right
set label '9.00×  auto (2 threads)' at screen 0.8187, screen 0.6335 front left
set label 'tomato scatter walls=0, field' at screen 0.2711, screen 0.5867 front right
set label '25.7×  auto (2 threads)' at screen 0.8187, screen 0.5867 front left
set label 'tomato scatter walls=0.25, field' at screen 0.2711, screen 0.5400 front right
set label '8.71×  auto (2 threads)' at screen 0.8187, screen 0.5400 front left
set label 'tomato scatter walls=0.39, field' at screen 0.2711, screen 0.4932 front right
set label '4.94×  auto (2 threads)' at screen 0.8187, screen 0.4932 front left
set label 'iceberg dumbbell, answer' at screen 0.2711, screen 0.4464 front right
set label '32.9×  auto (2 threads)' at screen 0.8187, screen 0.4561 front left
set label 'timeout: opencv' at screen 0.8187, screen 0.4366 front left
set label 'iceberg slab, answer' at screen 0.2711, screen 0.3996 front right
set label '59.0×  auto (2 threads)' at screen 0.8187, screen 0.4094 front left
set label 'timeout: opencv' at screen 0.8187, screen 0.3899 front left
set label 'iceberg dumbbell, field' at screen 0.2711, screen 0.3528 front right
set label '13.7×  auto (2 threads)' at screen 0.8187, screen 0.3528 front left
set label 'iceberg slab, field' at screen 0.2711, screen 0.3060 front right
set label '26.5×  auto (2 threads)' at screen 0.8187, screen 0.3060 front left
set label 'swan ponds, answer' at screen 0.2711, screen 0.2593 front right
set label '50.7×  auto (2 threads)' at screen 0.8187, screen 0.2593 front left
set label 'swan solid, answer' at screen 0.2711, screen 0.2125 front right
set label '63.1×  auto (2 threads)' at screen 0.8187, screen 0.2125 front left
set label 'swan ponds, field' at screen 0.2711, screen 0.1657 front right
set label '8.57×  auto (2 threads)' at screen 0.8187, screen 0.1657 front left
set label 'swan solid, field' at screen 0.2711, screen 0.1189 front right
set label '9.84×  auto (2 threads)' at screen 0.8187, screen 0.1189 front left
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
0 1.85366 1.72955 1.98667 1 1.36149
END
$data2 << END
1 8.68229 7.84677 9.60676 1 2.94657
END
$data3 << END
2 22.5013 19.6522 25.7633 1 4.74355
END
$data4 << END
3 8.56132 6.39248 11.466 1 2.92597
END
$data5 << END
4 4.141 3.91806 4.37661 1 2.03494
END
$data6 << END
5 2.92581 2.52125 3.39528 1 1.7105
END
$data7 << END
6 9.00112 8.52304 9.50601 1 3.00019
END
$data8 << END
7 25.665 23.2587 28.3203 1 5.06606
END
$data9 << END
8 8.70799 7.82105 9.6955 1 2.95093
END
$data10 << END
9 4.93696 4.59424 5.30524 1 2.22193
END
$data11 << END
10 32.8697 24.3425 44.3838 1 5.73321
END
$data12 << END
11 59.0294 43.4122 80.2647 1 7.68306
END
$data13 << END
12 13.6635 12.4922 14.9447 1 3.69642
END
$data14 << END
13 26.5308 24.5304 28.6944 1 5.15081
END
$data15 << END
14 50.7336 36.513 70.4926 1 7.12275
END
$data16 << END
15 63.0517 54.8816 72.4381 1 7.94051
END
$data17 << END
16 8.5677 7.77199 9.44488 1 2.92706
END
$data18 << END
17 9.83556 8.84663 10.935 1 3.13617
END
$data19 << END
0 1.85366 nan nan
1 8.68229 nan nan
2 22.5013 nan nan
3 8.56132 nan nan
4 4.141 nan nan
5 2.92581 nan nan
6 9.00112 nan nan
7 25.665 nan nan
8 8.70799 nan nan
9 4.93696 nan nan
10 32.8697 nan nan
11 59.0294 nan nan
12 13.6635 nan nan
13 26.5308 nan nan
14 50.7336 nan nan
15 63.0517 nan nan
16 8.5677 nan nan
17 9.83556 nan nan
END
$data20 << END
-0.24 0.351453 nan nan
0.76 0.533155 nan nan
1.76 0.590617 nan nan
2.76 0.339612 nan nan
3.76 0.260504 nan nan
4.76 0.702237 nan nan
5.76 0.863204 nan nan
6.76 1.21639 nan nan
7.76 0.627018 nan nan
8.76 0.568945 nan nan
15.76 0.92363 nan nan
16.76 1.06449 nan nan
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
0 325.261 nan nan
1 482.222 nan nan
2 483.257 nan nan
3 351.923 nan nan
4 292.407 nan nan
10 1470.68 nan nan
11 4995.99 nan nan
14 803.986 nan nan
15 1114.28 nan nan
END
$data23 << END
4.76 131.298 nan nan
5.76 141.179 nan nan
6.76 182.001 nan nan
7.76 141.267 nan nan
8.76 115.737 nan nan
11.76 212.464 nan nan
12.76 658.298 nan nan
15.76 170.262 nan nan
16.76 188.145 nan nan
END
$data24 << END
2.24 0.884002 nan nan
7.24 1.79268 nan nan
14.24 0.62666 nan nan
15.24 0.708104 nan nan
16.24 1.29818 nan nan
17.24 1.64013 nan nan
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
