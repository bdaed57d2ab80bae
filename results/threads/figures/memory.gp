# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 516; height = 167; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.6113, screen 0.1138 front center
set lmargin at screen 0.3208; set rmargin at screen 0.9019
set tmargin at screen 0.8084; set bmargin at screen 0.2335
set label '3' at screen 0.4968, screen 0.1796 front center
set label '4' at screen 0.6437, screen 0.1796 front center
set label '5' at screen 0.7576, screen 0.1796 front center
set label '6' at screen 0.8506, screen 0.1796 front center
set xrange [2.1248:6.63371]
set xtics ('' 3, '' 4, '' 5, '' 6)
set logscale x
set label 'tomato scatter source_density=0.001' at screen 0.3130, screen 0.7665 front right
set label 'walls=0.1' at screen 0.3130, screen 0.7066 front right
set label '2.54  auto' at screen 0.9096, screen 0.7365 front left
set label 'tomato scatter walls=0.25' at screen 0.3130, screen 0.5928 front right
set label '2.54  auto' at screen 0.9096, screen 0.5928 front left
set label 'iceberg slab' at screen 0.3130, screen 0.4491 front right
set label '2.39  auto' at screen 0.9096, screen 0.4491 front left
set label 'swan ponds' at screen 0.3130, screen 0.3054 front right
set label '2.36  auto' at screen 0.9096, screen 0.3054 front left
set yrange [3.5:-0.5]
unset ytics
set label 'Each workload at 4032×4032' at screen 0.0078, screen 0.9461 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0078, screen 0.8743 front left textcolor rgb '#555555'
set label 'auto' at screen 0.3186, screen 0.0419 front left
set label 'frontier-omp' at screen 0.4744, screen 0.0419 front left
set label 'frontier-tbb' at screen 0.6302, screen 0.0419 front left
set grid xtics; set border 1
$data1 << END
0 2.54321 nan nan 2.1248 2.32461
END
$data2 << END
1 2.53502 nan nan 2.1248 2.32087
END
$data3 << END
2 2.3909 nan nan 2.1248 2.25393
END
$data4 << END
3 2.35853 nan nan 2.1248 2.23862
END
$data5 << END
-0.24 2.54321 nan nan
0.76 2.53502 nan nan
1.76 2.3909 nan nan
2.76 2.35853 nan nan
END
$data6 << END
0.24 3.55329 nan nan
1.24 2.92555 nan nan
2.24 5.94608 nan nan
3.24 4.11754 nan nan
END
$data7 << END
0 4.26631 nan nan
1 2.96712 nan nan
2 5.97632 nan nan
3 3.50542 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.3186, screen 0.0419, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.4744, screen 0.0419, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.6302, screen 0.0419, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data5 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data6 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data7 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#72B1D4' notitle
