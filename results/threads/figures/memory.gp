# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 701/72.0, 262/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 701, 262 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2782; set rmargin at screen 0.8773
set tmargin at screen 0.7863; set bmargin at screen 0.2977
set label 'Memory per cell at 4032×4032' at screen 0.0171, screen 0.9313 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0171, screen 0.8588 textcolor rgb '#555555'
set label 'auto' at screen 0.3138, screen 0.0573 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'frontier-omp' at screen 0.3994, screen 0.0573 point pt 10 ps 0.8 lc rgb '#999933' offset 0.7, -0.15
set label 'frontier-tbb' at screen 0.5649, screen 0.0573 point pt 12 ps 0.8 lc rgb '#CC6677' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first -0.2 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '2.66  auto' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 1 right
set label '2.66  auto' at graph 1.02, first 1 left
set label 'iceberg slab' at graph -0.02, first 2 right
set label '2.23  auto' at graph 1.02, first 2 left
set label 'swan ponds' at graph -0.02, first 3 right
set label '2.49  auto' at graph 1.02, first 3 left
$data1 << END
0 2.661 2.661 2.661
1 2.659 2.659 2.659
2 2.233 2.233 2.233
3 2.493 2.493 2.493
END
$data2 << END
0 3.474 3.474 3.474
1 2.835 2.835 2.835
2 6.839 6.839 6.839
3 3.562 3.562 3.562
END
$data3 << END
0 3.994 3.994 3.994
1 3.86 3.86 3.86
2 6.876 6.876 6.876
3 3.582 3.582 3.582
END
set xrange [1.9421e+00:7.9079e+00]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('2' 2.000000e+00, '3' 3.000000e+00, '5' 5.000000e+00, '7' 7.000000e+00)
set yrange [3.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 10 ps 0.8 lc rgb '#999933' notitle, \
     $data3 using 2:($1+0.24) with points pt 12 ps 0.8 lc rgb '#CC6677' notitle
