# speedup-iceberg-terrain-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-terrain-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 722/72.0, 284/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 722, 284 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2701; set rmargin at screen 0.8518
set tmargin at screen 0.8028; set bmargin at screen 0.2113
set label 'iceberg terrain, answer' at screen 0.0166, screen 0.9366 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0166, screen 0.8697 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '19.3×  winner' at graph 1.02, first 0 left
set label 'auto (1 thread)' at graph -0.02, first 1 right
set label '21.3×' at graph 1.02, first 1 left
set label 'bitcoast' at graph -0.02, first 2 right
set label '20.9×' at graph 1.02, first 2 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 3 right
set label '17.1×' at graph 1.02, first 3 left
set label 'tilesweep-tbb (2 threads)' at graph -0.02, first 4 right
set label '13.7×' at graph 1.02, first 4 left
set label 'tilesweep-tbb (1 thread)' at graph -0.02, first 5 right
set label '10.8×' at graph 1.02, first 5 left
set label 'bitwave-tbb (1 thread)' at graph -0.02, first 6 right
set label '12.4×' at graph 1.02, first 6 left
set label 'frontier' at graph -0.02, first 7 right
set label '1.00×' at graph 1.02, first 7 left
$data1 << END
0 19.32 13.77 27.09
1 21.25 17 26.57
END
$data2 << END
2 20.86 17.02 25.57
END
$data3 << END
3 17.12 12.35 23.73
6 12.4 9.279 16.58
END
$data4 << END
7 1 1 1
END
$data5 << END
4 13.7 9.93 18.9
5 10.83 9.921 11.82
END
$data6 << END
0 19.32 13.77 27.09
1 21.25 17 26.57
2 20.86 17.02 25.57
3 17.12 12.35 23.73
6 12.4 9.279 16.58
4 13.7 9.93 18.9
5 10.83 9.921 11.82
END
set xrange [8.4792e-01:3.1952e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#6699CC' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#D55E00' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
