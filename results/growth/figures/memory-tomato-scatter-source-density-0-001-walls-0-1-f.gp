# memory-tomato-scatter-source-density-0-001-walls-0-1-f.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory-tomato-scatter-source-density-0-001-walls-0-1-f'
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
set label 'tomato scatter source_density=0.001 walls=0.1, field' at screen 0.0172, screen 0.9514 font bold_font
set label 'Peak memory of the whole process per cell, against size' at screen 0.0172, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1.04858e+06 20.55 20.55 20.55
6.71089e+07 7.144 7.144 7.144
END
set xrange [8.5171e+05:8.2621e+07]
set xlabel 'grid size (cells)'
set logscale x
set xtics ('1024²' 1.048576e+06, '8192²' 6.710886e+07)
set yrange [6.2119e+00:2.3638e+01]
set ylabel 'memory per cell (bytes)'
set logscale y
set ytics ('7' 7.000000e+00, '10' 1.000000e+01, '15' 1.500000e+01, '20' 2.000000e+01)
set grid
set key at screen 0.7644, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto (2 threads)'
