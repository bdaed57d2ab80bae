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
4096 46.21 45.36 47.09
65536 48.07 44.86 51.51
1.04858e+06 57.92 53.15 63.12
END
$data2 << END
4096 32.39 28.25 37.14
65536 27.14 25.25 29.16
1.04858e+06 15.88 14.83 17
1.67772e+07 14.26 13.41 15.16
END
$data3 << END
4096 8.403 7.07 9.987
65536 6.419 5.893 6.992
1.04858e+06 6.845 6.197 7.561
1.67772e+07 8.253 7.538 9.037
END
$data4 << END
4096 8.522 7.65 9.494
65536 6.401 5.911 6.933
1.04858e+06 7.042 6.457 7.679
1.67772e+07 7.701 7.18 8.261
END
set xrange [2.7024e+03:2.5430e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '4096²' 1.677722e+07)
set yrange [5.1245e+00:7.2590e+01]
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
