# memory-tomato-scatter-walls-0-36.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory-tomato-scatter-walls-0-36'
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
set label 'Peak memory of the whole process per cell, against size' at screen 0.0187, screen 0.9000 textcolor rgb '#555555'
$data1 << END
16384 828.5 828.5 828.5
262144 57.5 57.5 57.5
4.1943e+06 9.94 9.94 9.94
END
$data2 << END
16384 828 828 828
262144 53.52 53.52 53.52
4.1943e+06 5.72 5.72 5.72
END
$data3 << END
16384 836.9 836.9 836.9
262144 53.83 53.83 53.83
4.1943e+06 5.253 5.253 5.253
END
$data4 << END
16384 820.9 820.9 820.9
262144 52.59 52.59 52.59
4.1943e+06 5.19 5.19 5.19
END
$data5 << END
16384 827.4 827.4 827.4
262144 52.54 52.54 52.54
4.1943e+06 5.001 5.001 5.001
END
$data6 << END
16384 820.4 820.4 820.4
262144 52.66 52.66 52.66
4.1943e+06 4.437 4.437 4.437
END
set xrange [1.2417e+04:5.5344e+06]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('128²' 1.638400e+04, '512²' 2.621440e+05, '2048²' 4.194304e+06)
set yrange [3.4140e+00:1.0875e+03]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('10' 1.000000e+01, '30' 3.000000e+01, '100' 1.000000e+02, '300' 3.000000e+02, '1000' 1.000000e+03)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 pt 15 dt 1 lc rgb '#117733' title 'dsu', \
     $data2 using 1:2 with linespoints lw 1.6 pt 5 dt 1 lc rgb '#90C987' title 'settle', \
     $data3 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'walk', \
     $data4 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data5 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data6 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#0072B2' title 'bitqueue'
