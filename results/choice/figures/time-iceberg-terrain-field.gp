# time-iceberg-terrain-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-iceberg-terrain-field'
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
set label '2' at screen 0.0672, screen 0.2966 front right
set label '5' at screen 0.0672, screen 0.4736 front right
set label '10' at screen 0.0672, screen 0.6074 front right
set label '20' at screen 0.0672, screen 0.7413 front right
set yrange [1.46858:39.2459]
set ytics ('' 2, '' 5, '' 10, '' 20)
set logscale y
set label 'iceberg terrain, field' at screen 0.0121, screen 0.9639 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0121, screen 0.9157 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1690, screen 0.1084 front left
set label 'bitcoast' at screen 0.5818, screen 0.1084 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1690, screen 0.0683 front left
set label 'frontier' at screen 0.5818, screen 0.0683 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.1690, screen 0.0281 front left
set grid
$data1 << END
4096 8.35266 7.83639 8.90294
147456 3.93433 3.82235 4.04958
4.1943e+06 2.35124 1.76028 3.1406
END
$data2 << END
4096 8.30804 7.71048 8.95191
147456 9.01681 8.73301 9.30982
4.1943e+06 17.3609 15.9316 18.9186
END
$data3 << END
4096 8.22743 7.62682 8.87535
147456 8.98206 8.68044 9.29417
4.1943e+06 9.36013 8.7334 10.0318
END
$data4 << END
4096 20.7342 20.3299 21.1466
147456 21.7722 21.1006 22.4651
4.1943e+06 30.5436 27.5997 33.8015
END
$data5 << END
4096 12.7367 12.1841 13.3143
147456 3.93702 3.74872 4.13477
4.1943e+06 2.61184 1.70513 4.0007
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
