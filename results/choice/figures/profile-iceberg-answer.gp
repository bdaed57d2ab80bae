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
1.01811 45.45 45.45 45.45
1.03026 54.55 54.55 54.55
1.04546 63.64 63.64 63.64
1.07092 72.73 72.73 72.73
1.0878 81.82 81.82 81.82
1.09644 90.91 90.91 90.91
1.32797 100 100 100
27.3801 100 100 100
END
$data2 << END
1 0 0 0
1.02948 9.091 9.091 9.091
1.03493 18.18 18.18 18.18
1.04116 27.27 27.27 27.27
1.04836 36.36 36.36 36.36
1.06565 45.45 45.45 45.45
1.06639 54.55 54.55 54.55
1.10147 63.64 63.64 63.64
1.13313 72.73 72.73 72.73
1.13625 81.82 81.82 81.82
1.24776 90.91 90.91 90.91
1.4341 100 100 100
27.3801 100 100 100
END
$data3 << END
1 45.45 45.45 45.45
1.03294 54.55 54.55 54.55
1.72637 63.64 63.64 63.64
1.9749 72.73 72.73 72.73
2.9431 81.82 81.82 81.82
4.14549 90.91 90.91 90.91
11.9661 100 100 100
27.3801 100 100 100
END
$data4 << END
1 18.18 18.18 18.18
1.0038 27.27 27.27 27.27
1.01793 36.36 36.36 36.36
1.11235 45.45 45.45 45.45
1.34544 54.55 54.55 54.55
1.46488 63.64 63.64 63.64
1.49556 72.73 72.73 72.73
2.42485 81.82 81.82 81.82
5.09695 90.91 90.91 90.91
5.37363 100 100 100
27.3801 100 100 100
END
$data5 << END
1 9.091 9.091 9.091
1.03776 18.18 18.18 18.18
1.04903 27.27 27.27 27.27
1.33403 36.36 36.36 36.36
1.33755 45.45 45.45 45.45
1.39651 54.55 54.55 54.55
1.45669 63.64 63.64 63.64
1.5678 72.73 72.73 72.73
2.42845 81.82 81.82 81.82
5.22933 90.91 90.91 90.91
5.43434 100 100 100
27.3801 100 100 100
END
$data6 << END
1 0 0 0
1.63887 9.091 9.091 9.091
2.32727 18.18 18.18 18.18
2.41347 27.27 27.27 27.27
2.7102 36.36 36.36 36.36
3.11029 45.45 45.45 45.45
3.84057 54.55 54.55 54.55
5.9026 63.64 63.64 63.64
6.05286 72.73 72.73 72.73
7.74103 81.82 81.82 81.82
8.98302 90.91 90.91 90.91
14.2979 100 100 100
27.3801 100 100 100
END
$data7 << END
1 0 0 0
1.69233 9.091 9.091 9.091
2.3332 18.18 18.18 18.18
2.37 27.27 27.27 27.27
2.6529 36.36 36.36 36.36
3.11802 45.45 45.45 45.45
4.09428 54.55 54.55 54.55
5.77395 63.64 63.64 63.64
7.52995 72.73 72.73 72.73
8.20711 81.82 81.82 81.82
15.5234 90.91 90.91 90.91
27.3801 90.91 90.91 90.91
END
$data8 << END
1 0 0 0
4.66901 9.091 9.091 9.091
4.86354 18.18 18.18 18.18
5.75033 27.27 27.27 27.27
6.5971 36.36 36.36 36.36
6.98983 45.45 45.45 45.45
15.1782 54.55 54.55 54.55
15.3016 63.64 63.64 63.64
15.3096 72.73 72.73 72.73
24.891 81.82 81.82 81.82
27.3801 81.82 81.82 81.82
END
set xrange [1.0000e+00:3.2308e+01]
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
