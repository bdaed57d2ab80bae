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
1.05753 85.71 85.71 85.71
1.07201 100 100 100
11.9118 100 100 100
END
$data2 << END
1 0 0 0
1.09606 14.29 14.29 14.29
1.35333 28.57 28.57 28.57
1.37067 42.86 42.86 42.86
1.40956 57.14 57.14 57.14
1.4322 71.43 71.43 71.43
1.59078 85.71 85.71 85.71
1.71235 100 100 100
11.9118 100 100 100
END
$data3 << END
1 28.57 28.57 28.57
1.27292 42.86 42.86 42.86
1.31132 57.14 57.14 57.14
1.32091 71.43 71.43 71.43
1.57153 85.71 85.71 85.71
3.55903 100 100 100
11.9118 100 100 100
END
$data4 << END
1 0 0 0
1.03157 14.29 14.29 14.29
1.31793 28.57 28.57 28.57
1.32816 42.86 42.86 42.86
1.34045 57.14 57.14 57.14
1.597 71.43 71.43 71.43
1.65829 85.71 85.71 85.71
3.44767 100 100 100
11.9118 100 100 100
END
$data5 << END
1 0 0 0
1.78362 14.29 14.29 14.29
2.19863 28.57 28.57 28.57
2.69563 42.86 42.86 42.86
4.51484 57.14 57.14 57.14
4.88851 71.43 71.43 71.43
6.58416 85.71 85.71 85.71
8.43684 100 100 100
11.9118 100 100 100
END
$data6 << END
1 0 0 0
3.00047 14.29 14.29 14.29
3.18954 28.57 28.57 28.57
3.65926 42.86 42.86 42.86
4.02338 57.14 57.14 57.14
4.13729 71.43 71.43 71.43
4.79712 85.71 85.71 85.71
10.8289 100 100 100
11.9118 100 100 100
END
$data7 << END
1 0 0 0
3.03228 14.29 14.29 14.29
3.22791 28.57 28.57 28.57
3.72756 42.86 42.86 42.86
4.1393 57.14 57.14 57.14
4.79665 71.43 71.43 71.43
5.64698 85.71 85.71 85.71
10.3561 100 100 100
11.9118 100 100 100
END
$data8 << END
1 0 0 0
1.33319 14.29 14.29 14.29
2.62429 28.57 28.57 28.57
4.39671 42.86 42.86 42.86
7.54991 57.14 57.14 57.14
7.78368 71.43 71.43 71.43
8.41459 85.71 85.71 85.71
9.52684 100 100 100
11.9118 100 100 100
END
set xrange [1.0000e+00:1.3699e+01]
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
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data7 using 1:2 with steps lw 2 dt 2 lc rgb '#DDCC77' title 'bitwave-tbb (1 thread)', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'walk'
