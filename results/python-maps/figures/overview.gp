# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 750/72.0, 232/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 750, 232 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2507; set rmargin at screen 0.8107
set tmargin at screen 0.7586; set bmargin at screen 0.3362
set label 'Speed-up over frontier, task field' at screen 0.0160, screen 0.9224 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0160, screen 0.8405 textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.1040, screen 0.0647 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'distance@py' at screen 0.2680, screen 0.0647 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'numba@py' at screen 0.4133, screen 0.0647 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'scikit-image@py' at screen 0.5307, screen 0.0647 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'scipy@py' at screen 0.7133, screen 0.0647 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'tcod@py' at screen 0.8307, screen 0.0647 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'tomato 64room_005.map' at graph -0.02, first -0.2 right
set label '512×512' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '2.86×  distance@py' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '3.83×  distance@py' at graph 1.02, first 1 left
set label 'tomato willow.pgm' at graph -0.02, first 1.8 right
set label '608×566' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '1.28×  numba@py' at graph 1.02, first 2 left
$data1 << END
0 2.857 2.604 3.136
1 3.834 3.431 4.285
END
$data2 << END
2 1.284 1.249 1.32
END
$data3 << END
0 0.04389 0.04389 0.04389
1 0.05308 0.05308 0.05308
2 0.04965 0.04965 0.04965
END
$data4 << END
0 2.857 2.857 2.857
1 3.834 3.834 3.834
2 1.156 1.156 1.156
END
$data5 << END
0 1.519 1.519 1.519
1 0.8465 0.8465 0.8465
2 1.284 1.284 1.284
END
$data6 << END
0 0.01777 0.01777 0.01777
1 0.02197 0.02197 0.02197
2 0.01376 0.01376 0.01376
END
$data7 << END
0 0.02495 0.02495 0.02495
1 0.03219 0.03219 0.03219
2 0.02458 0.02458 0.02458
END
$data8 << END
0 0.02814 0.02814 0.02814
1 0.03544 0.03544 0.03544
2 0.03261 0.03261 0.03261
END
$data9 << END
0 2.857 2.604 3.136
1 3.834 3.431 4.285
2 1.284 1.249 1.32
END
set xrange [1.0324e-02:5.7102e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.03×' 3.000000e-02, '0.1×' 1.000000e-01, '0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#6699CC' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data4 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data5 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data6 using 2:($1+0.00) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data7 using 2:($1-0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data8 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
