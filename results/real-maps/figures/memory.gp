# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 764/72.0, 592/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 764, 592 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2736; set rmargin at screen 0.8233
set tmargin at screen 0.9054; set bmargin at screen 0.1318
set label 'Memory per cell' at screen 0.0157, screen 0.9696 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0157, screen 0.9375 textcolor rgb '#555555'
set label 'auto' at screen 0.1492, screen 0.0253 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.2277, screen 0.0253 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.3429, screen 0.0253 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave' at screen 0.4581, screen 0.0253 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'bitwave-omp' at screen 0.5641, screen 0.0253 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'dsu' at screen 0.7068, screen 0.0253 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier' at screen 0.7762, screen 0.0253 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'tomato 64room_005.map' at graph -0.02, first -0.2 right
set label '512×512' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '49.0  bitqueue' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '13.6  bitqueue' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '48.8  bitqueue' at graph 1.02, first 2 left
set label 'tomato depot.pgm' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '68.2  bitwave' at graph 1.02, first 3 left
set label 'tomato maze512-1-9.map' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '48.5  auto' at graph 1.02, first 4 left
set label 'tomato random512-40-5.map' at graph -0.02, first 4.8 right
set label '512×512' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '49.0  bitqueue' at graph 1.02, first 5 left
set label 'tomato willow.pgm' at graph -0.02, first 5.8 right
set label '608×566' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '37.8  bitqueue' at graph 1.02, first 6 left
set label 'iceberg Boston_0_1024.map' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '13.8  auto' at graph 1.02, first 7 left
set label 'iceberg Paris_1_512.map' at graph -0.02, first 7.8 right
set label '512×512' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '49.9  bitcoast' at graph 1.02, first 8 left
set label 'iceberg arctic-19990310.npy' at graph -0.02, first 8.8 right
set label '448×304' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '94.6  auto' at graph 1.02, first 9 left
set label 'iceberg arctic-20171002.npy' at graph -0.02, first 9.8 right
set label '448×304' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '94.7  auto' at graph 1.02, first 10 left
set label 'swan Boston_0_1024.map' at graph -0.02, first 10.8 right
set label '1024×1024' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '14.6  auto' at graph 1.02, first 11 left
set label 'swan Paris_1_512.map' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '50.0  bitwave' at graph 1.02, first 12 left
set label 'swan arctic-19990310.npy' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '95.3  bitwave-omp' at graph 1.02, first 13 left
set label 'swan willow.pgm' at graph -0.02, first 13.8 right
set label '608×566' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '38.1  bitwave' at graph 1.02, first 14 left
$data1 << END
0 50.58 50.58 50.58
1 14.11 14.11 14.11
2 50.66 50.66 50.66
3 68.54 68.54 68.54
4 48.55 48.55 48.55
5 49.33 49.33 49.33
6 39.33 39.33 39.33
7 13.77 13.77 13.77
8 50.33 50.33 50.33
9 94.62 94.62 94.62
10 94.71 94.71 94.71
11 14.62 14.62 14.62
12 50.17 50.17 50.17
13 95.76 95.76 95.76
14 38.1 38.1 38.1
END
$data2 << END
7 14.5 14.5 14.5
8 49.94 49.94 49.94
9 94.83 94.83 94.83
10 94.74 94.74 94.74
END
$data3 << END
0 49.03 49.03 49.03
1 13.62 13.62 13.62
2 48.81 48.81 48.81
3 68.81 68.81 68.81
4 49.03 49.03 49.03
5 49 49 49
6 37.77 37.77 37.77
END
$data4 << END
0 50.55 50.55 50.55
1 14.4 14.4 14.4
2 50.61 50.61 50.61
3 68.23 68.23 68.23
4 50.53 50.53 50.53
5 50.88 50.88 50.88
6 39.39 39.39 39.39
7 15.37 15.37 15.37
8 50.45 50.45 50.45
9 101.3 101.3 101.3
10 95.97 95.97 95.97
11 14.64 14.64 14.64
12 50.05 50.05 50.05
13 96 96 96
14 38.09 38.09 38.09
END
$data5 << END
0 50.62 50.62 50.62
1 14.05 14.05 14.05
2 50.64 50.64 50.64
3 68.34 68.34 68.34
4 50.5 50.5 50.5
5 50.72 50.72 50.72
6 39.52 39.52 39.52
7 15.39 15.39 15.39
8 50.23 50.23 50.23
9 101.7 101.7 101.7
10 95.76 95.76 95.76
11 14.64 14.64 14.64
12 50.12 50.12 50.12
13 95.31 95.31 95.31
14 38.2 38.2 38.2
END
$data6 << END
0 56.78 56.78 56.78
1 25.77 25.77 25.77
2 60.89 60.89 60.89
3 80.27 80.27 80.27
4 60.81 60.81 60.81
5 60.72 60.72 60.72
6 49.73 49.73 49.73
7 30.91 30.91 30.91
8 64.97 64.97 64.97
9 109.8 109.8 109.8
10 109.3 109.3 109.3
11 27.84 27.84 27.84
12 62.06 62.06 62.06
13 102.8 102.8 102.8
14 48.67 48.67 48.67
END
$data7 << END
0 50 50 50
1 15.75 15.75 15.75
2 51.03 51.03 51.03
3 70.18 70.18 70.18
4 49.83 49.83 49.83
5 49.95 49.95 49.95
6 38.79 38.79 38.79
7 20.74 20.74 20.74
8 55.03 55.03 55.03
9 99.19 99.19 99.19
10 99.16 99.16 99.16
11 21.3 21.3 21.3
12 58.08 58.08 58.08
13 96.57 96.57 96.57
14 41.86 41.86 41.86
END
set xrange [1.1841e+01:1.2631e+02]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('20' 2.000000e+01, '50' 5.000000e+01, '100' 1.000000e+02)
set yrange [14.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data3 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data4 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data6 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data7 using 2:($1+0.00) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle
