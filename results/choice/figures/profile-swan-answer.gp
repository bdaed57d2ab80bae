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
1 41.67 41.67 41.67
1.00176 50 50 50
1.00213 58.33 58.33 58.33
1.00283 66.67 66.67 66.67
1.00583 75 75 75
1.02488 83.33 83.33 83.33
1.10077 91.67 91.67 91.67
1.11821 100 100 100
34.8066 100 100 100
END
$data2 << END
1 58.33 58.33 58.33
1.00442 66.67 66.67 66.67
1.01303 75 75 75
1.01522 83.33 83.33 83.33
1.03316 91.67 91.67 91.67
1.07142 100 100 100
34.8066 100 100 100
END
$data3 << END
1 8.333 8.333 8.333
1.00363 16.67 16.67 16.67
1.01136 25 25 25
1.01523 33.33 33.33 33.33
1.04877 41.67 41.67 41.67
1.05393 50 50 50
1.07613 58.33 58.33 58.33
1.10234 66.67 66.67 66.67
1.23965 75 75 75
1.26259 83.33 83.33 83.33
1.60452 91.67 91.67 91.67
1.60935 100 100 100
34.8066 100 100 100
END
$data4 << END
1 0 0 0
1.00438 8.333 8.333 8.333
1.00465 16.67 16.67 16.67
1.01005 25 25 25
1.01482 33.33 33.33 33.33
1.05157 41.67 41.67 41.67
1.05664 50 50 50
1.09409 58.33 58.33 58.33
1.11509 66.67 66.67 66.67
1.27268 75 75 75
1.31329 83.33 83.33 83.33
1.58683 91.67 91.67 91.67
1.59076 100 100 100
34.8066 100 100 100
END
$data5 << END
1 0 0 0
1.59094 8.333 8.333 8.333
2.04067 16.67 16.67 16.67
2.06972 25 25 25
2.27901 33.33 33.33 33.33
4.11305 41.67 41.67 41.67
6.73032 50 50 50
10.104 58.33 58.33 58.33
11.0751 66.67 66.67 66.67
15.7434 75 75 75
18.7408 83.33 83.33 83.33
27.061 91.67 91.67 91.67
31.6424 100 100 100
34.8066 100 100 100
END
set xrange [1.0000e+00:4.1567e+01]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7141, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data3 using 1:2 with steps lw 2 dt 2 lc rgb '#DDCC77' title 'bitwave-tbb (1 thread)', \
     $data4 using 1:2 with steps lw 2 dt 2 lc rgb '#882255' title 'auto (1 thread)', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier'
