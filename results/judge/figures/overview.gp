# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 579; height = 215; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4717, screen 0.0884 front center
set lmargin at screen 0.2125; set rmargin at screen 0.7308
set tmargin at screen 0.8512; set bmargin at screen 0.1814
set label '0.01×' at screen 0.2521, screen 0.1395 front center
set label '0.1×' at screen 0.3748, screen 0.1395 front center
set label '1×' at screen 0.4975, screen 0.1395 front center
set label '10×' at screen 0.6201, screen 0.1395 front center
set xrange [0.00475757:79.8661]
set xtics ('' 0.01, '' 0.1, '' 1, '' 10)
set logscale x
set label 'tomato maze, 1000×1000' at screen 0.2056, screen 0.7953 front right
set label '2.06×  auto (2 threads)' at screen 0.7378, screen 0.8186 front left
set label 'timeout: naive' at screen 0.7378, screen 0.7721 front left
set label 'tomato scatter, 1000×1000' at screen 0.2056, screen 0.6837 front right
set label '5.16×  auto (2 threads), undecided' at screen 0.7378, screen 0.7070 front left
set label 'timeout: naive' at screen 0.7378, screen 0.6605 front left
set label 'iceberg dumbbell, 300×300' at screen 0.2056, screen 0.5721 front right
set label '4.18×  auto (2 threads, 1 used)' at screen 0.7378, screen 0.5721 front left
set label 'iceberg terrain, 300×300' at screen 0.2056, screen 0.4605 front right
set label '4.68×  auto (2 threads, 1 used)' at screen 0.7378, screen 0.4605 front left
set label 'swan floes, 1500×1500' at screen 0.2056, screen 0.3488 front right
set label '27.1×  auto (2 threads), undecided' at screen 0.7378, screen 0.3488 front left
set label 'swan solid, 1500×1500' at screen 0.2056, screen 0.2372 front right
set label '15.6×  auto (2 threads), undecided' at screen 0.7378, screen 0.2605 front left
set label 'timeout: naive' at screen 0.7378, screen 0.2140 front left
set yrange [5.5:-0.5]
unset ytics
set label 'Each workload at its largest size' at screen 0.0069, screen 0.9581 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0069, screen 0.9023 front left textcolor rgb '#555555'
set label 'auto' at screen 0.2739, screen 0.0326 front left
set label 'bitwave' at screen 0.3830, screen 0.0326 front left
set label 'dsu' at screen 0.4921, screen 0.0326 front left
set label 'frontier' at screen 0.6012, screen 0.0326 front left
set label 'naive' at screen 0.7103, screen 0.0326 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 2.05964 1.70529 2.48763 1 1.43515
END
$data2 << END
1 5.16265 3.19208 8.34973 1 2.27215
END
$data3 << END
2 4.184 3.7015 4.7294 1 2.04548
END
$data4 << END
3 4.68248 3.04213 7.20731 1 2.1639
END
$data5 << END
4 27.0733 14.2812 51.3237 1 5.2032
END
$data6 << END
5 15.6149 14.9827 16.2739 1 3.95157
END
$data7 << END
0 2.05964 nan nan
1 5.16265 nan nan
2 4.184 nan nan
3 4.68248 nan nan
4 27.0733 nan nan
5 15.6149 nan nan
END
$data8 << END
-0.24 0.360042 nan nan
0.76 4.52344 nan nan
1.76 2.16571 nan nan
2.76 2.60035 nan nan
3.76 23.1891 nan nan
4.76 14.4676 nan nan
END
$data9 << END
0.24 0.312202 nan nan
1.24 0.283087 nan nan
2.24 1.06364 nan nan
3.24 0.931424 nan nan
4.24 0.507002 nan nan
5.24 0.835522 nan nan
END
$data10 << END
0 1 nan nan
1 1 nan nan
2 1 nan nan
3 1 nan nan
4 1 nan nan
5 1 nan nan
END
$data11 << END
1.76 0.00740337 nan nan
2.76 0.0358079 nan nan
3.76 0.125283 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.2739, screen 0.0326, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.3830, screen 0.0326, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4921, screen 0.0326, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6012, screen 0.0326, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#000000' title ' ' at screen 0.7103, screen 0.0326, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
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
     $data7 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data8 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data9 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data10 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data11 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#000000' notitle
