# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 827/72.0, 472/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 827, 472 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2358; set rmargin at screen 0.7437
set tmargin at screen 0.8814; set bmargin at screen 0.1653
set label 'Speed-up over frontier at 4032×4032, task field' at screen 0.0145, screen 0.9619 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0145, screen 0.9216 textcolor rgb '#555555'
set label 'auto' at screen 0.3216, screen 0.0318 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'limit-write (reference)' at screen 0.3942, screen 0.0318 point pt 1 ps 0.8 lc rgb '#777777' offset 0.7, -0.15
set label 'opencv' at screen 0.6276, screen 0.0318 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '1.26×  auto (2 threads), tie' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '4.78×  auto (2 threads)' at graph 1.02, first 1 left
set label 'tomato scatter walls=0' at graph -0.02, first 2 right
set label '8.03×  auto (2 threads)' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 3 right
set label '2.67×  auto (2 threads)' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '1.73×  auto (2 threads)' at graph 1.02, first 4 left
set label 'iceberg dumbbell' at graph -0.02, first 5 right
set label '3.58×  auto (2 threads)' at graph 1.02, first 5 left
set label 'iceberg rough' at graph -0.02, first 6 right
set label '4.41×  auto (2 threads)' at graph 1.02, first 6 left
set label 'iceberg slab' at graph -0.02, first 7 right
set label '3.57×  auto (2 threads)' at graph 1.02, first 7 left
set label 'swan ponds water=0.0005' at graph -0.02, first 8 right
set label '20.0×  auto (2 threads)' at graph 1.02, first 8 left
set label 'swan ponds water=0.05' at graph -0.02, first 9 right
set label '7.09×  auto (2 threads)' at graph 1.02, first 9 left
set label 'swan solid' at graph -0.02, first 10 right
set label '8.25×  auto (2 threads)' at graph 1.02, first 10 left
$data1 << END
0 1.26 0.8001 1.985
1 4.785 4.563 5.017
2 8.033 4.394 14.69
3 2.669 2.38 2.992
4 1.733 1.703 1.765
5 3.582 1.935 6.63
6 4.414 3.487 5.586
7 3.568 2.468 5.159
8 19.98 18.16 21.98
9 7.094 5.659 8.892
10 8.253 7.439 9.157
END
$data2 << END
0 1.26 1.26 1.26
1 4.785 4.785 4.785
2 8.033 8.033 8.033
3 2.669 2.669 2.669
4 1.733 1.733 1.733
5 3.582 3.582 3.582
6 4.414 4.414 4.414
7 3.568 3.568 3.568
8 19.98 19.98 19.98
9 7.094 7.094 7.094
10 8.253 8.253 8.253
END
$data3 << END
0 69.74 69.74 69.74
1 115.2 115.2 115.2
2 76.77 76.77 76.77
3 67.1 67.1 67.1
4 51.53 51.53 51.53
5 100.3 100.3 100.3
6 172 172 172
7 292.3 292.3 292.3
8 171 171 171
9 74.62 74.62 74.62
10 79.11 79.11 79.11
END
$data4 << END
2 1.228 1.228 1.228
8 3.819 3.819 3.819
9 1.613 1.613 1.613
10 1.094 1.094 1.094
END
$data5 << END
0 1.26 0.8001 1.985
1 4.785 4.563 5.017
2 8.033 4.394 14.69
3 2.669 2.38 2.992
4 1.733 1.703 1.765
5 3.582 1.935 6.63
6 4.414 3.487 5.586
7 3.568 2.468 5.159
8 19.98 18.16 21.98
9 7.094 5.659 8.892
10 8.253 7.439 9.157
END
set xrange [6.2709e-01:3.9168e+02]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01, '100×' 1.000000e+02, '300×' 3.000000e+02)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data3 using 2:($1-0.24) with points pt 1 ps 0.8 lc rgb '#777777' notitle, \
     $data4 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
