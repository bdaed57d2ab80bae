# profile-swan-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-swan-answer'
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
set label 'swan (task answer): performance profile of 12 cases' at screen 0.0161, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 50 50 50
1.00205 58.33 58.33 58.33
1.00291 66.67 66.67 66.67
1.00861 75 75 75
1.01083 83.33 83.33 83.33
1.02527 91.67 91.67 91.67
1.0996 100 100 100
40.4095 100 100 100
END
$data2 << END
1 33.33 33.33 33.33
1.00086 41.67 41.67 41.67
1.00309 50 50 50
1.00333 58.33 58.33 58.33
1.00709 66.67 66.67 66.67
1.00791 75 75 75
1.01645 83.33 83.33 83.33
1.03616 91.67 91.67 91.67
1.04045 100 100 100
40.4095 100 100 100
END
$data3 << END
1 8.333 8.333 8.333
1.00563 16.67 16.67 16.67
1.01005 25 25 25
1.01344 33.33 33.33 33.33
1.01379 41.67 41.67 41.67
1.0246 50 50 50
1.0307 58.33 58.33 58.33
1.07826 66.67 66.67 66.67
1.25594 75 75 75
1.38171 83.33 83.33 83.33
1.43384 91.67 91.67 91.67
1.57253 100 100 100
40.4095 100 100 100
END
$data4 << END
1 16.67 16.67 16.67
1.00248 25 25 25
1.0175 33.33 33.33 33.33
1.02465 41.67 41.67 41.67
1.02748 50 50 50
1.03149 58.33 58.33 58.33
1.11526 66.67 66.67 66.67
1.25878 75 75 75
1.38603 83.33 83.33 83.33
1.46306 91.67 91.67 91.67
1.59912 100 100 100
40.4095 100 100 100
END
$data5 << END
1 0 0 0
1.94659 8.333 8.333 8.333
2.26428 16.67 16.67 16.67
2.45223 25 25 25
2.58741 33.33 33.33 33.33
7.47727 41.67 41.67 41.67
7.61913 50 50 50
11.411 58.33 58.33 58.33
14.8682 66.67 66.67 66.67
22.2487 75 75 75
25.7459 83.33 83.33 83.33
34.398 91.67 91.67 91.67
36.7359 100 100 100
40.4095 100 100 100
END
set xrange [1.0000e+00:4.8619e+01]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data3 using 1:2 with steps lw 2 dt 2 lc rgb '#882255' title 'auto (1 thread)', \
     $data4 using 1:2 with steps lw 2 dt 2 lc rgb '#DDCC77' title 'bitwave-tbb (1 thread)', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier'
