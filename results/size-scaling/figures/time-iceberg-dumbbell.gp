# time-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-iceberg-dumbbell'
width = 340; height = 284; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0176, screen 0.6004 front center rotate by 90
set label 'grid size (cells)' at screen 0.5335, screen 0.2430 front center
set lmargin at screen 0.1068; set rmargin at screen 0.9602
set tmargin at screen 0.8873; set bmargin at screen 0.3134
set label '64²' at screen 0.1456, screen 0.2817 front center
set label '256²' at screen 0.4559, screen 0.2817 front center
set label '1024²' at screen 0.7663, screen 0.2817 front center
set label '2048²' at screen 0.9214, screen 0.2817 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 65536, '' 1.04858e+06, '' 4.1943e+06)
set logscale x
set label '1' at screen 0.0951, screen 0.4153 front right
set label '10' at screen 0.0951, screen 0.5646 front right
set label '100' at screen 0.0951, screen 0.7140 front right
set label '1000' at screen 0.0951, screen 0.8633 front right
set yrange [0.207657:1448.3]
set ytics ('' 1, '' 10, '' 100, '' 1000)
set logscale y
set label 'iceberg dumbbell' at screen 0.0118, screen 0.9683 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0118, screen 0.9261 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1787, screen 0.2007 front left
set label 'bitcoast' at screen 0.5794, screen 0.2007 front left
set label 'bitwave' at screen 0.1787, screen 0.1655 front left
set label 'bitwave-omp (2 threads)' at screen 0.5794, screen 0.1655 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1787, screen 0.1303 front left
set label 'dsu' at screen 0.5794, screen 0.1303 front left
set label 'frontier' at screen 0.1787, screen 0.0951 front left
set label 'frontier-omp (2 threads)' at screen 0.5794, screen 0.0951 front left
set label 'frontier-tbb (2 threads)' at screen 0.1787, screen 0.0599 front left
set label 'naive' at screen 0.5794, screen 0.0599 front left
set label 'tilesweep' at screen 0.1787, screen 0.0246 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.5794, screen 0.0246 front left
set grid
$data1 << END
4096 2.25819 2.19569 2.32247
65536 1.27356 1.21206 1.33818
1.04858e+06 0.518001 0.443855 0.604534
4.1943e+06 0.361357 0.310492 0.420555
END
$data2 << END
4096 2.14056 2.11984 2.16148
65536 1.27217 1.16348 1.39102
1.04858e+06 1.25343 1.15698 1.35792
4.1943e+06 1.40011 1.29559 1.51307
END
$data3 << END
4096 2.20479 2.15157 2.25931
65536 1.28563 1.18333 1.39677
1.04858e+06 1.25295 1.14312 1.37334
4.1943e+06 1.40451 1.32116 1.49312
END
$data4 << END
4096 2.18848 2.15404 2.22347
65536 1.25649 1.13391 1.39232
1.04858e+06 1.2614 1.20763 1.31757
4.1943e+06 1.2556 1.15765 1.36184
END
$data5 << END
4096 2.17788 2.11555 2.24204
65536 1.25757 1.17345 1.34771
1.04858e+06 1.28476 1.18892 1.38834
4.1943e+06 1.28423 1.19433 1.3809
END
$data6 << END
4096 10.6128 10.4879 10.7391
65536 7.77006 7.20319 8.38155
1.04858e+06 8.66386 8.19311 9.16165
4.1943e+06 10.9041 10.5608 11.2585
END
$data7 << END
4096 9.95821 9.86201 10.0554
65536 8.64398 8.09635 9.22866
1.04858e+06 9.90057 8.93741 10.9675
4.1943e+06 12.6503 12.1203 13.2034
END
$data8 << END
4096 9.95502 9.71728 10.1986
65536 8.57764 8.05982 9.12873
1.04858e+06 9.06381 8.79709 9.33861
4.1943e+06 9.89808 9.39746 10.4254
END
$data9 << END
4096 9.93636 9.75194 10.1243
65536 8.54282 7.93564 9.19645
1.04858e+06 9.41622 9.10742 9.7355
4.1943e+06 10.1998 9.82007 10.5942
END
$data10 << END
4096 281.23 277.896 284.604
65536 893.842 824.836 968.622
END
$data11 << END
4096 10.4904 10.2474 10.739
65536 2.48014 2.30114 2.67306
1.04858e+06 0.753778 0.721006 0.78804
4.1943e+06 0.567335 0.540182 0.595853
END
$data12 << END
4096 10.4299 10.2112 10.6534
65536 2.38914 2.19606 2.59921
1.04858e+06 0.514587 0.429007 0.617239
4.1943e+06 0.360919 0.313296 0.415782
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1787, screen 0.2007, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' title ' ' at screen 0.5794, screen 0.2007, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.1787, screen 0.1655, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#7E5700' title ' ' at screen 0.5794, screen 0.1655, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1787, screen 0.1303, \
     keyentry with linespoints lw 1.3 pt 13 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.5794, screen 0.1303, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.1787, screen 0.0951, \
     keyentry with linespoints lw 1.3 pt 10 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.5794, screen 0.0951, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.1787, screen 0.0599, \
     keyentry with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#000000' title ' ' at screen 0.5794, screen 0.0599, \
     keyentry with linespoints lw 1.3 pt 2 ps 1*marker_size lc rgb '#AA4499' title ' ' at screen 0.1787, screen 0.0246, \
     keyentry with linespoints lw 1.3 pt 1 ps 1*marker_size lc rgb '#D098C6' title ' ' at screen 0.5794, screen 0.0246, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#332288' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#332288' notitle, \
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
     $data10 using 1:2 with linespoints lw 1.3 pt 8 ps 1*marker_size lc rgb '#000000' notitle, \
     $data10 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#000000' notitle, \
     $data11 using 1:2 with linespoints lw 1.3 pt 2 ps 1*marker_size lc rgb '#AA4499' notitle, \
     $data11 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#AA4499' notitle, \
     $data12 using 1:2 with linespoints lw 1.3 pt 1 ps 1*marker_size lc rgb '#D098C6' notitle, \
     $data12 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#D098C6' notitle
