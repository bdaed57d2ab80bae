# speedup-tomato-64room-005-map-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-64room-005-map-answer'
width = 508; height = 171; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5704, screen 0.0409 front center
set lmargin at screen 0.2749; set rmargin at screen 0.8658
set tmargin at screen 0.8129; set bmargin at screen 0.1579
set label '1×' at screen 0.3912, screen 0.1053 front center
set label '2×' at screen 0.5295, screen 0.1053 front center
set label '5×' at screen 0.7123, screen 0.1053 front center
set label '10×' at screen 0.8506, screen 0.1053 front center
set xrange [0.558216:10.7957]
set xtics ('' 1, '' 2, '' 5, '' 10)
set logscale x
set label 'auto (2 threads)' at screen 0.2670, screen 0.7719 front right
set label '7.84×  winner' at screen 0.8737, screen 0.7719 front left
set label 'settle-tbb (2 threads, 1 used)' at screen 0.2670, screen 0.6901 front right
set label '5.66×' at screen 0.8737, screen 0.6901 front left
set label 'settle-tbb (1 thread)' at screen 0.2670, screen 0.6082 front right
set label '5.45×' at screen 0.8737, screen 0.6082 front left
set label 'auto (1 thread)' at screen 0.2670, screen 0.5263 front right
set label '5.31×' at screen 0.8737, screen 0.5263 front left
set label 'bitwave-tbb (2 threads, 1 used)' at screen 0.2670, screen 0.4444 front right
set label '5.16×' at screen 0.8737, screen 0.4444 front left
set label 'bitwave-tbb (1 thread)' at screen 0.2670, screen 0.3626 front right
set label '4.74×' at screen 0.8737, screen 0.3626 front left
set label 'frontier' at screen 0.2670, screen 0.2807 front right
set label '1.00×' at screen 0.8737, screen 0.2807 front left
set label 'walk' at screen 0.2670, screen 0.1988 front right
set label '0.651×' at screen 0.8737, screen 0.1988 front left
set yrange [7.5:-0.5]
unset ytics
set label 'tomato 64room_005.map, answer at 512×512' at screen 0.0079, screen 0.9474 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0079, screen 0.8772 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 7.83987 6.51391 9.43574 1 2.79998
3 5.31 5.17598 5.44748 1 2.30434
END
$data2 << END
4 5.16408 5.03995 5.29126 1 2.27246
5 4.74106 4.66057 4.82293 1 2.1774
END
$data3 << END
6 1 nan nan 1 1
END
$data4 << END
1 5.65525 5.54356 5.7692 1 2.37808
2 5.45325 5.3518 5.55662 1 2.33522
END
$data5 << END
7 0.650957 0.638671 0.663479 1 0.806819
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7CB48E' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#44AA99' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
