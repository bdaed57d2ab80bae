# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 813/72.0, 382/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 813, 382 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2399; set rmargin at screen 0.7565
set tmargin at screen 0.8534; set bmargin at screen 0.2042
set label 'Speed-up over frontier at 2048×2048' at screen 0.0148, screen 0.9529 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0148, screen 0.9031 textcolor rgb '#555555'
set label 'bitqueue' at screen 0.3001, screen 0.0393 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave' at screen 0.4084, screen 0.0393 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'dsu' at screen 0.5080, screen 0.0393 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'settle' at screen 0.5732, screen 0.0393 point pt 5 ps 0.8 lc rgb '#90C987' offset 0.7, -0.15
set label 'walk' at screen 0.6642, screen 0.0393 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'tomato scatter walls=0' at graph -0.02, first 0 right
set label '11.8×  settle' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.2' at graph -0.02, first 1 right
set label '5.08×  bitwave' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.3' at graph -0.02, first 2 right
set label '4.52×  bitwave' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.36' at graph -0.02, first 3 right
set label '3.28×  bitwave' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '2.42×  bitwave' at graph 1.02, first 4 left
set label 'tomato scatter walls=0.41' at graph -0.02, first 5 right
set label '1.35×  settle, undecided' at graph 1.02, first 5 left
set label 'tomato scatter walls=0.43' at graph -0.02, first 6 right
set label '1.58×  settle, undecided' at graph 1.02, first 6 left
set label 'tomato scatter walls=0.5' at graph -0.02, first 7 right
set label '1.75×  bitqueue, undecided' at graph 1.02, first 7 left
$data1 << END
7 1.747 1.584 1.926
END
$data2 << END
1 5.078 3.967 6.5
2 4.52 3.273 6.242
3 3.28 2.719 3.958
4 2.415 1.819 3.207
END
$data3 << END
0 11.85 8.429 16.65
5 1.355 1.183 1.551
6 1.575 1.562 1.588
END
$data4 << END
0 0.5638 0.5638 0.5638
1 0.9198 0.9198 0.9198
2 1.108 1.108 1.108
3 1.188 1.188 1.188
4 1.312 1.312 1.312
5 0.898 0.898 0.898
6 1.362 1.362 1.362
7 1.747 1.747 1.747
END
$data5 << END
0 5.15 5.15 5.15
1 5.078 5.078 5.078
2 4.52 4.52 4.52
3 3.28 3.28 3.28
4 2.415 2.415 2.415
5 1.277 1.277 1.277
6 1.368 1.368 1.368
7 1.338 1.338 1.338
END
$data6 << END
0 0.5092 0.5092 0.5092
1 0.3973 0.3973 0.3973
2 0.3348 0.3348 0.3348
3 0.2926 0.2926 0.2926
4 0.2882 0.2882 0.2882
5 0.1878 0.1878 0.1878
6 0.1114 0.1114 0.1114
7 0.119 0.119 0.119
END
$data7 << END
0 11.85 11.85 11.85
1 3.739 3.739 3.739
2 2.503 2.503 2.503
3 1.84 1.84 1.84
4 1.638 1.638 1.638
5 1.355 1.355 1.355
6 1.575 1.575 1.575
7 1.702 1.702 1.702
END
$data8 << END
0 0.5534 0.5534 0.5534
1 0.8107 0.8107 0.8107
2 1.046 1.046 1.046
3 1.123 1.123 1.123
4 1.269 1.269 1.269
5 1.165 1.165 1.165
6 1.14 1.14 1.14
7 1.022 1.022 1.022
END
$data9 << END
7 1.747 1.584 1.926
1 5.078 3.967 6.5
2 4.52 3.273 6.242
3 3.28 2.719 3.958
4 2.415 1.819 3.207
0 11.85 8.429 16.65
5 1.355 1.183 1.551
6 1.575 1.562 1.588
END
set xrange [8.6769e-02:2.1385e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.1×' 1.000000e-01, '0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#0072B2' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#90C987' notitle, \
     $data4 using 2:($1+0.00) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data5 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data6 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data7 using 2:($1+0.00) with points pt 5 ps 0.8 lc rgb '#90C987' notitle, \
     $data8 using 2:($1-0.24) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
