# speedup-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-iceberg-dumbbell'
width = 524; height = 227; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5027, screen 0.0308 front center
set lmargin at screen 0.2161; set rmargin at screen 0.7893
set tmargin at screen 0.8590; set bmargin at screen 0.1189
set label '1×' at screen 0.2422, screen 0.0793 front center
set label '2×' at screen 0.3394, screen 0.0793 front center
set label '5×' at screen 0.4678, screen 0.0793 front center
set label '10×' at screen 0.5650, screen 0.0793 front center
set label '20×' at screen 0.6622, screen 0.0793 front center
set xrange [0.830429:49.5053]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20)
set logscale x
set label 'auto (2 threads)' at screen 0.2085, screen 0.8282 front right
set label '35.1×  tie (within 1.7%)' at screen 0.7969, screen 0.8282 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.2085, screen 0.7665 front right
set label '35.0×  tie (within 1.7%)' at screen 0.7969, screen 0.7665 front left
set label 'tilesweep' at screen 0.2085, screen 0.7048 front right
set label '22.3×' at screen 0.7969, screen 0.7048 front left
set label 'bitwave-omp (2 threads)' at screen 0.2085, screen 0.6432 front right
set label '10.1×' at screen 0.7969, screen 0.6432 front left
set label 'bitwave-tbb (2 threads)' at screen 0.2085, screen 0.5815 front right
set label '9.85×' at screen 0.7969, screen 0.5815 front left
set label 'bitcoast' at screen 0.2085, screen 0.5198 front right
set label '9.00×' at screen 0.7969, screen 0.5198 front left
set label 'bitwave' at screen 0.2085, screen 0.4581 front right
set label '9.00×' at screen 0.7969, screen 0.4581 front left
set label 'frontier-omp (2 threads)' at screen 0.2085, screen 0.3965 front right
set label '1.28×' at screen 0.7969, screen 0.3965 front left
set label 'frontier-tbb (2 threads)' at screen 0.2085, screen 0.3348 front right
set label '1.24×' at screen 0.7969, screen 0.3348 front left
set label 'dsu' at screen 0.2085, screen 0.2731 front right
set label '1.16×' at screen 0.7969, screen 0.2731 front left
set label 'frontier' at screen 0.2085, screen 0.2115 front right
set label '1.00×' at screen 0.7969, screen 0.2115 front left
set label 'naive' at screen 0.2085, screen 0.1498 front right
set label 'skipped' at screen 0.7969, screen 0.1498 front left
set yrange [11.5:-0.5]
unset ytics
set label 'iceberg dumbbell at 2048×2048' at screen 0.0076, screen 0.9604 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0076, screen 0.9075 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 35.0696 29.9162 41.1107 1 5.92196
END
$data2 << END
5 9.00467 8.48919 9.55144 1 3.00078
END
$data3 << END
6 9.0042 8.70841 9.31004 1 3.0007
END
$data4 << END
3 10.0992 9.43013 10.8157 1 3.17792
END
$data5 << END
4 9.854 9.30874 10.4312 1 3.13911
END
$data6 << END
9 1.16004 1.14471 1.17557 1 1.07705
END
$data7 << END
10 1 nan nan 1 1
END
$data8 << END
7 1.2781 1.2535 1.30318 1 1.13053
END
$data9 << END
8 1.2403 1.16946 1.31543 1 1.11369
END
$data10 << END
2 22.3333 20.6074 24.2037 1 4.72581
END
$data11 << END
1 35.0233 30.2771 40.5136 1 5.91805
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#332288' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E69F00' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7E5700' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#999933' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#003E61' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#72B1D4' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#AA4499' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D098C6' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
