# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 666/72.0, 232/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 666, 232 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1982; set rmargin at screen 0.8288
set tmargin at screen 0.7586; set bmargin at screen 0.3362
set label 'Memory per cell at 512×512' at screen 0.0180, screen 0.9224 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0180, screen 0.8405 textcolor rgb '#555555'
set label 'frontier' at screen 0.4580, screen 0.0647 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first 0 right
set label '49.9  frontier' at graph 1.02, first 0 left
set label 'iceberg dumbbell' at graph -0.02, first 1 right
set label '52.9  frontier' at graph 1.02, first 1 left
set label 'swan ponds' at graph -0.02, first 2 right
set label '50.4  frontier' at graph 1.02, first 2 left
$data1 << END
0 49.91 49.91 49.91
1 52.91 52.91 52.91
2 50.37 50.37 50.37
END
set xrange [2.8262e+01:9.3440e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('30' 3.000000e+01, '50' 5.000000e+01, '70' 7.000000e+01)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle
