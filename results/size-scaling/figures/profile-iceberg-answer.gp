# profile-iceberg-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-iceberg-answer'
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
set label 'iceberg (task answer): performance profile of 4 cases' at screen 0.0158, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor. The first 10 are shown.' at screen 0.0158, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 25 25 25
1.01317 50 50 50
1.02755 75 75 75
1.05867 100 100 100
29.173 100 100 100
END
$data2 << END
1 25 25 25
1.00736 50 50 50
1.76132 75 75 75
3.21904 100 100 100
29.173 100 100 100
END
$data3 << END
1 50 50 50
1.88186 75 75 75
4.96764 100 100 100
29.173 100 100 100
END
$data4 << END
1 0 0 0
1.17222 25 25 25
1.42517 50 50 50
1.99718 75 75 75
4.99946 100 100 100
29.173 100 100 100
END
$data5 << END
1 0 0 0
2.36096 25 25 25
3.08012 50 50 50
3.89862 75 75 75
4.84568 100 100 100
29.173 100 100 100
END
$data6 << END
1 0 0 0
2.34808 25 25 25
3.05964 50 50 50
4.25006 75 75 75
4.85679 100 100 100
29.173 100 100 100
END
$data7 << END
1 0 0 0
2.37319 25 25 25
3.10726 50 50 50
5.81431 75 75 75
9.02389 100 100 100
29.173 100 100 100
END
$data8 << END
1 0 0 0
3.97159 25 25 25
5.84262 50 50 50
10.7367 75 75 75
23.1612 100 100 100
29.173 100 100 100
END
$data9 << END
1 0 0 0
4.06363 25 25 25
6.10027 50 50 50
13.3707 75 75 75
23.5869 100 100 100
29.173 100 100 100
END
$data10 << END
1 0 0 0
4.04136 25 25 25
6.21 50 50 50
11.9274 75 75 75
26.5209 100 100 100
29.173 100 100 100
END
set xrange [1.0000e+00:3.4533e+01]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7009, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 1 lc rgb '#6699CC' title 'bitcoast', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#D55E00' title 'tilesweep-tbb (2 threads)', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#332288' title 'tilesweep', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#AA4499' title 'bitwave-omp (2 threads)', \
     $data6 using 1:2 with steps lw 2 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb (2 threads)', \
     $data7 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'bitwave', \
     $data8 using 1:2 with steps lw 2 dt 1 lc rgb '#117733' title 'dsu', \
     $data9 using 1:2 with steps lw 2 dt 1 lc rgb '#999933' title 'frontier-omp (2 threads)', \
     $data10 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier'
