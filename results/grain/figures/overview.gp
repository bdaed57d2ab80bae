# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 918/72.0, 220/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 918, 220 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1285; set rmargin at screen 0.5861
set tmargin at screen 0.7455; set bmargin at screen 0.4364
set label 'Speed-up over frontier at 1024×1024' at screen 0.0131, screen 0.9182 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0131, screen 0.8318 textcolor rgb '#555555'
set label 'frontier-omp:grain=1024' at screen 0.0969, screen 0.1500 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'frontier-omp:grain=16384' at screen 0.3072, screen 0.1500 point pt 4 ps 0.8 lc rgb '#6699CC' offset 0.7, -0.15
set label 'frontier-omp:grain=256' at screen 0.5251, screen 0.1500 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'frontier-omp:grain=4096' at screen 0.7277, screen 0.1500 point pt 11 ps 0.8 lc rgb '#AA4499' offset 0.7, -0.15
set label 'frontier-omp:grain=64' at screen 0.4194, screen 0.0682 point pt 13 ps 0.8 lc rgb '#DDCC77' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first 0 right
set label '1.01×  frontier-omp:grain=16384 (2 threads), tie' at graph 1.02, first 0 left
set label 'swan ponds' at graph -0.02, first 1 right
set label '1.16×  frontier-omp:grain=256 (2 threads), undecided' at graph 1.02, first 1 left
$data1 << END
0 1.008 0.9821 1.036
END
$data2 << END
1 1.159 1.095 1.227
END
$data3 << END
0 0.9308 0.9308 0.9308
1 1.059 1.059 1.059
END
$data4 << END
0 1.008 1.008 1.008
1 0.984 0.984 0.984
END
$data5 << END
0 0.9284 0.9284 0.9284
1 1.159 1.159 1.159
END
$data6 << END
0 0.9045 0.9045 0.9045
1 1.102 1.102 1.102
END
$data7 << END
0 0.8428 0.8428 0.8428
1 0.9028 0.9028 0.9028
END
$data8 << END
0 1.008 0.9821 1.036
1 1.159 1.095 1.227
END
set xrange [5.5935e-01:1.8494e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.7×' 7.000000e-01, '1×' 1.000000e+00, '1.5×' 1.500000e+00)
set yrange [1.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#6699CC' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data4 using 2:($1-0.24) with points pt 4 ps 0.8 lc rgb '#6699CC' notitle, \
     $data5 using 2:($1+0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data6 using 2:($1+0.00) with points pt 11 ps 0.8 lc rgb '#AA4499' notitle, \
     $data7 using 2:($1-0.24) with points pt 13 ps 0.8 lc rgb '#DDCC77' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
