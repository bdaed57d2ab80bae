# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 453; height = 101; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.4803, screen 0.1881 front center
set lmargin at screen 0.1491; set rmargin at screen 0.8114
set tmargin at screen 0.6832; set bmargin at screen 0.3861
set label '1' at screen 0.1690, screen 0.2970 front center
set label '1.2' at screen 0.3380, screen 0.2970 front center
set label '1.4' at screen 0.4808, screen 0.2970 front center
set label '1.6' at screen 0.6046, screen 0.2970 front center
set label '1.8' at screen 0.7137, screen 0.2970 front center
set label '2' at screen 0.8114, screen 0.2970 front center
set xrange [0.978817:2.00002]
set xtics ('' 1, '' 1.2, '' 1.4, '' 1.6, '' 1.8, '' 2)
set logscale x
set label 'tomato scatter' at screen 0.1403, screen 0.5347 front right
set label '1.09  bitwave-mpi' at screen 0.8202, screen 0.5347 front left
set yrange [0.5:-0.5]
unset ytics
set label 'Each workload at 8192×8192' at screen 0.0088, screen 0.9109 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0088, screen 0.7921 front left textcolor rgb '#555555'
set label 'bitwave' at screen 0.3784, screen 0.0693 front left
set label 'bitwave-mpi' at screen 0.5596, screen 0.0693 front left
set grid xtics; set border 1
$data1 << END
0 1.08649 nan nan 0.978817 1.03125
END
$data2 << END
-0.24 1.80182 nan nan
END
$data3 << END
0.24 1.08649 nan nan
END
plot keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.3784, screen 0.0693, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#452F00' title ' ' at screen 0.5596, screen 0.0693, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D9D5CC' notitle, \
     $data2 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data3 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#452F00' notitle
