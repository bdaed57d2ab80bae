# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 722/72.0, 250/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 722, 250 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2604; set rmargin at screen 0.8421
set tmargin at screen 0.7760; set bmargin at screen 0.3840
set label 'Memory per cell, task field' at screen 0.0166, screen 0.9280 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0166, screen 0.8520 textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.0831, screen 0.1320 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'distance@py' at screen 0.2535, screen 0.1320 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'frontier' at screen 0.4044, screen 0.1320 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'numba@py' at screen 0.5263, screen 0.1320 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'scikit-image@py' at screen 0.6482, screen 0.1320 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'scipy@py' at screen 0.8380, screen 0.1320 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'tcod@py' at screen 0.4654, screen 0.0600 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'tomato 64room_005.map' at graph -0.02, first -0.2 right
set label '512×512' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '57.2  frontier' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '18.9  frontier' at graph 1.02, first 1 left
set label 'tomato willow.pgm' at graph -0.02, first 1.8 right
set label '608×566' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '45.1  frontier' at graph 1.02, first 2 left
$data1 << END
0 154.8 154.8 154.8
1 58.2 58.2 58.2
2 125.5 125.5 125.5
END
$data2 << END
0 152.5 152.5 152.5
1 49.37 49.37 49.37
2 119.8 119.8 119.8
END
$data3 << END
0 57.19 57.19 57.19
1 18.86 18.86 18.86
2 45.06 45.06 45.06
END
$data4 << END
0 626.4 626.4 626.4
1 168.4 168.4 168.4
2 478.1 478.1 478.1
END
$data5 << END
0 216 216 216
1 116.2 116.2 116.2
2 184.4 184.4 184.4
END
$data6 << END
0 372.6 372.6 372.6
1 157.7 157.7 157.7
2 252.8 252.8 252.8
END
$data7 << END
0 185.2 185.2 185.2
1 57.55 57.55 57.55
2 144.7 144.7 144.7
END
set xrange [1.5826e+01:7.4628e+02]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('20' 2.000000e+01, '50' 5.000000e+01, '100' 1.000000e+02, '200' 2.000000e+02, '500' 5.000000e+02)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data4 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data6 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data7 using 2:($1+0.00) with points pt 15 ps 0.8 lc rgb '#117733' notitle
