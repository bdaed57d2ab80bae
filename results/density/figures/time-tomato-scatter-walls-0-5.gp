# time-tomato-scatter-walls-0-5.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-scatter-walls-0-5'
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
set label 'tomato scatter walls=0.5' at screen 0.0187, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0187, screen 0.9000 textcolor rgb '#555555'
$data1 << END
16384 4.55 3.61 5.734
262144 3.723 2.601 5.328
4.1943e+06 3.305 2.525 4.325
END
$data2 << END
16384 0.8768 0.5853 1.314
262144 0.4963 0.3275 0.7522
4.1943e+06 0.444 0.3549 0.5553
END
$data3 << END
16384 1.345 0.8292 2.183
262144 0.34 0.2172 0.5321
4.1943e+06 0.3751 0.2967 0.4741
END
$data4 << END
16384 1.339 1.154 1.553
262144 0.4034 0.2842 0.5724
4.1943e+06 0.3581 0.2728 0.4701
END
$data5 << END
16384 1.255 0.9416 1.672
262144 0.3383 0.2112 0.5418
4.1943e+06 0.3045 0.2369 0.3914
END
$data6 << END
16384 0.9429 0.6909 1.287
262144 0.3359 0.2367 0.4765
4.1943e+06 0.2895 0.2316 0.3618
END
set xrange [1.2417e+04:5.5344e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('128²' 1.638400e+04, '512²' 2.621440e+05, '2048²' 4.194304e+06)
set yrange [1.9185e-01:6.7414e+00]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.2' 2.000000e-01, '0.5' 5.000000e-01, '1' 1.000000e+00, '2' 2.000000e+00, '5' 5.000000e+00)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'walk', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle'
