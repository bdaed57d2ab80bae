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
set label '1.98×  distance@py' at graph 1.02, first 0 left
set label 'tomato scatter walls=0' at graph -0.02, first 1 right
set label '12.7×  distance@py' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 2 right
set label '6.96×  distance@py' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 3 right
set label '2.35×  distance@py' at graph 1.02, first 3 left
$data1 << END
0 1.978 1.915 2.044
1 12.69 10.11 15.92
2 6.956 5.387 8.981
3 2.352 1.814 3.051
END
$data2 << END
0 0.1448 0.1448 0.1448
1 0.09802 0.09802 0.09802
2 0.1283 0.1283 0.1283
3 0.08557 0.08557 0.08557
END
$data3 << END
0 1.978 1.978 1.978
1 12.69 12.69 12.69
2 6.956 6.956 6.956
3 2.352 2.352 2.352
END
$data4 << END
0 0.9457 0.9457 0.9457
1 2 2 2
2 1.233 1.233 1.233
3 0.792 0.792 0.792
END
$data5 << END
0 0.03607 0.03607 0.03607
1 0.03962 0.03962 0.03962
2 0.0453 0.0453 0.0453
3 0.02931 0.02931 0.02931
END
$data6 << END
0 0.1022 0.1022 0.1022
1 0.8 0.8 0.8
2 0.1041 0.1041 0.1041
3 0.05678 0.05678 0.05678
END
$data7 << END
0 0.1049 0.1049 0.1049
1 0.069 0.069 0.069
2 0.09237 0.09237 0.09237
3 0.06227 0.06227 0.06227
END
$data8 << END
0 1.978 1.915 2.044
1 12.69 10.11 15.92
2 6.956 5.387 8.981
3 2.352 1.814 3.051
END
set xrange [2.1392e-02:2.1815e+01]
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
