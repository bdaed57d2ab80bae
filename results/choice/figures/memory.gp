# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 687/72.0, 502/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 687, 502 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1921; set rmargin at screen 0.8035
set tmargin at screen 0.8884; set bmargin at screen 0.1554
set label 'Memory per cell at 4096×4096' at screen 0.0175, screen 0.9641 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0175, screen 0.9263 textcolor rgb '#555555'
set label 'auto' at screen 0.2082, screen 0.0299 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.2955, screen 0.0299 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.4236, screen 0.0299 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave-omp' at screen 0.5517, screen 0.0299 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'frontier' at screen 0.7103, screen 0.0299 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '1.99  bitqueue' at graph 1.02, first 0 left
set label 'tomato rooms' at graph -0.02, first 1 right
set label '2.00  bitqueue' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 2 right
set label '2.00  bitqueue' at graph 1.02, first 2 left
set label 'tomato spiral' at graph -0.02, first 3 right
set label '2.00  bitqueue' at graph 1.02, first 3 left
set label 'iceberg dumbbell' at graph -0.02, first 4 right
set label '2.27  auto' at graph 1.02, first 4 left
set label 'iceberg rough' at graph -0.02, first 5 right
set label '2.26  bitcoast' at graph 1.02, first 5 left
set label 'iceberg slab' at graph -0.02, first 6 right
set label '2.27  bitcoast' at graph 1.02, first 6 left
set label 'iceberg terrain' at graph -0.02, first 7 right
set label '2.42  bitcoast' at graph 1.02, first 7 left
set label 'swan channel' at graph -0.02, first 8 right
set label '2.71  auto' at graph 1.02, first 8 left
set label 'swan floes' at graph -0.02, first 9 right
set label '3.10  bitwave-omp' at graph 1.02, first 9 left
set label 'swan ponds' at graph -0.02, first 10 right
set label '3.10  auto' at graph 1.02, first 10 left
set label 'swan solid' at graph -0.02, first 11 right
set label '2.73  bitwave-omp' at graph 1.02, first 11 left
$data1 << END
0 1.998 1.998 1.998
1 2.571 2.571 2.571
2 2.602 2.602 2.602
3 1.999 1.999 1.999
4 2.272 2.272 2.272
5 2.545 2.545 2.545
6 2.272 2.272 2.272
7 2.426 2.426 2.426
8 2.71 2.71 2.71
9 3.101 3.101 3.101
10 3.097 3.097 3.097
11 2.726 2.726 2.726
END
$data2 << END
4 2.273 2.273 2.273
5 2.26 2.26 2.26
6 2.267 2.267 2.267
7 2.419 2.419 2.419
END
$data3 << END
0 1.994 1.994 1.994
1 1.997 1.997 1.997
2 1.997 1.997 1.997
3 1.997 1.997 1.997
END
$data4 << END
1 2.606 2.606 2.606
2 2.6 2.6 2.6
4 3.717 3.717 3.717
5 7.063 7.063 7.063
6 4.465 4.465 4.465
7 4.511 4.511 4.511
8 2.71 2.71 2.71
9 3.098 3.098 3.098
10 3.1 3.1 3.1
11 2.725 2.725 2.725
END
$data5 << END
0 3.737 3.737 3.737
1 3.723 3.723 3.723
2 3.733 3.733 3.733
3 3.729 3.729 3.729
5 8.744 8.744 8.744
7 8.892 8.892 8.892
8 5.947 5.947 5.947
9 6.992 6.992 6.992
10 4.65 4.65 4.65
11 3.731 3.731 3.731
END
set xrange [1.7338e+00:1.0225e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('2' 2.000000e+00, '3' 3.000000e+00, '5' 5.000000e+00, '7' 7.000000e+00, '10' 1.000000e+01)
set yrange [11.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data4 using 2:($1+0.00) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data5 using 2:($1-0.24) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle
