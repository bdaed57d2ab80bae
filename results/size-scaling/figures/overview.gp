# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 813/72.0, 250/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 813, 250 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1624; set rmargin at screen 0.6790
set tmargin at screen 0.7760; set bmargin at screen 0.3840
set label 'Speed-up over frontier at 2048×2048' at screen 0.0148, screen 0.9280 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0148, screen 0.8520 textcolor rgb '#555555'
set label 'auto' at screen 0.0861, screen 0.1320 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.1599, screen 0.1320 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.2681, screen 0.1320 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave' at screen 0.3764, screen 0.1320 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'bitwave-omp' at screen 0.4760, screen 0.1320 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.6101, screen 0.1320 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'dsu' at screen 0.7442, screen 0.1320 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier-omp' at screen 0.8093, screen 0.1320 point pt 10 ps 0.8 lc rgb '#999933' offset 0.7, -0.15
set label 'frontier-tbb' at screen 0.3702, screen 0.0600 point pt 12 ps 0.8 lc rgb '#CC6677' offset 0.7, -0.15
set label 'leap' at screen 0.5129, screen 0.0600 point pt 8 ps 0.8 lc rgb '#E69F00' offset 0.7, -0.15
set label 'naive' at screen 0.5867, screen 0.0600 point pt 2 ps 0.8 lc rgb '#000000' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first 0 right
set label '5.08×  bitwave-tbb (2 threads), tie' at graph 1.02, first 0 left
set label 'iceberg dumbbell' at graph -0.02, first 1 right
set label '11.0×  auto (2 threads), tie' at graph 1.02, first 1 left
set label 'swan ponds' at graph -0.02, first 2 right
set label '48.1×  bitwave-omp (2 threads), tie' at graph 1.02, first 2 left
$data1 << END
1 11.04 9.038 13.49
END
$data2 << END
2 48.09 40.11 57.66
END
$data3 << END
0 5.076 3.744 6.882
END
$data4 << END
0 4.613 4.613 4.613
1 11.04 11.04 11.04
2 46.81 46.81 46.81
END
$data5 << END
1 10.15 10.15 10.15
END
$data6 << END
0 1.057 1.057 1.057
END
$data7 << END
0 3.294 3.294 3.294
1 3.397 3.397 3.397
2 31.37 31.37 31.37
END
$data8 << END
0 4.679 4.679 4.679
1 6.887 6.887 6.887
2 48.09 48.09 48.09
END
$data9 << END
0 5.076 5.076 5.076
1 7.062 7.062 7.062
2 45.78 45.78 45.78
END
$data10 << END
0 0.3263 0.3263 0.3263
1 1.332 1.332 1.332
2 0.6385 0.6385 0.6385
END
$data11 << END
0 0.8233 0.8233 0.8233
1 1.285 1.285 1.285
2 1.209 1.209 1.209
END
$data12 << END
0 0.767 0.767 0.767
1 1.249 1.249 1.249
2 1.178 1.178 1.178
END
$data13 << END
0 3.73 3.73 3.73
END
$data14 << END
2 0.1515 0.1515 0.1515
END
$data15 << END
1 11.04 9.038 13.49
2 48.09 40.11 57.66
0 5.076 3.744 6.882
END
set xrange [1.1255e-01:7.7600e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#DDCC77' notitle, \
     $data4 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data5 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data6 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data7 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data8 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data9 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data10 using 2:($1+0.00) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data11 using 2:($1-0.24) with points pt 10 ps 0.8 lc rgb '#999933' notitle, \
     $data12 using 2:($1+0.24) with points pt 12 ps 0.8 lc rgb '#CC6677' notitle, \
     $data13 using 2:($1+0.00) with points pt 8 ps 0.8 lc rgb '#E69F00' notitle, \
     $data14 using 2:($1-0.24) with points pt 2 ps 0.8 lc rgb '#000000' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
