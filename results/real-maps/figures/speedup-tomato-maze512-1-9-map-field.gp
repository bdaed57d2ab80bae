# speedup-tomato-maze512-1-9-map-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-maze512-1-9-map-field'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 785/72.0, 284/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 785, 284 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2306; set rmargin at screen 0.7656
set tmargin at screen 0.8028; set bmargin at screen 0.2113
set label 'tomato maze512-1-9.map, field' at screen 0.0153, screen 0.9366 font bold_font
set label '512×512, with 95% intervals. A tie is with the fastest.' at screen 0.0153, screen 0.8697 textcolor rgb '#555555'
set label 'walk' at graph -0.02, first 0 right
set label '1.66×  tie (within 4.2%)' at graph 1.02, first 0 left
set label 'auto (1 thread)' at graph -0.02, first 1 right
set label '1.62×  tie (within 4.2%)' at graph 1.02, first 1 left
set label 'auto (2 threads)' at graph -0.02, first 2 right
set label '1.57×' at graph 1.02, first 2 left
set label 'frontier' at graph -0.02, first 3 right
set label '1.00×' at graph 1.02, first 3 left
set label 'settle-tbb (1 thread)' at graph -0.02, first 4 right
set label '0.490×' at graph 1.02, first 4 left
set label 'settle-tbb (2 threads)' at graph -0.02, first 5 right
set label '0.487×' at graph 1.02, first 5 left
set label 'bitwave-tbb (1 thread)' at graph -0.02, first 6 right
set label '0.381×' at graph 1.02, first 6 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 7 right
set label '0.349×' at graph 1.02, first 7 left
$data1 << END
1 1.621 1.541 1.704
2 1.568 1.498 1.642
END
$data2 << END
6 0.3806 0.3432 0.4222
7 0.3486 0.3052 0.3983
END
$data3 << END
3 1 1 1
END
$data4 << END
4 0.4899 0.4336 0.5535
5 0.4872 0.4311 0.5505
END
$data5 << END
0 1.657 1.588 1.728
END
$data6 << END
1 1.621 1.541 1.704
2 1.568 1.498 1.642
6 0.3806 0.3432 0.4222
7 0.3486 0.3052 0.3983
4 0.4899 0.4336 0.5535
5 0.4872 0.4311 0.5505
0 1.657 1.588 1.728
END
set xrange [2.6539e-01:1.9874e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '0.5×' 5.000000e-01, '0.7×' 7.000000e-01, '1×' 1.000000e+00, '1.5×' 1.500000e+00)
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
