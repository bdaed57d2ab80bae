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
4096 358 166.8 768.1
65536 1473 900.5 2408
END
$data2 << END
4096 17.06 13.97 20.83
65536 16.12 11.96 21.72
1.04858e+06 19.72 12.99 29.93
4.1943e+06 21.42 21.14 21.7
END
$data3 << END
4096 5.217 5.116 5.32
65536 4.226 3.338 5.35
1.04858e+06 5.13 4.297 6.124
4.1943e+06 7.087 6.129 8.195
END
$data4 << END
4096 5.035 4.108 6.17
65536 4.271 2.81 6.492
1.04858e+06 4.827 4.281 5.443
4.1943e+06 6.929 5.147 9.327
END
$data5 << END
4096 6.478 4.908 8.55
65536 5.86 5.099 6.734
1.04858e+06 5.917 5.749 6.09
4.1943e+06 6.785 6.464 7.122
END
$data6 << END
4096 4.924 4.48 5.411
65536 4.409 3.874 5.019
1.04858e+06 4.442 3.385 5.829
4.1943e+06 6.367 5.26 7.706
END
$data7 << END
4096 4.498 2.799 7.229
65536 2.415 1.266 4.605
1.04858e+06 1.971 0.9424 4.121
4.1943e+06 2.956 2.677 3.264
END
$data8 << END
4096 4.323 2.58 7.244
65536 2.205 1.294 3.758
1.04858e+06 1.654 0.6812 4.014
4.1943e+06 2.774 2.429 3.168
END
$data9 << END
4096 3.452 1.633 7.298
65536 2.36 1.267 4.398
1.04858e+06 1.732 1.086 2.763
4.1943e+06 1.691 1.214 2.355
END
$data10 << END
4096 4.338 2.948 6.382
65536 2.393 1.266 4.526
1.04858e+06 1.844 1.688 2.014
4.1943e+06 1.629 1.521 1.745
END
$data11 << END
4096 3.956 2.463 6.355
65536 2.647 2.302 3.044
1.04858e+06 1.536 1.022 2.308
4.1943e+06 1.605 1.404 1.835
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [6.9763e-01:3.2424e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 2 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 12 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#332288' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 dt 1 pt 5 lc rgb '#332288' title 'bitqueue', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 dt 1 pt 10 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#E69F00' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 dt 1 pt 8 lc rgb '#E69F00' title 'leap', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 13 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data11 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data11 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)'
