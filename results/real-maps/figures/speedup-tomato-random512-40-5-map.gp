# speedup-tomato-random512-40-5-map.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-random512-40-5-map'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 694/72.0, 244/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 694, 244 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2608; set rmargin at screen 0.8660
set tmargin at screen 0.7705; set bmargin at screen 0.2459
set label 'tomato random512-40-5.map' at screen 0.0173, screen 0.9262 font bold_font
set label '512×512, with 95% intervals. A tie is with the fastest.' at screen 0.0173, screen 0.8484 textcolor rgb '#555555'
set label 'frontier' at graph -0.02, first 0 right
set label '1.00×  tie' at graph 1.02, first 0 left
set label 'bitwave' at graph -0.02, first 1 right
set label '0.916×  tie' at graph 1.02, first 1 left
set label 'bitqueue' at graph -0.02, first 2 right
set label '0.904×  tie' at graph 1.02, first 2 left
set label 'bitwave-omp (2 threads)' at graph -0.02, first 3 right
set label '0.887×  tie' at graph 1.02, first 3 left
set label 'auto (2 threads)' at graph -0.02, first 4 right
set label '0.877×  tie' at graph 1.02, first 4 left
set label 'dsu' at graph -0.02, first 5 right
set label '0.214×' at graph 1.02, first 5 left
$data1 << END
4 0.8773 0.7776 0.9899
END
$data2 << END
2 0.9042 0.8183 0.999
END
$data3 << END
1 0.9163 0.7864 1.068
END
$data4 << END
3 0.8867 0.7681 1.023
END
$data5 << END
5 0.2142 0.1959 0.2342
END
$data6 << END
0 1 1 1
END
$data7 << END
4 0.8773 0.7776 0.9899
2 0.9042 0.8183 0.999
1 0.9163 0.7864 1.068
3 0.8867 0.7681 1.023
5 0.2142 0.1959 0.2342
END
set xrange [1.7031e-01:1.2279e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.2×' 2.000000e-01, '0.3×' 3.000000e-01, '0.5×' 5.000000e-01, '0.7×' 7.000000e-01, '1×' 1.000000e+00)
set yrange [5.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#332288' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#AA4499' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
