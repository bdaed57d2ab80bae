# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 572; height = 163; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4013, screen 0.2393 front center
set lmargin at screen 0.1394; set rmargin at screen 0.6631
set tmargin at screen 0.8037; set bmargin at screen 0.3620
set label '0.3×' at screen 0.1557, screen 0.3067 front center
set label '1×' at screen 0.2573, screen 0.3067 front center
set label '3×' at screen 0.3500, screen 0.3067 front center
set label '10×' at screen 0.4516, screen 0.3067 front center
set label '30×' at screen 0.5443, screen 0.3067 front center
set label '100×' at screen 0.6459, screen 0.3067 front center
set xrange [0.24732:122.648]
set xtics ('' 0.3, '' 1, '' 3, '' 10, '' 30, '' 100)
set logscale x
set label 'tomato scatter' at screen 0.1324, screen 0.7301 front right
set label '6.48×  bitwave-tbb (2 threads), undecided' at screen 0.6701, screen 0.7301 front left
set label 'iceberg dumbbell' at screen 0.1324, screen 0.5828 front right
set label '29.3×  auto (2 threads), undecided' at screen 0.6701, screen 0.5828 front left
set label 'swan ponds' at screen 0.1324, screen 0.4356 front right
set label '54.6×  bitwave-omp (2 threads), undecided' at screen 0.6701, screen 0.4663 front left
set label 'timeout: naive' at screen 0.6701, screen 0.4049 front left
set yrange [2.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048' at screen 0.0070, screen 0.9448 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0070, screen 0.8712 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0882, screen 0.1656 front left
set label 'bitcoast' at screen 0.2412, screen 0.1656 front left
set label 'bitqueue' at screen 0.3942, screen 0.1656 front left
set label 'bitwave' at screen 0.5472, screen 0.1656 front left
set label 'bitwave-omp' at screen 0.7002, screen 0.1656 front left
set label 'bitwave-tbb' at screen 0.8532, screen 0.1656 front left
set label 'dsu' at screen 0.0882, screen 0.1043 front left
set label 'frontier' at screen 0.2412, screen 0.1043 front left
set label 'frontier-omp' at screen 0.3942, screen 0.1043 front left
set label 'frontier-tbb' at screen 0.5472, screen 0.1043 front left
set label 'leap' at screen 0.7002, screen 0.1043 front left
set label 'settle' at screen 0.8532, screen 0.1043 front left
set label 'settle-tbb' at screen 0.0882, screen 0.0429 front left
set label 'tilesweep' at screen 0.2412, screen 0.0429 front left
set label 'tilesweep-tbb' at screen 0.3942, screen 0.0429 front left
set label 'walk' at screen 0.5472, screen 0.0429 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 6.47883 5.29642 7.92522 1 2.54536
END
$data2 << END
1 29.2865 26.7465 32.0679 1 5.4117
END
$data3 << END
2 54.6272 32.2609 92.4998 1 7.39102
END
$data4 << END
0 6.19054 nan nan
1 29.2865 nan nan
2 54.084 nan nan
END
$data5 << END
0.76 8.33995 nan nan
END
$data6 << END
0.24 0.946863 nan nan
END
$data7 << END
0 4.33637 nan nan
1 2.90889 nan nan
2 40.8491 nan nan
END
$data8 << END
-0.24 6.18667 nan nan
0.76 5.44669 nan nan
1.76 54.6272 nan nan
END
$data9 << END
0.24 6.47883 nan nan
1.24 5.4299 nan nan
2.24 53.8207 nan nan
END
$data10 << END
0 0.327927 nan nan
1 1.14527 nan nan
2 0.628618 nan nan
END
$data11 << END
-0.24 1 nan nan
0.76 1 nan nan
1.76 1 nan nan
END
$data12 << END
0.24 0.859543 nan nan
1.24 1.15136 nan nan
2.24 1.11729 nan nan
END
$data13 << END
0 0.870844 nan nan
1 1.07983 nan nan
2 1.2524 nan nan
END
$data14 << END
-0.24 4.43316 nan nan
END
$data15 << END
0.24 2.78201 nan nan
END
$data16 << END
0 4.67117 nan nan
END
$data17 << END
0.76 20.6733 nan nan
END
$data18 << END
1.24 29.2274 nan nan
END
$data19 << END
0 0.728143 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0882, screen 0.1656, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2412, screen 0.1656, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.3942, screen 0.1656, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.5472, screen 0.1656, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#7E5700' title ' ' at screen 0.7002, screen 0.1656, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.8532, screen 0.1656, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.0882, screen 0.1043, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.2412, screen 0.1043, \
     keyentry with points pt 10 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.3942, screen 0.1043, \
     keyentry with points pt 8 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.5472, screen 0.1043, \
     keyentry with points pt 2 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.7002, screen 0.1043, \
     keyentry with points pt 1 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.8532, screen 0.1043, \
     keyentry with points pt 3 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.0882, screen 0.0429, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#AA4499' title ' ' at screen 0.2412, screen 0.0429, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.3942, screen 0.0429, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.5472, screen 0.0429, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FCF4E2' notitle, \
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
     $data15 using 2:1 with points pt 1 ps 1*marker_size lc rgb '#117733' notitle, \
     $data16 using 2:1 with points pt 3 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data17 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#AA4499' notitle, \
     $data18 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data19 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#44AA99' notitle
