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
set label '0.3×' at screen 0.2528, screen 0.0464 front center
set label '1×' at screen 0.3488, screen 0.0464 front center
set label '3×' at screen 0.4364, screen 0.0464 front center
set label '10×' at screen 0.5324, screen 0.0464 front center
set label '30×' at screen 0.6200, screen 0.0464 front center
set xrange [0.293039:64.313]
set xtics ('' 0.3, '' 1, '' 3, '' 10, '' 30)
set logscale x
set label 'tomato 64room_005.map, answer,' at screen 0.2452, screen 0.9397 front right
set label '512×512' at screen 0.2452, screen 0.9243 front right
set label '8.18×  auto (2 threads)' at screen 0.6865, screen 0.9320 front left
set label 'tomato Boston_0_1024.map, answer,' at screen 0.2452, screen 0.9026 front right
set label '1024×1024' at screen 0.2452, screen 0.8872 front right
set label '8.68×  settle-tbb (2 threads), undecided' at screen 0.6865, screen 0.8949 front left
set label 'tomato Paris_1_512.map, answer,' at screen 0.2452, screen 0.8655 front right
set label '512×512' at screen 0.2452, screen 0.8501 front right
set label '5.71×  auto (2 threads)' at screen 0.6865, screen 0.8578 front left
set label 'tomato depot.pgm, answer, 307×604' at screen 0.2452, screen 0.8207 front right
set label '6.93×  auto (2 threads), undecided' at screen 0.6865, screen 0.8207 front left
set label 'tomato random512-40-5.map, answer,' at screen 0.2452, screen 0.7913 front right
set label '512×512' at screen 0.2452, screen 0.7759 front right
set label '1.45×  auto (2 threads), undecided' at screen 0.6865, screen 0.7836 front left
set label 'tomato willow.pgm, answer, 608×566' at screen 0.2452, screen 0.7465 front right
set label '3.47×  auto (2 threads)' at screen 0.6865, screen 0.7465 front left
set label 'tomato 64room_005.map, field,' at screen 0.2452, screen 0.7172 front right
set label '512×512' at screen 0.2452, screen 0.7017 front right
set label '6.82×  auto (2 threads)' at screen 0.6865, screen 0.7094 front left
set label 'tomato Boston_0_1024.map, field,' at screen 0.2452, screen 0.6801 front right
set label '1024×1024' at screen 0.2452, screen 0.6646 front right
set label '10.2×  settle-tbb (2 threads), undecided' at screen 0.6865, screen 0.6723 front left
set label 'tomato depot.pgm, field, 307×604' at screen 0.2452, screen 0.6352 front right
set label '5.87×  auto (2 threads)' at screen 0.6865, screen 0.6352 front left
set label 'tomato maze512-1-9.map, field,' at screen 0.2452, screen 0.6059 front right
set label '512×512' at screen 0.2452, screen 0.5904 front right
set label '1.65×  walk, tie' at screen 0.6865, screen 0.5981 front left
set label 'tomato random512-40-5.map, field,' at screen 0.2452, screen 0.5688 front right
set label '512×512' at screen 0.2452, screen 0.5533 front right
set label '1.56×  auto (2 threads)' at screen 0.6865, screen 0.5611 front left
set label 'tomato willow.pgm, field, 608×566' at screen 0.2452, screen 0.5240 front right
set label '2.66×  auto (2 threads)' at screen 0.6865, screen 0.5240 front left
set label 'iceberg Paris_1_512.map, answer,' at screen 0.2452, screen 0.4946 front right
set label '512×512' at screen 0.2452, screen 0.4791 front right
set label '4.26×  bitcoast, undecided' at screen 0.6865, screen 0.4869 front left
set label 'iceberg arctic-19990310.npy, answer,' at screen 0.2452, screen 0.4575 front right
set label '448×304' at screen 0.2452, screen 0.4420 front right
set label '4.32×  bitcoast, undecided' at screen 0.6865, screen 0.4498 front left
set label 'iceberg arctic-20171002.npy, answer,' at screen 0.2452, screen 0.4204 front right
set label '448×304' at screen 0.2452, screen 0.4049 front right
set label '2.71×  bitcoast' at screen 0.6865, screen 0.4127 front left
set label 'iceberg Boston_0_1024.map, field,' at screen 0.2452, screen 0.3833 front right
set label '1024×1024' at screen 0.2452, screen 0.3679 front right
set label '2.96×  auto (2 threads), tie' at screen 0.6865, screen 0.3756 front left
set label 'iceberg arctic-19990310.npy, field,' at screen 0.2452, screen 0.3462 front right
set label '448×304' at screen 0.2452, screen 0.3308 front right
set label '2.91×  bitcoast, undecided' at screen 0.6865, screen 0.3385 front left
set label 'iceberg arctic-20171002.npy, field,' at screen 0.2452, screen 0.3091 front right
set label '448×304' at screen 0.2452, screen 0.2937 front right
set label '2.78×  bitcoast' at screen 0.6865, screen 0.3014 front left
set label 'swan Boston_0_1024.map, answer,' at screen 0.2452, screen 0.2720 front right
set label '1024×1024' at screen 0.2452, screen 0.2566 front right
set label '40.9×  bitwave-tbb (2 threads), undecided' at screen 0.6865, screen 0.2643 front left
set label 'swan Paris_1_512.map, answer,' at screen 0.2452, screen 0.2349 front right
set label '512×512' at screen 0.2452, screen 0.2195 front right
set label '48.8×  bitwave-tbb (2 threads, 1 used), undecided' at screen 0.6865, screen 0.2272 front left
set label 'swan willow.pgm, answer, 608×566' at screen 0.2452, screen 0.1901 front right
set label '27.9×  bitwave-tbb (2 threads, 1 used), undecided' at screen 0.6865, screen 0.1901 front left
set label 'swan Boston_0_1024.map, field,' at screen 0.2452, screen 0.1607 front right
set label '1024×1024' at screen 0.2452, screen 0.1453 front right
set label '3.29×  auto (2 threads), undecided' at screen 0.6865, screen 0.1530 front left
set label 'swan Paris_1_512.map, field, 512×512' at screen 0.2452, screen 0.1159 front right
set label '2.13×  bitwave-tbb (2 threads, 1 used), tie' at screen 0.6865, screen 0.1159 front left
set label 'swan willow.pgm, field, 608×566' at screen 0.2452, screen 0.0788 front right
set label '2.39×  auto (2 threads, 1 used), tie' at screen 0.6865, screen 0.0788 front left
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
0 8.17893 7.33646 9.11816 1 2.85988
END
$data2 << END
1 8.68244 7.51617 10.0297 1 2.9466
END
$data3 << END
2 5.70541 5.1882 6.27418 1 2.3886
END
$data4 << END
3 6.93375 6.28985 7.64356 1 2.6332
END
$data5 << END
4 1.455 1.31415 1.61094 1 1.20623
END
$data6 << END
5 3.47393 3.20854 3.76126 1 1.86385
END
$data7 << END
6 6.81657 5.62458 8.26118 1 2.61086
END
$data8 << END
7 10.1913 8.56879 12.121 1 3.19238
END
$data9 << END
8 5.87304 5.39741 6.39058 1 2.42344
END
$data10 << END
9 1.65309 1.58082 1.72867 1 1.28573
END
$data11 << END
10 1.56343 1.48712 1.64365 1 1.25037
END
$data12 << END
11 2.66432 2.42667 2.92525 1 1.63227
END
$data13 << END
12 4.26427 4.05173 4.48797 1 2.06501
END
$data14 << END
13 4.31927 4.04959 4.60691 1 2.07829
END
$data15 << END
14 2.71261 2.5279 2.91082 1 1.647
END
$data16 << END
15 2.9625 2.62523 3.34309 1 1.72119
END
$data17 << END
16 2.90968 2.8249 2.997 1 1.70578
END
$data18 << END
17 2.77525 2.65031 2.90609 1 1.66591
END
$data19 << END
18 40.9003 34.1169 49.0325 1 6.39534
END
$data20 << END
19 48.7881 47.2884 50.3353 1 6.98485
END
$data21 << END
20 27.8935 23.8902 32.5678 1 5.28143
END
$data22 << END
21 3.29131 2.71473 3.99035 1 1.8142
END
$data23 << END
22 2.13338 2.05704 2.21255 1 1.46061
END
$data24 << END
23 2.38997 2.30527 2.47778 1 1.54595
END
$data25 << END
0 8.17893 nan nan
1 8.47242 nan nan
2 5.70541 nan nan
3 6.93375 nan nan
4 1.455 nan nan
5 3.47393 nan nan
6 6.81657 nan nan
7 9.49131 nan nan
8 5.87304 nan nan
9 1.61895 nan nan
10 1.56343 nan nan
11 2.66432 nan nan
12 4.16667 nan nan
13 4.19613 nan nan
14 2.63022 nan nan
15 2.9625 nan nan
16 2.81235 nan nan
17 1.96252 nan nan
18 40.5824 nan nan
19 48.6788 nan nan
20 27.7959 nan nan
21 3.29131 nan nan
22 2.13123 nan nan
23 2.38997 nan nan
END
$data26 << END
11.76 4.26427 nan nan
12.76 4.31927 nan nan
13.76 2.71261 nan nan
14.76 2.46166 nan nan
15.76 2.90968 nan nan
16.76 2.77525 nan nan
END
$data27 << END
0.24 4.40455 nan nan
1.24 4.60164 nan nan
2.24 3.78874 nan nan
3.24 3.95228 nan nan
4.24 1.38558 nan nan
5.24 2.27463 nan nan
6.24 2.73448 nan nan
7.24 5.8086 nan nan
8.24 2.44254 nan nan
9.24 0.374414 nan nan
10.24 0.994851 nan nan
11.24 1.35 nan nan
12.24 2.35474 nan nan
13.24 3.37345 nan nan
14.24 1.90147 nan nan
15.24 2.75553 nan nan
16.24 2.04608 nan nan
17.24 1.57822 nan nan
18.24 40.9003 nan nan
19.24 48.7881 nan nan
20.24 27.8935 nan nan
21.24 3.09415 nan nan
22.24 2.13338 nan nan
23.24 2.38586 nan nan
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
-0.24 6.11296 nan nan
0.76 8.68244 nan nan
1.76 4.34734 nan nan
2.76 6.82031 nan nan
3.76 1.0561 nan nan
4.76 2.95947 nan nan
5.76 5.42349 nan nan
6.76 10.1913 nan nan
7.76 5.10806 nan nan
8.76 0.48087 nan nan
9.76 1.01562 nan nan
10.76 2.13899 nan nan
END
$data30 << END
12.24 1.86674 nan nan
13.24 1.01453 nan nan
14.24 1.14734 nan nan
15.24 2.95274 nan nan
16.24 2.84529 nan nan
17.24 2.00465 nan nan
END
$data31 << END
0 0.632379 nan nan
1 0.546763 nan nan
2 0.673339 nan nan
3 0.691013 nan nan
4 1.25945 nan nan
5 0.739348 nan nan
6 0.482342 nan nan
7 0.79728 nan nan
8 0.515114 nan nan
9 1.65309 nan nan
10 0.599321 nan nan
11 0.540964 nan nan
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
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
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
