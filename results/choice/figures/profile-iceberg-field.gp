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
1 26.67 26.67 26.67
1.00523 33.33 33.33 33.33
1.00888 40 40 40
1.01375 46.67 46.67 46.67
1.02211 53.33 53.33 53.33
1.03899 60 60 60
1.03923 66.67 66.67 66.67
1.04457 73.33 73.33 73.33
1.0479 80 80 80
1.3424 86.67 86.67 86.67
1.35537 93.33 93.33 93.33
1.46548 100 100 100
22.121 100 100 100
END
$data2 << END
1 0 0 0
1.02561 6.667 6.667 6.667
1.04002 13.33 13.33 13.33
1.04167 20 20 20
1.04257 26.67 26.67 26.67
1.04545 33.33 33.33 33.33
1.05888 40 40 40
1.09373 46.67 46.67 46.67
1.18687 53.33 53.33 53.33
1.21839 60 60 60
1.34656 66.67 66.67 66.67
1.38879 73.33 73.33 73.33
1.43925 80 80 80
1.47446 86.67 86.67 86.67
1.51115 93.33 93.33 93.33
1.62516 100 100 100
22.121 100 100 100
END
$data3 << END
1 33.33 33.33 33.33
1.00404 40 40 40
1.00785 46.67 46.67 46.67
1.01589 53.33 53.33 53.33
1.02379 60 60 60
1.15852 66.67 66.67 66.67
1.38369 73.33 73.33 73.33
1.45223 80 80 80
2.01434 86.67 86.67 86.67
2.36274 93.33 93.33 93.33
4.03675 100 100 100
22.121 100 100 100
END
$data4 << END
1 6.667 6.667 6.667
1.03866 13.33 13.33 13.33
1.03975 20 20 20
1.05136 26.67 26.67 26.67
1.07295 33.33 33.33 33.33
1.28617 40 40 40
1.34845 46.67 46.67 46.67
1.34999 53.33 53.33 53.33
1.36853 60 60 60
1.39728 66.67 66.67 66.67
1.41165 73.33 73.33 73.33
1.747 80 80 80
2.02181 86.67 86.67 86.67
2.33554 93.33 93.33 93.33
4.07828 100 100 100
22.121 100 100 100
END
$data5 << END
1 0 0 0
1.27321 6.667 6.667 6.667
1.32564 13.33 13.33 13.33
1.50229 20 20 20
1.58407 26.67 26.67 26.67
1.60645 33.33 33.33 33.33
1.66086 40 40 40
2.00214 46.67 46.67 46.67
2.79385 53.33 53.33 53.33
3.43302 60 60 60
4.02887 66.67 66.67 66.67
6.90955 73.33 73.33 73.33
7.89166 80 80 80
9.82868 86.67 86.67 86.67
10.0353 93.33 93.33 93.33
11.4493 100 100 100
22.121 100 100 100
END
$data6 << END
1 0 0 0
1.30917 6.667 6.667 6.667
1.34693 13.33 13.33 13.33
1.48795 20 20 20
1.64924 26.67 26.67 26.67
1.75311 33.33 33.33 33.33
1.8661 40 40 40
2.86795 46.67 46.67 46.67
2.89191 53.33 53.33 53.33
3.43933 60 60 60
7.60717 66.67 66.67 66.67
7.95549 73.33 73.33 73.33
9.29247 80 80 80
10.5247 86.67 86.67 86.67
20.11 93.33 93.33 93.33
22.121 93.33 93.33 93.33
END
$data7 << END
1 33.33 33.33 33.33
1.10276 40 40 40
2.06077 46.67 46.67 46.67
2.81073 53.33 53.33 53.33
3.02299 60 60 60
3.9922 66.67 66.67 66.67
4.7581 73.33 73.33 73.33
7.90589 80 80 80
9.14969 86.67 86.67 86.67
22.121 86.67 86.67 86.67
END
$data8 << END
1 0 0 0
1.83947 6.667 6.667 6.667
2.67478 13.33 13.33 13.33
2.82465 20 20 20
2.87807 26.67 26.67 26.67
3.23548 33.33 33.33 33.33
3.24153 40 40 40
4.79903 46.67 46.67 46.67
6.07434 53.33 53.33 53.33
6.46564 60 60 60
12.5956 66.67 66.67 66.67
12.879 73.33 73.33 73.33
16.5801 80 80 80
22.121 80 80 80
END
set xrange [1.0000e+00:2.5825e+01]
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
     $data6 using 1:2 with steps lw 2 dt 2 lc rgb '#DDCC77' title 'bitwave-tbb (1 thread)', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier'
