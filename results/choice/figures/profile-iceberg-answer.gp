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
set label 'iceberg (task answer): performance profile of 11 cases' at screen 0.0158, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0158, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 18.18 18.18 18.18
1.00411 27.27 27.27 27.27
1.00439 36.36 36.36 36.36
1.01069 45.45 45.45 45.45
1.01296 54.55 54.55 54.55
1.01842 63.64 63.64 63.64
1.02814 72.73 72.73 72.73
1.05894 81.82 81.82 81.82
1.07317 90.91 90.91 90.91
1.41381 100 100 100
25.3317 100 100 100
END
$data2 << END
1 9.091 9.091 9.091
1.01096 18.18 18.18 18.18
1.01505 27.27 27.27 27.27
1.0204 36.36 36.36 36.36
1.02046 45.45 45.45 45.45
1.05355 54.55 54.55 54.55
1.06147 63.64 63.64 63.64
1.14795 72.73 72.73 72.73
1.21567 81.82 81.82 81.82
1.41962 90.91 90.91 90.91
1.4609 100 100 100
25.3317 100 100 100
END
$data3 << END
1 36.36 36.36 36.36
1.00259 45.45 45.45 45.45
1.00955 54.55 54.55 54.55
2.15725 63.64 63.64 63.64
2.58834 72.73 72.73 72.73
4.17846 81.82 81.82 81.82
7.90504 90.91 90.91 90.91
11.4372 100 100 100
25.3317 100 100 100
END
$data4 << END
1 36.36 36.36 36.36
1.24684 45.45 45.45 45.45
1.36215 54.55 54.55 54.55
1.40108 63.64 63.64 63.64
1.43778 72.73 72.73 72.73
2.37118 81.82 81.82 81.82
4.96056 90.91 90.91 90.91
6.30578 100 100 100
25.3317 100 100 100
END
$data5 << END
1 0 0 0
1.00583 9.091 9.091 9.091
1.00658 18.18 18.18 18.18
1.12134 27.27 27.27 27.27
1.19243 36.36 36.36 36.36
1.21134 45.45 45.45 45.45
1.40135 54.55 54.55 54.55
1.44759 63.64 63.64 63.64
1.44876 72.73 72.73 72.73
2.55475 81.82 81.82 81.82
5.05839 90.91 90.91 90.91
5.9867 100 100 100
25.3317 100 100 100
END
$data6 << END
1 0 0 0
1.55867 9.091 9.091 9.091
2.18827 18.18 18.18 18.18
2.50649 27.27 27.27 27.27
2.53205 36.36 36.36 36.36
2.84535 45.45 45.45 45.45
4.47406 54.55 54.55 54.55
5.64687 63.64 63.64 63.64
7.00932 72.73 72.73 72.73
7.90964 81.82 81.82 81.82
11.6251 90.91 90.91 90.91
25.3317 90.91 90.91 90.91
END
$data7 << END
1 0 0 0
1.56724 9.091 9.091 9.091
2.18479 18.18 18.18 18.18
2.36232 27.27 27.27 27.27
2.46946 36.36 36.36 36.36
2.78116 45.45 45.45 45.45
3.50085 54.55 54.55 54.55
6.2832 63.64 63.64 63.64
7.90853 72.73 72.73 72.73
8.72773 81.82 81.82 81.82
19.7614 90.91 90.91 90.91
25.3317 90.91 90.91 90.91
END
$data8 << END
1 0 0 0
4.33519 9.091 9.091 9.091
4.62201 18.18 18.18 18.18
4.92424 27.27 27.27 27.27
5.57196 36.36 36.36 36.36
6.88101 45.45 45.45 45.45
11.4387 54.55 54.55 54.55
12.9039 63.64 63.64 63.64
13.4096 72.73 72.73 72.73
23.0289 81.82 81.82 81.82
25.3317 81.82 81.82 81.82
END
set xrange [1.0000e+00:2.9775e+01]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7009, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 2 lc rgb '#882255' title 'auto (1 thread)', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)', \
     $data5 using 1:2 with steps lw 2 dt 2 lc rgb '#D55E00' title 'tilesweep-tbb (1 thread)', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data7 using 1:2 with steps lw 2 dt 2 lc rgb '#DDCC77' title 'bitwave-tbb (1 thread)', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier'
