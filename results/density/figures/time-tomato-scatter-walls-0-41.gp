# time-tomato-scatter-walls-0-41.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-scatter-walls-0-41'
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
set label '0.5' at screen 0.0757, screen 0.2439 front right
set label '1' at screen 0.0757, screen 0.3771 front right
set label '2' at screen 0.0757, screen 0.5103 front right
set label '5' at screen 0.0757, screen 0.6864 front right
set label '10' at screen 0.0757, screen 0.8197 front right
set yrange [0.404846:12.8075]
set ytics ('' 0.5, '' 1, '' 2, '' 5, '' 10)
set logscale y
set label 'tomato scatter walls=0.41' at screen 0.0120, screen 0.9627 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0120, screen 0.9129 front left textcolor rgb '#555555'
set label 'bitqueue' at screen 0.0889, screen 0.0705 front left
set label 'bitwave' at screen 0.2858, screen 0.0705 front left
set label 'dsu' at screen 0.4826, screen 0.0705 front left
set label 'frontier' at screen 0.6795, screen 0.0705 front left
set label 'settle' at screen 0.8764, screen 0.0705 front left
set label 'walk' at screen 0.0889, screen 0.0290 front left
set grid
$data1 << END
16384 4.24851 2.84053 6.35438
262144 3.01788 2.67695 3.40222
4.1943e+06 0.912884 0.758039 1.09936
END
$data2 << END
16384 2.42362 2.35146 2.49799
262144 1.51486 1.29514 1.77185
4.1943e+06 0.690264 0.473674 1.00589
END
$data3 << END
16384 8.51217 6.61918 10.9465
262144 7.20169 6.17026 8.40554
4.1943e+06 3.95698 2.80811 5.57589
END
$data4 << END
16384 2.24709 1.52476 3.31161
262144 1.78061 1.52988 2.07242
4.1943e+06 0.963206 0.580368 1.59858
END
$data5 << END
16384 2.08669 1.67063 2.60636
262144 1.62198 1.43028 1.83938
4.1943e+06 0.854846 0.611981 1.19409
END
$data6 << END
16384 1.62089 1.37498 1.91077
262144 1.04882 0.872679 1.26052
4.1943e+06 0.712597 0.491736 1.03266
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
