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
set label '1.40×  auto (2 threads), tie' at graph 1.02, first -0.2 left
set label 'timeout: bitwave-omp' at graph 1.02, first 0.22 left font small_font textcolor rgb '#555555'
set label 'tomato rooms' at graph -0.02, first 1 right
set label '5.98×  bitwave-omp (2 threads), tie' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 2 right
set label '6.77×  bitwave-omp (2 threads), tie' at graph 1.02, first 2 left
set label 'tomato spiral' at graph -0.02, first 3 right
set label '3.09×  auto (2 threads), tie' at graph 1.02, first 2.8 left
set label 'timeout: bitwave-omp' at graph 1.02, first 3.22 left font small_font textcolor rgb '#555555'
set label 'iceberg rough' at graph -0.02, first 4 right
set label '50.4×  auto (2 threads), tie' at graph 1.02, first 4 left
set label 'iceberg terrain' at graph -0.02, first 5 right
set label '22.2×  bitwave-omp (2 threads), tie' at graph 1.02, first 5 left
set label 'swan channel' at graph -0.02, first 6 right
set label '19.5×  auto (2 threads), tie' at graph 1.02, first 6 left
set label 'swan floes' at graph -0.02, first 7 right
set label '41.9×  auto (2 threads), tie' at graph 1.02, first 7 left
set label 'swan ponds' at graph -0.02, first 8 right
set label '50.7×  bitwave-omp (2 threads), tie' at graph 1.02, first 8 left
set label 'swan solid' at graph -0.02, first 9 right
set label '23.8×  auto (2 threads), tie' at graph 1.02, first 9 left
$data1 << END
0 1.395 1.144 1.702
3 3.092 2.356 4.056
4 50.44 39.56 64.32
6 19.51 17.59 21.63
7 41.92 8.153 215.5
9 23.81 20.64 27.47
END
$data2 << END
1 5.982 4.921 7.271
2 6.765 4.203 10.89
5 22.18 18.06 27.25
8 50.67 36.43 70.46
END
$data3 << END
0 1.395 1.395 1.395
1 5.51 5.51 5.51
2 6.431 6.431 6.431
3 3.092 3.092 3.092
4 50.44 50.44 50.44
5 20.69 20.69 20.69
6 19.51 19.51 19.51
7 41.92 41.92 41.92
8 36.71 36.71 36.71
9 23.81 23.81 23.81
END
$data4 << END
4 26.41 26.41 26.41
5 18.03 18.03 18.03
END
$data5 << END
0 1.305 1.305 1.305
1 1.223 1.223 1.223
2 1.41 1.41 1.41
3 3.053 3.053 3.053
END
$data6 << END
1 5.982 5.982 5.982
2 6.765 6.765 6.765
4 45.41 45.41 45.41
5 22.18 22.18 22.18
6 18.22 18.22 18.22
7 32.63 32.63 32.63
8 50.67 50.67 50.67
9 23.23 23.23 23.23
END
$data7 << END
0 1.395 1.144 1.702
3 3.092 2.356 4.056
4 50.44 39.56 64.32
6 19.51 17.59 21.63
7 41.92 8.153 215.5
9 23.81 20.64 27.47
1 5.982 4.921 7.271
2 6.765 4.203 10.89
5 22.18 18.06 27.25
8 50.67 36.43 70.46
END
set xrange [8.0835e-01:8.7169e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [9.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data3 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data4 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data5 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data6 using 2:($1+0.00) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
