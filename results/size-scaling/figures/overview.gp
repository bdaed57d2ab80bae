# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 572; height = 149; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4013, screen 0.2617 front center
set lmargin at screen 0.1394; set rmargin at screen 0.6631
set tmargin at screen 0.7852; set bmargin at screen 0.3960
set label '1×' at screen 0.3014, screen 0.3356 front center
set label '10×' at screen 0.4643, screen 0.3356 front center
set label '100×' at screen 0.6272, screen 0.3356 front center
set xrange [0.101423:166.282]
set xtics ('' 1, '' 10, '' 100)
set logscale x
set label 'tomato scatter' at screen 0.1324, screen 0.7204 front right
set label '8.82×  bitwave-omp (2 threads), undecided' at screen 0.6701, screen 0.7204 front left
set label 'iceberg dumbbell' at screen 0.1324, screen 0.5906 front right
set label '35.1×  auto (2 threads), tie' at screen 0.6701, screen 0.5906 front left
set label 'swan ponds' at screen 0.1324, screen 0.4609 front right
set label '82.3×  bitwave-omp (2 threads), undecided' at screen 0.6701, screen 0.4609 front left
set yrange [2.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048' at screen 0.0070, screen 0.9396 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0070, screen 0.8591 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0882, screen 0.1812 front left
set label 'bitcoast' at screen 0.2412, screen 0.1812 front left
set label 'bitqueue' at screen 0.3942, screen 0.1812 front left
set label 'bitwave' at screen 0.5472, screen 0.1812 front left
set label 'bitwave-omp' at screen 0.7002, screen 0.1812 front left
set label 'bitwave-tbb' at screen 0.8532, screen 0.1812 front left
set label 'dsu' at screen 0.0882, screen 0.1141 front left
set label 'frontier' at screen 0.2412, screen 0.1141 front left
set label 'frontier-omp' at screen 0.3942, screen 0.1141 front left
set label 'frontier-tbb' at screen 0.5472, screen 0.1141 front left
set label 'leap' at screen 0.7002, screen 0.1141 front left
set label 'naive' at screen 0.8532, screen 0.1141 front left
set label 'settle' at screen 0.0882, screen 0.0470 front left
set label 'settle-tbb' at screen 0.2412, screen 0.0470 front left
set label 'tilesweep' at screen 0.3942, screen 0.0470 front left
set label 'tilesweep-tbb' at screen 0.5472, screen 0.0470 front left
set label 'walk' at screen 0.7002, screen 0.0470 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 8.82277 5.5408 14.0488 1 2.97032
END
$data2 << END
1 35.0696 29.9162 41.1107 1 5.92196
END
$data3 << END
2 82.278 56.9962 118.774 1 9.07072
END
$data4 << END
0 8.74566 nan nan
1 35.0696 nan nan
2 81.0806 nan nan
END
$data5 << END
0.76 9.00467 nan nan
END
$data6 << END
0.24 0.894643 nan nan
END
$data7 << END
0 5.87981 nan nan
1 9.0042 nan nan
2 44.5185 nan nan
END
$data8 << END
-0.24 8.82277 nan nan
0.76 10.0992 nan nan
1.76 82.278 nan nan
END
$data9 << END
0.24 8.77241 nan nan
1.24 9.854 nan nan
2.24 81.4932 nan nan
END
$data10 << END
0 0.334639 nan nan
1 1.16004 nan nan
2 0.689222 nan nan
END
$data11 << END
-0.24 1 nan nan
0.76 1 nan nan
1.76 1 nan nan
END
$data12 << END
0.24 0.965336 nan nan
1.24 1.2781 nan nan
2.24 1.24595 nan nan
END
$data13 << END
0 0.946016 nan nan
1 1.2403 nan nan
2 1.22257 nan nan
END
$data14 << END
-0.24 5.88382 nan nan
END
$data15 << END
2.24 0.14199 nan nan
END
$data16 << END
0 2.58393 nan nan
END
$data17 << END
-0.24 4.61992 nan nan
END
$data18 << END
1.24 22.3333 nan nan
END
$data19 << END
1 35.0233 nan nan
END
$data20 << END
-0.24 0.888247 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0882, screen 0.1812, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2412, screen 0.1812, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.3942, screen 0.1812, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.5472, screen 0.1812, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#7E5700' title ' ' at screen 0.7002, screen 0.1812, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.8532, screen 0.1812, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.0882, screen 0.1141, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.2412, screen 0.1141, \
     keyentry with points pt 10 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.3942, screen 0.1141, \
     keyentry with points pt 8 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.5472, screen 0.1141, \
     keyentry with points pt 2 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.7002, screen 0.1141, \
     keyentry with points pt 1 ps 1*marker_size lc rgb '#000000' title ' ' at screen 0.8532, screen 0.1141, \
     keyentry with points pt 3 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.0882, screen 0.0470, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.2412, screen 0.0470, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#AA4499' title ' ' at screen 0.3942, screen 0.0470, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.5472, screen 0.0470, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.7002, screen 0.0470, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E5DDCC' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E5DDCC' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data5 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data6 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data7 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data8 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#7E5700' notitle, \
     $data9 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data10 using 2:1 with points pt 13 ps 1*marker_size lc rgb '#999933' notitle, \
     $data11 using 2:1 with points pt 5 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data12 using 2:1 with points pt 10 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data13 using 2:1 with points pt 8 ps 1*marker_size lc rgb '#72B1D4' notitle, \
     $data14 using 2:1 with points pt 2 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data15 using 2:1 with points pt 1 ps 1*marker_size lc rgb '#000000' notitle, \
     $data16 using 2:1 with points pt 3 ps 1*marker_size lc rgb '#117733' notitle, \
     $data17 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data18 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#AA4499' notitle, \
     $data19 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data20 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#44AA99' notitle
