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
0 13.94 7.811 24.86
0.2 21.92 13.02 36.91
0.3 29.15 19.93 42.63
0.36 26.14 25.63 26.66
0.39 24.26 23.77 24.75
0.41 7.486 5.651 9.915
0.43 3.986 3.829 4.15
0.5 3.305 2.525 4.325
END
$data2 << END
0 7.815 3.981 15.34
0.2 7.889 4.224 14.74
0.3 8.964 6.496 12.37
0.36 7.585 6.216 9.257
0.39 6.997 6.245 7.84
0.41 1.504 0.8287 2.729
0.43 0.5284 0.4438 0.6292
0.5 0.444 0.3549 0.5553
END
$data3 << END
0 1.891 0.979 3.654
0.2 2.162 1.092 4.283
0.3 2.62 2.505 2.74
0.36 3.019 2.833 3.218
0.39 4.069 3.113 5.319
0.41 1.155 0.7579 1.759
0.43 0.4587 0.4057 0.5186
0.5 0.3751 0.2967 0.4741
END
$data4 << END
0 11.76 5.89 23.48
0.2 9.292 5.594 15.43
0.3 8.633 5.891 12.65
0.36 6.232 6.127 6.338
0.39 5.527 4.09 7.469
0.41 1.141 0.6067 2.148
0.43 0.4136 0.3641 0.4698
0.5 0.3581 0.2728 0.4701
END
$data5 << END
0 22.54 11.44 44.41
0.2 14.66 8.435 25.48
0.3 11.58 11.14 12.03
0.36 9.514 9.362 9.668
0.39 8.074 7.746 8.416
0.41 1.812 1.547 2.123
0.43 0.4574 0.3304 0.6333
0.5 0.3045 0.2369 0.3914
END
$data6 << END
0 0.836 0.5325 1.312
0.2 2.266 1.593 3.223
0.3 3.568 2.556 4.981
0.36 4.347 3.795 4.98
0.39 4.43 3.351 5.857
0.41 0.9309 0.5982 1.449
0.43 0.3559 0.3194 0.3967
0.5 0.2895 0.2316 0.3618
END
set xrange [-2.5000e-02:5.2500e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.2' 2.000000e-01, '0.3' 3.000000e-01, '0.36' 3.600000e-01, '0.41' 4.100000e-01, '0.5' 5.000000e-01)
set yrange [1.7841e-01:5.5333e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.3' 3.000000e-01, '1' 1.000000e+00, '3' 3.000000e+00, '10' 1.000000e+01, '30' 3.000000e+01)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'walk', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle'
