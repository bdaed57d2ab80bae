# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 558; height = 657; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5826, screen 0.0441 front center
set lmargin at screen 0.3135; set rmargin at screen 0.8517
set tmargin at screen 0.9513; set bmargin at screen 0.0746
set label '20' at screen 0.3928, screen 0.0609 front center
set label '50' at screen 0.6164, screen 0.0609 front center
set label '100' at screen 0.7856, screen 0.0609 front center
set xrange [14.4531:131.063]
set xtics ('' 20, '' 50, '' 100)
set logscale x
set label 'tomato 64room_005.map, answer,' at screen 0.3063, screen 0.9406 front right
set label '512×512' at screen 0.3063, screen 0.9254 front right
set label '59.0  frontier' at screen 0.8589, screen 0.9330 front left
set label 'tomato Boston_0_1024.map, answer,' at screen 0.3063, screen 0.9041 front right
set label '1024×1024' at screen 0.3063, screen 0.8889 front right
set label '16.2  frontier' at screen 0.8589, screen 0.8965 front left
set label 'tomato Paris_1_512.map, answer,' at screen 0.3063, screen 0.8676 front right
set label '512×512' at screen 0.3063, screen 0.8524 front right
set label '59.0  frontier' at screen 0.8589, screen 0.8600 front left
set label 'tomato depot.pgm, answer, 307×604' at screen 0.3063, screen 0.8234 front right
set label '82.1  frontier' at screen 0.8589, screen 0.8234 front left
set label 'tomato random512-40-5.map, answer,' at screen 0.3063, screen 0.7945 front right
set label '512×512' at screen 0.3063, screen 0.7793 front right
set label '58.7  frontier' at screen 0.8589, screen 0.7869 front left
set label 'tomato willow.pgm, answer, 608×566' at screen 0.3063, screen 0.7504 front right
set label '45.2  frontier' at screen 0.8589, screen 0.7504 front left
set label 'tomato 64room_005.map, field,' at screen 0.3063, screen 0.7215 front right
set label '512×512' at screen 0.3063, screen 0.7062 front right
set label '63.1  frontier' at screen 0.8589, screen 0.7139 front left
set label 'tomato Boston_0_1024.map, field,' at screen 0.3063, screen 0.6849 front right
set label '1024×1024' at screen 0.3063, screen 0.6697 front right
set label '20.2  frontier' at screen 0.8589, screen 0.6773 front left
set label 'tomato depot.pgm, field, 307×604' at screen 0.3063, screen 0.6408 front right
set label '86.6  frontier' at screen 0.8589, screen 0.6408 front left
set label 'tomato maze512-1-9.map, field,' at screen 0.3063, screen 0.6119 front right
set label '512×512' at screen 0.3063, screen 0.5967 front right
set label '62.8  frontier' at screen 0.8589, screen 0.6043 front left
set label 'tomato random512-40-5.map, field,' at screen 0.3063, screen 0.5753 front right
set label '512×512' at screen 0.3063, screen 0.5601 front right
set label '62.9  frontier' at screen 0.8589, screen 0.5677 front left
set label 'tomato willow.pgm, field, 608×566' at screen 0.3063, screen 0.5312 front right
set label '49.3  frontier' at screen 0.8589, screen 0.5312 front left
set label 'iceberg Paris_1_512.map, answer,' at screen 0.3063, screen 0.5023 front right
set label '512×512' at screen 0.3063, screen 0.4871 front right
set label '58.6  auto' at screen 0.8589, screen 0.4947 front left
set label 'iceberg arctic-19990310.npy, answer,' at screen 0.3063, screen 0.4658 front right
set label '448×304' at screen 0.3063, screen 0.4505 front right
set label '111  bitcoast' at screen 0.8589, screen 0.4581 front left
set label 'iceberg arctic-20171002.npy, answer,' at screen 0.3063, screen 0.4292 front right
set label '448×304' at screen 0.3063, screen 0.4140 front right
set label '111  bitcoast' at screen 0.8589, screen 0.4216 front left
set label 'iceberg Boston_0_1024.map, field,' at screen 0.3063, screen 0.3927 front right
set label '1024×1024' at screen 0.3063, screen 0.3775 front right
set label '19.6  bitcoast' at screen 0.8589, screen 0.3851 front left
set label 'iceberg arctic-19990310.npy, field,' at screen 0.3063, screen 0.3562 front right
set label '448×304' at screen 0.3063, screen 0.3409 front right
set label '115  bitwave-tbb' at screen 0.8589, screen 0.3486 front left
set label 'iceberg arctic-20171002.npy, field,' at screen 0.3063, screen 0.3196 front right
set label '448×304' at screen 0.3063, screen 0.3044 front right
set label '116  bitcoast' at screen 0.8589, screen 0.3120 front left
set label 'swan Boston_0_1024.map, answer,' at screen 0.3063, screen 0.2831 front right
set label '1024×1024' at screen 0.3063, screen 0.2679 front right
set label '16.0  auto' at screen 0.8589, screen 0.2755 front left
set label 'swan Paris_1_512.map, answer,' at screen 0.3063, screen 0.2466 front right
set label '512×512' at screen 0.3063, screen 0.2314 front right
set label '58.3  bitwave-tbb' at screen 0.8589, screen 0.2390 front left
set label 'swan willow.pgm, answer, 608×566' at screen 0.3063, screen 0.2024 front right
set label '44.7  bitwave-tbb' at screen 0.8589, screen 0.2024 front left
set label 'swan Boston_0_1024.map, field,' at screen 0.3063, screen 0.1735 front right
set label '1024×1024' at screen 0.3063, screen 0.1583 front right
set label '20.1  bitwave-tbb' at screen 0.8589, screen 0.1659 front left
set label 'swan Paris_1_512.map, field, 512×512' at screen 0.3063, screen 0.1294 front right
set label '62.3  auto' at screen 0.8589, screen 0.1294 front left
set label 'swan willow.pgm, field, 608×566' at screen 0.3063, screen 0.0928 front right
set label '48.8  auto' at screen 0.8589, screen 0.0928 front left
set yrange [23.5:-0.5]
unset ytics
set label 'Each workload at its largest size (24 of 30, evenly spaced)' at screen 0.0072, screen 0.9863 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0072, screen 0.9680 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0778, screen 0.0259 front left
set label 'bitcoast' at screen 0.2347, screen 0.0259 front left
set label 'bitwave-tbb' at screen 0.3915, screen 0.0259 front left
set label 'frontier' at screen 0.5484, screen 0.0259 front left
set label 'settle-tbb' at screen 0.7052, screen 0.0259 front left
set label 'tilesweep-tbb' at screen 0.8621, screen 0.0259 front left
set label 'walk' at screen 0.0778, screen 0.0107 front left
set grid xtics; set border 1
$data1 << END
0 58.9844 nan nan 14.4531 29.1977
END
$data2 << END
1 16.1875 nan nan 14.4531 15.2957
END
$data3 << END
2 58.9531 nan nan 14.4531 29.19
END
$data4 << END
3 82.1064 nan nan 14.4531 34.4484
END
$data5 << END
4 58.7344 nan nan 14.4531 29.1358
END
$data6 << END
5 45.1821 nan nan 14.4531 25.5543
END
$data7 << END
6 63.0781 nan nan 14.4531 30.194
END
$data8 << END
7 20.2461 nan nan 14.4531 17.1061
END
$data9 << END
8 86.6348 nan nan 14.4531 35.3856
END
$data10 << END
9 62.8125 nan nan 14.4531 30.1303
END
$data11 << END
10 62.9062 nan nan 14.4531 30.1528
END
$data12 << END
11 49.3242 nan nan 14.4531 26.7
END
$data13 << END
12 58.6094 nan nan 14.4531 29.1048
END
$data14 << END
13 111.429 nan nan 14.4531 40.1309
END
$data15 << END
14 111.128 nan nan 14.4531 40.0767
END
$data16 << END
15 19.6133 nan nan 14.4531 16.8367
END
$data17 << END
16 115.188 nan nan 14.4531 40.8023
END
$data18 << END
17 115.549 nan nan 14.4531 40.8662
END
$data19 << END
18 16.043 nan nan 14.4531 15.2273
END
$data20 << END
19 58.3281 nan nan 14.4531 29.0349
END
$data21 << END
20 44.6822 nan nan 14.4531 25.4125
END
$data22 << END
21 20.1367 nan nan 14.4531 17.0599
END
$data23 << END
22 62.3281 nan nan 14.4531 30.0139
END
$data24 << END
23 48.8243 nan nan 14.4531 26.5643
END
$data25 << END
0 61.9375 nan nan
1 17.4414 nan nan
2 62.0938 nan nan
3 87.2754 nan nan
4 61.6406 nan nan
5 47.265 nan nan
6 67.1406 nan nan
7 22.3906 nan nan
8 92.2897 nan nan
9 65.9062 nan nan
10 67.2969 nan nan
11 52.9544 nan nan
12 58.6094 nan nan
13 111.489 nan nan
14 111.699 nan nan
15 20.3359 nan nan
16 115.88 nan nan
17 115.88 nan nan
18 16.043 nan nan
19 58.5 nan nan
20 44.7298 nan nan
21 20.2266 nan nan
22 62.3281 nan nan
23 48.8243 nan nan
END
$data26 << END
11.76 58.7812 nan nan
12.76 111.429 nan nan
13.76 111.128 nan nan
14.76 19.6133 nan nan
15.76 116.03 nan nan
16.76 115.549 nan nan
END
$data27 << END
0.24 59.4844 nan nan
1.24 16.6172 nan nan
2.24 59.3438 nan nan
3.24 83.2772 nan nan
4.24 59.5 nan nan
5.24 45.4677 nan nan
6.24 64.6875 nan nan
7.24 21.7773 nan nan
8.24 88.7333 nan nan
9.24 65.2031 nan nan
10.24 64.4688 nan nan
11.24 50.8358 nan nan
12.24 58.6719 nan nan
13.24 111.94 nan nan
14.24 111.579 nan nan
15.24 20.2891 nan nan
16.24 115.188 nan nan
17.24 115.729 nan nan
18.24 16.1055 nan nan
19.24 58.3281 nan nan
20.24 44.6822 nan nan
21.24 20.1367 nan nan
22.24 62.5781 nan nan
23.24 49.0028 nan nan
END
$data28 << END
0 58.9844 nan nan
1 16.1875 nan nan
2 58.9531 nan nan
3 82.1064 nan nan
4 58.7344 nan nan
5 45.1821 nan nan
6 63.0781 nan nan
7 20.2461 nan nan
8 86.6348 nan nan
9 62.8125 nan nan
10 62.9062 nan nan
11 49.3242 nan nan
12 61.7344 nan nan
13 115.308 nan nan
14 115.098 nan nan
15 22.2969 nan nan
16 118.075 nan nan
17 117.414 nan nan
18 22.3125 nan nan
19 64.8281 nan nan
20 47.872 nan nan
21 26.3047 nan nan
22 69.0156 nan nan
23 52.026 nan nan
END
$data29 << END
-0.24 59.5625 nan nan
0.76 17.4727 nan nan
1.76 59.6875 nan nan
2.76 83.3434 nan nan
3.76 59.6719 nan nan
4.76 46.0272 nan nan
5.76 64.7656 nan nan
6.76 22.3008 nan nan
7.76 88.3136 nan nan
8.76 64.7188 nan nan
9.76 64.9688 nan nan
10.76 50.8477 nan nan
END
$data30 << END
12.24 58.6406 nan nan
13.24 112.511 nan nan
14.24 112.18 nan nan
15.24 20.2109 nan nan
16.24 116.511 nan nan
17.24 115.789 nan nan
END
$data31 << END
0 59.5625 nan nan
1 16.4805 nan nan
2 59.9375 nan nan
3 83.9178 nan nan
4 59.8594 nan nan
5 45.92 nan nan
6 64.3125 nan nan
7 20.4727 nan nan
8 88.0485 nan nan
9 64.0781 nan nan
10 63.7812 nan nan
11 49.955 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0778, screen 0.0259, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2347, screen 0.0259, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.3915, screen 0.0259, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5484, screen 0.0259, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.7052, screen 0.0259, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.8621, screen 0.0259, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.0778, screen 0.0107, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data21 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data22 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data23 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data24 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data25 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data26 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data27 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data28 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data29 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data30 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data31 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#44AA99' notitle
