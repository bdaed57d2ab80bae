# time-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-scatter'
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
set label 'tomato scatter' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 3.721 3.461 4
65536 3.544 3.288 3.82
1.04858e+06 3.686 3.487 3.896
1.67772e+07 8.176 8.025 8.329
END
$data2 << END
4096 6.442 5.937 6.99
65536 4.798 4.456 5.167
1.04858e+06 4.805 4.514 5.115
1.67772e+07 5.075 4.738 5.437
END
$data3 << END
4096 2.87 2.483 3.317
65536 1.973 1.736 2.243
1.04858e+06 0.8391 0.768 0.9168
1.67772e+07 1.029 0.9197 1.152
END
$data4 << END
4096 2.882 2.519 3.297
65536 1.634 1.416 1.885
1.04858e+06 0.8536 0.7721 0.9436
1.67772e+07 0.9815 0.8615 1.118
END
set xrange [2.7024e+03:2.5430e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '4096²' 1.677722e+07)
set yrange [6.6784e-01:9.5779e+00]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '2' 2.000000e+00, '5' 5.000000e+00)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#332288' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 5 lc rgb '#332288' title 'bitqueue', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)'
