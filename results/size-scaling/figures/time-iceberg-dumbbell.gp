# time-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-iceberg-dumbbell'
width = 340; height = 284; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0176, screen 0.6004 front center rotate by 90
set label 'grid size (cells)' at screen 0.5335, screen 0.2430 front center
set lmargin at screen 0.1068; set rmargin at screen 0.9602
set tmargin at screen 0.8873; set bmargin at screen 0.3134
set label '64²' at screen 0.1456, screen 0.2817 front center
set label '256²' at screen 0.4559, screen 0.2817 front center
set label '1024²' at screen 0.7663, screen 0.2817 front center
set label '2048²' at screen 0.9214, screen 0.2817 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 65536, '' 1.04858e+06, '' 4.1943e+06)
set logscale x
set label '1' at screen 0.0951, screen 0.3819 front right
set label '10' at screen 0.0951, screen 0.5291 front right
set label '100' at screen 0.0951, screen 0.6763 front right
set label '1000' at screen 0.0951, screen 0.8235 front right
set yrange [0.342572:2714.25]
set ytics ('' 1, '' 10, '' 100, '' 1000)
set logscale y
set label 'iceberg dumbbell' at screen 0.0118, screen 0.9683 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0118, screen 0.9261 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1787, screen 0.2007 front left
set label 'bitcoast' at screen 0.5794, screen 0.2007 front left
set label 'bitwave' at screen 0.1787, screen 0.1655 front left
set label 'bitwave-omp (2 threads)' at screen 0.5794, screen 0.1655 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1787, screen 0.1303 front left
set label 'dsu' at screen 0.5794, screen 0.1303 front left
set label 'frontier' at screen 0.1787, screen 0.0951 front left
set label 'frontier-omp (2 threads)' at screen 0.5794, screen 0.0951 front left
set label 'frontier-tbb (2 threads)' at screen 0.1787, screen 0.0599 front left
set label 'naive' at screen 0.5794, screen 0.0599 front left
set label 'tilesweep' at screen 0.1787, screen 0.0246 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.5794, screen 0.0246 front left
set grid
$data1 << END
4096 3.85475 2.51193 5.9154
65536 1.86137 1.29905 2.6671
1.04858e+06 1.09122 0.610502 1.95047
4.1943e+06 0.638837 0.515198 0.792146
END
$data2 << END
4096 3.66595 2.433 5.52371
65536 1.86017 1.30649 2.6485
1.04858e+06 1.88618 1.31793 2.69944
4.1943e+06 2.19329 1.95467 2.46104
END
$data3 << END
4096 8.9633 7.01494 11.4528
65536 5.59198 3.50953 8.9101
1.04858e+06 6.57466 4.52031 9.56267
4.1943e+06 6.24689 5.64747 6.90995
END
$data4 << END
4096 8.62319 5.61462 13.2439
65536 5.76129 3.94166 8.42093
1.04858e+06 3.97949 3.84361 4.12018
4.1943e+06 3.35448 2.76205 4.07397
END
$data5 << END
4096 8.67518 5.85245 12.8594
65536 5.65972 3.93416 8.14213
1.04858e+06 5.11733 5.04555 5.19014
4.1943e+06 3.36217 2.87522 3.93158
END
$data6 << END
4096 15.5787 14.2363 17.0477
65536 10.9811 8.63705 13.9613
1.04858e+06 14.3727 10.6169 19.4572
4.1943e+06 16.0337 12.6173 20.3751
END
$data7 << END
4096 15.8844 15.3612 16.4254
65536 11.5933 8.82947 15.2224
1.04858e+06 15.9667 12.2992 20.7279
4.1943e+06 18.3594 15.8664 21.2442
END
$data8 << END
4096 16.01 15.2401 16.8188
65536 11.5862 9.11566 14.7264
1.04858e+06 17.8986 13.6199 23.5216
4.1943e+06 16.3283 13.2109 20.1813
END
$data9 << END
4096 15.8048 14.7005 16.9921
65536 11.632 9.30019 14.5485
1.04858e+06 18.1015 13.7556 23.8204
4.1943e+06 16.8601 13.2601 21.4375
END
$data10 << END
4096 514.66 466.627 567.637
65536 1466.83 1192.16 1804.79
END
$data11 << END
4096 19.579 17.4315 21.991
65536 3.67951 2.22248 6.09177
1.04858e+06 1.14036 0.679142 1.9148
4.1943e+06 0.892321 0.699488 1.13831
END
$data12 << END
4096 19.5284 17.005 22.4262
65536 3.56098 2.27488 5.57417
1.04858e+06 1.00782 0.737337 1.37752
4.1943e+06 0.655748 0.529602 0.81194
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1787, screen 0.2007, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.5794, screen 0.2007, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.1787, screen 0.1655, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' title ' ' at screen 0.5794, screen 0.1655, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1787, screen 0.1303, \
     keyentry with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.5794, screen 0.1303, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.1787, screen 0.0951, \
     keyentry with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.5794, screen 0.0951, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.1787, screen 0.0599, \
     keyentry with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#000000' title ' ' at screen 0.5794, screen 0.0599, \
     keyentry with linespoints lw 1.3 pt 2 ps 1*marker_size lc rgb '#AA4499' title ' ' at screen 0.1787, screen 0.0246, \
     keyentry with linespoints lw 1.3 pt 1 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.5794, screen 0.0246, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#332288' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#E69F00' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#7E5700' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#999933' notitle, \
     $data6 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#999933' notitle, \
     $data7 using 1:2 with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data7 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data8 using 1:2 with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data8 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#003E61' notitle, \
     $data9 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#72B1D4' notitle, \
     $data9 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#72B1D4' notitle, \
     $data10 using 1:2 with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#000000' notitle, \
     $data10 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#000000' notitle, \
     $data11 using 1:2 with linespoints lw 1.3 pt 2 ps 1*marker_size lc rgb '#AA4499' notitle, \
     $data11 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#AA4499' notitle, \
     $data12 using 1:2 with linespoints lw 1.3 pt 1 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data12 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#D098C6' notitle
