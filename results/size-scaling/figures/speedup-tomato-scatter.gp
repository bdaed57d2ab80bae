# speedup-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-scatter'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 785/72.0, 404/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 785, 404 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2395; set rmargin at screen 0.7745
set tmargin at screen 0.8614; set bmargin at screen 0.1485
set label 'tomato scatter' at screen 0.0153, screen 0.9554 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0153, screen 0.9084 textcolor rgb '#555555'
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 0 right
set label '4.35×  tie (undecided)' at graph 1.02, first 0 left
set label 'bitwave-omp (2 threads)' at graph -0.02, first 1 right
set label '4.53×  tie (undecided)' at graph 1.02, first 1 left
set label 'auto (2 threads)' at graph -0.02, first 2 right
set label '4.25×  tie (undecided)' at graph 1.02, first 2 left
set label 'leap' at graph -0.02, first 3 right
set label '3.70×  tie (undecided)' at graph 1.02, first 3 left
set label 'bitwave' at graph -0.02, first 4 right
set label '3.33×  tie (undecided)' at graph 1.02, first 4 left
set label 'settle-tbb (2 threads)' at graph -0.02, first 5 right
set label '3.42×  tie (undecided)' at graph 1.02, first 5 left
set label 'settle' at graph -0.02, first 6 right
set label '2.32×' at graph 1.02, first 6 left
set label 'frontier' at graph -0.02, first 7 right
set label '1.00×  tie (undecided)' at graph 1.02, first 7 left
set label 'walk' at graph -0.02, first 8 right
set label '0.887×' at graph 1.02, first 8 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 9 right
set label '0.808×  tie (undecided)' at graph 1.02, first 9 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 10 right
set label '0.670×  tie (undecided)' at graph 1.02, first 10 left
set label 'bitqueue' at graph -0.02, first 11 right
set label '0.609×' at graph 1.02, first 11 left
set label 'dsu' at graph -0.02, first 12 right
set label '0.311×  tie (undecided)' at graph 1.02, first 12 left
set label 'naive' at graph -0.02, first 13 right
set label 'skipped' at graph 1.02, first 13 left
$data1 << END
2 4.25 1.888 9.566
END
$data2 << END
11 0.609 0.3103 1.195
END
$data3 << END
4 3.329 2.097 5.286
END
$data4 << END
1 4.528 3.422 5.993
END
$data5 << END
0 4.346 2.093 9.022
END
$data6 << END
12 0.3111 0.2581 0.3748
END
$data7 << END
7 1 1 1
END
$data8 << END
10 0.6704 0.2753 1.632
END
$data9 << END
9 0.8076 0.275 2.371
END
$data10 << END
3 3.7 2.06 6.645
END
$data11 << END
6 2.315 1.435 3.736
END
$data12 << END
5 3.424 2.207 5.314
END
$data13 << END
8 0.8867 0.5618 1.399
END
$data14 << END
2 4.25 1.888 9.566
11 0.609 0.3103 1.195
4 3.329 2.097 5.286
1 4.528 3.422 5.993
0 4.346 2.093 9.022
12 0.3111 0.2581 0.3748
10 0.6704 0.2753 1.632
9 0.8076 0.275 2.371
3 3.7 2.06 6.645
6 2.315 1.435 3.736
5 3.424 2.207 5.314
8 0.8867 0.5618 1.399
END
set xrange [2.1964e-01:7.6607e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00)
set yrange [13.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#0072B2' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data7 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data8 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#999933' notitle, \
     $data9 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#CC6677' notitle, \
     $data10 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#42150A' notitle, \
     $data11 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#90C987' notitle, \
     $data12 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#E69F00' notitle, \
     $data13 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data14 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
