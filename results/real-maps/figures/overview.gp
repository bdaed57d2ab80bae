# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 665; height = 647; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4887, screen 0.0294 front center
set lmargin at screen 0.2630; set rmargin at screen 0.7143
set tmargin at screen 0.9505; set bmargin at screen 0.0603
set label '1×' at screen 0.3509, screen 0.0464 front center
set label '3×' at screen 0.4354, screen 0.0464 front center
set label '10×' at screen 0.5281, screen 0.0464 front center
set label '30×' at screen 0.6126, screen 0.0464 front center
set label '100×' at screen 0.7053, screen 0.0464 front center
set xrange [0.319272:112.507]
set xtics ('' 1, '' 3, '' 10, '' 30, '' 100)
set logscale x
set label 'tomato 64room_005.map, answer,' at screen 0.2570, screen 0.9397 front right
set label '512×512' at screen 0.2570, screen 0.9243 front right
set label '7.84×  auto (2 threads)' at screen 0.7204, screen 0.9320 front left
set label 'tomato Boston_0_1024.map, answer,' at screen 0.2570, screen 0.9026 front right
set label '1024×1024' at screen 0.2570, screen 0.8872 front right
set label '9.29×  settle-tbb (2 threads), tie' at screen 0.7204, screen 0.8949 front left
set label 'tomato Paris_1_512.map, answer,' at screen 0.2570, screen 0.8655 front right
set label '512×512' at screen 0.2570, screen 0.8501 front right
set label '5.52×  auto (2 threads), undecided' at screen 0.7204, screen 0.8578 front left
set label 'tomato depot.pgm, answer, 307×604' at screen 0.2570, screen 0.8207 front right
set label '7.28×  auto (2 threads)' at screen 0.7204, screen 0.8207 front left
set label 'tomato random512-40-5.map, answer,' at screen 0.2570, screen 0.7913 front right
set label '512×512' at screen 0.2570, screen 0.7759 front right
set label '1.90×  auto (2 threads)' at screen 0.7204, screen 0.7836 front left
set label 'tomato willow.pgm, answer, 608×566' at screen 0.2570, screen 0.7465 front right
set label '3.19×  auto (2 threads)' at screen 0.7204, screen 0.7465 front left
set label 'tomato 64room_005.map, field,' at screen 0.2570, screen 0.7172 front right
set label '512×512' at screen 0.2570, screen 0.7017 front right
set label '6.99×  auto (2 threads)' at screen 0.7204, screen 0.7094 front left
set label 'tomato Boston_0_1024.map, field,' at screen 0.2570, screen 0.6801 front right
set label '1024×1024' at screen 0.2570, screen 0.6646 front right
set label '7.34×  settle-tbb (2 threads), tie' at screen 0.7204, screen 0.6723 front left
set label 'tomato depot.pgm, field, 307×604' at screen 0.2570, screen 0.6352 front right
set label '5.75×  auto (2 threads)' at screen 0.7204, screen 0.6352 front left
set label 'tomato maze512-1-9.map, field,' at screen 0.2570, screen 0.6059 front right
set label '512×512' at screen 0.2570, screen 0.5904 front right
set label '1.62×  walk, tie' at screen 0.7204, screen 0.5981 front left
set label 'tomato random512-40-5.map, field,' at screen 0.2570, screen 0.5688 front right
set label '512×512' at screen 0.2570, screen 0.5533 front right
set label '1.45×  auto (2 threads)' at screen 0.7204, screen 0.5611 front left
set label 'tomato willow.pgm, field, 608×566' at screen 0.2570, screen 0.5240 front right
set label '2.78×  auto (2 threads)' at screen 0.7204, screen 0.5240 front left
set label 'iceberg Paris_1_512.map, answer,' at screen 0.2570, screen 0.4946 front right
set label '512×512' at screen 0.2570, screen 0.4791 front right
set label '5.47×  bitwave-tbb (2 threads, 1 used), tie' at screen 0.7204, screen 0.4869 front left
set label 'iceberg arctic-19990310.npy, answer,' at screen 0.2570, screen 0.4575 front right
set label '448×304' at screen 0.2570, screen 0.4420 front right
set label '5.56×  bitcoast, tie' at screen 0.7204, screen 0.4498 front left
set label 'iceberg arctic-20171002.npy, answer,' at screen 0.2570, screen 0.4204 front right
set label '448×304' at screen 0.2570, screen 0.4049 front right
set label '3.83×  bitcoast, tie' at screen 0.7204, screen 0.4127 front left
set label 'iceberg Boston_0_1024.map, field,' at screen 0.2570, screen 0.3833 front right
set label '1024×1024' at screen 0.2570, screen 0.3679 front right
set label '2.53×  bitwave-tbb (2 threads), tie' at screen 0.7204, screen 0.3756 front left
set label 'iceberg arctic-19990310.npy, field,' at screen 0.2570, screen 0.3462 front right
set label '448×304' at screen 0.2570, screen 0.3308 front right
set label '2.86×  tilesweep-tbb (2 threads, 1 used)' at screen 0.7204, screen 0.3385 front left
set label 'iceberg arctic-20171002.npy, field,' at screen 0.2570, screen 0.3091 front right
set label '448×304' at screen 0.2570, screen 0.2937 front right
set label '2.71×  bitwave-tbb (2 threads, 1 used), tie' at screen 0.7204, screen 0.3014 front left
set label 'swan Boston_0_1024.map, answer,' at screen 0.2570, screen 0.2720 front right
set label '1024×1024' at screen 0.2570, screen 0.2566 front right
set label '74.7×  bitwave-tbb (2 threads), tie' at screen 0.7204, screen 0.2643 front left
set label 'swan Paris_1_512.map, answer,' at screen 0.2570, screen 0.2349 front right
set label '512×512' at screen 0.2570, screen 0.2195 front right
set label '65.9×  auto (1 thread), tie' at screen 0.7204, screen 0.2272 front left
set label 'swan willow.pgm, answer, 608×566' at screen 0.2570, screen 0.1901 front right
set label '32.5×  bitwave-tbb (1 thread), tie' at screen 0.7204, screen 0.1901 front left
set label 'swan Boston_0_1024.map, field,' at screen 0.2570, screen 0.1607 front right
set label '1024×1024' at screen 0.2570, screen 0.1453 front right
set label '4.28×  auto (2 threads), tie' at screen 0.7204, screen 0.1530 front left
set label 'swan Paris_1_512.map, field, 512×512' at screen 0.2570, screen 0.1159 front right
set label '1.92×  bitwave-tbb (2 threads, 1 used), tie' at screen 0.7204, screen 0.1159 front left
set label 'swan willow.pgm, field, 608×566' at screen 0.2570, screen 0.0788 front right
set label '2.36×  auto (1 thread), tie' at screen 0.7204, screen 0.0788 front left
set yrange [23.5:-0.5]
unset ytics
set label 'Each workload at its largest size (24 of 30, evenly spaced)' at screen 0.0060, screen 0.9861 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0060, screen 0.9675 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0800, screen 0.0108 front left
set label 'bitcoast' at screen 0.2116, screen 0.0108 front left
set label 'bitwave-tbb' at screen 0.3432, screen 0.0108 front left
set label 'frontier' at screen 0.4748, screen 0.0108 front left
set label 'settle-tbb' at screen 0.6064, screen 0.0108 front left
set label 'tilesweep-tbb' at screen 0.7380, screen 0.0108 front left
set label 'walk' at screen 0.8696, screen 0.0108 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 7.83987 6.51391 9.43574 1 2.79998
END
$data2 << END
1 9.29244 8.99124 9.60373 1 3.04835
END
$data3 << END
2 5.51532 4.37965 6.94548 1 2.34847
END
$data4 << END
3 7.27738 7.0602 7.50123 1 2.69766
END
$data5 << END
4 1.90335 1.86495 1.94254 1 1.37962
END
$data6 << END
5 3.19444 3.11371 3.27726 1 1.7873
END
$data7 << END
6 6.98983 6.77972 7.20645 1 2.64383
END
$data8 << END
7 7.34401 5.9642 9.04303 1 2.70998
END
$data9 << END
8 5.75494 5.45251 6.07415 1 2.39895
END
$data10 << END
9 1.62345 1.46007 1.80511 1 1.27415
END
$data11 << END
10 1.45121 1.4201 1.48301 1 1.20466
END
$data12 << END
11 2.77682 2.69395 2.86224 1 1.66638
END
$data13 << END
12 5.47477 5.34133 5.61154 1 2.33982
END
$data14 << END
13 5.56418 5.42663 5.70523 1 2.35885
END
$data15 << END
14 3.82791 3.68771 3.97345 1 1.95651
END
$data16 << END
15 2.53207 2.43591 2.63203 1 1.59125
END
$data17 << END
16 2.86437 2.81741 2.91211 1 1.69244
END
$data18 << END
17 2.70579 2.65827 2.75416 1 1.64493
END
$data19 << END
18 74.6634 64.6861 86.1797 1 8.6408
END
$data20 << END
19 65.8708 64.7371 67.0243 1 8.11608
END
$data21 << END
20 32.4925 31.9241 33.071 1 5.70022
END
$data22 << END
21 4.27689 4.12258 4.43698 1 2.06806
END
$data23 << END
22 1.92384 1.88368 1.96485 1 1.38702
END
$data24 << END
23 2.35645 2.28604 2.42903 1 1.53507
END
$data25 << END
0 7.83987 nan nan
1 9.12278 nan nan
2 5.51532 nan nan
3 7.27738 nan nan
4 1.90335 nan nan
5 3.19444 nan nan
6 6.98983 nan nan
7 7.22944 nan nan
8 5.75494 nan nan
9 1.6152 nan nan
10 1.45121 nan nan
11 2.77682 nan nan
12 5.12171 nan nan
13 5.24931 nan nan
14 3.59443 nan nan
15 2.47093 nan nan
16 2.72222 nan nan
17 2.65386 nan nan
18 74.5833 nan nan
19 65.8708 nan nan
20 32.3063 nan nan
21 4.27689 nan nan
22 1.91477 nan nan
23 2.35645 nan nan
END
$data26 << END
11.76 5.43502 nan nan
12.76 5.56418 nan nan
13.76 3.82791 nan nan
14.76 2.34309 nan nan
15.76 2.5714 nan nan
16.76 2.60017 nan nan
END
$data27 << END
0.24 5.16408 nan nan
1.24 7.23292 nan nan
2.24 4.60321 nan nan
3.24 5.03158 nan nan
4.24 1.70487 nan nan
5.24 2.74153 nan nan
6.24 3.26554 nan nan
7.24 4.91948 nan nan
8.24 3.27129 nan nan
9.24 0.497024 nan nan
10.24 1.17724 nan nan
11.24 1.70167 nan nan
12.24 5.47477 nan nan
13.24 5.52035 nan nan
14.24 3.75986 nan nan
15.24 2.53207 nan nan
16.24 2.75865 nan nan
17.24 2.70579 nan nan
18.24 74.6634 nan nan
19.24 65.7828 nan nan
20.24 32.4925 nan nan
21.24 4.22322 nan nan
22.24 1.92384 nan nan
23.24 2.34805 nan nan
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
-0.24 5.65525 nan nan
0.76 9.29244 nan nan
1.76 4.26976 nan nan
2.76 6.64553 nan nan
3.76 0.985684 nan nan
4.76 2.83162 nan nan
5.76 4.85944 nan nan
6.76 7.34401 nan nan
7.76 4.99937 nan nan
8.76 0.416806 nan nan
9.76 1.00128 nan nan
10.76 2.07729 nan nan
END
$data30 << END
12.24 1.89493 nan nan
13.24 0.9924 nan nan
14.24 1.25656 nan nan
15.24 2.17204 nan nan
16.24 2.86437 nan nan
17.24 2.03044 nan nan
END
$data31 << END
0 0.650957 nan nan
1 0.62013 nan nan
2 0.683548 nan nan
3 0.708009 nan nan
4 1.28756 nan nan
5 0.763846 nan nan
6 0.491718 nan nan
7 0.523342 nan nan
8 0.539339 nan nan
9 1.62345 nan nan
10 0.595289 nan nan
11 0.531271 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0800, screen 0.0108, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2116, screen 0.0108, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.3432, screen 0.0108, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.4748, screen 0.0108, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.6064, screen 0.0108, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.7380, screen 0.0108, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.8696, screen 0.0108, \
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
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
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
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data21 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data21 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data21 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data22 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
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
