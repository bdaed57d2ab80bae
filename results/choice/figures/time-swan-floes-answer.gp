# time-swan-floes-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-swan-floes-answer'
width = 333; height = 241; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0180, screen 0.5353 front center rotate by 90
set label 'grid size (cells)' at screen 0.5235, screen 0.1203 front center
set lmargin at screen 0.0877; set rmargin at screen 0.9594
set tmargin at screen 0.8672; set bmargin at screen 0.2033
set label '64²' at screen 0.1273, screen 0.1660 front center
set label '384²' at screen 0.5370, screen 0.1660 front center
set label '2048²' at screen 0.9198, screen 0.1660 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '0.1' at screen 0.0757, screen 0.2210 front right
set label '0.3' at screen 0.0757, screen 0.3750 front right
set label '1' at screen 0.0757, screen 0.5437 front right
set label '3' at screen 0.0757, screen 0.6976 front right
set label '10' at screen 0.0757, screen 0.8663 front right
set yrange [0.0881278:10.063]
set ytics ('' 0.1, '' 0.3, '' 1, '' 3, '' 10)
set logscale y
set label 'swan floes, answer' at screen 0.0120, screen 0.9627 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0120, screen 0.9129 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1963, screen 0.0705 front left
set label 'bitwave-tbb (2 threads)' at screen 0.5811, screen 0.0705 front left
set label 'frontier' at screen 0.1963, screen 0.0290 front left
set grid
$data1 << END
4096 3.1443 3.09009 3.19946
147456 0.381909 0.379037 0.384803
4.1943e+06 0.113603 0.111167 0.116093
END
$data2 << END
4096 3.50338 2.30119 5.33362
147456 0.382633 0.378219 0.387098
4.1943e+06 0.113689 0.109305 0.118248
END
$data3 << END
4096 7.63445 7.1838 8.11337
147456 7.6504 7.53606 7.76648
4.1943e+06 7.67102 7.58694 7.75604
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1963, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.5811, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.1963, screen 0.0290, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#F1CA72' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle
