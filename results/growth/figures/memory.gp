# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 747/72.0, 802/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 747, 802 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.3226; set rmargin at screen 0.8849
set tmargin at screen 0.9302; set bmargin at screen 0.0973
set label 'Memory per cell at 8192×8192' at screen 0.0161, screen 0.9776 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0161, screen 0.9539 textcolor rgb '#555555'
set label 'auto' at screen 0.4806, screen 0.0187 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'tomato maze, answer' at graph -0.02, first 0 right
set label '2.21  auto' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label 'source_density=0.001 walls=0.1, answer' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '1.78  auto' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 1.8 right
set label 'walls=0, answer' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '2.96  auto' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0.25, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '1.78  auto' at graph 1.02, first 3 left
set label 'tomato scatter' at graph -0.02, first 3.8 right
set label 'walls=0.39, answer' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '1.78  auto' at graph 1.02, first 4 left
set label 'tomato maze, field' at graph -0.02, first 5 right
set label '7.21  auto' at graph 1.02, first 5 left
set label 'tomato scatter' at graph -0.02, first 5.8 right
set label 'source_density=0.001 walls=0.1, field' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '7.14  auto' at graph 1.02, first 6 left
set label 'tomato scatter' at graph -0.02, first 6.8 right
set label 'walls=0, field' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '8.66  auto' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '8.71  auto' at graph 1.02, first 8 left
set label 'tomato scatter' at graph -0.02, first 8.8 right
set label 'walls=0.39, field' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '7.59  auto' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '1.43  auto' at graph 1.02, first 10 left
set label 'iceberg rough, answer' at graph -0.02, first 11 right
set label '1.42  auto' at graph 1.02, first 11 left
set label 'iceberg slab, answer' at graph -0.02, first 12 right
set label '1.44  auto' at graph 1.02, first 12 left
set label 'iceberg dumbbell, field' at graph -0.02, first 13 right
set label '5.33  auto' at graph 1.02, first 13 left
set label 'iceberg rough, field' at graph -0.02, first 14 right
set label '5.34  auto' at graph 1.02, first 14 left
set label 'iceberg slab, field' at graph -0.02, first 15 right
set label '5.35  auto' at graph 1.02, first 15 left
set label 'swan ponds' at graph -0.02, first 15.8 right
set label 'water=0.0005, answer' at graph -0.02, first 16.22 right font small_font textcolor rgb '#555555'
set label '1.78  auto' at graph 1.02, first 16 left
set label 'swan ponds' at graph -0.02, first 16.8 right
set label 'water=0.05, answer' at graph -0.02, first 17.22 right font small_font textcolor rgb '#555555'
set label '1.77  auto' at graph 1.02, first 17 left
set label 'swan solid, answer' at graph -0.02, first 18 right
set label '1.79  auto' at graph 1.02, first 18 left
set label 'swan ponds' at graph -0.02, first 18.8 right
set label 'water=0.0005, field' at graph -0.02, first 19.22 right font small_font textcolor rgb '#555555'
set label '5.46  auto' at graph 1.02, first 19 left
set label 'swan ponds' at graph -0.02, first 19.8 right
set label 'water=0.05, field' at graph -0.02, first 20.22 right font small_font textcolor rgb '#555555'
set label '5.46  auto' at graph 1.02, first 20 left
set label 'swan solid, field' at graph -0.02, first 21 right
set label '5.46  auto' at graph 1.02, first 21 left
$data1 << END
0 2.21 2.21 2.21
1 1.784 1.784 1.784
2 2.96 2.96 2.96
3 1.776 1.776 1.776
4 1.777 1.777 1.777
5 7.208 7.208 7.208
6 7.144 7.144 7.144
7 8.658 8.658 8.658
8 8.712 8.712 8.712
9 7.592 7.592 7.592
10 1.431 1.431 1.431
11 1.418 1.418 1.418
12 1.439 1.439 1.439
13 5.333 5.333 5.333
14 5.337 5.337 5.337
15 5.346 5.346 5.346
16 1.783 1.783 1.783
17 1.766 1.766 1.766
18 1.786 1.786 1.786
19 5.464 5.464 5.464
20 5.463 5.463 5.463
21 5.464 5.464 5.464
END
set xrange [1.2328e+00:1.0019e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01)
set yrange [21.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle
