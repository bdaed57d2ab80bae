# speedup-tomato-maze.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-maze'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 652/72.0, 264/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 652, 264 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1917; set rmargin at screen 0.8359
set tmargin at screen 0.7879; set bmargin at screen 0.2273
set label 'tomato maze' at screen 0.0184, screen 0.9318 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0184, screen 0.8598 textcolor rgb '#555555'
set label 'distance@py' at graph -0.02, first 0 right
set label '2.77×  winner' at graph 1.02, first 0 left
set label 'numba@py' at graph -0.02, first 1 right
set label '1.01×' at graph 1.02, first 1 left
set label 'frontier' at graph -0.02, first 2 right
set label '1.00×' at graph 1.02, first 2 left
set label 'dijkstra3d@py' at graph -0.02, first 3 right
set label '0.205×' at graph 1.02, first 3 left
set label 'tcod@py' at graph -0.02, first 4 right
set label '0.155×' at graph 1.02, first 4 left
set label 'scipy@py' at graph -0.02, first 5 right
set label '0.122×' at graph 1.02, first 5 left
set label 'scikit-image@py' at graph -0.02, first 6 right
set label '0.0452×' at graph 1.02, first 6 left
$data1 << END
3 0.2048 0.1703 0.2464
END
$data2 << END
0 2.768 2.438 3.142
END
$data3 << END
2 1 1 1
END
$data4 << END
1 1.005 0.8918 1.133
END
$data5 << END
6 0.04525 0.03828 0.05348
END
$data6 << END
5 0.122 0.1003 0.1484
END
$data7 << END
4 0.1548 0.1279 0.1873
END
$data8 << END
3 0.2048 0.1703 0.2464
0 2.768 2.438 3.142
1 1.005 0.8918 1.133
6 0.04525 0.03828 0.05348
5 0.122 0.1003 0.1484
4 0.1548 0.1279 0.1873
END
set xrange [3.0710e-02:3.9172e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.1×' 1.000000e-01, '0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00)
set yrange [6.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#6699CC' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data7 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
