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
set label '0.01' at screen 0.0909, screen 0.2554 front right
set label '0.1' at screen 0.0909, screen 0.4229 front right
set label '1' at screen 0.0909, screen 0.5904 front right
set label '10' at screen 0.0909, screen 0.7578 front right
set yrange [0.00755876:48.3849]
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
0 0.659977 0.523902 0.831395
0.25 1.25538 0.853829 1.84578
0.39 2.33827 2.12365 2.57457
END
$data2 << END
0 17.8529 12.3571 25.793
0.25 23.2463 16.6345 32.4862
0.39 17.0683 15.5459 18.7398
END
$data3 << END
0 10.7825 9.81523 11.8452
0.25 9.51362 6.37816 14.1904
0.39 6.50831 5.22116 8.11278
END
$data4 << END
0 0.0152718 0.0116355 0.0200445
0.25 0.0141417 0.0126239 0.0158421
0.39 0.0161998 0.011258 0.0233108
END
$data5 << END
0 17.4704 14.6652 20.8121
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
