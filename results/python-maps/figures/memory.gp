# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 517; height = 153; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5880, screen 0.1895 front center
set lmargin at screen 0.2975; set rmargin at screen 0.8785
set tmargin at screen 0.7908; set bmargin at screen 0.3203
set label '20' at screen 0.3328, screen 0.2614 front center
set label '50' at screen 0.4709, screen 0.2614 front center
set label '100' at screen 0.5755, screen 0.2614 front center
set label '200' at screen 0.6800, screen 0.2614 front center
set label '500' at screen 0.8181, screen 0.2614 front center
set xrange [15.8259:746.284]
set xtics ('' 20, '' 50, '' 100, '' 200, '' 500)
set logscale x
set label 'tomato 64room_005.map, 512×512' at screen 0.2897, screen 0.7124 front right
set label '57.2  frontier' at screen 0.8863, screen 0.7124 front left
set label 'tomato Boston_0_1024.map,' at screen 0.2897, screen 0.5882 front right
set label '1024×1024' at screen 0.2897, screen 0.5229 front right
set label '18.9  frontier' at screen 0.8863, screen 0.5556 front left
set label 'tomato willow.pgm, 608×566' at screen 0.2897, screen 0.3987 front right
set label '45.1  frontier' at screen 0.8863, screen 0.3987 front left
set yrange [2.5:-0.5]
unset ytics
set label 'Each workload at its largest size, task field' at screen 0.0077, screen 0.9412 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0077, screen 0.8627 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.0669, screen 0.1111 front left
set label 'distance@py' at screen 0.2610, screen 0.1111 front left
set label 'frontier' at screen 0.4552, screen 0.1111 front left
set label 'numba@py' at screen 0.6493, screen 0.1111 front left
set label 'scikit-image@py' at screen 0.8434, screen 0.1111 front left
set label 'scipy@py' at screen 0.0669, screen 0.0458 front left
set label 'tcod@py' at screen 0.2610, screen 0.0458 front left
set grid xtics; set border 1
$data1 << END
0 57.1875 nan nan 15.8259 30.0839
END
$data2 << END
1 18.8555 nan nan 15.8259 17.2744
END
$data3 << END
2 45.063 nan nan 15.8259 26.7051
END
$data4 << END
0 154.766 nan nan
1 58.1953 nan nan
2 125.536 nan nan
END
$data5 << END
-0.24 152.484 nan nan
0.76 49.3711 nan nan
1.76 119.787 nan nan
END
$data6 << END
0.24 57.1875 nan nan
1.24 18.8555 nan nan
2.24 45.063 nan nan
END
$data7 << END
0 626.375 nan nan
1 168.418 nan nan
2 478.078 nan nan
END
$data8 << END
-0.24 215.969 nan nan
0.76 116.23 nan nan
1.76 184.37 nan nan
END
$data9 << END
0.24 372.578 nan nan
1.24 157.676 nan nan
2.24 252.774 nan nan
END
$data10 << END
0 185.234 nan nan
1 57.5547 nan nan
2 144.747 nan nan
END
plot keyentry with points pt 12 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.0669, screen 0.1111, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.2610, screen 0.1111, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.4552, screen 0.1111, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.6493, screen 0.1111, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.8434, screen 0.1111, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#EE3377' title ' ' at screen 0.0669, screen 0.0458, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.2610, screen 0.0458, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data4 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#33BBEE' notitle, \
     $data5 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data6 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data7 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#009988' notitle, \
     $data8 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data9 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#EE3377' notitle, \
     $data10 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#7755CC' notitle
