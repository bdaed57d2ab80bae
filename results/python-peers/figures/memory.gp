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
set label '20' at screen 0.3441, screen 0.1606 front center
set label '50' at screen 0.4805, screen 0.1606 front center
set label '100' at screen 0.5837, screen 0.1606 front center
set label '200' at screen 0.6869, screen 0.1606 front center
set label '500' at screen 0.8233, screen 0.1606 front center
set xrange [17.2997:745.613]
set xtics ('' 20, '' 50, '' 100, '' 200, '' 500)
set logscale x
set label 'tomato 64room_005.map, 512×512' at screen 0.3151, screen 0.8233 front right
set label '64.4  frontier' at screen 0.8903, screen 0.8233 front left
set label 'tomato Boston_0_1024.map,' at screen 0.3151, screen 0.7470 front right
set label '1024×1024' at screen 0.3151, screen 0.7068 front right
set label '20.6  frontier' at screen 0.8903, screen 0.7269 front left
set label 'tomato maze, 1024×1024' at screen 0.3151, screen 0.6305 front right
set label '20.6  frontier' at screen 0.8903, screen 0.6305 front left
set label 'tomato scatter walls=0, 1024×1024' at screen 0.3151, screen 0.5341 front right
set label '20.6  frontier' at screen 0.8903, screen 0.5341 front left
set label 'tomato scatter walls=0.25, 1024×1024' at screen 0.3151, screen 0.4378 front right
set label '20.6  frontier' at screen 0.8903, screen 0.4378 front left
set label 'tomato scatter walls=0.39, 1024×1024' at screen 0.3151, screen 0.3414 front right
set label '20.5  frontier' at screen 0.8903, screen 0.3414 front left
set label 'tomato willow.pgm, 608×566' at screen 0.3151, screen 0.2450 front right
set label '49.9  frontier' at screen 0.8903, screen 0.2450 front left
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
0 64.3594 nan nan 17.2997 33.3676
END
$data2 << END
1 20.5547 nan nan 17.2997 18.8571
END
$data3 << END
2 20.5547 nan nan 17.2997 18.8571
END
$data4 << END
3 20.5742 nan nan 17.2997 18.866
END
$data5 << END
4 20.5742 nan nan 17.2997 18.866
END
$data6 << END
5 20.5273 nan nan 17.2997 18.8445
END
$data7 << END
6 49.8836 nan nan 17.2997 29.3764
END
$data8 << END
-0.24 159.578 nan nan
0.76 57.2188 nan nan
1.76 57.1602 nan nan
2.76 57.1992 nan nan
3.76 57.2383 nan nan
4.76 57.2461 nan nan
5.76 127.203 nan nan
END
$data9 << END
0.24 157.047 nan nan
1.24 49.2227 nan nan
2.24 47.9531 nan nan
3.24 48.4492 nan nan
4.24 48.5508 nan nan
5.24 48.5469 nan nan
6.24 122.763 nan nan
END
$data10 << END
0 64.3594 nan nan
1 20.5547 nan nan
2 20.5547 nan nan
3 20.5742 nan nan
4 20.5742 nan nan
5 20.5273 nan nan
6 49.8836 nan nan
END
$data11 << END
-0.24 628.375 nan nan
0.76 165.918 nan nan
1.76 164.918 nan nan
2.76 166.961 nan nan
3.76 165.895 nan nan
4.76 164.914 nan nan
5.76 479.28 nan nan
END
$data12 << END
0.24 224.875 nan nan
1.24 121.426 nan nan
2.24 121.469 nan nan
3.24 121.48 nan nan
4.24 121.508 nan nan
5.24 121.504 nan nan
6.24 192.417 nan nan
END
$data13 << END
0 374.078 nan nan
1 158.035 nan nan
2 110.008 nan nan
3 83.9102 nan nan
4 139.914 nan nan
5 117.281 nan nan
6 250.549 nan nan
END
$data14 << END
-0.24 191.641 nan nan
0.76 59.1406 nan nan
1.76 59.2031 nan nan
2.76 59.1836 nan nan
3.76 59.1719 nan nan
4.76 59.1953 nan nan
5.76 149.544 nan nan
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
