# speedup-navigate4-costs-walls-0-2.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-navigate4-costs-walls-0-2'
width = 446; height = 129; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over dijkstra3d@py' at screen 0.5103, screen 0.0543 front center
set lmargin at screen 0.1735; set rmargin at screen 0.8472
set tmargin at screen 0.7519; set bmargin at screen 0.2093
set label '0.3×' at screen 0.1798, screen 0.1395 front center
set label '1×' at screen 0.3533, screen 0.1395 front center
set label '3×' at screen 0.5117, screen 0.1395 front center
set label '10×' at screen 0.6852, screen 0.1395 front center
set label '30×' at screen 0.8435, screen 0.1395 front center
set xrange [0.286997:30.7782]
set xtics ('' 0.3, '' 1, '' 3, '' 10, '' 30)
set logscale x
set label 'navigate@py' at screen 0.1645, screen 0.6977 front right
set label '22.3×  winner' at screen 0.8561, screen 0.6977 front left
set label 'numba@py' at screen 0.1645, screen 0.5891 front right
set label '6.30×' at screen 0.8561, screen 0.5891 front left
set label 'dijkstra3d@py' at screen 0.1645, screen 0.4806 front right
set label '1.00×' at screen 0.8561, screen 0.4806 front left
set label 'tcod@py' at screen 0.1645, screen 0.3721 front right
set label '0.646×' at screen 0.8561, screen 0.3721 front left
set label 'scikit-image@py' at screen 0.1645, screen 0.2636 front right
set label '0.373×' at screen 0.8561, screen 0.2636 front left
set yrange [4.5:-0.5]
unset ytics
set label 'navigate4 costs walls=0.2 at 1024×1024' at screen 0.0090, screen 0.9302 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0090, screen 0.8372 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
2 1 nan nan 1 1
END
$data2 << END
0 22.3152 20.01 24.886 1 4.7239
END
$data3 << END
1 6.30174 5.6518 7.02642 1 2.51033
END
$data4 << END
4 0.372636 0.354949 0.391203 1 0.610439
END
$data5 << END
3 0.645952 0.618464 0.674662 1 0.803711
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#33BBEE' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CC3311' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#009988' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7755CC' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCBB44' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
