# profile-tomato-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-tomato-field'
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
set label 'tomato (task field): performance profile of 7 cases' at screen 0.0161, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 57.14 57.14 57.14
1.07493 71.43 71.43 71.43
1.0854 85.71 85.71 85.71
1.22729 100 100 100
13.3464 100 100 100
END
$data2 << END
1 0 0 0
1.05587 14.29 14.29 14.29
1.12688 28.57 28.57 28.57
1.22736 42.86 42.86 42.86
1.32513 57.14 57.14 57.14
1.34411 71.43 71.43 71.43
1.50363 85.71 85.71 85.71
1.65797 100 100 100
13.3464 100 100 100
END
$data3 << END
1 28.57 28.57 28.57
1.11822 42.86 42.86 42.86
1.12174 57.14 57.14 57.14
1.13837 71.43 71.43 71.43
1.40577 85.71 85.71 85.71
3.36701 100 100 100
13.3464 100 100 100
END
$data4 << END
1 0 0 0
1.01697 14.29 14.29 14.29
1.19284 28.57 28.57 28.57
1.21059 42.86 42.86 42.86
1.22737 57.14 57.14 57.14
1.39646 71.43 71.43 71.43
1.58672 85.71 85.71 85.71
3.36738 100 100 100
13.3464 100 100 100
END
$data5 << END
1 0 0 0
1.57924 14.29 14.29 14.29
1.85678 28.57 28.57 28.57
1.93316 42.86 42.86 42.86
1.99833 57.14 57.14 57.14
2.21199 71.43 71.43 71.43
2.30749 85.71 85.71 85.71
4.62801 100 100 100
13.3464 100 100 100
END
$data6 << END
1 0 0 0
1.51801 14.29 14.29 14.29
1.86495 28.57 28.57 28.57
1.9783 42.86 42.86 42.86
2.21134 57.14 57.14 57.14
2.2363 71.43 71.43 71.43
2.89969 85.71 85.71 85.71
4.12089 100 100 100
13.3464 100 100 100
END
$data7 << END
1 0 0 0
1.63092 14.29 14.29 14.29
1.66075 28.57 28.57 28.57
2.47021 42.86 42.86 42.86
4.51855 57.14 57.14 57.14
5.11165 71.43 71.43 71.43
5.80057 85.71 85.71 85.71
8.47507 100 100 100
13.3464 100 100 100
END
$data8 << END
1 14.29 14.29 14.29
2.39239 28.57 28.57 28.57
4.67525 42.86 42.86 42.86
8.89158 57.14 57.14 57.14
9.22498 71.43 71.43 71.43
11.724 85.71 85.71 85.71
12.1331 100 100 100
13.3464 100 100 100
END
set xrange [1.0000e+00:1.5348e+01]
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
