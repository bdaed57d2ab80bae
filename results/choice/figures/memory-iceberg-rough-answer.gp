# memory-iceberg-rough-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory-iceberg-rough-answer'
width = 340; height = 254; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.0176, screen 0.5531 front center rotate by 90
set label 'grid size (cells)' at screen 0.5335, screen 0.1535 front center
set lmargin at screen 0.1068; set rmargin at screen 0.9602
set tmargin at screen 0.8740; set bmargin at screen 0.2323
set label '64²' at screen 0.1456, screen 0.1969 front center
set label '384²' at screen 0.5467, screen 0.1969 front center
set label '2048²' at screen 0.9214, screen 0.1969 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '10' at screen 0.0951, screen 0.3246 front right
set label '30' at screen 0.0951, screen 0.4209 front right
set label '100' at screen 0.0951, screen 0.5265 front right
set label '300' at screen 0.0951, screen 0.6229 front right
set label '1000' at screen 0.0951, screen 0.7285 front right
set label '3000' at screen 0.0951, screen 0.8248 front right
set yrange [3.49151:5256.11]
set ytics ('' 10, '' 30, '' 100, '' 300, '' 1000, '' 3000)
set logscale y
set label 'iceberg rough, answer' at screen 0.0118, screen 0.9646 front left font bold_font
set label 'Memory of the whole process at its peak.' at screen 0.0118, screen 0.9173 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1787, screen 0.1063 front left
set label 'bitcoast' at screen 0.5794, screen 0.1063 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1787, screen 0.0669 front left
set label 'frontier' at screen 0.5794, screen 0.0669 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.1787, screen 0.0276 front left
set grid
$data1 << END
4096 3706 nan nan
147456 103.361 nan nan
4.1943e+06 5.05469 nan nan
END
$data2 << END
4096 3707 nan nan
147456 104.139 nan nan
4.1943e+06 4.86914 nan nan
END
$data3 << END
4096 3709 nan nan
147456 103.806 nan nan
4.1943e+06 5.05273 nan nan
END
$data4 << END
4096 3709 nan nan
147456 106.944 nan nan
4.1943e+06 8.59473 nan nan
END
$data5 << END
4096 3769 nan nan
147456 103.472 nan nan
4.1943e+06 5.35156 nan nan
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1787, screen 0.1063, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.5794, screen 0.1063, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1787, screen 0.0669, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5794, screen 0.0669, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.1787, screen 0.0276, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#D098C6' notitle
