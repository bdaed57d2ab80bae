# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 561; height = 129; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.3878, screen 0.2248 front center
set lmargin at screen 0.1204; set rmargin at screen 0.6551
set tmargin at screen 0.7519; set bmargin at screen 0.3798
set label '0.9×' at screen 0.1554, screen 0.3101 front center
set label '1×' at screen 0.2665, screen 0.3101 front center
set label '1.1×' at screen 0.3671, screen 0.3101 front center
set label '1.2×' at screen 0.4589, screen 0.3101 front center
set label '1.3×' at screen 0.5433, screen 0.3101 front center
set label '1.4×' at screen 0.6215, screen 0.3101 front center
set xrange [0.870685:1.44528]
set xtics ('' 0.9, '' 1, '' 1.1, '' 1.2, '' 1.3, '' 1.4)
set logscale x
set label 'tomato scatter' at screen 0.1133, screen 0.6589 front right
set label '1.09×  frontier-omp:grain=256 (2 threads)' at screen 0.6622, screen 0.6589 front left
set label 'swan ponds' at screen 0.1133, screen 0.4729 front right
set label '1.23×  frontier-omp:grain=1024 (2 threads),' at screen 0.6622, screen 0.5116 front left
set label 'undecided' at screen 0.6622, screen 0.4341 front left
set yrange [1.5:-0.5]
unset ytics
set label 'Each workload at 1024×1024' at screen 0.0071, screen 0.9302 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0071, screen 0.8372 front left textcolor rgb '#555555'
set label 'frontier' at screen 0.0607, screen 0.1318 front left
set label 'frontier-omp:grain=1024' at screen 0.3044, screen 0.1318 front left
set label 'frontier-omp:grain=16384' at screen 0.5481, screen 0.1318 front left
set label 'frontier-omp:grain=256' at screen 0.7918, screen 0.1318 front left
set label 'frontier-omp:grain=4096' at screen 0.0607, screen 0.0543 front left
set label 'frontier-omp:grain=64' at screen 0.3044, screen 0.0543 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 1.0925 1.04377 1.14352 1 1.04523
END
$data2 << END
1 1.2302 1.1623 1.30206 1 1.10914
END
$data3 << END
0.24 1 nan nan
1.24 1 nan nan
END
$data4 << END
0 0.96646 nan nan
1 1.2302 nan nan
END
$data5 << END
-0.24 0.99819 nan nan
0.76 1.00096 nan nan
END
$data6 << END
0.24 1.0925 nan nan
1.24 1.20355 nan nan
END
$data7 << END
0 0.967665 nan nan
1 1.22474 nan nan
END
$data8 << END
-0.24 1.00702 nan nan
0.76 1.03907 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.0607, screen 0.1318, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.3044, screen 0.1318, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#7755CC' title ' ' at screen 0.5481, screen 0.1318, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#66BB44' title ' ' at screen 0.7918, screen 0.1318, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.0607, screen 0.0543, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#5C3A21' title ' ' at screen 0.3044, screen 0.0543, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E0F1D9' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4D6CF' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data4 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data5 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#7755CC' notitle, \
     $data6 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#66BB44' notitle, \
     $data7 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data8 using 2:1 with points pt 5 ps 1*marker_size lc rgb '#5C3A21' notitle
