# speedup-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-dumbbell'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 694/72.0, 324/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 694, 324 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2709; set rmargin at screen 0.8761
set tmargin at screen 0.8272; set bmargin at screen 0.1852
set label 'iceberg dumbbell' at screen 0.0173, screen 0.9444 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0173, screen 0.8858 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '11.0×  tie' at graph 1.02, first 0 left
set label 'bitcoast' at graph -0.02, first 1 right
set label '10.1×  tie' at graph 1.02, first 1 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 2 right
set label '7.06×' at graph 1.02, first 2 left
set label 'bitwave-omp (2 threads)' at graph -0.02, first 3 right
set label '6.89×' at graph 1.02, first 3 left
set label 'bitwave' at graph -0.02, first 4 right
set label '3.40×' at graph 1.02, first 4 left
set label 'dsu' at graph -0.02, first 5 right
set label '1.33×' at graph 1.02, first 5 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 6 right
set label '1.28×' at graph 1.02, first 6 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 7 right
set label '1.25×' at graph 1.02, first 7 left
set label 'frontier' at graph -0.02, first 8 right
set label '1.00×' at graph 1.02, first 8 left
set label 'naive' at graph -0.02, first 9 right
set label 'skipped' at graph 1.02, first 9 left
$data1 << END
0 11.04 9.038 13.49
END
$data2 << END
1 10.15 8.573 12.01
END
$data3 << END
4 3.397 2.215 5.207
END
$data4 << END
3 6.887 4.879 9.719
END
$data5 << END
2 7.062 5.253 9.495
END
$data6 << END
5 1.332 0.8642 2.053
END
$data7 << END
8 1 1 1
END
$data8 << END
6 1.285 1.204 1.371
END
$data9 << END
7 1.249 1.161 1.344
END
$data10 << END
0 11.04 9.038 13.49
1 10.15 8.573 12.01
4 3.397 2.215 5.207
3 6.887 4.879 9.719
2 7.062 5.253 9.495
5 1.332 0.8642 2.053
6 1.285 1.204 1.371
7 1.249 1.161 1.344
END
set xrange [7.7226e-01:1.5511e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01)
set yrange [9.6:-0.6]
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
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
