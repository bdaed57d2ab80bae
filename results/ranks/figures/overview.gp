# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 500; height = 101; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over bitwave' at screen 0.4348, screen 0.1881 front center
set lmargin at screen 0.1351; set rmargin at screen 0.7345
set tmargin at screen 0.6832; set bmargin at screen 0.3861
set label '1×' at screen 0.2080, screen 0.2970 front center
set label '1.5×' at screen 0.4913, screen 0.2970 front center
set label '2×' at screen 0.6923, screen 0.2970 front center
set xrange [0.900901:2.12455]
set xtics ('' 1, '' 1.5, '' 2)
set logscale x
set label 'tomato scatter' at screen 0.1271, screen 0.5347 front right
set label '1.82×  bitwave-mpi (2 ranks)' at screen 0.7425, screen 0.5347 front left
set yrange [0.5:-0.5]
unset ytics
set label 'Each workload at 8192×8192' at screen 0.0080, screen 0.9109 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0080, screen 0.7921 front left textcolor rgb '#555555'
set label 'bitwave' at screen 0.3898, screen 0.0693 front left
set label 'bitwave-mpi' at screen 0.5540, screen 0.0693 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 1.82053 1.73161 1.91401 1 1.34927
END
$data2 << END
-0.24 1 nan nan
END
$data3 << END
0.24 1.82053 nan nan
END
plot keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.3898, screen 0.0693, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#452F00' title ' ' at screen 0.5540, screen 0.0693, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D9D5CC' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data3 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#452F00' notitle
