# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 641; height = 561; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4600, screen 0.0517 front center
set lmargin at screen 0.2259; set rmargin at screen 0.6941
set tmargin at screen 0.9430; set bmargin at screen 0.0873
set label '1×' at screen 0.3262, screen 0.0713 front center
set label '3×' at screen 0.4224, screen 0.0713 front center
set label '10×' at screen 0.5279, screen 0.0713 front center
set label '30×' at screen 0.6241, screen 0.0713 front center
set xrange [0.318346:66.666]
set xtics ('' 1, '' 3, '' 10, '' 30)
set logscale x
set label 'tomato corridor, answer' at screen 0.2197, screen 0.9216 front right
set label '3.17×  settle-tbb (1 thread), undecided' at screen 0.7003, screen 0.9216 front left
set label 'tomato maze, answer' at screen 0.2197, screen 0.8788 front right
set label '2.66×  walk-tbb (1 thread), undecided' at screen 0.7003, screen 0.8788 front left
set label 'tomato rooms, answer' at screen 0.2197, screen 0.8360 front right
set label '7.90×  auto (2 threads), undecided' at screen 0.7003, screen 0.8360 front left
set label 'tomato scatter walls=0, answer' at screen 0.2197, screen 0.7932 front right
set label '25.6×  settle-tbb (2 threads), undecided' at screen 0.7003, screen 0.7932 front left
set label 'tomato spiral, answer' at screen 0.2197, screen 0.7504 front right
set label '2.04×  bitqueue' at screen 0.7003, screen 0.7504 front left
set label 'tomato corridor, field' at screen 0.2197, screen 0.7077 front right
set label '2.27×  settle-tbb (2 threads), undecided' at screen 0.7003, screen 0.7077 front left
set label 'tomato maze, field' at screen 0.2197, screen 0.6649 front right
set label '2.75×  auto (2 threads), undecided' at screen 0.7003, screen 0.6649 front left
set label 'tomato rooms, field' at screen 0.2197, screen 0.6221 front right
set label '9.12×  settle-tbb (2 threads), tie' at screen 0.7003, screen 0.6221 front left
set label 'tomato scatter walls=0.25, field' at screen 0.2197, screen 0.5793 front right
set label '8.69×  settle-tbb (2 threads), undecided' at screen 0.7003, screen 0.5793 front left
set label 'tomato spiral, field' at screen 0.2197, screen 0.5365 front right
set label '1.39×  settle-tbb (2 threads)' at screen 0.7003, screen 0.5455 front left
set label 'timeout: bitwave-tbb, leap' at screen 0.7003, screen 0.5276 front left
set label 'iceberg dumbbell, answer' at screen 0.2197, screen 0.4938 front right
set label '29.1×  tilesweep-tbb (2 threads), undecided' at screen 0.7003, screen 0.4938 front left
set label 'iceberg slab, answer' at screen 0.2197, screen 0.4510 front right
set label '40.9×  auto (2 threads), undecided' at screen 0.7003, screen 0.4510 front left
set label 'iceberg terrain, answer' at screen 0.2197, screen 0.4082 front right
set label '36.5×  auto (2 threads)' at screen 0.7003, screen 0.4082 front left
set label 'iceberg dumbbell, field' at screen 0.2197, screen 0.3654 front right
set label '16.9×  tilesweep-tbb (2 threads), undecided' at screen 0.7003, screen 0.3654 front left
set label 'swan channel, answer' at screen 0.2197, screen 0.3226 front right
set label '26.5×  auto (2 threads), undecided' at screen 0.7003, screen 0.3226 front left
set label 'swan floes, answer' at screen 0.2197, screen 0.2799 front right
set label '36.3×  bitwave-tbb (2 threads), undecided' at screen 0.7003, screen 0.2799 front left
set label 'swan solid, answer' at screen 0.2197, screen 0.2371 front right
set label '26.4×  bitwave-tbb (2 threads), undecided' at screen 0.7003, screen 0.2371 front left
set label 'swan channel, field' at screen 0.2197, screen 0.1943 front right
set label '4.33×  bitwave-tbb (2 threads), undecided' at screen 0.7003, screen 0.1943 front left
set label 'swan floes, field' at screen 0.2197, screen 0.1515 front right
set label '10.7×  auto (2 threads), undecided' at screen 0.7003, screen 0.1515 front left
set label 'swan solid, field' at screen 0.2197, screen 0.1087 front right
set label '10.3×  bitwave-tbb (2 threads), undecided' at screen 0.7003, screen 0.1087 front left
set yrange [19.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048 (24 of 30, evenly spaced)' at screen 0.0062, screen 0.9840 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0062, screen 0.9626 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0642, screen 0.0303 front left
set label 'bitcoast' at screen 0.2008, screen 0.0303 front left
set label 'bitqueue' at screen 0.3373, screen 0.0303 front left
set label 'bitwave-tbb' at screen 0.4739, screen 0.0303 front left
set label 'frontier' at screen 0.6104, screen 0.0303 front left
set label 'leap' at screen 0.7469, screen 0.0303 front left
set label 'settle-tbb' at screen 0.8835, screen 0.0303 front left
set label 'tilesweep-tbb' at screen 0.0642, screen 0.0125 front left
set label 'walk-tbb' at screen 0.2008, screen 0.0125 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 3.16816 2.58718 3.87961 1 1.77993
END
$data2 << END
1 2.66243 2.26585 3.12842 1 1.6317
END
$data3 << END
2 7.90006 6.54271 9.539 1 2.8107
END
$data4 << END
3 25.5608 19.8628 32.8934 1 5.05577
END
$data5 << END
4 2.04124 1.45016 2.87324 1 1.42872
END
$data6 << END
5 2.26591 1.82772 2.80916 1 1.50529
END
$data7 << END
6 2.75037 2.48711 3.04148 1 1.65842
END
$data8 << END
7 9.1172 8.54143 9.73179 1 3.01947
END
$data9 << END
8 8.69256 7.33689 10.2987 1 2.94831
END
$data10 << END
9 1.38886 1.1946 1.61471 1 1.1785
END
$data11 << END
10 29.0988 23.6386 35.8201 1 5.39433
END
$data12 << END
11 40.946 32.0641 52.2882 1 6.39891
END
$data13 << END
12 36.5326 31.0478 42.9863 1 6.04422
END
$data14 << END
13 16.8658 11.8389 24.0273 1 4.1068
END
$data15 << END
14 26.4936 21.3376 32.8954 1 5.14719
END
$data16 << END
15 36.3171 28.3843 46.4669 1 6.02637
END
$data17 << END
16 26.4078 20.1451 34.6176 1 5.13886
END
$data18 << END
17 4.3309 3.20633 5.84989 1 2.08108
END
$data19 << END
18 10.6572 9.07176 12.5196 1 3.26453
END
$data20 << END
19 10.3438 8.1328 13.156 1 3.21618
END
$data21 << END
0.24 3.07436 nan nan
1.24 2.60161 nan nan
2.24 7.90006 nan nan
3.24 25.0573 nan nan
4.24 1.65671 nan nan
5.24 2.19725 nan nan
6.24 2.75037 nan nan
7.24 9.11662 nan nan
8.24 8.3347 nan nan
9.24 1.25319 nan nan
10.24 29.031 nan nan
11.24 40.946 nan nan
12.24 36.5326 nan nan
13.24 16.2929 nan nan
14.24 26.4936 nan nan
15.24 35.6984 nan nan
16.24 25.2579 nan nan
17.24 4.19291 nan nan
18.24 10.6572 nan nan
19.24 10.1755 nan nan
END
$data22 << END
10 8.77963 nan nan
11 8.46606 nan nan
12 25.4439 nan nan
13 1.88664 nan nan
END
$data23 << END
-0.24 1.6194 nan nan
0.76 2.17972 nan nan
1.76 0.844723 nan nan
2.76 0.673023 nan nan
3.76 2.04124 nan nan
4.76 1.09718 nan nan
5.76 1.30034 nan nan
6.76 0.550347 nan nan
7.76 0.775119 nan nan
8.76 1.08952 nan nan
END
$data24 << END
0.24 1.38985 nan nan
1.24 0.522234 nan nan
2.24 6.87332 nan nan
3.24 9.80976 nan nan
4.24 0.496795 nan nan
5.24 0.625512 nan nan
6.24 0.408336 nan nan
7.24 6.51949 nan nan
8.24 7.41541 nan nan
10.24 4.47336 nan nan
11.24 3.57307 nan nan
12.24 23.0389 nan nan
13.24 2.75323 nan nan
14.24 25.8676 nan nan
15.24 36.3171 nan nan
16.24 26.4078 nan nan
17.24 4.3309 nan nan
18.24 10.4674 nan nan
19.24 10.3438 nan nan
END
$data25 << END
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
END
$data26 << END
-0.24 1.41533 nan nan
0.76 0.477519 nan nan
1.76 4.8314 nan nan
2.76 12.976 nan nan
3.76 0.473467 nan nan
4.76 0.584234 nan nan
5.76 0.405882 nan nan
6.76 4.2133 nan nan
7.76 5.19414 nan nan
END
$data27 << END
0.24 3.16816 nan nan
1.24 1.17381 nan nan
2.24 7.48058 nan nan
3.24 25.5608 nan nan
4.24 1.75621 nan nan
5.24 2.26591 nan nan
6.24 1.4111 nan nan
7.24 9.1172 nan nan
8.24 8.69256 nan nan
9.24 1.38886 nan nan
END
$data28 << END
10 29.0988 nan nan
11 39.794 nan nan
12 22.8959 nan nan
13 16.8658 nan nan
END
$data29 << END
-0.24 0.990339 nan nan
0.76 2.66243 nan nan
1.76 0.712925 nan nan
2.76 0.688257 nan nan
3.76 1.67097 nan nan
4.76 0.68328 nan nan
5.76 2.68298 nan nan
6.76 0.547746 nan nan
7.76 0.777833 nan nan
8.76 1.24459 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0642, screen 0.0303, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2008, screen 0.0303, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.3373, screen 0.0303, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.4739, screen 0.0303, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6104, screen 0.0303, \
     keyentry with points pt 10 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.7469, screen 0.0303, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.8835, screen 0.0303, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.0642, screen 0.0125, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.2008, screen 0.0125, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#EAF5F3' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E4F0E8' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F5EAF3' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data16 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data17 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data18 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data20 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data21 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data22 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data23 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data24 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data25 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data26 using 2:1 with points pt 10 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data27 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data28 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data29 using 2:1 with points pt 5 ps 1*marker_size lc rgb '#98D0C6' notitle
