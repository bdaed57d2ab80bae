# profile-tomato-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-tomato-answer'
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
set label 'tomato (task answer): performance profile of 4 cases' at screen 0.0160, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor. The first 10 are shown.' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 25 25 25
1.00829 50 50 50
1.0332 75 75 75
1.16385 100 100 100
7.08344 100 100 100
END
$data2 << END
1 50 50 50
1.01255 75 75 75
1.21047 100 100 100
7.08344 100 100 100
END
$data3 << END
1 0 0 0
1.05276 25 25 25
1.05801 50 50 50
1.11031 75 75 75
1.44432 100 100 100
7.08344 100 100 100
END
$data4 << END
1 0 0 0
1.014 25 25 25
1.12833 50 50 50
1.14447 75 75 75
1.67174 100 100 100
7.08344 100 100 100
END
$data5 << END
1 25 25 25
1.16751 50 50 50
1.2353 75 75 75
1.4171 100 100 100
7.08344 100 100 100
END
$data6 << END
1 0 0 0
1.03297 25 25 25
1.14925 50 50 50
1.18196 75 75 75
1.60509 100 100 100
7.08344 100 100 100
END
$data7 << END
1 0 0 0
1.02268 25 25 25
1.21271 50 50 50
1.79207 75 75 75
2.4347 100 100 100
7.08344 100 100 100
END
$data8 << END
1 0 0 0
1.75508 25 25 25
2.94951 50 50 50
4.83885 75 75 75
6.33659 100 100 100
7.08344 100 100 100
END
$data9 << END
1 0 0 0
1.71172 25 25 25
2.92343 50 50 50
5.38605 75 75 75
6.36333 100 100 100
7.08344 100 100 100
END
$data10 << END
1 0 0 0
1.70272 25 25 25
2.91813 50 50 50
5.82428 75 75 75
6.43949 100 100 100
7.08344 100 100 100
END
set xrange [1.0000e+00:8.1460e+00]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#42150A' title 'leap', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#E69F00' title 'settle-tbb (2 threads)', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#90C987' title 'settle', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data9 using 1:2 with steps lw 2 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data10 using 1:2 with steps lw 2 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)'
