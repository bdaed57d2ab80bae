# time-tomato-corridor-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-corridor-answer'
width = 325; height = 257; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0185, screen 0.5720 front center rotate by 90
set label 'grid size (cells)' at screen 0.5116, screen 0.1907 front center
set lmargin at screen 0.0649; set rmargin at screen 0.9584
set tmargin at screen 0.8755; set bmargin at screen 0.2685
set label '64²' at screen 0.1055, screen 0.2335 front center
set label '384²' at screen 0.5254, screen 0.2335 front center
set label '2048²' at screen 0.9178, screen 0.2335 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '2' at screen 0.0526, screen 0.4091 front right
set label '5' at screen 0.0526, screen 0.7664 front right
set yrange [1.39433:6.61316]
set ytics ('' 2, '' 5)
set logscale y
set label 'tomato corridor, answer' at screen 0.0123, screen 0.9650 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0123, screen 0.9183 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1889, screen 0.1440 front left
set label 'bitqueue' at screen 0.5831, screen 0.1440 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1889, screen 0.1051 front left
set label 'frontier' at screen 0.5831, screen 0.1051 front left
set label 'leap' at screen 0.1889, screen 0.0661 front left
set label 'settle-tbb (2 threads)' at screen 0.5831, screen 0.0661 front left
set label 'walk-tbb (2 threads)' at screen 0.1889, screen 0.0272 front left
set grid
$data1 << END
4096 2.12987 2.11527 2.14457
147456 1.57294 1.54771 1.59858
4.1943e+06 1.62039 1.54862 1.6955
END
$data2 << END
4096 3.76654 3.72442 3.80914
147456 3.12212 3.06322 3.18216
4.1943e+06 3.36129 2.37116 4.76487
END
$data3 << END
4096 3.78247 3.69346 3.87362
147456 2.93015 2.87315 2.98829
4.1943e+06 3.06207 2.85741 3.28138
END
$data4 << END
4096 4.45867 4.40927 4.50862
147456 4.02346 3.93909 4.10964
4.1943e+06 4.27039 4.10968 4.43738
END
$data5 << END
4096 3.72602 3.67203 3.78081
147456 2.95759 2.89173 3.02495
4.1943e+06 2.98554 2.94498 3.02665
END
$data6 << END
4096 2.0936 2.01528 2.17496
147456 1.5689 1.56716 1.57064
4.1943e+06 1.59759 1.57262 1.62296
END
$data7 << END
4096 5.38502 4.8673 5.9578
147456 4.38192 4.31483 4.45006
4.1943e+06 4.73237 4.52453 4.94977
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1889, screen 0.1440, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.5831, screen 0.1440, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1889, screen 0.1051, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5831, screen 0.1051, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.1889, screen 0.0661, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.5831, screen 0.0661, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.1889, screen 0.0272, \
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
