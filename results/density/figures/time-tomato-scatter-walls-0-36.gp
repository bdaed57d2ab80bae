# time-tomato-scatter-walls-0-36.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-scatter-walls-0-36'
width = 330; height = 239; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0182, screen 0.5356 front center rotate by 90
set label 'grid size (cells)' at screen 0.5192, screen 0.1213 front center
set lmargin at screen 0.0793; set rmargin at screen 0.9590
set tmargin at screen 0.8661; set bmargin at screen 0.2050
set label '128²' at screen 0.1193, screen 0.1674 front center
set label '512²' at screen 0.5192, screen 0.1674 front center
set label '2048²' at screen 0.9190, screen 0.1674 front center
set xrange [12416.8:5.53442e+06]
set xtics ('' 16384, '' 262144, '' 4.1943e+06)
set logscale x
set label '1' at screen 0.0672, screen 0.2730 front right
set label '2' at screen 0.0672, screen 0.4233 front right
set label '5' at screen 0.0672, screen 0.6220 front right
set label '10' at screen 0.0672, screen 0.7724 front right
set yrange [0.730828:15.4076]
set ytics ('' 1, '' 2, '' 5, '' 10)
set logscale y
set label 'tomato scatter walls=0.36' at screen 0.0121, screen 0.9623 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0121, screen 0.9121 front left textcolor rgb '#555555'
set label 'bitqueue' at screen 0.0852, screen 0.0711 front left
set label 'bitwave' at screen 0.2838, screen 0.0711 front left
set label 'dsu' at screen 0.4825, screen 0.0711 front left
set label 'frontier' at screen 0.6812, screen 0.0711 front left
set label 'settle' at screen 0.8798, screen 0.0711 front left
set label 'walk' at screen 0.0852, screen 0.0293 front left
set grid
$data1 << END
16384 6.81877 6.58724 7.05844
262144 4.13472 3.72197 4.59324
4.1943e+06 3.30654 3.08001 3.54973
END
$data2 << END
16384 1.2959 1.23204 1.36307
262144 0.875176 0.839447 0.912425
4.1943e+06 0.920621 0.85882 0.98687
END
$data3 << END
16384 10.7908 10.2498 11.3604
262144 11.4108 10.1104 12.8785
4.1943e+06 12.6421 11.9147 13.414
END
$data4 << END
16384 2.48053 2.31896 2.65336
262144 2.53855 2.3865 2.70029
4.1943e+06 3.28179 2.83253 3.8023
END
$data5 << END
16384 2.04168 1.67547 2.48792
262144 2.06464 2.01102 2.11968
4.1943e+06 2.25354 2.10218 2.41579
END
$data6 << END
16384 2.09183 1.90026 2.3027
262144 2.18419 2.04588 2.33185
4.1943e+06 2.99241 2.85743 3.13376
END
plot keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.0852, screen 0.0711, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.2838, screen 0.0711, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4825, screen 0.0711, \
     keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6812, screen 0.0711, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.8798, screen 0.0711, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.0852, screen 0.0293, \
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
