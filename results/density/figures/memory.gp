# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 729/72.0, 382/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 729, 382 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2675; set rmargin at screen 0.8436
set tmargin at screen 0.8534; set bmargin at screen 0.2042
set label 'Memory per cell at 2048×2048' at screen 0.0165, screen 0.9529 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0165, screen 0.9031 textcolor rgb '#555555'
set label 'bitqueue' at screen 0.2167, screen 0.0393 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave' at screen 0.3374, screen 0.0393 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'dsu' at screen 0.4486, screen 0.0393 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier' at screen 0.5213, screen 0.0393 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'settle' at screen 0.6420, screen 0.0393 point pt 5 ps 0.8 lc rgb '#90C987' offset 0.7, -0.15
set label 'walk' at screen 0.7435, screen 0.0393 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'tomato scatter walls=0' at graph -0.02, first 0 right
set label '4.45  bitqueue' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.2' at graph -0.02, first 1 right
set label '4.46  bitqueue' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.3' at graph -0.02, first 2 right
set label '4.45  bitqueue' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.36' at graph -0.02, first 3 right
set label '4.47  bitqueue' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '4.46  bitqueue' at graph 1.02, first 4 left
set label 'tomato scatter walls=0.41' at graph -0.02, first 5 right
set label '4.43  bitqueue' at graph 1.02, first 5 left
set label 'tomato scatter walls=0.43' at graph -0.02, first 6 right
set label '4.47  bitqueue' at graph 1.02, first 6 left
set label 'tomato scatter walls=0.5' at graph -0.02, first 7 right
set label '4.47  bitqueue' at graph 1.02, first 7 left
$data1 << END
0 4.452 4.452 4.452
1 4.46 4.46 4.46
2 4.448 4.448 4.448
3 4.47 4.47 4.47
4 4.457 4.457 4.457
5 4.433 4.433 4.433
6 4.474 4.474 4.474
7 4.465 4.465 4.465
END
$data2 << END
0 5.009 5.009 5.009
1 5.007 5.007 5.007
2 5.008 5.008 5.008
3 5.008 5.008 5.008
4 5.014 5.014 5.014
5 4.891 4.891 4.891
6 4.619 4.619 4.619
7 4.62 4.62 4.62
END
$data3 << END
0 9.187 9.187 9.187
1 9.435 9.435 9.435
2 9.654 9.654 9.654
3 9.955 9.955 9.955
4 9.664 9.664 9.664
5 9.251 9.251 9.251
6 9.187 9.187 9.187
7 9.166 9.166 9.166
END
$data4 << END
0 5.187 5.187 5.187
1 5.203 5.203 5.203
2 5.201 5.201 5.201
3 5.204 5.204 5.204
4 5.185 5.185 5.185
5 5.18 5.18 5.18
6 5.176 5.176 5.176
7 5.18 5.18 5.18
END
$data5 << END
0 5.704 5.704 5.704
1 5.705 5.705 5.705
2 5.706 5.706 5.706
3 5.72 5.72 5.72
4 5.721 5.721 5.721
5 5.383 5.383 5.383
6 5.198 5.198 5.198
7 5.192 5.192 5.192
END
$data6 << END
0 5.413 5.413 5.413
1 5.301 5.301 5.301
2 5.253 5.253 5.253
3 5.228 5.228 5.228
4 5.251 5.251 5.251
5 5.252 5.252 5.252
6 5.248 5.248 5.248
7 5.263 5.263 5.263
END
set xrange [3.6534e+00:1.2079e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('5' 5.000000e+00, '7' 7.000000e+00, '10' 1.000000e+01)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data2 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data3 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data4 using 2:($1+0.00) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data5 using 2:($1-0.24) with points pt 5 ps 0.8 lc rgb '#90C987' notitle, \
     $data6 using 2:($1+0.24) with points pt 7 ps 0.8 lc rgb '#882255' notitle
