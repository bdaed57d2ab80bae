# speedup-tomato-random512-40-5-map-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-random512-40-5-map-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 771/72.0, 284/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 771, 284 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2348; set rmargin at screen 0.7795
set tmargin at screen 0.8028; set bmargin at screen 0.2113
set label 'tomato random512-40-5.map, answer' at screen 0.0156, screen 0.9366 font bold_font
set label '512×512, with 95% intervals. A tie is with the fastest.' at screen 0.0156, screen 0.8697 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '1.46×  tie (undecided)' at graph 1.02, first 0 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 1 right
set label '1.38×  tie (undecided)' at graph 1.02, first 1 left
set label 'bitwave-tbb (1 thread)' at graph -0.02, first 2 right
set label '1.38×  tie (undecided)' at graph 1.02, first 2 left
set label 'auto (1 thread)' at graph -0.02, first 3 right
set label '1.35×  tie (undecided)' at graph 1.02, first 3 left
set label 'walk' at graph -0.02, first 4 right
set label '1.26×  tie (undecided)' at graph 1.02, first 4 left
set label 'settle-tbb (2 threads)' at graph -0.02, first 5 right
set label '1.05×' at graph 1.02, first 5 left
set label 'settle-tbb (1 thread)' at graph -0.02, first 6 right
set label '1.03×' at graph 1.02, first 6 left
set label 'frontier' at graph -0.02, first 7 right
set label '1.00×' at graph 1.02, first 7 left
$data1 << END
0 1.459 1.317 1.615
3 1.349 1.322 1.377
END
$data2 << END
1 1.383 1.264 1.513
2 1.382 1.35 1.413
END
$data3 << END
7 1 1 1
END
$data4 << END
5 1.051 0.9559 1.156
6 1.035 0.957 1.119
END
$data5 << END
4 1.264 1.247 1.282
END
$data6 << END
0 1.459 1.317 1.615
3 1.349 1.322 1.377
1 1.383 1.264 1.513
2 1.382 1.35 1.413
5 1.051 0.9559 1.156
6 1.035 0.957 1.119
4 1.264 1.247 1.282
END
set xrange [6.8332e-01:2.2592e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.7×' 7.000000e-01, '1×' 1.000000e+00, '1.5×' 1.500000e+00, '2×' 2.000000e+00)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
