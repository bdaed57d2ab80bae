# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 616; height = 249; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5240, screen 0.1165 front center
set lmargin at screen 0.2806; set rmargin at screen 0.7673
set tmargin at screen 0.8715; set bmargin at screen 0.1968
set label '0.03×' at screen 0.3559, screen 0.1606 front center
set label '0.1×' at screen 0.4417, screen 0.1606 front center
set label '0.3×' at screen 0.5201, screen 0.1606 front center
set label '1×' at screen 0.6059, screen 0.1606 front center
set label '3×' at screen 0.6843, screen 0.1606 front center
set xrange [0.0104464:9.61287]
set xtics ('' 0.03, '' 0.1, '' 0.3, '' 1, '' 3)
set logscale x
set label 'tomato 64room_005.map, 512×512' at screen 0.2742, screen 0.8233 front right
set label '2.92×  distance@py' at screen 0.7738, screen 0.8233 front left
set label 'tomato Boston_0_1024.map,' at screen 0.2742, screen 0.7470 front right
set label '1024×1024' at screen 0.2742, screen 0.7068 front right
set label '3.51×  distance@py' at screen 0.7738, screen 0.7269 front left
set label 'tomato maze, 1024×1024' at screen 0.2742, screen 0.6305 front right
set label '1.36×  distance@py' at screen 0.7738, screen 0.6305 front left
set label 'tomato scatter walls=0, 1024×1024' at screen 0.2742, screen 0.5341 front right
set label '6.23×  distance@py' at screen 0.7738, screen 0.5341 front left
set label 'tomato scatter walls=0.25, 1024×1024' at screen 0.2742, screen 0.4378 front right
set label '2.88×  distance@py' at screen 0.7738, screen 0.4378 front left
set label 'tomato scatter walls=0.39, 1024×1024' at screen 0.2742, screen 0.3414 front right
set label '1.30×  distance@py' at screen 0.7738, screen 0.3414 front left
set label 'tomato willow.pgm, 608×566' at screen 0.2742, screen 0.2450 front right
set label '1.24×  distance@py, undecided' at screen 0.7738, screen 0.2450 front left
set yrange [6.5:-0.5]
unset ytics
set label 'Each workload at its largest size, task field' at screen 0.0065, screen 0.9639 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0065, screen 0.9157 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.0551, screen 0.0683 front left
set label 'distance@py' at screen 0.2180, screen 0.0683 front left
set label 'frontier' at screen 0.3809, screen 0.0683 front left
set label 'numba@py' at screen 0.5438, screen 0.0683 front left
set label 'scikit-image@py' at screen 0.7068, screen 0.0683 front left
set label 'scipy@py' at screen 0.8697, screen 0.0683 front left
set label 'tcod@py' at screen 0.0551, screen 0.0281 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 2.92378 2.78239 3.07235 1 1.70991
END
$data2 << END
1 3.5121 3.24847 3.79712 1 1.87406
END
$data3 << END
2 1.36337 1.28843 1.44267 1 1.16763
END
$data4 << END
3 6.2349 5.51478 7.04906 1 2.49698
END
$data5 << END
4 2.87874 2.69993 3.06939 1 1.69668
END
$data6 << END
5 1.30082 1.27286 1.32938 1 1.14053
END
$data7 << END
6 1.23572 1.18695 1.28649 1 1.11163
END
$data8 << END
-0.24 0.0456677 nan nan
0.76 0.0472231 nan nan
1.76 0.105807 nan nan
2.76 0.0471344 nan nan
3.76 0.0470937 nan nan
4.76 0.0415391 nan nan
5.76 0.0479137 nan nan
END
$data9 << END
0.24 2.92378 nan nan
1.24 3.5121 nan nan
2.24 1.36337 nan nan
3.24 6.2349 nan nan
4.24 2.87874 nan nan
5.24 1.30082 nan nan
6.24 1.23572 nan nan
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
-0.24 1.1668 nan nan
0.76 1.21741 nan nan
1.76 0.728894 nan nan
2.76 1.26863 nan nan
3.76 0.525815 nan nan
4.76 0.402647 nan nan
5.76 1.0485 nan nan
END
$data12 << END
0.24 0.0173929 nan nan
1.24 0.0180691 nan nan
2.24 0.0288525 nan nan
3.24 0.0175006 nan nan
4.24 0.016155 nan nan
5.24 0.0142459 nan nan
6.24 0.017249 nan nan
END
$data13 << END
0 0.0310892 nan nan
1 0.025401 nan nan
2 0.0769848 nan nan
3 0.563547 nan nan
4 0.0303884 nan nan
5 0.0288267 nan nan
6 0.0354849 nan nan
END
$data14 << END
-0.24 0.0269197 nan nan
0.76 0.0303434 nan nan
1.76 0.0735054 nan nan
2.76 0.0298306 nan nan
3.76 0.0289894 nan nan
4.76 0.0259688 nan nan
5.76 0.0307882 nan nan
END
plot keyentry with points pt 12 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.0551, screen 0.0683, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.2180, screen 0.0683, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.3809, screen 0.0683, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.5438, screen 0.0683, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.7068, screen 0.0683, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#EE3377' title ' ' at screen 0.8697, screen 0.0683, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.0551, screen 0.0281, \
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
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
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
