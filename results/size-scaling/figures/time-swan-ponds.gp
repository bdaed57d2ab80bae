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
set label '0.1' at screen 0.0813, screen 0.3421 front right
set label '1' at screen 0.0813, screen 0.5189 front right
set label '10' at screen 0.0813, screen 0.6956 front right
set label '100' at screen 0.0813, screen 0.8724 front right
set yrange [0.0510547:113.786]
set ytics ('' 0.1, '' 1, '' 10, '' 100)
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
4096 2.71477 2.5663 2.87182
65536 0.736966 0.478043 1.13613
1.04858e+06 0.194884 0.0743569 0.510775
4.1943e+06 0.106062 0.081377 0.138234
END
$data2 << END
4096 2.83843 2.63862 3.05336
65536 0.738036 0.466532 1.16754
1.04858e+06 0.341456 0.143152 0.814464
4.1943e+06 0.194205 0.167087 0.225723
END
$data3 << END
4096 2.70591 2.65438 2.75844
65536 0.743029 0.484334 1.1399
1.04858e+06 0.191308 0.0724803 0.504947
4.1943e+06 0.103568 0.079672 0.134632
END
$data4 << END
4096 2.7037 2.61899 2.79115
65536 0.73824 0.495354 1.10022
1.04858e+06 0.194335 0.0727301 0.519266
4.1943e+06 0.104839 0.0837838 0.131186
END
$data5 << END
4096 7.26024 6.99956 7.53064
65536 7.07852 5.99822 8.35338
1.04858e+06 7.65377 7.46157 7.85093
4.1943e+06 12.4841 10.0546 15.5005
END
$data6 << END
4096 8.18732 7.29572 9.18788
65536 6.61848 4.63034 9.46028
1.04858e+06 7.555 7.38312 7.73089
4.1943e+06 8.59045 7.51341 9.82188
END
$data7 << END
4096 8.11288 7.4125 8.87944
65536 5.53611 3.65347 8.38886
1.04858e+06 6.49192 5.63477 7.47945
4.1943e+06 6.86148 5.81313 8.09889
END
$data8 << END
4096 8.1927 7.71586 8.69901
65536 5.79555 3.88737 8.64039
1.04858e+06 6.75181 5.73938 7.94283
4.1943e+06 7.00472 5.59333 8.77226
END
$data9 << END
4096 74.6494 69.5261 80.1503
65536 55.8689 51.5047 60.6029
1.04858e+06 56.6027 49.2191 65.0939
4.1943e+06 60.444 47.5535 76.8288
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
