# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 806/72.0, 382/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 806, 382 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2419; set rmargin at screen 0.7630
set tmargin at screen 0.8534; set bmargin at screen 0.2042
set label 'Speed-up over frontier at 2048×2048' at screen 0.0149, screen 0.9529 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0149, screen 0.9031 textcolor rgb '#555555'
set label 'bitqueue' at screen 0.2990, screen 0.0393 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'bitwave' at screen 0.4082, screen 0.0393 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'dsu' at screen 0.5087, screen 0.0393 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'settle' at screen 0.5744, screen 0.0393 point pt 5 ps 0.8 lc rgb '#90C987' offset 0.7, -0.15
set label 'walk' at screen 0.6663, screen 0.0393 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'tomato scatter walls=0' at graph -0.02, first 0 right
set label '8.90×  settle' at graph 1.02, first 0 left
set label 'tomato scatter walls=0.2' at graph -0.02, first 1 right
set label '3.62×  bitwave, undecided' at graph 1.02, first 1 left
set label 'tomato scatter walls=0.3' at graph -0.02, first 2 right
set label '3.42×  bitwave, undecided' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.36' at graph -0.02, first 3 right
set label '2.51×  bitwave' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '1.72×  bitwave, undecided' at graph 1.02, first 4 left
set label 'tomato scatter walls=0.41' at graph -0.02, first 5 right
set label '1.53×  settle' at graph 1.02, first 5 left
set label 'tomato scatter walls=0.43' at graph -0.02, first 6 right
set label '1.47×  settle' at graph 1.02, first 6 left
set label 'tomato scatter walls=0.5' at graph -0.02, first 7 right
set label '1.54×  settle' at graph 1.02, first 7 left
$data1 << END
1 3.621 3.517 3.729
2 3.422 2.548 4.596
3 2.512 2.141 2.948
4 1.72 1.187 2.49
END
$data2 << END
0 8.904 6.843 11.58
5 1.533 1.387 1.695
6 1.468 1.435 1.503
7 1.539 1.524 1.555
END
$data3 << END
0 0.3467 0.3467 0.3467
1 0.5381 0.5381 0.5381
2 0.7744 0.7744 0.7744
3 0.7973 0.7973 0.7973
4 0.8666 0.8666 0.8666
5 0.8154 0.8154 0.8154
6 1.138 1.138 1.138
7 1.454 1.454 1.454
END
$data4 << END
0 4.059 4.059 4.059
1 3.621 3.621 3.621
2 3.422 3.422 3.422
3 2.512 2.512 2.512
4 1.72 1.72 1.72
5 1.249 1.249 1.249
6 1.134 1.134 1.134
7 1.187 1.187 1.187
END
$data5 << END
0 0.5608 0.5608 0.5608
1 0.3599 0.3599 0.3599
2 0.3076 0.3076 0.3076
3 0.2902 0.2902 0.2902
4 0.2885 0.2885 0.2885
5 0.2039 0.2039 0.2039
6 0.1435 0.1435 0.1435
7 0.136 0.136 0.136
END
$data6 << END
0 8.904 8.904 8.904
1 3.46 3.46 3.46
2 2.512 2.512 2.512
3 1.745 1.745 1.745
4 1.579 1.579 1.579
5 1.533 1.533 1.533
6 1.468 1.468 1.468
7 1.539 1.539 1.539
END
$data7 << END
0 0.6646 0.6646 0.6646
1 0.8491 0.8491 0.8491
2 1.038 1.038 1.038
3 1.217 1.217 1.217
4 1.266 1.266 1.266
5 1.317 1.317 1.317
6 1.274 1.274 1.274
7 1.273 1.273 1.273
END
$data8 << END
1 3.621 3.517 3.729
2 3.422 2.548 4.596
3 2.512 2.141 2.948
4 1.72 1.187 2.49
0 8.904 6.843 11.58
5 1.533 1.387 1.695
6 1.468 1.435 1.503
7 1.539 1.524 1.555
END
set xrange [1.0889e-01:1.4467e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.3×' 3.000000e-01, '1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01)
set yrange [7.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#88CCEE' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#90C987' notitle, \
     $data3 using 2:($1+0.00) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data4 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data5 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data6 using 2:($1+0.00) with points pt 5 ps 0.8 lc rgb '#90C987' notitle, \
     $data7 using 2:($1-0.24) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
