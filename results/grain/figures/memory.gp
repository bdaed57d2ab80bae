# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 652/72.0, 220/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 652, 220 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1810; set rmargin at screen 0.8252
set tmargin at screen 0.7455; set bmargin at screen 0.4364
set label 'Memory per cell at 1024×1024' at screen 0.0184, screen 0.9182 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0184, screen 0.8318 textcolor rgb '#555555'
set label 'frontier' at screen 0.1549, screen 0.1500 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'frontier-omp:grain=1024' at screen 0.2899, screen 0.1500 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'frontier-omp:grain=16384' at screen 0.5859, screen 0.1500 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'frontier-omp:grain=256' at screen 0.0966, screen 0.0682 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'frontier-omp:grain=4096' at screen 0.3819, screen 0.0682 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'frontier-omp:grain=64' at screen 0.6779, screen 0.0682 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first 0 right
set label '14.7  frontier' at graph 1.02, first 0 left
set label 'swan ponds' at graph -0.02, first 1 right
set label '15.3  frontier' at graph 1.02, first 1 left
$data1 << END
0 14.66 14.66 14.66
1 15.33 15.33 15.33
END
$data2 << END
0 14.85 14.85 14.85
1 15.71 15.71 15.71
END
$data3 << END
0 14.84 14.84 14.84
1 15.41 15.41 15.41
END
$data4 << END
0 14.83 14.83 14.83
1 15.89 15.89 15.89
END
$data5 << END
0 14.82 14.82 14.82
1 15.91 15.91 15.91
END
$data6 << END
0 14.93 14.93 14.93
1 16.01 16.01 16.01
END
set xrange [8.4250e+00:2.7855e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('10' 1.000000e+01, '15' 1.500000e+01, '20' 2.000000e+01)
set yrange [1.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data2 using 2:($1-0.24) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data3 using 2:($1+0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data4 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data6 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle
