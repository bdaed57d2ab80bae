# parameter-tomato-scatter-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'parameter-tomato-scatter-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 640/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 640, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1313; set rmargin at screen 0.8187
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato scatter, answer' at screen 0.0187, screen 0.9514 font bold_font
set label 'Time per cell against walls at 2048×2048, with 95% intervals' at screen 0.0187, screen 0.9000 textcolor rgb '#555555'
$data1 << END
0 19.38 17.04 22.04
0.2 21.4 17.67 25.91
0.3 22.01 17.18 28.19
0.36 21.13 19.49 22.91
0.39 21.31 19.81 22.93
0.41 7.714 6.701 8.88
0.43 5.423 4.757 6.181
0.5 4.502 3.578 5.664
END
$data2 << END
0 8.838 7.947 9.829
0.2 7.344 6.942 7.768
0.3 6.564 5.76 7.48
0.36 5.901 5.745 6.061
0.39 5.45 5.059 5.871
0.41 0.8184 0.5277 1.269
0.43 0.2769 0.248 0.3092
0.5 0.2231 0.1823 0.273
END
$data3 << END
0 2.416 1.66 3.516
0.2 2.577 1.769 3.752
0.3 2.459 1.477 4.092
0.36 3.307 3.201 3.417
0.39 4.26 3.718 4.881
0.41 0.8845 0.713 1.097
0.43 0.1533 0.1184 0.1983
0.5 0.07633 0.06156 0.09465
END
$data4 << END
0 9.327 9.024 9.64
0.2 6.852 6.503 7.219
0.3 6.242 5.974 6.524
0.36 5.627 5.49 5.768
0.39 4.622 4.505 4.741
0.41 0.7956 0.6001 1.055
0.43 0.1135 0.09005 0.143
0.5 0.07037 0.05723 0.08654
END
set xrange [-2.5000e-02:5.2500e-01]
set xlabel 'walls'
set xtics ('0' 0.000000e+00, '0.2' 2.000000e-01, '0.3' 3.000000e-01, '0.36' 3.600000e-01, '0.41' 4.100000e-01, '0.5' 5.000000e-01)
set yrange [4.1973e-02:3.8433e+01]
set ylabel 'time per cell (ns)'
set logscale y
set ytics ('0.1' 1.000000e-01, '0.3' 3.000000e-01, '1' 1.000000e+00, '3' 3.000000e+00, '10' 1.000000e+01, '30' 3.000000e+01)
set grid
set key at screen 0.8313, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#117733' notitle, \
     $data1 using 1:2 with linespoints lw 1.6 dt 1 pt 15 lc rgb '#117733' title 'dsu', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#44AA99' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 dt 1 pt 6 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 dt 1 pt 9 lc rgb '#88CCEE' title 'bitwave', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#332288' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 dt 1 pt 5 lc rgb '#332288' title 'bitqueue'
