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
set label '5.20  frontier' at graph 1.02, first 0 left
set label 'tomato rooms, answer' at graph -0.02, first 1 right
set label '5.21  frontier' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 1.8 right
set label 'walls=0, answer' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '5.20  frontier' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0.25, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '4.93  auto' at graph 1.02, first 3 left
set label 'tomato scatter' at graph -0.02, first 3.8 right
set label 'walls=0.39, answer' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '4.91  auto' at graph 1.02, first 4 left
set label 'tomato maze, field' at graph -0.02, first 5 right
set label '9.17  frontier' at graph 1.02, first 5 left
set label 'tomato rooms, field' at graph -0.02, first 6 right
set label '9.22  frontier' at graph 1.02, first 6 left
set label 'tomato scatter' at graph -0.02, first 6.8 right
set label 'walls=0, field' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '9.22  frontier' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '9.21  frontier' at graph 1.02, first 8 left
set label 'tomato scatter' at graph -0.02, first 8.8 right
set label 'walls=0.39, field' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '9.22  frontier' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '4.72  auto' at graph 1.02, first 10 left
set label 'iceberg slab, answer' at graph -0.02, first 11 right
set label '5.12  auto' at graph 1.02, first 11 left
set label 'iceberg dumbbell, field' at graph -0.02, first 12 right
set label '8.63  auto' at graph 1.02, first 12 left
set label 'iceberg slab, field' at graph -0.02, first 13 right
set label '8.65  auto' at graph 1.02, first 13 left
set label 'swan ponds, answer' at graph -0.02, first 14 right
set label '5.03  auto' at graph 1.02, first 14 left
set label 'swan solid, answer' at graph -0.02, first 15 right
set label '5.01  auto' at graph 1.02, first 15 left
set label 'swan ponds, field' at graph -0.02, first 16 right
set label '8.59  auto' at graph 1.02, first 16 left
set label 'swan solid, field' at graph -0.02, first 17 right
set label '8.72  auto' at graph 1.02, first 17 left
$data1 << END
0 5.365 5.365 5.365
1 6.1 6.1 6.1
2 6.12 6.12 6.12
3 4.931 4.931 4.931
4 4.911 4.911 4.911
5 9.39 9.39 9.39
6 11.86 11.86 11.86
7 11.29 11.29 11.29
8 10.77 10.77 10.77
9 10.79 10.79 10.79
10 4.718 4.718 4.718
11 5.115 5.115 5.115
12 8.631 8.631 8.631
13 8.649 8.649 8.649
14 5.034 5.034 5.034
15 5.012 5.012 5.012
16 8.592 8.592 8.592
17 8.719 8.719 8.719
END
$data2 << END
0 8.185 8.185 8.185
1 8.193 8.193 8.193
2 8.192 8.192 8.192
3 8.2 8.2 8.2
4 8.175 8.175 8.175
5 12.18 12.18 12.18
6 12.21 12.21 12.21
7 12.2 12.2 12.2
8 12.18 12.18 12.18
9 12.23 12.23 12.23
16 12.33 12.33 12.33
17 12.22 12.22 12.22
END
$data3 << END
0 5.199 5.199 5.199
1 5.214 5.214 5.214
2 5.198 5.198 5.198
3 5.205 5.205 5.205
4 5.171 5.171 5.171
5 9.171 9.171 9.171
6 9.225 9.225 9.225
7 9.224 9.224 9.224
8 9.206 9.206 9.206
9 9.22 9.22 9.22
10 8.223 8.223 8.223
11 8.206 8.206 8.206
12 11.24 11.24 11.24
13 11.24 11.24 11.24
14 5.723 5.723 5.723
15 6.197 6.197 6.197
16 9.704 9.704 9.704
17 9.21 9.21 9.21
END
$data4 << END
2 13.53 13.53 13.53
7 17.56 17.56 17.56
14 7.643 7.643 7.643
15 13.58 13.58 13.58
16 10.56 10.56 10.56
17 17.57 17.57 17.57
END
set xrange [4.1024e+00:2.0202e+01]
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
