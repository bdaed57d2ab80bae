# time-tomato-scatter-walls-0-36.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-scatter-walls-0-36'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 640/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 640, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1313; set rmargin at screen 0.8187
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato scatter walls=0.36' at screen 0.0187, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0187, screen 0.9000 textcolor rgb '#555555'
$data1 << END
16384 32.52 31.28 33.82
262144 24.66 19.92 30.52
4.1943e+06 26.14 25.63 26.66
END
$data2 << END
16384 21.07 20.02 22.17
262144 11.88 9.266 15.23
4.1943e+06 9.514 9.362 9.668
END
$data3 << END
16384 8.005 6.571 9.752
262144 5.714 3.427 9.529
4.1943e+06 7.585 6.216 9.257
END
$data4 << END
16384 7.824 7.533 8.127
262144 4.948 3.137 7.805
4.1943e+06 6.232 6.127 6.338
END
$data5 << END
16384 5.143 4.802 5.508
262144 4.584 3.613 5.817
4.1943e+06 4.347 3.795 4.98
END
$data6 << END
16384 4.484 4.343 4.628
262144 2.978 2.112 4.199
4.1943e+06 3.019 2.833 3.218
END
set xrange [1.2417e+04:5.5344e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('128²' 1.638400e+04, '512²' 2.621440e+05, '2048²' 4.194304e+06)
set yrange [1.8364e+00:3.8890e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'walk', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave'
