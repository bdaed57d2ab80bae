# time-tomato-maze-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-maze-field'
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
set label '2' at screen 0.0672, screen 0.2925 front right
set label '5' at screen 0.0672, screen 0.4610 front right
set label '10' at screen 0.0672, screen 0.5885 front right
set label '20' at screen 0.0672, screen 0.7159 front right
set yrange [1.73553:47.8765]
set ytics ('' 2, '' 5, '' 10, '' 20)
set logscale y
set label 'tomato maze, field' at screen 0.0121, screen 0.9653 front left font bold_font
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
4096 3.97775 3.34727 4.727
147456 2.32861 2.10143 2.58035
4.1943e+06 2.29285 2.01798 2.60515
END
$data2 << END
4096 5.24898 4.62234 5.96056
147456 4.31404 3.95398 4.7069
4.1943e+06 6.08477 5.71393 6.47967
END
$data3 << END
4096 10.3308 9.59839 11.1192
147456 9.58027 8.5462 10.7395
4.1943e+06 39.425 37.9267 40.9825
END
$data4 << END
4096 4.94639 4.08079 5.9956
147456 4.54143 4.29564 4.80129
4.1943e+06 7.09508 6.2324 8.07717
END
$data5 << END
4096 10.3332 8.81203 12.117
147456 9.51072 8.76657 10.318
4.1943e+06 39.5538 37.9962 41.1753
END
$data6 << END
4096 7.39513 6.54784 8.35207
147456 8.29528 7.74607 8.88343
4.1943e+06 6.82391 6.16612 7.55187
END
$data7 << END
4096 3.85184 3.29286 4.5057
147456 2.32084 2.1073 2.55603
4.1943e+06 2.35365 2.09227 2.64769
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
