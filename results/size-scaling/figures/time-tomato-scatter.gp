# time-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-scatter'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 752/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 752, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1117; set rmargin at screen 0.6968
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato scatter' at screen 0.0160, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 316.1 243.7 410
65536 900.2 745.2 1088
END
$data2 << END
4096 14.26 13.3 15.29
65536 11.98 9.618 14.91
1.04858e+06 16.82 13.03 21.72
4.1943e+06 18.86 15.55 22.87
END
$data3 << END
4096 4.351 3.49 5.424
65536 3.222 3.167 3.278
1.04858e+06 4.532 3.743 5.486
4.1943e+06 8.022 7.199 8.94
END
$data4 << END
4096 4.234 3.89 4.608
65536 3.128 2.924 3.347
1.04858e+06 4.897 3.885 6.171
4.1943e+06 7.474 6.328 8.827
END
$data5 << END
4096 4.244 3.585 5.025
65536 3.158 2.869 3.477
1.04858e+06 4.574 3.661 5.713
4.1943e+06 6.153 3.865 9.796
END
$data6 << END
4096 7.067 5.423 9.208
65536 4.197 3.891 4.528
1.04858e+06 5.65 4.703 6.788
4.1943e+06 5.823 5.079 6.675
END
$data7 << END
4096 4.055 3.208 5.126
65536 1.418 1.157 1.737
1.04858e+06 1.627 1.155 2.294
4.1943e+06 1.868 1.532 2.279
END
$data8 << END
4096 2.979 1.494 5.943
65536 1.38 1.157 1.645
1.04858e+06 1.437 0.8619 2.395
4.1943e+06 1.65 0.9646 2.822
END
$data9 << END
4096 3.113 1.439 6.736
65536 1.436 1.067 1.933
1.04858e+06 1.257 0.8341 1.894
4.1943e+06 1.334 1.151 1.546
END
$data10 << END
4096 3.24 2.043 5.139
65536 1.38 1.209 1.576
1.04858e+06 1.327 1.022 1.723
4.1943e+06 1.315 1.153 1.5
END
$data11 << END
4096 3.503 2.053 5.975
65536 1.328 1.166 1.513
1.04858e+06 1.208 0.6626 2.204
4.1943e+06 1.212 0.9506 1.546
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [5.6186e-01:1.5595e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 2 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 12 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 10 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#332288' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 dt 1 pt 5 lc rgb '#332288' title 'bitqueue', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#E69F00' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 8 lc rgb '#E69F00' title 'leap', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data11 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data11 using 1:2 with linespoints lw 1.6 dt 1 pt 13 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)'
