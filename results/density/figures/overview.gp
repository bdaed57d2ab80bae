# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 813/72.0, 382/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 813, 382 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2399; set rmargin at screen 0.7565
set tmargin at screen 0.8534; set bmargin at screen 0.2042
set label 'Speed-up over frontier at 2048×2048' at screen 0.0148, screen 0.9529 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0148, screen 0.9031 textcolor rgb '#555555'
set label 'bitqueue' at screen 0.3001, screen 0.0393 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave' at screen 0.4084, screen 0.0393 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'dsu' at screen 0.5080, screen 0.0393 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'settle' at screen 0.5732, screen 0.0393 point pt 5 ps 0.8 lc rgb '#90C987' offset 0.7, -0.15
set label 'walk' at screen 0.6642, screen 0.0393 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'tomato scatter walls=0' at graph -0.02, first 0 right
set label '13.4×  settle' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.2' at graph -0.02, first 1 right
set label '5.19×  bitwave' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.3' at graph -0.02, first 2 right
set label '4.30×  bitwave' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.36' at graph -0.02, first 3 right
set label '3.24×  bitwave' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '2.39×  bitwave' at graph 1.02, first 4 left
set label 'tomato scatter walls=0.41' at graph -0.02, first 5 right
set label '1.31×  bitwave, undecided' at graph 1.02, first 5 left
set label 'tomato scatter walls=0.43' at graph -0.02, first 6 right
set label '1.61×  settle, undecided' at graph 1.02, first 6 left
set label 'tomato scatter walls=0.5' at graph -0.02, first 7 right
set label '1.84×  bitqueue, undecided' at graph 1.02, first 7 left
$data1 << END
7 1.842 1.619 2.095
END
$data2 << END
1 5.194 4.735 5.698
2 4.296 3.819 4.834
3 3.237 2.787 3.76
4 2.393 2.273 2.518
5 1.308 1.251 1.368
END
$data3 << END
0 13.41 11.55 15.55
6 1.61 1.585 1.635
END
$data4 << END
0 0.6656 0.6656 0.6656
1 0.8736 0.8736 0.8736
2 1.065 1.065 1.065
3 1.082 1.082 1.082
4 1.214 1.214 1.214
5 0.8396 0.8396 0.8396
6 1.304 1.304 1.304
7 1.842 1.842 1.842
END
$data5 << END
0 6.258 6.258 6.258
1 5.194 5.194 5.194
2 4.296 4.296 4.296
3 3.237 3.237 3.237
4 2.393 2.393 2.393
5 1.308 1.308 1.308
6 1.321 1.321 1.321
7 1.346 1.346 1.346
END
$data6 << END
0 0.5885 0.5885 0.5885
1 0.3609 0.3609 0.3609
2 0.3174 0.3174 0.3174
3 0.278 0.278 0.278
4 0.2553 0.2553 0.2553
5 0.1548 0.1548 0.1548
6 0.118 0.118 0.118
7 0.1133 0.1133 0.1133
END
$data7 << END
0 13.41 13.41 13.41
1 3.463 3.463 3.463
2 2.279 2.279 2.279
3 1.64 1.64 1.64
4 1.457 1.457 1.457
5 1.254 1.254 1.254
6 1.61 1.61 1.61
7 1.695 1.695 1.695
END
$data8 << END
0 0.6756 0.6756 0.6756
1 0.8719 0.8719 0.8719
2 1.052 1.052 1.052
3 1.152 1.152 1.152
4 1.303 1.303 1.303
5 1.21 1.21 1.21
6 1.124 1.124 1.124
7 1.037 1.037 1.037
END
$data9 << END
7 1.842 1.619 2.095
1 5.194 4.735 5.698
2 4.296 3.819 4.834
3 3.237 2.787 3.76
4 2.393 2.273 2.518
5 1.308 1.251 1.368
0 13.41 11.55 15.55
6 1.61 1.585 1.635
END
set xrange [8.8623e-02:1.9894e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.1×' 1.000000e-01, '0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#0072B2' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#90C987' notitle, \
     $data4 using 2:($1+0.00) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data5 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data6 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data7 using 2:($1+0.00) with points pt 5 ps 0.8 lc rgb '#90C987' notitle, \
     $data8 using 2:($1-0.24) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
