# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 701/72.0, 472/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 701, 472 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2782; set rmargin at screen 0.8773
set tmargin at screen 0.8814; set bmargin at screen 0.1653
set label 'Memory per cell at 4032×4032, task field' at screen 0.0171, screen 0.9619 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0171, screen 0.9216 textcolor rgb '#555555'
set label 'auto' at screen 0.3638, screen 0.0318 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'frontier' at screen 0.4494, screen 0.0318 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'opencv' at screen 0.5749, screen 0.0318 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '6.06  auto' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '6.32  auto' at graph 1.02, first 1 left
set label 'tomato scatter walls=0' at graph -0.02, first 2 right
set label '6.05  auto' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 3 right
set label '6.32  auto' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '6.31  auto' at graph 1.02, first 4 left
set label 'iceberg dumbbell' at graph -0.02, first 5 right
set label '6.81  auto' at graph 1.02, first 5 left
set label 'iceberg rough' at graph -0.02, first 6 right
set label '7.14  auto' at graph 1.02, first 6 left
set label 'iceberg slab' at graph -0.02, first 7 right
set label '7.15  auto' at graph 1.02, first 7 left
set label 'swan ponds water=0.0005' at graph -0.02, first 8 right
set label '6.05  auto' at graph 1.02, first 8 left
set label 'swan ponds water=0.05' at graph -0.02, first 9 right
set label '6.05  auto' at graph 1.02, first 9 left
set label 'swan solid' at graph -0.02, first 10 right
set label '6.06  auto' at graph 1.02, first 10 left
$data1 << END
0 6.059 6.059 6.059
1 6.321 6.321 6.321
2 6.052 6.052 6.052
3 6.316 6.316 6.316
4 6.313 6.313 6.313
5 6.811 6.811 6.811
6 7.14 7.14 7.14
7 7.148 7.148 7.148
8 6.051 6.051 6.051
9 6.052 6.052 6.052
10 6.057 6.057 6.057
END
$data2 << END
0 6.753 6.753 6.753
1 7.466 7.466 7.466
2 6.77 6.77 6.77
3 6.768 6.768 6.768
4 6.754 6.754 6.754
5 8.77 8.77 8.77
6 8.775 8.775 8.775
7 8.785 8.785 8.785
8 7.231 7.231 7.231
9 11.75 11.75 11.75
10 6.764 6.764 6.764
END
$data3 << END
2 14.84 14.84 14.84
8 7.854 7.854 7.854
9 7.86 7.86 7.86
10 14.85 14.85 14.85
END
set xrange [5.2134e+00:1.7237e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('7' 7.000000e+00, '10' 1.000000e+01, '15' 1.500000e+01)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data3 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle
