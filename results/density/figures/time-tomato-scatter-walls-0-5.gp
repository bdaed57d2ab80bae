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
16384 1.539 0.9048 2.618
262144 1.263 0.7533 2.119
4.1943e+06 2 1.295 3.091
END
$data2 << END
16384 0.2796 0.1801 0.4341
262144 0.1578 0.1125 0.2214
4.1943e+06 0.2091 0.1331 0.3283
END
$data3 << END
16384 0.4125 0.292 0.5827
262144 0.1377 0.1027 0.1845
4.1943e+06 0.1987 0.1269 0.311
END
$data4 << END
16384 0.5577 0.3733 0.8333
262144 0.154 0.1309 0.1811
4.1943e+06 0.1513 0.09444 0.2422
END
$data5 << END
16384 0.3469 0.2238 0.5377
262144 0.1124 0.09012 0.1402
4.1943e+06 0.1208 0.07059 0.2067
END
$data6 << END
16384 0.3402 0.2038 0.5679
262144 0.1153 0.0876 0.1518
4.1943e+06 0.1093 0.06485 0.1844
END
set xrange [1.2417e+04:5.5344e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('128²' 1.638400e+04, '512²' 2.621440e+05, '2048²' 4.194304e+06)
set yrange [6.0531e-02:3.6132e+00]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.1' 1.000000e-01, '0.2' 2.000000e-01, '0.5' 5.000000e-01, '1' 1.000000e+00, '2' 2.000000e+00)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'walk', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#90C987' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle', \
     $data6 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#0072B2' notitle, \
     $data6 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue'
