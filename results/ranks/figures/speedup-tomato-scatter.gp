# speedup-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-scatter'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 694/72.0, 184/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 694, 184 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2406; set rmargin at screen 0.8458
set tmargin at screen 0.6957; set bmargin at screen 0.3261
set label 'tomato scatter' at screen 0.0173, screen 0.9022 font bold_font
set label '8192×8192, with 95% intervals. A tie is with the fastest.' at screen 0.0173, screen 0.7989 textcolor rgb '#555555'
set label 'bitwave-mpi (2 ranks)' at graph -0.02, first 0 right
set label '1.75×  winner' at graph 1.02, first 0 left
set label 'bitwave' at graph -0.02, first 1 right
set label '1.00×' at graph 1.02, first 1 left
set label 'bitwave-mpi (1 rank)' at graph -0.02, first 2 right
set label '0.977×' at graph 1.02, first 2 left
$data1 << END
1 1 1 1
END
$data2 << END
0 1.746 1.491 2.045
2 0.9773 0.9292 1.028
END
$data3 << END
0 1.746 1.491 2.045
2 0.9773 0.9292 1.028
END
set xrange [7.5816e-01:2.5067e+00]
set xlabel 'speed-up over bitwave'
set logscale x
set xtics ('1×' 1.000000e+00, '1.5×' 1.500000e+00, '2×' 2.000000e+00)
set yrange [2.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
