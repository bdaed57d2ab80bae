# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 771/72.0, 382/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 771, 382 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2529; set rmargin at screen 0.7977
set tmargin at screen 0.8534; set bmargin at screen 0.2042
set label 'Speed-up over frontier at 2048×2048' at screen 0.0156, screen 0.9529 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0156, screen 0.9031 textcolor rgb '#555555'
set label 'bitqueue' at screen 0.3761, screen 0.0393 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave' at screen 0.4903, screen 0.0393 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'dsu' at screen 0.5953, screen 0.0393 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'tomato scatter walls=0' at graph -0.02, first 0 right
set label '3.66×  bitwave' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.2' at graph -0.02, first 1 right
set label '2.85×  bitwave' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.3' at graph -0.02, first 2 right
set label '2.67×  bitwave' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.36' at graph -0.02, first 3 right
set label '1.78×  bitwave' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '1.28×  bitwave, tie' at graph 1.02, first 4 left
set label 'tomato scatter walls=0.41' at graph -0.02, first 5 right
set label '1.03×  bitqueue, tie' at graph 1.02, first 5 left
set label 'tomato scatter walls=0.43' at graph -0.02, first 6 right
set label '2.44×  bitqueue' at graph 1.02, first 6 left
set label 'tomato scatter walls=0.5' at graph -0.02, first 7 right
set label '3.17×  bitqueue, tie' at graph 1.02, first 7 left
$data1 << END
5 1.029 0.7497 1.411
6 2.441 2.162 2.755
7 3.17 2.661 3.777
END
$data2 << END
0 3.658 2.458 5.443
1 2.85 2.024 4.014
2 2.67 1.749 4.074
3 1.784 1.688 1.886
4 1.279 1.118 1.465
END
$data3 << END
0 0.9476 0.9476 0.9476
1 1.072 1.072 1.072
2 1.051 1.051 1.051
3 1.049 1.049 1.049
4 1.179 1.179 1.179
5 1.029 1.029 1.029
6 2.441 2.441 2.441
7 3.17 3.17 3.17
END
$data4 << END
0 3.658 3.658 3.658
1 2.85 2.85 2.85
2 2.67 2.67 2.67
3 1.784 1.784 1.784
4 1.279 1.279 1.279
5 0.9252 0.9252 0.9252
6 1.807 1.807 1.807
7 2.923 2.923 2.923
END
$data5 << END
0 0.456 0.456 0.456
1 0.3432 0.3432 0.3432
2 0.2983 0.2983 0.2983
3 0.2792 0.2792 0.2792
4 0.2557 0.2557 0.2557
5 0.1061 0.1061 0.1061
6 0.05107 0.05107 0.05107
7 0.04956 0.04956 0.04956
END
$data6 << END
5 1.029 0.7497 1.411
6 2.441 2.162 2.755
7 3.17 2.661 3.777
0 3.658 2.458 5.443
1 2.85 2.024 4.014
2 2.67 1.749 4.074
3 1.784 1.688 1.886
4 1.279 1.118 1.465
END
set xrange [3.9182e-02:6.8851e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.1×' 1.000000e-01, '0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#332288' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:($1+0.00) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data4 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
