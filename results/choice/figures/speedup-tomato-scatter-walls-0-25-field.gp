# speedup-tomato-scatter-walls-0-25-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-scatter-walls-0-25-field'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 771/72.0, 344/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 771, 344 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2348; set rmargin at screen 0.7795
set tmargin at screen 0.8372; set bmargin at screen 0.1744
set label 'tomato scatter walls=0.25, field' at screen 0.0156, screen 0.9477 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0156, screen 0.8924 textcolor rgb '#555555'
set label 'settle-tbb (2 threads)' at graph -0.02, first 0 right
set label '8.70×  tie (undecided)' at graph 1.02, first 0 left
set label 'auto (2 threads)' at graph -0.02, first 1 right
set label '8.01×  tie (undecided)' at graph 1.02, first 1 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 2 right
set label '7.79×  tie (undecided)' at graph 1.02, first 2 left
set label 'bitwave-tbb (1 thread)' at graph -0.02, first 3 right
set label '5.06×' at graph 1.02, first 3 left
set label 'leap' at graph -0.02, first 4 right
set label '5.13×' at graph 1.02, first 4 left
set label 'auto (1 thread)' at graph -0.02, first 5 right
set label '4.99×' at graph 1.02, first 5 left
set label 'settle-tbb (1 thread)' at graph -0.02, first 6 right
set label '4.76×' at graph 1.02, first 6 left
set label 'frontier' at graph -0.02, first 7 right
set label '1.00×' at graph 1.02, first 7 left
set label 'walk-tbb (1 thread)' at graph -0.02, first 8 right
set label '0.778×' at graph 1.02, first 8 left
set label 'bitqueue' at graph -0.02, first 9 right
set label '0.775×' at graph 1.02, first 9 left
set label 'walk-tbb (2 threads)' at graph -0.02, first 10 right
set label '0.731×' at graph 1.02, first 10 left
$data1 << END
1 8.007 7.128 8.994
5 4.986 4.291 5.795
END
$data2 << END
9 0.7751 0.7273 0.8261
END
$data3 << END
2 7.787 7.112 8.525
3 5.063 4.699 5.455
END
$data4 << END
7 1 1 1
END
$data5 << END
4 5.134 4.407 5.982
END
$data6 << END
0 8.701 7.265 10.42
6 4.759 4.052 5.59
END
$data7 << END
8 0.7778 0.6732 0.8988
10 0.7314 0.567 0.9436
END
$data8 << END
1 8.007 7.128 8.994
5 4.986 4.291 5.795
9 0.7751 0.7273 0.8261
2 7.787 7.112 8.525
3 5.063 4.699 5.455
4 5.134 4.407 5.982
0 8.701 7.265 10.42
6 4.759 4.052 5.59
8 0.7778 0.6732 0.8988
10 0.7314 0.567 0.9436
END
set xrange [4.9017e-01:1.2054e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#0072B2' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#42150A' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data7 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
