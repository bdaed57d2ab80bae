# speedup-tomato-rooms-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-rooms-field'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 771/72.0, 344/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 771, 344 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2348; set rmargin at screen 0.7795
set tmargin at screen 0.8372; set bmargin at screen 0.1744
set label 'tomato rooms, field' at screen 0.0156, screen 0.9477 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0156, screen 0.8924 textcolor rgb '#555555'
set label 'settle-tbb (2 threads)' at graph -0.02, first 0 right
set label '22.8×  tie (undecided)' at graph 1.02, first 0 left
set label 'auto (2 threads)' at graph -0.02, first 1 right
set label '23.5×  tie (undecided)' at graph 1.02, first 1 left
set label 'settle-tbb (1 thread)' at graph -0.02, first 2 right
set label '16.5×' at graph 1.02, first 2 left
set label 'auto (1 thread)' at graph -0.02, first 3 right
set label '15.2×' at graph 1.02, first 3 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 4 right
set label '5.79×' at graph 1.02, first 4 left
set label 'bitwave-tbb (1 thread)' at graph -0.02, first 5 right
set label '3.99×' at graph 1.02, first 5 left
set label 'leap' at graph -0.02, first 6 right
set label '3.97×' at graph 1.02, first 6 left
set label 'walk-tbb (2 threads)' at graph -0.02, first 7 right
set label '3.06×' at graph 1.02, first 7 left
set label 'walk-tbb (1 thread)' at graph -0.02, first 8 right
set label '1.65×' at graph 1.02, first 8 left
set label 'frontier' at graph -0.02, first 9 right
set label '1.00×' at graph 1.02, first 9 left
set label 'bitqueue' at graph -0.02, first 10 right
set label 'timeout' at graph 1.02, first 10 left
$data1 << END
1 23.48 22.08 24.96
3 15.23 13.56 17.11
END
$data2 << END
4 5.788 4.706 7.119
5 3.986 3.846 4.13
END
$data3 << END
9 1 1 1
END
$data4 << END
6 3.974 3.745 4.216
END
$data5 << END
0 22.77 19.26 26.93
2 16.46 15.91 17.02
END
$data6 << END
7 3.063 2.474 3.793
8 1.65 1.584 1.719
END
$data7 << END
1 23.48 22.08 24.96
3 15.23 13.56 17.11
4 5.788 4.706 7.119
5 3.986 3.846 4.13
6 3.974 3.745 4.216
0 22.77 19.26 26.93
2 16.46 15.91 17.02
7 3.063 2.474 3.793
8 1.65 1.584 1.719
END
set xrange [8.4818e-01:3.1749e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#42150A' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
