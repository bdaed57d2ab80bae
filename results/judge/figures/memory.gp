# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 490; height = 187; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5577, screen 0.1016 front center
set lmargin at screen 0.2511; set rmargin at screen 0.8642
set tmargin at screen 0.8289; set bmargin at screen 0.2086
set label '10' at screen 0.3283, screen 0.1604 front center
set label '20' at screen 0.4553, screen 0.1604 front center
set label '50' at screen 0.6232, screen 0.1604 front center
set label '100' at screen 0.7502, screen 0.1604 front center
set xrange [6.56068:186.36]
set xtics ('' 10, '' 20, '' 50, '' 100)
set logscale x
set label 'tomato maze, 1000×1000' at screen 0.2429, screen 0.7772 front right
set label '15.0  bitwave' at screen 0.8724, screen 0.7772 front left
set label 'tomato scatter, 1000×1000' at screen 0.2429, screen 0.6738 front right
set label '15.0  bitwave' at screen 0.8724, screen 0.6738 front left
set label 'iceberg dumbbell, 300×300' at screen 0.2429, screen 0.5704 front right
set label '151  naive' at screen 0.8724, screen 0.5704 front left
set label 'iceberg terrain, 300×300' at screen 0.2429, screen 0.4670 front right
set label '152  naive' at screen 0.8724, screen 0.4670 front left
set label 'swan floes, 1500×1500' at screen 0.2429, screen 0.3636 front right
set label '7.64  bitwave' at screen 0.8724, screen 0.3636 front left
set label 'swan solid, 1500×1500' at screen 0.2429, screen 0.2602 front right
set label '7.65  bitwave' at screen 0.8724, screen 0.2602 front left
set yrange [5.5:-0.5]
unset ytics
set label 'Each workload at its largest size' at screen 0.0082, screen 0.9519 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0082, screen 0.8877 front left textcolor rgb '#555555'
set label 'auto' at screen 0.2329, screen 0.0374 front left
set label 'bitwave' at screen 0.3618, screen 0.0374 front left
set label 'dsu' at screen 0.4907, screen 0.0374 front left
set label 'frontier' at screen 0.6196, screen 0.0374 front left
set label 'naive' at screen 0.7484, screen 0.0374 front left
set grid xtics; set border 1
$data1 << END
0 14.9996 nan nan 6.56068 9.92005
END
$data2 << END
1 15.0262 nan nan 6.56068 9.92885
END
$data3 << END
2 151.415 nan nan 6.56068 31.5181
END
$data4 << END
3 151.506 nan nan 6.56068 31.5275
END
$data5 << END
4 7.63858 nan nan 6.56068 7.07915
END
$data6 << END
5 7.64678 nan nan 6.56068 7.08294
END
$data7 << END
0 16.1956 nan nan
1 15.8147 nan nan
2 153.099 nan nan
3 152.053 nan nan
4 7.90437 nan nan
5 7.98356 nan nan
END
$data8 << END
-0.24 14.9996 nan nan
0.76 15.0262 nan nan
1.76 151.484 nan nan
2.76 153.395 nan nan
3.76 7.63858 nan nan
4.76 7.64678 nan nan
END
$data9 << END
0.24 19.8287 nan nan
1.24 19.9209 nan nan
2.24 159.562 nan nan
3.24 160.063 nan nan
4.24 13.9801 nan nan
5.24 12.0331 nan nan
END
$data10 << END
0 15.3395 nan nan
1 15.3805 nan nan
2 153.486 nan nan
3 153.941 nan nan
4 10.0188 nan nan
5 8.92837 nan nan
END
$data11 << END
1.76 151.415 nan nan
2.76 151.506 nan nan
3.76 8.91563 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.2329, screen 0.0374, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.3618, screen 0.0374, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4907, screen 0.0374, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6196, screen 0.0374, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#000000' title ' ' at screen 0.7484, screen 0.0374, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEBCC' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEBCC' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCCCCC' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCCCCC' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEBCC' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEBCC' notitle, \
     $data7 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data8 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data9 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data10 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data11 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#000000' notitle
