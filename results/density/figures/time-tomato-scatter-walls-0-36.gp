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
set label '1' at screen 0.0672, screen 0.2522 front right
set label '2' at screen 0.0672, screen 0.3997 front right
set label '5' at screen 0.0672, screen 0.5949 front right
set label '10' at screen 0.0672, screen 0.7424 front right
set yrange [0.801444:17.8742]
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
16384 6.93493 6.75438 7.12031
262144 4.12982 3.92188 4.34878
4.1943e+06 3.60347 3.39092 3.82934
END
$data2 << END
16384 1.35986 1.33372 1.38652
262144 1.07695 0.922915 1.2567
4.1943e+06 1.20796 0.981145 1.48721
END
$data3 << END
16384 12.2577 10.3966 14.452
262144 12.4808 11.9796 13.0031
4.1943e+06 14.0311 12.6838 15.5216
END
$data4 << END
16384 2.46653 2.44164 2.49168
262144 2.60286 2.21526 3.05827
4.1943e+06 3.90067 3.38044 4.50097
END
$data5 << END
16384 2.0235 1.81651 2.25406
262144 2.0644 1.80483 2.36131
4.1943e+06 2.38611 2.15539 2.64152
END
$data6 << END
16384 2.12033 2.07913 2.16234
262144 2.29916 1.88265 2.80783
4.1943e+06 3.38531 2.65174 4.32182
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
