# memory-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory-swan-ponds'
width = 340; height = 274; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.0176, screen 0.5858 front center rotate by 90
set label 'grid size (cells)' at screen 0.5335, screen 0.2153 front center
set lmargin at screen 0.1068; set rmargin at screen 0.9602
set tmargin at screen 0.8832; set bmargin at screen 0.2883
set label '64²' at screen 0.1456, screen 0.2555 front center
set label '256²' at screen 0.4559, screen 0.2555 front center
set label '1024²' at screen 0.7663, screen 0.2555 front center
set label '2048²' at screen 0.9214, screen 0.2555 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 65536, '' 1.04858e+06, '' 4.1943e+06)
set logscale x
set label '10' at screen 0.0951, screen 0.3746 front right
set label '30' at screen 0.0951, screen 0.4641 front right
set label '100' at screen 0.0951, screen 0.5622 front right
set label '300' at screen 0.0951, screen 0.6518 front right
set label '1000' at screen 0.0951, screen 0.7499 front right
set label '3000' at screen 0.0951, screen 0.8394 front right
set yrange [3.47082:5134.18]
set ytics ('' 10, '' 30, '' 100, '' 300, '' 1000, '' 3000)
set logscale y
set label 'swan ponds' at screen 0.0118, screen 0.9672 front left font bold_font
set label 'Memory of the whole process at its peak.' at screen 0.0118, screen 0.9234 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1887, screen 0.1715 front left
set label 'bitwave' at screen 0.5794, screen 0.1715 front left
set label 'bitwave-omp (2 threads)' at screen 0.1887, screen 0.1350 front left
set label 'bitwave-tbb (2 threads)' at screen 0.5794, screen 0.1350 front left
set label 'dsu' at screen 0.1887, screen 0.0985 front left
set label 'frontier' at screen 0.5794, screen 0.0985 front left
set label 'frontier-omp (2 threads)' at screen 0.1887, screen 0.0620 front left
set label 'frontier-tbb (2 threads)' at screen 0.5794, screen 0.0620 front left
set label 'naive' at screen 0.1887, screen 0.0255 front left
set grid
$data1 << END
4096 3684.5 nan nan
65536 230 nan nan
1.04858e+06 16.125 nan nan
4.1943e+06 4.9751 nan nan
END
$data2 << END
4096 3678 nan nan
65536 229.688 nan nan
1.04858e+06 15.543 nan nan
4.1943e+06 4.84424 nan nan
END
$data3 << END
4096 3675.5 nan nan
65536 229.844 nan nan
1.04858e+06 15.4941 nan nan
4.1943e+06 4.83643 nan nan
END
$data4 << END
4096 3677 nan nan
65536 229.688 nan nan
1.04858e+06 16.1133 nan nan
4.1943e+06 4.98242 nan nan
END
$data5 << END
4096 3673.5 nan nan
65536 234.938 nan nan
1.04858e+06 21.5781 nan nan
4.1943e+06 11.0562 nan nan
END
$data6 << END
4096 3672.5 nan nan
65536 230.312 nan nan
1.04858e+06 17.6836 nan nan
4.1943e+06 7.04834 nan nan
END
$data7 << END
4096 3681 nan nan
65536 230.75 nan nan
1.04858e+06 17.7793 nan nan
4.1943e+06 7.37012 nan nan
END
$data8 << END
4096 3670 nan nan
65536 241.531 nan nan
1.04858e+06 18.8574 nan nan
4.1943e+06 7.47021 nan nan
END
$data9 << END
4096 3664.5 nan nan
65536 229.75 nan nan
1.04858e+06 17.2539 nan nan
4.1943e+06 6.54639 nan nan
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1887, screen 0.1715, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.5794, screen 0.1715, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' title ' ' at screen 0.1887, screen 0.1350, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.5794, screen 0.1350, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.1887, screen 0.0985, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5794, screen 0.0985, \
     keyentry with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.1887, screen 0.0620, \
     keyentry with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.5794, screen 0.0620, \
     keyentry with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#000000' title ' ' at screen 0.1887, screen 0.0255, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data7 using 1:2 with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data8 using 1:2 with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#72B1D4' notitle, \
     $data9 using 1:2 with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#000000' notitle
