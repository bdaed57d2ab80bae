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
set label '3.02×  bitwave-omp (2 threads), tie' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '2.96×  auto (2 threads), tie' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '2.23×  bitwave-omp (2 threads), tie' at graph 1.02, first 2 left
set label 'tomato depot.pgm' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '2.24×  auto (2 threads), tie' at graph 1.02, first 3 left
set label 'tomato maze512-1-9.map' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '1.00×  frontier, tie' at graph 1.02, first 4 left
set label 'tomato random512-40-5.map' at graph -0.02, first 4.8 right
set label '512×512' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '1.00×  frontier, tie' at graph 1.02, first 5 left
set label 'tomato willow.pgm' at graph -0.02, first 5.8 right
set label '608×566' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '1.66×  auto (2 threads), tie' at graph 1.02, first 6 left
set label 'iceberg Boston_0_1024.map' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '5.02×  auto (2 threads), tie' at graph 1.02, first 7 left
set label 'iceberg Paris_1_512.map' at graph -0.02, first 7.8 right
set label '512×512' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '4.57×  auto (2 threads), tie' at graph 1.02, first 8 left
set label 'iceberg arctic-19990310.npy' at graph -0.02, first 8.8 right
set label '448×304' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '4.69×  auto (2 threads), tie' at graph 1.02, first 9 left
set label 'iceberg arctic-20171002.npy' at graph -0.02, first 9.8 right
set label '448×304' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '2.93×  bitcoast, tie' at graph 1.02, first 10 left
set label 'swan Boston_0_1024.map' at graph -0.02, first 10.8 right
set label '1024×1024' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '49.2×  auto (2 threads), tie' at graph 1.02, first 11 left
set label 'swan Paris_1_512.map' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '55.4×  bitwave, tie' at graph 1.02, first 12 left
set label 'swan arctic-19990310.npy' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '2.21×  bitwave-omp (2 threads), tie' at graph 1.02, first 13 left
set label 'swan willow.pgm' at graph -0.02, first 13.8 right
set label '608×566' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '27.4×  auto (2 threads), tie' at graph 1.02, first 14 left
$data1 << END
1 2.959 2.551 3.432
3 2.236 1.932 2.587
6 1.655 1.521 1.801
7 5.022 4.364 5.78
8 4.572 4.192 4.987
9 4.687 4.205 5.225
11 49.21 43.35 55.85
14 27.38 23.96 31.28
END
$data2 << END
10 2.927 2.399 3.571
END
$data3 << END
12 55.43 47.41 64.81
END
$data4 << END
0 3.015 2.693 3.376
2 2.232 1.908 2.61
13 2.205 2.056 2.365
END
$data5 << END
4 1 1 1
5 1 1 1
END
$data6 << END
0 2.846 2.846 2.846
1 2.959 2.959 2.959
2 2.212 2.212 2.212
3 2.236 2.236 2.236
4 0.964 0.964 0.964
5 0.8773 0.8773 0.8773
6 1.655 1.655 1.655
7 5.022 5.022 5.022
8 4.572 4.572 4.572
9 4.687 4.687 4.687
10 2.817 2.817 2.817
11 49.21 49.21 49.21
12 50.54 50.54 50.54
13 1.938 1.938 1.938
14 27.38 27.38 27.38
END
$data7 << END
7 4.223 4.223 4.223
8 4.321 4.321 4.321
9 4.605 4.605 4.605
10 2.927 2.927 2.927
END
$data8 << END
0 0.5127 0.5127 0.5127
1 0.5231 0.5231 0.5231
2 0.5119 0.5119 0.5119
3 0.4819 0.4819 0.4819
4 0.9641 0.9641 0.9641
5 0.9042 0.9042 0.9042
6 0.5597 0.5597 0.5597
END
$data9 << END
0 3.004 3.004 3.004
1 2.54 2.54 2.54
2 2.087 2.087 2.087
3 2.108 2.108 2.108
4 0.2845 0.2845 0.2845
5 0.9163 0.9163 0.9163
6 1.519 1.519 1.519
7 2.117 2.117 2.117
8 2.5 2.5 2.5
9 3.447 3.447 3.447
10 1.953 1.953 1.953
11 34.29 34.29 34.29
12 55.43 55.43 55.43
13 1.993 1.993 1.993
14 24.05 24.05 24.05
END
$data10 << END
0 3.015 3.015 3.015
1 2.796 2.796 2.796
2 2.232 2.232 2.232
3 2.153 2.153 2.153
4 0.2838 0.2838 0.2838
5 0.8867 0.8867 0.8867
6 1.597 1.597 1.597
7 2.759 2.759 2.759
8 2.295 2.295 2.295
9 3.579 3.579 3.579
10 2.203 2.203 2.203
11 46.59 46.59 46.59
12 53.09 53.09 53.09
13 2.205 2.205 2.205
14 27.11 27.11 27.11
END
$data11 << END
0 0.4978 0.4978 0.4978
1 0.4907 0.4907 0.4907
2 0.4226 0.4226 0.4226
3 0.4996 0.4996 0.4996
4 0.2479 0.2479 0.2479
5 0.2142 0.2142 0.2142
6 0.3917 0.3917 0.3917
7 0.8116 0.8116 0.8116
8 0.8174 0.8174 0.8174
9 0.2236 0.2236 0.2236
10 0.4035 0.4035 0.4035
11 1.163 1.163 1.163
12 1.232 1.232 1.232
13 0.9138 0.9138 0.9138
14 0.973 0.973 0.973
END
$data12 << END
1 2.959 2.551 3.432
3 2.236 1.932 2.587
6 1.655 1.521 1.801
7 5.022 4.364 5.78
8 4.572 4.192 4.987
9 4.687 4.205 5.225
11 49.21 43.35 55.85
14 27.38 23.96 31.28
10 2.927 2.399 3.571
12 55.43 47.41 64.81
0 3.015 2.693 3.376
2 2.232 1.908 2.61
13 2.205 2.056 2.365
END
set xrange [1.6096e-01:8.6237e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [14.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#6699CC' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#44AA99' notitle, \
     $data6 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data7 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data8 using 2:($1+0.24) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data9 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data10 using 2:($1-0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data11 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
