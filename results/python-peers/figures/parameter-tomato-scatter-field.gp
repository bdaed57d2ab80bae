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
set label '3' at screen 0.0825, screen 0.3041 front right
set label '10' at screen 0.0825, screen 0.4271 front right
set label '30' at screen 0.0825, screen 0.5394 front right
set label '100' at screen 0.0825, screen 0.6624 front right
set label '300' at screen 0.0825, screen 0.7746 front right
set yrange [1.55566:773.917]
set ytics ('' 3, '' 10, '' 30, '' 100, '' 300)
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
0 386.417 345.229 432.519
0.25 297.71 282.008 314.286
0.39 206.952 191.372 223.802
END
$data2 << END
0 2.33492 2.06298 2.64271
0.25 6.53885 6.36585 6.71655
0.39 7.74219 7.43565 8.06136
END
$data3 << END
0 14.3181 11.6757 17.5586
0.25 10.2364 8.27506 12.6627
0.39 7.13309 6.53486 7.78609
END
$data4 << END
0 8.71494 7.39025 10.2771
0.25 13.0792 12.1709 14.0553
0.39 11.1165 10.7876 11.4554
END
$data5 << END
0 509.143 444.188 583.597
0.25 420.836 408.058 434.013
0.39 315.346 271.121 366.784
END
$data6 << END
0 16.78 14.737 19.1061
0.25 222.377 207.617 238.186
0.39 152.106 136.546 169.438
END
$data7 << END
0 266.538 252.161 281.736
0.25 216.73 206.173 227.827
0.39 148.93 142.894 155.222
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
