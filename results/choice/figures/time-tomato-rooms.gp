# time-tomato-rooms.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-rooms'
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
set label 'tomato rooms' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 5.443 5.286 5.605
65536 4.539 4.271 4.825
1.04858e+06 5.162 4.87 5.472
1.67772e+07 8.513 8.178 8.861
END
$data2 << END
4096 11.19 10.58 11.84
65536 6.844 6.45 7.262
1.04858e+06 7.678 7.388 7.98
1.67772e+07 6.795 6.299 7.33
END
$data3 << END
4096 5.231 4.776 5.73
65536 2.069 1.798 2.382
1.04858e+06 1.27 1.185 1.36
1.67772e+07 1.023 0.9091 1.152
END
$data4 << END
4096 5.457 5.17 5.761
65536 1.696 1.509 1.907
1.04858e+06 1.265 1.195 1.34
1.67772e+07 0.9715 0.8614 1.096
END
set xrange [2.7024e+03:2.5430e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '4096²' 1.677722e+07)
set yrange [7.4907e-01:1.3616e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01)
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
