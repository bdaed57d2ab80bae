# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 771/72.0, 382/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 771, 382 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2529; set rmargin at screen 0.7977
set tmargin at screen 0.8534; set bmargin at screen 0.2042
set label 'Speed-up over frontier at 2048×2048' at screen 0.0156, screen 0.9529 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0156, screen 0.9031 textcolor rgb '#555555'
set label 'bitqueue' at screen 0.3761, screen 0.0393 point pt 5 ps 0.8 lc rgb '#332288' offset 0.7, -0.15
set label 'bitwave' at screen 0.4903, screen 0.0393 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'dsu' at screen 0.5953, screen 0.0393 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'tomato scatter walls=0' at graph -0.02, first 0 right
set label '4.02×  bitwave' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.2' at graph -0.02, first 1 right
set label '3.20×  bitwave' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.3' at graph -0.02, first 2 right
set label '2.74×  bitwave' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.36' at graph -0.02, first 3 right
set label '2.11×  bitwave' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '1.62×  bitwave' at graph 1.02, first 4 left
set label 'tomato scatter walls=0.41' at graph -0.02, first 5 right
set label '1.24×  bitqueue, tie' at graph 1.02, first 5 left
set label 'tomato scatter walls=0.43' at graph -0.02, first 6 right
set label '1.91×  bitqueue, tie' at graph 1.02, first 6 left
set label 'tomato scatter walls=0.5' at graph -0.02, first 7 right
set label '2.10×  bitwave' at graph 1.02, first 7 left
$data1 << END
5 1.242 1.092 1.413
6 1.906 1.343 2.705
END
$data2 << END
0 4.018 2.962 5.451
1 3.199 2.701 3.789
2 2.741 2.283 3.291
3 2.108 1.709 2.601
4 1.624 1.492 1.768
7 2.103 1.346 3.288
END
$data3 << END
0 0.6673 0.6673 0.6673
1 0.958 0.958 0.958
2 0.9568 0.9568 0.9568
3 1.239 1.239 1.239
4 1.248 1.248 1.248
5 1.242 1.242 1.242
6 1.906 1.906 1.906
7 1.665 1.665 1.665
END
$data4 << END
0 4.018 4.018 4.018
1 3.199 3.199 3.199
2 2.741 2.741 2.741
3 2.108 2.108 2.108
4 1.624 1.624 1.624
5 1.021 1.021 1.021
6 1.873 1.873 1.873
7 2.103 2.103 2.103
END
$data5 << END
0 0.5678 0.5678 0.5678
1 0.3742 0.3742 0.3742
2 0.2814 0.2814 0.2814
3 0.3164 0.3164 0.3164
4 0.2738 0.2738 0.2738
5 0.1469 0.1469 0.1469
6 0.09355 0.09355 0.09355
7 0.08331 0.08331 0.08331
END
$data6 << END
5 1.242 1.092 1.413
6 1.906 1.343 2.705
0 4.018 2.962 5.451
1 3.199 2.701 3.789
2 2.741 2.283 3.291
3 2.108 1.709 2.601
4 1.624 1.492 1.768
7 2.103 1.346 3.288
END
set xrange [6.7594e-02:6.7180e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.1×' 1.000000e-01, '0.2×' 2.000000e-01, '0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#332288' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:($1+0.00) with points pt 5 ps 0.8 lc rgb '#332288' notitle, \
     $data4 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
