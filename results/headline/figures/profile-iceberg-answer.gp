# profile-iceberg-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-iceberg-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 710/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 710, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1183; set rmargin at screen 0.7380
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'iceberg (task answer): performance profile of 2 cases' at screen 0.0169, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0169, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 100 100 100
39.3216 100 100 100
END
$data2 << END
1 0 0 0
1.26324 50 50 50
1.34567 100 100 100
39.3216 100 100 100
END
$data3 << END
1 0 0 0
19.9712 50 50 50
35.7469 100 100 100
39.3216 100 100 100
END
$data4 << END
1 0 0 0
39.3216 0 0 0
END
$data5 << END
1 0 0 0
39.3216 0 0 0
END
set xrange [1.0000e+00:4.7246e+01]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7493, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 2 lc rgb '#882255' title 'auto (1 thread)', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'opencv (1 thread)', \
     $data5 using 1:2 with steps lw 2 dt 2 lc rgb '#88CCEE' title 'opencv (2 threads)'
