# knob-frontier-omp-grain-swan-ponds-1024x1024.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'knob-frontier-omp-grain-swan-ponds-1024x1024'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 752/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 752, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1117; set rmargin at screen 0.6968
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'swan ponds' at screen 0.0160, screen 0.9514 font bold_font
set label 'Time of frontier-omp against grain at 1024×1024, with 95% intervals' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
64 10.83 8.043 14.58
256 8.482 6.683 10.77
1024 8.888 6.899 11.45
4096 8.814 6.703 11.59
16384 9.623 7.122 13
END
set xrange [4.8503e+01:2.1619e+04]
set xlabel 'grain'
set logscale x
set xtics ('64' 6.400000e+01, '256' 2.560000e+02, '1024' 1.024000e+03, '4096' 4.096000e+03, '16384' 1.638400e+04)
set yrange [5.4281e+00:1.7947e+01]
set ylabel 'time (ms)'
set logscale y
set ytics ('7' 7.000000e+00, '10' 1.000000e+01, '15' 1.500000e+01)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'frontier-omp (2 threads)'
