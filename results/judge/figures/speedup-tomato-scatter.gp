# speedup-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-scatter'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 722/72.0, 224/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 722, 224 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1828; set rmargin at screen 0.7645
set tmargin at screen 0.7500; set bmargin at screen 0.2679
set label 'tomato scatter' at screen 0.0166, screen 0.9196 font bold_font
set label '1000×1000, with 95% intervals. A tie is with the fastest.' at screen 0.0166, screen 0.8348 textcolor rgb '#555555'
set label 'auto (2 threads)' at graph -0.02, first 0 right
set label '5.22×  tie (undecided)' at graph 1.02, first 0 left
set label 'bitwave' at graph -0.02, first 1 right
set label '4.24×  tie (undecided)' at graph 1.02, first 1 left
set label 'frontier' at graph -0.02, first 2 right
set label '1.00×' at graph 1.02, first 2 left
set label 'dsu' at graph -0.02, first 3 right
set label '0.285×' at graph 1.02, first 3 left
set label 'naive' at graph -0.02, first 4 right
set label 'timeout' at graph 1.02, first 4 left
$data1 << END
0 5.218 3.162 8.611
END
$data2 << END
1 4.237 3.751 4.786
END
$data3 << END
3 0.2852 0.2393 0.3399
END
$data4 << END
2 1 1 1
END
$data5 << END
0 5.218 3.162 8.611
1 4.237 3.751 4.786
3 0.2852 0.2393 0.3399
END
set xrange [2.0103e-01:9.3174e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00)
set yrange [4.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
