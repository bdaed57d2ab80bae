# memory-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory-tomato-scatter'
width = 340; height = 294; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.0176, screen 0.6139 front center rotate by 90
set label 'grid size (cells)' at screen 0.5335, screen 0.2687 front center
set lmargin at screen 0.1068; set rmargin at screen 0.9602
set tmargin at screen 0.8912; set bmargin at screen 0.3367
set label '64²' at screen 0.1456, screen 0.3061 front center
set label '256²' at screen 0.4559, screen 0.3061 front center
set label '1024²' at screen 0.7663, screen 0.3061 front center
set label '2048²' at screen 0.9214, screen 0.3061 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 65536, '' 1.04858e+06, '' 4.1943e+06)
set logscale x
set label '10' at screen 0.0951, screen 0.4154 front right
set label '30' at screen 0.0951, screen 0.4986 front right
set label '100' at screen 0.0951, screen 0.5898 front right
set label '300' at screen 0.0951, screen 0.6730 front right
set label '1000' at screen 0.0951, screen 0.7641 front right
set label '3000' at screen 0.0951, screen 0.8473 front right
set yrange [3.5399:5349.8]
set ytics ('' 10, '' 30, '' 100, '' 300, '' 1000, '' 3000)
set logscale y
set label 'tomato scatter' at screen 0.0118, screen 0.9694 front left font bold_font
set label 'Memory of the whole process at its peak.' at screen 0.0118, screen 0.9286 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1887, screen 0.2279 front left
set label 'bitqueue' at screen 0.5794, screen 0.2279 front left
set label 'bitwave' at screen 0.1887, screen 0.1939 front left
set label 'bitwave-omp (2 threads)' at screen 0.5794, screen 0.1939 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1887, screen 0.1599 front left
set label 'dsu' at screen 0.5794, screen 0.1599 front left
set label 'frontier' at screen 0.1887, screen 0.1259 front left
set label 'frontier-omp (2 threads)' at screen 0.5794, screen 0.1259 front left
set label 'frontier-tbb (2 threads)' at screen 0.1887, screen 0.0918 front left
set label 'leap' at screen 0.5794, screen 0.0918 front left
set label 'naive' at screen 0.1887, screen 0.0578 front left
set label 'settle' at screen 0.5794, screen 0.0578 front left
set label 'settle-tbb (2 threads)' at screen 0.1887, screen 0.0238 front left
set label 'walk' at screen 0.5794, screen 0.0238 front left
set grid
$data1 << END
4096 3772 nan nan
65536 237.969 nan nan
1.04858e+06 16.9277 nan nan
4.1943e+06 5.38672 nan nan
END
$data2 << END
4096 3771.5 nan nan
65536 235.375 nan nan
1.04858e+06 16.0508 nan nan
4.1943e+06 4.9375 nan nan
END
$data3 << END
4096 3812 nan nan
65536 237.906 nan nan
1.04858e+06 16.2637 nan nan
4.1943e+06 5.29297 nan nan
END
$data4 << END
4096 3835.5 nan nan
65536 238.344 nan nan
1.04858e+06 16.4453 nan nan
4.1943e+06 5.51611 nan nan
END
$data5 << END
4096 3799 nan nan
65536 238.219 nan nan
1.04858e+06 16.9316 nan nan
4.1943e+06 5.62695 nan nan
END
$data6 << END
4096 3755.5 nan nan
65536 237.906 nan nan
1.04858e+06 20.8652 nan nan
4.1943e+06 10.0566 nan nan
END
$data7 << END
4096 3735 nan nan
65536 234.312 nan nan
1.04858e+06 16.4062 nan nan
4.1943e+06 5.63916 nan nan
END
$data8 << END
4096 3756.5 nan nan
65536 234.281 nan nan
1.04858e+06 16.5801 nan nan
4.1943e+06 5.65234 nan nan
END
$data9 << END
4096 3746 nan nan
65536 234.062 nan nan
1.04858e+06 17.9785 nan nan
4.1943e+06 5.78955 nan nan
END
$data10 << END
4096 3821 nan nan
65536 238.25 nan nan
1.04858e+06 16.3125 nan nan
4.1943e+06 5.28125 nan nan
END
$data11 << END
4096 3744 nan nan
65536 234.219 nan nan
END
$data12 << END
4096 3784 nan nan
65536 236.75 nan nan
1.04858e+06 17.084 nan nan
4.1943e+06 6.40039 nan nan
END
$data13 << END
4096 3779.5 nan nan
65536 235.875 nan nan
1.04858e+06 17.8418 nan nan
4.1943e+06 6.34668 nan nan
END
$data14 << END
4096 3817 nan nan
65536 239.156 nan nan
1.04858e+06 16.7988 nan nan
4.1943e+06 5.72021 nan nan
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1887, screen 0.2279, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.5794, screen 0.2279, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.1887, screen 0.1939, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' title ' ' at screen 0.5794, screen 0.1939, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1887, screen 0.1599, \
     keyentry with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.5794, screen 0.1599, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.1887, screen 0.1259, \
     keyentry with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.5794, screen 0.1259, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.1887, screen 0.0918, \
     keyentry with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.5794, screen 0.0918, \
     keyentry with linespoints lw 1.3 pt 2 ps 1*marker_size lc rgb '#000000' title ' ' at screen 0.1887, screen 0.0578, \
     keyentry with linespoints lw 1.3 pt 1 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.5794, screen 0.0578, \
     keyentry with linespoints lw 1.3 pt 3 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.1887, screen 0.0238, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.5794, screen 0.0238, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#999933' notitle, \
     $data7 using 1:2 with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data8 using 1:2 with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data9 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#72B1D4' notitle, \
     $data10 using 1:2 with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data11 using 1:2 with linespoints lw 1.3 pt 2 ps 1*marker_size lc rgb '#000000' notitle, \
     $data12 using 1:2 with linespoints lw 1.3 pt 1 ps 1*marker_size lc rgb '#117733' notitle, \
     $data13 using 1:2 with linespoints lw 1.3 pt 3 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data14 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#44AA99' notitle
