# speedup-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-swan-ponds'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 785/72.0, 304/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 785, 304 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2395; set rmargin at screen 0.7745
set tmargin at screen 0.8158; set bmargin at screen 0.1974
set label 'swan ponds' at screen 0.0153, screen 0.9408 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0153, screen 0.8783 textcolor rgb '#555555'
set label 'bitwave-omp (2 threads)' at graph -0.02, first 0 right
set label '34.0×  tie (undecided)' at graph 1.02, first 0 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 1 right
set label '41.1×  tie (undecided)' at graph 1.02, first 1 left
set label 'auto (2 threads)' at graph -0.02, first 2 right
set label '39.2×  tie (undecided)' at graph 1.02, first 2 left
set label 'bitwave' at graph -0.02, first 3 right
set label '31.7×' at graph 1.02, first 3 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 4 right
set label '1.05×  tie (undecided)' at graph 1.02, first 4 left
set label 'frontier' at graph -0.02, first 5 right
set label '1.00×  tie (undecided)' at graph 1.02, first 5 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 6 right
set label '0.963×  tie (undecided)' at graph 1.02, first 6 left
set label 'dsu' at graph -0.02, first 7 right
set label '0.562×  tie (undecided)' at graph 1.02, first 7 left
set label 'naive' at graph -0.02, first 8 right
set label 'timeout' at graph 1.02, first 8 left
$data1 << END
2 39.23 23.34 65.94
END
$data2 << END
3 31.68 14.72 68.19
END
$data3 << END
0 33.98 4.402 262.3
END
$data4 << END
1 41.09 25.99 64.94
END
$data5 << END
7 0.562 0.3666 0.8616
END
$data6 << END
5 1 1 1
END
$data7 << END
4 1.051 0.5836 1.894
END
$data8 << END
6 0.9625 0.4592 2.017
END
$data9 << END
2 39.23 23.34 65.94
3 31.68 14.72 68.19
0 33.98 4.402 262.3
1 41.09 25.99 64.94
7 0.562 0.3666 0.8616
4 1.051 0.5836 1.894
6 0.9625 0.4592 2.017
END
set xrange [2.9030e-01:7.9541e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [8.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data7 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#999933' notitle, \
     $data8 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#CC6677' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
