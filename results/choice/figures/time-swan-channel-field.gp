# time-swan-channel-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-swan-channel-field'
width = 325; height = 237; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0185, screen 0.5359 front center rotate by 90
set label 'grid size (cells)' at screen 0.5116, screen 0.1224 front center
set lmargin at screen 0.0649; set rmargin at screen 0.9584
set tmargin at screen 0.8650; set bmargin at screen 0.2068
set label '64²' at screen 0.1055, screen 0.1688 front center
set label '384²' at screen 0.5254, screen 0.1688 front center
set label '2048²' at screen 0.9178, screen 0.1688 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '1' at screen 0.0526, screen 0.3221 front right
set label '2' at screen 0.0526, screen 0.5334 front right
set label '5' at screen 0.0526, screen 0.8127 front right
set yrange [0.684964:5.93487]
set ytics ('' 1, '' 2, '' 5)
set logscale y
set label 'swan channel, field' at screen 0.0123, screen 0.9620 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0123, screen 0.9114 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1889, screen 0.0717 front left
set label 'bitwave-tbb (2 threads)' at screen 0.5831, screen 0.0717 front left
set label 'frontier' at screen 0.1889, screen 0.0295 front left
set grid
$data1 << END
4096 1.14809 1.1315 1.16493
147456 1.58078 1.53814 1.6246
4.1943e+06 0.889243 0.841235 0.939991
END
$data2 << END
4096 1.15226 1.10762 1.1987
147456 1.57237 1.49555 1.65314
4.1943e+06 0.907961 0.76031 1.08429
END
$data3 << END
4096 4.72727 4.67826 4.77679
147456 4.41446 4.40066 4.42829
4.1943e+06 4.95838 4.59824 5.34673
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1889, screen 0.0717, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.5831, screen 0.0717, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.1889, screen 0.0295, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#F1CA72' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle
