# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 722/72.0, 682/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 722, 682 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2604; set rmargin at screen 0.8421
set tmargin at screen 0.9179; set bmargin at screen 0.1144
set label 'Memory per cell at 2048×2048' at screen 0.0166, screen 0.9736 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0166, screen 0.9457 textcolor rgb '#555555'
set label 'auto' at screen 0.3019, screen 0.0220 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'boost-bfs' at screen 0.3850, screen 0.0220 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'frontier' at screen 0.5166, screen 0.0220 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'opencv' at screen 0.6385, screen 0.0220 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tomato maze, answer' at graph -0.02, first 0 right
set label '5.17  frontier' at graph 1.02, first 0 left
set label 'tomato rooms, answer' at graph -0.02, first 1 right
set label '5.19  frontier' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 1.8 right
set label 'walls=0, answer' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '5.21  frontier' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0.25, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '4.93  auto' at graph 1.02, first 3 left
set label 'tomato scatter' at graph -0.02, first 3.8 right
set label 'walls=0.39, answer' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '4.94  auto' at graph 1.02, first 4 left
set label 'tomato maze, field' at graph -0.02, first 5 right
set label '9.18  frontier' at graph 1.02, first 5 left
set label 'tomato rooms, field' at graph -0.02, first 6 right
set label '9.20  frontier' at graph 1.02, first 6 left
set label 'tomato scatter' at graph -0.02, first 6.8 right
set label 'walls=0, field' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '9.22  frontier' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '9.21  frontier' at graph 1.02, first 8 left
set label 'tomato scatter' at graph -0.02, first 8.8 right
set label 'walls=0.39, field' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '9.18  frontier' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '5.10  auto' at graph 1.02, first 10 left
set label 'iceberg slab, answer' at graph -0.02, first 11 right
set label '5.01  auto' at graph 1.02, first 11 left
set label 'iceberg dumbbell, field' at graph -0.02, first 12 right
set label '8.96  auto' at graph 1.02, first 12 left
set label 'iceberg slab, field' at graph -0.02, first 13 right
set label '8.63  auto' at graph 1.02, first 13 left
set label 'swan ponds, answer' at graph -0.02, first 14 right
set label '5.03  auto' at graph 1.02, first 14 left
set label 'swan solid, answer' at graph -0.02, first 15 right
set label '4.99  auto' at graph 1.02, first 15 left
set label 'swan ponds, field' at graph -0.02, first 16 right
set label '8.59  auto' at graph 1.02, first 16 left
set label 'swan solid, field' at graph -0.02, first 17 right
set label '8.61  auto' at graph 1.02, first 17 left
$data1 << END
0 5.369 5.369 5.369
1 6.091 6.091 6.091
2 6.103 6.103 6.103
3 4.932 4.932 4.932
4 4.939 4.939 4.939
5 9.369 9.369 9.369
6 11.88 11.88 11.88
7 11.25 11.25 11.25
8 10.79 10.79 10.79
9 10.76 10.76 10.76
10 5.103 5.103 5.103
11 5.006 5.006 5.006
12 8.958 8.958 8.958
13 8.63 8.63 8.63
14 5.025 5.025 5.025
15 4.99 4.99 4.99
16 8.595 8.595 8.595
17 8.607 8.607 8.607
END
$data2 << END
0 8.193 8.193 8.193
1 8.187 8.187 8.187
2 8.198 8.198 8.198
3 8.158 8.158 8.158
4 8.182 8.182 8.182
5 12.17 12.17 12.17
6 12.18 12.18 12.18
7 12.18 12.18 12.18
8 12.19 12.19 12.19
9 12.22 12.22 12.22
16 12.3 12.3 12.3
17 12.18 12.18 12.18
END
$data3 << END
0 5.169 5.169 5.169
1 5.189 5.189 5.189
2 5.207 5.207 5.207
3 5.21 5.21 5.21
4 5.177 5.177 5.177
5 9.179 9.179 9.179
6 9.204 9.204 9.204
7 9.22 9.22 9.22
8 9.212 9.212 9.212
9 9.182 9.182 9.182
10 8.221 8.221 8.221
11 8.216 8.216 8.216
12 11.23 11.23 11.23
13 11.24 11.24 11.24
14 5.716 5.716 5.716
15 6.185 6.185 6.185
16 9.67 9.67 9.67
17 9.191 9.191 9.191
END
$data4 << END
2 13.52 13.52 13.52
7 17.54 17.54 17.54
14 7.599 7.599 7.599
15 13.57 13.57 13.57
16 10.54 10.54 10.54
17 17.54 17.54 17.54
END
set xrange [4.2884e+00:2.0177e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('5' 5.000000e+00, '7' 7.000000e+00, '10' 1.000000e+01, '15' 1.500000e+01, '20' 2.000000e+01)
set yrange [17.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data4 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle
