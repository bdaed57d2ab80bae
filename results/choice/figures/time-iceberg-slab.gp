# time-iceberg-slab.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-iceberg-slab'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 745/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 745, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1128; set rmargin at screen 0.7034
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'iceberg slab' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 55.35 49.19 62.27
65536 57.49 53.92 61.3
1.04858e+06 58.88 45.88 75.56
END
$data2 << END
4096 45.94 34.19 61.72
65536 32.04 21.76 47.18
1.04858e+06 19.17 18 20.42
1.67772e+07 12.52 8.585 18.25
END
$data3 << END
4096 9.657 9.102 10.25
65536 7.481 7.14 7.839
1.04858e+06 7.509 6 9.397
1.67772e+07 9.343 7.984 10.93
END
$data4 << END
4096 9.543 8.44 10.79
65536 8.202 7.889 8.527
1.04858e+06 7.999 6.894 9.282
1.67772e+07 8.313 6.647 10.4
END
set xrange [2.7024e+03:2.5430e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '4096²' 1.677722e+07)
set yrange [5.2178e+00:8.6894e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('10' 1.000000e+01, '20' 2.000000e+01, '50' 5.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 4 lc rgb '#6699CC' title 'bitcoast', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)'
