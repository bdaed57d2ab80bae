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
set label 'bitqueue' at screen 0.3086, screen 0.0393 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave' at screen 0.4294, screen 0.0393 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'dsu' at screen 0.5405, screen 0.0393 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier' at screen 0.6132, screen 0.0393 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'tomato scatter walls=0' at graph -0.02, first 0 right
set label '4.33  bitqueue' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.2' at graph -0.02, first 1 right
set label '4.34  bitqueue' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.3' at graph -0.02, first 2 right
set label '4.35  bitqueue' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.36' at graph -0.02, first 3 right
set label '4.34  bitqueue' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '4.34  bitqueue' at graph 1.02, first 4 left
set label 'tomato scatter walls=0.41' at graph -0.02, first 5 right
set label '4.28  bitqueue' at graph 1.02, first 5 left
set label 'tomato scatter walls=0.43' at graph -0.02, first 6 right
set label '4.21  bitqueue' at graph 1.02, first 6 left
set label 'tomato scatter walls=0.5' at graph -0.02, first 7 right
set label '4.21  bitqueue' at graph 1.02, first 7 left
$data1 << END
0 4.33 4.33 4.33
1 4.339 4.339 4.339
2 4.347 4.347 4.347
3 4.345 4.345 4.345
4 4.345 4.345 4.345
5 4.279 4.279 4.279
6 4.211 4.211 4.211
7 4.205 4.205 4.205
END
$data2 << END
0 4.455 4.455 4.455
1 4.454 4.454 4.454
2 4.469 4.469 4.469
3 4.457 4.457 4.457
4 4.459 4.459 4.459
5 4.354 4.354 4.354
6 4.286 4.286 4.286
7 4.302 4.302 4.302
END
$data3 << END
0 12.94 12.94 12.94
1 12.92 12.92 12.92
2 12.94 12.94 12.94
3 12.95 12.95 12.95
4 12.94 12.94 12.94
5 12.95 12.95 12.95
6 12.93 12.93 12.93
7 12.94 12.94 12.94
END
$data4 << END
0 5.928 5.928 5.928
1 5.925 5.925 5.925
2 5.916 5.916 5.916
3 5.925 5.925 5.925
4 5.911 5.911 5.911
5 5.915 5.915 5.915
6 5.915 5.915 5.915
7 5.909 5.909 5.909
END
set xrange [3.6566e+00:1.4893e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('5' 5.000000e+00, '7' 7.000000e+00, '10' 1.000000e+01)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data2 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data3 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data4 using 2:($1+0.00) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle
