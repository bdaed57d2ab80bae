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
set label '2.70×  auto (2 threads)' at graph 1.02, first 0 left
set label 'tomato rooms, answer' at graph -0.02, first 1 right
set label '5.88×  auto (2 threads)' at graph 1.02, first 1 left
set label 'tomato scatter' at graph -0.02, first 1.8 right
set label 'walls=0, answer' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '14.6×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato scatter' at graph -0.02, first 2.8 right
set label 'walls=0.25, answer' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '7.23×  auto (2 threads)' at graph 1.02, first 3 left
set label 'tomato scatter' at graph -0.02, first 3.8 right
set label 'walls=0.39, answer' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '3.51×  auto (2 threads)' at graph 1.02, first 4 left
set label 'tomato maze, field' at graph -0.02, first 5 right
set label '3.02×  auto (2 threads)' at graph 1.02, first 5 left
set label 'tomato rooms, field' at graph -0.02, first 6 right
set label '10.5×  auto (2 threads)' at graph 1.02, first 6 left
set label 'tomato scatter' at graph -0.02, first 6.8 right
set label 'walls=0, field' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '20.1×  auto (2 threads)' at graph 1.02, first 7 left
set label 'tomato scatter' at graph -0.02, first 7.8 right
set label 'walls=0.25, field' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '8.79×  auto (2 threads)' at graph 1.02, first 8 left
set label 'tomato scatter' at graph -0.02, first 8.8 right
set label 'walls=0.39, field' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '5.24×  auto (2 threads)' at graph 1.02, first 9 left
set label 'iceberg dumbbell, answer' at graph -0.02, first 10 right
set label '20.0×  auto (2 threads)' at graph 1.02, first 9.8 left
set label 'timeout: opencv' at graph 1.02, first 10.22 left font small_font textcolor rgb '#555555'
set label 'iceberg slab, answer' at graph -0.02, first 11 right
set label '35.7×  auto (2 threads)' at graph 1.02, first 10.8 left
set label 'timeout: opencv' at graph 1.02, first 11.22 left font small_font textcolor rgb '#555555'
set label 'iceberg dumbbell, field' at graph -0.02, first 12 right
set label '12.6×  auto (2 threads)' at graph 1.02, first 12 left
set label 'iceberg slab, field' at graph -0.02, first 13 right
set label '30.9×  auto (2 threads)' at graph 1.02, first 13 left
set label 'swan ponds, answer' at graph -0.02, first 14 right
set label '18.8×  auto (2 threads)' at graph 1.02, first 14 left
set label 'swan solid, answer' at graph -0.02, first 15 right
set label '19.3×  auto (2 threads)' at graph 1.02, first 15 left
set label 'swan ponds, field' at graph -0.02, first 16 right
set label '16.6×  auto (2 threads)' at graph 1.02, first 16 left
set label 'swan solid, field' at graph -0.02, first 17 right
set label '9.91×  auto (2 threads)' at graph 1.02, first 17 left
$data1 << END
0 2.701 2.321 3.143
1 5.879 4.142 8.344
2 14.65 10.67 20.11
3 7.228 6.401 8.162
4 3.514 2.506 4.926
5 3.024 2.644 3.459
6 10.47 8.937 12.28
7 20.12 11.78 34.38
8 8.785 6.878 11.22
9 5.239 4.341 6.324
10 19.97 11.05 36.08
11 35.75 20.67 61.81
12 12.59 8.157 19.43
13 30.91 26.71 35.78
14 18.77 15.19 23.18
15 19.3 16.35 22.77
16 16.61 9.686 28.49
17 9.909 9.315 10.54
END
$data2 << END
0 2.701 2.701 2.701
1 5.879 5.879 5.879
2 14.65 14.65 14.65
3 7.228 7.228 7.228
4 3.514 3.514 3.514
5 3.024 3.024 3.024
6 10.47 10.47 10.47
7 20.12 20.12 20.12
8 8.785 8.785 8.785
9 5.239 5.239 5.239
10 19.97 19.97 19.97
11 35.75 35.75 35.75
12 12.59 12.59 12.59
13 30.91 30.91 30.91
14 18.77 18.77 18.77
15 19.3 19.3 19.3
16 16.61 16.61 16.61
17 9.909 9.909 9.909
END
$data3 << END
0 0.391 0.391 0.391
1 0.4884 0.4884 0.4884
2 0.6157 0.6157 0.6157
3 0.3458 0.3458 0.3458
4 0.3027 0.3027 0.3027
5 0.8271 0.8271 0.8271
6 0.843 0.843 0.843
7 1.22 1.22 1.22
8 0.7558 0.7558 0.7558
9 0.6629 0.6629 0.6629
16 1.015 1.015 1.015
17 1.035 1.035 1.035
END
$data4 << END
0 160.5 160.5 160.5
1 183.2 183.2 183.2
2 174.7 174.7 174.7
3 64.91 64.91 64.91
4 63.32 63.32 63.32
10 324.7 324.7 324.7
11 1118 1118 1118
14 64.88 64.88 64.88
15 286.8 286.8 286.8
END
$data5 << END
5 53.47 53.47 53.47
6 57.5 57.5 57.5
7 49.55 49.55 49.55
8 53.19 53.19 53.19
9 36.46 36.46 36.46
12 73.85 73.85 73.85
13 268.5 268.5 268.5
16 112.7 112.7 112.7
17 68.69 68.69 68.69
END
$data6 << END
2 1.173 1.173 1.173
7 2.267 2.267 2.267
14 0.4894 0.4894 0.4894
15 0.6007 0.6007 0.6007
16 2.879 2.879 2.879
17 1.858 1.858 1.858
END
$data7 << END
0 2.701 2.321 3.143
1 5.879 4.142 8.344
2 14.65 10.67 20.11
3 7.228 6.401 8.162
4 3.514 2.506 4.926
5 3.024 2.644 3.459
6 10.47 8.937 12.28
7 20.12 11.78 34.38
8 8.785 6.878 11.22
9 5.239 4.341 6.324
10 19.97 11.05 36.08
11 35.75 20.67 61.81
12 12.59 8.157 19.43
13 30.91 26.71 35.78
14 18.77 15.19 23.18
15 19.3 16.35 22.77
16 16.61 9.686 28.49
17 9.909 9.315 10.54
END
set xrange [2.0077e-01:1.6865e+03]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '10×' 1.000000e+01, '100×' 1.000000e+02, '1000×' 1.000000e+03)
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
