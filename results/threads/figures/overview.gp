# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 792/72.0, 262/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 792, 262 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2462; set rmargin at screen 0.7765
set tmargin at screen 0.7863; set bmargin at screen 0.2977
set label 'Speed-up over auto at 4032×4032' at screen 0.0152, screen 0.9313 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0152, screen 0.8588 textcolor rgb '#555555'
set label 'frontier-omp' at screen 0.3737, screen 0.0573 point pt 10 ps 0.8 lc rgb '#999933' offset 0.7, -0.15
set label 'frontier-tbb' at screen 0.5202, screen 0.0573 point pt 12 ps 0.8 lc rgb '#CC6677' offset 0.7, -0.15
set label 'tomato scatter' at graph -0.02, first -0.2 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '1.50×  auto (2 threads)' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 1 right
set label '1.64×  auto (2 threads)' at graph 1.02, first 1 left
set label 'iceberg slab' at graph -0.02, first 2 right
set label '1.26×  auto (2 threads)' at graph 1.02, first 2 left
set label 'swan ponds' at graph -0.02, first 3 right
set label '1.33×  auto (2 threads)' at graph 1.02, first 3 left
$data1 << END
0 1.499 1.136 1.978
1 1.641 1.465 1.839
2 1.261 0.9224 1.725
3 1.329 1.235 1.43
END
$data2 << END
0 0.08492 0.08492 0.08492
1 0.2458 0.2458 0.2458
2 0.02504 0.02504 0.02504
3 0.04702 0.04702 0.04702
END
$data3 << END
0 0.0858 0.0858 0.0858
1 0.2354 0.2354 0.2354
2 0.02416 0.02416 0.02416
3 0.04527 0.04527 0.04527
END
$data4 << END
0 1.499 1.136 1.978
1 1.641 1.465 1.839
2 1.261 0.9224 1.725
3 1.329 1.235 1.43
END
set xrange [1.9385e-02:2.4651e+00]
set xlabel 'speed-up over auto'
set logscale x
set xtics ('0.03×' 3.000000e-02, '0.1×' 1.000000e-01, '0.3×' 3.000000e-01, '1×' 1.000000e+00)
set yrange [3.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:($1+0.00) with points pt 10 ps 0.8 lc rgb '#999933' notitle, \
     $data3 using 2:($1-0.24) with points pt 12 ps 0.8 lc rgb '#CC6677' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
