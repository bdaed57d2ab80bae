# parameter-tomato-scatter-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'parameter-tomato-scatter-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 640/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 640, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1313; set rmargin at screen 0.8187
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato scatter, answer' at screen 0.0187, screen 0.9514 font bold_font
set label 'Time per cell against walls at 2048×2048, with 95% intervals' at screen 0.0187, screen 0.9000 textcolor rgb '#555555'
$data1 << END
0 13.94 11.82 16.43
0.2 16.44 12.88 20.99
0.3 16.28 13.16 20.16
0.36 18.52 17.14 20.01
0.39 16.37 11.94 22.44
0.41 4.11 2.714 6.223
0.43 2.339 2.112 2.591
0.5 1.996 1.149 3.469
END
$data2 << END
0 7.096 5.143 9.791
0.2 6.532 4.993 8.545
0.3 5.453 4.394 6.766
0.36 5.419 4.042 7.266
0.39 4.717 3.168 7.024
0.41 0.6879 0.4363 1.085
0.43 0.2702 0.2317 0.3151
0.5 0.2276 0.1771 0.2927
END
$data3 << END
0 12.82 11.02 14.93
0.2 8.057 6.018 10.79
0.3 5.212 4.097 6.632
0.36 4.823 4.222 5.51
0.39 3.716 3.4 4.061
0.41 0.5747 0.2882 1.146
0.43 0.237 0.2107 0.2667
0.5 0.2246 0.1962 0.2572
END
$data4 << END
0 1.406 1.192 1.658
0.2 1.328 1.031 1.71
0.3 1.267 1.057 1.519
0.36 1.703 1.375 2.11
0.39 2.025 1.523 2.693
0.41 0.5246 0.3305 0.8327
0.43 0.1974 0.1632 0.2387
0.5 0.17 0.1477 0.1956
END
$data5 << END
0 12.59 9.364 16.92
0.2 7.101 5.627 8.961
0.3 4.92 4.266 5.673
0.36 4.561 4.472 4.651
0.39 3.596 2.585 5.003
0.41 0.7528 0.5426 1.044
0.43 0.1946 0.1386 0.2731
0.5 0.1328 0.115 0.1534
END
$data6 << END
0 0.5541 0.4917 0.6244
0.2 1.754 1.461 2.106
0.3 2.211 1.923 2.542
0.36 2.945 2.683 3.233
0.39 2.879 2.628 3.154
0.41 0.4936 0.2957 0.8241
0.43 0.1704 0.1484 0.1955
0.5 0.1326 0.09611 0.183
END
set xrange [-2.5000e-02:5.2500e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.2' 2.000000e-01, '0.3' 3.000000e-01, '0.36' 3.600000e-01, '0.41' 4.100000e-01, '0.5' 5.000000e-01)
set yrange [7.3175e-02:2.9473e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.1' 1.000000e-01, '0.3' 3.000000e-01, '1' 1.000000e+00, '3' 3.000000e+00, '10' 1.000000e+01)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'walk', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle'
