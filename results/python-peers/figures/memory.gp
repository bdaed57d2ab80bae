# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 536; height = 249; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.6027, screen 0.1165 front center
set lmargin at screen 0.3225; set rmargin at screen 0.8828
set tmargin at screen 0.8715; set bmargin at screen 0.1968
set label '20' at screen 0.3465, screen 0.1606 front center
set label '50' at screen 0.4822, screen 0.1606 front center
set label '100' at screen 0.5849, screen 0.1606 front center
set label '200' at screen 0.6875, screen 0.1606 front center
set label '500' at screen 0.8232, screen 0.1606 front center
set xrange [17.0147:747.738]
set xtics ('' 20, '' 50, '' 100, '' 200, '' 500)
set logscale x
set label 'tomato 64room_005.map, 512×512' at screen 0.3151, screen 0.8233 front right
set label '62.9  frontier' at screen 0.8903, screen 0.8233 front left
set label 'tomato Boston_0_1024.map,' at screen 0.3151, screen 0.7470 front right
set label '1024×1024' at screen 0.3151, screen 0.7068 front right
set label '20.2  frontier' at screen 0.8903, screen 0.7269 front left
set label 'tomato maze, 1024×1024' at screen 0.3151, screen 0.6305 front right
set label '20.2  frontier' at screen 0.8903, screen 0.6305 front left
set label 'tomato scatter walls=0, 1024×1024' at screen 0.3151, screen 0.5341 front right
set label '20.2  frontier' at screen 0.8903, screen 0.5341 front left
set label 'tomato scatter walls=0.25, 1024×1024' at screen 0.3151, screen 0.4378 front right
set label '20.3  frontier' at screen 0.8903, screen 0.4378 front left
set label 'tomato scatter walls=0.39, 1024×1024' at screen 0.3151, screen 0.3414 front right
set label '20.3  frontier' at screen 0.8903, screen 0.3414 front left
set label 'tomato willow.pgm, 608×566' at screen 0.3151, screen 0.2450 front right
set label '49.4  frontier' at screen 0.8903, screen 0.2450 front left
set yrange [6.5:-0.5]
unset ytics
set label 'Each workload at its largest size, task field' at screen 0.0075, screen 0.9639 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0075, screen 0.9157 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.0823, screen 0.0683 front left
set label 'distance@py' at screen 0.2695, screen 0.0683 front left
set label 'frontier' at screen 0.4568, screen 0.0683 front left
set label 'numba@py' at screen 0.6440, screen 0.0683 front left
set label 'scikit-image@py' at screen 0.8312, screen 0.0683 front left
set label 'scipy@py' at screen 0.0823, screen 0.0281 front left
set label 'tcod@py' at screen 0.2695, screen 0.0281 front left
set grid xtics; set border 1
$data1 << END
0 62.8906 nan nan 17.0147 32.7118
END
$data2 << END
1 20.2383 nan nan 17.0147 18.5566
END
$data3 << END
2 20.207 nan nan 17.0147 18.5423
END
$data4 << END
3 20.2422 nan nan 17.0147 18.5584
END
$data5 << END
4 20.2617 nan nan 17.0147 18.5674
END
$data6 << END
5 20.2656 nan nan 17.0147 18.5692
END
$data7 << END
6 49.4075 nan nan 17.0147 28.994
END
$data8 << END
-0.24 158.578 nan nan
0.76 56.1602 nan nan
1.76 56.1484 nan nan
2.76 56.1445 nan nan
3.76 56.1641 nan nan
4.76 56.1641 nan nan
5.76 125.988 nan nan
END
$data9 << END
0.24 156.219 nan nan
1.24 49.0039 nan nan
2.24 47.707 nan nan
3.24 48.1797 nan nan
4.24 48.3516 nan nan
5.24 48.3281 nan nan
6.24 122.013 nan nan
END
$data10 << END
0 62.8906 nan nan
1 20.2383 nan nan
2 20.207 nan nan
3 20.2422 nan nan
4 20.2617 nan nan
5 20.2656 nan nan
6 49.4075 nan nan
END
$data11 << END
-0.24 629.609 nan nan
0.76 166.305 nan nan
1.76 165.246 nan nan
2.76 167.281 nan nan
3.76 166.238 nan nan
4.76 165.293 nan nan
5.76 480.196 nan nan
END
$data12 << END
0.24 229.438 nan nan
1.24 126.414 nan nan
2.24 126.379 nan nan
3.24 126.383 nan nan
4.24 126.398 nan nan
5.24 126.387 nan nan
6.24 196.821 nan nan
END
$data13 << END
0 374.156 nan nan
1 157.926 nan nan
2 109.945 nan nan
3 83.7344 nan nan
4 139.895 nan nan
5 117.348 nan nan
6 249.692 nan nan
END
$data14 << END
-0.24 190.453 nan nan
0.76 58.8789 nan nan
1.76 58.8945 nan nan
2.76 58.8984 nan nan
3.76 58.8828 nan nan
4.76 58.8711 nan nan
5.76 148.627 nan nan
END
plot keyentry with points pt 12 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.0823, screen 0.0683, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.2695, screen 0.0683, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.4568, screen 0.0683, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.6440, screen 0.0683, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.8312, screen 0.0683, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#EE3377' title ' ' at screen 0.0823, screen 0.0281, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.2695, screen 0.0281, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data8 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#33BBEE' notitle, \
     $data9 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data10 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data11 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#009988' notitle, \
     $data12 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data13 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#EE3377' notitle, \
     $data14 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#7755CC' notitle
