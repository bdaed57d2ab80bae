# speedup-swan-willow-pgm-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-swan-willow-pgm-field'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 785/72.0, 224/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 785, 224 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2306; set rmargin at screen 0.7656
set tmargin at screen 0.7500; set bmargin at screen 0.2679
set label 'swan willow.pgm, field' at screen 0.0153, screen 0.9196 font bold_font
set label '608×566, with 95% intervals. A tie is with the fastest.' at screen 0.0153, screen 0.8348 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '2.37×  tie (within 4.8%)' at graph 1.02, first 0 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 1 right
set label '2.39×  tie (within 1.3%)' at graph 1.02, first 1 left
set label 'auto (1 thread)' at graph -0.02, first 2 right
set label '2.38×  tie (within 2.1%)' at graph 1.02, first 2 left
set label 'bitwave-tbb (1 thread)' at graph -0.02, first 3 right
set label '2.38×  tie (within 4.8%)' at graph 1.02, first 3 left
set label 'frontier' at graph -0.02, first 4 right
set label '1.00×' at graph 1.02, first 4 left
$data1 << END
0 2.371 2.288 2.457
2 2.378 2.27 2.491
END
$data2 << END
1 2.393 2.264 2.528
3 2.378 2.263 2.5
END
$data3 << END
4 1 1 1
END
$data4 << END
0 2.371 2.288 2.457
2 2.378 2.27 2.491
1 2.393 2.264 2.528
3 2.378 2.263 2.5
END
set xrange [8.6957e-01:2.9076e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '1.5×' 1.500000e+00, '2×' 2.000000e+00)
set yrange [4.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
