# time-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-swan-ponds'
width = 335; height = 272; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0179, screen 0.5864 front center rotate by 90
set label 'grid size (cells)' at screen 0.5264, screen 0.2169 front center
set lmargin at screen 0.0933; set rmargin at screen 0.9596
set tmargin at screen 0.8824; set bmargin at screen 0.2904
set label '64²' at screen 0.1326, screen 0.2574 front center
set label '256²' at screen 0.4477, screen 0.2574 front center
set label '1024²' at screen 0.7627, screen 0.2574 front center
set label '2048²' at screen 0.9203, screen 0.2574 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 65536, '' 1.04858e+06, '' 4.1943e+06)
set logscale x
set label '0.3' at screen 0.0813, screen 0.3660 front right
set label '1' at screen 0.0813, screen 0.4639 front right
set label '3' at screen 0.0813, screen 0.5532 front right
set label '10' at screen 0.0813, screen 0.6511 front right
set label '30' at screen 0.0813, screen 0.7404 front right
set label '100' at screen 0.0813, screen 0.8383 front right
set yrange [0.11838:171.97]
set ytics ('' 0.3, '' 1, '' 3, '' 10, '' 30, '' 100)
set logscale y
set label 'swan ponds' at screen 0.0119, screen 0.9669 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0119, screen 0.9228 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1841, screen 0.1728 front left
set label 'bitwave' at screen 0.5806, screen 0.1728 front left
set label 'bitwave-omp (2 threads)' at screen 0.1841, screen 0.1360 front left
set label 'bitwave-tbb (2 threads)' at screen 0.5806, screen 0.1360 front left
set label 'dsu' at screen 0.1841, screen 0.0993 front left
set label 'frontier' at screen 0.5806, screen 0.0993 front left
set label 'frontier-omp (2 threads)' at screen 0.1841, screen 0.0625 front left
set label 'frontier-tbb (2 threads)' at screen 0.5806, screen 0.0625 front left
set label 'naive' at screen 0.1841, screen 0.0257 front left
set grid
$data1 << END
4096 5.17196 4.80226 5.57012
65536 1.44617 0.88912 2.35222
1.04858e+06 0.349319 0.131261 0.929625
4.1943e+06 0.224366 0.207068 0.24311
END
$data2 << END
4096 5.13157 5.09851 5.16485
65536 1.49481 0.920468 2.42754
1.04858e+06 0.618039 0.287355 1.32927
4.1943e+06 0.429305 0.403006 0.457319
END
$data3 << END
4096 5.11527 4.82824 5.41936
65536 1.45272 0.886643 2.38021
1.04858e+06 0.329642 0.146242 0.743042
4.1943e+06 0.217106 0.187286 0.251672
END
$data4 << END
4096 5.09686 4.94558 5.25277
65536 1.49038 0.874889 2.53886
1.04858e+06 0.336915 0.149778 0.757863
4.1943e+06 0.227647 0.213055 0.243238
END
$data5 << END
4096 13.1644 12.639 13.7117
65536 13.1226 11.3468 15.1764
1.04858e+06 20.8559 15.4198 28.2085
4.1943e+06 24.5359 19.2475 31.2773
END
$data6 << END
4096 15.6751 14.9373 16.4493
65536 13.2343 8.4939 20.6203
1.04858e+06 16.4598 13.7231 19.7423
4.1943e+06 21.9757 17.7196 27.2542
END
$data7 << END
4096 15.6198 15.0256 16.2375
65536 10.6293 6.80477 16.6033
1.04858e+06 14.1975 8.94152 22.5431
4.1943e+06 17.291 13.4197 22.2791
END
$data8 << END
4096 15.8931 14.6153 17.2826
65536 10.9309 7.16077 16.6859
1.04858e+06 12.8317 10.6317 15.4869
4.1943e+06 17.4535 12.0207 25.3416
END
$data9 << END
4096 112.195 104.616 120.323
65536 85.4445 78.598 92.8873
1.04858e+06 87.5109 78.5289 97.5203
4.1943e+06 95.4551 73.7704 123.514
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1841, screen 0.1728, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.5806, screen 0.1728, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' title ' ' at screen 0.1841, screen 0.1360, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.5806, screen 0.1360, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.1841, screen 0.0993, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5806, screen 0.0993, \
     keyentry with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.1841, screen 0.0625, \
     keyentry with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.5806, screen 0.0625, \
     keyentry with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#000000' title ' ' at screen 0.1841, screen 0.0257, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#E69F00' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#7E5700' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#F1CA72' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#999933' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data6 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data7 using 1:2 with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data7 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#003E61' notitle, \
     $data8 using 1:2 with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#72B1D4' notitle, \
     $data8 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#72B1D4' notitle, \
     $data9 using 1:2 with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#000000' notitle, \
     $data9 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#000000' notitle
