# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 508; height = 120; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.4286, screen 0.2417 front center
set lmargin at screen 0.1330; set rmargin at screen 0.7243
set tmargin at screen 0.7333; set bmargin at screen 0.4083
set label '15' at screen 0.1974, screen 0.3333 front center
set label '16' at screen 0.3450, screen 0.3333 front center
set label '17' at screen 0.4836, screen 0.3333 front center
set label '18' at screen 0.6142, screen 0.3333 front center
set xrange [14.5833:18.8873]
set xtics ('' 15, '' 16, '' 17, '' 18)
set logscale x
set label 'tomato scatter' at screen 0.1251, screen 0.6521 front right
set label '16.2  frontier-omp:grain=16384' at screen 0.7321, screen 0.6521 front left
set label 'swan ponds' at screen 0.1251, screen 0.4896 front right
set label '16.7  frontier-omp:grain=16384' at screen 0.7321, screen 0.4896 front left
set yrange [1.5:-0.5]
unset ytics
set label 'Each workload at 1024×1024' at screen 0.0079, screen 0.9250 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0079, screen 0.8250 front left textcolor rgb '#555555'
set label 'frontier' at screen 0.1494, screen 0.1417 front left
set label 'frontier-omp:grain=1024' at screen 0.4186, screen 0.1417 front left
set label 'frontier-omp:grain=16384' at screen 0.6877, screen 0.1417 front left
set label 'frontier-omp:grain=256' at screen 0.1494, screen 0.0583 front left
set label 'frontier-omp:grain=4096' at screen 0.4186, screen 0.0583 front left
set label 'frontier-omp:grain=64' at screen 0.6877, screen 0.0583 front left
set grid xtics; set border 1
$data1 << END
0 16.1875 nan nan 14.5833 15.3645
END
$data2 << END
1 16.7383 nan nan 14.5833 15.6237
END
$data3 << END
0.24 16.2227 nan nan
1.24 16.8203 nan nan
END
$data4 << END
0 16.2031 nan nan
1 17.0156 nan nan
END
$data5 << END
-0.24 16.1875 nan nan
0.76 16.7383 nan nan
END
$data6 << END
0.24 16.2344 nan nan
1.24 16.9805 nan nan
END
$data7 << END
0 16.2188 nan nan
1 16.918 nan nan
END
$data8 << END
-0.24 16.2852 nan nan
0.76 16.9062 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.1494, screen 0.1417, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.4186, screen 0.1417, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.6877, screen 0.1417, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#66BB44' title ' ' at screen 0.1494, screen 0.0583, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.4186, screen 0.0583, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#5C3A21' title ' ' at screen 0.6877, screen 0.0583, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E3DDF4' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E3DDF4' notitle, \
     $data3 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data4 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data5 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#7755CC' notitle, \
     $data6 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#66BB44' notitle, \
     $data7 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data8 using 2:1 with points pt 5 ps 1*marker_size lc rgb '#5C3A21' notitle
