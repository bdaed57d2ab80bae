# speedup-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-dumbbell'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 799/72.0, 364/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 799, 364 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2441; set rmargin at screen 0.7697
set tmargin at screen 0.8462; set bmargin at screen 0.1648
set label 'iceberg dumbbell' at screen 0.0150, screen 0.9505 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0150, screen 0.8984 textcolor rgb '#555555'
set label 'tilesweep-tbb (2 threads)' at graph -0.02, first 0 right
set label '21.5×  tie (undecided)' at graph 1.02, first 0 left
set label 'tilesweep' at graph -0.02, first 1 right
set label '18.9×  tie (undecided)' at graph 1.02, first 1 left
set label 'auto (2 threads)' at graph -0.02, first 2 right
set label '19.1×  tie (within 4.7%)' at graph 1.02, first 2 left
set label 'bitcoast' at graph -0.02, first 3 right
set label '9.11×' at graph 1.02, first 3 left
set label 'bitwave-omp (2 threads)' at graph -0.02, first 4 right
set label '4.35×' at graph 1.02, first 4 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 5 right
set label '3.82×' at graph 1.02, first 5 left
set label 'bitwave' at graph -0.02, first 6 right
set label '3.14×' at graph 1.02, first 6 left
set label 'frontier' at graph -0.02, first 7 right
set label '1.00×' at graph 1.02, first 7 left
set label 'dsu' at graph -0.02, first 8 right
set label '0.902×' at graph 1.02, first 8 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 9 right
set label '0.857×' at graph 1.02, first 9 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 10 right
set label '0.815×' at graph 1.02, first 10 left
set label 'naive' at graph -0.02, first 11 right
set label 'skipped' at graph 1.02, first 11 left
$data1 << END
2 19.15 12.8 28.65
END
$data2 << END
3 9.111 7.601 10.92
END
$data3 << END
6 3.138 2.434 4.045
END
$data4 << END
4 4.349 3.515 5.381
END
$data5 << END
5 3.822 2.672 5.467
END
$data6 << END
8 0.9024 0.7676 1.061
END
$data7 << END
7 1 1 1
END
$data8 << END
10 0.8147 0.6318 1.051
END
$data9 << END
9 0.8571 0.6287 1.168
END
$data10 << END
1 18.93 15.03 23.85
END
$data11 << END
0 21.52 15.25 30.36
END
$data12 << END
2 19.15 12.8 28.65
3 9.111 7.601 10.92
6 3.138 2.434 4.045
4 4.349 3.515 5.381
5 3.822 2.672 5.467
8 0.9024 0.7676 1.061
10 0.8147 0.6318 1.051
9 0.8571 0.6287 1.168
1 18.93 15.03 23.85
0 21.52 15.25 30.36
END
set xrange [5.1792e-01:3.6858e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [11.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#6699CC' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data7 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data8 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#999933' notitle, \
     $data9 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#CC6677' notitle, \
     $data10 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#332288' notitle, \
     $data11 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#D55E00' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
