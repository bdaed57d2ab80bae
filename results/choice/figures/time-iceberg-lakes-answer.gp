# time-iceberg-lakes-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-iceberg-lakes-answer'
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
set label 'iceberg lakes, answer' at screen 0.0158, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0158, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 88.47 60.75 128.9
147456 79.2 60.24 104.1
END
$data2 << END
4096 12.75 10.12 16.06
147456 10.55 10.08 11.03
4.1943e+06 33.61 32.89 34.34
END
$data3 << END
4096 35.38 24.8 50.46
147456 30.36 29.85 30.87
END
$data4 << END
4096 12.03 11.75 12.33
147456 4.887 4.801 4.974
4.1943e+06 3.249 2.93 3.604
END
$data5 << END
4096 35.39 28.97 43.23
147456 4.81 4.732 4.889
4.1943e+06 2.904 2.185 3.86
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [1.7817e+00:1.5800e+02]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01, '50' 5.000000e+01, '100' 1.000000e+02)
set grid
set key at screen 0.7009, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#D55E00' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)'
