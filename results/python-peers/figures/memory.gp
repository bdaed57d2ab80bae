# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 482; height = 159; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5588, screen 0.1824 front center
set lmargin at screen 0.2478; set rmargin at screen 0.8697
set tmargin at screen 0.7987; set bmargin at screen 0.3082
set label '10' at screen 0.2971, screen 0.2516 front center
set label '20' at screen 0.4668, screen 0.2516 front center
set label '50' at screen 0.6913, screen 0.2516 front center
set label '100' at screen 0.8610, screen 0.2516 front center
set xrange [8.17818:103.612]
set xtics ('' 10, '' 20, '' 50, '' 100)
set logscale x
set label 'tomato maze' at screen 0.2395, screen 0.7374 front right
set label '9.18  frontier' at screen 0.8780, screen 0.7374 front left
set label 'tomato scatter walls=0' at screen 0.2395, screen 0.6148 front right
set label '9.22  frontier' at screen 0.8780, screen 0.6148 front left
set label 'tomato scatter walls=0.25' at screen 0.2395, screen 0.4921 front right
set label '9.22  frontier' at screen 0.8780, screen 0.4921 front left
set label 'tomato scatter walls=0.39' at screen 0.2395, screen 0.3695 front right
set label '9.23  frontier' at screen 0.8780, screen 0.3695 front left
set yrange [3.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048, task field' at screen 0.0083, screen 0.9434 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0083, screen 0.8679 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.1396, screen 0.1069 front left
set label 'distance@py' at screen 0.3478, screen 0.1069 front left
set label 'frontier' at screen 0.5560, screen 0.1069 front left
set label 'numba@py' at screen 0.7642, screen 0.1069 front left
set label 'scikit-image@py' at screen 0.1396, screen 0.0440 front left
set label 'scipy@py' at screen 0.3478, screen 0.0440 front left
set label 'tcod@py' at screen 0.5560, screen 0.0440 front left
set grid xtics; set border 1
$data1 << END
0 9.17871 nan nan 8.17818 8.66401
END
$data2 << END
1 9.22461 nan nan 8.17818 8.68565
END
$data3 << END
2 9.22461 nan nan 8.17818 8.68565
END
$data4 << END
3 9.22754 nan nan 8.17818 8.68703
END
$data5 << END
-0.24 33.3076 nan nan
0.76 33.3047 nan nan
1.76 33.3076 nan nan
2.76 33.3086 nan nan
END
$data6 << END
0.24 23.5801 nan nan
1.24 23.5986 nan nan
2.24 23.6025 nan nan
3.24 23.5947 nan nan
END
$data7 << END
0 9.17871 nan nan
1 9.22461 nan nan
2 9.22461 nan nan
3 9.22754 nan nan
END
$data8 << END
-0.24 53.0293 nan nan
0.76 55.1074 nan nan
1.76 54.0615 nan nan
2.76 53.0869 nan nan
END
$data9 << END
0.24 92.3086 nan nan
1.24 92.3076 nan nan
2.24 92.3174 nan nan
3.24 92.3115 nan nan
END
$data10 << END
0 56.2705 nan nan
1 39.1182 nan nan
2 91.3418 nan nan
3 63.8301 nan nan
END
$data11 << END
-0.24 25.6357 nan nan
0.76 25.7217 nan nan
1.76 25.6758 nan nan
2.76 25.6436 nan nan
END
plot keyentry with points pt 12 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.1396, screen 0.1069, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.3478, screen 0.1069, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5560, screen 0.1069, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.7642, screen 0.1069, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.1396, screen 0.0440, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#EE3377' title ' ' at screen 0.3478, screen 0.0440, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.5560, screen 0.0440, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data5 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#33BBEE' notitle, \
     $data6 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data7 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data8 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#009988' notitle, \
     $data9 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data10 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#EE3377' notitle, \
     $data11 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#7755CC' notitle
