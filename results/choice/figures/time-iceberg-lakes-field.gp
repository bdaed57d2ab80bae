# time-iceberg-lakes-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-iceberg-lakes-field'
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
set label '2' at screen 0.0672, screen 0.3452 front right
set label '5' at screen 0.0672, screen 0.4905 front right
set label '10' at screen 0.0672, screen 0.6003 front right
set label '20' at screen 0.0672, screen 0.7102 front right
set label '50' at screen 0.0672, screen 0.8554 front right
set yrange [1.00979:55.356]
set ytics ('' 2, '' 5, '' 10, '' 20, '' 50)
set logscale y
set label 'iceberg lakes, field' at screen 0.0121, screen 0.9639 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0121, screen 0.9157 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1690, screen 0.1084 front left
set label 'bitcoast' at screen 0.5818, screen 0.1084 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1690, screen 0.0683 front left
set label 'frontier' at screen 0.5818, screen 0.0683 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.1690, screen 0.0281 front left
set grid
$data1 << END
4096 10.9265 10.1808 11.7269
147456 2.33338 2.14937 2.53315
4.1943e+06 1.29726 1.25485 1.3411
END
$data2 << END
4096 9.03129 8.22286 9.91921
147456 10.9605 9.18576 13.0782
4.1943e+06 21.5038 21.1534 21.8601
END
$data3 << END
4096 9.09217 8.27919 9.98499
147456 10.708 10.0454 11.4142
4.1943e+06 11.2415 10.2617 12.3148
END
$data4 << END
4096 27.912 27.0491 28.8024
147456 31.2866 28.984 33.772
4.1943e+06 40.5483 35.6306 46.1448
END
$data5 << END
4096 10.6686 10.0836 11.2876
147456 2.31431 2.15998 2.47967
4.1943e+06 1.33269 1.21136 1.46618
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
