# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 556; height = 657; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5817, screen 0.0441 front center
set lmargin at screen 0.3122; set rmargin at screen 0.8512
set tmargin at screen 0.9513; set bmargin at screen 0.0746
set label '5' at screen 0.3461, screen 0.0609 front center
set label '10' at screen 0.5192, screen 0.0609 front center
set label '20' at screen 0.6923, screen 0.0609 front center
set xrange [4.3655:37.787]
set xtics ('' 5, '' 10, '' 20)
set logscale x
set label 'tomato corridor, answer, 2048×2048' at screen 0.3050, screen 0.9330 front right
set label '4.85  bitqueue' at screen 0.8583, screen 0.9330 front left
set label 'tomato maze, answer, 2048×2048' at screen 0.3050, screen 0.8965 front right
set label '4.85  bitqueue' at screen 0.8583, screen 0.8965 front left
set label 'tomato rooms, answer, 2048×2048' at screen 0.3050, screen 0.8600 front right
set label '4.88  bitqueue' at screen 0.8583, screen 0.8600 front left
set label 'tomato scatter walls=0.25, answer,' at screen 0.3050, screen 0.8311 front right
set label '2048×2048' at screen 0.3050, screen 0.8158 front right
set label '4.85  bitqueue' at screen 0.8583, screen 0.8234 front left
set label 'tomato spiral, answer, 2048×2048' at screen 0.3050, screen 0.7869 front right
set label '4.86  bitqueue' at screen 0.8583, screen 0.7869 front left
set label 'tomato corridor, field, 2048×2048' at screen 0.3050, screen 0.7504 front right
set label '8.87  bitqueue' at screen 0.8583, screen 0.7504 front left
set label 'tomato rooms, field, 2048×2048' at screen 0.3050, screen 0.7139 front right
set label '9.11  bitqueue' at screen 0.8583, screen 0.7139 front left
set label 'tomato scatter walls=0, field,' at screen 0.3050, screen 0.6849 front right
set label '2048×2048' at screen 0.3050, screen 0.6697 front right
set label '8.86  leap' at screen 0.8583, screen 0.6773 front left
set label 'tomato scatter walls=0.25, field,' at screen 0.3050, screen 0.6484 front right
set label '2048×2048' at screen 0.3050, screen 0.6332 front right
set label '9.09  bitqueue' at screen 0.8583, screen 0.6408 front left
set label 'iceberg dumbbell, answer, 2048×2048' at screen 0.3050, screen 0.6043 front right
set label '4.89  bitcoast' at screen 0.8583, screen 0.6043 front left
set label 'iceberg lakes, answer, 2048×2048' at screen 0.3050, screen 0.5677 front right
set label '5.21  bitcoast' at screen 0.8583, screen 0.5677 front left
set label 'iceberg rough, answer, 2048×2048' at screen 0.3050, screen 0.5312 front right
set label '4.87  bitcoast' at screen 0.8583, screen 0.5312 front left
set label 'iceberg slab height=3, answer,' at screen 0.3050, screen 0.5023 front right
set label '30000×24' at screen 0.3050, screen 0.4871 front right
set label '24.9  bitcoast' at screen 0.8583, screen 0.4947 front left
set label 'iceberg terrain, answer, 2048×2048' at screen 0.3050, screen 0.4581 front right
set label '5.30  bitcoast' at screen 0.8583, screen 0.4581 front left
set label 'iceberg dumbbell, field, 2048×2048' at screen 0.3050, screen 0.4216 front right
set label '8.91  bitcoast' at screen 0.8583, screen 0.4216 front left
set label 'iceberg rough, field, 2048×2048' at screen 0.3050, screen 0.3851 front right
set label '8.87  bitcoast' at screen 0.8583, screen 0.3851 front left
set label 'iceberg slab, field, 2048×2048' at screen 0.3050, screen 0.3486 front right
set label '8.89  bitcoast' at screen 0.8583, screen 0.3486 front left
set label 'iceberg slab height=3, field, 30000×24' at screen 0.3050, screen 0.3120 front right
set label '28.2  bitcoast' at screen 0.8583, screen 0.3120 front left
set label 'swan channel, answer, 2048×2048' at screen 0.3050, screen 0.2755 front right
set label '4.98  bitwave-tbb' at screen 0.8583, screen 0.2755 front left
set label 'swan floes, answer, 2048×2048' at screen 0.3050, screen 0.2390 front right
set label '5.01  bitwave-tbb' at screen 0.8583, screen 0.2390 front left
set label 'swan ponds, answer, 2048×2048' at screen 0.3050, screen 0.2024 front right
set label '4.98  bitwave-tbb' at screen 0.8583, screen 0.2024 front left
set label 'swan channel, field, 2048×2048' at screen 0.3050, screen 0.1659 front right
set label '9.01  auto' at screen 0.8583, screen 0.1659 front left
set label 'swan floes, field, 2048×2048' at screen 0.3050, screen 0.1294 front right
set label '8.99  bitwave-tbb' at screen 0.8583, screen 0.1294 front left
set label 'swan solid, field, 2048×2048' at screen 0.3050, screen 0.0928 front right
set label '9.02  auto' at screen 0.8583, screen 0.0928 front left
set yrange [23.5:-0.5]
unset ytics
set label 'Each workload at its largest size (24 of 32, evenly spaced)' at screen 0.0072, screen 0.9863 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0072, screen 0.9680 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0763, screen 0.0259 front left
set label 'bitcoast' at screen 0.2337, screen 0.0259 front left
set label 'bitqueue' at screen 0.3912, screen 0.0259 front left
set label 'bitwave-tbb' at screen 0.5486, screen 0.0259 front left
set label 'frontier' at screen 0.7060, screen 0.0259 front left
set label 'leap' at screen 0.8634, screen 0.0259 front left
set label 'settle-tbb' at screen 0.0763, screen 0.0107 front left
set label 'tilesweep-tbb' at screen 0.2337, screen 0.0107 front left
set label 'walk-tbb' at screen 0.3912, screen 0.0107 front left
set grid xtics; set border 1
$data1 << END
0 4.8457 nan nan 4.3655 4.59934
END
$data2 << END
1 4.84766 nan nan 4.3655 4.60026
END
$data3 << END
2 4.88184 nan nan 4.3655 4.61645
END
$data4 << END
3 4.85156 nan nan 4.3655 4.60212
END
$data5 << END
4 4.85547 nan nan 4.3655 4.60397
END
$data6 << END
5 8.87207 nan nan 4.3655 6.22342
END
$data7 << END
6 9.10742 nan nan 4.3655 6.30543
END
$data8 << END
7 8.86133 nan nan 4.3655 6.21966
END
$data9 << END
8 9.09082 nan nan 4.3655 6.29968
END
$data10 << END
9 4.89258 nan nan 4.3655 4.62153
END
$data11 << END
10 5.21191 nan nan 4.3655 4.76997
END
$data12 << END
11 4.86914 nan nan 4.3655 4.61045
END
$data13 << END
12 24.8889 nan nan 4.3655 10.4236
END
$data14 << END
13 5.30469 nan nan 4.3655 4.81223
END
$data15 << END
14 8.91211 nan nan 4.3655 6.23745
END
$data16 << END
15 8.86719 nan nan 4.3655 6.22171
END
$data17 << END
16 8.89355 nan nan 4.3655 6.23095
END
$data18 << END
17 28.2226 nan nan 4.3655 11.0998
END
$data19 << END
18 4.98145 nan nan 4.3655 4.66331
END
$data20 << END
19 5.01172 nan nan 4.3655 4.67746
END
$data21 << END
20 4.97656 nan nan 4.3655 4.66103
END
$data22 << END
21 9.0127 nan nan 4.3655 6.27255
END
$data23 << END
22 8.99023 nan nan 4.3655 6.26473
END
$data24 << END
23 9.02441 nan nan 4.3655 6.27663
END
$data25 << END
0 6.24219 nan nan
1 5.77637 nan nan
2 5.33887 nan nan
3 5.35547 nan nan
4 4.98926 nan nan
5 11.1582 nan nan
6 11.1523 nan nan
7 11.0469 nan nan
8 10.3223 nan nan
9 5.39258 nan nan
10 9.17285 nan nan
11 5.05469 nan nan
12 26.698 nan nan
13 5.44238 nan nan
14 9.54004 nan nan
15 9.42676 nan nan
16 9.41699 nan nan
17 33.7977 nan nan
18 5.03027 nan nan
19 5.03125 nan nan
20 4.98633 nan nan
21 9.0127 nan nan
22 9.02637 nan nan
23 9.02441 nan nan
END
$data26 << END
8.76 4.89258 nan nan
9.76 5.21191 nan nan
10.76 4.86914 nan nan
11.76 24.8889 nan nan
12.76 5.30469 nan nan
13.76 8.91211 nan nan
14.76 8.86719 nan nan
15.76 8.89355 nan nan
16.76 28.2226 nan nan
END
$data27 << END
0.24 4.8457 nan nan
1.24 4.84766 nan nan
2.24 4.88184 nan nan
3.24 4.85156 nan nan
4.24 4.85547 nan nan
5.24 8.87207 nan nan
6.24 9.10742 nan nan
7.24 9.24023 nan nan
8.24 9.09082 nan nan
END
$data28 << END
0 5.56543 nan nan
1 5.5752 nan nan
2 5.57031 nan nan
3 5.57715 nan nan
4 5.58496 nan nan
5 10.0049 nan nan
6 10.9277 nan nan
7 10.5342 nan nan
8 10.5264 nan nan
9 5.17676 nan nan
10 5.32129 nan nan
11 5.05273 nan nan
12 26.294 nan nan
13 5.39844 nan nan
14 9.16211 nan nan
15 9.16504 nan nan
16 9.16895 nan nan
17 31.7554 nan nan
18 4.98145 nan nan
19 5.01172 nan nan
20 4.97656 nan nan
21 9.0293 nan nan
22 8.99023 nan nan
23 9.0459 nan nan
END
$data29 << END
-0.24 5.55078 nan nan
0.76 5.53516 nan nan
1.76 5.57031 nan nan
2.76 5.60449 nan nan
3.76 5.58398 nan nan
4.76 9.58105 nan nan
5.76 9.61035 nan nan
6.76 9.60059 nan nan
7.76 9.58984 nan nan
8.76 8.59668 nan nan
10.76 8.59473 nan nan
11.76 26.8345 nan nan
12.76 8.93652 nan nan
13.76 11.5918 nan nan
14.76 11.6133 nan nan
15.76 11.5967 nan nan
16.76 30.4754 nan nan
17.76 7.74902 nan nan
18.76 7.54199 nan nan
19.76 7.04199 nan nan
20.76 10.7969 nan nan
21.76 11.5752 nan nan
22.76 9.57031 nan nan
END
$data30 << END
0.24 5.20605 nan nan
1.24 5.20508 nan nan
2.24 5.20508 nan nan
3.24 5.25195 nan nan
4.24 5.21777 nan nan
5.24 9.92871 nan nan
6.24 10.1357 nan nan
7.24 8.86133 nan nan
8.24 10.1836 nan nan
END
$data31 << END
0 6.20996 nan nan
1 6.21094 nan nan
2 6.23926 nan nan
3 6.26758 nan nan
4 6.19238 nan nan
5 11.1035 nan nan
6 11.1436 nan nan
7 10.6201 nan nan
8 11.1387 nan nan
END
$data32 << END
8.76 5.5625 nan nan
9.76 9.57422 nan nan
10.76 5.35156 nan nan
11.76 30.9817 nan nan
12.76 7.06934 nan nan
13.76 9.34473 nan nan
14.76 9.58984 nan nan
15.76 9.12695 nan nan
16.76 34.0423 nan nan
END
$data33 << END
0.24 5.72852 nan nan
1.24 5.77539 nan nan
2.24 5.80273 nan nan
3.24 5.82715 nan nan
4.24 5.7373 nan nan
5.24 9.99414 nan nan
6.24 10.0234 nan nan
7.24 10.0264 nan nan
8.24 10.0498 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0763, screen 0.0259, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2337, screen 0.0259, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.3912, screen 0.0259, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.5486, screen 0.0259, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.7060, screen 0.0259, \
     keyentry with points pt 10 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.8634, screen 0.0259, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.0763, screen 0.0107, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.2337, screen 0.0107, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.3912, screen 0.0107, \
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
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data21 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data22 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data23 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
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
