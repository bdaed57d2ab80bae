# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 757/72.0, 262/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 757, 262 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2576; set rmargin at screen 0.8124
set tmargin at screen 0.7863; set bmargin at screen 0.2977
set label 'Speed-up over frontier at 2048×2048, task field' at screen 0.0159, screen 0.9313 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0159, screen 0.8588 textcolor rgb '#555555'
set label 'dijkstra3d@py' at screen 0.1070, screen 0.0573 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'distance@py' at screen 0.2695, screen 0.0573 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'numba@py' at screen 0.4135, screen 0.0573 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'scikit-image@py' at screen 0.5297, screen 0.0573 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'scipy@py' at screen 0.7107, screen 0.0573 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'tcod@py' at screen 0.8269, screen 0.0573 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '2.77×  distance@py' at graph 1.02, first 0 left
set label 'tomato scatter walls=0' at graph -0.02, first 1 right
set label '10.8×  distance@py' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 2 right
set label '3.87×  distance@py' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 3 right
set label '2.74×  distance@py' at graph 1.02, first 3 left
$data1 << END
0 2.768 2.438 3.142
1 10.84 9.773 12.03
2 3.871 2.913 5.144
3 2.742 2.402 3.13
END
$data2 << END
0 0.2048 0.2048 0.2048
1 0.08194 0.08194 0.08194
2 0.07407 0.07407 0.07407
3 0.1073 0.1073 0.1073
END
$data3 << END
0 2.768 2.768 2.768
1 10.84 10.84 10.84
2 3.871 3.871 3.871
3 2.742 2.742 2.742
END
$data4 << END
0 1.005 1.005 1.005
1 1.316 1.316 1.316
2 0.7498 0.7498 0.7498
3 0.8411 0.8411 0.8411
END
$data5 << END
0 0.04525 0.04525 0.04525
1 0.02929 0.02929 0.02929
2 0.02237 0.02237 0.02237
3 0.0288 0.0288 0.0288
END
$data6 << END
0 0.122 0.122 0.122
1 0.848 0.848 0.848
2 0.0447 0.0447 0.0447
3 0.05477 0.05477 0.05477
END
$data7 << END
0 0.1548 0.1548 0.1548
1 0.06232 0.06232 0.06232
2 0.05474 0.05474 0.05474
3 0.06264 0.06264 0.06264
END
$data8 << END
0 2.768 2.438 3.142
1 10.84 9.773 12.03
2 3.871 2.913 5.144
3 2.742 2.402 3.13
END
set xrange [1.6336e-02:1.6470e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.03×' 3.000000e-02, '0.1×' 1.000000e-01, '0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01)
set yrange [3.6:-0.6]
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
