# time-tomato-spiral-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-spiral-answer'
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
set label '5' at screen 0.0672, screen 0.4660 front right
set label '10' at screen 0.0672, screen 0.7585 front right
set yrange [3.11533:13.226]
set ytics ('' 5, '' 10)
set logscale y
set label 'tomato spiral, answer' at screen 0.0121, screen 0.9653 front left font bold_font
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
4096 5.35082 4.89368 5.85066
147456 3.59645 3.45801 3.74044
4.1943e+06 3.69575 3.64978 3.74231
END
$data2 << END
4096 4.09939 3.76886 4.4589
147456 3.6118 3.51838 3.7077
4.1943e+06 3.59494 3.54419 3.64641
END
$data3 << END
4096 11.3715 10.8763 11.8892
147456 9.9741 9.43283 10.5464
4.1943e+06 10.1642 9.6503 10.7054
END
$data4 << END
4096 5.66987 4.59211 7.00057
147456 6.07444 6.04645 6.10256
4.1943e+06 5.9442 5.36813 6.58209
END
$data5 << END
4096 11.3037 10.7236 11.9153
147456 9.99189 9.53665 10.4689
4.1943e+06 9.97849 9.8074 10.1526
END
$data6 << END
4096 5.1504 4.71647 5.62425
147456 4.06314 3.8967 4.23669
4.1943e+06 3.9956 3.95815 4.0334
END
$data7 << END
4096 5.28103 4.82491 5.78028
147456 4.36843 4.17867 4.5668
4.1943e+06 4.42499 4.02312 4.86701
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
