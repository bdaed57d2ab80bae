# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 925/72.0, 712/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 925, 712 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2032; set rmargin at screen 0.6573
set tmargin at screen 0.9213; set bmargin at screen 0.1096
set label 'Speed-up over frontier at 2048×2048' at screen 0.0130, screen 0.9747 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0130, screen 0.9480 textcolor rgb '#555555'
set label 'auto' at screen 0.1286, screen 0.0211 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.1935, screen 0.0211 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.2886, screen 0.0211 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.3838, screen 0.0211 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'leap' at screen 0.5016, screen 0.0211 point pt 3 ps 0.8 lc rgb '#42150A' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.5665, screen 0.0211 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.6768, screen 0.0211 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk-tbb' at screen 0.8097, screen 0.0211 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'tomato corridor, answer' at graph -0.02, first 0 right
set label '3.03×  auto (2 threads), undecided' at graph 1.02, first 0 left
set label 'tomato maze, answer' at graph -0.02, first 1 right
set label '2.33×  auto (2 threads), undecided' at graph 1.02, first 1 left
set label 'tomato rooms, answer' at graph -0.02, first 2 right
set label '6.52×  auto (2 threads), undecided' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '17.5×  settle-tbb (2 threads), undecided' at graph 1.02, first 3 left
set label 'tomato spiral, answer' at graph -0.02, first 4 right
set label '2.23×  bitqueue, undecided' at graph 1.02, first 4 left
set label 'tomato corridor, field' at graph -0.02, first 5 right
set label '2.63×  settle-tbb (2 threads), undecided' at graph 1.02, first 5 left
set label 'tomato maze, field' at graph -0.02, first 6 right
set label '2.62×  walk-tbb (2 threads), undecided' at graph 1.02, first 5.8 left
set label 'timeout: bitwave-tbb' at graph 1.02, first 6.22 left font small_font textcolor rgb '#555555'
set label 'tomato rooms, field' at graph -0.02, first 7 right
set label '11.1×  settle-tbb (2 threads), undecided' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '7.27×  settle-tbb (2 threads), undecided' at graph 1.02, first 8 left
set label 'tomato spiral, field' at graph -0.02, first 9 right
set label '1.69×  settle-tbb (2 threads), undecided' at graph 1.02, first 8.8 left
set label 'timeout: bitwave-tbb, leap' at graph 1.02, first 9.22 left font small_font textcolor rgb '#555555'
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '24.9×  auto (2 threads), tie' at graph 1.02, first 10 left
set label 'iceberg terrain, answer' at graph -0.02, first 11 right
set label '19.3×  auto (2 threads)' at graph 1.02, first 11 left
set label 'iceberg dumbbell, field' at graph -0.02, first 12 right
set label '16.6×  tilesweep-tbb (2 threads), undecided' at graph 1.02, first 12 left
set label 'swan channel, answer' at graph -0.02, first 13 right
set label '25.9×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 13 left
set label 'swan floes, answer' at graph -0.02, first 14 right
set label '36.2×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 14 left
set label 'swan solid, answer' at graph -0.02, first 15 right
set label '17.6×  auto (2 threads), undecided' at graph 1.02, first 15 left
set label 'swan channel, field' at graph -0.02, first 16 right
set label '5.38×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 16 left
set label 'swan floes, field' at graph -0.02, first 17 right
set label '14.3×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 17 left
set label 'swan solid, field' at graph -0.02, first 18 right
set label '8.71×  bitwave-tbb (2 threads), undecided' at graph 1.02, first 18 left
$data1 << END
0 3.031 2.447 3.753
1 2.332 2.056 2.644
2 6.518 4.52 9.399
10 24.89 18.89 32.8
11 19.32 13.77 27.09
15 17.65 12.61 24.69
END
$data2 << END
4 2.229 1.844 2.694
END
$data3 << END
13 25.93 19.67 34.17
14 36.17 25.76 50.78
16 5.378 4.266 6.78
17 14.3 10.37 19.71
18 8.707 5.914 12.82
END
$data4 << END
3 17.48 12.71 24.05
5 2.635 2.41 2.881
7 11.11 10.45 11.81
8 7.266 5.573 9.474
9 1.685 1.375 2.064
END
$data5 << END
12 16.58 12.47 22.05
END
$data6 << END
6 2.617 2.221 3.084
END
$data7 << END
0 3.031 3.031 3.031
1 2.332 2.332 2.332
2 6.518 6.518 6.518
3 16.88 16.88 16.88
4 1.916 1.916 1.916
5 2.538 2.538 2.538
6 2.585 2.585 2.585
7 10.07 10.07 10.07
8 7.414 7.414 7.414
9 1.62 1.62 1.62
10 24.89 24.89 24.89
11 19.32 19.32 19.32
12 15.08 15.08 15.08
13 23.16 23.16 23.16
14 32.93 32.93 32.93
15 17.65 17.65 17.65
16 5.158 5.158 5.158
17 13.31 13.31 13.31
18 8.702 8.702 8.702
END
$data8 << END
10 8.817 8.817 8.817
11 20.86 20.86 20.86
12 1.812 1.812 1.812
END
$data9 << END
0 1.27 1.27 1.27
1 1.792 1.792 1.792
2 0.7734 0.7734 0.7734
3 0.6358 0.6358 0.6358
4 2.229 2.229 2.229
5 1.153 1.153 1.153
6 1.113 1.113 1.113
7 0.6171 0.6171 0.6171
8 0.6812 0.6812 0.6812
9 1.286 1.286 1.286
END
$data10 << END
0 1.209 1.209 1.209
1 0.4208 0.4208 0.4208
2 6.873 6.873 6.873
3 6.205 6.205 6.205
4 0.4957 0.4957 0.4957
5 0.6755 0.6755 0.6755
6 0.2799 0.2799 0.2799
7 6.689 6.689 6.689
8 7.699 7.699 7.699
10 4.112 4.112 4.112
11 17.12 17.12 17.12
12 2.4 2.4 2.4
13 25.93 25.93 25.93
14 36.17 36.17 36.17
15 17.56 17.56 17.56
16 5.378 5.378 5.378
17 14.3 14.3 14.3
18 8.707 8.707 8.707
END
$data11 << END
0 1.131 1.131 1.131
1 0.3861 0.3861 0.3861
2 4.571 4.571 4.571
3 10.56 10.56 10.56
4 0.4669 0.4669 0.4669
5 0.6646 0.6646 0.6646
6 0.2873 0.2873 0.2873
7 3.982 3.982 3.982
8 4.565 4.565 4.565
END
$data12 << END
0 2.891 2.891 2.891
1 1.005 1.005 1.005
2 8.457 8.457 8.457
3 17.48 17.48 17.48
4 1.831 1.831 1.831
5 2.635 2.635 2.635
6 1.14 1.14 1.14
7 11.11 11.11 11.11
8 7.266 7.266 7.266
9 1.685 1.685 1.685
END
$data13 << END
10 24.58 24.58 24.58
11 13.7 13.7 13.7
12 16.58 16.58 16.58
END
$data14 << END
0 0.8727 0.8727 0.8727
1 2.253 2.253 2.253
2 0.6083 0.6083 0.6083
3 0.6403 0.6403 0.6403
4 1.908 1.908 1.908
5 0.7565 0.7565 0.7565
6 2.617 2.617 2.617
7 0.582 0.582 0.582
8 0.7103 0.7103 0.7103
9 1.634 1.634 1.634
END
$data15 << END
0 3.031 2.447 3.753
1 2.332 2.056 2.644
2 6.518 4.52 9.399
10 24.89 18.89 32.8
11 19.32 13.77 27.09
15 17.65 12.61 24.69
4 2.229 1.844 2.694
13 25.93 19.67 34.17
14 36.17 25.76 50.78
16 5.378 4.266 6.78
17 14.3 10.37 19.71
18 8.707 5.914 12.82
3 17.48 12.71 24.05
5 2.635 2.41 2.881
7 11.11 10.45 11.81
8 7.266 5.573 9.474
9 1.685 1.375 2.064
12 16.58 12.47 22.05
6 2.617 2.221 3.084
END
set xrange [2.1579e-01:6.5862e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [18.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#0072B2' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#DDCC77' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#D55E00' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data7 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data8 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data9 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data10 using 2:($1+0.00) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data11 using 2:($1-0.24) with points pt 3 ps 0.8 lc rgb '#42150A' notitle, \
     $data12 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data13 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data14 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data15 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
