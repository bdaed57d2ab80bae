# speedup-iceberg-slab.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-slab'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 778/72.0, 244/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 778, 244 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2416; set rmargin at screen 0.7815
set tmargin at screen 0.7705; set bmargin at screen 0.2459
set label 'iceberg slab' at screen 0.0154, screen 0.9262 font bold_font
set label '4032×4032, with 95% intervals. A tie is with the fastest.' at screen 0.0154, screen 0.8484 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '1.26×  tie (undecided)' at graph 1.02, first 0 left
set label 'auto (1 thread)' at graph -0.02, first 1 right
set label '1.00×  tie (undecided)' at graph 1.02, first 1 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 2 right
set label '0.0250×' at graph 1.02, first 2 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 3 right
set label '0.0242×' at graph 1.02, first 3 left
set label 'frontier-omp (1 thread)' at graph -0.02, first 4 right
set label '0.0198×' at graph 1.02, first 4 left
set label 'frontier-tbb (1 thread)' at graph -0.02, first 5 right
set label '0.0197×' at graph 1.02, first 5 left
$data1 << END
0 1.261 0.9224 1.725
1 1 1 1
END
$data2 << END
2 0.02504 0.01838 0.03412
4 0.01983 0.01807 0.02176
END
$data3 << END
3 0.02416 0.0185 0.03155
5 0.01972 0.01672 0.02325
END
$data4 << END
0 1.261 0.9224 1.725
2 0.02504 0.01838 0.03412
4 0.01983 0.01807 0.02176
3 0.02416 0.0185 0.03155
5 0.01972 0.01672 0.02325
END
set xrange [1.3263e-02:2.1745e+00]
set xlabel 'speed-up over auto'
set logscale x
set xtics ('0.03×' 3.000000e-02, '0.1×' 1.000000e-01, '0.3×' 3.000000e-01, '1×' 1.000000e+00)
set yrange [5.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#999933' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#CC6677' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
