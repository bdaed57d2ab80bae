# memory-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory-iceberg-dumbbell'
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
set label 'peak memory per cell (bytes)' at screen 0.0176, screen 0.6004 front center rotate by 90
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
set label '10' at screen 0.0951, screen 0.3961 front right
set label '30' at screen 0.0951, screen 0.4825 front right
set label '100' at screen 0.0951, screen 0.5772 front right
set label '300' at screen 0.0951, screen 0.6636 front right
set label '1000' at screen 0.0951, screen 0.7583 front right
set label '3000' at screen 0.0951, screen 0.8447 front right
set yrange [3.49168:5158.99]
set ytics ('' 10, '' 30, '' 100, '' 300, '' 1000, '' 3000)
set logscale y
set label 'iceberg dumbbell' at screen 0.0118, screen 0.9683 front left font bold_font
set label 'Memory of the whole process at its peak.' at screen 0.0118, screen 0.9261 front left textcolor rgb '#555555'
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
4096 3672 nan nan
65536 230.312 nan nan
1.04858e+06 16.7207 nan nan
4.1943e+06 5.40674 nan nan
END
$data2 << END
4096 3684 nan nan
65536 229.812 nan nan
1.04858e+06 15.8633 nan nan
4.1943e+06 4.86523 nan nan
END
$data3 << END
4096 3701 nan nan
65536 229.531 nan nan
1.04858e+06 15.8848 nan nan
4.1943e+06 4.87012 nan nan
END
$data4 << END
4096 3683 nan nan
65536 231.094 nan nan
1.04858e+06 16 nan nan
4.1943e+06 4.88525 nan nan
END
$data5 << END
4096 3689 nan nan
65536 230.719 nan nan
1.04858e+06 16.6816 nan nan
4.1943e+06 5.15137 nan nan
END
$data6 << END
4096 3674.5 nan nan
65536 241.25 nan nan
1.04858e+06 25.4863 nan nan
4.1943e+06 13.6436 nan nan
END
$data7 << END
4096 3673.5 nan nan
65536 232.031 nan nan
1.04858e+06 19.2637 nan nan
4.1943e+06 8.58984 nan nan
END
$data8 << END
4096 3658.5 nan nan
65536 232.062 nan nan
1.04858e+06 19.3613 nan nan
4.1943e+06 8.60938 nan nan
END
$data9 << END
4096 3670.5 nan nan
65536 231.938 nan nan
1.04858e+06 21.7949 nan nan
4.1943e+06 10.6958 nan nan
END
$data10 << END
4096 3663 nan nan
65536 229.344 nan nan
END
$data11 << END
4096 3701 nan nan
65536 231.375 nan nan
1.04858e+06 17.2676 nan nan
4.1943e+06 5.21875 nan nan
END
$data12 << END
4096 3702.5 nan nan
65536 232.031 nan nan
1.04858e+06 16.6895 nan nan
4.1943e+06 5.5415 nan nan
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
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#999933' notitle, \
     $data7 using 1:2 with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data8 using 1:2 with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data9 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#72B1D4' notitle, \
     $data10 using 1:2 with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#000000' notitle, \
     $data11 using 1:2 with linespoints lw 1.3 pt 2 ps 1*marker_size lc rgb '#AA4499' notitle, \
     $data12 using 1:2 with linespoints lw 1.3 pt 1 ps 1*marker_size lc rgb '#D098C6' notitle
