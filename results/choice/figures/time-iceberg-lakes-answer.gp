# time-iceberg-lakes-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-iceberg-lakes-answer'
width = 330; height = 249; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0182, screen 0.5542 front center rotate by 90
set label 'grid size (cells)' at screen 0.5192, screen 0.1566 front center
set lmargin at screen 0.0793; set rmargin at screen 0.9590
set tmargin at screen 0.8715; set bmargin at screen 0.2369
set label '64²' at screen 0.1193, screen 0.2008 front center
set label '384²' at screen 0.5327, screen 0.2008 front center
set label '2048²' at screen 0.9190, screen 0.2008 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '1' at screen 0.0672, screen 0.2641 front right
set label '2' at screen 0.0672, screen 0.3654 front right
set label '5' at screen 0.0672, screen 0.4994 front right
set label '10' at screen 0.0672, screen 0.6008 front right
set label '20' at screen 0.0672, screen 0.7022 front right
set label '50' at screen 0.0672, screen 0.8362 front right
set yrange [0.830811:63.6358]
set ytics ('' 1, '' 2, '' 5, '' 10, '' 20, '' 50)
set logscale y
set label 'iceberg lakes, answer' at screen 0.0121, screen 0.9639 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0121, screen 0.9157 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1690, screen 0.1084 front left
set label 'bitcoast' at screen 0.5818, screen 0.1084 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1690, screen 0.0683 front left
set label 'frontier' at screen 0.5818, screen 0.0683 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.1690, screen 0.0281 front left
set grid
$data1 << END
4096 5.38276 5.33807 5.42784
147456 2.58078 2.37644 2.8027
4.1943e+06 1.09819 1.01192 1.19182
END
$data2 << END
4096 5.26074 5.22047 5.30133
147456 4.46424 4.19628 4.74931
4.1943e+06 16.0081 15.5592 16.4699
END
$data3 << END
4096 5.26472 5.09992 5.43485
147456 4.46236 4.07141 4.89084
4.1943e+06 8.36825 8.00836 8.74432
END
$data4 << END
4096 33.7463 33.1525 34.3507
147456 47.1368 42.5269 52.2464
END
$data5 << END
4096 12.8403 12.4051 13.2907
147456 2.54797 2.39688 2.70859
4.1943e+06 1.11228 1.10687 1.11772
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1690, screen 0.1084, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.5818, screen 0.1084, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1690, screen 0.0683, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5818, screen 0.0683, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.1690, screen 0.0281, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#332288' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#D098C6' notitle
