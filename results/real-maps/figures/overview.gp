# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 697; height = 647; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4659, screen 0.0294 front center
set lmargin at screen 0.2510; set rmargin at screen 0.6808
set tmargin at screen 0.9505; set bmargin at screen 0.0603
set label '1×' at screen 0.3296, screen 0.0464 front center
set label '3×' at screen 0.4073, screen 0.0464 front center
set label '10×' at screen 0.4926, screen 0.0464 front center
set label '30×' at screen 0.5703, screen 0.0464 front center
set label '100×' at screen 0.6556, screen 0.0464 front center
set xrange [0.329417:142.8]
set xtics ('' 1, '' 3, '' 10, '' 30, '' 100)
set logscale x
set label 'tomato 64room_005.map, answer,' at screen 0.2452, screen 0.9397 front right
set label '512×512' at screen 0.2452, screen 0.9243 front right
set label '6.39×  auto (2 threads), undecided' at screen 0.6865, screen 0.9320 front left
set label 'tomato Boston_0_1024.map, answer,' at screen 0.2452, screen 0.9026 front right
set label '1024×1024' at screen 0.2452, screen 0.8872 front right
set label '8.96×  settle-tbb (2 threads), undecided' at screen 0.6865, screen 0.8949 front left
set label 'tomato Paris_1_512.map, answer,' at screen 0.2452, screen 0.8655 front right
set label '512×512' at screen 0.2452, screen 0.8501 front right
set label '5.63×  auto (2 threads)' at screen 0.6865, screen 0.8578 front left
set label 'tomato depot.pgm, answer, 307×604' at screen 0.2452, screen 0.8207 front right
set label '6.36×  auto (2 threads), undecided' at screen 0.6865, screen 0.8207 front left
set label 'tomato random512-40-5.map, answer,' at screen 0.2452, screen 0.7913 front right
set label '512×512' at screen 0.2452, screen 0.7759 front right
set label '1.70×  walk, undecided' at screen 0.6865, screen 0.7836 front left
set label 'tomato willow.pgm, answer, 608×566' at screen 0.2452, screen 0.7465 front right
set label '3.30×  auto (2 threads), undecided' at screen 0.6865, screen 0.7465 front left
set label 'tomato 64room_005.map, field,' at screen 0.2452, screen 0.7172 front right
set label '512×512' at screen 0.2452, screen 0.7017 front right
set label '6.21×  auto (2 threads), undecided' at screen 0.6865, screen 0.7094 front left
set label 'tomato Boston_0_1024.map, field,' at screen 0.2452, screen 0.6801 front right
set label '1024×1024' at screen 0.2452, screen 0.6646 front right
set label '8.87×  settle-tbb (2 threads)' at screen 0.6865, screen 0.6723 front left
set label 'tomato depot.pgm, field, 307×604' at screen 0.2452, screen 0.6352 front right
set label '5.26×  auto (2 threads), undecided' at screen 0.6865, screen 0.6352 front left
set label 'tomato maze512-1-9.map, field,' at screen 0.2452, screen 0.6059 front right
set label '512×512' at screen 0.2452, screen 0.5904 front right
set label '1.79×  walk, undecided' at screen 0.6865, screen 0.5981 front left
set label 'tomato random512-40-5.map, field,' at screen 0.2452, screen 0.5688 front right
set label '512×512' at screen 0.2452, screen 0.5533 front right
set label '1.21×  auto (2 threads), undecided' at screen 0.6865, screen 0.5611 front left
set label 'tomato willow.pgm, field, 608×566' at screen 0.2452, screen 0.5240 front right
set label '3.22×  auto (2 threads)' at screen 0.6865, screen 0.5240 front left
set label 'iceberg Paris_1_512.map, answer,' at screen 0.2452, screen 0.4946 front right
set label '512×512' at screen 0.2452, screen 0.4791 front right
set label '4.65×  bitwave-tbb (2 threads, 1 used), undecided' at screen 0.6865, screen 0.4869 front left
set label 'iceberg arctic-19990310.npy, answer,' at screen 0.2452, screen 0.4575 front right
set label '448×304' at screen 0.2452, screen 0.4420 front right
set label '4.93×  bitwave-tbb (2 threads, 1 used)' at screen 0.6865, screen 0.4498 front left
set label 'iceberg arctic-20171002.npy, answer,' at screen 0.2452, screen 0.4204 front right
set label '448×304' at screen 0.2452, screen 0.4049 front right
set label '3.65×  bitwave-tbb (2 threads, 1 used)' at screen 0.6865, screen 0.4127 front left
set label 'iceberg Boston_0_1024.map, field,' at screen 0.2452, screen 0.3833 front right
set label '1024×1024' at screen 0.2452, screen 0.3679 front right
set label '3.11×  tilesweep-tbb (1 thread), undecided' at screen 0.6865, screen 0.3756 front left
set label 'iceberg arctic-19990310.npy, field,' at screen 0.2452, screen 0.3462 front right
set label '448×304' at screen 0.2452, screen 0.3308 front right
set label '2.25×  bitwave-tbb (2 threads, 1 used), undecided' at screen 0.6865, screen 0.3385 front left
set label 'iceberg arctic-20171002.npy, field,' at screen 0.2452, screen 0.3091 front right
set label '448×304' at screen 0.2452, screen 0.2937 front right
set label '2.17×  bitwave-tbb (2 threads, 1 used), undecided' at screen 0.6865, screen 0.3014 front left
set label 'swan Boston_0_1024.map, answer,' at screen 0.2452, screen 0.2720 front right
set label '1024×1024' at screen 0.2452, screen 0.2566 front right
set label '84.1×  auto (2 threads), tie' at screen 0.6865, screen 0.2643 front left
set label 'swan Paris_1_512.map, answer,' at screen 0.2452, screen 0.2349 front right
set label '512×512' at screen 0.2452, screen 0.2195 front right
set label '78.3×  auto (2 threads, 1 used), undecided' at screen 0.6865, screen 0.2272 front left
set label 'swan willow.pgm, answer, 608×566' at screen 0.2452, screen 0.1901 front right
set label '36.2×  bitwave-tbb (2 threads, 1 used), tie' at screen 0.6865, screen 0.1901 front left
set label 'swan Boston_0_1024.map, field,' at screen 0.2452, screen 0.1607 front right
set label '1024×1024' at screen 0.2452, screen 0.1453 front right
set label '4.99×  bitwave-tbb (2 threads), tie' at screen 0.6865, screen 0.1530 front left
set label 'swan Paris_1_512.map, field, 512×512' at screen 0.2452, screen 0.1159 front right
set label '2.39×  bitwave-tbb (2 threads, 1 used), tie' at screen 0.6865, screen 0.1159 front left
set label 'swan willow.pgm, field, 608×566' at screen 0.2452, screen 0.0788 front right
set label '2.47×  auto (1 thread), tie' at screen 0.6865, screen 0.0788 front left
set yrange [23.5:-0.5]
unset ytics
set label 'Each workload at its largest size (24 of 30, evenly spaced)' at screen 0.0057, screen 0.9861 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0057, screen 0.9675 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0993, screen 0.0108 front left
set label 'bitcoast' at screen 0.2248, screen 0.0108 front left
set label 'bitwave-tbb' at screen 0.3504, screen 0.0108 front left
set label 'frontier' at screen 0.4760, screen 0.0108 front left
set label 'settle-tbb' at screen 0.6015, screen 0.0108 front left
set label 'tilesweep-tbb' at screen 0.7271, screen 0.0108 front left
set label 'walk' at screen 0.8527, screen 0.0108 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 6.38789 4.76734 8.5593 1 2.52743
END
$data2 << END
1 8.95897 7.26925 11.0414 1 2.99315
END
$data3 << END
2 5.63136 4.51119 7.02966 1 2.37305
END
$data4 << END
3 6.35859 4.70267 8.5976 1 2.52162
END
$data5 << END
4 1.69882 1.6445 1.75494 1 1.30339
END
$data6 << END
5 3.29643 2.669 4.07137 1 1.81561
END
$data7 << END
6 6.21173 3.85813 10.0011 1 2.49233
END
$data8 << END
7 8.86599 7.41041 10.6075 1 2.97758
END
$data9 << END
8 5.26494 4.41751 6.27494 1 2.29455
END
$data10 << END
9 1.79189 1.6434 1.95381 1 1.33862
END
$data11 << END
10 1.21057 1.03346 1.41804 1 1.10026
END
$data12 << END
11 3.22002 2.26808 4.57151 1 1.79444
END
$data13 << END
12 4.65011 4.46018 4.84813 1 2.15641
END
$data14 << END
13 4.9289 4.80885 5.05196 1 2.22011
END
$data15 << END
14 3.64913 3.58061 3.71896 1 1.91027
END
$data16 << END
15 3.10647 3.00194 3.21464 1 1.76252
END
$data17 << END
16 2.24616 1.89457 2.66299 1 1.49872
END
$data18 << END
17 2.16591 2.07923 2.2562 1 1.4717
END
$data19 << END
18 84.1462 65.3436 108.359 1 9.17312
END
$data20 << END
19 78.3273 65.9397 93.0422 1 8.85027
END
$data21 << END
20 36.2296 32.4377 40.4647 1 6.0191
END
$data22 << END
21 4.9897 2.96835 8.38752 1 2.23376
END
$data23 << END
22 2.39127 2.04134 2.80119 1 1.54637
END
$data24 << END
23 2.46546 2.28089 2.66497 1 1.57018
END
$data25 << END
0 6.38789 nan nan
1 8.77241 nan nan
2 5.63136 nan nan
3 6.35859 nan nan
4 1.50977 nan nan
5 3.29643 nan nan
6 6.21173 nan nan
7 8.46502 nan nan
8 5.26494 nan nan
9 1.73821 nan nan
10 1.21057 nan nan
11 3.22002 nan nan
12 4.39783 nan nan
13 4.76548 nan nan
14 3.49169 nan nan
15 3.07961 nan nan
16 2.2188 nan nan
17 2.12646 nan nan
18 84.1462 nan nan
19 78.3273 nan nan
20 36.0497 nan nan
21 4.95288 nan nan
22 2.38401 nan nan
23 2.46546 nan nan
END
$data26 << END
11.76 4.53855 nan nan
12.76 4.68022 nan nan
13.76 3.51732 nan nan
14.76 2.71934 nan nan
15.76 1.76218 nan nan
16.76 2.1112 nan nan
END
$data27 << END
0.24 4.12629 nan nan
1.24 5.54562 nan nan
2.24 3.54087 nan nan
3.24 3.89224 nan nan
4.24 1.43774 nan nan
5.24 2.19474 nan nan
6.24 3.37626 nan nan
7.24 5.60098 nan nan
8.24 2.78232 nan nan
9.24 0.434119 nan nan
10.24 1.13631 nan nan
11.24 1.43481 nan nan
12.24 4.65011 nan nan
13.24 4.9289 nan nan
14.24 3.64913 nan nan
15.24 2.77154 nan nan
16.24 2.24616 nan nan
17.24 2.16591 nan nan
18.24 83.7697 nan nan
19.24 75.9909 nan nan
20.24 36.2296 nan nan
21.24 4.9897 nan nan
22.24 2.39127 nan nan
23.24 2.46028 nan nan
END
$data28 << END
0 1 nan nan
1 1 nan nan
2 1 nan nan
3 1 nan nan
4 1 nan nan
5 1 nan nan
6 1 nan nan
7 1 nan nan
8 1 nan nan
9 1 nan nan
10 1 nan nan
11 1 nan nan
12 1 nan nan
13 1 nan nan
14 1 nan nan
15 1 nan nan
16 1 nan nan
17 1 nan nan
18 1 nan nan
19 1 nan nan
20 1 nan nan
21 1 nan nan
22 1 nan nan
23 1 nan nan
END
$data29 << END
-0.24 5.61854 nan nan
0.76 8.95897 nan nan
1.76 4.02854 nan nan
2.76 6.19017 nan nan
3.76 1.19605 nan nan
4.76 2.5464 nan nan
5.76 5.56498 nan nan
6.76 8.86599 nan nan
7.76 4.70726 nan nan
8.76 0.500306 nan nan
9.76 1.1637 nan nan
10.76 2.28285 nan nan
END
$data30 << END
12.24 1.34121 nan nan
13.24 0.721265 nan nan
14.24 0.92253 nan nan
15.24 3.10647 nan nan
16.24 1.73088 nan nan
17.24 1.31467 nan nan
END
$data31 << END
0 0.840665 nan nan
1 0.80096 nan nan
2 0.893661 nan nan
3 0.694623 nan nan
4 1.69882 nan nan
5 0.951768 nan nan
6 0.684199 nan nan
7 0.830135 nan nan
8 0.563328 nan nan
9 1.79189 nan nan
10 0.819027 nan nan
11 0.61197 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0993, screen 0.0108, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2248, screen 0.0108, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.3504, screen 0.0108, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.4760, screen 0.0108, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.6015, screen 0.0108, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.7271, screen 0.0108, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.8527, screen 0.0108, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D9EEEA' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D9EEEA' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data21 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data21 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data21 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data22 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data22 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data22 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data23 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data23 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data23 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data24 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data24 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data24 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data25 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data26 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data27 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data28 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data29 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data30 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data31 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#44AA99' notitle
