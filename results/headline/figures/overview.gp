# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 785/72.0, 682/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 785, 682 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2395; set rmargin at screen 0.7745
set tmargin at screen 0.9179; set bmargin at screen 0.1144
set label 'Speed-up over frontier at 2048×2048' at screen 0.0153, screen 0.9736 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0153, screen 0.9457 textcolor rgb '#555555'
set label 'auto' at screen 0.1325, screen 0.0220 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'boost-bfs' at screen 0.2089, screen 0.0220 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'limit-read (reference)' at screen 0.3299, screen 0.0220 point pt 1 ps 0.8 lc rgb '#777777' offset 0.7, -0.15
set label 'limit-write (reference)' at screen 0.5669, screen 0.0220 point pt 1 ps 0.8 lc rgb '#777777' offset 0.7, -0.15
set label 'opencv' at screen 0.8127, screen 0.0220 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tomato maze, answer' at graph -0.02, first 0 right
set label '2.21×  auto (2 threads)' at graph 1.02, first 0 left
set label 'tomato rooms, answer' at graph -0.02, first 1 right
set label '7.15×  auto (2 threads)' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 1.8 right
set label 'walls=0, answer' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '16.9×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0.25, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '6.48×  auto (2 threads)' at graph 1.02, first 3 left
set label 'tomato scatter' at graph -0.02, first 3.8 right
set label 'walls=0.39, answer' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '3.79×  auto (2 threads)' at graph 1.02, first 4 left
set label 'tomato maze, field' at graph -0.02, first 5 right
set label '2.79×  auto (2 threads)' at graph 1.02, first 5 left
set label 'tomato rooms, field' at graph -0.02, first 6 right
set label '10.5×  auto (2 threads)' at graph 1.02, first 6 left
set label 'tomato scatter' at graph -0.02, first 6.8 right
set label 'walls=0, field' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '21.6×  auto (2 threads)' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '7.88×  auto (2 threads)' at graph 1.02, first 8 left
set label 'tomato scatter' at graph -0.02, first 8.8 right
set label 'walls=0.39, field' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '4.94×  auto (2 threads)' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '18.6×  auto (2 threads)' at graph 1.02, first 9.8 left
set label 'timeout: opencv' at graph 1.02, first 10.22 left font small_font textcolor rgb '#555555'
set label 'iceberg slab, answer' at graph -0.02, first 11 right
set label '33.1×  auto (2 threads)' at graph 1.02, first 10.8 left
set label 'timeout: opencv' at graph 1.02, first 11.22 left font small_font textcolor rgb '#555555'
set label 'iceberg dumbbell, field' at graph -0.02, first 12 right
set label '11.2×  auto (2 threads)' at graph 1.02, first 12 left
set label 'iceberg slab, field' at graph -0.02, first 13 right
set label '27.0×  auto (2 threads)' at graph 1.02, first 13 left
set label 'swan ponds, answer' at graph -0.02, first 14 right
set label '21.7×  auto (2 threads)' at graph 1.02, first 14 left
set label 'swan solid, answer' at graph -0.02, first 15 right
set label '17.5×  auto (2 threads)' at graph 1.02, first 15 left
set label 'swan ponds, field' at graph -0.02, first 16 right
set label '17.3×  auto (2 threads)' at graph 1.02, first 16 left
set label 'swan solid, field' at graph -0.02, first 17 right
set label '7.93×  auto (2 threads)' at graph 1.02, first 17 left
$data1 << END
0 2.214 2 2.451
1 7.149 4.88 10.47
2 16.93 11.63 24.66
3 6.479 5.446 7.708
4 3.794 3.041 4.733
5 2.792 2.434 3.202
6 10.54 9.124 12.17
7 21.62 15.88 29.44
8 7.878 6.659 9.319
9 4.943 4.256 5.741
10 18.63 11.84 29.32
11 33.07 17.5 62.51
12 11.16 7.44 16.74
13 27 22.13 32.95
14 21.65 16.17 29
15 17.46 14.26 21.38
16 17.32 14.92 20.11
17 7.925 6.242 10.06
END
$data2 << END
0 2.214 2.214 2.214
1 7.149 7.149 7.149
2 16.93 16.93 16.93
3 6.479 6.479 6.479
4 3.794 3.794 3.794
5 2.792 2.792 2.792
6 10.54 10.54 10.54
7 21.62 21.62 21.62
8 7.878 7.878 7.878
9 4.943 4.943 4.943
10 18.63 18.63 18.63
11 33.07 33.07 33.07
12 11.16 11.16 11.16
13 27 27 27
14 21.65 21.65 21.65
15 17.46 17.46 17.46
16 17.32 17.32 17.32
17 7.925 7.925 7.925
END
$data3 << END
0 0.3973 0.3973 0.3973
1 0.4505 0.4505 0.4505
2 0.6018 0.6018 0.6018
3 0.3341 0.3341 0.3341
4 0.3166 0.3166 0.3166
5 0.7753 0.7753 0.7753
6 0.815 0.815 0.815
7 1.12 1.12 1.12
8 0.6704 0.6704 0.6704
9 0.6568 0.6568 0.6568
16 1.002 1.002 1.002
17 0.9074 0.9074 0.9074
END
$data4 << END
0 184.4 184.4 184.4
1 257.1 257.1 257.1
2 76.97 76.97 76.97
3 153.8 153.8 153.8
4 47.57 47.57 47.57
10 204.7 204.7 204.7
11 289.2 289.2 289.2
14 283.6 283.6 283.6
15 234 234 234
END
$data5 << END
5 57.62 57.62 57.62
6 54.33 54.33 54.33
7 69.41 69.41 69.41
8 47.86 47.86 47.86
9 45.2 45.2 45.2
12 92.07 92.07 92.07
13 275.5 275.5 275.5
16 126.9 126.9 126.9
17 59.04 59.04 59.04
END
$data6 << END
2 1.04 1.04 1.04
7 2.324 2.324 2.324
14 0.5054 0.5054 0.5054
15 0.5937 0.5937 0.5937
16 2.917 2.917 2.917
17 1.756 1.756 1.756
END
$data7 << END
0 2.214 2 2.451
1 7.149 4.88 10.47
2 16.93 11.63 24.66
3 6.479 5.446 7.708
4 3.794 3.041 4.733
5 2.792 2.434 3.202
6 10.54 9.124 12.17
7 21.62 15.88 29.44
8 7.878 6.659 9.319
9 4.943 4.256 5.741
10 18.63 11.84 29.32
11 33.07 17.5 62.51
12 11.16 7.44 16.74
13 27 22.13 32.95
14 21.65 16.17 29
15 17.46 14.26 21.38
16 17.32 14.92 20.11
17 7.925 6.242 10.06
END
set xrange [2.2513e-01:4.0673e+02]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '10×' 1.000000e+01, '100×' 1.000000e+02)
set yrange [17.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data3 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data4 using 2:($1+0.24) with points pt 1 ps 0.8 lc rgb '#777777' notitle, \
     $data5 using 2:($1+0.00) with points pt 1 ps 0.8 lc rgb '#777777' notitle, \
     $data6 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
