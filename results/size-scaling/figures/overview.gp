# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 869/72.0, 250/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 869, 250 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1519; set rmargin at screen 0.6352
set tmargin at screen 0.7760; set bmargin at screen 0.3840
set label 'Speed-up over frontier at 2048×2048' at screen 0.0138, screen 0.9280 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0138, screen 0.8520 textcolor rgb '#555555'
set label 'auto' at screen 0.0460, screen 0.1320 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.1151, screen 0.1320 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.2163, screen 0.1320 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave' at screen 0.3176, screen 0.1320 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'bitwave-omp' at screen 0.4108, screen 0.1320 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.5362, screen 0.1320 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'dsu' at screen 0.6617, screen 0.1320 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier-omp' at screen 0.7227, screen 0.1320 point pt 10 ps 0.8 lc rgb '#999933' offset 0.7, -0.15
set label 'frontier-tbb' at screen 0.8562, screen 0.1320 point pt 12 ps 0.8 lc rgb '#CC6677' offset 0.7, -0.15
set label 'leap' at screen 0.2221, screen 0.0600 point pt 3 ps 0.8 lc rgb '#42150A' offset 0.7, -0.15
set label 'settle' at screen 0.2911, screen 0.0600 point pt 5 ps 0.8 lc rgb '#90C987' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.3763, screen 0.0600 point pt 8 ps 0.8 lc rgb '#E69F00' offset 0.7, -0.15
set label 'tilesweep' at screen 0.4937, screen 0.0600 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.6030, screen 0.0600 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk' at screen 0.7445, screen 0.0600 point pt 11 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first 0 right
set label '5.68×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 0 left
set label 'iceberg dumbbell' at graph -0.02, first 1 right
set label '26.5×  tilesweep-tbb (2 threads), undecided' at graph 1.02, first 1 left
set label 'swan ponds' at graph -0.02, first 2 right
set label '42.8×  bitwave-omp (2 threads), undecided' at graph 1.02, first 1.8 left
set label 'timeout: naive' at graph 1.02, first 2.22 left font small_font textcolor rgb '#555555'
$data1 << END
2 42.82 19.41 94.44
END
$data2 << END
0 5.681 3.441 9.38
END
$data3 << END
1 26.52 17.33 40.6
END
$data4 << END
0 4.61 4.61 4.61
1 26.53 26.53 26.53
2 40.63 40.63 40.63
END
$data5 << END
1 8.466 8.466 8.466
END
$data6 << END
0 0.9413 0.9413 0.9413
END
$data7 << END
0 4.355 4.355 4.355
1 2.939 2.939 2.939
2 35.26 35.26 35.26
END
$data8 << END
0 5.543 5.543 5.543
1 5.473 5.473 5.473
2 42.82 42.82 42.82
END
$data9 << END
0 5.681 5.681 5.681
1 5.461 5.461 5.461
2 49.42 49.42 49.42
END
$data10 << END
0 0.3267 0.3267 0.3267
1 1.145 1.145 1.145
2 0.6188 0.6188 0.6188
END
$data11 << END
0 0.8557 0.8557 0.8557
1 1.124 1.124 1.124
2 1.154 1.154 1.154
END
$data12 << END
0 0.8686 0.8686 0.8686
1 1.089 1.089 1.089
2 1.272 1.272 1.272
END
$data13 << END
0 4.702 4.702 4.702
END
$data14 << END
0 2.756 2.756 2.756
END
$data15 << END
0 4.253 4.253 4.253
END
$data16 << END
1 19.34 19.34 19.34
END
$data17 << END
1 26.52 26.52 26.52
END
$data18 << END
0 0.7263 0.7263 0.7263
END
$data19 << END
2 42.82 19.41 94.44
0 5.681 3.441 9.38
1 26.52 17.33 40.6
END
set xrange [2.5088e-01:8.3631e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#DDCC77' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#D55E00' notitle, \
     $data4 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data5 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data6 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data7 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data8 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data9 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data10 using 2:($1+0.00) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data11 using 2:($1-0.24) with points pt 10 ps 0.8 lc rgb '#999933' notitle, \
     $data12 using 2:($1+0.24) with points pt 12 ps 0.8 lc rgb '#CC6677' notitle, \
     $data13 using 2:($1+0.00) with points pt 3 ps 0.8 lc rgb '#42150A' notitle, \
     $data14 using 2:($1-0.24) with points pt 5 ps 0.8 lc rgb '#90C987' notitle, \
     $data15 using 2:($1+0.24) with points pt 8 ps 0.8 lc rgb '#E69F00' notitle, \
     $data16 using 2:($1+0.00) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data17 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data18 using 2:($1+0.24) with points pt 11 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data19 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
