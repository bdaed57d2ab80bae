# speedup-tomato-scatter-walls-0-25.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-scatter-walls-0-25'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 715/72.0, 244/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 715, 244 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2629; set rmargin at screen 0.8503
set tmargin at screen 0.7705; set bmargin at screen 0.2459
set label 'tomato scatter walls=0.25' at screen 0.0168, screen 0.9262 font bold_font
set label '4032×4032, with 95% intervals. A tie is with the fastest.' at screen 0.0168, screen 0.8484 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '1.64×  winner' at graph 1.02, first 0 left
set label 'auto (1 thread)' at graph -0.02, first 1 right
set label '1.00×' at graph 1.02, first 1 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 2 right
set label '0.246×' at graph 1.02, first 2 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 3 right
set label '0.235×' at graph 1.02, first 3 left
set label 'frontier-omp (1 thread)' at graph -0.02, first 4 right
set label '0.166×' at graph 1.02, first 4 left
set label 'frontier-tbb (1 thread)' at graph -0.02, first 5 right
set label '0.164×' at graph 1.02, first 5 left
$data1 << END
0 1.641 1.465 1.839
1 1 1 1
END
$data2 << END
2 0.2458 0.2312 0.2613
4 0.1662 0.1556 0.1776
END
$data3 << END
3 0.2354 0.2033 0.2726
5 0.164 0.1386 0.1941
END
$data4 << END
0 1.641 1.465 1.839
2 0.2458 0.2312 0.2613
4 0.1662 0.1556 0.1776
3 0.2354 0.2033 0.2726
5 0.164 0.1386 0.1941
END
set xrange [1.2054e-01:2.1146e+00]
set xlabel 'speed-up over auto'
set logscale x
set xtics ('0.2×' 2.000000e-01, '0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00)
set yrange [5.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#999933' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#CC6677' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
