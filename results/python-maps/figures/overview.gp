# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 597; height = 153; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5088, screen 0.1895 front center
set lmargin at screen 0.2576; set rmargin at screen 0.7599
set tmargin at screen 0.7908; set bmargin at screen 0.3203
set label '0.01×' at screen 0.2670, screen 0.2614 front center
set label '0.03×' at screen 0.3502, screen 0.2614 front center
set label '0.1×' at screen 0.4413, screen 0.2614 front center
set label '0.3×' at screen 0.5244, screen 0.2614 front center
set label '1×' at screen 0.6155, screen 0.2614 front center
set label '3×' at screen 0.6987, screen 0.2614 front center
set xrange [0.00882925:6.74024]
set xtics ('' 0.01, '' 0.03, '' 0.1, '' 0.3, '' 1, '' 3)
set logscale x
set label 'tomato 64room_005.map, 512×512' at screen 0.2509, screen 0.7124 front right
set label '2.78×  distance@py' at screen 0.7666, screen 0.7124 front left
set label 'tomato Boston_0_1024.map,' at screen 0.2509, screen 0.5882 front right
set label '1024×1024' at screen 0.2509, screen 0.5229 front right
set label '4.10×  distance@py' at screen 0.7666, screen 0.5556 front left
set label 'tomato willow.pgm, 608×566' at screen 0.2509, screen 0.3987 front right
set label '1.18×  distance@py, undecided' at screen 0.7666, screen 0.3987 front left
set yrange [2.5:-0.5]
unset ytics
set label 'Each workload at its largest size, task field' at screen 0.0067, screen 0.9412 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0067, screen 0.8627 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.1250, screen 0.1111 front left
set label 'distance@py' at screen 0.2931, screen 0.1111 front left
set label 'frontier' at screen 0.4612, screen 0.1111 front left
set label 'numba@py' at screen 0.6293, screen 0.1111 front left
set label 'scikit-image@py' at screen 0.7974, screen 0.1111 front left
set label 'scipy@py' at screen 0.1250, screen 0.0458 front left
set label 'tcod@py' at screen 0.2931, screen 0.0458 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 2.77551 2.7172 2.83507 1 1.66599
END
$data2 << END
1 4.10247 3.37636 4.98473 1 2.02546
END
$data3 << END
2 1.17969 1.1061 1.25817 1 1.08614
END
$data4 << END
0 0.0420551 nan nan
1 0.0504745 nan nan
2 0.04084 nan nan
END
$data5 << END
-0.24 2.77551 nan nan
0.76 4.10247 nan nan
1.76 1.17969 nan nan
END
$data6 << END
0.24 1 nan nan
1.24 1 nan nan
2.24 1 nan nan
END
$data7 << END
0 1.23141 nan nan
1 0.817529 nan nan
2 1.09792 nan nan
END
$data8 << END
-0.24 0.0145928 nan nan
0.76 0.0215443 nan nan
1.76 0.0119387 nan nan
END
$data9 << END
0.24 0.0204077 nan nan
1.24 0.0316601 nan nan
2.24 0.0188065 nan nan
END
$data10 << END
0 0.025459 nan nan
1 0.0352541 nan nan
2 0.0294062 nan nan
END
plot keyentry with points pt 12 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.1250, screen 0.1111, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.2931, screen 0.1111, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.4612, screen 0.1111, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.6293, screen 0.1111, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.7974, screen 0.1111, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#EE3377' title ' ' at screen 0.1250, screen 0.0458, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.2931, screen 0.0458, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#33BBEE' notitle, \
     $data5 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data6 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data7 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#009988' notitle, \
     $data8 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data9 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#EE3377' notitle, \
     $data10 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#7755CC' notitle
