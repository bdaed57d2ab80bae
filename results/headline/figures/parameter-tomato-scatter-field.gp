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
set label '0.3' at screen 0.0768, screen 0.2450 front right
set label '1' at screen 0.0768, screen 0.4018 front right
set label '3' at screen 0.0768, screen 0.5448 front right
set label '10' at screen 0.0768, screen 0.7016 front right
set label '30' at screen 0.0768, screen 0.8447 front right
set yrange [0.284173:36.697]
set ytics ('' 0.3, '' 1, '' 3, '' 10, '' 30)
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
0 1.22467 1.04518 1.43499
0.25 2.24066 1.749 2.87053
0.39 2.9384 2.39989 3.59775
END
$data2 << END
0 18.2547 12.7312 26.1745
0.25 22.6444 17.428 29.4221
0.39 17.1348 15.2969 19.1934
END
$data3 << END
0 22.7389 19.5329 26.4711
0.25 18.1376 13.3331 24.6734
0.39 11.2932 9.58911 13.3002
END
$data4 << END
0 0.386922 0.359169 0.416818
0.25 0.392071 0.36142 0.425322
0.39 0.386132 0.354438 0.420661
END
$data5 << END
0 17.3831 14.862 20.3318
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
