# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 659/72.0, 322/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 659, 322 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2003; set rmargin at screen 0.8376
set tmargin at screen 0.8261; set bmargin at screen 0.2422
set label 'Memory per cell' at screen 0.0182, screen 0.9441 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0182, screen 0.8851 textcolor rgb '#555555'
set label 'auto' at screen 0.2595, screen 0.0466 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitwave' at screen 0.3505, screen 0.0466 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'dsu' at screen 0.4734, screen 0.0466 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier' at screen 0.5539, screen 0.0466 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'naive' at screen 0.6874, screen 0.0466 point pt 2 ps 0.8 lc rgb '#000000' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first -0.2 right
set label '1000×1000' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '14.9  bitwave' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label '1000×1000' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '14.9  bitwave' at graph 1.02, first 1 left
set label 'iceberg dumbbell' at graph -0.02, first 1.8 right
set label '300×300' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '151  naive' at graph 1.02, first 2 left
set label 'iceberg terrain' at graph -0.02, first 2.8 right
set label '300×300' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '150  naive' at graph 1.02, first 3 left
set label 'swan floes' at graph -0.02, first 3.8 right
set label '1500×1500' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '7.61  bitwave' at graph 1.02, first 4 left
set label 'swan solid' at graph -0.02, first 4.8 right
set label '1500×1500' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '7.66  bitwave' at graph 1.02, first 5 left
$data1 << END
0 16.19 16.19 16.19
1 15.82 15.82 15.82
2 151.4 151.4 151.4
3 151.6 151.6 151.6
4 7.905 7.905 7.905
5 7.949 7.949 7.949
END
$data2 << END
0 14.93 14.93 14.93
1 14.94 14.94 14.94
2 151.8 151.8 151.8
3 151.6 151.6 151.6
4 7.606 7.606 7.606
5 7.658 7.658 7.658
END
$data3 << END
0 19.81 19.81 19.81
1 19.79 19.79 19.79
2 159.9 159.9 159.9
3 160.2 160.2 160.2
4 14.01 14.01 14.01
5 11.93 11.93 11.93
END
$data4 << END
0 15.31 15.31 15.31
1 15.35 15.35 15.35
2 154.1 154.1 154.1
3 153.6 153.6 153.6
4 9.995 9.995 9.995
5 8.874 8.874 8.874
END
$data5 << END
2 150.9 150.9 150.9
3 150.3 150.3 150.3
4 8.953 8.953 8.953
END
set xrange [6.5308e+00:1.8662e+02]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('10' 1.000000e+01, '20' 2.000000e+01, '50' 5.000000e+01, '100' 1.000000e+02)
set yrange [5.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data3 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data4 using 2:($1+0.00) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data5 using 2:($1-0.24) with points pt 2 ps 0.8 lc rgb '#000000' notitle
