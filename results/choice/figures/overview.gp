# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 670; height = 609; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4832, screen 0.0476 front center
set lmargin at screen 0.2591; set rmargin at screen 0.7073
set tmargin at screen 0.9475; set bmargin at screen 0.0805
set label '1×' at screen 0.3381, screen 0.0657 front center
set label '3×' at screen 0.4110, screen 0.0657 front center
set label '10×' at screen 0.4909, screen 0.0657 front center
set label '30×' at screen 0.5638, screen 0.0657 front center
set label '100×' at screen 0.6437, screen 0.0657 front center
set xrange [0.304029:260.738]
set xtics ('' 1, '' 3, '' 10, '' 30, '' 100)
set logscale x
set label 'tomato corridor, answer, 2048×2048' at screen 0.2531, screen 0.9278 front right
set label '3.36×  settle-tbb (2 threads), undecided' at screen 0.7133, screen 0.9278 front left
set label 'tomato maze, answer, 2048×2048' at screen 0.2531, screen 0.8883 front right
set label '2.70×  walk-tbb (2 threads), undecided' at screen 0.7133, screen 0.8883 front left
set label 'tomato rooms, answer, 2048×2048' at screen 0.2531, screen 0.8489 front right
set label '9.64×  settle-tbb (2 threads), undecided' at screen 0.7133, screen 0.8489 front left
set label 'tomato scatter walls=0.25, answer,' at screen 0.2531, screen 0.8177 front right
set label '2048×2048' at screen 0.2531, screen 0.8013 front right
set label '7.79×  bitwave-tbb (2 threads), undecided' at screen 0.7133, screen 0.8095 front left
set label 'tomato spiral, answer, 2048×2048' at screen 0.2531, screen 0.7701 front right
set label '2.47×  bitqueue' at screen 0.7133, screen 0.7701 front left
set label 'tomato corridor, field, 2048×2048' at screen 0.2531, screen 0.7307 front right
set label '3.03×  settle-tbb (2 threads), undecided' at screen 0.7133, screen 0.7307 front left
set label 'tomato rooms, field, 2048×2048' at screen 0.2531, screen 0.6913 front right
set label '11.1×  settle-tbb (2 threads), undecided' at screen 0.7133, screen 0.6913 front left
set label 'tomato scatter walls=0, field,' at screen 0.2531, screen 0.6601 front right
set label '2048×2048' at screen 0.2531, screen 0.6437 front right
set label '27.0×  auto (2 threads), undecided' at screen 0.7133, screen 0.6519 front left
set label 'tomato scatter walls=0.25, field,' at screen 0.2531, screen 0.6207 front right
set label '2048×2048' at screen 0.2531, screen 0.6043 front right
set label '10.1×  auto (2 threads), undecided' at screen 0.7133, screen 0.6125 front left
set label 'iceberg dumbbell, answer, 2048×2048' at screen 0.2531, screen 0.5731 front right
set label '23.9×  tilesweep-tbb (2 threads), undecided' at screen 0.7133, screen 0.5731 front left
set label 'iceberg rough, answer, 2048×2048' at screen 0.2531, screen 0.5337 front right
set label '95.9×  bitwave-tbb (2 threads), undecided' at screen 0.7133, screen 0.5337 front left
set label 'iceberg slab height=3, answer,' at screen 0.2531, screen 0.5025 front right
set label '30000×24' at screen 0.2531, screen 0.4860 front right
set label '9.63×  bitwave-tbb (2 threads), tie' at screen 0.7133, screen 0.4943 front left
set label 'iceberg terrain, answer, 2048×2048' at screen 0.2531, screen 0.4548 front right
set label '41.2×  bitwave-tbb (2 threads), undecided' at screen 0.7133, screen 0.4548 front left
set label 'iceberg dumbbell, field, 2048×2048' at screen 0.2531, screen 0.4154 front right
set label '18.2×  tilesweep-tbb (2 threads), undecided' at screen 0.7133, screen 0.4154 front left
set label 'iceberg rough, field, 2048×2048' at screen 0.2531, screen 0.3760 front right
set label '3.70×  tilesweep-tbb (2 threads), undecided' at screen 0.7133, screen 0.3760 front left
set label 'iceberg slab height=3, field, 30000×24' at screen 0.2531, screen 0.3366 front right
set label '6.48×  tilesweep-tbb (2 threads), undecided' at screen 0.7133, screen 0.3366 front left
set label 'swan channel, answer, 2048×2048' at screen 0.2531, screen 0.2972 front right
set label '58.9×  auto (2 threads), undecided' at screen 0.7133, screen 0.2972 front left
set label 'swan floes, answer, 2048×2048' at screen 0.2531, screen 0.2578 front right
set label '66.1×  auto (2 threads), undecided' at screen 0.7133, screen 0.2578 front left
set label 'swan ponds, answer, 2048×2048' at screen 0.2531, screen 0.2184 front right
set label '87.2×  auto (2 threads), undecided' at screen 0.7133, screen 0.2184 front left
set label 'swan channel, field, 2048×2048' at screen 0.2531, screen 0.1790 front right
set label '8.08×  auto (2 threads), undecided' at screen 0.7133, screen 0.1790 front left
set label 'swan floes, field, 2048×2048' at screen 0.2531, screen 0.1396 front right
set label '8.75×  auto (2 threads), tie' at screen 0.7133, screen 0.1396 front left
set label 'swan solid, field, 2048×2048' at screen 0.2531, screen 0.1002 front right
set label '11.1×  bitwave-tbb (2 threads), tie' at screen 0.7133, screen 0.1002 front left
set yrange [21.5:-0.5]
unset ytics
set label 'Each workload at its largest size (24 of 32, evenly spaced)' at screen 0.0060, screen 0.9852 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0060, screen 0.9655 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0831, screen 0.0279 front left
set label 'bitcoast' at screen 0.2137, screen 0.0279 front left
set label 'bitqueue' at screen 0.3444, screen 0.0279 front left
set label 'bitwave-tbb' at screen 0.4750, screen 0.0279 front left
set label 'frontier' at screen 0.6056, screen 0.0279 front left
set label 'leap' at screen 0.7362, screen 0.0279 front left
set label 'settle-tbb' at screen 0.8669, screen 0.0279 front left
set label 'tilesweep-tbb' at screen 0.0831, screen 0.0115 front left
set label 'walk-tbb' at screen 0.2137, screen 0.0115 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 3.35502 2.90407 3.87599 1 1.83167
END
$data2 << END
1 2.70475 2.6058 2.80745 1 1.64461
END
$data3 << END
2 9.64318 7.04449 13.2005 1 3.10535
END
$data4 << END
3 7.79302 7.64962 7.9391 1 2.7916
END
$data5 << END
4 2.46732 2.1988 2.76862 1 1.57077
END
$data6 << END
5 3.02711 1.74684 5.2457 1 1.73986
END
$data7 << END
6 11.091 6.37192 19.3049 1 3.33031
END
$data8 << END
7 26.9826 21.8849 33.2676 1 5.19447
END
$data9 << END
8 10.1133 7.15193 14.3009 1 3.18014
END
$data10 << END
9 23.869 10.2299 55.6924 1 4.88559
END
$data11 << END
10 95.9055 46.1821 199.165 1 9.79314
END
$data12 << END
11 9.63433 9.38989 9.88514 1 3.10392
END
$data13 << END
12 41.1884 20.4344 83.021 1 6.41782
END
$data14 << END
13 18.2333 13.2812 25.0319 1 4.27005
END
$data15 << END
14 3.70482 2.00749 6.83724 1 1.92479
END
$data16 << END
15 6.4786 5.92395 7.08519 1 2.54531
END
$data17 << END
16 58.8578 26.9144 128.713 1 7.67188
END
$data18 << END
17 66.086 30.5512 142.952 1 8.12933
END
$data19 << END
18 87.2406 46.8844 162.334 1 9.34027
END
$data20 << END
19 8.08323 5.06117 12.9098 1 2.8431
END
$data21 << END
20 8.74799 7.85338 9.74451 1 2.9577
END
$data22 << END
21 11.1247 10.2495 12.0746 1 3.33537
END
$data23 << END
-0.24 3.34071 nan nan
0.76 2.67098 nan nan
1.76 9.45863 nan nan
2.76 7.7743 nan nan
3.76 1.97499 nan nan
4.76 2.76728 nan nan
5.76 10.8237 nan nan
6.76 26.9826 nan nan
7.76 10.1133 nan nan
8.76 23.342 nan nan
9.76 92.2624 nan nan
10.76 9.59052 nan nan
11.76 40.7901 nan nan
12.76 17.4425 nan nan
13.76 3.5428 nan nan
14.76 6.42917 nan nan
15.76 58.8578 nan nan
16.76 66.086 nan nan
17.76 87.2406 nan nan
18.76 8.08323 nan nan
19.76 8.74799 nan nan
20.76 11.0468 nan nan
END
$data24 << END
9.24 6.29256 nan nan
10.24 69.1412 nan nan
11.24 5.5998 nan nan
12.24 23.4333 nan nan
13.24 1.51434 nan nan
14.24 1.97446 nan nan
15.24 1.88777 nan nan
END
$data25 << END
0 1.92307 nan nan
1 1.82952 nan nan
2 0.926855 nan nan
3 0.900997 nan nan
4 2.46732 nan nan
5 1.66005 nan nan
6 0.646387 nan nan
7 0.57736 nan nan
8 0.918018 nan nan
END
$data26 << END
-0.24 1.32114 nan nan
0.76 0.413281 nan nan
1.76 8.61741 nan nan
2.76 7.79302 nan nan
3.76 0.445214 nan nan
4.76 0.505227 nan nan
5.76 8.93439 nan nan
6.76 11.5987 nan nan
7.76 9.24657 nan nan
8.76 6.83944 nan nan
9.76 95.9055 nan nan
10.76 9.63433 nan nan
11.76 41.1884 nan nan
12.76 2.81194 nan nan
13.76 2.77587 nan nan
14.76 3.50878 nan nan
15.76 58.7979 nan nan
16.76 65.9476 nan nan
17.76 74.4359 nan nan
18.76 8.03463 nan nan
19.76 8.70382 nan nan
20.76 11.1247 nan nan
END
$data27 << END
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
18.24 1 nan nan
19.24 1 nan nan
20.24 1 nan nan
21.24 1 nan nan
END
$data28 << END
0 1.32017 nan nan
1 0.41674 nan nan
2 5.44671 nan nan
3 4.83278 nan nan
4 0.451159 nan nan
5 0.484748 nan nan
6 5.61266 nan nan
7 6.03278 nan nan
8 6.3927 nan nan
END
$data29 << END
-0.24 3.35502 nan nan
0.76 1.02748 nan nan
1.76 9.64318 nan nan
2.76 5.30085 nan nan
3.76 1.52613 nan nan
4.76 3.02711 nan nan
5.76 11.091 nan nan
6.76 26.2147 nan nan
7.76 8.10353 nan nan
END
$data30 << END
9.24 23.869 nan nan
10.24 35.9702 nan nan
11.24 7.04408 nan nan
12.24 14.1168 nan nan
13.24 18.2333 nan nan
14.24 3.70482 nan nan
15.24 6.4786 nan nan
END
$data31 << END
0 1.0848 nan nan
1 2.70475 nan nan
2 0.882914 nan nan
3 1.16006 nan nan
4 1.98234 nan nan
5 1.11782 nan nan
6 0.908076 nan nan
7 1.12878 nan nan
8 1.32179 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0831, screen 0.0279, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2137, screen 0.0279, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.3444, screen 0.0279, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.4750, screen 0.0279, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6056, screen 0.0279, \
     keyentry with points pt 10 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.7362, screen 0.0279, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.8669, screen 0.0279, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.0831, screen 0.0115, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.2137, screen 0.0115, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#EAF5F3' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data21 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data21 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data21 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data22 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data22 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data22 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data23 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data24 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data25 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data26 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data27 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data28 using 2:1 with points pt 10 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data29 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data30 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data31 using 2:1 with points pt 5 ps 1*marker_size lc rgb '#98D0C6' notitle
