# speedup-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-swan-ponds'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 778/72.0, 304/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 778, 304 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2416; set rmargin at screen 0.7815
set tmargin at screen 0.8158; set bmargin at screen 0.1974
set label 'swan ponds' at screen 0.0154, screen 0.9408 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0154, screen 0.8783 textcolor rgb '#555555'
set label 'bitwave-omp (2 threads)' at graph -0.02, first 0 right
set label '42.8×  tie (undecided)' at graph 1.02, first 0 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 1 right
set label '49.4×  tie (undecided)' at graph 1.02, first 1 left
set label 'auto (2 threads)' at graph -0.02, first 2 right
set label '40.6×  tie (undecided)' at graph 1.02, first 2 left
set label 'bitwave' at graph -0.02, first 3 right
set label '35.3×' at graph 1.02, first 3 left
set label 'frontier-tbb (2 threads)' at graph -0.02, first 4 right
set label '1.27×' at graph 1.02, first 4 left
set label 'frontier-omp (2 threads)' at graph -0.02, first 5 right
set label '1.15×' at graph 1.02, first 5 left
set label 'frontier' at graph -0.02, first 6 right
set label '1.00×' at graph 1.02, first 6 left
set label 'dsu' at graph -0.02, first 7 right
set label '0.619×' at graph 1.02, first 7 left
set label 'naive' at graph -0.02, first 8 right
set label 'timeout' at graph 1.02, first 8 left
$data1 << END
2 40.63 18.12 91.11
END
$data2 << END
3 35.26 20.98 59.25
END
$data3 << END
0 42.82 19.41 94.44
END
$data4 << END
1 49.42 25.98 93.99
END
$data5 << END
7 0.6188 0.5561 0.6886
END
$data6 << END
6 1 1 1
END
$data7 << END
5 1.154 0.8633 1.543
END
$data8 << END
4 1.272 1.066 1.518
END
$data9 << END
2 40.63 18.12 91.11
3 35.26 20.98 59.25
0 42.82 19.41 94.44
1 49.42 25.98 93.99
7 0.6188 0.5561 0.6886
5 1.154 0.8633 1.543
4 1.272 1.066 1.518
END
set xrange [4.3541e-01:9.4674e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01)
set yrange [8.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data7 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#999933' notitle, \
     $data8 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#CC6677' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
