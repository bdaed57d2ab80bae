# time-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-swan-ponds'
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
set label 'swan ponds' at screen 0.0160, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 119.5 52.92 269.9
65536 124.6 109 142.5
1.04858e+06 120.7 86.55 168.2
END
$data2 << END
4096 11.49 10.26 12.86
65536 10.41 8.53 12.72
1.04858e+06 14.34 13.16 15.63
4.1943e+06 23.39 20.35 26.89
END
$data3 << END
4096 12.91 10.37 16.08
65536 10.6 7.639 14.71
1.04858e+06 12.37 10.73 14.27
4.1943e+06 14.03 12.21 16.11
END
$data4 << END
4096 11.65 8.983 15.11
65536 10.62 8.147 13.85
1.04858e+06 11.78 9.761 14.22
4.1943e+06 13.49 11.8 15.43
END
$data5 << END
4096 12.24 10.52 14.24
65536 9.557 6.738 13.55
1.04858e+06 12.37 8.976 17.04
4.1943e+06 12.76 11.9 13.68
END
$data6 << END
4096 4.451 2.91 6.807
65536 1.39 0.872 2.215
1.04858e+06 0.5489 0.2698 1.117
4.1943e+06 0.4108 0.2613 0.6459
END
$data7 << END
4096 4.347 2.064 9.158
65536 1.568 0.8838 2.782
1.04858e+06 0.4696 0.1699 1.298
4.1943e+06 0.2912 0.1907 0.4446
END
$data8 << END
4096 4.191 3.876 4.532
65536 1.578 0.8811 2.825
1.04858e+06 0.4639 0.1697 1.268
4.1943e+06 0.2859 0.1836 0.4452
END
$data9 << END
4096 5.021 2.83 8.909
65536 1.563 0.9451 2.586
1.04858e+06 0.4785 0.1882 1.217
4.1943e+06 0.2852 0.1859 0.4374
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '2048²' 4.194304e+06)
set yrange [1.3499e-01:2.5247e+02]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '10' 1.000000e+01, '100' 1.000000e+02)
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
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#999933' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 dt 1 pt 10 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data7 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data8 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data8 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data9 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data9 using 1:2 with linespoints lw 1.6 dt 1 pt 13 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)'
