# time-iceberg-slab-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-iceberg-slab-answer'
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
set label '1' at screen 0.0672, screen 0.3306 front right
set label '2' at screen 0.0672, screen 0.4305 front right
set label '5' at screen 0.0672, screen 0.5627 front right
set label '10' at screen 0.0672, screen 0.6626 front right
set label '20' at screen 0.0672, screen 0.7626 front right
set yrange [0.522388:42.5559]
set ytics ('' 1, '' 2, '' 5, '' 10, '' 20)
set logscale y
set label 'iceberg slab, answer' at screen 0.0121, screen 0.9639 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0121, screen 0.9157 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1690, screen 0.1084 front left
set label 'bitcoast' at screen 0.5818, screen 0.1084 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1690, screen 0.0683 front left
set label 'frontier' at screen 0.5818, screen 0.0683 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.1690, screen 0.0281 front left
set grid
$data1 << END
4096 6.47397 6.39895 6.54987
147456 1.98528 1.94518 2.02621
4.1943e+06 0.728556 0.674935 0.786437
END
$data2 << END
4096 6.26701 6.1861 6.34897
147456 4.46616 4.38757 4.54615
4.1943e+06 4.80399 4.68288 4.92822
END
$data3 << END
4096 6.34012 6.32844 6.35183
147456 4.41984 4.38891 4.45098
4.1943e+06 4.8244 4.56397 5.09969
END
$data4 << END
4096 32.9163 32.8435 32.9892
147456 34.5577 34.2762 34.8415
END
$data5 << END
4096 7.6092 7.28421 7.94869
147456 1.98626 1.95683 2.01613
4.1943e+06 0.740155 0.638051 0.858597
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
