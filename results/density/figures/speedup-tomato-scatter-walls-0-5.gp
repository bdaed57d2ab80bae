# speedup-tomato-scatter-walls-0-5.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-scatter-walls-0-5'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 666/72.0, 244/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 666, 244 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1141; set rmargin at screen 0.7447
set tmargin at screen 0.7705; set bmargin at screen 0.2459
set label 'tomato scatter walls=0.5' at screen 0.0180, screen 0.9262 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0180, screen 0.8484 textcolor rgb '#555555'
set label 'bitqueue' at graph -0.02, first 0 right
set label '1.84×  tie (undecided)' at graph 1.02, first 0 left
set label 'settle' at graph -0.02, first 1 right
set label '1.69×  tie (undecided)' at graph 1.02, first 1 left
set label 'bitwave' at graph -0.02, first 2 right
set label '1.35×  tie (undecided)' at graph 1.02, first 2 left
set label 'walk' at graph -0.02, first 3 right
set label '1.04×' at graph 1.02, first 3 left
set label 'frontier' at graph -0.02, first 4 right
set label '1.00×' at graph 1.02, first 4 left
set label 'dsu' at graph -0.02, first 5 right
set label '0.113×' at graph 1.02, first 5 left
$data1 << END
0 1.842 1.619 2.095
END
$data2 << END
2 1.346 1.297 1.396
END
$data3 << END
5 0.1133 0.1009 0.1274
END
$data4 << END
4 1 1 1
END
$data5 << END
1 1.695 1.463 1.962
END
$data6 << END
3 1.037 0.922 1.167
END
$data7 << END
0 1.842 1.619 2.095
2 1.346 1.297 1.396
5 0.1133 0.1009 0.1274
1 1.695 1.463 1.962
3 1.037 0.922 1.167
END
set xrange [8.6680e-02:2.4386e+00]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.1×' 1.000000e-01, '0.2×' 2.000000e-01, '0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00)
set yrange [5.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#0072B2' notitle, \
     $data2 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#88CCEE' notitle, \
     $data3 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#117733' notitle, \
     $data4 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#44AA99' notitle, \
     $data5 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#90C987' notitle, \
     $data6 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 1 noborder lc rgb '#882255' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
