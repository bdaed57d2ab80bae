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
set label '10' at screen 0.0951, screen 0.4167 front right
set label '30' at screen 0.0951, screen 0.5000 front right
set label '100' at screen 0.0951, screen 0.5912 front right
set label '300' at screen 0.0951, screen 0.6745 front right
set label '1000' at screen 0.0951, screen 0.7657 front right
set label '3000' at screen 0.0951, screen 0.8489 front right
set yrange [3.47964:5237.24]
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
4096 3699 nan nan
65536 232.5 nan nan
1.04858e+06 16.6406 nan nan
4.1943e+06 5.3291 nan nan
END
$data2 << END
4096 3724 nan nan
65536 230.125 nan nan
1.04858e+06 15.7012 nan nan
4.1943e+06 4.85254 nan nan
END
$data3 << END
4096 3732.5 nan nan
65536 234.156 nan nan
1.04858e+06 16.0371 nan nan
4.1943e+06 5.18652 nan nan
END
$data4 << END
4096 3755.5 nan nan
65536 232.531 nan nan
1.04858e+06 16.082 nan nan
4.1943e+06 5.43262 nan nan
END
$data5 << END
4096 3733 nan nan
65536 232.281 nan nan
1.04858e+06 16.7168 nan nan
4.1943e+06 5.55957 nan nan
END
$data6 << END
4096 3667.5 nan nan
65536 232.875 nan nan
1.04858e+06 20.6426 nan nan
4.1943e+06 9.97852 nan nan
END
$data7 << END
4096 3657 nan nan
65536 228.625 nan nan
1.04858e+06 16.1992 nan nan
4.1943e+06 5.56885 nan nan
END
$data8 << END
4096 3680.5 nan nan
65536 229.281 nan nan
1.04858e+06 16.2598 nan nan
4.1943e+06 5.5708 nan nan
END
$data9 << END
4096 3676 nan nan
65536 229.312 nan nan
1.04858e+06 17.7324 nan nan
4.1943e+06 5.70215 nan nan
END
$data10 << END
4096 3742.5 nan nan
65536 232.719 nan nan
1.04858e+06 16.0293 nan nan
4.1943e+06 5.19971 nan nan
END
$data11 << END
4096 3666 nan nan
65536 229.781 nan nan
END
$data12 << END
4096 3708 nan nan
65536 231.688 nan nan
1.04858e+06 17.0234 nan nan
4.1943e+06 6.08008 nan nan
END
$data13 << END
4096 3708 nan nan
65536 231.625 nan nan
1.04858e+06 17.4316 nan nan
4.1943e+06 6.25 nan nan
END
$data14 << END
4096 3727.5 nan nan
65536 232.281 nan nan
1.04858e+06 16.4453 nan nan
4.1943e+06 5.59912 nan nan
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
