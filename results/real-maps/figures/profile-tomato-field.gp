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
1 71.43 71.43 71.43
1.05983 85.71 85.71 85.71
1.09795 100 100 100
14.7383 100 100 100
END
$data2 << END
1 0 0 0
1.01986 14.29 14.29 14.29
1.20058 28.57 28.57 28.57
1.3236 42.86 42.86 42.86
1.35215 57.14 57.14 57.14
1.41106 71.43 71.43 71.43
1.47076 85.71 85.71 85.71
1.59301 100 100 100
14.7383 100 100 100
END
$data3 << END
1 14.29 14.29 14.29
1.14659 28.57 28.57 28.57
1.25152 42.86 42.86 42.86
1.25787 57.14 57.14 57.14
1.29141 71.43 71.43 71.43
1.53541 85.71 85.71 85.71
3.42054 100 100 100
14.7383 100 100 100
END
$data4 << END
1 0 0 0
1.18047 14.29 14.29 14.29
1.2997 28.57 28.57 28.57
1.33842 42.86 42.86 42.86
1.39846 57.14 57.14 57.14
1.43855 71.43 71.43 71.43
1.58409 85.71 85.71 85.71
3.40975 100 100 100
14.7383 100 100 100
END
$data5 << END
1 0 0 0
1.57147 14.29 14.29 14.29
1.79722 28.57 28.57 28.57
1.96165 42.86 42.86 42.86
2.21898 57.14 57.14 57.14
2.40125 71.43 71.43 71.43
2.53098 85.71 85.71 85.71
4.66433 100 100 100
14.7383 100 100 100
END
$data6 << END
1 0 0 0
1.61763 14.29 14.29 14.29
2.03597 28.57 28.57 28.57
2.27194 42.86 42.86 42.86
2.44761 57.14 57.14 57.14
2.47468 71.43 71.43 71.43
2.5801 85.71 85.71 85.71
4.37138 100 100 100
14.7383 100 100 100
END
$data7 << END
1 0 0 0
1.57031 14.29 14.29 14.29
1.65686 28.57 28.57 28.57
2.66257 42.86 42.86 42.86
4.99032 57.14 57.14 57.14
5.75875 71.43 71.43 71.43
6.79595 85.71 85.71 85.71
9.65618 100 100 100
14.7383 100 100 100
END
$data8 << END
1 14.29 14.29 14.29
2.61187 28.57 28.57 28.57
4.85754 42.86 42.86 42.86
9.80406 57.14 57.14 57.14
11.2146 71.43 71.43 71.43
12.049 85.71 85.71 85.71
13.3985 100 100 100
14.7383 100 100 100
END
set xrange [1.0000e+00:1.6949e+01]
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
