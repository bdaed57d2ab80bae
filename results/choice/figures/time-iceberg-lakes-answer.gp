# time-iceberg-lakes-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-iceberg-lakes-answer'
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
set label '2' at screen 0.0813, screen 0.3016 front right
set label '5' at screen 0.0813, screen 0.4338 front right
set label '10' at screen 0.0813, screen 0.5338 front right
set label '20' at screen 0.0813, screen 0.6338 front right
set label '50' at screen 0.0813, screen 0.7659 front right
set label '100' at screen 0.0813, screen 0.8659 front right
set yrange [1.25313:105.023]
set ytics ('' 2, '' 5, '' 10, '' 20, '' 50, '' 100)
set logscale y
set label 'iceberg lakes, answer' at screen 0.0119, screen 0.9643 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0119, screen 0.9167 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1739, screen 0.1071 front left
set label 'bitcoast' at screen 0.5806, screen 0.1071 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1739, screen 0.0675 front left
set label 'frontier' at screen 0.5806, screen 0.0675 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.1739, screen 0.0278 front left
set grid
$data1 << END
4096 11.8902 11.7782 12.0033
147456 5.66095 5.48123 5.84657
4.1943e+06 2.94887 1.6466 5.28109
END
$data2 << END
4096 11.7761 11.1696 12.4154
147456 9.76741 9.60802 9.92944
4.1943e+06 24.3322 20.436 28.9713
END
$data3 << END
4096 11.9185 11.25 12.6267
147456 9.74303 9.42639 10.0703
4.1943e+06 16.3849 7.88 34.0691
END
$data4 << END
4096 54.6907 53.5694 55.8355
147456 81.6317 77.5986 85.8744
END
$data5 << END
4096 30.939 30.0531 31.851
147456 5.62043 5.39212 5.85841
4.1943e+06 2.85412 1.53256 5.31526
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
