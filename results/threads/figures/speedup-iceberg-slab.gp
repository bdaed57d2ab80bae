# speedup-iceberg-slab.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-slab'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 694/72.0, 284/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 694, 284 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2709; set rmargin at screen 0.8761
set tmargin at screen 0.8028; set bmargin at screen 0.2113
set label 'iceberg slab' at screen 0.0173, screen 0.9366 font bold_font
set label '4032×4032, with 95% intervals. A tie is with the fastest.' at screen 0.0173, screen 0.8697 textcolor rgb '#555555'
set label 'bitwave-omp (2 threads)' at graph -0.02, first 0 right
set label '1.67×  tie' at graph 1.02, first 0 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 1 right
set label '1.69×  tie' at graph 1.02, first 1 left
set label 'bitwave-tbb (1 thread)' at graph -0.02, first 2 right
set label '1.02×' at graph 1.02, first 2 left
set label 'bitwave-omp (1 thread)' at graph -0.02, first 3 right
set label '1.00×' at graph 1.02, first 3 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 4 right
set label '0.357×' at graph 1.02, first 4 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 5 right
set label '0.324×' at graph 1.02, first 5 left
set label 'frontier-tbb (1 thread)' at graph -0.02, first 6 right
set label '0.265×' at graph 1.02, first 6 left
set label 'frontier-omp (1 thread)' at graph -0.02, first 7 right
set label '0.257×' at graph 1.02, first 7 left
$data1 << END
0 1.67 1.481 1.883
3 1 1 1
END
$data2 << END
1 1.686 1.498 1.897
2 1.023 0.9998 1.046
END
$data3 << END
4 0.3566 0.3018 0.4213
7 0.2575 0.2345 0.2827
END
$data4 << END
5 0.3237 0.2967 0.3531
6 0.2651 0.2585 0.2719
END
$data5 << END
0 1.67 1.481 1.883
1 1.686 1.498 1.897
2 1.023 0.9998 1.046
4 0.3566 0.3018 0.4213
7 0.2575 0.2345 0.2827
5 0.3237 0.2967 0.3531
6 0.2651 0.2585 0.2719
END
set xrange [2.0388e-01:2.1816e+00]
set xlabel 'speed-up over bitwave-omp'
set logscale x
set xtics ('0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#999933' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#CC6677' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
