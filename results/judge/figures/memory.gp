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
set label '15.0  bitwave' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label '1000×1000' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '15.0  bitwave' at graph 1.02, first 1 left
set label 'iceberg dumbbell' at graph -0.02, first 1.8 right
set label '300×300' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '151  naive' at graph 1.02, first 2 left
set label 'iceberg terrain' at graph -0.02, first 2.8 right
set label '300×300' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '152  naive' at graph 1.02, first 3 left
set label 'swan floes' at graph -0.02, first 3.8 right
set label '1500×1500' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '7.64  bitwave' at graph 1.02, first 4 left
set label 'swan solid' at graph -0.02, first 4.8 right
set label '1500×1500' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '7.65  bitwave' at graph 1.02, first 5 left
$data1 << END
0 16.2 16.2 16.2
1 15.81 15.81 15.81
2 153.1 153.1 153.1
3 152.1 152.1 152.1
4 7.904 7.904 7.904
5 7.984 7.984 7.984
END
$data2 << END
0 15 15 15
1 15.03 15.03 15.03
2 151.5 151.5 151.5
3 153.4 153.4 153.4
4 7.639 7.639 7.639
5 7.647 7.647 7.647
END
$data3 << END
0 19.83 19.83 19.83
1 19.92 19.92 19.92
2 159.6 159.6 159.6
3 160.1 160.1 160.1
4 13.98 13.98 13.98
5 12.03 12.03 12.03
END
$data4 << END
0 15.34 15.34 15.34
1 15.38 15.38 15.38
2 153.5 153.5 153.5
3 153.9 153.9 153.9
4 10.02 10.02 10.02
5 8.928 8.928 8.928
END
$data5 << END
2 151.4 151.4 151.4
3 151.5 151.5 151.5
4 8.916 8.916 8.916
END
set xrange [6.5607e+00:1.8636e+02]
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
