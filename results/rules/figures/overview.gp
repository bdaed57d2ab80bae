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
set label '1×' at screen 0.3634, screen 0.0659 front center
set label '3×' at screen 0.4700, screen 0.0659 front center
set label '10×' at screen 0.5868, screen 0.0659 front center
set label '30×' at screen 0.6934, screen 0.0659 front center
set xrange [0.347735:43.5439]
set xtics ('' 1, '' 3, '' 10, '' 30)
set logscale x
set label 'tomato corridor' at screen 0.2547, screen 0.9033 front right
set label '1.00×  queue' at screen 0.7358, screen 0.9033 front left
set label 'tomato maze' at screen 0.2547, screen 0.8505 front right
set label '1.11×  queue-branchless' at screen 0.7358, screen 0.8505 front left
set label 'tomato scatter walls=0' at screen 0.2547, screen 0.7978 front right
set label '4.06×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.7978 front left
set label 'tomato scatter walls=0.2' at screen 0.2547, screen 0.7451 front right
set label '2.44×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.7451 front left
set label 'iceberg rough' at screen 0.2547, screen 0.6923 front right
set label '5.88×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.6923 front left
set label 'iceberg terrain' at screen 0.2547, screen 0.6396 front right
set label '18.8×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.6396 front left
set label 'fire costs highest=254 spacing=64' at screen 0.2547, screen 0.5868 front right
set label '4.36×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.5868 front left
set label 'fire costs walls=0.2' at screen 0.2547, screen 0.5341 front right
set label '1.94×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.5341 front left
set label 'navigate4 costs highest=254' at screen 0.2547, screen 0.4923 front right
set label 'spacing=64' at screen 0.2547, screen 0.4703 front right
set label '5.51×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.4813 front left
set label 'navigate4 costs walls=0' at screen 0.2547, screen 0.4286 front right
set label '3.76×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.4286 front left
set label 'navigate4 costs walls=0.2' at screen 0.2547, screen 0.3758 front right
set label '2.42×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.3758 front left
set label 'navigate8 corridor' at screen 0.2547, screen 0.3231 front right
set label '1.00×  queue' at screen 0.7358, screen 0.3231 front left
set label 'navigate8 costs highest=1 walls=0' at screen 0.2547, screen 0.2703 front right
set label '8.72×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.2703 front left
set label 'navigate8 costs highest=1 walls=0.2' at screen 0.2547, screen 0.2176 front right
set label '4.52×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.2176 front left
set label 'navigate8 costs highest=254' at screen 0.2547, screen 0.1758 front right
set label 'spacing=64' at screen 0.2547, screen 0.1538 front right
set label '13.4×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.1648 front left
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
1 1.10694 1.08703 1.12722 1 1.05211
END
$data3 << END
2 4.06341 2.28023 7.24109 1 2.01579
END
$data4 << END
3 2.4408 1.12308 5.30461 1 1.56231
END
$data5 << END
4 5.87991 5.24056 6.59726 1 2.42485
END
$data6 << END
5 18.7697 10.0772 34.9605 1 4.3324
END
$data7 << END
6 4.3565 1.83592 10.3376 1 2.08722
END
$data8 << END
7 1.93926 1.0754 3.49706 1 1.39257
END
$data9 << END
8 5.50717 3.48394 8.70535 1 2.34674
END
$data10 << END
9 3.76029 2.73575 5.16851 1 1.93915
END
$data11 << END
10 2.41513 1.53978 3.7881 1 1.55407
END
$data12 << END
11 1 nan nan 1 1
END
$data13 << END
12 8.71548 8.34449 9.10297 1 2.9522
END
$data14 << END
13 4.5223 4.28342 4.77451 1 2.12657
END
$data15 << END
14 13.3579 7.93587 22.4846 1 3.65485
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
0.24 0.704468 nan nan
1.24 1.10694 nan nan
2.24 0.831979 nan nan
3.24 1.02459 nan nan
4.24 0.817433 nan nan
5.24 0.780186 nan nan
6.24 0.588054 nan nan
7.24 0.642463 nan nan
8.24 0.686803 nan nan
9.24 0.737103 nan nan
10.24 0.731888 nan nan
11.24 0.658449 nan nan
12.24 0.57388 nan nan
13.24 0.647834 nan nan
14.24 0.681146 nan nan
15.24 0.790181 nan nan
END
$data19 << END
0 0.436744 nan nan
1 0.598725 nan nan
2 2.81409 nan nan
3 2.08345 nan nan
4 3.88641 nan nan
5 12.4649 nan nan
6 3.5103 nan nan
7 1.48532 nan nan
8 3.9431 nan nan
9 2.40049 nan nan
10 1.694 nan nan
11 0.473706 nan nan
12 5.25921 nan nan
13 2.94204 nan nan
14 9.81077 nan nan
15 0.747217 nan nan
END
$data20 << END
-0.24 0.433109 nan nan
0.76 0.601511 nan nan
1.76 4.06341 nan nan
2.76 2.4408 nan nan
3.76 5.87991 nan nan
4.76 18.7697 nan nan
5.76 4.3565 nan nan
6.76 1.93926 nan nan
7.76 5.50717 nan nan
8.76 3.76029 nan nan
9.76 2.41513 nan nan
10.76 0.48565 nan nan
11.76 8.71548 nan nan
12.76 4.5223 nan nan
13.76 13.3579 nan nan
14.76 0.745305 nan nan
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
