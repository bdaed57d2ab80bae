# profile-tomato-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-tomato-field'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 689/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 689, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1219; set rmargin at screen 0.7605
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato (task field): performance profile of 3 cases' at screen 0.0174, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0174, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 100 100 100
179.309 100 100 100
END
$data2 << END
1 0 0 0
1.07642 33.33 33.33 33.33
2.2105 66.67 66.67 66.67
4.51159 100 100 100
179.309 100 100 100
END
$data3 << END
1 0 0 0
1.20087 33.33 33.33 33.33
2.79857 66.67 66.67 66.67
3.69975 100 100 100
179.309 100 100 100
END
$data4 << END
1 0 0 0
27.6727 33.33 33.33 33.33
51.9427 66.67 66.67 66.67
69.5776 100 100 100
179.309 100 100 100
END
$data5 << END
1 0 0 0
38.9829 33.33 33.33 33.33
85.8027 66.67 66.67 66.67
99.6169 100 100 100
179.309 100 100 100
END
$data6 << END
1 0 0 0
59.4386 33.33 33.33 33.33
107.041 66.67 66.67 66.67
110.925 100 100 100
179.309 100 100 100
END
$data7 << END
1 0 0 0
93.6305 33.33 33.33 33.33
149.694 66.67 66.67 66.67
163.008 100 100 100
179.309 100 100 100
END
set xrange [1.0000e+00:2.3242e+02]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01, '100×' 1.000000e+02)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7721, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#6699CC' title 'distance@py', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'numba@py', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'dijkstra3d@py', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#117733' title 'tcod@py', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'scipy@py', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'scikit-image@py'
