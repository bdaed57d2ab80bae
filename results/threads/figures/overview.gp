# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 876/72.0, 262/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 876, 262 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2226; set rmargin at screen 0.7021
set tmargin at screen 0.7863; set bmargin at screen 0.2977
set label 'Speed-up over bitwave-omp at 4032×4032' at screen 0.0137, screen 0.9313 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0137, screen 0.8588 textcolor rgb '#555555'
set label 'bitwave-tbb' at screen 0.3231, screen 0.0573 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'frontier-omp' at screen 0.4475, screen 0.0573 point pt 10 ps 0.8 lc rgb '#999933' offset 0.7, -0.15
set label 'frontier-tbb' at screen 0.5799, screen 0.0573 point pt 12 ps 0.8 lc rgb '#CC6677' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first -0.2 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '1.94×  bitwave-tbb (2 threads), tie' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 1 right
set label '1.78×  bitwave-tbb (2 threads), tie' at graph 1.02, first 1 left
set label 'iceberg slab' at graph -0.02, first 2 right
set label '1.67×  bitwave-omp (2 threads), tie' at graph 1.02, first 2 left
set label 'swan ponds' at graph -0.02, first 3 right
set label '1.31×  bitwave-omp (2 threads), tie' at graph 1.02, first 3 left
$data1 << END
2 1.67 1.481 1.883
3 1.309 1.167 1.468
END
$data2 << END
0 1.937 1.755 2.137
1 1.781 1.375 2.307
END
$data3 << END
0 1.937 1.937 1.937
1 1.781 1.781 1.781
2 1.686 1.686 1.686
3 1.32 1.32 1.32
END
$data4 << END
0 0.1235 0.1235 0.1235
1 0.3574 0.3574 0.3574
2 0.3566 0.3566 0.3566
3 0.05755 0.05755 0.05755
END
$data5 << END
0 0.1112 0.1112 0.1112
1 0.3302 0.3302 0.3302
2 0.3237 0.3237 0.3237
3 0.06316 0.06316 0.06316
END
$data6 << END
2 1.67 1.481 1.883
3 1.309 1.167 1.468
0 1.937 1.755 2.137
1 1.781 1.375 2.307
END
set xrange [4.7856e-02:2.7743e+00]
set xlabel 'speed-up over bitwave-omp'
set logscale x
set xtics ('0.05×' 5.000000e-02, '0.1×' 1.000000e-01, '0.2×' 2.000000e-01, '0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00)
set yrange [3.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#DDCC77' notitle, \
     $data3 using 2:($1+0.00) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data4 using 2:($1-0.24) with points pt 10 ps 0.8 lc rgb '#999933' notitle, \
     $data5 using 2:($1+0.24) with points pt 12 ps 0.8 lc rgb '#CC6677' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
