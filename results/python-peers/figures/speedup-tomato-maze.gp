# speedup-tomato-maze.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-maze'
width = 446; height = 157; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5103, screen 0.0446 front center
set lmargin at screen 0.1735; set rmargin at screen 0.8472
set tmargin at screen 0.7962; set bmargin at screen 0.1720
set label '0.02×' at screen 0.1904, screen 0.1146 front center
set label '0.05×' at screen 0.3245, screen 0.1146 front center
set label '0.1×' at screen 0.4259, screen 0.1146 front center
set label '0.2×' at screen 0.5274, screen 0.1146 front center
set label '0.5×' at screen 0.6615, screen 0.1146 front center
set label '1×' at screen 0.7629, screen 0.1146 front center
set xrange [0.0178113:1.77846]
set xtics ('' 0.02, '' 0.05, '' 0.1, '' 0.2, '' 0.5, '' 1)
set logscale x
set label 'distance@py' at screen 0.1645, screen 0.7516 front right
set label '1.36×  winner' at screen 0.8561, screen 0.7516 front left
set label 'frontier' at screen 0.1645, screen 0.6624 front right
set label '1.00×' at screen 0.8561, screen 0.6624 front left
set label 'numba@py' at screen 0.1645, screen 0.5732 front right
set label '0.729×' at screen 0.8561, screen 0.5732 front left
set label 'dijkstra3d@py' at screen 0.1645, screen 0.4841 front right
set label '0.106×' at screen 0.8561, screen 0.4841 front left
set label 'scipy@py' at screen 0.1645, screen 0.3949 front right
set label '0.0770×' at screen 0.8561, screen 0.3949 front left
set label 'tcod@py' at screen 0.1645, screen 0.3057 front right
set label '0.0735×' at screen 0.8561, screen 0.3057 front left
set label 'scikit-image@py' at screen 0.1645, screen 0.2166 front right
set label '0.0289×' at screen 0.8561, screen 0.2166 front left
set yrange [6.5:-0.5]
unset ytics
set label 'tomato maze at 1024×1024' at screen 0.0090, screen 0.9427 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0090, screen 0.8662 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
3 0.105807 0.0762075 0.146903 1 0.32528
END
$data2 << END
0 1.36337 1.28843 1.44267 1 1.16763
END
$data3 << END
1 1 nan nan 1 1
END
$data4 << END
2 0.728894 0.636827 0.834271 1 0.853753
END
$data5 << END
6 0.0288525 0.0219571 0.0379135 1 0.16986
END
$data6 << END
4 0.0769848 0.0608187 0.097448 1 0.277461
END
$data7 << END
5 0.0735054 0.0541302 0.0998156 1 0.271119
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#33BBEE' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCBB44' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#009988' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CC3311' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#EE3377' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7755CC' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
