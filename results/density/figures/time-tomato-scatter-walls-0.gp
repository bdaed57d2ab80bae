# time-tomato-scatter-walls-0.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-scatter-walls-0'
width = 333; height = 241; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0180, screen 0.5353 front center rotate by 90
set label 'grid size (cells)' at screen 0.5235, screen 0.1203 front center
set lmargin at screen 0.0877; set rmargin at screen 0.9594
set tmargin at screen 0.8672; set bmargin at screen 0.2033
set label '128²' at screen 0.1273, screen 0.1660 front center
set label '512²' at screen 0.5235, screen 0.1660 front center
set label '2048²' at screen 0.9198, screen 0.1660 front center
set xrange [12416.8:5.53442e+06]
set xtics ('' 16384, '' 262144, '' 4.1943e+06)
set logscale x
set label '0.5' at screen 0.0757, screen 0.3165 front right
set label '1' at screen 0.0757, screen 0.4411 front right
set label '2' at screen 0.0757, screen 0.5658 front right
set label '5' at screen 0.0757, screen 0.7306 front right
set label '10' at screen 0.0757, screen 0.8553 front right
set yrange [0.266541:10.6848]
set ytics ('' 0.5, '' 1, '' 2, '' 5, '' 10)
set logscale y
set label 'tomato scatter walls=0' at screen 0.0120, screen 0.9627 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0120, screen 0.9129 front left textcolor rgb '#555555'
set label 'bitqueue' at screen 0.0889, screen 0.0705 front left
set label 'bitwave' at screen 0.2858, screen 0.0705 front left
set label 'dsu' at screen 0.4826, screen 0.0705 front left
set label 'frontier' at screen 0.6795, screen 0.0705 front left
set label 'settle' at screen 0.8764, screen 0.0705 front left
set label 'walk' at screen 0.0889, screen 0.0290 front left
set grid
$data1 << END
16384 3.40033 3.38417 3.41657
262144 6.21145 5.92019 6.51704
4.1943e+06 8.65713 8.5256 8.79069
END
$data2 << END
16384 1.14446 1.10432 1.18606
262144 0.70776 0.680961 0.735614
4.1943e+06 0.649879 0.642197 0.657653
END
$data3 << END
16384 6.71252 6.62318 6.80306
262144 6.55955 6.262 6.87123
4.1943e+06 8.20741 7.45608 9.03444
END
$data4 << END
16384 3.8363 3.7924 3.88071
262144 3.90249 3.62378 4.20263
4.1943e+06 4.84545 4.39189 5.34586
END
$data5 << END
16384 0.712374 0.704591 0.720243
262144 0.390725 0.385545 0.395974
4.1943e+06 0.342318 0.31523 0.371733
END
$data6 << END
16384 5.52711 5.15261 5.92882
262144 6.32815 6.25768 6.39941
4.1943e+06 8.39007 8.27153 8.51032
END
plot keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.0889, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.2858, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4826, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6795, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.8764, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.0889, screen 0.0290, \
     $data1 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#88CCEE' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#E69F00' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#117733' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#117733' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#44AA99' notitle, \
     $data6 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#44AA99' notitle
