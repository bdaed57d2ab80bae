# time-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-scatter'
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
set label 'time per cell (ns)' at screen 0.0176, screen 0.6139 front center rotate by 90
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
set label '1' at screen 0.0951, screen 0.4438 front right
set label '10' at screen 0.0951, screen 0.5833 front right
set label '100' at screen 0.0951, screen 0.7227 front right
set label '1000' at screen 0.0951, screen 0.8622 front right
set yrange [0.170711:1612.59]
set ytics ('' 1, '' 10, '' 100, '' 1000)
set logscale y
set label 'tomato scatter' at screen 0.0118, screen 0.9694 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0118, screen 0.9286 front left textcolor rgb '#555555'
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
4096 1.98662 1.88067 2.09854
65536 0.841284 0.818542 0.864658
1.04858e+06 0.549666 0.264252 1.14335
4.1943e+06 0.464009 0.284953 0.75558
END
$data2 << END
4096 8.33371 8.23622 8.43236
65536 7.7218 7.38947 8.06907
1.04858e+06 4.7523 4.71845 4.78639
4.1943e+06 4.54465 4.37865 4.71693
END
$data3 << END
4096 2.08357 2.07133 2.09588
65536 0.834894 0.809475 0.86111
1.04858e+06 0.695899 0.657348 0.73671
4.1943e+06 0.69268 0.648612 0.739743
END
$data4 << END
4096 2.03892 2.021 2.057
65536 0.835058 0.814754 0.855869
1.04858e+06 0.542938 0.26457 1.11419
4.1943e+06 0.459835 0.28141 0.751386
END
$data5 << END
4096 2.03795 2.02152 2.05451
65536 0.832619 0.825152 0.840154
1.04858e+06 0.542582 0.258795 1.13756
4.1943e+06 0.460568 0.286908 0.739342
END
$data6 << END
4096 10.8149 10.4366 11.2069
65536 10.2183 10.1384 10.2989
1.04858e+06 11.2786 10.3332 12.3106
4.1943e+06 12.1463 11.9751 12.3199
END
$data7 << END
4096 3.39231 3.22772 3.56529
65536 3.07513 2.986 3.16692
1.04858e+06 3.39793 3.29965 3.49913
4.1943e+06 4.06448 3.90187 4.23386
END
$data8 << END
4096 3.34095 3.31661 3.36548
65536 3.0411 2.98389 3.0994
1.04858e+06 3.88169 2.58347 5.83226
4.1943e+06 4.21058 3.57157 4.96392
END
$data9 << END
4096 3.29883 3.23312 3.36588
65536 3.0498 2.98456 3.11646
1.04858e+06 3.86901 2.52306 5.93296
4.1943e+06 4.29621 3.30468 5.58524
END
$data10 << END
4096 2.01286 1.98369 2.04247
65536 0.834546 0.817327 0.852128
1.04858e+06 0.694416 0.661117 0.729392
4.1943e+06 0.69352 0.64549 0.745123
END
$data11 << END
4096 220.303 214.759 225.989
65536 870.059 711.65 1063.73
END
$data12 << END
4096 1.96525 1.77624 2.17436
65536 1.35409 1.2486 1.4685
1.04858e+06 1.48391 1.4579 1.51039
4.1943e+06 1.57378 1.48355 1.66951
END
$data13 << END
4096 1.88372 1.73384 2.04654
65536 1.34077 1.23759 1.45255
1.04858e+06 0.963219 0.786154 1.18017
4.1943e+06 0.884158 0.763661 1.02367
END
$data14 << END
4096 3.74632 3.48615 4.02591
65536 3.20502 3.126 3.28604
1.04858e+06 3.84397 3.49489 4.22791
4.1943e+06 4.57733 4.31356 4.85722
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
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#88CCEE' notitle, \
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
     $data10 using 1:2 with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data10 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#CC6677' notitle, \
     $data11 using 1:2 with linespoints lw 1.3 pt 2 ps 1*marker_size lc rgb '#000000' notitle, \
     $data11 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#000000' notitle, \
     $data12 using 1:2 with linespoints lw 1.3 pt 1 ps 1*marker_size lc rgb '#117733' notitle, \
     $data12 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#117733' notitle, \
     $data13 using 1:2 with linespoints lw 1.3 pt 3 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data13 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#7CB48E' notitle, \
     $data14 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#44AA99' notitle, \
     $data14 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#44AA99' notitle
