# time-tomato-scatter-walls-0.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-scatter-walls-0'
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
set label 'tomato scatter walls=0' at screen 0.0187, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0187, screen 0.9000 textcolor rgb '#555555'
$data1 << END
16384 11.13 6.737 18.38
262144 16.15 10.78 24.2
4.1943e+06 22.54 11.44 44.41
END
$data2 << END
16384 14.95 9.735 22.97
262144 11.94 6.708 21.25
4.1943e+06 13.94 7.811 24.86
END
$data3 << END
16384 12.99 8.686 19.43
262144 9.756 6.96 13.67
4.1943e+06 11.76 5.89 23.48
END
$data4 << END
16384 7.997 5.129 12.47
262144 6.161 3.419 11.1
4.1943e+06 7.815 3.981 15.34
END
$data5 << END
16384 2.297 1.439 3.666
262144 1.815 0.9608 3.43
4.1943e+06 1.891 0.979 3.654
END
$data6 << END
16384 1.445 1.052 1.985
262144 0.8716 0.6405 1.186
4.1943e+06 0.836 0.5325 1.312
END
set xrange [1.2417e+04:5.5344e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('128²' 1.638400e+04, '512²' 2.621440e+05, '2048²' 4.194304e+06)
set yrange [4.5388e-01:4.1510e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.5' 5.000000e-01, '1' 1.000000e+00, '2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'walk', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle'
