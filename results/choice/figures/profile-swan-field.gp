# profile-swan-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-swan-field'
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
set label 'swan (task field): performance profile of 12 cases' at screen 0.0161, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0161, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 33.33 33.33 33.33
1.00342 41.67 41.67 41.67
1.00455 50 50 50
1.00886 58.33 58.33 58.33
1.00986 66.67 66.67 66.67
1.01813 75 75 75
1.021 83.33 83.33 83.33
1.02409 91.67 91.67 91.67
1.02492 100 100 100
21.7657 100 100 100
END
$data2 << END
1 25 25 25
1.00082 33.33 33.33 33.33
1.00957 41.67 41.67 41.67
1.00984 50 50 50
1.01965 58.33 58.33 58.33
1.02718 66.67 66.67 66.67
1.03131 75 75 75
1.03214 83.33 83.33 83.33
1.03291 91.67 91.67 91.67
1.03294 100 100 100
21.7657 100 100 100
END
$data3 << END
1 8.333 8.333 8.333
1.00122 16.67 16.67 16.67
1.00235 25 25 25
1.00343 33.33 33.33 33.33
1.00586 41.67 41.67 41.67
1.00999 50 50 50
1.01108 58.33 58.33 58.33
1.02415 66.67 66.67 66.67
1.23465 75 75 75
1.41326 83.33 83.33 83.33
1.46732 91.67 91.67 91.67
1.5828 100 100 100
21.7657 100 100 100
END
$data4 << END
1 33.33 33.33 33.33
1.00095 41.67 41.67 41.67
1.00855 50 50 50
1.00994 58.33 58.33 58.33
1.01569 66.67 66.67 66.67
1.24643 75 75 75
1.37799 83.33 83.33 83.33
1.5422 91.67 91.67 91.67
1.6551 100 100 100
21.7657 100 100 100
END
$data5 << END
1 0 0 0
2.64531 8.333 8.333 8.333
2.79226 16.67 16.67 16.67
2.98422 25 25 25
3.14346 33.33 33.33 33.33
3.76901 41.67 41.67 41.67
3.93326 50 50 50
4.10098 58.33 58.33 58.33
4.1542 66.67 66.67 66.67
4.34312 75 75 75
10.0846 83.33 83.33 83.33
10.2488 91.67 91.67 91.67
19.787 100 100 100
21.7657 100 100 100
END
set xrange [1.0000e+00:2.5390e+01]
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
