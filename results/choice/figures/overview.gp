# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 662; height = 633; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4892, screen 0.0458 front center
set lmargin at screen 0.2622; set rmargin at screen 0.7161
set tmargin at screen 0.9494; set bmargin at screen 0.0774
set label '0.3×' at screen 0.2770, screen 0.0632 front center
set label '1×' at screen 0.3541, screen 0.0632 front center
set label '3×' at screen 0.4245, screen 0.0632 front center
set label '10×' at screen 0.5016, screen 0.0632 front center
set label '30×' at screen 0.5719, screen 0.0632 front center
set label '100×' at screen 0.6490, screen 0.0632 front center
set xrange [0.238041:285.19]
set xtics ('' 0.3, '' 1, '' 3, '' 10, '' 30, '' 100)
set logscale x
set label 'tomato corridor, answer, 2048×2048' at screen 0.2562, screen 0.9305 front right
set label '2.68×  settle-tbb (2 threads), undecided' at screen 0.7221, screen 0.9305 front left
set label 'tomato maze, answer, 2048×2048' at screen 0.2562, screen 0.8926 front right
set label '2.00×  auto (2 threads), undecided' at screen 0.7221, screen 0.8926 front left
set label 'tomato rooms, answer, 2048×2048' at screen 0.2562, screen 0.8547 front right
set label '9.74×  auto (2 threads), undecided' at screen 0.7221, screen 0.8547 front left
set label 'tomato scatter walls=0.25, answer,' at screen 0.2562, screen 0.8246 front right
set label '2048×2048' at screen 0.2562, screen 0.8088 front right
set label '10.4×  bitwave-tbb (2 threads), tie' at screen 0.7221, screen 0.8167 front left
set label 'tomato spiral, answer, 2048×2048' at screen 0.2562, screen 0.7788 front right
set label '1.65×  bitqueue, undecided' at screen 0.7221, screen 0.7788 front left
set label 'tomato corridor, field, 2048×2048' at screen 0.2562, screen 0.7409 front right
set label '2.04×  settle-tbb (2 threads), tie' at screen 0.7221, screen 0.7409 front left
set label 'tomato rooms, field, 2048×2048' at screen 0.2562, screen 0.7030 front right
set label '9.10×  settle-tbb (2 threads), undecided' at screen 0.7221, screen 0.7030 front left
set label 'tomato scatter walls=0, field,' at screen 0.2562, screen 0.6730 front right
set label '2048×2048' at screen 0.2562, screen 0.6572 front right
set label '29.8×  auto (2 threads), tie' at screen 0.7221, screen 0.6651 front left
set label 'tomato scatter walls=0.25, field,' at screen 0.2562, screen 0.6351 front right
set label '2048×2048' at screen 0.2562, screen 0.6193 front right
set label '9.51×  auto (2 threads), undecided' at screen 0.7221, screen 0.6272 front left
set label 'iceberg dumbbell, answer, 2048×2048' at screen 0.2562, screen 0.5893 front right
set label '37.9×  tilesweep-tbb (2 threads), tie' at screen 0.7221, screen 0.5893 front left
set label 'iceberg rough, answer, 2048×2048' at screen 0.2562, screen 0.5513 front right
set label '120×  bitwave-tbb (2 threads), undecided' at screen 0.7221, screen 0.5513 front left
set label 'iceberg slab height=3, answer,' at screen 0.2562, screen 0.5213 front right
set label '30000×24' at screen 0.2562, screen 0.5055 front right
set label '10.8×  bitwave-tbb (2 threads), undecided' at screen 0.7221, screen 0.5134 front left
set label 'iceberg terrain, answer, 2048×2048' at screen 0.2562, screen 0.4755 front right
set label '45.8×  auto (2 threads), undecided' at screen 0.7221, screen 0.4755 front left
set label 'iceberg dumbbell, field, 2048×2048' at screen 0.2562, screen 0.4376 front right
set label '14.7×  auto (2 threads), tie' at screen 0.7221, screen 0.4376 front left
set label 'iceberg rough, field, 2048×2048' at screen 0.2562, screen 0.3997 front right
set label '5.71×  auto (2 threads), undecided' at screen 0.7221, screen 0.3997 front left
set label 'iceberg slab, field, 2048×2048' at screen 0.2562, screen 0.3618 front right
set label '26.9×  auto (2 threads), undecided' at screen 0.7221, screen 0.3618 front left
set label 'iceberg slab height=3, field, 30000×24' at screen 0.2562, screen 0.3239 front right
set label '8.24×  tilesweep-tbb (2 threads), tie' at screen 0.7221, screen 0.3239 front left
set label 'swan channel, answer, 2048×2048' at screen 0.2562, screen 0.2859 front right
set label '67.9×  auto (2 threads), tie' at screen 0.7221, screen 0.2859 front left
set label 'swan floes, answer, 2048×2048' at screen 0.2562, screen 0.2480 front right
set label '67.8×  auto (2 threads), undecided' at screen 0.7221, screen 0.2480 front left
set label 'swan ponds, answer, 2048×2048' at screen 0.2562, screen 0.2101 front right
set label '89.2×  bitwave-tbb (2 threads), tie' at screen 0.7221, screen 0.2101 front left
set label 'swan channel, field, 2048×2048' at screen 0.2562, screen 0.1722 front right
set label '5.48×  auto (2 threads), undecided' at screen 0.7221, screen 0.1722 front left
set label 'swan floes, field, 2048×2048' at screen 0.2562, screen 0.1343 front right
set label '8.16×  bitwave-tbb (2 threads), undecided' at screen 0.7221, screen 0.1343 front left
set label 'swan solid, field, 2048×2048' at screen 0.2562, screen 0.0964 front right
set label '10.6×  bitwave-tbb (2 threads), undecided' at screen 0.7221, screen 0.0964 front left
set yrange [22.5:-0.5]
unset ytics
set label 'Each workload at its largest size (24 of 32, evenly spaced)' at screen 0.0060, screen 0.9858 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0060, screen 0.9668 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0781, screen 0.0269 front left
set label 'bitcoast' at screen 0.2103, screen 0.0269 front left
set label 'bitqueue' at screen 0.3425, screen 0.0269 front left
set label 'bitwave-tbb' at screen 0.4747, screen 0.0269 front left
set label 'frontier' at screen 0.6069, screen 0.0269 front left
set label 'leap' at screen 0.7391, screen 0.0269 front left
set label 'settle-tbb' at screen 0.8713, screen 0.0269 front left
set label 'tilesweep-tbb' at screen 0.0781, screen 0.0111 front left
set label 'walk-tbb' at screen 0.2103, screen 0.0111 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 2.67518 2.54027 2.81724 1 1.6356
END
$data2 << END
1 1.99649 1.53165 2.6024 1 1.41297
END
$data3 << END
2 9.73678 9.29269 10.2021 1 3.12038
END
$data4 << END
3 10.4387 9.71656 11.2145 1 3.2309
END
$data5 << END
4 1.65349 1.47078 1.8589 1 1.28588
END
$data6 << END
5 2.03513 1.94579 2.12858 1 1.42658
END
$data7 << END
6 9.10283 8.92047 9.28891 1 3.01709
END
$data8 << END
7 29.7677 26.8582 32.9923 1 5.45598
END
$data9 << END
8 9.51066 9.17278 9.861 1 3.08394
END
$data10 << END
9 37.8868 35.8293 40.0625 1 6.15523
END
$data11 << END
10 119.561 69.1789 206.635 1 10.9344
END
$data12 << END
11 10.8442 10.3696 11.3404 1 3.29305
END
$data13 << END
12 45.8414 43.5095 48.2984 1 6.77063
END
$data14 << END
13 14.6885 14.0023 15.4083 1 3.83256
END
$data15 << END
14 5.70529 5.065 6.42652 1 2.38858
END
$data16 << END
15 26.918 24.8342 29.1767 1 5.18826
END
$data17 << END
16 8.23699 7.92931 8.5566 1 2.87002
END
$data18 << END
17 67.933 65.069 70.923 1 8.24215
END
$data19 << END
18 67.7643 65.8718 69.7112 1 8.23191
END
$data20 << END
19 89.2168 80.3183 99.1012 1 9.44546
END
$data21 << END
20 5.47663 4.85872 6.17311 1 2.34022
END
$data22 << END
21 8.16048 5.0915 13.0793 1 2.85666
END
$data23 << END
22 10.5778 8.38309 13.347 1 3.25235
END
$data24 << END
0.24 2.63322 nan nan
1.24 1.99649 nan nan
2.24 9.73678 nan nan
3.24 10.3501 nan nan
4.24 1.63033 nan nan
5.24 2.02982 nan nan
6.24 8.89101 nan nan
7.24 29.7677 nan nan
8.24 9.51066 nan nan
9.24 37.6635 nan nan
10.24 118.125 nan nan
11.24 10.4474 nan nan
12.24 45.8414 nan nan
13.24 14.6885 nan nan
14.24 5.70529 nan nan
15.24 26.918 nan nan
16.24 8.22792 nan nan
17.24 67.933 nan nan
18.24 67.7643 nan nan
19.24 88.6571 nan nan
20.24 5.47663 nan nan
21.24 7.99868 nan nan
22.24 10.4745 nan nan
END
$data25 << END
9 8.97201 nan nan
10 79.0011 nan nan
11 6.66041 nan nan
12 24.8988 nan nan
13 1.77008 nan nan
14 2.00223 nan nan
15 3.78648 nan nan
16 2.52976 nan nan
END
$data26 << END
-0.24 1.27046 nan nan
0.76 1.5523 nan nan
1.76 0.780616 nan nan
2.76 0.947108 nan nan
3.76 1.65349 nan nan
4.76 1.07241 nan nan
5.76 0.573753 nan nan
6.76 0.571476 nan nan
7.76 0.751337 nan nan
END
$data27 << END
0.24 1.42504 nan nan
1.24 0.464485 nan nan
2.24 9.53464 nan nan
3.24 10.4387 nan nan
4.24 0.597365 nan nan
5.24 0.328899 nan nan
6.24 7.74642 nan nan
7.24 15.7076 nan nan
8.24 8.87456 nan nan
9.24 9.98834 nan nan
10.24 119.561 nan nan
11.24 10.8442 nan nan
12.24 43.9325 nan nan
13.24 2.95227 nan nan
14.24 3.37028 nan nan
15.24 5.67814 nan nan
16.24 3.20097 nan nan
17.24 67.88 nan nan
18.24 67.1761 nan nan
19.24 89.2168 nan nan
20.24 5.44209 nan nan
21.24 8.16048 nan nan
22.24 10.5778 nan nan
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
END
$data29 << END
-0.24 1.43036 nan nan
0.76 0.468501 nan nan
1.76 5.94179 nan nan
2.76 6.04087 nan nan
3.76 0.595701 nan nan
4.76 0.328535 nan nan
5.76 5.24395 nan nan
6.76 7.27322 nan nan
7.76 6.10209 nan nan
END
$data30 << END
0.24 2.67518 nan nan
1.24 0.857439 nan nan
2.24 8.45534 nan nan
3.24 4.84967 nan nan
4.24 1.48769 nan nan
5.24 2.03513 nan nan
6.24 9.10283 nan nan
7.24 29.735 nan nan
8.24 6.82884 nan nan
END
$data31 << END
9 37.8868 nan nan
10 56.8437 nan nan
11 8.0719 nan nan
12 20.5792 nan nan
13 14.4627 nan nan
14 5.58601 nan nan
15 26.2553 nan nan
16 8.23699 nan nan
END
$data32 << END
-0.24 0.903517 nan nan
0.76 1.98884 nan nan
1.76 0.644662 nan nan
2.76 0.925527 nan nan
3.76 1.35848 nan nan
4.76 0.717235 nan nan
5.76 0.787682 nan nan
6.76 1.09644 nan nan
7.76 0.981358 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0781, screen 0.0269, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2103, screen 0.0269, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.3425, screen 0.0269, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.4747, screen 0.0269, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6069, screen 0.0269, \
     keyentry with points pt 10 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.7391, screen 0.0269, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.8713, screen 0.0269, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.0781, screen 0.0111, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.2103, screen 0.0111, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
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
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data21 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data21 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data21 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data22 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data22 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data22 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data23 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data23 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data23 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data24 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data25 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data26 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data27 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data28 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data29 using 2:1 with points pt 10 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data30 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data31 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data32 using 2:1 with points pt 5 ps 1*marker_size lc rgb '#98D0C6' notitle
