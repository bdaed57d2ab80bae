# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 701/72.0, 472/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 701, 472 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2782; set rmargin at screen 0.8773
set tmargin at screen 0.8814; set bmargin at screen 0.1653
set label 'Memory per cell at 4032×4032' at screen 0.0171, screen 0.9619 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0171, screen 0.9216 textcolor rgb '#555555'
set label 'auto' at screen 0.2582, screen 0.0318 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'boost-bfs' at screen 0.3438, screen 0.0318 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'dsu' at screen 0.4793, screen 0.0318 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier' at screen 0.5549, screen 0.0318 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'opencv' at screen 0.6805, screen 0.0318 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '2.19  auto' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '2.32  auto' at graph 1.02, first 1 left
set label 'tomato scatter walls=0' at graph -0.02, first 2 right
set label '2.20  auto' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 3 right
set label '2.32  auto' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '2.31  auto' at graph 1.02, first 4 left
set label 'iceberg dumbbell' at graph -0.02, first 5 right
set label '2.08  auto' at graph 1.02, first 5 left
set label 'iceberg rough' at graph -0.02, first 6 right
set label '2.10  auto' at graph 1.02, first 6 left
set label 'iceberg slab' at graph -0.02, first 7 right
set label '2.08  auto' at graph 1.02, first 7 left
set label 'swan ponds water=0.0005' at graph -0.02, first 8 right
set label '2.42  auto' at graph 1.02, first 8 left
set label 'swan ponds water=0.05' at graph -0.02, first 9 right
set label '2.39  auto' at graph 1.02, first 9 left
set label 'swan solid' at graph -0.02, first 10 right
set label '2.41  auto' at graph 1.02, first 10 left
$data1 << END
0 2.189 2.189 2.189
1 2.318 2.318 2.318
2 2.197 2.197 2.197
3 2.316 2.316 2.316
4 2.313 2.313 2.313
5 2.078 2.078 2.078
6 2.099 2.099 2.099
7 2.077 2.077 2.077
8 2.419 2.419 2.419
9 2.388 2.388 2.388
10 2.414 2.414 2.414
END
$data2 << END
0 5.764 5.764 5.764
1 5.902 5.902 5.902
2 5.761 5.761 5.761
3 5.758 5.758 5.758
4 5.757 5.757 5.757
END
$data3 << END
0 7.191 7.191 7.191
1 6.862 6.862 6.862
2 6.761 6.761 6.761
3 7.192 7.192 7.192
4 7.263 7.263 7.263
5 10.69 10.69 10.69
6 11.7 11.7 11.7
7 12.68 12.68 12.68
8 7.206 7.206 7.206
9 11.9 11.9 11.9
10 6.768 6.768 6.768
END
$data4 << END
0 2.76 2.76 2.76
1 3.423 3.423 3.423
2 2.763 2.763 2.763
3 2.763 2.763 2.763
4 2.759 2.759 2.759
5 5.776 5.776 5.776
6 5.777 5.777 5.777
7 5.77 5.77 5.77
8 3.325 3.325 3.325
9 7.733 7.733 7.733
10 2.773 2.773 2.773
END
$data5 << END
2 10.85 10.85 10.85
6 9.432 9.432 9.432
8 4.874 4.874 4.874
9 4.955 4.955 4.955
10 10.87 10.87 10.87
END
set xrange [1.8060e+00:1.4584e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data3 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data4 using 2:($1+0.00) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data5 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle
