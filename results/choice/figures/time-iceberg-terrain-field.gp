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
set label '5' at screen 0.0672, screen 0.3973 front right
set label '10' at screen 0.0672, screen 0.5511 front right
set label '20' at screen 0.0672, screen 0.7049 front right
set yrange [2.42731:42.3716]
set ytics ('' 5, '' 10, '' 20)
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
4096 14.4059 13.836 14.9993
147456 9.20142 8.51482 9.9434
4.1943e+06 5.52849 2.53824 12.0415
END
$data2 << END
4096 15.8165 9.79073 25.5508
147456 15.0167 14.7841 15.2529
END
$data3 << END
4096 14.7578 11.6077 18.7628
147456 15.02 14.2284 15.8556
END
$data4 << END
4096 31.3275 30.7242 31.9426
147456 33.7672 33.2621 34.28
END
$data5 << END
4096 32.3969 28.2089 37.2068
147456 9.21307 8.46659 10.0254
4.1943e+06 5.55269 2.54243 12.1271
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
