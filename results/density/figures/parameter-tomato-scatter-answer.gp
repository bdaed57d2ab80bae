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
0 10.23 7.673 13.65
0.2 13.8 11.42 16.67
0.3 14.47 10.57 19.81
0.36 14.03 12.68 15.52
0.39 13.87 11 17.48
0.41 3.739 2.253 6.205
0.43 1.79 0.9107 3.519
0.5 2 1.295 3.091
END
$data2 << END
0 6.023 5.59 6.49
0.2 4.979 4.452 5.568
0.3 4.593 2.999 7.034
0.36 3.901 3.38 4.501
0.39 3.54 2.767 4.528
0.41 0.5063 0.3655 0.7014
0.43 0.1959 0.1325 0.2896
0.5 0.2091 0.1331 0.3283
END
$data3 << END
0 8.915 8.525 9.323
0.2 5.711 4.689 6.955
0.3 4.366 2.844 6.702
0.36 3.385 2.652 4.322
0.39 2.718 1.617 4.57
0.41 0.4069 0.2834 0.5841
0.43 0.1761 0.1309 0.237
0.5 0.1987 0.1269 0.311
END
$data4 << END
0 0.95 0.8906 1.013
0.2 0.9741 0.7818 1.214
0.3 1.061 0.6046 1.863
0.36 1.208 0.9811 1.487
0.39 1.503 1.184 1.909
0.41 0.3907 0.2846 0.5363
0.43 0.1453 0.09795 0.2156
0.5 0.1513 0.09444 0.2422
END
$data5 << END
0 0.3886 0.3317 0.4551
0.2 1.421 1.192 1.694
0.3 2.013 1.498 2.705
0.36 2.386 2.155 2.642
0.39 2.431 2.022 2.923
0.41 0.3912 0.254 0.6027
0.43 0.1193 0.08284 0.1719
0.5 0.1208 0.07059 0.2067
END
$data6 << END
0 9.048 8.699 9.411
0.2 5.699 4.779 6.797
0.3 4.315 3.168 5.875
0.36 3.603 3.391 3.829
0.39 2.917 2.665 3.192
0.41 0.6182 0.5135 0.7441
0.43 0.1493 0.08445 0.264
0.5 0.1093 0.06485 0.1844
END
set xrange [-2.5000e-02:5.2500e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.2' 2.000000e-01, '0.3' 3.000000e-01, '0.36' 3.600000e-01, '0.41' 4.100000e-01, '0.5' 5.000000e-01)
set yrange [5.5080e-02:2.6215e+01]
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
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue'
