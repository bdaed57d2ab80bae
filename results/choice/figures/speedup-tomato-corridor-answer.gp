# speedup-tomato-corridor-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-corridor-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 771/72.0, 344/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 771, 344 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2348; set rmargin at screen 0.7795
set tmargin at screen 0.8372; set bmargin at screen 0.1744
set label 'tomato corridor, answer' at screen 0.0156, screen 0.9477 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0156, screen 0.8924 textcolor rgb '#555555'
set label 'settle-tbb (1 thread)' at graph -0.02, first 0 right
set label '3.18×  tie (undecided)' at graph 1.02, first 0 left
set label 'settle-tbb (2 threads)' at graph -0.02, first 1 right
set label '3.22×  tie (undecided)' at graph 1.02, first 1 left
set label 'auto (1 thread)' at graph -0.02, first 2 right
set label '3.04×  tie (undecided)' at graph 1.02, first 2 left
set label 'auto (2 threads)' at graph -0.02, first 3 right
set label '3.09×  tie (undecided)' at graph 1.02, first 3 left
set label 'bitqueue' at graph -0.02, first 4 right
set label '1.62×' at graph 1.02, first 4 left
set label 'leap' at graph -0.02, first 5 right
set label '1.42×' at graph 1.02, first 5 left
set label 'bitwave-tbb (2 threads)' at graph -0.02, first 6 right
set label '1.39×' at graph 1.02, first 6 left
set label 'bitwave-tbb (1 thread)' at graph -0.02, first 7 right
set label '1.17×' at graph 1.02, first 7 left
set label 'frontier' at graph -0.02, first 8 right
set label '1.00×' at graph 1.02, first 8 left
set label 'walk-tbb (2 threads)' at graph -0.02, first 9 right
set label '0.990×' at graph 1.02, first 9 left
set label 'walk-tbb (1 thread)' at graph -0.02, first 10 right
set label '0.926×' at graph 1.02, first 10 left
$data1 << END
2 3.042 2.536 3.649
3 3.094 2.567 3.728
END
$data2 << END
4 1.619 1.232 2.128
END
$data3 << END
6 1.39 1.108 1.743
7 1.171 1.027 1.335
END
$data4 << END
8 1 1 1
END
$data5 << END
5 1.415 1.103 1.816
END
$data6 << END
0 3.179 2.604 3.881
1 3.218 2.697 3.84
END
$data7 << END
9 0.9903 0.8069 1.215
10 0.926 0.8012 1.07
END
$data8 << END
2 3.042 2.536 3.649
3 3.094 2.567 3.728
4 1.619 1.232 2.128
6 1.39 1.108 1.743
7 1.171 1.027 1.335
5 1.415 1.103 1.816
0 3.179 2.604 3.881
1 3.218 2.697 3.84
9 0.9903 0.8069 1.215
10 0.926 0.8012 1.07
END
set xrange [6.9670e-01:4.4632e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.7×' 7.000000e-01, '1×' 1.000000e+00, '1.5×' 1.500000e+00, '2×' 2.000000e+00, '3×' 3.000000e+00)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#0072B2' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#DDCC77' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#42150A' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data7 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
