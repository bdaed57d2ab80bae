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
set label '1' at screen 0.0813, screen 0.4613 front right
set label '10' at screen 0.0813, screen 0.6371 front right
set label '100' at screen 0.0813, screen 0.8130 front right
set yrange [0.106769:247.957]
set ytics ('' 1, '' 10, '' 100)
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
4096 5.27371 4.01029 6.93517
65536 1.36525 0.71502 2.60681
1.04858e+06 0.319264 0.122816 0.829936
4.1943e+06 0.251071 0.15186 0.4151
END
$data2 << END
4096 5.65855 5.00915 6.39215
65536 1.37891 0.775232 2.45268
1.04858e+06 0.397589 0.186867 0.845933
4.1943e+06 0.367389 0.257185 0.524815
END
$data3 << END
4096 5.44148 4.33989 6.82269
65536 1.36633 0.775824 2.4063
1.04858e+06 0.318397 0.123069 0.82374
4.1943e+06 0.248958 0.152692 0.405916
END
$data4 << END
4096 5.44901 4.11414 7.21698
65536 1.36079 0.76043 2.43513
1.04858e+06 0.323312 0.118975 0.878596
4.1943e+06 0.248819 0.154479 0.400772
END
$data5 << END
4096 11.2055 10.1262 12.4
65536 11.1829 9.65323 12.9549
1.04858e+06 9.31293 7.42059 11.6878
4.1943e+06 22.8201 18.9502 27.4804
END
$data6 << END
4096 12.114 10.0294 14.6319
65536 10.345 6.91161 15.484
1.04858e+06 8.71363 7.11398 10.673
4.1943e+06 14.1212 11.5173 17.3139
END
$data7 << END
4096 12.1966 8.90249 16.7096
65536 9.85253 7.89805 12.2907
1.04858e+06 9.87012 9.7942 9.94662
4.1943e+06 12.2367 8.72503 17.1618
END
$data8 << END
4096 12.4227 11.4363 13.4941
65536 10.261 7.84199 13.4262
1.04858e+06 9.12947 6.77809 12.2966
4.1943e+06 11.0995 7.5874 16.2374
END
$data9 << END
4096 123.408 87.3586 174.333
65536 119.148 108.765 130.522
1.04858e+06 74.2251 59.8667 92.0272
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
