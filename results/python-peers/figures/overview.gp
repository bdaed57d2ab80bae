# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 592; height = 249; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5453, screen 0.1165 front center
set lmargin at screen 0.2920; set rmargin at screen 0.7985
set tmargin at screen 0.8715; set bmargin at screen 0.1968
set label '0.03×' at screen 0.3493, screen 0.1606 front center
set label '0.1×' at screen 0.4428, screen 0.1606 front center
set label '0.3×' at screen 0.5281, screen 0.1606 front center
set label '1×' at screen 0.6216, screen 0.1606 front center
set label '3×' at screen 0.7070, screen 0.1606 front center
set xrange [0.0143435:9.75275]
set xtics ('' 0.03, '' 0.1, '' 0.3, '' 1, '' 3)
set logscale x
set label 'tomato 64room_005.map, 512×512' at screen 0.2853, screen 0.8233 front right
set label '3.38×  distance@py' at screen 0.8053, screen 0.8233 front left
set label 'tomato Boston_0_1024.map,' at screen 0.2853, screen 0.7470 front right
set label '1024×1024' at screen 0.2853, screen 0.7068 front right
set label '3.48×  distance@py' at screen 0.8053, screen 0.7269 front left
set label 'tomato maze, 1024×1024' at screen 0.2853, screen 0.6305 front right
set label '2.08×  distance@py' at screen 0.8053, screen 0.6305 front left
set label 'tomato scatter walls=0, 1024×1024' at screen 0.2853, screen 0.5341 front right
set label '5.99×  distance@py' at screen 0.8053, screen 0.5341 front left
set label 'tomato scatter walls=0.25, 1024×1024' at screen 0.2853, screen 0.4378 front right
set label '1.59×  distance@py' at screen 0.8053, screen 0.4378 front left
set label 'tomato scatter walls=0.39, 1024×1024' at screen 0.2853, screen 0.3414 front right
set label '1.00×  frontier, undecided' at screen 0.8053, screen 0.3414 front left
set label 'tomato willow.pgm, 608×566' at screen 0.2853, screen 0.2450 front right
set label '1.04×  distance@py' at screen 0.8053, screen 0.2450 front left
set yrange [6.5:-0.5]
unset ytics
set label 'Each workload at its largest size, task field' at screen 0.0068, screen 0.9639 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0068, screen 0.9157 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.1218, screen 0.0683 front left
set label 'distance@py' at screen 0.2913, screen 0.0683 front left
set label 'frontier' at screen 0.4608, screen 0.0683 front left
set label 'numba@py' at screen 0.6304, screen 0.0683 front left
set label 'scikit-image@py' at screen 0.7999, screen 0.0683 front left
set label 'scipy@py' at screen 0.1218, screen 0.0281 front left
set label 'tcod@py' at screen 0.2913, screen 0.0281 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 3.38276 1.51654 7.54552 1 1.83923
END
$data2 << END
1 3.48221 3.07295 3.94597 1 1.86607
END
$data3 << END
2 2.08287 1.9148 2.2657 1 1.44322
END
$data4 << END
3 5.99241 4.9525 7.25067 1 2.44794
END
$data5 << END
4 1.59302 1.40613 1.80474 1 1.26215
END
$data6 << END
5 1 nan nan 1 1
END
$data7 << END
6 1.03638 1.01037 1.06305 1 1.01803
END
$data8 << END
-0.24 0.0324313 nan nan
0.76 0.0357248 nan nan
1.76 0.0614853 nan nan
2.76 0.037026 nan nan
3.76 0.0347 nan nan
4.76 0.0343711 nan nan
5.76 0.0254717 nan nan
END
$data9 << END
0.24 3.38276 nan nan
1.24 3.48221 nan nan
2.24 2.08287 nan nan
3.24 5.99241 nan nan
4.24 1.59302 nan nan
5.24 0.945716 nan nan
6.24 1.03638 nan nan
END
$data10 << END
0 1 nan nan
1 1 nan nan
2 1 nan nan
3 1 nan nan
4 1 nan nan
5 1 nan nan
6 1 nan nan
END
$data11 << END
-0.24 1.62044 nan nan
0.76 1.39989 nan nan
1.76 0.957626 nan nan
2.76 1.6168 nan nan
3.76 0.783218 nan nan
4.76 0.636653 nan nan
5.76 0.842962 nan nan
END
$data12 << END
0.24 0.028595 nan nan
1.24 0.0270695 nan nan
2.24 0.0398852 nan nan
3.24 0.0275725 nan nan
4.24 0.0240664 nan nan
5.24 0.0221702 nan nan
6.24 0.0192932 nan nan
END
$data13 << END
0 0.0470293 nan nan
1 0.0432216 nan nan
2 0.107166 nan nan
3 0.84988 nan nan
4 0.0465251 nan nan
5 0.0473317 nan nan
6 0.0334491 nan nan
END
$data14 << END
-0.24 0.0479207 nan nan
0.76 0.0490753 nan nan
1.76 0.112317 nan nan
2.76 0.0530429 nan nan
3.76 0.0476182 nan nan
4.76 0.047561 nan nan
5.76 0.0405471 nan nan
END
plot keyentry with points pt 12 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.1218, screen 0.0683, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.2913, screen 0.0683, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.4608, screen 0.0683, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.6304, screen 0.0683, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.7999, screen 0.0683, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#EE3377' title ' ' at screen 0.1218, screen 0.0281, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.2913, screen 0.0281, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data8 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#33BBEE' notitle, \
     $data9 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data10 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data11 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#009988' notitle, \
     $data12 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data13 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#EE3377' notitle, \
     $data14 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#7755CC' notitle
