# speedup-iceberg-rough.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-rough'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 701/72.0, 284/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 701, 284 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2482; set rmargin at screen 0.8474
set tmargin at screen 0.8028; set bmargin at screen 0.2113
set label 'iceberg rough' at screen 0.0171, screen 0.9366 font bold_font
set label '4032×4032, with 95% intervals. A tie is with the fastest.' at screen 0.0171, screen 0.8697 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '80.4×  winner' at graph 1.02, first 0 left
set label 'auto (1 thread)' at graph -0.02, first 1 right
set label '44.8×' at graph 1.02, first 1 left
set label 'opencv (2 threads)' at graph -0.02, first 2 right
set label '1.31×' at graph 1.02, first 2 left
set label 'frontier' at graph -0.02, first 3 right
set label '1.00×' at graph 1.02, first 3 left
set label 'opencv (1 thread)' at graph -0.02, first 4 right
set label '0.897×' at graph 1.02, first 4 left
set label 'dsu' at graph -0.02, first 5 right
set label '0.262×' at graph 1.02, first 5 left
set label 'limit-read (2 threads)' at graph -0.02, first 6 right
set label '1008×  limit' at graph 1.02, first 6 left
set label 'limit-read' at graph -0.02, first 7 right
set label '471×  limit' at graph 1.02, first 7 left
$data1 << END
0 80.38 53.11 121.6
1 44.81 36.45 55.08
END
$data2 << END
5 0.262 0.2094 0.3277
END
$data3 << END
3 1 1 1
END
$data4 << END
6 1008 813.9 1248
7 471 435 509.9
END
$data5 << END
2 1.309 0.7952 2.155
4 0.8974 0.5902 1.365
END
$data6 << END
0 80.38 53.11 121.6
1 44.81 36.45 55.08
5 0.262 0.2094 0.3277
6 1008 813.9 1248
7 471 435 509.9
2 1.309 0.7952 2.155
4 0.8974 0.5902 1.365
END
set xrange [1.3559e-01:1.9271e+03]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '10×' 1.000000e+01, '100×' 1.000000e+02, '1000×' 1.000000e+03)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#777777' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#D55E00' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
