# speedup-tomato-maze-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-maze-answer'
width = 510; height = 185; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4895, screen 0.0378 front center
set lmargin at screen 0.1954; set rmargin at screen 0.7835
set tmargin at screen 0.8270; set bmargin at screen 0.1459
set label '1×' at screen 0.3098, screen 0.0973 front center
set label '10×' at screen 0.4823, screen 0.0973 front center
set label '100×' at screen 0.6548, screen 0.0973 front center
set xrange [0.216929:557.964]
set xtics ('' 1, '' 10, '' 100)
set logscale x
set label 'auto (2 threads)' at screen 0.1875, screen 0.7892 front right
set label '1.85×  winner' at screen 0.7914, screen 0.7892 front left
set label 'auto (1 thread)' at screen 0.1875, screen 0.7135 front right
set label '1.81×  tie (within 4.5%)' at screen 0.7914, screen 0.7135 front left
set label 'frontier' at screen 0.1875, screen 0.6378 front right
set label '1.00×' at screen 0.7914, screen 0.6378 front left
set label 'boost-bfs' at screen 0.1875, screen 0.5622 front right
set label '0.351×' at screen 0.7914, screen 0.5622 front left
set label 'opencv' at screen 0.1875, screen 0.4865 front right
set label 'skipped' at screen 0.7914, screen 0.4865 front left
set label 'limit-read (2 threads)' at screen 0.1875, screen 0.4108 front right
set label '325×  machine’s limit' at screen 0.7914, screen 0.4108 front left
set label 'limit-read' at screen 0.1875, screen 0.3351 front right
set label '241×  machine’s limit' at screen 0.7914, screen 0.3351 front left
set label 'limit-write' at screen 0.1875, screen 0.2595 front right
set label 'skipped' at screen 0.7914, screen 0.2595 front left
set label 'limit-write (2 threads)' at screen 0.1875, screen 0.1838 front right
set label 'skipped' at screen 0.7914, screen 0.1838 front left
set yrange [8.5:-0.5]
unset ytics
set label 'tomato maze, answer at 2048×2048' at screen 0.0078, screen 0.9514 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0078, screen 0.8865 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 1.85366 1.72955 1.98667 1 1.36149
1 1.80995 1.68409 1.94522 1 1.34534
END
$data2 << END
3 0.351453 0.309977 0.398478 1 0.592835
END
$data3 << END
2 1 nan nan 1 1
END
$data4 << END
5 325.261 270.939 390.475 1 18.035
6 240.52 209.758 275.794 1 15.5087
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CC3311' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#224466' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
