# speedup-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-dumbbell'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 785/72.0, 364/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 785, 364 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2484; set rmargin at screen 0.7834
set tmargin at screen 0.8462; set bmargin at screen 0.1648
set label 'iceberg dumbbell' at screen 0.0153, screen 0.9505 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0153, screen 0.8984 textcolor rgb '#555555'
set label 'tilesweep-tbb (2 threads)' at graph -0.02, first 0 right
set label '26.5×  tie (undecided)' at graph 1.02, first 0 left
set label 'auto (2 threads)' at graph -0.02, first 1 right
set label '26.5×  tie (undecided)' at graph 1.02, first 1 left
set label 'tilesweep' at graph -0.02, first 2 right
set label '19.3×  tie (undecided)' at graph 1.02, first 2 left
set label 'bitcoast' at graph -0.02, first 3 right
set label '8.47×' at graph 1.02, first 3 left
set label 'bitwave-omp (2 threads)' at graph -0.02, first 4 right
set label '5.47×' at graph 1.02, first 4 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 5 right
set label '5.46×' at graph 1.02, first 5 left
set label 'bitwave' at graph -0.02, first 6 right
set label '2.94×' at graph 1.02, first 6 left
set label 'dsu' at graph -0.02, first 7 right
set label '1.15×' at graph 1.02, first 7 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 8 right
set label '1.12×' at graph 1.02, first 8 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 9 right
set label '1.09×' at graph 1.02, first 9 left
set label 'frontier' at graph -0.02, first 10 right
set label '1.00×' at graph 1.02, first 10 left
set label 'naive' at graph -0.02, first 11 right
set label 'skipped' at graph 1.02, first 11 left
$data1 << END
1 26.53 22.91 30.71
END
$data2 << END
3 8.466 6.865 10.44
END
$data3 << END
6 2.939 2.63 3.284
END
$data4 << END
4 5.473 4.245 7.056
END
$data5 << END
5 5.461 4.39 6.793
END
$data6 << END
7 1.145 0.9631 1.361
END
$data7 << END
10 1 1 1
END
$data8 << END
8 1.124 0.8275 1.528
END
$data9 << END
9 1.089 0.9266 1.28
END
$data10 << END
2 19.34 14.64 25.54
END
$data11 << END
0 26.52 17.33 40.6
END
$data12 << END
1 26.53 22.91 30.71
3 8.466 6.865 10.44
6 2.939 2.63 3.284
4 5.473 4.245 7.056
5 5.461 4.39 6.793
7 1.145 0.9631 1.361
8 1.124 0.8275 1.528
9 1.089 0.9266 1.28
2 19.34 14.64 25.54
0 26.52 17.33 40.6
END
set xrange [6.8184e-01:4.8281e+01]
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
