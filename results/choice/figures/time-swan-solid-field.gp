# time-swan-solid-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-swan-solid-field'
width = 330; height = 239; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0182, screen 0.5356 front center rotate by 90
set label 'grid size (cells)' at screen 0.5192, screen 0.1213 front center
set lmargin at screen 0.0793; set rmargin at screen 0.9590
set tmargin at screen 0.8661; set bmargin at screen 0.2050
set label '64²' at screen 0.1193, screen 0.1674 front center
set label '384²' at screen 0.5327, screen 0.1674 front center
set label '2048²' at screen 0.9190, screen 0.1674 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '1' at screen 0.0672, screen 0.3402 front right
set label '2' at screen 0.0672, screen 0.4815 front right
set label '5' at screen 0.0672, screen 0.6684 front right
set label '10' at screen 0.0672, screen 0.8097 front right
set yrange [0.515379:13.1851]
set ytics ('' 1, '' 2, '' 5, '' 10)
set logscale y
set label 'swan solid, field' at screen 0.0121, screen 0.9623 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0121, screen 0.9121 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1936, screen 0.0711 front left
set label 'bitwave-tbb (2 threads)' at screen 0.5818, screen 0.0711 front left
set label 'frontier' at screen 0.1936, screen 0.0293 front left
set grid
$data1 << END
4096 1.15732 1.13991 1.17499
147456 1.47301 1.38637 1.56507
4.1943e+06 0.894038 0.597207 1.3384
END
$data2 << END
4096 1.14916 1.11355 1.18591
147456 1.47037 1.43987 1.50152
4.1943e+06 0.883388 0.772174 1.01062
END
$data3 << END
4096 4.14616 4.08515 4.20808
147456 4.36329 3.92844 4.84628
4.1943e+06 9.43273 7.81967 11.3785
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1936, screen 0.0711, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.5818, screen 0.0711, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.1936, screen 0.0293, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#F1CA72' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle
