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
set label '2.23×  distance@py' at graph 1.02, first 0 left
set label 'tomato scatter walls=0' at graph -0.02, first 1 right
set label '10.4×  distance@py' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 2 right
set label '3.87×  distance@py' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 3 right
set label '2.05×  distance@py' at graph 1.02, first 3 left
$data1 << END
0 2.227 1.983 2.501
1 10.4 8.58 12.59
2 3.872 3.1 4.837
3 2.05 1.682 2.499
END
$data2 << END
0 0.1657 0.1657 0.1657
1 0.07359 0.07359 0.07359
2 0.07931 0.07931 0.07931
3 0.08273 0.08273 0.08273
END
$data3 << END
0 2.227 2.227 2.227
1 10.4 10.4 10.4
2 3.872 3.872 3.872
3 2.05 2.05 2.05
END
$data4 << END
0 0.8975 0.8975 0.8975
1 1.218 1.218 1.218
2 0.7686 0.7686 0.7686
3 0.7049 0.7049 0.7049
END
$data5 << END
0 0.0428 0.0428 0.0428
1 0.02546 0.02546 0.02546
2 0.02731 0.02731 0.02731
3 0.02557 0.02557 0.02557
END
$data6 << END
0 0.1027 0.1027 0.1027
1 0.8881 0.8881 0.8881
2 0.05077 0.05077 0.05077
3 0.04582 0.04582 0.04582
END
$data7 << END
0 0.122 0.122 0.122
1 0.04895 0.04895 0.04895
2 0.04995 0.04995 0.04995
3 0.05593 0.05593 0.05593
END
$data8 << END
0 2.227 1.983 2.501
1 10.4 8.58 12.59
2 3.872 3.1 4.837
3 2.05 1.682 2.499
END
set xrange [1.8674e-02:1.7174e+01]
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
