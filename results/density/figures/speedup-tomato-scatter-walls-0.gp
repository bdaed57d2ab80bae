# speedup-tomato-scatter-walls-0.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'speedup-tomato-scatter-walls-0'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 603/72.0, 244/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 603, 244 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1260; set rmargin at screen 0.8226
set tmargin at screen 0.7705; set bmargin at screen 0.2459
set label 'tomato scatter walls=0' at screen 0.0199, screen 0.9262 font bold_font
set label '2048×2048, with 95% intervals. A tie is with the fastest.' at screen 0.0199, screen 0.8484 textcolor rgb '#555555'
set label 'settle' at graph -0.02, first 0 right
set label '13.4×  winner' at graph 1.02, first 0 left
set label 'bitwave' at graph -0.02, first 1 right
set label '6.26×' at graph 1.02, first 1 left
set label 'frontier' at graph -0.02, first 2 right
set label '1.00×' at graph 1.02, first 2 left
set label 'walk' at graph -0.02, first 3 right
set label '0.676×' at graph 1.02, first 3 left
set label 'bitqueue' at graph -0.02, first 4 right
set label '0.666×' at graph 1.02, first 4 left
set label 'dsu' at graph -0.02, first 5 right
set label '0.588×' at graph 1.02, first 5 left
$data1 << END
4 0.6656 0.6226 0.7116
END
$data2 << END
1 6.258 5.391 7.263
END
$data3 << END
5 0.5885 0.4603 0.7523
END
$data4 << END
2 1 1 1
END
$data5 << END
0 13.41 11.55 15.55
END
$data6 << END
3 0.6756 0.628 0.7268
END
$data7 << END
4 0.6656 0.6226 0.7116
1 6.258 5.391 7.263
5 0.5885 0.4603 0.7523
0 13.41 11.55 15.55
3 0.6756 0.628 0.7268
END
set xrange [3.8603e-01:1.8547e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.5×' 5.000000e-01, '1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01)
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
