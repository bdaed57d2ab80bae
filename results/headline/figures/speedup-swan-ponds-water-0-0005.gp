# speedup-swan-ponds-water-0-0005.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-swan-ponds-water-0-0005'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 694/72.0, 284/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 694, 284 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2507; set rmargin at screen 0.8559
set tmargin at screen 0.8028; set bmargin at screen 0.2113
set label 'swan ponds water=0.0005' at screen 0.0173, screen 0.9366 font bold_font
set label '4032×4032, with 95% intervals. A tie is with the fastest.' at screen 0.0173, screen 0.8697 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '26.5×  tie' at graph 1.02, first 0 left
set label 'auto (1 thread)' at graph -0.02, first 1 right
set label '24.2×  tie' at graph 1.02, first 1 left
set label 'frontier' at graph -0.02, first 2 right
set label '1.00×' at graph 1.02, first 2 left
set label 'opencv' at graph -0.02, first 3 right
set label '0.628×' at graph 1.02, first 3 left
set label 'dsu' at graph -0.02, first 4 right
set label '0.581×' at graph 1.02, first 4 left
set label 'boost-bfs' at graph -0.02, first 5 right
set label 'skipped' at graph 1.02, first 5 left
set label 'limit-read (2 threads)' at graph -0.02, first 6 right
set label '1223×  limit' at graph 1.02, first 6 left
set label 'limit-read' at graph -0.02, first 7 right
set label '541×  limit' at graph 1.02, first 7 left
$data1 << END
0 26.51 13.06 53.83
1 24.2 14.47 40.49
END
$data2 << END
4 0.5809 0.439 0.7686
END
$data3 << END
2 1 1 1
END
$data4 << END
6 1223 673.2 2220
7 541 369.9 791.4
END
$data5 << END
3 0.6282 0.4588 0.8602
END
$data6 << END
0 26.51 13.06 53.83
1 24.2 14.47 40.49
4 0.5809 0.439 0.7686
6 1223 673.2 2220
7 541 369.9 791.4
3 0.6282 0.4588 0.8602
END
set xrange [2.8936e-01:2.7822e+03]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '10×' 1.000000e+01, '100×' 1.000000e+02, '1000×' 1.000000e+03)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#777777' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#D55E00' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
