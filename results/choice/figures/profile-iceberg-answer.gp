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
1 36.36 36.36 36.36
1.00033 45.45 45.45 45.45
1.00567 54.55 54.55 54.55
1.01256 63.64 63.64 63.64
1.01258 72.73 72.73 72.73
1.03314 81.82 81.82 81.82
1.05912 90.91 90.91 90.91
1.07304 100 100 100
32.667 100 100 100
END
$data2 << END
1 0 0 0
1.02467 9.091 9.091 9.091
1.03016 18.18 18.18 18.18
1.05563 27.27 27.27 27.27
1.05642 36.36 36.36 36.36
1.05729 45.45 45.45 45.45
1.06086 54.55 54.55 54.55
1.06822 63.64 63.64 63.64
1.08104 72.73 72.73 72.73
1.20513 81.82 81.82 81.82
1.23856 90.91 90.91 90.91
1.33144 100 100 100
32.667 100 100 100
END
$data3 << END
1 36.36 36.36 36.36
1.01109 45.45 45.45 45.45
1.03545 54.55 54.55 54.55
1.74999 63.64 63.64 63.64
2.0379 72.73 72.73 72.73
3.28175 81.82 81.82 81.82
3.50781 90.91 90.91 90.91
10.7002 100 100 100
32.667 100 100 100
END
$data4 << END
1 27.27 27.27 27.27
1.00075 36.36 36.36 36.36
1.11872 45.45 45.45 45.45
1.33065 54.55 54.55 54.55
1.44914 63.64 63.64 63.64
1.54078 72.73 72.73 72.73
2.582 81.82 81.82 81.82
4.97974 90.91 90.91 90.91
5.32283 100 100 100
32.667 100 100 100
END
$data5 << END
1 0 0 0
1.05551 9.091 9.091 9.091
1.06163 18.18 18.18 18.18
1.199 27.27 27.27 27.27
1.30627 36.36 36.36 36.36
1.4033 45.45 45.45 45.45
1.41363 54.55 54.55 54.55
1.45544 63.64 63.64 63.64
1.65822 72.73 72.73 72.73
2.60305 81.82 81.82 81.82
5.27051 90.91 90.91 90.91
5.34138 100 100 100
32.667 100 100 100
END
$data6 << END
1 0 0 0
1.60892 9.091 9.091 9.091
2.2934 18.18 18.18 18.18
2.39328 27.27 27.27 27.27
2.61937 36.36 36.36 36.36
3.14547 45.45 45.45 45.45
3.86053 54.55 54.55 54.55
5.79205 63.64 63.64 63.64
6.41294 72.73 72.73 72.73
7.64224 81.82 81.82 81.82
8.31144 90.91 90.91 90.91
14.4385 100 100 100
32.667 100 100 100
END
$data7 << END
1 0 0 0
1.71229 9.091 9.091 9.091
2.30557 18.18 18.18 18.18
2.3708 27.27 27.27 27.27
2.68997 36.36 36.36 36.36
3.12454 45.45 45.45 45.45
3.80115 54.55 54.55 54.55
5.60515 63.64 63.64 63.64
7.43496 72.73 72.73 72.73
8.96857 81.82 81.82 81.82
11.1807 90.91 90.91 90.91
32.667 90.91 90.91 90.91
END
$data8 << END
1 0 0 0
4.79565 9.091 9.091 9.091
6.10199 18.18 18.18 18.18
6.70867 27.27 27.27 27.27
6.89336 36.36 36.36 36.36
7.47112 45.45 45.45 45.45
14.7626 54.55 54.55 54.55
14.8388 63.64 63.64 63.64
18.633 72.73 72.73 72.73
28.6874 81.82 81.82 81.82
29.6973 90.91 90.91 90.91
32.667 90.91 90.91 90.91
END
set xrange [1.0000e+00:3.8888e+01]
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
