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
4096 337.7 247.3 461.4
65536 1208 725 2014
END
$data2 << END
4096 15.2 11.93 19.35
65536 14.7 12.37 17.47
1.04858e+06 15.47 11.15 21.48
4.1943e+06 16.99 14.43 20.01
END
$data3 << END
4096 5.307 4.251 6.625
65536 4.358 3.494 5.436
1.04858e+06 5.177 3.093 8.666
4.1943e+06 7.644 7.354 7.945
END
$data4 << END
4096 4.387 3.693 5.212
65536 3.978 3.291 4.808
1.04858e+06 5.311 2.498 11.29
4.1943e+06 6.488 4.272 9.853
END
$data5 << END
4096 4.419 3.634 5.374
65536 3.975 3.281 4.816
1.04858e+06 4.984 3.335 7.449
4.1943e+06 6.392 3.748 10.9
END
$data6 << END
4096 10.52 8.896 12.45
65536 9.529 8.086 11.23
1.04858e+06 6.065 4.525 8.129
4.1943e+06 5.898 4.467 7.787
END
$data7 << END
4096 4.418 3.865 5.05
65536 4.016 3.283 4.913
1.04858e+06 4.487 3.282 6.135
4.1943e+06 5.552 4.243 7.264
END
$data8 << END
4096 2.587 1.871 3.578
65536 1.627 1.446 1.831
1.04858e+06 1.817 1.471 2.245
4.1943e+06 2.031 1.598 2.581
END
$data9 << END
4096 2.953 2.132 4.088
65536 1.281 0.9943 1.651
1.04858e+06 1.089 0.7154 1.658
4.1943e+06 1.315 1.016 1.702
END
$data10 << END
4096 2.948 2.127 4.085
65536 1.318 1.02 1.702
1.04858e+06 1.113 0.7712 1.607
4.1943e+06 1.269 1.016 1.587
END
$data11 << END
4096 2.522 1.799 3.536
65536 1.6 1.41 1.816
1.04858e+06 1.208 0.8389 1.74
4.1943e+06 1.185 1.016 1.381
END
$data12 << END
4096 3.02 2.205 4.136
65536 1.264 0.9905 1.613
1.04858e+06 0.8211 0.5683 1.186
4.1943e+06 1.009 0.4078 2.496
END
$data13 << END
4096 2.893 2.036 4.11
65536 1.289 0.9512 1.745
1.04858e+06 0.9111 0.6652 1.248
4.1943e+06 0.967 0.5843 1.601
END
$data14 << END
4096 2.983 2.165 4.109
65536 1.284 1.015 1.624
1.04858e+06 0.8156 0.5814 1.144
4.1943e+06 0.8519 0.5441 1.334
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.7941e-01:2.7135e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#88CCEE' title 'walk', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data11 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#E69F00' notitle, \
     $data11 using 1:2 with linespoints lw 1.6 pt 8 dt 1 lc rgb '#E69F00' title 'settle-tbb (2 threads)', \
     $data12 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data12 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data13 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data13 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data14 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data14 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)'
