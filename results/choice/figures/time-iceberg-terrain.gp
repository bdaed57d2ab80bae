# time-iceberg-terrain.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-iceberg-terrain'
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
set label 'iceberg terrain' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 28.88 26.59 31.38
65536 33.71 32.67 34.78
1.04858e+06 40.46 38.31 42.72
1.67772e+07 21.28 20.42 22.18
END
$data2 << END
4096 4.621 4.18 5.109
65536 2.723 2.49 2.978
1.04858e+06 1.922 1.764 2.095
1.67772e+07 1.15 1.044 1.266
END
$data3 << END
4096 4.591 4.207 5.01
65536 2.724 2.469 3.007
1.04858e+06 1.365 1.239 1.504
1.67772e+07 1.074 1.007 1.145
END
$data4 << END
4096 9.652 8.292 11.23
65536 5.056 4.359 5.865
1.04858e+06 1.896 1.793 2.004
1.67772e+07 0.999 0.9432 1.058
END
set xrange [2.7024e+03:2.5430e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '4096²' 1.677722e+07)
set yrange [7.7950e-01:5.1699e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01, '50' 5.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 4 lc rgb '#6699CC' title 'bitcoast', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)'
