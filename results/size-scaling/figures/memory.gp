# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 687/72.0, 250/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 687, 250 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1921; set rmargin at screen 0.8035
set tmargin at screen 0.7760; set bmargin at screen 0.3840
set label 'Memory per cell at 2048×2048' at screen 0.0175, screen 0.9280 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0175, screen 0.8520 textcolor rgb '#555555'
set label 'auto' at screen 0.0946, screen 0.1320 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.1820, screen 0.1320 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.3100, screen 0.1320 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave' at screen 0.4381, screen 0.1320 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'bitwave-omp' at screen 0.5560, screen 0.1320 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.7147, screen 0.1320 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'dsu' at screen 0.8734, screen 0.1320 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier' at screen 0.1980, screen 0.0600 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'frontier-omp' at screen 0.3261, screen 0.0600 point pt 10 ps 0.8 lc rgb '#999933' offset 0.7, -0.15
set label 'frontier-tbb' at screen 0.4949, screen 0.0600 point pt 12 ps 0.8 lc rgb '#CC6677' offset 0.7, -0.15
set label 'leap' at screen 0.6638, screen 0.0600 point pt 8 ps 0.8 lc rgb '#E69F00' offset 0.7, -0.15
set label 'naive' at screen 0.7511, screen 0.0600 point pt 2 ps 0.8 lc rgb '#000000' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first 0 right
set label '4.35  bitqueue' at graph 1.02, first 0 left
set label 'iceberg dumbbell' at graph -0.02, first 1 right
set label '4.30  bitcoast' at graph 1.02, first 1 left
set label 'swan ponds' at graph -0.02, first 2 right
set label '4.56  bitwave-omp' at graph 1.02, first 2 left
$data1 << END
0 4.594 4.594 4.594
1 4.421 4.421 4.421
2 4.694 4.694 4.694
END
$data2 << END
1 4.298 4.298 4.298
END
$data3 << END
0 4.35 4.35 4.35
END
$data4 << END
0 4.474 4.474 4.474
1 4.907 4.907 4.907
2 4.569 4.569 4.569
END
$data5 << END
0 4.482 4.482 4.482
1 4.945 4.945 4.945
2 4.562 4.562 4.562
END
$data6 << END
0 4.605 4.605 4.605
1 5.035 5.035 5.035
2 4.715 4.715 4.715
END
$data7 << END
0 12.93 12.93 12.93
1 13.03 13.03 13.03
2 10.67 10.67 10.67
END
$data8 << END
0 5.935 5.935 5.935
1 8.957 8.957 8.957
2 6.715 6.715 6.715
END
$data9 << END
0 5.917 5.917 5.917
1 9.962 9.962 9.962
2 7.222 7.222 7.222
END
$data10 << END
0 6.073 6.073 6.073
1 10.09 10.09 10.09
2 7.589 7.589 7.589
END
$data11 << END
0 4.469 4.469 4.469
END
$data12 << END
2 5.958 5.958 5.958
END
set xrange [3.7377e+00:1.4988e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('5' 5.000000e+00, '7' 7.000000e+00, '10' 1.000000e+01)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data4 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data6 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data7 using 2:($1+0.00) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data8 using 2:($1-0.24) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data9 using 2:($1+0.24) with points pt 10 ps 0.8 lc rgb '#999933' notitle, \
     $data10 using 2:($1+0.00) with points pt 12 ps 0.8 lc rgb '#CC6677' notitle, \
     $data11 using 2:($1-0.24) with points pt 8 ps 0.8 lc rgb '#E69F00' notitle, \
     $data12 using 2:($1+0.24) with points pt 2 ps 0.8 lc rgb '#000000' notitle
