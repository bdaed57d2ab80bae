# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 806/72.0, 442/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 806, 442 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1551; set rmargin at screen 0.6762
set tmargin at screen 0.8733; set bmargin at screen 0.1765
set label 'Speed-up over frontier at 4096×4096' at screen 0.0149, screen 0.9593 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0149, screen 0.9163 textcolor rgb '#555555'
set label 'auto' at screen 0.3052, screen 0.0339 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.3797, screen 0.0339 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.4888, screen 0.0339 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave-omp' at screen 0.5980, screen 0.0339 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '2.05×  bitqueue, tie' at graph 1.02, first 0 left
set label 'tomato rooms' at graph -0.02, first 1 right
set label '8.76×  bitwave-omp (2 threads), tie' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 2 right
set label '8.33×  bitwave-omp (2 threads), tie' at graph 1.02, first 2 left
set label 'tomato spiral' at graph -0.02, first 3 right
set label '2.25×  bitqueue, tie' at graph 1.02, first 2.8 left
set label 'timeout: bitwave-omp' at graph 1.02, first 3.22 left font small_font textcolor rgb '#555555'
set label 'iceberg rough' at graph -0.02, first 4 right
set label '65.8×  auto (2 threads)' at graph 1.02, first 4 left
set label 'iceberg terrain' at graph -0.02, first 5 right
set label '21.3×  bitwave-omp (2 threads), tie' at graph 1.02, first 5 left
set label 'swan channel' at graph -0.02, first 6 right
set label '41.6×  auto (2 threads), tie' at graph 1.02, first 6 left
set label 'swan floes' at graph -0.02, first 7 right
set label '71.2×  bitwave-omp (2 threads), tie' at graph 1.02, first 7 left
set label 'swan ponds' at graph -0.02, first 8 right
set label '94.3×  auto (2 threads), tie' at graph 1.02, first 8 left
set label 'swan solid' at graph -0.02, first 9 right
set label '30.8×  bitwave-omp (2 threads), tie' at graph 1.02, first 9 left
$data1 << END
4 65.8 57.99 74.67
6 41.6 38.22 45.27
8 94.26 86.11 103.2
END
$data2 << END
0 2.054 1.946 2.169
3 2.249 2.036 2.483
END
$data3 << END
1 8.762 7.937 9.674
2 8.329 7.366 9.419
5 21.3 20.05 22.63
7 71.23 66.62 76.16
9 30.78 29.51 32.11
END
$data4 << END
0 2.018 2.018 2.018
1 8.318 8.318 8.318
2 7.942 7.942 7.942
3 2.184 2.184 2.184
4 65.8 65.8 65.8
5 19.81 19.81 19.81
6 41.6 41.6 41.6
7 67.56 67.56 67.56
8 94.26 94.26 94.26
9 30.12 30.12 30.12
END
$data5 << END
4 46.54 46.54 46.54
5 18.51 18.51 18.51
END
$data6 << END
0 2.054 2.054 2.054
1 1.253 1.253 1.253
2 1.611 1.611 1.611
3 2.249 2.249 2.249
END
$data7 << END
0 0.2971 0.2971 0.2971
1 8.762 8.762 8.762
2 8.329 8.329 8.329
4 52.08 52.08 52.08
5 21.3 21.3 21.3
6 40 40 40
7 71.23 71.23 71.23
8 91.64 91.64 91.64
9 30.78 30.78 30.78
END
$data8 << END
4 65.8 57.99 74.67
6 41.6 38.22 45.27
8 94.26 86.11 103.2
0 2.054 1.946 2.169
3 2.249 2.036 2.483
1 8.762 7.937 9.674
2 8.329 7.366 9.419
5 21.3 20.05 22.63
7 71.23 66.62 76.16
9 30.78 29.51 32.11
END
set xrange [2.2173e-01:1.3824e+02]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01, '100×' 1.000000e+02)
set yrange [9.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#332288' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data4 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data5 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data6 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data7 using 2:($1+0.00) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
