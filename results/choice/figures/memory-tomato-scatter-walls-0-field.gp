# memory-tomato-scatter-walls-0-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory-tomato-scatter-walls-0-field'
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
set label 'tomato scatter walls=0, field' at screen 0.0161, screen 0.9514 font bold_font
set label 'Peak memory of the whole process per cell, against size' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 3443 3443 3443
147456 98.53 98.53 98.53
4.1943e+06 12.11 12.11 12.11
END
$data2 << END
4096 3441 3441 3441
147456 98.06 98.06 98.06
4.1943e+06 11.27 11.27 11.27
END
$data3 << END
4096 3469 3469 3469
147456 98.36 98.36 98.36
4.1943e+06 11.26 11.26 11.26
END
$data4 << END
4096 3474 3474 3474
147456 97.92 97.92 97.92
4.1943e+06 9.542 9.542 9.542
END
$data5 << END
4096 3445 3445 3445
147456 96.61 96.61 96.61
4.1943e+06 9.206 9.206 9.206
END
$data6 << END
4096 3403 3403 3403
147456 97 97 97
4.1943e+06 8.785 8.785 8.785
END
$data7 << END
4096 3453 3453 3453
147456 96.17 96.17 96.17
4.1943e+06 8.465 8.465 8.465
END
set xrange [2.8963e+03:5.9316e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '384²' 1.474560e+05, '2048²' 4.194304e+06)
set yrange [6.2655e+00:4.6934e+03]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02, '1000' 1.000000e+03, '3000' 3.000000e+03)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data2 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)', \
     $data3 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data4 using 1:2 with linespoints lw 1.6 pt 11 dt 1 lc rgb '#AA4499' title 'walk-tbb (2 threads)', \
     $data5 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data6 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data7 using 1:2 with linespoints lw 1.6 pt 3 dt 1 lc rgb '#42150A' title 'leap'
