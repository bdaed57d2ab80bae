# speedup-iceberg-Paris-1-512-map.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-iceberg-Paris-1-512-map'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 687/72.0, 244/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 687, 244 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2635; set rmargin at screen 0.8748
set tmargin at screen 0.7705; set bmargin at screen 0.2459
set label 'iceberg Paris_1_512.map' at screen 0.0175, screen 0.9262 font bold_font
set label '512×512, with 95% intervals. A tie is with the fastest.' at screen 0.0175, screen 0.8484 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '4.57×  tie' at graph 1.02, first 0 left
set label 'bitcoast' at graph -0.02, first 1 right
set label '4.32×  tie' at graph 1.02, first 1 left
set label 'bitwave' at graph -0.02, first 2 right
set label '2.50×' at graph 1.02, first 2 left
set label 'bitwave-omp (2 threads)' at graph -0.02, first 3 right
set label '2.30×' at graph 1.02, first 3 left
set label 'frontier' at graph -0.02, first 4 right
set label '1.00×' at graph 1.02, first 4 left
set label 'dsu' at graph -0.02, first 5 right
set label '0.817×' at graph 1.02, first 5 left
$data1 << END
0 4.572 4.192 4.987
END
$data2 << END
1 4.321 4.164 4.484
END
$data3 << END
2 2.5 2.276 2.747
END
$data4 << END
3 2.295 2.108 2.5
END
$data5 << END
5 0.8174 0.722 0.9253
END
$data6 << END
4 1 1 1
END
$data7 << END
0 4.572 4.192 4.987
1 4.321 4.164 4.484
2 2.5 2.276 2.747
3 2.295 2.108 2.5
5 0.8174 0.722 0.9253
END
set xrange [6.2784e-01:5.7350e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00)
set yrange [5.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#6699CC' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
