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
4096 584.2 563.9 605.2
65536 2294 1771 2970
END
$data2 << END
4096 34.96 33.99 35.96
65536 24.71 23.83 25.63
1.04858e+06 22.6 18.95 26.95
4.1943e+06 19.77 15.15 25.79
END
$data3 << END
4096 26.71 26.34 27.09
65536 23.38 22.33 24.47
1.04858e+06 11.72 8.739 15.71
4.1943e+06 10.1 7.754 13.15
END
$data4 << END
4096 11.23 11.01 11.45
65536 9.245 8.184 10.44
1.04858e+06 8.442 5.247 13.58
4.1943e+06 9.171 5.257 16
END
$data5 << END
4096 11.18 11.08 11.28
65536 9.272 7.891 10.89
1.04858e+06 6.937 5.48 8.78
4.1943e+06 7.614 4.075 14.23
END
$data6 << END
4096 15.56 15.32 15.81
65536 10.01 9.123 10.99
1.04858e+06 7.006 5.642 8.701
4.1943e+06 6.934 6.898 6.97
END
$data7 << END
4096 11.12 10.81 11.43
65536 8.83 6.209 12.56
1.04858e+06 6.745 5.697 7.987
4.1943e+06 6.149 3.912 9.665
END
$data8 << END
4096 5.36 4.863 5.908
65536 3.699 3.481 3.931
1.04858e+06 2.795 2.566 3.045
4.1943e+06 2.641 1.918 3.635
END
$data9 << END
4096 6.537 6.099 7.006
65536 3.049 2.734 3.4
1.04858e+06 2.16 1.389 3.359
4.1943e+06 1.84 1.335 2.536
END
$data10 << END
4096 5.406 4.897 5.969
65536 3.61 3.306 3.941
1.04858e+06 1.915 1.692 2.167
4.1943e+06 1.731 1.703 1.759
END
$data11 << END
4096 6.439 6.034 6.871
65536 3.022 2.606 3.503
1.04858e+06 2.164 1.447 3.235
4.1943e+06 1.625 1.514 1.744
END
$data12 << END
4096 6.515 6.079 6.983
65536 2.975 2.649 3.34
1.04858e+06 1.444 1.29 1.616
4.1943e+06 1.461 0.82 2.601
END
$data13 << END
4096 6.409 5.896 6.966
65536 3.139 2.863 3.441
1.04858e+06 1.735 1.113 2.706
4.1943e+06 1.301 1.029 1.645
END
$data14 << END
4096 6.489 5.936 7.094
65536 2.974 2.603 3.398
1.04858e+06 1.472 1.254 1.727
4.1943e+06 1.281 1.088 1.508
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [6.5192e-01:4.4352e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#88CCEE' title 'walk', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#E69F00' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 pt 8 dt 1 lc rgb '#E69F00' title 'settle-tbb (2 threads)', \
     $data11 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#42150A' notitle, \
     $data11 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap', \
     $data12 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data12 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data13 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data13 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data14 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data14 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)'
