# time-tomato-maze-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'time-tomato-maze-field'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 696/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 696, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1207; set rmargin at screen 0.7529
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato maze, field' at screen 0.0172, screen 0.9514 font bold_font
set label 'Time per cell against size, with 95% intervals' at screen 0.0172, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1.04858e+06 2.914 2.822 3.008
6.71089e+07 3.804 3.65 3.964
END
set xrange [8.5171e+05:8.2621e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('1024²' 1.048576e+06, '8192²' 6.710886e+07)
set yrange [1.8395e+00:6.0820e+00]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('2' 2.000000e+00, '3' 3.000000e+00, '5' 5.000000e+00)
set grid
set key at screen 0.7644, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)'
