# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 467; height = 159; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.4917, screen 0.3082 front center
set lmargin at screen 0.1708; set rmargin at screen 0.8127
set tmargin at screen 0.7987; set bmargin at screen 0.4340
set label '5' at screen 0.2417, screen 0.3774 front center
set label '10' at screen 0.5988, screen 0.3774 front center
set xrange [4.35714:15.1443]
set xtics ('' 5, '' 10)
set logscale x
set label 'tomato scatter' at screen 0.1622, screen 0.7379 front right
set label '4.85  bitqueue' at screen 0.8212, screen 0.7379 front left
set label 'iceberg dumbbell' at screen 0.1622, screen 0.6164 front right
set label '4.87  bitcoast' at screen 0.8212, screen 0.6164 front left
set label 'swan ponds' at screen 0.1622, screen 0.4948 front right
set label '4.84  bitwave-omp' at screen 0.8212, screen 0.4948 front left
set yrange [2.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048' at screen 0.0086, screen 0.9434 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0086, screen 0.8679 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0893, screen 0.2327 front left
set label 'bitcoast' at screen 0.2767, screen 0.2327 front left
set label 'bitqueue' at screen 0.4641, screen 0.2327 front left
set label 'bitwave' at screen 0.6515, screen 0.2327 front left
set label 'bitwave-omp' at screen 0.8389, screen 0.2327 front left
set label 'bitwave-tbb' at screen 0.0893, screen 0.1698 front left
set label 'dsu' at screen 0.2767, screen 0.1698 front left
set label 'frontier' at screen 0.4641, screen 0.1698 front left
set label 'frontier-omp' at screen 0.6515, screen 0.1698 front left
set label 'frontier-tbb' at screen 0.8389, screen 0.1698 front left
set label 'leap' at screen 0.0893, screen 0.1069 front left
set label 'naive' at screen 0.2767, screen 0.1069 front left
set label 'settle' at screen 0.4641, screen 0.1069 front left
set label 'settle-tbb' at screen 0.6515, screen 0.1069 front left
set label 'tilesweep' at screen 0.8389, screen 0.1069 front left
set label 'tilesweep-tbb' at screen 0.0893, screen 0.0440 front left
set label 'walk' at screen 0.2767, screen 0.0440 front left
set grid xtics; set border 1
$data1 << END
0 4.85254 nan nan 4.35714 4.59817
END
$data2 << END
1 4.86523 nan nan 4.35714 4.60418
END
$data3 << END
2 4.83643 nan nan 4.35714 4.59053
END
$data4 << END
0 5.3291 nan nan
1 5.40674 nan nan
2 4.9751 nan nan
END
$data5 << END
0.76 4.86523 nan nan
END
$data6 << END
0.24 4.85254 nan nan
END
$data7 << END
0 5.18652 nan nan
1 4.87012 nan nan
2 4.84424 nan nan
END
$data8 << END
-0.24 5.43262 nan nan
0.76 4.88525 nan nan
1.76 4.83643 nan nan
END
$data9 << END
0.24 5.55957 nan nan
1.24 5.15137 nan nan
2.24 4.98242 nan nan
END
$data10 << END
0 9.97852 nan nan
1 13.6436 nan nan
2 11.0562 nan nan
END
$data11 << END
-0.24 5.56885 nan nan
0.76 8.58984 nan nan
1.76 7.04834 nan nan
END
$data12 << END
0.24 5.5708 nan nan
1.24 8.60938 nan nan
2.24 7.37012 nan nan
END
$data13 << END
0 5.70215 nan nan
1 10.6958 nan nan
2 7.47021 nan nan
END
$data14 << END
-0.24 5.19971 nan nan
END
$data15 << END
2.24 6.54639 nan nan
END
$data16 << END
0 6.08008 nan nan
END
$data17 << END
-0.24 6.25 nan nan
END
$data18 << END
1.24 5.21875 nan nan
END
$data19 << END
1 5.5415 nan nan
END
$data20 << END
-0.24 5.59912 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0893, screen 0.2327, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.2767, screen 0.2327, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.4641, screen 0.2327, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.6515, screen 0.2327, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#7E5700' title ' ' at screen 0.8389, screen 0.2327, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.0893, screen 0.1698, \
     keyentry with points pt 13 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.2767, screen 0.1698, \
     keyentry with points pt 5 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.4641, screen 0.1698, \
     keyentry with points pt 10 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.6515, screen 0.1698, \
     keyentry with points pt 8 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.8389, screen 0.1698, \
     keyentry with points pt 2 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.0893, screen 0.1069, \
     keyentry with points pt 1 ps 1*marker_size lc rgb '#000000' title ' ' at screen 0.2767, screen 0.1069, \
     keyentry with points pt 3 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.4641, screen 0.1069, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.6515, screen 0.1069, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#AA4499' title ' ' at screen 0.8389, screen 0.1069, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.0893, screen 0.0440, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.2767, screen 0.0440, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D6D2E7' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E5DDCC' notitle, \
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
