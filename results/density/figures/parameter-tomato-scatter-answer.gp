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
0 14.32 10.01 20.49
0.2 17.82 16.83 18.86
0.3 18.83 15.22 23.3
0.36 17.3 14.26 20.99
0.39 16.22 13.7 19.19
0.41 4.633 2.83 7.586
0.43 2.183 1.352 3.525
0.5 2.392 0.9751 5.869
END
$data2 << END
0 8.132 7.649 8.646
0.2 6.667 6.229 7.135
0.3 5.298 4.537 6.188
0.36 5.475 5.056 5.929
0.39 4.441 3.836 5.141
0.41 0.6804 0.5472 0.8462
0.43 0.2042 0.1339 0.3113
0.5 0.1993 0.1196 0.3321
END
$data3 << END
0 12.19 10.52 14.12
0.2 6.959 6.154 7.87
0.3 5.538 5.317 5.768
0.36 4.421 4.007 4.877
0.39 3.557 3.179 3.98
0.41 0.5477 0.4387 0.6839
0.43 0.1071 0.07925 0.1448
0.5 0.1197 0.1039 0.1378
END
$data4 << END
0 2.024 1.569 2.611
0.2 2.084 1.71 2.54
0.3 1.933 1.459 2.56
0.36 2.597 1.962 3.437
0.39 2.734 2.31 3.235
0.41 0.6664 0.47 0.9448
0.43 0.109 0.0863 0.1377
0.5 0.09474 0.0777 0.1155
END
set xrange [-2.5000e-02:5.2500e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.2' 2.000000e-01, '0.3' 3.000000e-01, '0.36' 3.600000e-01, '0.41' 4.100000e-01, '0.5' 5.000000e-01)
set yrange [5.8422e-02:3.0988e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.1' 1.000000e-01, '0.3' 3.000000e-01, '1' 1.000000e+00, '3' 3.000000e+00, '10' 1.000000e+01, '30' 3.000000e+01)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#332288' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 5 lc rgb '#332288' title 'bitqueue', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave'
