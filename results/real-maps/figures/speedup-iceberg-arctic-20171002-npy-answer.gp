# speedup-iceberg-arctic-20171002-npy-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-arctic-20171002-npy-answer'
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
set label 'iceberg arctic-20171002.npy, answer' at screen 0.0166, screen 0.9366 font bold_font
set label '448×304, with 95% intervals. A tie is with the fastest.' at screen 0.0166, screen 0.8697 textcolor rgb '#555555'
set label 'bitcoast' at graph -0.02, first 0 right
set label '2.73×  winner' at graph 1.02, first 0 left
set label 'auto (1 thread)' at graph -0.02, first 1 right
set label '2.63×' at graph 1.02, first 1 left
set label 'auto (2 threads)' at graph -0.02, first 2 right
set label '2.64×' at graph 1.02, first 2 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 3 right
set label '1.85×' at graph 1.02, first 3 left
set label 'bitwave-tbb (1 thread)' at graph -0.02, first 4 right
set label '1.91×' at graph 1.02, first 4 left
set label 'tilesweep-tbb (2 threads)' at graph -0.02, first 5 right
set label '1.15×' at graph 1.02, first 5 left
set label 'tilesweep-tbb (1 thread)' at graph -0.02, first 6 right
set label '1.08×' at graph 1.02, first 6 left
set label 'frontier' at graph -0.02, first 7 right
set label '1.00×' at graph 1.02, first 7 left
$data1 << END
1 2.627 2.449 2.818
2 2.641 2.446 2.852
END
$data2 << END
0 2.733 2.542 2.939
END
$data3 << END
3 1.853 1.706 2.011
4 1.909 1.774 2.055
END
$data4 << END
7 1 1 1
END
$data5 << END
5 1.152 1.116 1.188
6 1.082 1.054 1.11
END
$data6 << END
1 2.627 2.449 2.818
2 2.641 2.446 2.852
0 2.733 2.542 2.939
3 1.853 1.706 2.011
4 1.909 1.774 2.055
5 1.152 1.116 1.188
6 1.082 1.054 1.11
END
set xrange [8.6957e-01:3.3793e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '1.5×' 1.500000e+00, '2×' 2.000000e+00, '3×' 3.000000e+00)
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
