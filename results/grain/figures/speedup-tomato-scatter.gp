# speedup-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-scatter'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 876/72.0, 244/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 876, 244 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.3105; set rmargin at screen 0.7900
set tmargin at screen 0.7705; set bmargin at screen 0.2459
set label 'tomato scatter' at screen 0.0137, screen 0.9262 font bold_font
set label '1024×1024, with 95% intervals. A tie is with the fastest.' at screen 0.0137, screen 0.8484 textcolor rgb '#555555'
set label 'frontier-omp:grain=16384 (2 threads)' at graph -0.02, first 0 right
set label '1.01×  tie (undecided)' at graph 1.02, first 0 left
set label 'frontier' at graph -0.02, first 1 right
set label '1.00×  tie (within 3.6%)' at graph 1.02, first 1 left
set label 'frontier-omp:grain=1024 (2 threads)' at graph -0.02, first 2 right
set label '0.931×  tie (undecided)' at graph 1.02, first 2 left
set label 'frontier-omp:grain=256 (2 threads)' at graph -0.02, first 3 right
set label '0.928×  tie (undecided)' at graph 1.02, first 3 left
set label 'frontier-omp:grain=4096 (2 threads)' at graph -0.02, first 4 right
set label '0.904×  tie (undecided)' at graph 1.02, first 4 left
set label 'frontier-omp:grain=64 (2 threads)' at graph -0.02, first 5 right
set label '0.843×  tie (undecided)' at graph 1.02, first 5 left
$data1 << END
1 1 1 1
END
$data2 << END
2 0.9308 0.8359 1.037
END
$data3 << END
0 1.008 0.9821 1.036
END
$data4 << END
3 0.9284 0.7963 1.082
END
$data5 << END
4 0.9045 0.7937 1.031
END
$data6 << END
5 0.8428 0.7046 1.008
END
$data7 << END
2 0.9308 0.8359 1.037
0 1.008 0.9821 1.036
3 0.9284 0.7963 1.082
4 0.9045 0.7937 1.031
5 0.8428 0.7046 1.008
END
set xrange [4.8026e-01:1.5879e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.5×' 5.000000e-01, '0.7×' 7.000000e-01, '1×' 1.000000e+00, '1.5×' 1.500000e+00)
set yrange [5.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#6699CC' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
