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
set label '1×' at screen 0.3709, screen 0.0659 front center
set label '3×' at screen 0.4787, screen 0.0659 front center
set label '10×' at screen 0.5969, screen 0.0659 front center
set label '30×' at screen 0.7047, screen 0.0659 front center
set xrange [0.326302:38.6468]
set xtics ('' 1, '' 3, '' 10, '' 30)
set logscale x
set label 'tomato corridor' at screen 0.2547, screen 0.9033 front right
set label '1.00×  queue' at screen 0.7358, screen 0.9033 front left
set label 'tomato maze' at screen 0.2547, screen 0.8505 front right
set label '1.00×  queue, undecided' at screen 0.7358, screen 0.8505 front left
set label 'tomato scatter walls=0' at screen 0.2547, screen 0.7978 front right
set label '4.47×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.7978 front left
set label 'tomato scatter walls=0.2' at screen 0.2547, screen 0.7451 front right
set label '2.76×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.7451 front left
set label 'iceberg rough' at screen 0.2547, screen 0.6923 front right
set label '4.74×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.6923 front left
set label 'iceberg terrain' at screen 0.2547, screen 0.6396 front right
set label '19.3×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.6396 front left
set label 'fire costs highest=254 spacing=64' at screen 0.2547, screen 0.5868 front right
set label '3.87×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.5868 front left
set label 'fire costs walls=0.2' at screen 0.2547, screen 0.5341 front right
set label '1.43×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.5341 front left
set label 'navigate4 costs highest=254' at screen 0.2547, screen 0.4923 front right
set label 'spacing=64' at screen 0.2547, screen 0.4703 front right
set label '5.06×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.4813 front left
set label 'navigate4 costs walls=0' at screen 0.2547, screen 0.4286 front right
set label '4.06×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.4286 front left
set label 'navigate4 costs walls=0.2' at screen 0.2547, screen 0.3758 front right
set label '2.53×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.3758 front left
set label 'navigate8 corridor' at screen 0.2547, screen 0.3231 front right
set label '1.00×  queue' at screen 0.7358, screen 0.3231 front left
set label 'navigate8 costs highest=1 walls=0' at screen 0.2547, screen 0.2703 front right
set label '6.73×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.2703 front left
set label 'navigate8 costs highest=1 walls=0.2' at screen 0.2547, screen 0.2176 front right
set label '3.45×  tiles-tbb (2 threads), undecided' at screen 0.7358, screen 0.2176 front left
set label 'navigate8 costs highest=254' at screen 0.2547, screen 0.1758 front right
set label 'spacing=64' at screen 0.2547, screen 0.1538 front right
set label '14.7×  tiles-tbb (2 threads)' at screen 0.7358, screen 0.1648 front left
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
1 1 nan nan 1 1
END
$data3 << END
2 4.47004 4.27966 4.6689 1 2.11425
END
$data4 << END
3 2.76044 1.47606 5.16239 1 1.66146
END
$data5 << END
4 4.73684 2.47344 9.07141 1 2.17643
END
$data6 << END
5 19.3046 11.9801 31.1074 1 4.3937
END
$data7 << END
6 3.87288 2.84565 5.27093 1 1.96796
END
$data8 << END
7 1.4286 0.997287 2.04645 1 1.19524
END
$data9 << END
8 5.05969 2.86786 8.92667 1 2.24938
END
$data10 << END
9 4.06227 3.94664 4.18129 1 2.01551
END
$data11 << END
10 2.52989 2.44871 2.61376 1 1.59056
END
$data12 << END
11 1 nan nan 1 1
END
$data13 << END
12 6.73259 4.58653 9.8828 1 2.59472
END
$data14 << END
13 3.45204 1.90809 6.24531 1 1.85797
END
$data15 << END
14 14.6863 10.0039 21.5603 1 3.83227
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
0.24 0.71956 nan nan
1.24 0.951653 nan nan
2.24 0.967129 nan nan
3.24 0.97771 nan nan
4.24 0.77761 nan nan
5.24 0.805569 nan nan
6.24 0.58961 nan nan
7.24 0.612687 nan nan
8.24 0.699344 nan nan
9.24 0.777015 nan nan
10.24 0.773196 nan nan
11.24 0.583684 nan nan
12.24 0.621678 nan nan
13.24 0.657683 nan nan
14.24 0.667019 nan nan
15.24 0.772778 nan nan
END
$data19 << END
0 0.405386 nan nan
1 0.608845 nan nan
2 3.00378 nan nan
3 2.15181 nan nan
4 3.93704 nan nan
5 12.9004 nan nan
6 3.4311 nan nan
7 1.22648 nan nan
8 4.5219 nan nan
9 2.52143 nan nan
10 1.82803 nan nan
11 0.446264 nan nan
12 5.72181 nan nan
13 3.01153 nan nan
14 9.88281 nan nan
15 0.750147 nan nan
END
$data20 << END
-0.24 0.442743 nan nan
0.76 0.620158 nan nan
1.76 4.47004 nan nan
2.76 2.76044 nan nan
3.76 4.73684 nan nan
4.76 19.3046 nan nan
5.76 3.87288 nan nan
6.76 1.4286 nan nan
7.76 5.05969 nan nan
8.76 4.06227 nan nan
9.76 2.52989 nan nan
10.76 0.445454 nan nan
11.76 6.73259 nan nan
12.76 3.45204 nan nan
13.76 14.6863 nan nan
14.76 0.746044 nan nan
END
plot keyentry with points pt 11 ps 1*marker_size lc rgb '#224466' title ' ' at screen 0.2167, screen 0.0154, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.3794, screen 0.0154, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#D55E00' title ' ' at screen 0.5422, screen 0.0154, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#E7A672' title ' ' at screen 0.7049, screen 0.0154, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D2D9E0' notitle, \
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
