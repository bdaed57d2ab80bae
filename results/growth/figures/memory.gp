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
set label 'Memory per cell at 8192×8192' at screen 0.0171, screen 0.9619 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0171, screen 0.9216 textcolor rgb '#555555'
set label 'auto' at screen 0.4793, screen 0.0318 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '1.58  auto' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '1.72  auto' at graph 1.02, first 1 left
set label 'tomato scatter walls=0' at graph -0.02, first 2 right
set label '1.45  auto' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 3 right
set label '1.71  auto' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '1.71  auto' at graph 1.02, first 4 left
set label 'iceberg dumbbell' at graph -0.02, first 5 right
set label '1.46  auto' at graph 1.02, first 5 left
set label 'iceberg rough' at graph -0.02, first 6 right
set label '1.47  auto' at graph 1.02, first 6 left
set label 'iceberg slab' at graph -0.02, first 7 right
set label '1.46  auto' at graph 1.02, first 7 left
set label 'swan ponds water=0.0005' at graph -0.02, first 8 right
set label '1.77  auto' at graph 1.02, first 8 left
set label 'swan ponds water=0.05' at graph -0.02, first 9 right
set label '1.75  auto' at graph 1.02, first 9 left
set label 'swan solid' at graph -0.02, first 10 right
set label '1.77  auto' at graph 1.02, first 10 left
$data1 << END
0 1.577 1.577 1.577
1 1.719 1.719 1.719
2 1.45 1.45 1.45
3 1.711 1.711 1.711
4 1.711 1.711 1.711
5 1.463 1.463 1.463
6 1.468 1.468 1.468
7 1.463 1.463 1.463
8 1.767 1.767 1.767
9 1.75 1.75 1.75
10 1.771 1.771 1.771
END
set xrange [8.8151e-01:2.9145e+00]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('1' 1.000000e+00, '1.5' 1.500000e+00, '2' 2.000000e+00)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle
