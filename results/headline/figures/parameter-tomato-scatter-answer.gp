# parameter-tomato-scatter-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'parameter-tomato-scatter-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 738/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 738, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1138; set rmargin at screen 0.7100
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato scatter, answer' at screen 0.0163, screen 0.9514 font bold_font
set label 'Time per cell against walls at 2048×2048, with 95% intervals' at screen 0.0163, screen 0.9000 textcolor rgb '#555555'
$data1 << END
0 13.02 11.67 14.52
0.25 18.73 17.28 20.31
0.39 14.46 12.87 16.25
END
$data2 << END
0 6.83 6.05 7.71
END
$data3 << END
0 8.015 7.562 8.494
0.25 6.476 5.614 7.471
0.39 4.333 3.101 6.054
END
$data4 << END
0 0.3541 0.2823 0.4442
0.25 0.8349 0.7219 0.9657
0.39 1.218 1.026 1.445
END
$data5 << END
0 0.01213 0.01123 0.0131
0.25 0.01238 0.01074 0.01428
0.39 0.01241 0.01019 0.01512
END
set xrange [-1.9500e-02:4.0950e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.25' 2.500000e-01, '0.39' 3.900000e-01)
set yrange [6.9673e-03:2.9690e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.01' 1.000000e-02, '0.1' 1.000000e-01, '1' 1.000000e+00, '10' 1.000000e+01)
set grid
set key at screen 0.7209, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#6699CC' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 4 dt 1 lc rgb '#6699CC' title 'boost-bfs', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'opencv', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 6 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data5 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#777777' notitle, \
     $data5 using 1:2 with linespoints lw 1.6 pt 1 dt 2 lc rgb '#777777' title 'limit-read (reference)'
