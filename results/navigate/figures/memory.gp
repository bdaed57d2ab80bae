# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 524; height = 191; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5480, screen 0.0995 front center
set lmargin at screen 0.2617; set rmargin at screen 0.8343
set tmargin at screen 0.8325; set bmargin at screen 0.2042
set label '50' at screen 0.2920, screen 0.1571 front center
set label '100' at screen 0.5631, screen 0.1571 front center
set xrange [46.2767:199.965]
set xtics ('' 50, '' 100)
set logscale x
set label 'navigate4 costs highest=254' at screen 0.2540, screen 0.7958 front right
set label 'spacing=64' at screen 0.2540, screen 0.7435 front right
set label '51.5  navigate@py' at screen 0.8419, screen 0.7696 front left
set label 'navigate4 costs walls=0.2' at screen 0.2540, screen 0.6440 front right
set label '51.5  navigate@py' at screen 0.8419, screen 0.6440 front left
set label 'navigate8 Boston_0_1024.map' at screen 0.2540, screen 0.5183 front right
set label '51.4  navigate@py' at screen 0.8419, screen 0.5183 front left
set label 'navigate8 costs highest=254' at screen 0.2540, screen 0.4188 front right
set label 'spacing=64' at screen 0.2540, screen 0.3665 front right
set label '54.6  navigate@py' at screen 0.8419, screen 0.3927 front left
set label 'navigate8 costs walls=0.2' at screen 0.2540, screen 0.2670 front right
set label '51.5  navigate@py' at screen 0.8419, screen 0.2670 front left
set yrange [4.5:-0.5]
unset ytics
set label 'Each workload at 1024×1024, task field' at screen 0.0076, screen 0.9529 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0076, screen 0.8901 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.0727, screen 0.0366 front left
set label 'navigate@py' at screen 0.2642, screen 0.0366 front left
set label 'numba@py' at screen 0.4558, screen 0.0366 front left
set label 'scikit-image@py' at screen 0.6473, screen 0.0366 front left
set label 'tcod@py' at screen 0.8388, screen 0.0366 front left
set grid xtics; set border 1
$data1 << END
0 51.4648 nan nan 46.2767 48.8019
END
$data2 << END
1 51.4727 nan nan 46.2767 48.8056
END
$data3 << END
2 51.3672 nan nan 46.2767 48.7556
END
$data4 << END
3 54.5547 nan nan 46.2767 50.2455
END
$data5 << END
4 51.5391 nan nan 46.2767 48.8371
END
$data6 << END
0.24 56.25 nan nan
1.24 56.2461 nan nan
END
$data7 << END
0 51.4648 nan nan
1 51.4727 nan nan
2 51.3672 nan nan
3 54.5547 nan nan
4 51.5391 nan nan
END
$data8 << END
-0.24 166.324 nan nan
0.76 165.926 nan nan
1.76 165.883 nan nan
2.76 180.148 nan nan
3.76 167.66 nan nan
END
$data9 << END
0.24 126.449 nan nan
1.24 126.426 nan nan
END
$data10 << END
0 60.9336 nan nan
1 60.9297 nan nan
3 61.168 nan nan
END
plot keyentry with points pt 12 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.0727, screen 0.0366, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.2642, screen 0.0366, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.4558, screen 0.0366, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.6473, screen 0.0366, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.8388, screen 0.0366, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6F1FB' notitle, \
     $data6 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data7 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#33BBEE' notitle, \
     $data8 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#009988' notitle, \
     $data9 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#7755CC' notitle, \
     $data10 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#CCBB44' notitle
