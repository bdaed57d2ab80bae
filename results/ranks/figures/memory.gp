# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 673/72.0, 172/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 673, 172 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1753; set rmargin at screen 0.7994
set tmargin at screen 0.6744; set bmargin at screen 0.4535
set label 'Memory per cell at 8192×8192' at screen 0.0178, screen 0.8953 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0178, screen 0.7849 textcolor rgb '#555555'
set label 'bitwave' at screen 0.3819, screen 0.0872 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'bitwave-mpi' at screen 0.5022, screen 0.0872 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first 0 right
set label '1.10  bitwave-mpi' at graph 1.02, first 0 left
$data1 << END
0 1.776 1.776 1.776
END
$data2 << END
0 1.097 1.097 1.097
END
set xrange [7.6768e-01:2.5382e+00]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('1' 1.000000e+00, '1.5' 1.500000e+00, '2' 2.000000e+00)
set yrange [0.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data2 using 2:($1-0.24) with points pt 7 ps 0.8 lc rgb '#882255' notitle
