# profile-tomato-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'profile-tomato-field'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 696/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 696, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1207; set rmargin at screen 0.7529
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato (task field): performance profile of 5 cases' at screen 0.0172, screen 0.9514 font bold_font
set label 'Higher is better. A case that a variant did not finish is within no factor.' at screen 0.0172, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 100 100 100
22.1326 100 100 100
END
$data2 << END
1 0 0 0
1.01861 20 20 20
1.62475 40 40 40
1.67668 60 60 60
1.72304 80 80 80
1.90687 100 100 100
22.1326 100 100 100
END
$data3 << END
1 0 0 0
3.02404 20 20 20
5.23909 40 40 40
8.78546 60 60 60
10.4742 80 80 80
20.1205 100 100 100
22.1326 100 100 100
END
$data4 << END
1 0 0 0
3.65616 20 20 20
7.90282 40 40 40
11.6234 60 60 60
12.4244 80 80 80
16.4897 100 100 100
22.1326 100 100 100
END
$data5 << END
1 0 0 0
8.87618 20 20 20
22.1326 20 20 20
END
set xrange [1.0000e+00:2.5839e+01]
set xlabel 'within this factor of the fastest'
set logscale x
set xtics ('1×' 1.000000e+00, '2×' 2.000000e+00, '5×' 5.000000e+00, '10×' 1.000000e+01, '20×' 2.000000e+01)
set yrange [0.0000e+00:1.0800e+02]
set ylabel 'share of the cases'
set ytics ('0%%' 0.000000e+00, '25%%' 2.500000e+01, '50%%' 5.000000e+01, '75%%' 7.500000e+01, '100%%' 1.000000e+02)
set grid
set key at screen 0.7644, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with steps lw 2 dt 1 lc rgb '#882255' title 'auto (2 threads)', \
     $data2 using 1:2 with steps lw 2 dt 2 lc rgb '#882255' title 'auto (1 thread)', \
     $data3 using 1:2 with steps lw 2 dt 1 lc rgb '#44AA99' title 'frontier', \
     $data4 using 1:2 with steps lw 2 dt 1 lc rgb '#6699CC' title 'boost-bfs', \
     $data5 using 1:2 with steps lw 2 dt 1 lc rgb '#88CCEE' title 'opencv'
