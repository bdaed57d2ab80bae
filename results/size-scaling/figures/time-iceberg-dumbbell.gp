# time-iceberg-dumbbell.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-iceberg-dumbbell'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 759/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 759, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1107; set rmargin at screen 0.6904
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'iceberg dumbbell' at screen 0.0158, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0158, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 374.8 296.2 474.2
65536 1299 837.3 2014
END
$data2 << END
4096 9.918 9.245 10.64
65536 10.04 9.42 10.7
1.04858e+06 12 9.588 15.03
4.1943e+06 17.29 15.73 19
END
$data3 << END
4096 9.907 9.373 10.47
65536 10.08 9.398 10.81
1.04858e+06 12.48 8.735 17.84
4.1943e+06 16.44 10.23 26.42
END
$data4 << END
4096 10.05 7.405 13.64
65536 9.572 9.018 10.16
1.04858e+06 9.436 6.313 14.1
4.1943e+06 15.61 11.88 20.51
END
$data5 << END
4096 9.904 9.182 10.68
65536 10.36 9.648 11.13
1.04858e+06 10.94 7.74 15.47
4.1943e+06 14.09 11.62 17.08
END
$data6 << END
4096 4.751 4.493 5.023
65536 4.951 4.415 5.552
1.04858e+06 4.759 2.705 8.37
4.1943e+06 4.49 3.224 6.252
END
$data7 << END
4096 4.808 4.368 5.291
65536 4.826 4.519 5.154
1.04858e+06 2.769 2.521 3.043
4.1943e+06 3.686 3.085 4.404
END
$data8 << END
4096 4.762 4.407 5.146
65536 4.878 4.512 5.273
1.04858e+06 2.632 1.869 3.706
4.1943e+06 3.376 2.708 4.209
END
$data9 << END
4096 2.047 1.913 2.19
65536 1.606 1.559 1.654
1.04858e+06 1.374 0.9344 2.021
4.1943e+06 1.608 1.149 2.252
END
$data10 << END
4096 11.85 8.053 17.45
65536 3.206 2.838 3.621
1.04858e+06 0.8845 0.6102 1.282
4.1943e+06 0.711 0.5729 0.8824
END
$data11 << END
4096 2.165 2.047 2.289
65536 1.626 1.572 1.681
1.04858e+06 0.7813 0.6087 1.003
4.1943e+06 0.7025 0.4715 1.047
END
$data12 << END
4096 10.87 10.51 11.25
65536 3.024 2.703 3.383
1.04858e+06 0.7199 0.4781 1.084
4.1943e+06 0.6707 0.4767 0.9437
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [3.1094e-01:2.9541e+03]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7009, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#000000' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 2 dt 1 lc rgb '#000000' title 'naive', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 10 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#CC6677' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 12 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data10 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#332288' notitle, \
     $data10 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#332288' title 'tilesweep', \
     $data11 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data11 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data12 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#D55E00' notitle, \
     $data12 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)'
