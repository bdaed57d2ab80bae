# profile-tomato-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-tomato-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 752/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 752, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1117; set rmargin at screen 0.6968
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato (task answer): performance profile of 4 cases' at screen 0.0160, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor. The first 10 are shown.' at screen 0.0160, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 50 50 50
1.00956 75 75 75
1.16306 100 100 100
7.30355 100 100 100
END
$data2 << END
1 25 25 25
1.01028 50 50 50
1.01409 75 75 75
1.18635 100 100 100
7.30355 100 100 100
END
$data3 << END
1 0 0 0
1.03724 25 25 25
1.04168 50 50 50
1.0526 75 75 75
1.13445 100 100 100
7.30355 100 100 100
END
$data4 << END
1 0 0 0
1.02702 25 25 25
1.14853 50 50 50
1.30144 75 75 75
1.46886 100 100 100
7.30355 100 100 100
END
$data5 << END
1 0 0 0
1.01659 25 25 25
1.17388 50 50 50
1.29756 75 75 75
1.51631 100 100 100
7.30355 100 100 100
END
$data6 << END
1 25 25 25
1.26016 50 50 50
1.3806 75 75 75
1.44828 100 100 100
7.30355 100 100 100
END
$data7 << END
1 0 0 0
1.02519 25 25 25
1.29497 50 50 50
2.06377 75 75 75
2.35927 100 100 100
7.30355 100 100 100
END
$data8 << END
1 0 0 0
1.74609 25 25 25
3.16371 50 50 50
5.05933 75 75 75
5.68137 100 100 100
7.30355 100 100 100
END
$data9 << END
1 0 0 0
1.74277 25 25 25
3.12758 50 50 50
5.66751 75 75 75
6.5411 100 100 100
7.30355 100 100 100
END
$data10 << END
1 0 0 0
1.73583 25 25 25
3.14131 50 50 50
5.60312 75 75 75
6.63959 100 100 100
7.30355 100 100 100
END
set xrange [1.0000e+00:8.3991e+00]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7074, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#42150A' title 'leap', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#E69F00' title 'settle-tbb (2 threads)', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#90C987' title 'settle', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data9 using 1:2 with steps lw 2 dt 1 lc rgb '#CC6677' title 'frontier-tbb (2 threads)', \
     $data10 using 1:2 with steps lw 2 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)'
