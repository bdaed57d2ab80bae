# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 531; height = 191; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over dijkstra3d@py or navigate@py' at screen 0.5410, screen 0.0995 front center
set lmargin at screen 0.2582; set rmargin at screen 0.8238
set tmargin at screen 0.8325; set bmargin at screen 0.2042
set label '0.1×' at screen 0.3981, screen 0.1571 front center
set label '1×' at screen 0.5492, screen 0.1571 front center
set label '10×' at screen 0.7003, screen 0.1571 front center
set xrange [0.0118747:65.709]
set xtics ('' 0.1, '' 1, '' 10)
set logscale x
set label 'navigate4 costs highest=254' at screen 0.2507, screen 0.7958 front right
set label 'spacing=64' at screen 0.2507, screen 0.7435 front right
set label '40.4×  navigate@py' at screen 0.8313, screen 0.7696 front left
set label 'navigate4 costs walls=0.2' at screen 0.2507, screen 0.6440 front right
set label '22.3×  navigate@py' at screen 0.8313, screen 0.6440 front left
set label 'navigate8 Boston_0_1024.map' at screen 0.2507, screen 0.5183 front right
set label '1.00×  navigate@py' at screen 0.8313, screen 0.5183 front left
set label 'navigate8 costs highest=254' at screen 0.2507, screen 0.4188 front right
set label 'spacing=64' at screen 0.2507, screen 0.3665 front right
set label '1.00×  navigate@py' at screen 0.8313, screen 0.3927 front left
set label 'navigate8 costs walls=0.2' at screen 0.2507, screen 0.2670 front right
set label '1.00×  navigate@py' at screen 0.8313, screen 0.2670 front left
set yrange [4.5:-0.5]
unset ytics
set label 'Each workload at 1024×1024, task field' at screen 0.0075, screen 0.9529 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0075, screen 0.8901 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.0783, screen 0.0366 front left
set label 'navigate@py' at screen 0.2673, screen 0.0366 front left
set label 'numba@py' at screen 0.4563, screen 0.0366 front left
set label 'scikit-image@py' at screen 0.6453, screen 0.0366 front left
set label 'tcod@py' at screen 0.8344, screen 0.0366 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 40.3886 36.7307 44.4108 1 6.3552
END
$data2 << END
1 22.3152 20.01 24.886 1 4.7239
END
$data3 << END
2 1 nan nan 1 1
END
$data4 << END
3 1 nan nan 1 1
END
$data5 << END
4 1 nan nan 1 1
END
$data6 << END
0.24 1 nan nan
1.24 1 nan nan
END
$data7 << END
0 40.3886 nan nan
1 22.3152 nan nan
2 1 nan nan
3 1 nan nan
4 1 nan nan
END
$data8 << END
-0.24 6.1822 nan nan
0.76 6.30174 nan nan
1.76 0.290481 nan nan
2.76 0.0787186 nan nan
3.76 0.316714 nan nan
END
$data9 << END
0.24 0.381696 nan nan
1.24 0.372636 nan nan
END
$data10 << END
0 0.645364 nan nan
1 0.645952 nan nan
3 0.0175695 nan nan
END
plot keyentry with points pt 12 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.0783, screen 0.0366, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.2673, screen 0.0366, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.4563, screen 0.0366, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.6453, screen 0.0366, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.8344, screen 0.0366, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data6 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data7 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#33BBEE' notitle, \
     $data8 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#009988' notitle, \
     $data9 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#7755CC' notitle, \
     $data10 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#CCBB44' notitle
