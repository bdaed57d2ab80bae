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
set label '1×' at screen 0.3621, screen 0.0659 front center
set label '3×' at screen 0.4666, screen 0.0659 front center
set label '10×' at screen 0.5811, screen 0.0659 front center
set label '30×' at screen 0.6856, screen 0.0659 front center
set xrange [0.345188:47.6233]
set xtics ('' 1, '' 3, '' 10, '' 30)
set logscale x
set label 'tomato corridor' at screen 0.2547, screen 0.9033 front right
set label '1.45×  queue-branchless' at screen 0.7358, screen 0.9033 front left
set label 'tomato maze' at screen 0.2547, screen 0.8505 front right
set label '1.00×  queue, undecided' at screen 0.7358, screen 0.8505 front left
set label 'tomato scatter walls=0' at screen 0.2547, screen 0.7978 front right
set label '4.64×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.7978 front left
set label 'tomato scatter walls=0.2' at screen 0.2547, screen 0.7451 front right
set label '3.66×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.7451 front left
set label 'iceberg rough' at screen 0.2547, screen 0.6923 front right
set label '7.32×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.6923 front left
set label 'iceberg terrain' at screen 0.2547, screen 0.6396 front right
set label '19.4×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.6396 front left
set label 'fire costs highest=254 spacing=64' at screen 0.2547, screen 0.5868 front right
set label '4.61×  tiles, undecided' at screen 0.7358, screen 0.5868 front left
set label 'fire costs walls=0.2' at screen 0.2547, screen 0.5341 front right
set label '2.08×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.5341 front left
set label 'navigate4 costs highest=254' at screen 0.2547, screen 0.4923 front right
set label 'spacing=64' at screen 0.2547, screen 0.4703 front right
set label '6.16×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.4813 front left
set label 'navigate4 costs walls=0' at screen 0.2547, screen 0.4286 front right
set label '4.15×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.4286 front left
set label 'navigate4 costs walls=0.2' at screen 0.2547, screen 0.3758 front right
set label '3.05×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.3758 front left
set label 'navigate8 corridor' at screen 0.2547, screen 0.3231 front right
set label '1.00×  queue' at screen 0.7358, screen 0.3231 front left
set label 'navigate8 costs highest=1 walls=0' at screen 0.2547, screen 0.2703 front right
set label '7.82×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.2703 front left
set label 'navigate8 costs highest=1 walls=0.2' at screen 0.2547, screen 0.2176 front right
set label '4.83×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.2176 front left
set label 'navigate8 costs highest=254' at screen 0.2547, screen 0.1758 front right
set label 'spacing=64' at screen 0.2547, screen 0.1538 front right
set label '17.8×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.1648 front left
set label 'navigate8 maze' at screen 0.2547, screen 0.1121 front right
set label '1.00×  queue, undecided' at screen 0.7358, screen 0.1121 front left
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
0 1.44522 1.42229 1.46853 1 1.20217
END
$data2 << END
1 1 nan nan 1 1
END
$data3 << END
2 4.64245 4.00445 5.38209 1 2.15463
END
$data4 << END
3 3.65882 3.30697 4.04812 1 1.91281
END
$data5 << END
4 7.32372 4.96724 10.7981 1 2.70624
END
$data6 << END
5 19.4421 9.92952 38.0678 1 4.40932
END
$data7 << END
6 4.6107 4.1525 5.11945 1 2.14725
END
$data8 << END
7 2.0798 1.10405 3.91791 1 1.44215
END
$data9 << END
8 6.1619 2.82438 13.4433 1 2.48232
END
$data10 << END
9 4.14725 2.41737 7.11503 1 2.03648
END
$data11 << END
10 3.0454 1.60125 5.792 1 1.74511
END
$data12 << END
11 1 nan nan 1 1
END
$data13 << END
12 7.81535 4.0804 14.9691 1 2.79559
END
$data14 << END
13 4.82539 2.84865 8.17385 1 2.19668
END
$data15 << END
14 17.8473 13.6165 23.3928 1 4.22461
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
0.24 1.44522 nan nan
1.24 0.999272 nan nan
2.24 0.722334 nan nan
3.24 1.17042 nan nan
4.24 0.863385 nan nan
5.24 0.878551 nan nan
6.24 0.579232 nan nan
7.24 0.556644 nan nan
8.24 0.751694 nan nan
9.24 0.805888 nan nan
10.24 0.81982 nan nan
11.24 0.442197 nan nan
12.24 0.485919 nan nan
13.24 0.588567 nan nan
14.24 0.639894 nan nan
15.24 0.667747 nan nan
END
$data19 << END
0 0.802471 nan nan
1 0.629206 nan nan
2 2.7843 nan nan
3 2.41596 nan nan
4 5.1741 nan nan
5 13.7155 nan nan
6 4.6107 nan nan
7 1.95771 nan nan
8 5.06811 nan nan
9 3.64016 nan nan
10 2.41699 nan nan
11 0.431835 nan nan
12 6.57194 nan nan
13 4.12047 nan nan
14 12.2224 nan nan
15 0.849465 nan nan
END
$data20 << END
-0.24 0.805326 nan nan
0.76 0.644566 nan nan
1.76 4.64245 nan nan
2.76 3.65882 nan nan
3.76 7.32372 nan nan
4.76 19.4421 nan nan
5.76 4.51617 nan nan
6.76 2.0798 nan nan
7.76 6.1619 nan nan
8.76 4.14725 nan nan
9.76 3.0454 nan nan
10.76 0.432229 nan nan
11.76 7.81535 nan nan
12.76 4.82539 nan nan
13.76 17.8473 nan nan
14.76 0.85053 nan nan
END
plot keyentry with points pt 11 ps 1*marker_size lc rgb '#224466' title ' ' at screen 0.2167, screen 0.0154, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.3794, screen 0.0154, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#D55E00' title ' ' at screen 0.5422, screen 0.0154, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#E7A672' title ' ' at screen 0.7049, screen 0.0154, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D2D9E0' notitle, \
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
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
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
