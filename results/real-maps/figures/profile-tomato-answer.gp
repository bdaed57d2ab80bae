# profile-tomato-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-tomato-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 745/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 745, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1128; set rmargin at screen 0.7034
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato (task answer): performance profile of 7 cases' at screen 0.0161, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 71.43 71.43 71.43
1.02156 85.71 85.71 85.71
1.0701 100 100 100
15.8326 100 100 100
END
$data2 << END
1 0 0 0
1.03033 14.29 14.29 14.29
1.07999 28.57 28.57 28.57
1.08564 42.86 42.86 42.86
1.2937 57.14 57.14 57.14
1.35475 71.43 71.43 71.43
1.39127 85.71 85.71 85.71
1.44134 100 100 100
15.8326 100 100 100
END
$data3 << END
1 14.29 14.29 14.29
1.01803 28.57 28.57 28.57
1.17577 42.86 42.86 42.86
1.31663 57.14 57.14 57.14
1.34599 71.43 71.43 71.43
1.38801 85.71 85.71 85.71
3.02856 100 100 100
15.8326 100 100 100
END
$data4 << END
1 0 0 0
1.04261 14.29 14.29 14.29
1.23676 28.57 28.57 28.57
1.32499 42.86 42.86 42.86
1.34351 57.14 57.14 57.14
1.40572 71.43 71.43 71.43
1.41609 85.71 85.71 85.71
3.07583 100 100 100
15.8326 100 100 100
END
$data5 << END
1 0 0 0
1.02487 14.29 14.29 14.29
1.51816 28.57 28.57 28.57
1.56345 42.86 42.86 42.86
1.74818 57.14 57.14 57.14
1.81978 71.43 71.43 71.43
1.87488 85.71 85.71 85.71
4.4443 100 100 100
15.8326 100 100 100
END
$data6 << END
1 0 0 0
1.06399 14.29 14.29 14.29
1.52497 28.57 28.57 28.57
1.55466 42.86 42.86 42.86
1.78624 57.14 57.14 57.14
1.97006 71.43 71.43 71.43
2.00184 85.71 85.71 85.71
4.61212 100 100 100
15.8326 100 100 100
END
$data7 << END
1 0 0 0
1.45859 14.29 14.29 14.29
1.98446 28.57 28.57 28.57
3.54515 42.86 42.86 42.86
5.7319 57.14 57.14 57.14
6.9257 71.43 71.43 71.43
7.7298 85.71 85.71 85.71
8.17401 100 100 100
15.8326 100 100 100
END
$data8 << END
1 14.29 14.29 14.29
1.14806 28.57 28.57 28.57
4.75154 42.86 42.86 42.86
8.41085 57.14 57.14 57.14
10.021 71.43 71.43 71.43
13.0089 85.71 85.71 85.71
14.3933 100 100 100
15.8326 100 100 100
END
set xrange [1.0000e+00:1.8207e+01]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 2 lc rgb '#882255' title 'auto (1 thread)', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)', \
     $data4 using 1:2 with steps lw 2 dt 2 lc rgb '#88CCEE' title 'settle-tbb (1 thread)', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data6 using 1:2 with steps lw 2 dt 2 lc rgb '#DDCC77' title 'bitwave-tbb (1 thread)', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'walk'
