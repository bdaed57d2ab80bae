# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 834/72.0, 862/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 834, 862 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.3177; set rmargin at screen 0.8213
set tmargin at screen 0.9350; set bmargin at screen 0.0905
set label 'Memory per cell' at screen 0.0144, screen 0.9791 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0144, screen 0.9571 textcolor rgb '#555555'
set label 'auto' at screen 0.1415, screen 0.0174 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.2134, screen 0.0174 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.3189, screen 0.0174 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'frontier' at screen 0.4496, screen 0.0174 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.5552, screen 0.0174 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.6775, screen 0.0174 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk' at screen 0.8249, screen 0.0174 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'tomato 64room_005.map, answer' at graph -0.02, first -0.2 right
set label '512×512' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '52.9  bitwave-tbb' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map, answer' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '14.8  frontier' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map, answer' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '53.1  frontier' at graph 1.02, first 2 left
set label 'tomato depot.pgm, answer' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '74.3  bitwave-tbb' at graph 1.02, first 3 left
set label 'tomato random512-40-5.map, answer' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '53.1  frontier' at graph 1.02, first 4 left
set label 'tomato willow.pgm, answer' at graph -0.02, first 4.8 right
set label '608×566' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '40.9  bitwave-tbb' at graph 1.02, first 5 left
set label 'tomato 64room_005.map, field' at graph -0.02, first 5.8 right
set label '512×512' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '57.6  frontier' at graph 1.02, first 6 left
set label 'tomato Boston_0_1024.map, field' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '18.9  frontier' at graph 1.02, first 7 left
set label 'tomato depot.pgm, field' at graph -0.02, first 7.8 right
set label '307×604' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '78.4  frontier' at graph 1.02, first 8 left
set label 'tomato maze512-1-9.map, field' at graph -0.02, first 8.8 right
set label '512×512' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '57.3  frontier' at graph 1.02, first 9 left
set label 'tomato random512-40-5.map, field' at graph -0.02, first 9.8 right
set label '512×512' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '57.1  frontier' at graph 1.02, first 10 left
set label 'tomato willow.pgm, field' at graph -0.02, first 10.8 right
set label '608×566' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '45.0  frontier' at graph 1.02, first 11 left
set label 'iceberg Paris_1_512.map, answer' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '52.9  tilesweep-tbb' at graph 1.02, first 12 left
set label 'iceberg arctic-19990310.npy, answer' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '101  bitcoast' at graph 1.02, first 13 left
set label 'iceberg arctic-20171002.npy, answer' at graph -0.02, first 13.8 right
set label '448×304' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '101  tilesweep-tbb' at graph 1.02, first 14 left
set label 'iceberg Boston_0_1024.map, field' at graph -0.02, first 14.8 right
set label '1024×1024' at graph -0.02, first 15.22 right font small_font textcolor rgb '#555555'
set label '18.6  bitcoast' at graph 1.02, first 15 left
set label 'iceberg arctic-19990310.npy, field' at graph -0.02, first 15.8 right
set label '448×304' at graph -0.02, first 16.22 right font small_font textcolor rgb '#555555'
set label '105  tilesweep-tbb' at graph 1.02, first 16 left
set label 'iceberg arctic-20171002.npy, field' at graph -0.02, first 16.8 right
set label '448×304' at graph -0.02, first 17.22 right font small_font textcolor rgb '#555555'
set label '105  auto' at graph 1.02, first 17 left
set label 'swan Boston_0_1024.map, answer' at graph -0.02, first 17.8 right
set label '1024×1024' at graph -0.02, first 18.22 right font small_font textcolor rgb '#555555'
set label '15.0  bitwave-tbb' at graph 1.02, first 18 left
set label 'swan Paris_1_512.map, answer' at graph -0.02, first 18.8 right
set label '512×512' at graph -0.02, first 19.22 right font small_font textcolor rgb '#555555'
set label '53.2  bitwave-tbb' at graph 1.02, first 19 left
set label 'swan willow.pgm, answer' at graph -0.02, first 19.8 right
set label '608×566' at graph -0.02, first 20.22 right font small_font textcolor rgb '#555555'
set label '40.8  auto' at graph 1.02, first 20 left
set label 'swan Boston_0_1024.map, field' at graph -0.02, first 20.8 right
set label '1024×1024' at graph -0.02, first 21.22 right font small_font textcolor rgb '#555555'
set label '18.8  auto' at graph 1.02, first 21 left
set label 'swan Paris_1_512.map, field' at graph -0.02, first 21.8 right
set label '512×512' at graph -0.02, first 22.22 right font small_font textcolor rgb '#555555'
set label '56.6  bitwave-tbb' at graph 1.02, first 22 left
set label 'swan willow.pgm, field' at graph -0.02, first 22.8 right
set label '608×566' at graph -0.02, first 23.22 right font small_font textcolor rgb '#555555'
set label '44.4  bitwave-tbb' at graph 1.02, first 23 left
$data1 << END
0 56.3 56.3 56.3
1 16.23 16.23 16.23
2 56.61 56.61 56.61
3 79 79 79
4 55.34 55.34 55.34
5 43.71 43.71 43.71
6 62.62 62.62 62.62
7 21.93 21.93 21.93
8 84.53 84.53 84.53
9 60.23 60.23 60.23
10 62.4 62.4 62.4
11 48.59 48.59 48.59
12 53.36 53.36 53.36
13 101.1 101.1 101.1
14 101.6 101.6 101.6
15 18.68 18.68 18.68
16 105.5 105.5 105.5
17 104.6 104.6 104.6
18 15.06 15.06 15.06
19 53.58 53.58 53.58
20 40.85 40.85 40.85
21 18.77 18.77 18.77
22 56.9 56.9 56.9
23 44.66 44.66 44.66
END
$data2 << END
12 53.92 53.92 53.92
13 100.9 100.9 100.9
14 101.7 101.7 101.7
15 18.56 18.56 18.56
16 105.9 105.9 105.9
17 106.3 106.3 106.3
END
$data3 << END
0 52.93 52.93 52.93
1 14.99 14.99 14.99
2 53.19 53.19 53.19
3 74.29 74.29 74.29
4 53.09 53.09 53.09
5 40.9 40.9 40.9
6 59.22 59.22 59.22
7 22.78 22.78 22.78
8 80.36 80.36 80.36
9 60.64 60.64 60.64
10 59.47 59.47 59.47
11 46.34 46.34 46.34
12 53.83 53.83 53.83
13 102.5 102.5 102.5
14 101.4 101.4 101.4
15 19.38 19.38 19.38
16 105.9 105.9 105.9
17 105.9 105.9 105.9
18 14.96 14.96 14.96
19 53.23 53.23 53.23
20 40.89 40.89 40.89
21 18.79 18.79 18.79
22 56.61 56.61 56.61
23 44.42 44.42 44.42
END
$data4 << END
0 53.45 53.45 53.45
1 14.81 14.81 14.81
2 53.15 53.15 53.15
3 74.5 74.5 74.5
4 53.08 53.08 53.08
5 40.95 40.95 40.95
6 57.63 57.63 57.63
7 18.88 18.88 18.88
8 78.38 78.38 78.38
9 57.27 57.27 57.27
10 57.15 57.15 57.15
11 45.02 45.02 45.02
12 56.02 56.02 56.02
13 104.4 104.4 104.4
14 103.4 103.4 103.4
15 20.77 20.77 20.77
16 108 108 108
17 106.6 106.6 106.6
18 20.87 20.87 20.87
19 59.12 59.12 59.12
20 43.9 43.9 43.9
21 24.85 24.85 24.85
22 63.48 63.48 63.48
23 47.74 47.74 47.74
END
$data5 << END
0 53.99 53.99 53.99
1 16.18 16.18 16.18
2 54.25 54.25 54.25
3 75.55 75.55 75.55
4 54.06 54.06 54.06
5 41.57 41.57 41.57
6 60.22 60.22 60.22
7 21.94 21.94 21.94
8 81.59 81.59 81.59
9 60.22 60.22 60.22
10 60.32 60.32 60.32
11 47.73 47.73 47.73
END
$data6 << END
12 52.93 52.93 52.93
13 101.1 101.1 101.1
14 100.7 100.7 100.7
15 18.73 18.73 18.73
16 104.8 104.8 104.8
17 104.7 104.7 104.7
END
$data7 << END
0 54.41 54.41 54.41
1 14.99 14.99 14.99
2 54.2 54.2 54.2
3 75.61 75.61 75.61
4 53.88 53.88 53.88
5 41.66 41.66 41.66
6 58.47 58.47 58.47
7 19.13 19.13 19.13
8 79.84 79.84 79.84
9 58.36 58.36 58.36
10 58.51 58.51 58.51
11 46.01 46.01 46.01
END
set xrange [1.2875e+01:1.2417e+02]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('20' 2.000000e+01, '50' 5.000000e+01, '100' 1.000000e+02)
set yrange [23.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data4 using 2:($1+0.00) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data5 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data6 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data7 using 2:($1+0.00) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle
