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
set label '48.7  auto' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '13.2  bitqueue' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '48.8  bitwave-omp' at graph 1.02, first 2 left
set label 'tomato depot.pgm' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '67.9  bitqueue' at graph 1.02, first 3 left
set label 'tomato maze512-1-9.map' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '48.5  bitqueue' at graph 1.02, first 4 left
set label 'tomato random512-40-5.map' at graph -0.02, first 4.8 right
set label '512×512' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '48.5  bitqueue' at graph 1.02, first 5 left
set label 'tomato willow.pgm' at graph -0.02, first 5.8 right
set label '608×566' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '37.2  bitqueue' at graph 1.02, first 6 left
set label 'iceberg Boston_0_1024.map' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '13.4  bitcoast' at graph 1.02, first 7 left
set label 'iceberg Paris_1_512.map' at graph -0.02, first 7.8 right
set label '512×512' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '49.1  bitcoast' at graph 1.02, first 8 left
set label 'iceberg arctic-19990310.npy' at graph -0.02, first 8.8 right
set label '448×304' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '93.1  bitcoast' at graph 1.02, first 9 left
set label 'iceberg arctic-20171002.npy' at graph -0.02, first 9.8 right
set label '448×304' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '93.0  bitcoast' at graph 1.02, first 10 left
set label 'swan Boston_0_1024.map' at graph -0.02, first 10.8 right
set label '1024×1024' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '13.4  bitwave-omp' at graph 1.02, first 11 left
set label 'swan Paris_1_512.map' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '48.8  bitwave-omp' at graph 1.02, first 12 left
set label 'swan arctic-19990310.npy' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '92.9  bitwave-omp' at graph 1.02, first 13 left
set label 'swan willow.pgm' at graph -0.02, first 13.8 right
set label '608×566' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '37.5  auto' at graph 1.02, first 14 left
$data1 << END
0 48.73 48.73 48.73
1 14.06 14.06 14.06
2 48.83 48.83 48.83
3 68.57 68.57 68.57
4 48.59 48.59 48.59
5 48.86 48.86 48.86
6 37.64 37.64 37.64
7 13.88 13.88 13.88
8 49.16 49.16 49.16
9 93.11 93.11 93.11
10 93.26 93.26 93.26
11 13.96 13.96 13.96
12 48.81 48.81 48.81
13 92.93 92.93 92.93
14 37.49 37.49 37.49
END
$data2 << END
7 13.36 13.36 13.36
8 49.09 49.09 49.09
9 93.08 93.08 93.08
10 93.02 93.02 93.02
END
$data3 << END
0 48.97 48.97 48.97
1 13.18 13.18 13.18
2 48.81 48.81 48.81
3 67.93 67.93 67.93
4 48.55 48.55 48.55
5 48.47 48.47 48.47
6 37.23 37.23 37.23
END
$data4 << END
0 48.77 48.77 48.77
1 13.52 13.52 13.52
2 48.92 48.92 48.92
3 68.26 68.26 68.26
4 48.73 48.73 48.73
5 48.73 48.73 48.73
6 37.6 37.6 37.6
7 13.77 13.77 13.77
8 49.72 49.72 49.72
9 95.91 95.91 95.91
10 93.77 93.77 93.77
11 13.46 13.46 13.46
12 48.92 48.92 48.92
13 93.08 93.08 93.08
14 37.64 37.64 37.64
END
$data5 << END
0 48.8 48.8 48.8
1 13.57 13.57 13.57
2 48.77 48.77 48.77
3 68.28 68.28 68.28
4 48.81 48.81 48.81
5 48.69 48.69 48.69
6 37.6 37.6 37.6
7 13.8 13.8 13.8
8 49.44 49.44 49.44
9 95.97 95.97 95.97
10 94.17 94.17 94.17
11 13.41 13.41 13.41
12 48.77 48.77 48.77
13 92.87 92.87 92.87
14 37.58 37.58 37.58
END
$data6 << END
0 57 57 57
1 21.79 21.79 21.79
2 56.94 56.94 56.94
3 76.32 76.32 76.32
4 57 57 57
5 56.95 56.95 56.95
6 45.61 45.61 45.61
7 24.43 24.43 24.43
8 59.08 59.08 59.08
9 102.9 102.9 102.9
10 102.6 102.6 102.6
11 24.08 24.08 24.08
12 59.28 59.28 59.28
13 99.13 99.13 99.13
14 45.09 45.09 45.09
END
$data7 << END
0 49.72 49.72 49.72
1 14.71 14.71 14.71
2 49.77 49.77 49.77
3 69.05 69.05 69.05
4 49.84 49.84 49.84
5 49.92 49.92 49.92
6 38.83 38.83 38.83
7 17.77 17.77 17.77
8 52.97 52.97 52.97
9 97.59 97.59 97.59
10 96.36 96.36 96.36
11 20.04 20.04 20.04
12 55.44 55.44 55.44
13 95.67 95.67 95.67
14 40.79 40.79 40.79
END
set xrange [1.1461e+01:1.1829e+02]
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
