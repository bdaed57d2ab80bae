# memory-swan-solid.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory-swan-solid'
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
set label 'swan solid' at screen 0.0161, screen 0.9514 font bold_font
set label 'Peak memory of the whole process per cell, against size' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
4096 3032 3032 3032
65536 189.4 189.4 189.4
1.04858e+06 14.7 14.7 14.7
1.67772e+07 2.752 2.752 2.752
END
$data2 << END
4096 3038 3038 3038
65536 190.1 190.1 190.1
1.04858e+06 14.07 14.07 14.07
1.67772e+07 2.379 2.379 2.379
END
$data3 << END
4096 3027 3027 3027
65536 190.1 190.1 190.1
1.04858e+06 13.51 13.51 13.51
1.67772e+07 2.348 2.348 2.348
END
set xrange [2.7024e+03:2.5430e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('64²' 4.096000e+03, '256²' 6.553600e+04, '1024²' 1.048576e+06, '4096²' 1.677722e+07)
set yrange [1.6413e+00:4.3469e+03]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('10' 1.000000e+01, '100' 1.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 7 lc rgb '#882255' title 'auto (2 threads)', \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 11 lc rgb '#AA4499' title 'bitwave-omp (2 threads)'
