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
set label '1' at screen 0.0951, screen 0.3743 front right
set label '10' at screen 0.0951, screen 0.5244 front right
set label '100' at screen 0.0951, screen 0.6746 front right
set label '1000' at screen 0.0951, screen 0.8247 front right
set yrange [0.39312:2611.59]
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
4096 4.62188 4.48327 4.76478
65536 3.03807 2.79639 3.30065
1.04858e+06 1.30138 1.16445 1.45442
4.1943e+06 0.684841 0.586503 0.799668
END
$data2 << END
4096 4.41855 4.157 4.69656
65536 3.08606 2.98636 3.18908
1.04858e+06 2.85335 2.53376 3.21325
4.1943e+06 3.03553 2.66098 3.46281
END
$data3 << END
4096 4.50585 4.43181 4.58113
65536 3.07235 2.87666 3.28135
1.04858e+06 2.88742 2.46808 3.37802
4.1943e+06 2.99686 2.80862 3.19771
END
$data4 << END
4096 4.48052 4.35215 4.61268
65536 3.00792 2.69641 3.35542
1.04858e+06 3.00176 2.27048 3.96857
4.1943e+06 2.66986 2.33247 3.05607
END
$data5 << END
4096 4.4595 4.2727 4.65447
65536 3.00171 2.78861 3.2311
1.04858e+06 3.18233 2.36138 4.2887
4.1943e+06 2.77518 2.29832 3.35097
END
$data6 << END
4096 15.2845 15.0008 15.5734
65536 12.4916 12.3004 12.6858
1.04858e+06 13.8271 12.8938 14.8281
4.1943e+06 17.3829 16.7326 18.0585
END
$data7 << END
4096 17.078 16.6883 17.4768
65536 14.694 14.6036 14.785
1.04858e+06 16.201 15.426 17.0149
4.1943e+06 20.4953 17.9269 23.4316
END
$data8 << END
4096 17.0193 16.4513 17.6069
65536 14.7831 14.6144 14.9537
1.04858e+06 17.9561 9.55164 33.7555
4.1943e+06 16.6062 15.8702 17.3764
END
$data9 << END
4096 16.9313 16.6467 17.2209
65536 14.5625 13.4842 15.7269
1.04858e+06 17.3529 12.6487 23.8065
4.1943e+06 16.697 15.1715 18.3759
END
$data10 << END
4096 512.532 485.316 541.274
65536 1589.02 1442.44 1750.49
END
$data11 << END
4096 25.2845 24.2429 26.3709
65536 5.64585 4.89397 6.51325
1.04858e+06 1.49058 1.42277 1.56162
4.1943e+06 1.10138 1.0099 1.20114
END
$data12 << END
4096 25.2397 24.4935 26.0086
65536 5.58065 4.6505 6.69685
1.04858e+06 1.30546 1.22332 1.3931
4.1943e+06 0.683696 0.592837 0.788481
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
