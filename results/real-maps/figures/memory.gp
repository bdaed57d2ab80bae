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
set label '52.8  bitwave-tbb' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map, answer' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '14.8  frontier' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map, answer' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '53.2  bitwave-tbb' at graph 1.02, first 2 left
set label 'tomato depot.pgm, answer' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '74.2  bitwave-tbb' at graph 1.02, first 3 left
set label 'tomato random512-40-5.map, answer' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '52.8  bitwave-tbb' at graph 1.02, first 4 left
set label 'tomato willow.pgm, answer' at graph -0.02, first 4.8 right
set label '608×566' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '40.6  bitwave-tbb' at graph 1.02, first 5 left
set label 'tomato 64room_005.map, field' at graph -0.02, first 5.8 right
set label '512×512' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '57.2  frontier' at graph 1.02, first 6 left
set label 'tomato Boston_0_1024.map, field' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '18.8  frontier' at graph 1.02, first 7 left
set label 'tomato depot.pgm, field' at graph -0.02, first 7.8 right
set label '307×604' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '78.0  frontier' at graph 1.02, first 8 left
set label 'tomato maze512-1-9.map, field' at graph -0.02, first 8.8 right
set label '512×512' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '57.3  frontier' at graph 1.02, first 9 left
set label 'tomato random512-40-5.map, field' at graph -0.02, first 9.8 right
set label '512×512' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '57.3  frontier' at graph 1.02, first 10 left
set label 'tomato willow.pgm, field' at graph -0.02, first 10.8 right
set label '608×566' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '45.0  frontier' at graph 1.02, first 11 left
set label 'iceberg Paris_1_512.map, answer' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '52.6  tilesweep-tbb' at graph 1.02, first 12 left
set label 'iceberg arctic-19990310.npy, answer' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '101  auto' at graph 1.02, first 13 left
set label 'iceberg arctic-20171002.npy, answer' at graph -0.02, first 13.8 right
set label '448×304' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '100  tilesweep-tbb' at graph 1.02, first 14 left
set label 'iceberg Boston_0_1024.map, field' at graph -0.02, first 14.8 right
set label '1024×1024' at graph -0.02, first 15.22 right font small_font textcolor rgb '#555555'
set label '18.6  bitcoast' at graph 1.02, first 15 left
set label 'iceberg arctic-19990310.npy, field' at graph -0.02, first 15.8 right
set label '448×304' at graph -0.02, first 16.22 right font small_font textcolor rgb '#555555'
set label '105  tilesweep-tbb' at graph 1.02, first 16 left
set label 'iceberg arctic-20171002.npy, field' at graph -0.02, first 16.8 right
set label '448×304' at graph -0.02, first 17.22 right font small_font textcolor rgb '#555555'
set label '104  auto' at graph 1.02, first 17 left
set label 'swan Boston_0_1024.map, answer' at graph -0.02, first 17.8 right
set label '1024×1024' at graph -0.02, first 18.22 right font small_font textcolor rgb '#555555'
set label '15.0  bitwave-tbb' at graph 1.02, first 18 left
set label 'swan Paris_1_512.map, answer' at graph -0.02, first 18.8 right
set label '512×512' at graph -0.02, first 19.22 right font small_font textcolor rgb '#555555'
set label '53.0  auto' at graph 1.02, first 19 left
set label 'swan willow.pgm, answer' at graph -0.02, first 19.8 right
set label '608×566' at graph -0.02, first 20.22 right font small_font textcolor rgb '#555555'
set label '40.9  auto' at graph 1.02, first 20 left
set label 'swan Boston_0_1024.map, field' at graph -0.02, first 20.8 right
set label '1024×1024' at graph -0.02, first 21.22 right font small_font textcolor rgb '#555555'
set label '18.7  auto' at graph 1.02, first 21 left
set label 'swan Paris_1_512.map, field' at graph -0.02, first 21.8 right
set label '512×512' at graph -0.02, first 22.22 right font small_font textcolor rgb '#555555'
set label '56.4  bitwave-tbb' at graph 1.02, first 22 left
set label 'swan willow.pgm, field' at graph -0.02, first 22.8 right
set label '608×566' at graph -0.02, first 23.22 right font small_font textcolor rgb '#555555'
set label '44.5  bitwave-tbb' at graph 1.02, first 23 left
$data1 << END
0 56.41 56.41 56.41
1 16.19 16.19 16.19
2 56.4 56.4 56.4
3 78.99 78.99 78.99
4 55.18 55.18 55.18
5 43.75 43.75 43.75
6 62.39 62.39 62.39
7 21.93 21.93 21.93
8 84.61 84.61 84.61
9 60.34 60.34 60.34
10 62.41 62.41 62.41
11 48.43 48.43 48.43
12 53.01 53.01 53.01
13 100.8 100.8 100.8
14 100.5 100.5 100.5
15 18.65 18.65 18.65
16 105.5 105.5 105.5
17 104.4 104.4 104.4
18 15.07 15.07 15.07
19 52.95 52.95 52.95
20 40.94 40.94 40.94
21 18.69 18.69 18.69
22 56.7 56.7 56.7
23 44.55 44.55 44.55
END
$data2 << END
12 54 54 54
13 101.9 101.9 101.9
14 101.9 101.9 101.9
15 18.55 18.55 18.55
16 106.1 106.1 106.1
17 104.9 104.9 104.9
END
$data3 << END
0 52.82 52.82 52.82
1 15.01 15.01 15.01
2 53.2 53.2 53.2
3 74.17 74.17 74.17
4 52.79 52.79 52.79
5 40.65 40.65 40.65
6 59.2 59.2 59.2
7 22.83 22.83 22.83
8 79.99 79.99 79.99
9 60.66 60.66 60.66
10 59.4 59.4 59.4
11 46.37 46.37 46.37
12 53.73 53.73 53.73
13 101.8 101.8 101.8
14 101 101 101
15 19.43 19.43 19.43
16 106.3 106.3 106.3
17 105.7 105.7 105.7
18 15.03 15.03 15.03
19 53.23 53.23 53.23
20 40.99 40.99 40.99
21 18.8 18.8 18.8
22 56.43 56.43 56.43
23 44.52 44.52 44.52
END
$data4 << END
0 53.42 53.42 53.42
1 14.79 14.79 14.79
2 53.24 53.24 53.24
3 74.61 74.61 74.61
4 52.86 52.86 52.86
5 40.95 40.95 40.95
6 57.23 57.23 57.23
7 18.79 18.79 18.79
8 78.01 78.01 78.01
9 57.34 57.34 57.34
10 57.26 57.26 57.26
11 45 45 45
12 56.22 56.22 56.22
13 104.2 104.2 104.2
14 103.7 103.7 103.7
15 20.82 20.82 20.82
16 107.1 107.1 107.1
17 106.8 106.8 106.8
18 20.93 20.93 20.93
19 59.3 59.3 59.3
20 43.75 43.75 43.75
21 24.88 24.88 24.88
22 63.23 63.23 63.23
23 47.87 47.87 47.87
END
$data5 << END
0 53.94 53.94 53.94
1 16.2 16.2 16.2
2 53.98 53.98 53.98
3 75.59 75.59 75.59
4 53.93 53.93 53.93
5 41.71 41.71 41.71
6 60.06 60.06 60.06
7 21.89 21.89 21.89
8 81.6 81.6 81.6
9 60.02 60.02 60.02
10 59.98 59.98 59.98
11 47.46 47.46 47.46
END
$data6 << END
12 52.6 52.6 52.6
13 101 101 101
14 99.98 99.98 99.98
15 18.64 18.64 18.64
16 105.2 105.2 105.2
17 104.4 104.4 104.4
END
$data7 << END
0 53.94 53.94 53.94
1 14.93 14.93 14.93
2 54.1 54.1 54.1
3 75.77 75.77 75.77
4 53.69 53.69 53.69
5 41.71 41.71 41.71
6 58.42 58.42 58.42
7 19.03 19.03 19.03
8 80.11 80.11 80.11
9 58.15 58.15 58.15
10 58.34 58.34 58.34
11 45.85 45.85 45.85
END
set xrange [1.2858e+01:1.2321e+02]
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
