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
set label '1' at screen 0.0951, screen 0.3842 front right
set label '10' at screen 0.0951, screen 0.5361 front right
set label '100' at screen 0.0951, screen 0.6880 front right
set label '1000' at screen 0.0951, screen 0.8398 front right
set yrange [0.486642:2177.5]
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
4096 3.72203 3.6166 3.83052
65536 1.89742 1.85174 1.94423
1.04858e+06 1.03098 0.97281 1.09263
4.1943e+06 1.02412 0.713104 1.47078
END
$data2 << END
4096 12.1948 12.086 12.3045
65536 11.3256 10.9814 11.6805
1.04858e+06 7.947 7.57477 8.33751
4.1943e+06 7.9246 6.92244 9.07183
END
$data3 << END
4096 3.97822 3.64838 4.33789
65536 2.05367 1.85311 2.27593
1.04858e+06 1.61472 1.5727 1.65787
4.1943e+06 1.61355 1.49309 1.74372
END
$data4 << END
4096 3.95111 3.65297 4.27358
65536 1.90294 1.8608 1.94604
1.04858e+06 1.01608 0.996164 1.0364
4.1943e+06 1.012 0.726887 1.40895
END
$data5 << END
4096 3.87398 3.78284 3.96732
65536 1.90587 1.89365 1.91817
1.04858e+06 1.01852 0.95001 1.09196
4.1943e+06 1.01883 0.714723 1.45234
END
$data6 << END
4096 17.2687 17.0825 17.4568
65536 16.4168 16.2426 16.5929
1.04858e+06 17.5443 17.1258 17.9731
4.1943e+06 19.0477 17.4985 20.734
END
$data7 << END
4096 6.51369 6.44248 6.5857
65536 6.23552 6.01638 6.46264
1.04858e+06 6.92759 6.48304 7.40262
4.1943e+06 8.54065 7.5328 9.68336
END
$data8 << END
4096 6.52065 6.34825 6.69773
65536 6.40999 5.49736 7.47413
1.04858e+06 6.92052 5.95107 8.0479
4.1943e+06 6.54993 4.39017 9.77219
END
$data9 << END
4096 6.52812 6.42496 6.63293
65536 6.3068 5.90788 6.73266
1.04858e+06 7.0093 6.84186 7.18084
4.1943e+06 6.82016 5.13275 9.06231
END
$data10 << END
4096 3.83379 3.78259 3.88568
65536 1.99746 1.89796 2.10217
1.04858e+06 1.61698 1.57074 1.66458
4.1943e+06 1.61998 1.48684 1.76505
END
$data11 << END
4096 349.416 338.97 360.183
65536 1267.06 1080.38 1485.99
END
$data12 << END
4096 3.57963 3.40755 3.76039
65536 2.58964 2.39049 2.80539
1.04858e+06 2.52789 2.48622 2.57026
4.1943e+06 2.68736 2.43449 2.9665
END
$data13 << END
4096 3.55931 3.3965 3.72992
65536 2.4109 2.30211 2.52482
1.04858e+06 1.62108 1.15795 2.26945
4.1943e+06 1.47148 1.1596 1.86725
END
$data14 << END
4096 5.92289 5.88726 5.95875
65536 4.78299 4.35704 5.25059
1.04858e+06 5.94774 4.74778 7.45099
4.1943e+06 6.45715 6.37914 6.53612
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
