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
set label '4.47  bitqueue' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.2' at graph -0.02, first 1 right
set label '4.44  bitqueue' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.3' at graph -0.02, first 2 right
set label '4.45  bitqueue' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.36' at graph -0.02, first 3 right
set label '4.44  bitqueue' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '4.44  bitqueue' at graph 1.02, first 4 left
set label 'tomato scatter walls=0.41' at graph -0.02, first 5 right
set label '4.44  bitqueue' at graph 1.02, first 5 left
set label 'tomato scatter walls=0.43' at graph -0.02, first 6 right
set label '4.48  bitqueue' at graph 1.02, first 6 left
set label 'tomato scatter walls=0.5' at graph -0.02, first 7 right
set label '4.45  bitqueue' at graph 1.02, first 7 left
$data1 << END
0 4.474 4.474 4.474
1 4.442 4.442 4.442
2 4.453 4.453 4.453
3 4.437 4.437 4.437
4 4.439 4.439 4.439
5 4.438 4.438 4.438
6 4.475 4.475 4.475
7 4.446 4.446 4.446
END
$data2 << END
0 4.998 4.998 4.998
1 4.985 4.985 4.985
2 5.002 5.002 5.002
3 5.001 5.001 5.001
4 4.996 4.996 4.996
5 4.889 4.889 4.889
6 4.624 4.624 4.624
7 4.606 4.606 4.606
END
$data3 << END
0 9.151 9.151 9.151
1 9.417 9.417 9.417
2 9.627 9.627 9.627
3 9.94 9.94 9.94
4 9.677 9.677 9.677
5 9.223 9.223 9.223
6 9.175 9.175 9.175
7 9.161 9.161 9.161
END
$data4 << END
0 5.182 5.182 5.182
1 5.187 5.187 5.187
2 5.192 5.192 5.192
3 5.19 5.19 5.19
4 5.177 5.177 5.177
5 5.169 5.169 5.169
6 5.172 5.172 5.172
7 5.167 5.167 5.167
END
$data5 << END
0 5.684 5.684 5.684
1 5.714 5.714 5.714
2 5.72 5.72 5.72
3 5.72 5.72 5.72
4 5.711 5.711 5.711
5 5.393 5.393 5.393
6 5.224 5.224 5.224
7 5.204 5.204 5.204
END
$data6 << END
0 5.423 5.423 5.423
1 5.32 5.32 5.32
2 5.264 5.264 5.264
3 5.253 5.253 5.253
4 5.239 5.239 5.239
5 5.243 5.243 5.243
6 5.231 5.231 5.231
7 5.256 5.256 5.256
END
set xrange [3.6521e+00:1.2075e+01]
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
