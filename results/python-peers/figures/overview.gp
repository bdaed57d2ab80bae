# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 513; height = 159; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5252, screen 0.1824 front center
set lmargin at screen 0.2328; set rmargin at screen 0.8176
set tmargin at screen 0.7987; set bmargin at screen 0.3082
set label '0.03×' at screen 0.2842, screen 0.2516 front center
set label '0.1×' at screen 0.3857, screen 0.2516 front center
set label '0.3×' at screen 0.4784, screen 0.2516 front center
set label '1×' at screen 0.5799, screen 0.2516 front center
set label '3×' at screen 0.6726, screen 0.2516 front center
set label '10×' at screen 0.7741, screen 0.2516 front center
set xrange [0.0163229:16.7541]
set xtics ('' 0.03, '' 0.1, '' 0.3, '' 1, '' 3, '' 10)
set logscale x
set label 'tomato maze' at screen 0.2250, screen 0.7374 front right
set label '2.76×  distance@py' at screen 0.8254, screen 0.7374 front left
set label 'tomato scatter walls=0' at screen 0.2250, screen 0.6148 front right
set label '10.5×  distance@py' at screen 0.8254, screen 0.6148 front left
set label 'tomato scatter walls=0.25' at screen 0.2250, screen 0.4921 front right
set label '3.87×  distance@py' at screen 0.8254, screen 0.4921 front left
set label 'tomato scatter walls=0.39' at screen 0.2250, screen 0.3695 front right
set label '2.78×  distance@py' at screen 0.8254, screen 0.3695 front left
set yrange [3.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048, task field' at screen 0.0078, screen 0.9434 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0078, screen 0.8679 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.0635, screen 0.1069 front left
set label 'distance@py' at screen 0.2592, screen 0.1069 front left
set label 'frontier' at screen 0.4548, screen 0.1069 front left
set label 'numba@py' at screen 0.6504, screen 0.1069 front left
set label 'scikit-image@py' at screen 0.8461, screen 0.1069 front left
set label 'scipy@py' at screen 0.0635, screen 0.0440 front left
set label 'tcod@py' at screen 0.2592, screen 0.0440 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 2.75533 2.40229 3.16026 1 1.65992
END
$data2 << END
1 10.5261 9.06334 12.2248 1 3.24439
END
$data3 << END
2 3.8713 2.99178 5.00938 1 1.96756
END
$data4 << END
3 2.77664 2.37932 3.24031 1 1.66633
END
$data5 << END
-0.24 0.20483 nan nan
0.76 0.0819358 nan nan
1.76 0.0740716 nan nan
2.76 0.107333 nan nan
END
$data6 << END
0.24 2.75533 nan nan
1.24 10.5261 nan nan
2.24 3.8713 nan nan
3.24 2.77664 nan nan
END
$data7 << END
0 1 nan nan
1 1 nan nan
2 1 nan nan
3 1 nan nan
END
$data8 << END
-0.24 1.00534 nan nan
0.76 1.3164 nan nan
1.76 0.749825 nan nan
2.76 0.841127 nan nan
END
$data9 << END
0.24 0.0452484 nan nan
1.24 0.0292903 nan nan
2.24 0.0223705 nan nan
3.24 0.0288025 nan nan
END
$data10 << END
0 0.121967 nan nan
1 0.847968 nan nan
2 0.0447041 nan nan
3 0.054771 nan nan
END
$data11 << END
-0.24 0.154777 nan nan
0.76 0.0623218 nan nan
1.76 0.0547424 nan nan
2.76 0.0626367 nan nan
END
plot keyentry with points pt 12 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.0635, screen 0.1069, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.2592, screen 0.1069, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.4548, screen 0.1069, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.6504, screen 0.1069, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.8461, screen 0.1069, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#EE3377' title ' ' at screen 0.0635, screen 0.0440, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.2592, screen 0.0440, \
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
     $data5 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#33BBEE' notitle, \
     $data6 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data7 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data8 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#009988' notitle, \
     $data9 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data10 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#EE3377' notitle, \
     $data11 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#7755CC' notitle
