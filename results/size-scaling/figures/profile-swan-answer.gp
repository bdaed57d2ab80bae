# profile-swan-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-swan-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 752/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 752, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1117; set rmargin at screen 0.6968
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'swan (task answer): performance profile of 4 cases' at screen 0.0160, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 0 0 0
1.0005 25 25 25
1.00277 50 50 50
1.01073 75 75 75
1.01894 100 100 100
234.019 100 100 100
END
$data2 << END
1 50 50 50
1.00415 75 75 75
1.0067 100 100 100
234.019 100 100 100
END
$data3 << END
1 50 50 50
1.00336 75 75 75
1.00515 100 100 100
234.019 100 100 100
END
$data4 << END
1 25 25 25
1.01427 50 50 50
1.35388 75 75 75
1.45886 100 100 100
234.019 100 100 100
END
$data5 << END
1 0 0 0
2.2338 25 25 25
7.65409 50 50 50
26.2821 75 75 75
33.6537 100 100 100
234.019 100 100 100
END
$data6 << END
1 0 0 0
2.22934 25 25 25
7.19729 50 50 50
28.4083 75 75 75
37.1015 100 100 100
234.019 100 100 100
END
$data7 << END
1 0 0 0
2.21985 25 25 25
7.60046 50 50 50
24.5974 75 75 75
42.8153 100 100 100
234.019 100 100 100
END
$data8 << END
1 0 0 0
1.99104 25 25 25
8.171 50 50 50
25.7039 75 75 75
69.1903 100 100 100
234.019 100 100 100
END
$data9 << END
1 0 0 0
22.8234 25 25 25
85.3633 50 50 50
212.744 75 75 75
234.019 75 75 75
END
set xrange [1.0000e+00:3.0741e+02]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '3×' 3.000000e+00, '10×' 1.000000e+01, '30×' 3.000000e+01, '100×' 1.000000e+02, '300×' 3.000000e+02)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#117733' title 'dsu', \
     $data9 using 1:2 with steps lw 2 dt 1 lc rgb '#000000' title 'naive'
