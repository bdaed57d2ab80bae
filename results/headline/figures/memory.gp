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
set label '5.15  frontier' at graph 1.02, first 0 left
set label 'tomato rooms, answer' at graph -0.02, first 1 right
set label '5.15  frontier' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 1.8 right
set label 'walls=0, answer' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '5.16  frontier' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0.25, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '5.15  auto' at graph 1.02, first 3 left
set label 'tomato scatter' at graph -0.02, first 3.8 right
set label 'walls=0.39, answer' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '5.14  auto' at graph 1.02, first 4 left
set label 'tomato maze, field' at graph -0.02, first 5 right
set label '9.16  frontier' at graph 1.02, first 5 left
set label 'tomato rooms, field' at graph -0.02, first 6 right
set label '9.18  frontier' at graph 1.02, first 6 left
set label 'tomato scatter' at graph -0.02, first 6.8 right
set label 'walls=0, field' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '9.18  frontier' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '9.17  frontier' at graph 1.02, first 8 left
set label 'tomato scatter' at graph -0.02, first 8.8 right
set label 'walls=0.39, field' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '9.17  frontier' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '5.09  auto' at graph 1.02, first 10 left
set label 'iceberg slab, answer' at graph -0.02, first 11 right
set label '5.00  auto' at graph 1.02, first 11 left
set label 'iceberg dumbbell, field' at graph -0.02, first 12 right
set label '8.82  auto' at graph 1.02, first 12 left
set label 'iceberg slab, field' at graph -0.02, first 13 right
set label '8.62  auto' at graph 1.02, first 13 left
set label 'swan ponds, answer' at graph -0.02, first 14 right
set label '4.98  auto' at graph 1.02, first 14 left
set label 'swan solid, answer' at graph -0.02, first 15 right
set label '4.99  auto' at graph 1.02, first 15 left
set label 'swan ponds, field' at graph -0.02, first 16 right
set label '8.71  auto' at graph 1.02, first 16 left
set label 'swan solid, field' at graph -0.02, first 17 right
set label '8.57  auto' at graph 1.02, first 17 left
$data1 << END
0 5.39 5.39 5.39
1 6.077 6.077 6.077
2 6.078 6.078 6.078
3 5.146 5.146 5.146
4 5.136 5.136 5.136
5 9.417 9.417 9.417
6 10.75 10.75 10.75
7 11.22 11.22 11.22
8 10.75 10.75 10.75
9 10.74 10.74 10.74
10 5.086 5.086 5.086
11 4.998 4.998 4.998
12 8.823 8.823 8.823
13 8.617 8.617 8.617
14 4.979 4.979 4.979
15 4.991 4.991 4.991
16 8.713 8.713 8.713
17 8.567 8.567 8.567
END
$data2 << END
0 8.143 8.143 8.143
1 8.162 8.162 8.162
2 8.142 8.142 8.142
3 8.147 8.147 8.147
4 8.15 8.15 8.15
5 12.17 12.17 12.17
6 12.15 12.15 12.15
7 12.16 12.16 12.16
8 12.14 12.14 12.14
9 12.15 12.15 12.15
16 12.29 12.29 12.29
17 12.16 12.16 12.16
END
$data3 << END
0 5.146 5.146 5.146
1 5.149 5.149 5.149
2 5.16 5.16 5.16
3 5.173 5.173 5.173
4 5.141 5.141 5.141
5 9.159 9.159 9.159
6 9.184 9.184 9.184
7 9.176 9.176 9.176
8 9.167 9.167 9.167
9 9.172 9.172 9.172
10 8.192 8.192 8.192
11 8.166 8.166 8.166
12 11.18 11.18 11.18
13 11.22 11.22 11.22
14 5.719 5.719 5.719
15 5.193 5.193 5.193
16 9.651 9.651 9.651
17 9.18 9.18 9.18
END
$data4 << END
2 13.48 13.48 13.48
7 17.48 17.48 17.48
14 7.582 7.582 7.582
15 13.58 13.58 13.58
16 10.56 10.56 10.56
17 17.5 17.5 17.5
END
set xrange [4.3300e+00:2.0122e+01]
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
