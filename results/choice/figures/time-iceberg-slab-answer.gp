# time-iceberg-slab-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-iceberg-slab-answer'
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
set label 'iceberg slab, answer' at screen 0.0158, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0158, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 42.3 37.29 47.99
147456 54.31 38.53 76.54
END
$data2 << END
4096 33.51 24.16 46.47
147456 29.3 24.1 35.63
4.1943e+06 13.8 11.68 16.31
END
$data3 << END
4096 8.973 6.534 12.32
147456 7.223 7.038 7.413
4.1943e+06 6.37 4.945 8.207
END
$data4 << END
4096 11.94 8.667 16.44
147456 3.623 3.273 4.011
4.1943e+06 1.78 1.063 2.981
END
$data5 << END
4096 8.752 6.371 12.02
147456 3.437 2.798 4.223
4.1943e+06 1.654 1.035 2.643
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [8.9215e-01:9.4618e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '3' 3.000000e+00, '10' 1.000000e+01, '30' 3.000000e+01)
set grid
set key at screen 0.7009, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#D55E00' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)'
