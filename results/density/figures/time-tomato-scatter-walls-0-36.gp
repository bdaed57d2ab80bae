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
16384 15.65 14.61 16.78
262144 16.25 16.16 16.34
4.1943e+06 17.3 14.26 20.99
END
$data2 << END
16384 3.485 3.008 4.038
262144 3.709 3.544 3.882
4.1943e+06 5.475 5.056 5.929
END
$data3 << END
16384 4.31 3.976 4.671
262144 4.288 4.138 4.444
4.1943e+06 4.421 4.007 4.877
END
$data4 << END
16384 3.292 2.81 3.856
262144 2.689 2.513 2.877
4.1943e+06 2.597 1.962 3.437
END
set xrange [1.2417e+04:5.5344e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('128²' 1.638400e+04, '512²' 2.621440e+05, '2048²' 4.194304e+06)
set yrange [1.7063e+00:2.4143e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#332288' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 5 lc rgb '#332288' title 'bitqueue', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave'
