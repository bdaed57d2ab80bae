# time-swan-floes.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-swan-floes'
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
set label 'swan floes' at screen 0.0161, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 10.27 9.305 11.33
65536 9.053 8.079 10.15
1.04858e+06 11.59 10.31 13.02
1.67772e+07 12.4 12.03 12.79
END
$data2 << END
4096 3.87 3.386 4.423
65536 0.8727 0.7755 0.9821
1.04858e+06 0.2933 0.2822 0.3048
1.67772e+07 0.1836 0.1724 0.1955
END
$data3 << END
4096 3.873 3.379 4.439
65536 0.8458 0.7902 0.9053
1.04858e+06 0.2827 0.2651 0.3015
1.67772e+07 0.1741 0.1632 0.1858
END
set xrange [2.7024e+03:2.5430e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '4096²' 1.677722e+07)
set yrange [1.3113e-01:1.6201e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.3' 3.000000e-01, '1' 1.000000e+00, '3' 3.000000e+00, '10' 1.000000e+01)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#AA4499' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)'
