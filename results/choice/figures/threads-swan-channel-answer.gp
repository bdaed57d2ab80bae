# threads-swan-channel-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'threads-swan-channel-answer'
width = 326; height = 227; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over one thread' at screen 0.0184, screen 0.5154 front center rotate by 90
set label 'threads' at screen 0.5304, screen 0.0837 front center
set lmargin at screen 0.0853; set rmargin at screen 0.9755
set tmargin at screen 0.8590; set bmargin at screen 0.1718
set label '1' at screen 0.1257, screen 0.1322 front center
set label '2' at screen 0.9350, screen 0.1322 front center
set xrange [0.95:2.05]
set xtics ('' 1, '' 2)
set label '0×' at screen 0.0730, screen 0.1718 front right
set label '1×' at screen 0.0730, screen 0.3743 front right
set label '2×' at screen 0.0730, screen 0.5768 front right
set label '3×' at screen 0.0730, screen 0.7793 front right
set yrange [0:3.39361]
set ytics ('' 0, '' 1, '' 2, '' 3)
set label 'swan channel, answer at 2048×2048' at screen 0.0123, screen 0.9604 front left font bold_font
set label 'Scaling, with 95% intervals.' at screen 0.0123, screen 0.9075 front left textcolor rgb '#555555'
set label 'auto' at screen 0.2175, screen 0.0308 front left
set label 'bitwave-tbb' at screen 0.4610, screen 0.0308 front left
set label 'ideal' at screen 0.7046, screen 0.0308 front left
set grid
$data1 << END
1 1 nan nan
2 1.62112 0.822845 3.19383
END
$data2 << END
1 1 nan nan
2 1.61601 0.788867 3.31041
END
$data3 << END
1 1 nan nan
2 2 nan nan
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.2175, screen 0.0308, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.4610, screen 0.0308, \
     keyentry with lines dt (9,4) lc rgb '#777777' title ' ' at screen 0.7046, screen 0.0308, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#F1CA72' notitle, \
     $data3 using 1:2 with lines dt (9,4) lc rgb '#777777' notitle
