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
set label '20' at screen 0.3863, screen 0.0609 front center
set label '50' at screen 0.6110, screen 0.0609 front center
set label '100' at screen 0.7810, screen 0.0609 front center
set xrange [14.8578:133.434]
set xtics ('' 20, '' 50, '' 100)
set logscale x
set label 'tomato 64room_005.map, answer,' at screen 0.3063, screen 0.9406 front right
set label '512×512' at screen 0.3063, screen 0.9254 front right
set label '60.2  frontier' at screen 0.8589, screen 0.9330 front left
set label 'tomato Boston_0_1024.map, answer,' at screen 0.3063, screen 0.9041 front right
set label '1024×1024' at screen 0.3063, screen 0.8889 front right
set label '16.6  frontier' at screen 0.8589, screen 0.8965 front left
set label 'tomato Paris_1_512.map, answer,' at screen 0.3063, screen 0.8676 front right
set label '512×512' at screen 0.3063, screen 0.8524 front right
set label '59.8  frontier' at screen 0.8589, screen 0.8600 front left
set label 'tomato depot.pgm, answer, 307×604' at screen 0.3063, screen 0.8234 front right
set label '83.7  frontier' at screen 0.8589, screen 0.8234 front left
set label 'tomato random512-40-5.map, answer,' at screen 0.3063, screen 0.7945 front right
set label '512×512' at screen 0.3063, screen 0.7793 front right
set label '60.3  frontier' at screen 0.8589, screen 0.7869 front left
set label 'tomato willow.pgm, answer, 608×566' at screen 0.3063, screen 0.7504 front right
set label '46.5  frontier' at screen 0.8589, screen 0.7504 front left
set label 'tomato 64room_005.map, field,' at screen 0.3063, screen 0.7215 front right
set label '512×512' at screen 0.3063, screen 0.7062 front right
set label '64.5  frontier' at screen 0.8589, screen 0.7139 front left
set label 'tomato Boston_0_1024.map, field,' at screen 0.3063, screen 0.6849 front right
set label '1024×1024' at screen 0.3063, screen 0.6697 front right
set label '20.6  frontier' at screen 0.8589, screen 0.6773 front left
set label 'tomato depot.pgm, field, 307×604' at screen 0.3063, screen 0.6408 front right
set label '88.8  frontier' at screen 0.8589, screen 0.6408 front left
set label 'tomato maze512-1-9.map, field,' at screen 0.3063, screen 0.6119 front right
set label '512×512' at screen 0.3063, screen 0.5967 front right
set label '64.2  frontier' at screen 0.8589, screen 0.6043 front left
set label 'tomato random512-40-5.map, field,' at screen 0.3063, screen 0.5753 front right
set label '512×512' at screen 0.3063, screen 0.5601 front right
set label '64.2  frontier' at screen 0.8589, screen 0.5677 front left
set label 'tomato willow.pgm, field, 608×566' at screen 0.3063, screen 0.5312 front right
set label '50.4  frontier' at screen 0.8589, screen 0.5312 front left
set label 'iceberg Paris_1_512.map, answer,' at screen 0.3063, screen 0.5023 front right
set label '512×512' at screen 0.3063, screen 0.4871 front right
set label '59.6  auto' at screen 0.8589, screen 0.4947 front left
set label 'iceberg arctic-19990310.npy, answer,' at screen 0.3063, screen 0.4658 front right
set label '448×304' at screen 0.3063, screen 0.4505 front right
set label '113  auto' at screen 0.8589, screen 0.4581 front left
set label 'iceberg arctic-20171002.npy, answer,' at screen 0.3063, screen 0.4292 front right
set label '448×304' at screen 0.3063, screen 0.4140 front right
set label '114  auto' at screen 0.8589, screen 0.4216 front left
set label 'iceberg Boston_0_1024.map, field,' at screen 0.3063, screen 0.3927 front right
set label '1024×1024' at screen 0.3063, screen 0.3775 front right
set label '20.2  bitcoast' at screen 0.8589, screen 0.3851 front left
set label 'iceberg arctic-19990310.npy, field,' at screen 0.3063, screen 0.3562 front right
set label '448×304' at screen 0.3063, screen 0.3409 front right
set label '117  bitwave-tbb' at screen 0.8589, screen 0.3486 front left
set label 'iceberg arctic-20171002.npy, field,' at screen 0.3063, screen 0.3196 front right
set label '448×304' at screen 0.3063, screen 0.3044 front right
set label '118  bitwave-tbb' at screen 0.8589, screen 0.3120 front left
set label 'swan Boston_0_1024.map, answer,' at screen 0.3063, screen 0.2831 front right
set label '1024×1024' at screen 0.3063, screen 0.2679 front right
set label '16.5  auto' at screen 0.8589, screen 0.2755 front left
set label 'swan Paris_1_512.map, answer,' at screen 0.3063, screen 0.2466 front right
set label '512×512' at screen 0.3063, screen 0.2314 front right
set label '59.8  bitwave-tbb' at screen 0.8589, screen 0.2390 front left
set label 'swan willow.pgm, answer, 608×566' at screen 0.3063, screen 0.2024 front right
set label '45.5  bitwave-tbb' at screen 0.8589, screen 0.2024 front left
set label 'swan Boston_0_1024.map, field,' at screen 0.3063, screen 0.1735 front right
set label '1024×1024' at screen 0.3063, screen 0.1583 front right
set label '20.4  bitwave-tbb' at screen 0.8589, screen 0.1659 front left
set label 'swan Paris_1_512.map, field, 512×512' at screen 0.3063, screen 0.1294 front right
set label '63.6  auto' at screen 0.8589, screen 0.1294 front left
set label 'swan willow.pgm, field, 608×566' at screen 0.3063, screen 0.0928 front right
set label '49.7  auto' at screen 0.8589, screen 0.0928 front left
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
0 60.2344 nan nan 14.8578 29.9157
END
$data2 << END
1 16.6055 nan nan 14.8578 15.7074
END
$data3 << END
2 59.75 nan nan 14.8578 29.7952
END
$data4 << END
3 83.6969 nan nan 14.8578 35.2641
END
$data5 << END
4 60.3125 nan nan 14.8578 29.9351
END
$data6 << END
5 46.539 nan nan 14.8578 26.2958
END
$data7 << END
6 64.4531 nan nan 14.8578 30.9457
END
$data8 << END
7 20.6484 nan nan 14.8578 17.5154
END
$data9 << END
8 88.7554 nan nan 14.8578 36.3141
END
$data10 << END
9 64.25 nan nan 14.8578 30.8969
END
$data11 << END
10 64.25 nan nan 14.8578 30.8969
END
$data12 << END
11 50.4073 nan nan 14.8578 27.3668
END
$data13 << END
12 59.6094 nan nan 14.8578 29.7601
END
$data14 << END
13 113.474 nan nan 14.8578 41.0606
END
$data15 << END
14 113.684 nan nan 14.8578 41.0987
END
$data16 << END
15 20.2227 nan nan 14.8578 17.3339
END
$data17 << END
16 117.053 nan nan 14.8578 41.7031
END
$data18 << END
17 117.805 nan nan 14.8578 41.8368
END
$data19 << END
18 16.4922 nan nan 14.8578 15.6537
END
$data20 << END
19 59.7656 nan nan 14.8578 29.7991
END
$data21 << END
20 45.5153 nan nan 14.8578 26.005
END
$data22 << END
21 20.4023 nan nan 14.8578 17.4108
END
$data23 << END
22 63.5938 nan nan 14.8578 30.7387
END
$data24 << END
23 49.6574 nan nan 14.8578 27.1625
END
$data25 << END
0 63.5 nan nan
1 17.6484 nan nan
2 63.5312 nan nan
3 88.5566 nan nan
4 63.0469 nan nan
5 48.8719 nan nan
6 68.2344 nan nan
7 22.582 nan nan
8 93.5709 nan nan
9 67.75 nan nan
10 68.5469 nan nan
11 54.2042 nan nan
12 59.6094 nan nan
13 113.474 nan nan
14 113.684 nan nan
15 20.5156 nan nan
16 117.263 nan nan
17 118.286 nan nan
18 16.4922 nan nan
19 60 nan nan
20 45.8843 nan nan
21 20.5586 nan nan
22 63.5938 nan nan
23 49.6574 nan nan
END
$data26 << END
11.76 59.9219 nan nan
12.76 114.286 nan nan
13.76 114.496 nan nan
14.76 20.2227 nan nan
15.76 118.947 nan nan
16.76 118.857 nan nan
END
$data27 << END
0.24 60.4062 nan nan
1.24 16.957 nan nan
2.24 60.5781 nan nan
3.24 84.6909 nan nan
4.24 60.5156 nan nan
5.24 46.5509 nan nan
6.24 65.8906 nan nan
7.24 21.9531 nan nan
8.24 90.5225 nan nan
9.24 66.0781 nan nan
10.24 65.9531 nan nan
11.24 51.7166 nan nan
12.24 60.1562 nan nan
13.24 114.406 nan nan
14.24 114.677 nan nan
15.24 20.9141 nan nan
16.24 117.053 nan nan
17.24 117.805 nan nan
18.24 16.5039 nan nan
19.24 59.7656 nan nan
20.24 45.5153 nan nan
21.24 20.4023 nan nan
22.24 63.9531 nan nan
23.24 49.9669 nan nan
END
$data28 << END
0 60.2344 nan nan
1 16.6055 nan nan
2 59.75 nan nan
3 83.6969 nan nan
4 60.3125 nan nan
5 46.539 nan nan
6 64.4531 nan nan
7 20.6484 nan nan
8 88.7554 nan nan
9 64.25 nan nan
10 64.25 nan nan
11 50.4073 nan nan
12 63.1719 nan nan
13 117.173 nan nan
14 117.263 nan nan
15 22.6797 nan nan
16 120.12 nan nan
17 120.211 nan nan
18 22.6055 nan nan
19 65.4531 nan nan
20 48.7766 nan nan
21 26.6367 nan nan
22 70.375 nan nan
23 52.9901 nan nan
END
$data29 << END
-0.24 60.9219 nan nan
0.76 17.7812 nan nan
1.76 61.0156 nan nan
2.76 85.1548 nan nan
3.76 60.9531 nan nan
4.76 47.3126 nan nan
5.76 65.9844 nan nan
6.76 22.6875 nan nan
7.76 90.0807 nan nan
8.76 66.4219 nan nan
9.76 66.2656 nan nan
10.76 51.9427 nan nan
END
$data30 << END
12.24 60.0781 nan nan
13.24 115.459 nan nan
14.24 114.135 nan nan
15.24 20.4727 nan nan
16.24 119.519 nan nan
17.24 118.105 nan nan
END
$data31 << END
0 61.1406 nan nan
1 16.8008 nan nan
2 60.5938 nan nan
3 85.1327 nan nan
4 61.1875 nan nan
5 46.7056 nan nan
6 65.1875 nan nan
7 20.8281 nan nan
8 89.9261 nan nan
9 65.5938 nan nan
10 65.4062 nan nan
11 51.1214 nan nan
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
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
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
