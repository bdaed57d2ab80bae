# speedup-tomato-maze.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-maze'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 687/72.0, 284/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 687, 284 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2533; set rmargin at screen 0.8646
set tmargin at screen 0.8028; set bmargin at screen 0.2113
set label 'tomato maze' at screen 0.0175, screen 0.9366 font bold_font
set label '4032×4032, with 95% intervals. A tie is with the fastest.' at screen 0.0175, screen 0.8697 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '2.24×  tie' at graph 1.02, first 0 left
set label 'auto (1 thread)' at graph -0.02, first 1 right
set label '1.87×  tie' at graph 1.02, first 1 left
set label 'frontier' at graph -0.02, first 2 right
set label '1.00×' at graph 1.02, first 2 left
set label 'dsu' at graph -0.02, first 3 right
set label '0.491×' at graph 1.02, first 3 left
set label 'boost-bfs' at graph -0.02, first 4 right
set label '0.422×' at graph 1.02, first 4 left
set label 'opencv' at graph -0.02, first 5 right
set label 'skipped' at graph 1.02, first 5 left
set label 'limit-read (2 threads)' at graph -0.02, first 6 right
set label '496×  limit' at graph 1.02, first 6 left
set label 'limit-read' at graph -0.02, first 7 right
set label '152×  limit' at graph 1.02, first 7 left
$data1 << END
0 2.236 1.988 2.516
1 1.873 1.667 2.105
END
$data2 << END
4 0.4221 0.3231 0.5513
END
$data3 << END
3 0.4911 0.4543 0.5309
END
$data4 << END
2 1 1 1
END
$data5 << END
6 496.2 355.4 692.6
7 152 105.7 218.6
END
$data6 << END
0 2.236 1.988 2.516
1 1.873 1.667 2.105
4 0.4221 0.3231 0.5513
3 0.4911 0.4543 0.5309
6 496.2 355.4 692.6
7 152 105.7 218.6
END
set xrange [2.2019e-01:1.0163e+03]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '10×' 1.000000e+01, '100×' 1.000000e+02, '1000×' 1.000000e+03)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#0072B2' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#777777' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
