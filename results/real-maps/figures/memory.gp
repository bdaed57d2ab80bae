# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 566; height = 657; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5742, screen 0.0441 front center
set lmargin at screen 0.3090; set rmargin at screen 0.8394
set tmargin at screen 0.9513; set bmargin at screen 0.0746
set label '20' at screen 0.4069, screen 0.0609 front center
set label '50' at screen 0.6282, screen 0.0609 front center
set label '100' at screen 0.7957, screen 0.0609 front center
set xrange [13.3393:119.847]
set xtics ('' 20, '' 50, '' 100)
set logscale x
set label 'tomato 64room_005.map, answer,' at screen 0.3020, screen 0.9406 front right
set label '512×512' at screen 0.3020, screen 0.9254 front right
set label '52.9  bitwave-tbb' at screen 0.8465, screen 0.9330 front left
set label 'tomato Boston_0_1024.map, answer,' at screen 0.3020, screen 0.9041 front right
set label '1024×1024' at screen 0.3020, screen 0.8889 front right
set label '14.8  frontier' at screen 0.8465, screen 0.8965 front left
set label 'tomato Paris_1_512.map, answer,' at screen 0.3020, screen 0.8676 front right
set label '512×512' at screen 0.3020, screen 0.8524 front right
set label '53.1  frontier' at screen 0.8465, screen 0.8600 front left
set label 'tomato depot.pgm, answer, 307×604' at screen 0.3020, screen 0.8234 front right
set label '74.3  bitwave-tbb' at screen 0.8465, screen 0.8234 front left
set label 'tomato random512-40-5.map, answer,' at screen 0.3020, screen 0.7945 front right
set label '512×512' at screen 0.3020, screen 0.7793 front right
set label '53.1  frontier' at screen 0.8465, screen 0.7869 front left
set label 'tomato willow.pgm, answer, 608×566' at screen 0.3020, screen 0.7504 front right
set label '40.9  bitwave-tbb' at screen 0.8465, screen 0.7504 front left
set label 'tomato 64room_005.map, field,' at screen 0.3020, screen 0.7215 front right
set label '512×512' at screen 0.3020, screen 0.7062 front right
set label '57.6  frontier' at screen 0.8465, screen 0.7139 front left
set label 'tomato Boston_0_1024.map, field,' at screen 0.3020, screen 0.6849 front right
set label '1024×1024' at screen 0.3020, screen 0.6697 front right
set label '18.9  frontier' at screen 0.8465, screen 0.6773 front left
set label 'tomato depot.pgm, field, 307×604' at screen 0.3020, screen 0.6408 front right
set label '78.4  frontier' at screen 0.8465, screen 0.6408 front left
set label 'tomato maze512-1-9.map, field,' at screen 0.3020, screen 0.6119 front right
set label '512×512' at screen 0.3020, screen 0.5967 front right
set label '57.3  frontier' at screen 0.8465, screen 0.6043 front left
set label 'tomato random512-40-5.map, field,' at screen 0.3020, screen 0.5753 front right
set label '512×512' at screen 0.3020, screen 0.5601 front right
set label '57.1  frontier' at screen 0.8465, screen 0.5677 front left
set label 'tomato willow.pgm, field, 608×566' at screen 0.3020, screen 0.5312 front right
set label '45.0  frontier' at screen 0.8465, screen 0.5312 front left
set label 'iceberg Paris_1_512.map, answer,' at screen 0.3020, screen 0.5023 front right
set label '512×512' at screen 0.3020, screen 0.4871 front right
set label '52.9  tilesweep-tbb' at screen 0.8465, screen 0.4947 front left
set label 'iceberg arctic-19990310.npy, answer,' at screen 0.3020, screen 0.4658 front right
set label '448×304' at screen 0.3020, screen 0.4505 front right
set label '101  bitcoast' at screen 0.8465, screen 0.4581 front left
set label 'iceberg arctic-20171002.npy, answer,' at screen 0.3020, screen 0.4292 front right
set label '448×304' at screen 0.3020, screen 0.4140 front right
set label '101  tilesweep-tbb' at screen 0.8465, screen 0.4216 front left
set label 'iceberg Boston_0_1024.map, field,' at screen 0.3020, screen 0.3927 front right
set label '1024×1024' at screen 0.3020, screen 0.3775 front right
set label '18.6  bitcoast' at screen 0.8465, screen 0.3851 front left
set label 'iceberg arctic-19990310.npy, field,' at screen 0.3020, screen 0.3562 front right
set label '448×304' at screen 0.3020, screen 0.3409 front right
set label '105  tilesweep-tbb' at screen 0.8465, screen 0.3486 front left
set label 'iceberg arctic-20171002.npy, field,' at screen 0.3020, screen 0.3196 front right
set label '448×304' at screen 0.3020, screen 0.3044 front right
set label '105  auto' at screen 0.8465, screen 0.3120 front left
set label 'swan Boston_0_1024.map, answer,' at screen 0.3020, screen 0.2831 front right
set label '1024×1024' at screen 0.3020, screen 0.2679 front right
set label '15.0  bitwave-tbb' at screen 0.8465, screen 0.2755 front left
set label 'swan Paris_1_512.map, answer,' at screen 0.3020, screen 0.2466 front right
set label '512×512' at screen 0.3020, screen 0.2314 front right
set label '53.2  bitwave-tbb' at screen 0.8465, screen 0.2390 front left
set label 'swan willow.pgm, answer, 608×566' at screen 0.3020, screen 0.2024 front right
set label '40.8  auto' at screen 0.8465, screen 0.2024 front left
set label 'swan Boston_0_1024.map, field,' at screen 0.3020, screen 0.1735 front right
set label '1024×1024' at screen 0.3020, screen 0.1583 front right
set label '18.8  auto' at screen 0.8465, screen 0.1659 front left
set label 'swan Paris_1_512.map, field, 512×512' at screen 0.3020, screen 0.1294 front right
set label '56.6  bitwave-tbb' at screen 0.8465, screen 0.1294 front left
set label 'swan willow.pgm, field, 608×566' at screen 0.3020, screen 0.0928 front right
set label '44.4  bitwave-tbb' at screen 0.8465, screen 0.0928 front left
set yrange [23.5:-0.5]
unset ytics
set label 'Each workload at its largest size (24 of 30, evenly spaced)' at screen 0.0071, screen 0.9863 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0071, screen 0.9680 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0838, screen 0.0259 front left
set label 'bitcoast' at screen 0.2384, screen 0.0259 front left
set label 'bitwave-tbb' at screen 0.3931, screen 0.0259 front left
set label 'frontier' at screen 0.5477, screen 0.0259 front left
set label 'settle-tbb' at screen 0.7023, screen 0.0259 front left
set label 'tilesweep-tbb' at screen 0.8570, screen 0.0259 front left
set label 'walk' at screen 0.0838, screen 0.0107 front left
set grid xtics; set border 1
$data1 << END
0 52.9297 nan nan 13.3393 26.5715
END
$data2 << END
1 14.8066 nan nan 13.3393 14.0538
END
$data3 << END
2 53.1484 nan nan 13.3393 26.6264
END
$data4 << END
3 74.2868 nan nan 13.3393 31.4791
END
$data5 << END
4 53.0781 nan nan 13.3393 26.6088
END
$data6 << END
5 40.8972 nan nan 13.3393 23.3568
END
$data7 << END
6 57.6328 nan nan 13.3393 27.7269
END
$data8 << END
7 18.8848 nan nan 13.3393 15.8717
END
$data9 << END
8 78.3844 nan nan 13.3393 32.3356
END
$data10 << END
9 57.2734 nan nan 13.3393 27.6403
END
$data11 << END
10 57.1484 nan nan 13.3393 27.6102
END
$data12 << END
11 45.0154 nan nan 13.3393 24.5046
END
$data13 << END
12 52.9297 nan nan 13.3393 26.5715
END
$data14 << END
13 100.947 nan nan 13.3393 36.6956
END
$data15 << END
14 100.707 nan nan 13.3393 36.6519
END
$data16 << END
15 18.5586 nan nan 13.3393 15.734
END
$data17 << END
16 104.767 nan nan 13.3393 37.3834
END
$data18 << END
17 104.617 nan nan 13.3393 37.3566
END
$data19 << END
18 14.957 nan nan 13.3393 14.125
END
$data20 << END
19 53.2344 nan nan 13.3393 26.6479
END
$data21 << END
20 40.8495 nan nan 13.3393 23.3432
END
$data22 << END
21 18.7656 nan nan 13.3393 15.8215
END
$data23 << END
22 56.6094 nan nan 13.3393 27.4796
END
$data24 << END
23 44.4203 nan nan 13.3393 24.3421
END
$data25 << END
0 56.3047 nan nan
1 16.2285 nan nan
2 56.6094 nan nan
3 79.0029 nan nan
4 55.3359 nan nan
5 43.7062 nan nan
6 62.6172 nan nan
7 21.9336 nan nan
8 84.5252 nan nan
9 60.2344 nan nan
10 62.3984 nan nan
11 48.5922 nan nan
12 53.3594 nan nan
13 101.053 nan nan
14 101.639 nan nan
15 18.6816 nan nan
16 105.459 nan nan
17 104.617 nan nan
18 15.0605 nan nan
19 53.5781 nan nan
20 40.8495 nan nan
21 18.7656 nan nan
22 56.8984 nan nan
23 44.6584 nan nan
END
$data26 << END
11.76 53.9219 nan nan
12.76 100.947 nan nan
13.76 101.654 nan nan
14.76 18.5586 nan nan
15.76 105.925 nan nan
16.76 106.286 nan nan
END
$data27 << END
0.24 52.9297 nan nan
1.24 14.9941 nan nan
2.24 53.1875 nan nan
3.24 74.2868 nan nan
4.24 53.0859 nan nan
5.24 40.8972 nan nan
6.24 59.2188 nan nan
7.24 22.7793 nan nan
8.24 80.3614 nan nan
9.24 60.6406 nan nan
10.24 59.4688 nan nan
11.24 46.3426 nan nan
12.24 53.8281 nan nan
13.24 102.451 nan nan
14.24 101.429 nan nan
15.24 19.3828 nan nan
16.24 105.94 nan nan
17.24 105.94 nan nan
18.24 14.957 nan nan
19.24 53.2344 nan nan
20.24 40.8853 nan nan
21.24 18.793 nan nan
22.24 56.6094 nan nan
23.24 44.4203 nan nan
END
$data28 << END
0 53.4453 nan nan
1 14.8066 nan nan
2 53.1484 nan nan
3 74.4966 nan nan
4 53.0781 nan nan
5 40.9507 nan nan
6 57.6328 nan nan
7 18.8848 nan nan
8 78.3844 nan nan
9 57.2734 nan nan
10 57.1484 nan nan
11 45.0154 nan nan
12 56.0234 nan nan
13 104.391 nan nan
14 103.368 nan nan
15 20.7676 nan nan
16 107.97 nan nan
17 106.571 nan nan
18 20.873 nan nan
19 59.1172 nan nan
20 43.8966 nan nan
21 24.8477 nan nan
22 63.4844 nan nan
23 47.7411 nan nan
END
$data29 << END
-0.24 53.9922 nan nan
0.76 16.1758 nan nan
1.76 54.25 nan nan
2.76 75.5459 nan nan
3.76 54.0625 nan nan
4.76 41.5696 nan nan
5.76 60.2188 nan nan
6.76 21.9434 nan nan
7.76 81.5873 nan nan
8.76 60.2188 nan nan
9.76 60.3203 nan nan
10.76 47.7292 nan nan
END
$data30 << END
12.24 52.9297 nan nan
13.24 101.098 nan nan
14.24 100.707 nan nan
15.24 18.7344 nan nan
16.24 104.767 nan nan
17.24 104.677 nan nan
END
$data31 << END
0 54.4062 nan nan
1 14.9902 nan nan
2 54.1953 nan nan
3 75.6121 nan nan
4 53.8828 nan nan
5 41.6589 nan nan
6 58.4688 nan nan
7 19.1348 nan nan
8 79.8423 nan nan
9 58.3594 nan nan
10 58.5078 nan nan
11 46.0093 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0838, screen 0.0259, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2384, screen 0.0259, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.3931, screen 0.0259, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5477, screen 0.0259, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.7023, screen 0.0259, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.8570, screen 0.0259, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.0838, screen 0.0107, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data21 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data22 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data23 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data24 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data25 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data26 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data27 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data28 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data29 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data30 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data31 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#44AA99' notitle
