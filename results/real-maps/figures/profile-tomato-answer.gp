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
1 28.57 28.57 28.57
1.04196 42.86 42.86 42.86
1.14983 57.14 57.14 57.14
1.17019 71.43 71.43 71.43
1.21197 85.71 85.71 85.71
1.24484 100 100 100
13.0846 100 100 100
END
$data2 << END
1 42.86 42.86 42.86
1.11977 57.14 57.14 57.14
1.12076 71.43 71.43 71.43
1.20241 85.71 85.71 85.71
3.38851 100 100 100
13.0846 100 100 100
END
$data3 << END
1 0 0 0
1.09003 14.29 14.29 14.29
1.18427 28.57 28.57 28.57
1.19997 42.86 42.86 42.86
1.27263 57.14 57.14 57.14
1.32244 71.43 71.43 71.43
1.34109 85.71 85.71 85.71
1.60468 100 100 100
13.0846 100 100 100
END
$data4 << END
1 0 0 0
1.00058 14.29 14.29 14.29
1.04014 28.57 28.57 28.57
1.16655 42.86 42.86 42.86
1.17505 57.14 57.14 57.14
1.26366 71.43 71.43 71.43
1.49852 85.71 85.71 85.71
3.43815 100 100 100
13.0846 100 100 100
END
$data5 << END
1 14.29 14.29 14.29
1.3603 28.57 28.57 28.57
1.36238 42.86 42.86 42.86
1.62952 57.14 57.14 57.14
1.663 71.43 71.43 71.43
1.81329 85.71 85.71 85.71
4.51942 100 100 100
13.0846 100 100 100
END
$data6 << END
1 0 0 0
1.06537 14.29 14.29 14.29
1.38343 28.57 28.57 28.57
1.42161 42.86 42.86 42.86
1.63936 57.14 57.14 57.14
1.82643 71.43 71.43 71.43
2.23036 85.71 85.71 85.71
4.35279 100 100 100
13.0846 100 100 100
END
$data7 << END
1 0 0 0
1.446 14.29 14.29 14.29
1.89632 28.57 28.57 28.57
3.08757 42.86 42.86 42.86
4.79628 57.14 57.14 57.14
6.81756 71.43 71.43 71.43
6.85858 85.71 85.71 85.71
8.02756 100 100 100
13.0846 100 100 100
END
$data8 << END
1 14.29 14.29 14.29
1.13641 28.57 28.57 28.57
4.24557 42.86 42.86 42.86
7.62477 57.14 57.14 57.14
10.1647 71.43 71.43 71.43
10.8334 85.71 85.71 85.71
11.8951 100 100 100
13.0846 100 100 100
END
set xrange [1.0000e+00:1.5047e+01]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'settle-tbb (2 threads)', \
     $data3 using 1:2 with steps lw 2 dt 2 lc rgb '#882255' title 'auto (1 thread)', \
     $data4 using 1:2 with steps lw 2 dt 2 lc rgb '#88CCEE' title 'settle-tbb (1 thread)', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data6 using 1:2 with steps lw 2 dt 2 lc rgb '#DDCC77' title 'bitwave-tbb (1 thread)', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'walk'
