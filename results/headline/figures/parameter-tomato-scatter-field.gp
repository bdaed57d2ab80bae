# parameter-tomato-scatter-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'parameter-tomato-scatter-field'
width = 328; height = 248; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0183, screen 0.5544 front center rotate by 90
set label 'walls' at screen 0.5306, screen 0.1573 front center
set lmargin at screen 0.0890; set rmargin at screen 0.9721
set tmargin at screen 0.8710; set bmargin at screen 0.2379
set label '0' at screen 0.1292, screen 0.2016 front center
set label '0.25' at screen 0.6438, screen 0.2016 front center
set label '0.39' at screen 0.9320, screen 0.2016 front center
set xrange [-0.0195:0.4095]
set xtics ('' 0, '' 0.25, '' 0.39)
set label '0.1' at screen 0.0768, screen 0.3503 front right
set label '0.3' at screen 0.0768, screen 0.4620 front right
set label '1' at screen 0.0768, screen 0.5845 front right
set label '3' at screen 0.0768, screen 0.6962 front right
set label '10' at screen 0.0768, screen 0.8186 front right
set yrange [0.0331155:16.729]
set ytics ('' 0.1, '' 0.3, '' 1, '' 3, '' 10)
set logscale y
set label 'tomato scatter, field at 2048×2048' at screen 0.0122, screen 0.9637 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0122, screen 0.9153 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.2084, screen 0.1089 front left
set label 'boost-bfs' at screen 0.5823, screen 0.1089 front left
set label 'frontier' at screen 0.2084, screen 0.0685 front left
set label 'limit-write (reference)' at screen 0.5823, screen 0.0685 front left
set label 'opencv' at screen 0.2084, screen 0.0282 front left
set grid
$data1 << END
0 0.39077 0.337012 0.453104
0.25 0.865798 0.833176 0.899697
0.39 1.20805 1.08268 1.34793
END
$data2 << END
0 8.27016 6.91482 9.89116
0.25 12.013 11.4477 12.6063
0.39 10.4731 9.93257 11.0432
END
$data3 << END
0 10.0597 8.72173 11.603
0.25 7.53237 6.72562 8.43589
0.39 5.95864 5.55555 6.39099
END
$data4 << END
0 0.0547864 0.0453776 0.0661459
0.25 0.0527643 0.0440606 0.0631874
0.39 0.0505899 0.0439456 0.0582387
END
$data5 << END
0 5.61155 5.56719 5.65626
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.2084, screen 0.1089, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.5823, screen 0.1089, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.2084, screen 0.0685, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#EE7733' title ' ' at screen 0.5823, screen 0.0685, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.2084, screen 0.0282, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#CC3311' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#EE7733' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#EE7733' notitle, \
     $data5 using 1:2 with points pt 7 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#CCBB44' notitle
