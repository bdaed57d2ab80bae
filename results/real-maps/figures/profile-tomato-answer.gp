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
1 42.86 42.86 42.86
1.07912 57.14 57.14 57.14
1.08092 71.43 71.43 71.43
1.13241 85.71 85.71 85.71
1.17744 100 100 100
10.5366 100 100 100
END
$data2 << END
1 0 0 0
1.03465 14.29 14.29 14.29
1.05563 28.57 28.57 28.57
1.09358 42.86 42.86 42.86
1.27601 57.14 57.14 57.14
1.38672 71.43 71.43 71.43
1.44964 85.71 85.71 85.71
1.63046 100 100 100
10.5366 100 100 100
END
$data3 << END
1 28.57 28.57 28.57
1.15422 42.86 42.86 42.86
1.31714 57.14 57.14 57.14
1.39617 71.43 71.43 71.43
1.39953 85.71 85.71 85.71
2.6289 100 100 100
10.5366 100 100 100
END
$data4 << END
1 0 0 0
1.01063 14.29 14.29 14.29
1.17334 28.57 28.57 28.57
1.28499 42.86 42.86 42.86
1.36121 57.14 57.14 57.14
1.38395 71.43 71.43 71.43
1.5345 85.71 85.71 85.71
2.68295 100 100 100
10.5366 100 100 100
END
$data5 << END
1 14.29 14.29 14.29
1.42134 28.57 28.57 28.57
1.53124 42.86 42.86 42.86
1.5819 57.14 57.14 57.14
1.7287 71.43 71.43 71.43
2.16906 85.71 85.71 85.71
4.81852 100 100 100
10.5366 100 100 100
END
$data6 << END
1 0 0 0
1.02999 14.29 14.29 14.29
1.33444 28.57 28.57 28.57
1.61093 42.86 42.86 42.86
1.75915 57.14 57.14 57.14
1.85235 71.43 71.43 71.43
2.12272 85.71 85.71 85.71
4.64417 100 100 100
10.5366 100 100 100
END
$data7 << END
1 0 0 0
1.3664 14.29 14.29 14.29
1.96167 28.57 28.57 28.57
2.6431 42.86 42.86 42.86
4.54374 57.14 57.14 57.14
4.75248 71.43 71.43 71.43
5.72274 85.71 85.71 85.71
6.79904 100 100 100
10.5366 100 100 100
END
$data8 << END
1 14.29 14.29 14.29
1.15434 28.57 28.57 28.57
3.2888 42.86 42.86 42.86
6.95732 57.14 57.14 57.14
6.99862 71.43 71.43 71.43
9.22438 85.71 85.71 85.71
9.57868 100 100 100
10.5366 100 100 100
END
set xrange [1.0000e+00:1.2117e+01]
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
