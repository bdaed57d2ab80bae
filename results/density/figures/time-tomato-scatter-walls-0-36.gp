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
16384 15.14 12.5 18.34
262144 15.8 13.56 18.42
4.1943e+06 18.52 17.14 20.01
END
$data2 << END
16384 3.239 2.607 4.024
262144 3.32 2.659 4.145
4.1943e+06 5.419 4.042 7.266
END
$data3 << END
16384 3.04 2.297 4.025
262144 3.146 2.618 3.781
4.1943e+06 4.823 4.222 5.51
END
$data4 << END
16384 8.794 7.735 9.997
262144 5.313 4.579 6.164
4.1943e+06 4.561 4.472 4.651
END
$data5 << END
16384 2.557 2.024 3.228
262144 2.455 2.113 2.853
4.1943e+06 2.945 2.683 3.233
END
$data6 << END
16384 2.009 1.488 2.712
262144 1.396 0.949 2.054
4.1943e+06 1.703 1.375 2.11
END
set xrange [1.2417e+04:5.5344e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('128²' 1.638400e+04, '512²' 2.621440e+05, '2048²' 4.194304e+06)
set yrange [8.1485e-01:2.3304e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('1' 1.000000e+00, '2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01, '20' 2.000000e+01)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'walk', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave'
