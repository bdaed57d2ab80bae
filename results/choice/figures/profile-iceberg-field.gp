# profile-iceberg-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-iceberg-field'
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
set label 'iceberg (task field): performance profile of 15 cases' at screen 0.0158, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0158, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 13.33 13.33 13.33
1.00645 20 20 20
1.01038 26.67 26.67 26.67
1.01273 33.33 33.33 33.33
1.01726 40 40 40
1.02104 46.67 46.67 46.67
1.02399 53.33 53.33 53.33
1.0248 60 60 60
1.03626 66.67 66.67 66.67
1.04316 73.33 73.33 73.33
1.04364 80 80 80
1.11246 86.67 86.67 86.67
1.13849 93.33 93.33 93.33
1.18013 100 100 100
21.7908 100 100 100
END
$data2 << END
1 0 0 0
1.00574 6.667 6.667 6.667
1.01219 13.33 13.33 13.33
1.03451 20 20 20
1.03469 26.67 26.67 26.67
1.03855 33.33 33.33 33.33
1.0402 40 40 40
1.04265 46.67 46.67 46.67
1.04334 53.33 53.33 53.33
1.0684 60 60 60
1.20129 66.67 66.67 66.67
1.27475 73.33 73.33 73.33
1.27987 80 80 80
1.31592 86.67 86.67 86.67
1.38914 93.33 93.33 93.33
1.4167 100 100 100
21.7908 100 100 100
END
$data3 << END
1 60 60 60
1.0058 66.67 66.67 66.67
1.00738 73.33 73.33 73.33
1.06161 80 80 80
1.61758 86.67 86.67 86.67
1.72807 93.33 93.33 93.33
3.15909 100 100 100
21.7908 100 100 100
END
$data4 << END
1 6.667 6.667 6.667
1.00445 13.33 13.33 13.33
1.00671 20 20 20
1.01009 26.67 26.67 26.67
1.03575 33.33 33.33 33.33
1.03645 40 40 40
1.04537 46.67 46.67 46.67
1.2613 53.33 53.33 53.33
1.2987 60 60 60
1.30049 66.67 66.67 66.67
1.43585 73.33 73.33 73.33
1.4404 80 80 80
1.62 86.67 86.67 86.67
1.98178 93.33 93.33 93.33
3.27137 100 100 100
21.7908 100 100 100
END
$data5 << END
1 0 0 0
1.0175 6.667 6.667 6.667
1.18706 13.33 13.33 13.33
1.22208 20 20 20
1.25322 26.67 26.67 26.67
1.40183 33.33 33.33 33.33
1.63291 40 40 40
1.84196 46.67 46.67 46.67
3.0845 53.33 53.33 53.33
3.24853 60 60 60
3.48258 66.67 66.67 66.67
6.94763 73.33 73.33 73.33
9.38916 80 80 80
10.3673 86.67 86.67 86.67
13.8836 93.33 93.33 93.33
18.1974 100 100 100
21.7908 100 100 100
END
$data6 << END
1 13.33 13.33 13.33
1.01359 20 20 20
1.11966 26.67 26.67 26.67
1.12617 33.33 33.33 33.33
1.79197 40 40 40
2.59009 46.67 46.67 46.67
3.28299 53.33 53.33 53.33
3.507 60 60 60
6.09318 66.67 66.67 66.67
7.46035 73.33 73.33 73.33
11.6335 80 80 80
19.8098 86.67 86.67 86.67
21.7908 86.67 86.67 86.67
END
$data7 << END
1 6.667 6.667 6.667
1.05417 13.33 13.33 13.33
1.18185 20 20 20
1.18285 26.67 26.67 26.67
1.23277 33.33 33.33 33.33
1.81092 40 40 40
3.01965 46.67 46.67 46.67
3.23723 53.33 53.33 53.33
3.34985 60 60 60
5.69962 66.67 66.67 66.67
9.68476 73.33 73.33 73.33
9.87433 80 80 80
11.2539 86.67 86.67 86.67
21.7908 86.67 86.67 86.67
END
$data8 << END
1 0 0 0
1.34773 6.667 6.667 6.667
1.99432 13.33 13.33 13.33
2.17974 20 20 20
2.34225 26.67 26.67 26.67
2.36058 33.33 33.33 33.33
3.31481 40 40 40
4.06449 46.67 46.67 46.67
6.17858 53.33 53.33 53.33
12.7651 60 60 60
14.6841 66.67 66.67 66.67
19.6834 73.33 73.33 73.33
21.7908 73.33 73.33 73.33
END
set xrange [1.0000e+00:2.5421e+01]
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
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)', \
     $data4 using 1:2 with steps lw 2 dt 2 lc rgb '#D55E00' title 'tilesweep-tbb (1 thread)', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data7 using 1:2 with steps lw 2 dt 2 lc rgb '#DDCC77' title 'bitwave-tbb (1 thread)', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier'
