# parameter-tomato-scatter-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'parameter-tomato-scatter-field'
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
set label 'walls' at screen 0.5335, screen 0.1566 front center
set lmargin at screen 0.0947; set rmargin at screen 0.9723
set tmargin at screen 0.8715; set bmargin at screen 0.2369
set label '0' at screen 0.1346, screen 0.2008 front center
set label '0.25' at screen 0.6460, screen 0.2008 front center
set label '0.39' at screen 0.9324, screen 0.2008 front center
set xrange [-0.0195:0.4095]
set xtics ('' 0, '' 0.25, '' 0.39)
set label '1' at screen 0.0825, screen 0.2837 front right
set label '3' at screen 0.0825, screen 0.3889 front right
set label '10' at screen 0.0825, screen 0.5042 front right
set label '30' at screen 0.0825, screen 0.6094 front right
set label '100' at screen 0.0825, screen 0.7247 front right
set label '300' at screen 0.0825, screen 0.8299 front right
set yrange [0.613516:462.987]
set ytics ('' 1, '' 3, '' 10, '' 30, '' 100, '' 300)
set logscale y
set label 'tomato scatter, field at 1024×1024' at screen 0.0121, screen 0.9639 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0121, screen 0.9157 front left textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.1256, screen 0.1084 front left
set label 'distance@py' at screen 0.4298, screen 0.1084 front left
set label 'frontier' at screen 0.7339, screen 0.1084 front left
set label 'numba@py' at screen 0.1256, screen 0.0683 front left
set label 'scikit-image@py' at screen 0.4298, screen 0.0683 front left
set label 'scipy@py' at screen 0.7339, screen 0.0683 front left
set label 'tcod@py' at screen 0.1256, screen 0.0281 front left
set grid
$data1 << END
0 115.605 107.569 124.241
0.25 95.0613 92.3732 97.8277
0.39 66.7073 64.7255 68.7497
END
$data2 << END
0 0.868146 0.829149 0.908978
0.25 1.54453 1.41966 1.68038
0.39 2.14955 2.05213 2.25161
END
$data3 << END
0 5.37912 4.667 6.1999
0.25 4.43258 3.91379 5.02014
0.39 2.75587 2.62763 2.89036
END
$data4 << END
0 4.30683 2.99247 6.19847
0.25 8.48539 8.21468 8.76503
0.39 6.92668 6.77672 7.07995
END
$data5 << END
0 310.347 281.146 342.58
0.25 275.954 261.196 291.547
0.39 193.749 184.163 203.834
END
$data6 << END
0 9.73137 9.08586 10.4227
0.25 146.699 138.344 155.559
0.39 96.9671 90.1617 104.286
END
$data7 << END
0 182.157 177.658 186.77
0.25 153.286 152.864 153.709
0.39 107.105 97.5314 117.618
END
plot keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#33BBEE' title ' ' at screen 0.1256, screen 0.1084, \
     keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.4298, screen 0.1084, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.7339, screen 0.1084, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#009988' title ' ' at screen 0.1256, screen 0.0683, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.4298, screen 0.0683, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#EE3377' title ' ' at screen 0.7339, screen 0.0683, \
     keyentry with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.1256, screen 0.0281, \
     $data1 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#33BBEE' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#33BBEE' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#CCBB44' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#009988' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#009988' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#CC3311' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#EE3377' notitle, \
     $data6 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#EE3377' notitle, \
     $data7 using 1:2 with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#7755CC' notitle, \
     $data7 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#7755CC' notitle
