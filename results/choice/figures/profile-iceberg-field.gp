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
1 6.667 6.667 6.667
1.00413 13.33 13.33 13.33
1.00956 20 20 20
1.01223 26.67 26.67 26.67
1.01303 33.33 33.33 33.33
1.01501 40 40 40
1.01879 46.67 46.67 46.67
1.02079 53.33 53.33 53.33
1.02116 60 60 60
1.02979 66.67 66.67 66.67
1.03884 73.33 73.33 73.33
1.04048 80 80 80
1.05871 86.67 86.67 86.67
1.11604 93.33 93.33 93.33
1.19096 100 100 100
18.1664 100 100 100
END
$data2 << END
1 6.667 6.667 6.667
1.0216 13.33 13.33 13.33
1.02336 20 20 20
1.03576 26.67 26.67 26.67
1.04621 33.33 33.33 33.33
1.0498 40 40 40
1.05299 46.67 46.67 46.67
1.05387 53.33 53.33 53.33
1.07589 60 60 60
1.20538 66.67 66.67 66.67
1.21687 73.33 73.33 73.33
1.29898 80 80 80
1.45911 86.67 86.67 86.67
1.5231 93.33 93.33 93.33
1.55728 100 100 100
18.1664 100 100 100
END
$data3 << END
1 53.33 53.33 53.33
1.007 60 60 60
1.01099 66.67 66.67 66.67
1.29012 73.33 73.33 73.33
1.33179 80 80 80
1.93468 86.67 86.67 86.67
2.22567 93.33 93.33 93.33
3.95206 100 100 100
18.1664 100 100 100
END
$data4 << END
1 6.667 6.667 6.667
1.04728 13.33 13.33 13.33
1.0476 20 20 20
1.05636 26.67 26.67 26.67
1.06684 33.33 33.33 33.33
1.25237 40 40 40
1.27712 46.67 46.67 46.67
1.29022 53.33 53.33 53.33
1.32939 60 60 60
1.41519 66.67 66.67 66.67
1.46487 73.33 73.33 73.33
1.65367 80 80 80
1.90726 86.67 86.67 86.67
2.21124 93.33 93.33 93.33
4.13739 100 100 100
18.1664 100 100 100
END
$data5 << END
1 0 0 0
1.19738 6.667 6.667 6.667
1.22202 13.33 13.33 13.33
1.48944 20 20 20
1.49535 26.67 26.67 26.67
1.50383 33.33 33.33 33.33
1.70598 40 40 40
1.83789 46.67 46.67 46.67
2.71795 53.33 53.33 53.33
3.49001 60 60 60
4.79546 66.67 66.67 66.67
5.99838 73.33 73.33 73.33
7.56498 80 80 80
8.78141 86.67 86.67 86.67
9.38665 93.33 93.33 93.33
11.9706 100 100 100
18.1664 100 100 100
END
$data6 << END
1 26.67 26.67 26.67
1.01542 33.33 33.33 33.33
1.18808 40 40 40
2.19025 46.67 46.67 46.67
2.7762 53.33 53.33 53.33
2.99114 60 60 60
4.18006 66.67 66.67 66.67
4.62495 73.33 73.33 73.33
6.83812 80 80 80
8.75361 86.67 86.67 86.67
11.6012 93.33 93.33 93.33
18.1664 93.33 93.33 93.33
END
$data7 << END
1 0 0 0
1.19868 6.667 6.667 6.667
1.20303 13.33 13.33 13.33
1.47261 20 20 20
1.48857 26.67 26.67 26.67
1.49034 33.33 33.33 33.33
1.84407 40 40 40
2.69037 46.67 46.67 46.67
2.75528 53.33 53.33 53.33
3.5506 60 60 60
7.53587 66.67 66.67 66.67
8.33407 73.33 73.33 73.33
8.8362 80 80 80
9.52327 86.67 86.67 86.67
16.3316 93.33 93.33 93.33
18.1664 93.33 93.33 93.33
END
$data8 << END
1 0 0 0
1.75738 6.667 6.667 6.667
2.72632 13.33 13.33 13.33
2.82041 20 20 20
3.06294 26.67 26.67 26.67
3.28288 33.33 33.33 33.33
4.73181 40 40 40
4.78831 46.67 46.67 46.67
5.71164 53.33 53.33 53.33
6.08027 60 60 60
12.8466 66.67 66.67 66.67
14.2839 73.33 73.33 73.33
16.5149 80 80 80
18.1664 80 80 80
END
set xrange [1.0000e+00:2.1001e+01]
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
