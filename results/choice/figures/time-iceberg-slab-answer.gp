# time-iceberg-slab-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-iceberg-slab-answer'
width = 335; height = 252; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0179, screen 0.5536 front center rotate by 90
set label 'grid size (cells)' at screen 0.5264, screen 0.1548 front center
set lmargin at screen 0.0933; set rmargin at screen 0.9596
set tmargin at screen 0.8730; set bmargin at screen 0.2341
set label '64²' at screen 0.1326, screen 0.1984 front center
set label '384²' at screen 0.5398, screen 0.1984 front center
set label '2048²' at screen 0.9203, screen 0.1984 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '1' at screen 0.0813, screen 0.2501 front right
set label '3' at screen 0.0813, screen 0.3984 front right
set label '10' at screen 0.0813, screen 0.5609 front right
set label '30' at screen 0.0813, screen 0.7093 front right
set label '100' at screen 0.0813, screen 0.8718 front right
set yrange [0.888553:100.906]
set ytics ('' 1, '' 3, '' 10, '' 30, '' 100)
set logscale y
set label 'iceberg slab, answer' at screen 0.0119, screen 0.9643 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0119, screen 0.9167 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1739, screen 0.1071 front left
set label 'bitcoast' at screen 0.5806, screen 0.1071 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1739, screen 0.0675 front left
set label 'frontier' at screen 0.5806, screen 0.0675 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.1739, screen 0.0278 front left
set grid
$data1 << END
4096 14.1925 13.6063 14.8039
147456 4.15578 3.96319 4.35772
4.1943e+06 1.4964 1.10576 2.02505
END
$data2 << END
4096 14.2129 11.2509 17.9546
147456 10.9815 10.9029 11.0606
4.1943e+06 11.2298 10.7695 11.7099
END
$data3 << END
4096 13.5126 13.3174 13.7107
147456 11.0224 10.8108 11.2382
4.1943e+06 11.4965 11.304 11.6922
END
$data4 << END
4096 56.3227 38.9826 81.3759
147456 57.1966 55.5765 58.864
END
$data5 << END
4096 17.1143 16.8203 17.4134
147456 4.08842 3.96855 4.2119
4.1943e+06 1.48445 1.1018 1.99999
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1739, screen 0.1071, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.5806, screen 0.1071, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1739, screen 0.0675, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5806, screen 0.0675, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.1739, screen 0.0278, \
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
