# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 564; height = 657; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5733, screen 0.0441 front center
set lmargin at screen 0.3078; set rmargin at screen 0.8389
set tmargin at screen 0.9513; set bmargin at screen 0.0746
set label '5' at screen 0.3396, screen 0.0609 front center
set label '10' at screen 0.5110, screen 0.0609 front center
set label '20' at screen 0.6824, screen 0.0609 front center
set xrange [4.39629:37.6544]
set xtics ('' 5, '' 10, '' 20)
set logscale x
set label 'tomato corridor, answer, 2048×2048' at screen 0.3007, screen 0.9330 front right
set label '4.88  bitqueue' at screen 0.8460, screen 0.9330 front left
set label 'tomato maze, answer, 2048×2048' at screen 0.3007, screen 0.8965 front right
set label '4.91  bitqueue' at screen 0.8460, screen 0.8965 front left
set label 'tomato rooms, answer, 2048×2048' at screen 0.3007, screen 0.8600 front right
set label '4.95  bitqueue' at screen 0.8460, screen 0.8600 front left
set label 'tomato scatter walls=0.25, answer,' at screen 0.3007, screen 0.8311 front right
set label '2048×2048' at screen 0.3007, screen 0.8158 front right
set label '4.92  bitqueue' at screen 0.8460, screen 0.8234 front left
set label 'tomato spiral, answer, 2048×2048' at screen 0.3007, screen 0.7869 front right
set label '4.88  bitqueue' at screen 0.8460, screen 0.7869 front left
set label 'tomato corridor, field, 2048×2048' at screen 0.3007, screen 0.7504 front right
set label '8.96  bitqueue' at screen 0.8460, screen 0.7504 front left
set label 'tomato rooms, field, 2048×2048' at screen 0.3007, screen 0.7139 front right
set label '9.08  bitqueue' at screen 0.8460, screen 0.7139 front left
set label 'tomato scatter walls=0, field,' at screen 0.3007, screen 0.6849 front right
set label '2048×2048' at screen 0.3007, screen 0.6697 front right
set label '8.92  leap' at screen 0.8460, screen 0.6773 front left
set label 'tomato scatter walls=0.25, field,' at screen 0.3007, screen 0.6484 front right
set label '2048×2048' at screen 0.3007, screen 0.6332 front right
set label '9.10  bitqueue' at screen 0.8460, screen 0.6408 front left
set label 'iceberg dumbbell, answer, 2048×2048' at screen 0.3007, screen 0.6043 front right
set label '4.91  bitcoast' at screen 0.8460, screen 0.6043 front left
set label 'iceberg lakes, answer, 2048×2048' at screen 0.3007, screen 0.5677 front right
set label '5.14  bitcoast' at screen 0.8460, screen 0.5677 front left
set label 'iceberg rough, answer, 2048×2048' at screen 0.3007, screen 0.5312 front right
set label '5.14  tilesweep-tbb' at screen 0.8460, screen 0.5312 front left
set label 'iceberg slab height=3, answer,' at screen 0.3007, screen 0.5023 front right
set label '30000×24' at screen 0.3007, screen 0.4871 front right
set label '24.9  bitcoast' at screen 0.8460, screen 0.4947 front left
set label 'iceberg terrain, answer, 2048×2048' at screen 0.3007, screen 0.4581 front right
set label '5.32  bitcoast' at screen 0.8460, screen 0.4581 front left
set label 'iceberg dumbbell, field, 2048×2048' at screen 0.3007, screen 0.4216 front right
set label '8.95  bitcoast' at screen 0.8460, screen 0.4216 front left
set label 'iceberg rough, field, 2048×2048' at screen 0.3007, screen 0.3851 front right
set label '8.92  bitcoast' at screen 0.8460, screen 0.3851 front left
set label 'iceberg slab, field, 2048×2048' at screen 0.3007, screen 0.3486 front right
set label '8.94  bitcoast' at screen 0.8460, screen 0.3486 front left
set label 'iceberg slab height=3, field, 30000×24' at screen 0.3007, screen 0.3120 front right
set label '30.1  bitwave-tbb' at screen 0.8460, screen 0.3120 front left
set label 'swan channel, answer, 2048×2048' at screen 0.3007, screen 0.2755 front right
set label '5.03  auto' at screen 0.8460, screen 0.2755 front left
set label 'swan floes, answer, 2048×2048' at screen 0.3007, screen 0.2390 front right
set label '5.03  bitwave-tbb' at screen 0.8460, screen 0.2390 front left
set label 'swan ponds, answer, 2048×2048' at screen 0.3007, screen 0.2024 front right
set label '5.05  auto' at screen 0.8460, screen 0.2024 front left
set label 'swan channel, field, 2048×2048' at screen 0.3007, screen 0.1659 front right
set label '9.07  bitwave-tbb' at screen 0.8460, screen 0.1659 front left
set label 'swan floes, field, 2048×2048' at screen 0.3007, screen 0.1294 front right
set label '9.05  auto' at screen 0.8460, screen 0.1294 front left
set label 'swan solid, field, 2048×2048' at screen 0.3007, screen 0.0928 front right
set label '9.07  auto' at screen 0.8460, screen 0.0928 front left
set yrange [23.5:-0.5]
unset ytics
set label 'Each workload at its largest size (24 of 32, evenly spaced)' at screen 0.0071, screen 0.9863 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0071, screen 0.9680 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0823, screen 0.0259 front left
set label 'bitcoast' at screen 0.2375, screen 0.0259 front left
set label 'bitqueue' at screen 0.3927, screen 0.0259 front left
set label 'bitwave-tbb' at screen 0.5479, screen 0.0259 front left
set label 'frontier' at screen 0.7030, screen 0.0259 front left
set label 'leap' at screen 0.8582, screen 0.0259 front left
set label 'settle-tbb' at screen 0.0823, screen 0.0107 front left
set label 'tilesweep-tbb' at screen 0.2375, screen 0.0107 front left
set label 'walk-tbb' at screen 0.3927, screen 0.0107 front left
set grid xtics; set border 1
$data1 << END
0 4.87988 nan nan 4.39629 4.63178
END
$data2 << END
1 4.90723 nan nan 4.39629 4.64474
END
$data3 << END
2 4.94629 nan nan 4.39629 4.66319
END
$data4 << END
3 4.91699 nan nan 4.39629 4.64936
END
$data5 << END
4 4.88086 nan nan 4.39629 4.63224
END
$data6 << END
5 8.95508 nan nan 4.39629 6.27448
END
$data7 << END
6 9.08203 nan nan 4.39629 6.3188
END
$data8 << END
7 8.92188 nan nan 4.39629 6.26284
END
$data9 << END
8 9.10156 nan nan 4.39629 6.32559
END
$data10 << END
9 4.91211 nan nan 4.39629 4.64705
END
$data11 << END
10 5.13574 nan nan 4.39629 4.75165
END
$data12 << END
11 5.14453 nan nan 4.39629 4.75572
END
$data13 << END
12 24.9116 nan nan 4.39629 10.4651
END
$data14 << END
13 5.31738 nan nan 4.39629 4.83495
END
$data15 << END
14 8.95312 nan nan 4.39629 6.2738
END
$data16 << END
15 8.91895 nan nan 4.39629 6.26181
END
$data17 << END
16 8.94238 nan nan 4.39629 6.27003
END
$data18 << END
17 30.0544 nan nan 4.39629 11.4947
END
$data19 << END
18 5.03223 nan nan 4.39629 4.70352
END
$data20 << END
19 5.03125 nan nan 4.39629 4.70307
END
$data21 << END
20 5.0498 nan nan 4.39629 4.71173
END
$data22 << END
21 9.06641 nan nan 4.39629 6.31336
END
$data23 << END
22 9.05176 nan nan 4.39629 6.30826
END
$data24 << END
23 9.07422 nan nan 4.39629 6.31608
END
$data25 << END
0 6.2666 nan nan
1 5.83691 nan nan
2 6.2793 nan nan
3 5.42969 nan nan
4 5.8291 nan nan
5 11.1719 nan nan
6 11.2305 nan nan
7 10.7773 nan nan
8 10.3711 nan nan
9 5.24316 nan nan
10 9.27637 nan nan
11 5.36133 nan nan
12 25.9129 nan nan
13 5.4541 nan nan
14 9.42285 nan nan
15 9.37695 nan nan
16 9.5332 nan nan
17 33.7692 nan nan
18 5.03223 nan nan
19 5.08301 nan nan
20 5.0498 nan nan
21 9.09082 nan nan
22 9.05176 nan nan
23 9.07422 nan nan
END
$data26 << END
8.76 4.91211 nan nan
9.76 5.13574 nan nan
10.76 5.16699 nan nan
11.76 24.9116 nan nan
12.76 5.31738 nan nan
13.76 8.95312 nan nan
14.76 8.91895 nan nan
15.76 8.94238 nan nan
16.76 30.1454 nan nan
END
$data27 << END
0.24 4.87988 nan nan
1.24 4.90723 nan nan
2.24 4.94629 nan nan
3.24 4.91699 nan nan
4.24 4.88086 nan nan
5.24 8.95508 nan nan
6.24 9.08203 nan nan
7.24 9.27734 nan nan
8.24 9.10156 nan nan
END
$data28 << END
0 5.61914 nan nan
1 5.6582 nan nan
2 5.6377 nan nan
3 5.65039 nan nan
4 5.62988 nan nan
5 10.165 nan nan
6 10.3848 nan nan
7 10.3535 nan nan
8 10.3789 nan nan
9 5.21875 nan nan
10 5.38477 nan nan
11 5.38965 nan nan
12 27.1644 nan nan
13 5.45508 nan nan
14 9.08691 nan nan
15 9.13672 nan nan
16 9.0791 nan nan
17 30.0544 nan nan
18 5.06348 nan nan
19 5.03125 nan nan
20 5.06445 nan nan
21 9.06641 nan nan
22 9.06445 nan nan
23 9.09473 nan nan
END
$data29 << END
-0.24 5.63965 nan nan
0.76 5.63086 nan nan
1.76 5.62988 nan nan
2.76 5.63184 nan nan
3.76 5.64941 nan nan
4.76 9.66113 nan nan
5.76 9.68848 nan nan
6.76 9.69531 nan nan
7.76 9.67578 nan nan
8.76 8.66016 nan nan
10.76 8.68457 nan nan
11.76 27.1189 nan nan
12.76 8.96875 nan nan
13.76 11.6504 nan nan
14.76 11.7021 nan nan
16.76 31.0613 nan nan
17.76 7.77637 nan nan
18.76 7.61523 nan nan
19.76 7.125 nan nan
20.76 10.8477 nan nan
21.76 11.6426 nan nan
22.76 9.66504 nan nan
END
$data30 << END
0.24 5.29297 nan nan
1.24 5.27441 nan nan
2.24 5.28711 nan nan
3.24 5.2666 nan nan
4.24 5.24219 nan nan
5.24 10.0234 nan nan
6.24 10.2256 nan nan
7.24 8.92188 nan nan
8.24 10.2002 nan nan
END
$data31 << END
0 6.30957 nan nan
1 6.30176 nan nan
2 6.32227 nan nan
3 6.35938 nan nan
4 6.29199 nan nan
5 11.2041 nan nan
6 11.167 nan nan
7 10.6934 nan nan
8 11.2051 nan nan
END
$data32 << END
8.76 5.60645 nan nan
9.76 9.48926 nan nan
10.76 5.14453 nan nan
11.76 30.6404 nan nan
12.76 7.15039 nan nan
13.76 9.22363 nan nan
14.76 9.41602 nan nan
15.76 9.35547 nan nan
16.76 33.9228 nan nan
END
$data33 << END
0.24 5.82031 nan nan
1.24 5.82227 nan nan
2.24 5.89062 nan nan
3.24 5.88867 nan nan
4.24 5.85449 nan nan
5.24 10.0078 nan nan
6.24 10.1055 nan nan
7.24 10.1016 nan nan
8.24 10.0771 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0823, screen 0.0259, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2375, screen 0.0259, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.3927, screen 0.0259, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.5479, screen 0.0259, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.7030, screen 0.0259, \
     keyentry with points pt 10 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.8582, screen 0.0259, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.0823, screen 0.0107, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.2375, screen 0.0107, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.3927, screen 0.0107, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4E0E3' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data21 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data22 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data23 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data24 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data25 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data26 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data27 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data28 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data29 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data30 using 2:1 with points pt 10 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data31 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data32 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data33 using 2:1 with points pt 5 ps 1*marker_size lc rgb '#98D0C6' notitle
