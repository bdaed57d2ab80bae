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
set label 'frontier-tbb' at screen 0.4108, screen 0.0600 point pt 12 ps 0.8 lc rgb '#CC6677' offset 0.7, -0.15
set label 'leap' at screen 0.5535, screen 0.0600 point pt 8 ps 0.8 lc rgb '#E69F00' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first 0 right
set label '4.42×  auto (2 threads), tie' at graph 1.02, first 0 left
set label 'iceberg dumbbell' at graph -0.02, first 1 right
set label '8.94×  auto (2 threads), tie' at graph 1.02, first 1 left
set label 'swan ponds' at graph -0.02, first 2 right
set label '49.2×  bitwave-tbb (2 threads), tie' at graph 1.02, first 1.8 left
set label 'timeout: naive' at graph 1.02, first 2.22 left font small_font textcolor rgb '#555555'
$data1 << END
0 4.416 3.367 5.792
1 8.942 7.215 11.08
END
$data2 << END
2 49.19 36.81 65.74
END
$data3 << END
0 4.416 4.416 4.416
1 8.942 8.942 8.942
2 48.18 48.18 48.18
END
$data4 << END
1 7.692 7.692 7.692
END
$data5 << END
0 1.045 1.045 1.045
END
$data6 << END
0 2.555 2.555 2.555
1 2.708 2.708 2.708
2 34.14 34.14 34.14
END
$data7 << END
0 4.35 4.35 4.35
1 4.837 4.837 4.837
2 49.06 49.06 49.06
END
$data8 << END
0 4.191 4.191 4.191
1 4.652 4.652 4.652
2 49.19 49.19 49.19
END
$data9 << END
0 0.3309 0.3309 0.3309
1 0.9398 0.9398 0.9398
2 0.5997 0.5997 0.5997
END
$data10 << END
0 1.113 1.113 1.113
1 1.144 1.144 1.144
2 1.099 1.099 1.099
END
$data11 << END
0 1.023 1.023 1.023
1 1.065 1.065 1.065
2 1.04 1.04 1.04
END
$data12 << END
0 2.398 2.398 2.398
END
$data13 << END
0 4.416 3.367 5.792
1 8.942 7.215 11.08
2 49.19 36.81 65.74
END
set xrange [2.5399e-01:8.5652e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#DDCC77' notitle, \
     $data3 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data4 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data5 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data6 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data7 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data8 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data9 using 2:($1+0.00) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data10 using 2:($1-0.24) with points pt 10 ps 0.8 lc rgb '#999933' notitle, \
     $data11 using 2:($1+0.24) with points pt 12 ps 0.8 lc rgb '#CC6677' notitle, \
     $data12 using 2:($1+0.00) with points pt 8 ps 0.8 lc rgb '#E69F00' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
