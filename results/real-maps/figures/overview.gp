# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 981/72.0, 862/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 981, 862 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2701; set rmargin at screen 0.6983
set tmargin at screen 0.9350; set bmargin at screen 0.0905
set label 'Speed-up over frontier' at screen 0.0122, screen 0.9791 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0122, screen 0.9571 textcolor rgb '#555555'
set label 'auto' at screen 0.2396, screen 0.0174 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitcoast' at screen 0.3007, screen 0.0174 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'bitwave-tbb' at screen 0.3904, screen 0.0174 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'settle-tbb' at screen 0.5015, screen 0.0174 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'tilesweep-tbb' at screen 0.6055, screen 0.0174 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'walk' at screen 0.7309, screen 0.0174 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'tomato 64room_005.map, answer' at graph -0.02, first -0.2 right
set label '512×512' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '8.17×  auto (2 threads)' at graph 1.02, first 0 left
set label 'tomato Boston_0_1024.map, answer' at graph -0.02, first 0.8 right
set label '1024×1024' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '7.73×  settle-tbb (2 threads), undecided' at graph 1.02, first 1 left
set label 'tomato Paris_1_512.map, answer' at graph -0.02, first 1.8 right
set label '512×512' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '5.73×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato depot.pgm, answer' at graph -0.02, first 2.8 right
set label '307×604' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '6.93×  auto (2 threads), undecided' at graph 1.02, first 3 left
set label 'tomato random512-40-5.map, answer' at graph -0.02, first 3.8 right
set label '512×512' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '1.46×  auto (2 threads), undecided' at graph 1.02, first 4 left
set label 'tomato willow.pgm, answer' at graph -0.02, first 4.8 right
set label '608×566' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '3.55×  auto (2 threads)' at graph 1.02, first 5 left
set label 'tomato 64room_005.map, field' at graph -0.02, first 5.8 right
set label '512×512' at graph -0.02, first 6.22 right font small_font textcolor rgb '#555555'
set label '6.80×  auto (2 threads)' at graph 1.02, first 6 left
set label 'tomato Boston_0_1024.map, field' at graph -0.02, first 6.8 right
set label '1024×1024' at graph -0.02, first 7.22 right font small_font textcolor rgb '#555555'
set label '9.66×  settle-tbb (2 threads), undecided' at graph 1.02, first 7 left
set label 'tomato depot.pgm, field' at graph -0.02, first 7.8 right
set label '307×604' at graph -0.02, first 8.22 right font small_font textcolor rgb '#555555'
set label '5.76×  auto (2 threads)' at graph 1.02, first 8 left
set label 'tomato maze512-1-9.map, field' at graph -0.02, first 8.8 right
set label '512×512' at graph -0.02, first 9.22 right font small_font textcolor rgb '#555555'
set label '1.66×  walk, tie' at graph 1.02, first 9 left
set label 'tomato random512-40-5.map, field' at graph -0.02, first 9.8 right
set label '512×512' at graph -0.02, first 10.22 right font small_font textcolor rgb '#555555'
set label '1.57×  auto (2 threads)' at graph 1.02, first 10 left
set label 'tomato willow.pgm, field' at graph -0.02, first 10.8 right
set label '608×566' at graph -0.02, first 11.22 right font small_font textcolor rgb '#555555'
set label '2.66×  auto (2 threads)' at graph 1.02, first 11 left
set label 'iceberg Paris_1_512.map, answer' at graph -0.02, first 11.8 right
set label '512×512' at graph -0.02, first 12.22 right font small_font textcolor rgb '#555555'
set label '4.27×  bitcoast, tie' at graph 1.02, first 12 left
set label 'iceberg arctic-19990310.npy, answer' at graph -0.02, first 12.8 right
set label '448×304' at graph -0.02, first 13.22 right font small_font textcolor rgb '#555555'
set label '4.30×  bitcoast, undecided' at graph 1.02, first 13 left
set label 'iceberg arctic-20171002.npy, answer' at graph -0.02, first 13.8 right
set label '448×304' at graph -0.02, first 14.22 right font small_font textcolor rgb '#555555'
set label '2.73×  bitcoast' at graph 1.02, first 14 left
set label 'iceberg Boston_0_1024.map, field' at graph -0.02, first 14.8 right
set label '1024×1024' at graph -0.02, first 15.22 right font small_font textcolor rgb '#555555'
set label '2.94×  auto (2 threads), tie' at graph 1.02, first 15 left
set label 'iceberg arctic-19990310.npy, field' at graph -0.02, first 15.8 right
set label '448×304' at graph -0.02, first 16.22 right font small_font textcolor rgb '#555555'
set label '2.92×  bitcoast, undecided' at graph 1.02, first 16 left
set label 'iceberg arctic-20171002.npy, field' at graph -0.02, first 16.8 right
set label '448×304' at graph -0.02, first 17.22 right font small_font textcolor rgb '#555555'
set label '2.78×  bitcoast' at graph 1.02, first 17 left
set label 'swan Boston_0_1024.map, answer' at graph -0.02, first 17.8 right
set label '1024×1024' at graph -0.02, first 18.22 right font small_font textcolor rgb '#555555'
set label '38.6×  bitwave-tbb (2 threads), tie' at graph 1.02, first 18 left
set label 'swan Paris_1_512.map, answer' at graph -0.02, first 18.8 right
set label '512×512' at graph -0.02, first 19.22 right font small_font textcolor rgb '#555555'
set label '46.5×  bitwave-tbb (2 threads), tie' at graph 1.02, first 19 left
set label 'swan willow.pgm, answer' at graph -0.02, first 19.8 right
set label '608×566' at graph -0.02, first 20.22 right font small_font textcolor rgb '#555555'
set label '27.7×  bitwave-tbb (2 threads), tie' at graph 1.02, first 20 left
set label 'swan Boston_0_1024.map, field' at graph -0.02, first 20.8 right
set label '1024×1024' at graph -0.02, first 21.22 right font small_font textcolor rgb '#555555'
set label '3.14×  auto (2 threads), undecided' at graph 1.02, first 21 left
set label 'swan Paris_1_512.map, field' at graph -0.02, first 21.8 right
set label '512×512' at graph -0.02, first 22.22 right font small_font textcolor rgb '#555555'
set label '2.13×  auto (2 threads), tie' at graph 1.02, first 22 left
set label 'swan willow.pgm, field' at graph -0.02, first 22.8 right
set label '608×566' at graph -0.02, first 23.22 right font small_font textcolor rgb '#555555'
set label '2.37×  auto (2 threads), tie' at graph 1.02, first 23 left
$data1 << END
0 8.174 7.277 9.182
2 5.732 5.221 6.293
3 6.926 6.253 7.67
4 1.459 1.317 1.615
5 3.545 3.261 3.854
6 6.796 5.812 7.946
8 5.759 5.309 6.247
10 1.57 1.496 1.648
11 2.663 2.429 2.919
15 2.941 2.587 3.344
21 3.139 2.455 4.014
22 2.135 2.049 2.225
23 2.371 2.288 2.457
END
$data2 << END
12 4.268 4.064 4.483
13 4.302 4.036 4.585
14 2.733 2.542 2.939
16 2.923 2.849 2.998
17 2.78 2.651 2.915
END
$data3 << END
18 38.61 33.64 44.3
19 46.46 40.51 53.28
20 27.69 23.83 32.18
END
$data4 << END
1 7.73 6.449 9.265
7 9.656 7.373 12.65
END
$data5 << END
9 1.657 1.588 1.728
END
$data6 << END
0 8.174 8.174 8.174
1 8.061 8.061 8.061
2 5.732 5.732 5.732
3 6.926 6.926 6.926
4 1.459 1.459 1.459
5 3.545 3.545 3.545
6 6.796 6.796 6.796
7 7.04 7.04 7.04
8 5.759 5.759 5.759
9 1.621 1.621 1.621
10 1.57 1.57 1.57
11 2.663 2.663 2.663
12 4.159 4.159 4.159
13 4.188 4.188 4.188
14 2.627 2.627 2.627
15 2.941 2.941 2.941
16 2.842 2.842 2.842
17 1.945 1.945 1.945
18 34.25 34.25 34.25
19 45.9 45.9 45.9
20 26.8 26.8 26.8
21 3.139 3.139 3.139
22 2.135 2.135 2.135
23 2.371 2.371 2.371
END
$data7 << END
12 4.268 4.268 4.268
13 4.302 4.302 4.302
14 2.733 2.733 2.733
15 2.533 2.533 2.533
16 2.923 2.923 2.923
17 2.78 2.78 2.78
END
$data8 << END
0 4.371 4.371 4.371
1 4.51 4.51 4.51
2 3.767 3.767 3.767
3 3.965 3.965 3.965
4 1.383 1.383 1.383
5 2.271 2.271 2.271
6 2.56 2.56 2.56
7 6.09 6.09 6.09
8 2.453 2.453 2.453
9 0.3806 0.3806 0.3806
10 0.992 0.992 0.992
11 1.341 1.341 1.341
12 2.346 2.346 2.346
13 3.39 3.39 3.39
14 1.853 1.853 1.853
15 2.66 2.66 2.66
16 2.065 2.065 2.065
17 1.583 1.583 1.583
18 38.61 38.61 38.61
19 46.46 46.46 46.46
20 27.69 27.69 27.69
21 2.845 2.845 2.845
22 2.103 2.103 2.103
23 2.393 2.393 2.393
END
$data9 << END
0 6.115 6.115 6.115
1 7.73 7.73 7.73
2 4.323 4.323 4.323
3 6.718 6.718 6.718
4 1.051 1.051 1.051
5 2.966 2.966 2.966
6 5.307 5.307 5.307
7 9.656 9.656 9.656
8 5.122 5.122 5.122
9 0.4899 0.4899 0.4899
10 1.016 1.016 1.016
11 2.143 2.143 2.143
END
$data10 << END
12 1.851 1.851 1.851
13 1.024 1.024 1.024
14 1.152 1.152 1.152
15 2.956 2.956 2.956
16 2.845 2.845 2.845
17 1.989 1.989 1.989
END
$data11 << END
0 0.6176 0.6176 0.6176
1 0.5523 0.5523 0.5523
2 0.6726 0.6726 0.6726
3 0.692 0.692 0.692
4 1.264 1.264 1.264
5 0.7393 0.7393 0.7393
6 0.4964 0.4964 0.4964
7 0.8138 0.8138 0.8138
8 0.5317 0.5317 0.5317
9 1.657 1.657 1.657
10 0.6083 0.6083 0.6083
11 0.5439 0.5439 0.5439
END
$data12 << END
0 8.174 7.277 9.182
2 5.732 5.221 6.293
3 6.926 6.253 7.67
4 1.459 1.317 1.615
5 3.545 3.261 3.854
6 6.796 5.812 7.946
8 5.759 5.309 6.247
10 1.57 1.496 1.648
11 2.663 2.429 2.919
15 2.941 2.587 3.344
21 3.139 2.455 4.014
22 2.135 2.049 2.225
23 2.371 2.288 2.457
12 4.268 4.064 4.483
13 4.302 4.036 4.585
14 2.733 2.542 2.939
16 2.923 2.849 2.998
17 2.78 2.651 2.915
18 38.61 33.64 44.3
19 46.46 40.51 53.28
20 27.69 23.83 32.18
1 7.73 6.449 9.265
7 9.656 7.373 12.65
9 1.657 1.588 1.728
END
set xrange [2.9731e-01:6.8214e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [23.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#6699CC' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#DDCC77' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#AA4499' notitle, \
     $data6 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data7 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data8 using 2:($1+0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data9 using 2:($1+0.00) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data10 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data11 using 2:($1+0.24) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
