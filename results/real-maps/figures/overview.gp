# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 890/72.0, 592/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 890, 592 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2348; set rmargin at screen 0.7067
set tmargin at screen 0.9054; set bmargin at screen 0.1318
set label 'Speed-up over frontier' at screen 0.0135, screen 0.9696 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0135, screen 0.9375 textcolor rgb '#555555'
set label 'auto' at screen 0.2483, screen 0.0253 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.3157, screen 0.0253 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitqueue' at screen 0.4146, screen 0.0253 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave' at screen 0.5135, screen 0.0253 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'bitwave-omp' at screen 0.6045, screen 0.0253 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'dsu' at screen 0.7270, screen 0.0253 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'tomato 64room_005.map' at graph -0.02, first -0.2 right
set label '512×512' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '2.28×  bitwave, tie' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '2.88×  bitwave-omp (2 threads), tie' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '2.02×  auto (2 threads), tie' at graph 1.02, first 2 left
set label 'tomato depot.pgm' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '2.02×  auto (2 threads), tie' at graph 1.02, first 3 left
set label 'tomato maze512-1-9.map' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '1.00×  frontier, tie' at graph 1.02, first 4 left
set label 'tomato random512-40-5.map' at graph -0.02, first 4.8 right
set label '512×512' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '1.00×  frontier, tie' at graph 1.02, first 5 left
set label 'tomato willow.pgm' at graph -0.02, first 5.8 right
set label '608×566' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '1.34×  bitwave-omp (2 threads), tie' at graph 1.02, first 6 left
set label 'iceberg Boston_0_1024.map' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '4.99×  auto (2 threads)' at graph 1.02, first 7 left
set label 'iceberg Paris_1_512.map' at graph -0.02, first 7.8 right
set label '512×512' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '3.85×  auto (2 threads), tie' at graph 1.02, first 8 left
set label 'iceberg arctic-19990310.npy' at graph -0.02, first 8.8 right
set label '448×304' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '3.50×  auto (2 threads), tie' at graph 1.02, first 9 left
set label 'iceberg arctic-20171002.npy' at graph -0.02, first 9.8 right
set label '448×304' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '2.48×  auto (2 threads), tie' at graph 1.02, first 10 left
set label 'swan Boston_0_1024.map' at graph -0.02, first 10.8 right
set label '1024×1024' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '53.9×  bitwave-omp (2 threads), tie' at graph 1.02, first 11 left
set label 'swan Paris_1_512.map' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '48.1×  bitwave-omp (2 threads), tie' at graph 1.02, first 12 left
set label 'swan arctic-19990310.npy' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '1.87×  auto (2 threads), tie' at graph 1.02, first 13 left
set label 'swan willow.pgm' at graph -0.02, first 13.8 right
set label '608×566' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '25.5×  auto (2 threads), tie' at graph 1.02, first 14 left
$data1 << END
2 2.024 1.305 3.137
3 2.017 1.895 2.147
7 4.989 4.87 5.112
8 3.847 3.008 4.92
9 3.496 2.827 4.324
10 2.483 2.445 2.521
13 1.87 1.163 3.008
14 25.46 23.85 27.19
END
$data2 << END
0 2.278 1.865 2.782
END
$data3 << END
1 2.878 2.039 4.063
6 1.34 1.226 1.465
11 53.93 49.59 58.64
12 48.14 44.04 52.61
END
$data4 << END
4 1 1 1
5 1 1 1
END
$data5 << END
0 2.103 2.103 2.103
1 2.827 2.827 2.827
2 2.024 2.024 2.024
3 2.017 2.017 2.017
4 0.7048 0.7048 0.7048
5 0.8522 0.8522 0.8522
6 1.311 1.311 1.311
7 4.989 4.989 4.989
8 3.847 3.847 3.847
9 3.496 3.496 3.496
10 2.483 2.483 2.483
11 53.33 53.33 53.33
12 42.5 42.5 42.5
13 1.87 1.87 1.87
14 25.46 25.46 25.46
END
$data6 << END
7 3.544 3.544 3.544
8 3.524 3.524 3.524
9 3.446 3.446 3.446
10 2.469 2.469 2.469
END
$data7 << END
0 0.6916 0.6916 0.6916
1 0.7569 0.7569 0.7569
2 0.7128 0.7128 0.7128
3 0.712 0.712 0.712
4 0.65 0.65 0.65
5 0.7457 0.7457 0.7457
6 0.7958 0.7958 0.7958
END
$data8 << END
0 2.278 2.278 2.278
1 2.523 2.523 2.523
2 1.844 1.844 1.844
3 1.788 1.788 1.788
4 0.2137 0.2137 0.2137
5 0.7429 0.7429 0.7429
6 1.246 1.246 1.246
7 2.109 2.109 2.109
8 2.323 2.323 2.323
9 2.891 2.891 2.891
10 1.827 1.827 1.827
11 37.45 37.45 37.45
12 43.08 43.08 43.08
13 1.852 1.852 1.852
14 23.09 23.09 23.09
END
$data9 << END
0 2.011 2.011 2.011
1 2.878 2.878 2.878
2 1.827 1.827 1.827
3 1.858 1.858 1.858
4 0.2049 0.2049 0.2049
5 0.6638 0.6638 0.6638
6 1.34 1.34 1.34
7 3.378 3.378 3.378
8 2.118 2.118 2.118
9 2.854 2.854 2.854
10 2.138 2.138 2.138
11 53.93 53.93 53.93
12 48.14 48.14 48.14
13 1.706 1.706 1.706
14 25.05 25.05 25.05
END
$data10 << END
0 0.387 0.387 0.387
1 0.3381 0.3381 0.3381
2 0.3822 0.3822 0.3822
3 0.4139 0.4139 0.4139
4 0.2333 0.2333 0.2333
5 0.1816 0.1816 0.1816
6 0.3223 0.3223 0.3223
7 0.7846 0.7846 0.7846
8 0.9159 0.9159 0.9159
9 0.2059 0.2059 0.2059
10 0.3906 0.3906 0.3906
11 1.274 1.274 1.274
12 1.104 1.104 1.104
13 1.059 1.059 1.059
14 1.225 1.225 1.225
END
$data11 << END
2 2.024 1.305 3.137
3 2.017 1.895 2.147
7 4.989 4.87 5.112
8 3.847 3.008 4.92
9 3.496 2.827 4.324
10 2.483 2.445 2.521
13 1.87 1.163 3.008
14 25.46 23.85 27.19
0 2.278 1.865 2.782
1 2.878 2.039 4.063
6 1.34 1.226 1.465
11 53.93 49.59 58.64
12 48.14 44.04 52.61
END
set xrange [1.3602e-01:7.8275e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [14.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#44AA99' notitle, \
     $data5 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data6 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data7 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data8 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data9 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data10 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
