# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 528; height = 547; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5587, screen 0.0530 front center
set lmargin at screen 0.2742; set rmargin at screen 0.8433
set tmargin at screen 0.9415; set bmargin at screen 0.0896
set label '5' at screen 0.3695, screen 0.0731 front center
set label '10' at screen 0.6617, screen 0.0731 front center
set xrange [3.98895:15.3817]
set xtics ('' 5, '' 10)
set logscale x
set label 'tomato corridor, answer' at screen 0.2667, screen 0.9238 front right
set label '4.44  bitqueue' at screen 0.8508, screen 0.9238 front left
set label 'tomato maze, answer' at screen 0.2667, screen 0.8883 front right
set label '4.45  bitqueue' at screen 0.8508, screen 0.8883 front left
set label 'tomato rooms, answer' at screen 0.2667, screen 0.8528 front right
set label '4.50  bitqueue' at screen 0.8508, screen 0.8528 front left
set label 'tomato scatter walls=0, answer' at screen 0.2667, screen 0.8173 front right
set label '4.48  leap' at screen 0.8508, screen 0.8173 front left
set label 'tomato spiral, answer' at screen 0.2667, screen 0.7818 front right
set label '4.43  bitqueue' at screen 0.8508, screen 0.7818 front left
set label 'tomato corridor, field' at screen 0.2667, screen 0.7463 front right
set label '8.45  bitqueue' at screen 0.8508, screen 0.7463 front left
set label 'tomato maze, field' at screen 0.2667, screen 0.7108 front right
set label '8.47  bitqueue' at screen 0.8508, screen 0.7108 front left
set label 'tomato rooms, field' at screen 0.2667, screen 0.6753 front right
set label '8.59  bitqueue' at screen 0.8508, screen 0.6753 front left
set label 'tomato scatter walls=0.25, field' at screen 0.2667, screen 0.6398 front right
set label '8.63  bitqueue' at screen 0.8508, screen 0.6398 front left
set label 'tomato spiral, field' at screen 0.2667, screen 0.6043 front right
set label '8.44  bitqueue' at screen 0.8508, screen 0.6043 front left
set label 'iceberg dumbbell, answer' at screen 0.2667, screen 0.5688 front right
set label '4.52  bitcoast' at screen 0.8508, screen 0.5688 front left
set label 'iceberg lakes, answer' at screen 0.2667, screen 0.5333 front right
set label '4.79  bitcoast' at screen 0.8508, screen 0.5333 front left
set label 'iceberg slab, answer' at screen 0.2667, screen 0.4978 front right
set label '4.54  bitcoast' at screen 0.8508, screen 0.4978 front left
set label 'iceberg terrain, answer' at screen 0.2667, screen 0.4623 front right
set label '4.80  bitcoast' at screen 0.8508, screen 0.4623 front left
set label 'iceberg dumbbell, field' at screen 0.2667, screen 0.4268 front right
set label '8.54  bitcoast' at screen 0.8508, screen 0.4268 front left
set label 'iceberg lakes, field' at screen 0.2667, screen 0.3913 front right
set label '9.76  bitwave-tbb' at screen 0.8508, screen 0.3913 front left
set label 'iceberg slab, field' at screen 0.2667, screen 0.3558 front right
set label '8.51  bitcoast' at screen 0.8508, screen 0.3558 front left
set label 'iceberg terrain, field' at screen 0.2667, screen 0.3203 front right
set label '9.17  bitcoast' at screen 0.8508, screen 0.3203 front left
set label 'swan channel, answer' at screen 0.2667, screen 0.2848 front right
set label '4.91  bitwave-tbb' at screen 0.8508, screen 0.2848 front left
set label 'swan floes, answer' at screen 0.2667, screen 0.2493 front right
set label '4.96  auto' at screen 0.8508, screen 0.2493 front left
set label 'swan solid, answer' at screen 0.2667, screen 0.2138 front right
set label '5.01  auto' at screen 0.8508, screen 0.2138 front left
set label 'swan channel, field' at screen 0.2667, screen 0.1783 front right
set label '8.58  bitwave-tbb' at screen 0.8508, screen 0.1783 front left
set label 'swan floes, field' at screen 0.2667, screen 0.1428 front right
set label '8.58  auto' at screen 0.8508, screen 0.1428 front left
set label 'swan solid, field' at screen 0.2667, screen 0.1073 front right
set label '8.59  auto' at screen 0.8508, screen 0.1073 front left
set yrange [23.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048 (24 of 30, evenly spaced)' at screen 0.0076, screen 0.9835 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0076, screen 0.9616 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0539, screen 0.0311 front left
set label 'bitcoast' at screen 0.2196, screen 0.0311 front left
set label 'bitqueue' at screen 0.3854, screen 0.0311 front left
set label 'bitwave-tbb' at screen 0.5511, screen 0.0311 front left
set label 'frontier' at screen 0.7169, screen 0.0311 front left
set label 'leap' at screen 0.8827, screen 0.0311 front left
set label 'settle-tbb' at screen 0.0539, screen 0.0128 front left
set label 'tilesweep-tbb' at screen 0.2196, screen 0.0128 front left
set label 'walk-tbb' at screen 0.3854, screen 0.0128 front left
set grid xtics; set border 1
$data1 << END
0 4.44238 nan nan 3.98895 4.20957
END
$data2 << END
1 4.44922 nan nan 3.98895 4.2128
END
$data3 << END
2 4.49609 nan nan 3.98895 4.23494
END
$data4 << END
3 4.47656 nan nan 3.98895 4.22573
END
$data5 << END
4 4.42773 nan nan 3.98895 4.20262
END
$data6 << END
5 8.4541 nan nan 3.98895 5.80715
END
$data7 << END
6 8.47168 nan nan 3.98895 5.81318
END
$data8 << END
7 8.59082 nan nan 3.98895 5.85392
END
$data9 << END
8 8.62793 nan nan 3.98895 5.86655
END
$data10 << END
9 8.4375 nan nan 3.98895 5.80145
END
$data11 << END
10 4.51562 nan nan 3.98895 4.24413
END
$data12 << END
11 4.79102 nan nan 3.98895 4.37163
END
$data13 << END
12 4.54199 nan nan 3.98895 4.2565
END
$data14 << END
13 4.80273 nan nan 3.98895 4.37697
END
$data15 << END
14 8.53809 nan nan 3.98895 5.83592
END
$data16 << END
15 9.75684 nan nan 3.98895 6.23855
END
$data17 << END
16 8.50684 nan nan 3.98895 5.82523
END
$data18 << END
17 9.17188 nan nan 3.98895 6.04865
END
$data19 << END
18 4.91211 nan nan 3.98895 4.42653
END
$data20 << END
19 4.96191 nan nan 3.98895 4.44891
END
$data21 << END
20 5.00977 nan nan 3.98895 4.47031
END
$data22 << END
21 8.5791 nan nan 3.98895 5.84992
END
$data23 << END
22 8.58008 nan nan 3.98895 5.85026
END
$data24 << END
23 8.59082 nan nan 3.98895 5.85392
END
$data25 << END
0 5.82227 nan nan
1 5.3457 nan nan
2 6.09766 nan nan
3 6.09473 nan nan
4 5.38379 nan nan
5 11.8369 nan nan
6 9.36914 nan nan
7 11.8467 nan nan
8 10.7705 nan nan
9 9.37012 nan nan
10 5.06641 nan nan
11 7.72266 nan nan
12 4.89258 nan nan
13 4.86133 nan nan
14 8.91504 nan nan
15 10.4297 nan nan
16 9.00586 nan nan
17 11.7275 nan nan
18 4.9502 nan nan
19 4.96191 nan nan
20 5.00977 nan nan
21 8.63184 nan nan
22 8.58008 nan nan
23 8.59082 nan nan
END
$data26 << END
9.76 4.51562 nan nan
10.76 4.79102 nan nan
11.76 4.54199 nan nan
12.76 4.80273 nan nan
13.76 8.53809 nan nan
15.76 8.50684 nan nan
16.76 9.17188 nan nan
END
$data27 << END
0.24 4.44238 nan nan
1.24 4.44922 nan nan
2.24 4.49609 nan nan
3.24 4.55078 nan nan
4.24 4.42773 nan nan
5.24 8.4541 nan nan
6.24 8.47168 nan nan
7.24 8.59082 nan nan
8.24 8.62793 nan nan
9.24 8.4375 nan nan
END
$data28 << END
0 5.1377 nan nan
1 5.12695 nan nan
2 5.14453 nan nan
3 5.14551 nan nan
4 5.15332 nan nan
5 12.1387 nan nan
6 13.8574 nan nan
7 12.2783 nan nan
8 12.2393 nan nan
10 5.2832 nan nan
11 5.75098 nan nan
12 5.73145 nan nan
13 5.77344 nan nan
14 9.29199 nan nan
15 9.75684 nan nan
16 9.72559 nan nan
17 9.73047 nan nan
18 4.91211 nan nan
19 4.9834 nan nan
20 5.0166 nan nan
21 8.5791 nan nan
22 8.59766 nan nan
23 8.5957 nan nan
END
$data29 << END
-0.24 5.17676 nan nan
0.76 5.15625 nan nan
1.76 5.19922 nan nan
2.76 5.2002 nan nan
3.76 5.19043 nan nan
4.76 9.15234 nan nan
5.76 9.17969 nan nan
6.76 9.19824 nan nan
7.76 9.18359 nan nan
8.76 9.18848 nan nan
9.76 8.2002 nan nan
11.76 8.18262 nan nan
12.76 8.54297 nan nan
13.76 11.21 nan nan
17.76 7.30859 nan nan
18.76 7.16309 nan nan
19.76 6.17773 nan nan
20.76 10.373 nan nan
21.76 11.1611 nan nan
22.76 9.19727 nan nan
END
$data30 << END
0.24 4.75781 nan nan
1.24 4.76367 nan nan
2.24 4.99609 nan nan
3.24 4.47656 nan nan
4.24 4.7627 nan nan
5.24 10.3857 nan nan
6.24 11.375 nan nan
7.24 11.8564 nan nan
8.24 12.0283 nan nan
END
$data31 << END
0 6.08789 nan nan
1 6.08594 nan nan
2 6.08301 nan nan
3 6.09961 nan nan
4 6.06738 nan nan
5 11.8428 nan nan
6 11.8291 nan nan
7 11.8486 nan nan
8 11.8564 nan nan
9 11.8291 nan nan
END
$data32 << END
9.76 5.01367 nan nan
10.76 7.89746 nan nan
11.76 4.99707 nan nan
12.76 6.46191 nan nan
13.76 8.63086 nan nan
14.76 10.5635 nan nan
15.76 8.91113 nan nan
16.76 11.623 nan nan
END
$data33 << END
0.24 5.37598 nan nan
1.24 5.37012 nan nan
2.24 5.41504 nan nan
3.24 5.53125 nan nan
4.24 5.35547 nan nan
5.24 9.39258 nan nan
6.24 9.36621 nan nan
7.24 9.44238 nan nan
8.24 9.43945 nan nan
9.24 9.36426 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0539, screen 0.0311, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2196, screen 0.0311, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.3854, screen 0.0311, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.5511, screen 0.0311, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.7169, screen 0.0311, \
     keyentry with points pt 10 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.8827, screen 0.0311, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.0539, screen 0.0128, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.2196, screen 0.0128, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.3854, screen 0.0128, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4E0E3' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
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
