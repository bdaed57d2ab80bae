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
set label '10' at screen 0.0951, screen 0.3948 front right
set label '30' at screen 0.0951, screen 0.4811 front right
set label '100' at screen 0.0951, screen 0.5758 front right
set label '300' at screen 0.0951, screen 0.6622 front right
set label '1000' at screen 0.0951, screen 0.7568 front right
set label '3000' at screen 0.0951, screen 0.8432 front right
set yrange [3.55118:5260.63]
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
4096 3741 nan nan
65536 234.344 nan nan
1.04858e+06 17.0117 nan nan
4.1943e+06 5.51807 nan nan
END
$data2 << END
4096 3757.5 nan nan
65536 235.281 nan nan
1.04858e+06 16.0195 nan nan
4.1943e+06 4.94873 nan nan
END
$data3 << END
4096 3774.5 nan nan
65536 236.25 nan nan
1.04858e+06 16 nan nan
4.1943e+06 4.98193 nan nan
END
$data4 << END
4096 3736 nan nan
65536 235.281 nan nan
1.04858e+06 16.1699 nan nan
4.1943e+06 5.10254 nan nan
END
$data5 << END
4096 3772.5 nan nan
65536 234.438 nan nan
1.04858e+06 16.7285 nan nan
4.1943e+06 5.17773 nan nan
END
$data6 << END
4096 3734 nan nan
65536 244.562 nan nan
1.04858e+06 25.2734 nan nan
4.1943e+06 13.6777 nan nan
END
$data7 << END
4096 3737 nan nan
65536 236.219 nan nan
1.04858e+06 19.5918 nan nan
4.1943e+06 8.68652 nan nan
END
$data8 << END
4096 3757.5 nan nan
65536 238.375 nan nan
1.04858e+06 19.7422 nan nan
4.1943e+06 8.67529 nan nan
END
$data9 << END
4096 3724 nan nan
65536 236.5 nan nan
1.04858e+06 22.1055 nan nan
4.1943e+06 10.7983 nan nan
END
$data10 << END
4096 3732.5 nan nan
65536 235.656 nan nan
END
$data11 << END
4096 3775 nan nan
65536 237.062 nan nan
1.04858e+06 18.3223 nan nan
4.1943e+06 5.41602 nan nan
END
$data12 << END
4096 3772.5 nan nan
65536 237.188 nan nan
1.04858e+06 17.8691 nan nan
4.1943e+06 5.45068 nan nan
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
