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
set label '52.8  frontier' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map, answer' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '14.8  frontier' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map, answer' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '52.8  bitwave-tbb' at graph 1.02, first 2 left
set label 'tomato depot.pgm, answer' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '74.4  bitwave-tbb' at graph 1.02, first 3 left
set label 'tomato random512-40-5.map, answer' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '52.9  bitwave-tbb' at graph 1.02, first 4 left
set label 'tomato willow.pgm, answer' at graph -0.02, first 4.8 right
set label '608×566' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '40.6  frontier' at graph 1.02, first 5 left
set label 'tomato 64room_005.map, field' at graph -0.02, first 5.8 right
set label '512×512' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '56.8  frontier' at graph 1.02, first 6 left
set label 'tomato Boston_0_1024.map, field' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '18.7  frontier' at graph 1.02, first 7 left
set label 'tomato depot.pgm, field' at graph -0.02, first 7.8 right
set label '307×604' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '77.8  frontier' at graph 1.02, first 8 left
set label 'tomato maze512-1-9.map, field' at graph -0.02, first 8.8 right
set label '512×512' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '56.8  frontier' at graph 1.02, first 9 left
set label 'tomato random512-40-5.map, field' at graph -0.02, first 9.8 right
set label '512×512' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '57.0  bitwave-tbb' at graph 1.02, first 10 left
set label 'tomato willow.pgm, field' at graph -0.02, first 10.8 right
set label '608×566' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '44.6  frontier' at graph 1.02, first 11 left
set label 'iceberg Paris_1_512.map, answer' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '52.5  tilesweep-tbb' at graph 1.02, first 12 left
set label 'iceberg arctic-19990310.npy, answer' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '101  auto' at graph 1.02, first 13 left
set label 'iceberg arctic-20171002.npy, answer' at graph -0.02, first 13.8 right
set label '448×304' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '100  bitcoast' at graph 1.02, first 14 left
set label 'iceberg Boston_0_1024.map, field' at graph -0.02, first 14.8 right
set label '1024×1024' at graph -0.02, first 15.22 right font small_font textcolor rgb '#555555'
set label '18.4  bitcoast' at graph 1.02, first 15 left
set label 'iceberg arctic-19990310.npy, field' at graph -0.02, first 15.8 right
set label '448×304' at graph -0.02, first 16.22 right font small_font textcolor rgb '#555555'
set label '104  auto' at graph 1.02, first 16 left
set label 'iceberg arctic-20171002.npy, field' at graph -0.02, first 16.8 right
set label '448×304' at graph -0.02, first 17.22 right font small_font textcolor rgb '#555555'
set label '104  auto' at graph 1.02, first 17 left
set label 'swan Boston_0_1024.map, answer' at graph -0.02, first 17.8 right
set label '1024×1024' at graph -0.02, first 18.22 right font small_font textcolor rgb '#555555'
set label '14.9  auto' at graph 1.02, first 18 left
set label 'swan Paris_1_512.map, answer' at graph -0.02, first 18.8 right
set label '512×512' at graph -0.02, first 19.22 right font small_font textcolor rgb '#555555'
set label '52.6  bitwave-tbb' at graph 1.02, first 19 left
set label 'swan willow.pgm, answer' at graph -0.02, first 19.8 right
set label '608×566' at graph -0.02, first 20.22 right font small_font textcolor rgb '#555555'
set label '40.5  auto' at graph 1.02, first 20 left
set label 'swan Boston_0_1024.map, field' at graph -0.02, first 20.8 right
set label '1024×1024' at graph -0.02, first 21.22 right font small_font textcolor rgb '#555555'
set label '18.7  auto' at graph 1.02, first 21 left
set label 'swan Paris_1_512.map, field' at graph -0.02, first 21.8 right
set label '512×512' at graph -0.02, first 22.22 right font small_font textcolor rgb '#555555'
set label '56.1  auto' at graph 1.02, first 22 left
set label 'swan willow.pgm, field' at graph -0.02, first 22.8 right
set label '608×566' at graph -0.02, first 23.22 right font small_font textcolor rgb '#555555'
set label '44.1  auto' at graph 1.02, first 23 left
$data1 << END
0 56.01 56.01 56.01
1 16.25 16.25 16.25
2 56.1 56.1 56.1
3 78.11 78.11 78.11
4 55.34 55.34 55.34
5 43.42 43.42 43.42
6 61.99 61.99 61.99
7 21.87 21.87 21.87
8 84.11 84.11 84.11
9 61.21 61.21 61.21
10 61.94 61.94 61.94
11 48.15 48.15 48.15
12 52.85 52.85 52.85
13 100.6 100.6 100.6
14 100.7 100.7 100.7
15 18.52 18.52 18.52
16 104.5 104.5 104.5
17 103.7 103.7 103.7
18 14.94 14.94 14.94
19 52.77 52.77 52.77
20 40.47 40.47 40.47
21 18.66 18.66 18.66
22 56.15 56.15 56.15
23 44.09 44.09 44.09
END
$data2 << END
12 52.87 52.87 52.87
13 102.2 102.2 102.2
14 100.4 100.4 100.4
15 18.36 18.36 18.36
16 104.8 104.8 104.8
17 104.8 104.8 104.8
END
$data3 << END
0 52.97 52.97 52.97
1 14.96 14.96 14.96
2 52.79 52.79 52.79
3 74.35 74.35 74.35
4 52.86 52.86 52.86
5 40.69 40.69 40.69
6 57.68 57.68 57.68
7 19.11 19.11 19.11
8 78.27 78.27 78.27
9 56.8 56.8 56.8
10 56.98 56.98 56.98
11 44.93 44.93 44.93
12 53 53 53
13 101.5 101.5 101.5
14 101.1 101.1 101.1
15 19.19 19.19 19.19
16 106.2 106.2 106.2
17 105.1 105.1 105.1
18 14.98 14.98 14.98
19 52.59 52.59 52.59
20 40.58 40.58 40.58
21 18.68 18.68 18.68
22 56.31 56.31 56.31
23 44.11 44.11 44.11
END
$data4 << END
0 52.83 52.83 52.83
1 14.76 14.76 14.76
2 52.83 52.83 52.83
3 74.38 74.38 74.38
4 53.15 53.15 53.15
5 40.65 40.65 40.65
6 56.75 56.75 56.75
7 18.75 18.75 18.75
8 77.77 77.77 77.77
9 56.78 56.78 56.78
10 57.03 57.03 57.03
11 44.65 44.65 44.65
12 55.69 55.69 55.69
13 103.3 103.3 103.3
14 103.1 103.1 103.1
15 20.7 20.7 20.7
16 106.2 106.2 106.2
17 106.3 106.3 106.3
18 20.76 20.76 20.76
19 58.8 58.8 58.8
20 43.36 43.36 43.36
21 24.73 24.73 24.73
22 63.12 63.12 63.12
23 47.45 47.45 47.45
END
$data5 << END
0 53.97 53.97 53.97
1 16.06 16.06 16.06
2 53.5 53.5 53.5
3 74.92 74.92 74.92
4 53.55 53.55 53.55
5 41.44 41.44 41.44
6 58.71 58.71 58.71
7 20.75 20.75 20.75
8 79.71 79.71 79.71
9 59.17 59.17 59.17
10 58.59 58.59 58.59
11 46.34 46.34 46.34
END
$data6 << END
12 52.48 52.48 52.48
13 100.6 100.6 100.6
14 100.6 100.6 100.6
15 18.54 18.54 18.54
16 104.6 104.6 104.6
17 103.8 103.8 103.8
END
$data7 << END
0 54.63 54.63 54.63
1 15.2 15.2 15.2
2 54.54 54.54 54.54
3 77.52 77.52 77.52
4 54.51 54.51 54.51
5 42.34 42.34 42.34
6 59.34 59.34 59.34
7 19.35 19.35 19.35
8 81.12 81.12 81.12
9 59.16 59.16 59.16
10 58.94 58.94 58.94
11 46.59 46.59 46.59
END
set xrange [1.2835e+01:1.2223e+02]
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
