# time-tomato-rooms-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-rooms-answer'
width = 330; height = 259; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0182, screen 0.5714 front center rotate by 90
set label 'grid size (cells)' at screen 0.5192, screen 0.1892 front center
set lmargin at screen 0.0793; set rmargin at screen 0.9590
set tmargin at screen 0.8764; set bmargin at screen 0.2664
set label '64²' at screen 0.1193, screen 0.2317 front center
set label '384²' at screen 0.5327, screen 0.2317 front center
set label '2048²' at screen 0.9190, screen 0.2317 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '1' at screen 0.0672, screen 0.3347 front right
set label '2' at screen 0.0672, screen 0.4780 front right
set label '5' at screen 0.0672, screen 0.6674 front right
set label '10' at screen 0.0672, screen 0.8107 front right
set yrange [0.71866:13.7475]
set ytics ('' 1, '' 2, '' 5, '' 10)
set logscale y
set label 'tomato rooms, answer' at screen 0.0121, screen 0.9653 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0121, screen 0.9189 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1936, screen 0.1429 front left
set label 'bitqueue' at screen 0.5818, screen 0.1429 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1936, screen 0.1042 front left
set label 'frontier' at screen 0.5818, screen 0.1042 front left
set label 'leap' at screen 0.1936, screen 0.0656 front left
set label 'settle-tbb (2 threads)' at screen 0.5818, screen 0.0656 front left
set label 'walk-tbb (2 threads)' at screen 0.1936, screen 0.0270 front left
set grid
$data1 << END
4096 2.84514 2.48189 3.26156
147456 1.67332 1.629 1.71885
4.1943e+06 0.981456 0.94702 1.01714
END
$data2 << END
4096 7.6652 6.58191 8.92678
147456 8.60961 8.40849 8.81554
4.1943e+06 10.0297 8.79677 11.4355
END
$data3 << END
4096 4.69032 3.5594 6.18056
147456 1.74591 1.67844 1.81609
4.1943e+06 1.08481 0.821831 1.43193
END
$data4 << END
4096 7.96065 6.62242 9.56929
147456 7.50116 7.21592 7.79768
4.1943e+06 9.29611 7.18848 12.0217
END
$data5 << END
4096 4.42609 4.0615 4.82341
147456 1.78032 1.72721 1.83506
4.1943e+06 1.70422 1.67799 1.73087
END
$data6 << END
4096 2.63118 2.4944 2.77545
147456 1.63238 1.58596 1.68017
4.1943e+06 0.965409 0.906901 1.02769
END
$data7 << END
4096 8.57743 8.2996 8.86456
147456 7.46319 7.19298 7.74356
4.1943e+06 10.5289 9.45371 11.7264
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1936, screen 0.1429, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.5818, screen 0.1429, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1936, screen 0.1042, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5818, screen 0.1042, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.1936, screen 0.0656, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.5818, screen 0.0656, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.1936, screen 0.0270, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#88CCEE' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#CC6677' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data6 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#7CB48E' notitle, \
     $data7 using 1:2 with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#98D0C6' notitle, \
     $data7 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#98D0C6' notitle
