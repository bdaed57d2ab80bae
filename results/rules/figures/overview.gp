# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 640; height = 455; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over queue' at screen 0.4952, screen 0.0418 front center
set lmargin at screen 0.2609; set rmargin at screen 0.7296
set tmargin at screen 0.9297; set bmargin at screen 0.0857
set label '0.3×' at screen 0.2646, screen 0.0659 front center
set label '1×' at screen 0.3828, screen 0.0659 front center
set label '3×' at screen 0.4907, screen 0.0659 front center
set label '10×' at screen 0.6088, screen 0.0659 front center
set label '30×' at screen 0.7167, screen 0.0659 front center
set xrange [0.288953:34.2043]
set xtics ('' 0.3, '' 1, '' 3, '' 10, '' 30)
set logscale x
set label 'tomato corridor' at screen 0.2547, screen 0.9033 front right
set label '1.00×  queue' at screen 0.7358, screen 0.9033 front left
set label 'tomato maze' at screen 0.2547, screen 0.8505 front right
set label '1.14×  queue-branchless, undecided' at screen 0.7358, screen 0.8505 front left
set label 'tomato scatter walls=0' at screen 0.2547, screen 0.7978 front right
set label '3.80×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.7978 front left
set label 'tomato scatter walls=0.2' at screen 0.2547, screen 0.7451 front right
set label '2.16×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.7451 front left
set label 'iceberg rough' at screen 0.2547, screen 0.6923 front right
set label '4.36×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.6923 front left
set label 'iceberg terrain' at screen 0.2547, screen 0.6396 front right
set label '22.3×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.6396 front left
set label 'fire costs highest=254 spacing=64' at screen 0.2547, screen 0.5868 front right
set label '4.25×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.5868 front left
set label 'fire costs walls=0.2' at screen 0.2547, screen 0.5341 front right
set label '1.50×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.5341 front left
set label 'navigate4 costs highest=254' at screen 0.2547, screen 0.4923 front right
set label 'spacing=64' at screen 0.2547, screen 0.4703 front right
set label '4.33×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.4813 front left
set label 'navigate4 costs walls=0' at screen 0.2547, screen 0.4286 front right
set label '3.43×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.4286 front left
set label 'navigate4 costs walls=0.2' at screen 0.2547, screen 0.3758 front right
set label '2.40×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.3758 front left
set label 'navigate8 corridor' at screen 0.2547, screen 0.3231 front right
set label '1.00×  queue' at screen 0.7358, screen 0.3231 front left
set label 'navigate8 costs highest=1 walls=0' at screen 0.2547, screen 0.2703 front right
set label '6.60×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.2703 front left
set label 'navigate8 costs highest=1 walls=0.2' at screen 0.2547, screen 0.2176 front right
set label '3.77×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.2176 front left
set label 'navigate8 costs highest=254' at screen 0.2547, screen 0.1758 front right
set label 'spacing=64' at screen 0.2547, screen 0.1538 front right
set label '12.4×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.1648 front left
set label 'navigate8 maze' at screen 0.2547, screen 0.1121 front right
set label '1.00×  queue' at screen 0.7358, screen 0.1121 front left
set yrange [15.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048, task field' at screen 0.0063, screen 0.9802 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0063, screen 0.9538 front left textcolor rgb '#555555'
set label 'queue' at screen 0.2167, screen 0.0154 front left
set label 'queue-branchless' at screen 0.3794, screen 0.0154 front left
set label 'tiles' at screen 0.5422, screen 0.0154 front left
set label 'tiles-tbb' at screen 0.7049, screen 0.0154 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 1 nan nan 1 1
END
$data2 << END
1 1.1415 0.968244 1.34575 1 1.06841
END
$data3 << END
2 3.80146 2.89733 4.98774 1 1.94973
END
$data4 << END
3 2.1622 1.25588 3.72259 1 1.47044
END
$data5 << END
4 4.36286 2.1603 8.81105 1 2.08875
END
$data6 << END
5 22.3362 18.1208 27.5322 1 4.72612
END
$data7 << END
6 4.25057 3.8521 4.69026 1 2.06169
END
$data8 << END
7 1.49526 1.15339 1.93847 1 1.22281
END
$data9 << END
8 4.33277 1.6218 11.5753 1 2.08153
END
$data10 << END
9 3.42606 1.54546 7.59506 1 1.85096
END
$data11 << END
10 2.40136 1.38626 4.15979 1 1.54963
END
$data12 << END
11 1 nan nan 1 1
END
$data13 << END
12 6.60307 2.56415 17.0039 1 2.56964
END
$data14 << END
13 3.76688 2.36365 6.00315 1 1.94084
END
$data15 << END
14 12.4003 7.47028 20.5839 1 3.52141
END
$data16 << END
15 1 nan nan 1 1
END
$data17 << END
-0.24 1 nan nan
0.76 1 nan nan
1.76 1 nan nan
2.76 1 nan nan
3.76 1 nan nan
4.76 1 nan nan
5.76 1 nan nan
6.76 1 nan nan
7.76 1 nan nan
8.76 1 nan nan
9.76 1 nan nan
10.76 1 nan nan
11.76 1 nan nan
12.76 1 nan nan
13.76 1 nan nan
14.76 1 nan nan
END
$data18 << END
0.24 0.730385 nan nan
1.24 1.1415 nan nan
2.24 0.920677 nan nan
3.24 1.19362 nan nan
4.24 0.74139 nan nan
5.24 0.824499 nan nan
6.24 0.600042 nan nan
7.24 0.599005 nan nan
8.24 0.738479 nan nan
9.24 0.759399 nan nan
10.24 0.781956 nan nan
11.24 0.607583 nan nan
12.24 0.593757 nan nan
13.24 0.63365 nan nan
14.24 0.685512 nan nan
15.24 0.77854 nan nan
END
$data19 << END
0 0.358977 nan nan
1 0.527326 nan nan
2 2.92982 nan nan
3 2.08409 nan nan
4 3.76595 nan nan
5 13.6133 nan nan
6 3.60056 nan nan
7 1.39057 nan nan
8 4.22923 nan nan
9 2.59031 nan nan
10 1.74618 nan nan
11 0.429331 nan nan
12 5.42246 nan nan
13 2.89433 nan nan
14 9.82805 nan nan
15 0.708394 nan nan
END
$data20 << END
-0.24 0.363014 nan nan
0.76 0.543163 nan nan
1.76 3.80146 nan nan
2.76 2.1622 nan nan
3.76 4.36286 nan nan
4.76 22.3362 nan nan
5.76 4.25057 nan nan
6.76 1.49526 nan nan
7.76 4.33277 nan nan
8.76 3.42606 nan nan
9.76 2.40136 nan nan
10.76 0.43775 nan nan
11.76 6.60307 nan nan
12.76 3.76688 nan nan
13.76 12.4003 nan nan
14.76 0.712294 nan nan
END
plot keyentry with points pt 11 ps 1*marker_size lc rgb '#224466' title ' ' at screen 0.2167, screen 0.0154, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.3794, screen 0.0154, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#D55E00' title ' ' at screen 0.5422, screen 0.0154, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#E7A672' title ' ' at screen 0.7049, screen 0.0154, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D2D9E0' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D2D9E0' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEDE2' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D2D9E0' notitle, \
     $data17 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#224466' notitle, \
     $data18 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data19 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#D55E00' notitle, \
     $data20 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#E7A672' notitle
