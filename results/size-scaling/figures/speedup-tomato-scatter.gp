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
set label '5.68×  tie (undecided)' at graph 1.02, first 0 left
set label 'bitwave-omp (2 threads)' at graph -0.02, first 1 right
set label '5.54×  tie (undecided)' at graph 1.02, first 1 left
set label 'auto (2 threads)' at graph -0.02, first 2 right
set label '4.61×  tie (undecided)' at graph 1.02, first 2 left
set label 'settle-tbb (2 threads)' at graph -0.02, first 3 right
set label '4.25×  tie (undecided)' at graph 1.02, first 3 left
set label 'leap' at graph -0.02, first 4 right
set label '4.70×  tie (undecided)' at graph 1.02, first 4 left
set label 'bitwave' at graph -0.02, first 5 right
set label '4.35×  tie (undecided)' at graph 1.02, first 5 left
set label 'settle' at graph -0.02, first 6 right
set label '2.76×  tie (undecided)' at graph 1.02, first 6 left
set label 'frontier' at graph -0.02, first 7 right
set label '1.00×  tie (undecided)' at graph 1.02, first 7 left
set label 'bitqueue' at graph -0.02, first 8 right
set label '0.941×  tie (undecided)' at graph 1.02, first 8 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 9 right
set label '0.869×  tie (undecided)' at graph 1.02, first 9 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 10 right
set label '0.856×  tie (undecided)' at graph 1.02, first 10 left
set label 'walk' at graph -0.02, first 11 right
set label '0.726×  tie (undecided)' at graph 1.02, first 11 left
set label 'dsu' at graph -0.02, first 12 right
set label '0.327×  tie (undecided)' at graph 1.02, first 12 left
set label 'naive' at graph -0.02, first 13 right
set label 'skipped' at graph 1.02, first 13 left
$data1 << END
2 4.61 2.648 8.027
END
$data2 << END
8 0.9413 0.805 1.101
END
$data3 << END
5 4.355 3.967 4.78
END
$data4 << END
1 5.543 3.598 8.538
END
$data5 << END
0 5.681 3.441 9.38
END
$data6 << END
12 0.3267 0.2903 0.3677
END
$data7 << END
7 1 1 1
END
$data8 << END
10 0.8557 0.6672 1.097
END
$data9 << END
9 0.8686 0.6651 1.134
END
$data10 << END
4 4.702 3.455 6.4
END
$data11 << END
6 2.756 2.075 3.659
END
$data12 << END
3 4.253 2.964 6.102
END
$data13 << END
11 0.7263 0.5476 0.9633
END
$data14 << END
2 4.61 2.648 8.027
8 0.9413 0.805 1.101
5 4.355 3.967 4.78
1 5.543 3.598 8.538
0 5.681 3.441 9.38
12 0.3267 0.2903 0.3677
10 0.8557 0.6672 1.097
9 0.8686 0.6651 1.134
4 4.702 3.455 6.4
6 2.756 2.075 3.659
3 4.253 2.964 6.102
11 0.7263 0.5476 0.9633
END
set xrange [2.4514e-01:1.0091e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01)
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
