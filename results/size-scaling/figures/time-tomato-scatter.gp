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
set label '1' at screen 0.0951, screen 0.4035 front right
set label '10' at screen 0.0951, screen 0.5435 front right
set label '100' at screen 0.0951, screen 0.6834 front right
set label '1000' at screen 0.0951, screen 0.8234 front right
set yrange [0.333218:3049.45]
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
4096 2.89284 2.03613 4.11001
65536 1.28852 0.951197 1.74547
1.04858e+06 0.911142 0.665202 1.24801
4.1943e+06 0.967045 0.584296 1.60052
END
$data2 << END
4096 10.5221 8.89605 12.4455
65536 9.52891 8.0858 11.2296
1.04858e+06 6.06484 4.52499 8.12871
4.1943e+06 5.89807 4.46741 7.7869
END
$data3 << END
4096 2.95259 2.13249 4.08809
65536 1.28127 0.994312 1.65105
1.04858e+06 1.08896 0.715387 1.65762
4.1943e+06 1.31515 1.01646 1.70161
END
$data4 << END
4096 3.02003 2.205 4.13631
65536 1.26419 0.990513 1.61349
1.04858e+06 0.821142 0.568312 1.18645
4.1943e+06 1.00885 0.40783 2.49559
END
$data5 << END
4096 2.98305 2.16543 4.10937
65536 1.28386 1.01485 1.62419
1.04858e+06 0.815623 0.581446 1.14411
4.1943e+06 0.851924 0.544064 1.33399
END
$data6 << END
4096 15.1952 11.9329 19.3494
65536 14.6988 12.3679 17.4691
1.04858e+06 15.4729 11.148 21.4756
4.1943e+06 16.9942 14.4302 20.0138
END
$data7 << END
4096 4.41822 3.86546 5.05004
65536 4.01589 3.28266 4.91289
1.04858e+06 4.48739 3.28208 6.13533
4.1943e+06 5.55183 4.24336 7.26377
END
$data8 << END
4096 4.38747 3.69319 5.21227
65536 3.97807 3.29145 4.80792
1.04858e+06 5.3112 2.4978 11.2935
4.1943e+06 6.4882 4.27231 9.85339
END
$data9 << END
4096 4.41927 3.63428 5.37382
65536 3.97486 3.28096 4.81553
1.04858e+06 4.98394 3.33485 7.44851
4.1943e+06 6.39196 3.74757 10.9023
END
$data10 << END
4096 2.94802 2.12737 4.08523
65536 1.31768 1.02003 1.70217
1.04858e+06 1.11306 0.771163 1.60654
4.1943e+06 1.2694 1.0156 1.58663
END
$data11 << END
4096 337.749 247.255 461.364
65536 1208.49 724.995 2014.43
END
$data12 << END
4096 2.58742 1.871 3.57818
65536 1.62668 1.44554 1.83051
1.04858e+06 1.81691 1.47057 2.24482
4.1943e+06 2.03109 1.59846 2.58083
END
$data13 << END
4096 2.52211 1.79889 3.53609
65536 1.60036 1.41015 1.81622
1.04858e+06 1.20809 0.838919 1.73972
4.1943e+06 1.1848 1.01647 1.38102
END
$data14 << END
4096 5.30702 4.25097 6.62541
65536 4.35835 3.49412 5.43635
1.04858e+06 5.17734 3.09321 8.66569
4.1943e+06 7.64377 7.35433 7.9446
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
