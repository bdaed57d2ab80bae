# time-tomato-rooms-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-rooms-answer'
width = 333; height = 261; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0180, screen 0.5709 front center rotate by 90
set label 'grid size (cells)' at screen 0.5235, screen 0.1877 front center
set lmargin at screen 0.0877; set rmargin at screen 0.9594
set tmargin at screen 0.8774; set bmargin at screen 0.2644
set label '64²' at screen 0.1273, screen 0.2299 front center
set label '384²' at screen 0.5370, screen 0.2299 front center
set label '2048²' at screen 0.9198, screen 0.2299 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '0.5' at screen 0.0757, screen 0.3201 front right
set label '1' at screen 0.0757, screen 0.4573 front right
set label '2' at screen 0.0757, screen 0.5945 front right
set label '5' at screen 0.0757, screen 0.7760 front right
set yrange [0.377411:8.34555]
set ytics ('' 0.5, '' 1, '' 2, '' 5)
set logscale y
set label 'tomato rooms, answer' at screen 0.0120, screen 0.9655 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0120, screen 0.9195 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1963, screen 0.1418 front left
set label 'bitqueue' at screen 0.5811, screen 0.1418 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1963, screen 0.1034 front left
set label 'frontier' at screen 0.5811, screen 0.1034 front left
set label 'leap' at screen 0.1963, screen 0.0651 front left
set label 'settle-tbb (2 threads)' at screen 0.5811, screen 0.0651 front left
set label 'walk-tbb (2 threads)' at screen 0.1963, screen 0.0268 front left
set grid
$data1 << END
4096 1.46463 1.41013 1.52124
147456 0.732315 0.727568 0.737092
4.1943e+06 0.467195 0.443552 0.492099
END
$data2 << END
4096 5.09222 4.96759 5.21997
147456 5.29802 5.27336 5.32279
4.1943e+06 5.86361 5.79446 5.93359
END
$data3 << END
4096 2.17508 2.16152 2.18872
147456 0.716942 0.708502 0.725483
4.1943e+06 0.477401 0.434445 0.524605
END
$data4 << END
4096 3.99148 3.9625 4.02067
147456 3.68185 3.64675 3.71728
4.1943e+06 4.57723 4.51723 4.63803
END
$data5 << END
4096 2.19988 2.10909 2.29457
147456 0.745068 0.739949 0.750223
4.1943e+06 0.775074 0.750111 0.800868
END
$data6 << END
4096 1.37327 1.35128 1.39561
147456 0.843331 0.816751 0.870776
4.1943e+06 0.54056 0.515525 0.566811
END
$data7 << END
4096 5.31357 5.14656 5.486
147456 4.99727 4.97425 5.0204
4.1943e+06 7.11278 6.9782 7.24995
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1963, screen 0.1418, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.5811, screen 0.1418, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1963, screen 0.1034, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5811, screen 0.1034, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.1963, screen 0.0651, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.5811, screen 0.0651, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.1963, screen 0.0268, \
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
