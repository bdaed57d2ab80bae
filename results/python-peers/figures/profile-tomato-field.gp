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
set label 'tomato (task field): performance profile of 4 cases' at screen 0.0174, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0174, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 100 100 100
407.171 100 100 100
END
$data2 << END
1 0 0 0
2.7417 25 25 25
2.76814 50 50 50
3.87081 75 75 75
10.842 100 100 100
407.171 100 100 100
END
$data3 << END
1 0 0 0
2.75345 25 25 25
3.25955 50 50 50
5.16229 75 75 75
8.23609 100 100 100
407.171 100 100 100
END
$data4 << END
1 0 0 0
12.7858 25 25 25
22.6958 50 50 50
50.0575 75 75 75
86.5876 100 100 100
407.171 100 100 100
END
$data5 << END
1 0 0 0
13.5143 25 25 25
25.5437 50 50 50
52.2577 75 75 75
132.323 100 100 100
407.171 100 100 100
END
$data6 << END
1 0 0 0
17.8847 25 25 25
43.7714 50 50 50
70.7095 75 75 75
173.968 100 100 100
407.171 100 100 100
END
$data7 << END
1 0 0 0
61.1766 25 25 25
95.1897 50 50 50
173.032 75 75 75
370.155 100 100 100
407.171 100 100 100
END
set xrange [1.0000e+00:5.4988e+02]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01, '100×' 1.000000e+02, '300×' 3.000000e+02)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7721, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#6699CC' title 'distance@py', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'numba@py', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'scipy@py', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'dijkstra3d@py', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#117733' title 'tcod@py', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'scikit-image@py'
