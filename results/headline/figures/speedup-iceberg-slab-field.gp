# speedup-iceberg-slab-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-slab-field'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 708/72.0, 304/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 708, 304 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2556; set rmargin at screen 0.8489
set tmargin at screen 0.8158; set bmargin at screen 0.1974
set label 'iceberg slab, field' at screen 0.0169, screen 0.9408 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0169, screen 0.8783 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '30.9×  winner' at graph 1.02, first 0 left
set label 'auto (1 thread)' at graph -0.02, first 1 right
set label '23.3×' at graph 1.02, first 1 left
set label 'frontier' at graph -0.02, first 2 right
set label '1.00×' at graph 1.02, first 2 left
set label 'opencv (1 thread)' at graph -0.02, first 3 right
set label 'skipped' at graph 1.02, first 3 left
set label 'opencv (2 threads)' at graph -0.02, first 4 right
set label 'skipped' at graph 1.02, first 4 left
set label 'limit-write (2 threads)' at graph -0.02, first 5 right
set label '269×  limit' at graph 1.02, first 5 left
set label 'limit-write' at graph -0.02, first 6 right
set label '155×  limit' at graph 1.02, first 6 left
set label 'limit-read' at graph -0.02, first 7 right
set label 'skipped' at graph 1.02, first 7 left
set label 'limit-read (2 threads)' at graph -0.02, first 8 right
set label 'skipped' at graph 1.02, first 8 left
$data1 << END
0 30.91 26.71 35.78
1 23.35 21.69 25.13
END
$data2 << END
2 1 1 1
END
$data3 << END
5 268.5 230.6 312.7
6 155.5 139.4 173.5
END
$data4 << END
0 30.91 26.71 35.78
1 23.35 21.69 25.13
5 268.5 230.6 312.7
6 155.5 139.4 173.5
END
set xrange [7.5032e-01:4.1673e+02]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01, '100×' 1.000000e+02, '300×' 3.000000e+02)
set yrange [8.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#777777' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
