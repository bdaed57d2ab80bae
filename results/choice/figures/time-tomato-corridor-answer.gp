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
set label '2' at screen 0.0526, screen 0.3927 front right
set label '5' at screen 0.0526, screen 0.6960 front right
set yrange [1.37433:8.60026]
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
4096 2.55147 2.13616 3.04752
147456 1.65433 1.56957 1.74367
4.1943e+06 1.86962 1.64661 2.12284
END
$data2 << END
4096 4.60887 3.4524 6.15273
147456 3.62166 2.74078 4.78565
4.1943e+06 3.49517 3.21299 3.80214
END
$data3 << END
4096 5.0905 3.85868 6.71556
147456 3.75429 3.10666 4.53694
4.1943e+06 4.07246 3.54332 4.68061
END
$data4 << END
4096 5.00411 4.33414 5.77764
147456 4.45759 3.83914 5.17566
4.1943e+06 5.6601 4.51775 7.09131
END
$data5 << END
4096 5.02908 3.82632 6.60989
147456 3.76165 3.039 4.65614
4.1943e+06 3.99913 3.2458 4.92731
END
$data6 << END
4096 2.319 1.92344 2.7959
147456 1.62689 1.52551 1.73501
4.1943e+06 1.79031 1.57301 2.03762
END
$data7 << END
4096 6.08179 4.77391 7.74798
147456 5.12737 4.12598 6.37181
4.1943e+06 5.71532 4.6706 6.99372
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
