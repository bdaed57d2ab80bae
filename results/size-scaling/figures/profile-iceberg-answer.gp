# profile-iceberg-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-iceberg-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 759/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 759, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1107; set rmargin at screen 0.6904
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'iceberg (task answer): performance profile of 4 cases' at screen 0.0158, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor. The first 10 are shown.' at screen 0.0158, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 0 0 0
1.01717 25 25 25
1.02496 50 50 50
1.03295 75 75 75
1.06532 100 100 100
27.6167 100 100 100
END
$data2 << END
1 50 50 50
1.86555 75 75 75
2.43844 100 100 100
27.6167 100 100 100
END
$data3 << END
1 50 50 50
1.87149 75 75 75
5.33299 100 100 100
27.6167 100 100 100
END
$data4 << END
1 0 0 0
1.01369 25 25 25
1.30903 50 50 50
1.99192 75 75 75
5.36453 100 100 100
27.6167 100 100 100
END
$data5 << END
1 0 0 0
2.35804 25 25 25
3.05277 50 50 50
3.59962 75 75 75
4.98037 100 100 100
27.6167 100 100 100
END
$data6 << END
1 0 0 0
2.35398 25 25 25
3.00212 50 50 50
3.74111 75 75 75
5.62979 100 100 100
27.6167 100 100 100
END
$data7 << END
1 0 0 0
2.33516 25 25 25
3.09886 50 50 50
5.79166 75 75 75
6.85779 100 100 100
27.6167 100 100 100
END
$data8 << END
1 0 0 0
4.77643 25 25 25
5.97063 50 50 50
12.5936 75 75 75
23.8456 100 100 100
27.6167 100 100 100
END
$data9 << END
1 0 0 0
4.88818 25 25 25
6.50507 50 50 50
15.2953 75 75 75
21.5175 100 100 100
27.6167 100 100 100
END
$data10 << END
1 0 0 0
4.82107 25 25 25
6.41924 50 50 50
15.5767 75 75 75
25.1061 100 100 100
27.6167 100 100 100
END
set xrange [1.0000e+00:3.2601e+01]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7009, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#332288' title 'tilesweep', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#117733' title 'dsu', \
     $data9 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data10 using 1:2 with steps lw 2 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)'
