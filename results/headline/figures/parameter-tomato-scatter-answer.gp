# parameter-tomato-scatter-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'parameter-tomato-scatter-answer'
width = 333; height = 251; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0180, screen 0.5538 front center rotate by 90
set label 'walls' at screen 0.5377, screen 0.1554 front center
set lmargin at screen 0.1029; set rmargin at screen 0.9726
set tmargin at screen 0.8725; set bmargin at screen 0.2351
set label '0' at screen 0.1425, screen 0.1992 front center
set label '0.25' at screen 0.6492, screen 0.1992 front center
set label '0.39' at screen 0.9330, screen 0.1992 front center
set xrange [-0.0195:0.4095]
set xtics ('' 0, '' 0.25, '' 0.39)
set label '0.01' at screen 0.0909, screen 0.2804 front right
set label '0.1' at screen 0.0909, screen 0.4621 front right
set label '1' at screen 0.0909, screen 0.6438 front right
set label '10' at screen 0.0909, screen 0.8254 front right
set yrange [0.00562612:18.1584]
set ytics ('' 0.01, '' 0.1, '' 1, '' 10)
set logscale y
set label 'tomato scatter, answer at 2048×2048' at screen 0.0120, screen 0.9641 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0120, screen 0.9163 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.2238, screen 0.1076 front left
set label 'boost-bfs' at screen 0.5811, screen 0.1076 front left
set label 'frontier' at screen 0.2238, screen 0.0677 front left
set label 'limit-read (reference)' at screen 0.5811, screen 0.0677 front left
set label 'opencv' at screen 0.2238, screen 0.0279 front left
set grid
$data1 << END
0 0.224304 0.186367 0.269964
0.25 0.475228 0.351591 0.642341
0.39 0.661469 0.642344 0.681164
END
$data2 << END
0 8.54105 6.77005 10.7753
0.25 12.0114 11.471 12.5772
0.39 10.4787 10.2205 10.7433
END
$data3 << END
0 5.0445 4.64708 5.47591
0.25 4.07963 3.96795 4.19446
0.39 2.72974 2.60861 2.8565
END
$data4 << END
0 0.0104309 0.0081645 0.0133264
0.25 0.0115481 0.00867503 0.0153726
0.39 0.00932594 0.00812275 0.0107074
END
$data5 << END
0 5.70642 5.55493 5.86205
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.2238, screen 0.1076, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.5811, screen 0.1076, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.2238, screen 0.0677, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#224466' title ' ' at screen 0.5811, screen 0.0677, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.2238, screen 0.0279, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#CC3311' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#224466' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#224466' notitle, \
     $data5 using 1:2 with points pt 12 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#CCBB44' notitle
