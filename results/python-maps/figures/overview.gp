# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 827/72.0, 232/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 827, 232 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2273; set rmargin at screen 0.7352
set tmargin at screen 0.7586; set bmargin at screen 0.3362
set label 'Speed-up over frontier, task field' at screen 0.0145, screen 0.9224 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0145, screen 0.8405 textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.1403, screen 0.0647 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'distance@py' at screen 0.2890, screen 0.0647 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'numba@py' at screen 0.4208, screen 0.0647 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'scikit-image@py' at screen 0.5272, screen 0.0647 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'scipy@py' at screen 0.6929, screen 0.0647 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'tcod@py' at screen 0.7993, screen 0.0647 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'tomato 64room_005.map' at graph -0.02, first -0.2 right
set label '512×512' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '2.80×  distance@py' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '3.70×  distance@py' at graph 1.02, first 1 left
set label 'tomato willow.pgm' at graph -0.02, first 1.8 right
set label '608×566' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '1.20×  distance@py, undecided' at graph 1.02, first 2 left
$data1 << END
0 2.799 2.774 2.824
1 3.7 3.491 3.921
2 1.201 1.149 1.255
END
$data2 << END
0 0.0509 0.0509 0.0509
1 0.05759 0.05759 0.05759
2 0.04379 0.04379 0.04379
END
$data3 << END
0 2.799 2.799 2.799
1 3.7 3.7 3.7
2 1.201 1.201 1.201
END
$data4 << END
0 1.215 1.215 1.215
1 0.7885 0.7885 0.7885
2 1.151 1.151 1.151
END
$data5 << END
0 0.01766 0.01766 0.01766
1 0.02458 0.02458 0.02458
2 0.01363 0.01363 0.01363
END
$data6 << END
0 0.0247 0.0247 0.0247
1 0.03612 0.03612 0.03612
2 0.02147 0.02147 0.02147
END
$data7 << END
0 0.03082 0.03082 0.03082
1 0.04022 0.04022 0.04022
2 0.03205 0.03205 0.03205
END
$data8 << END
0 2.799 2.774 2.824
1 3.7 3.491 3.921
2 1.201 1.149 1.255
END
set xrange [1.0269e-02:5.2041e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.03×' 3.000000e-02, '0.1×' 1.000000e-01, '0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#6699CC' notitle, \
     $data2 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data3 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data4 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1+0.00) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data6 using 2:($1-0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data7 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
