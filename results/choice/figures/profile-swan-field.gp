# profile-swan-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-swan-field'
width = 337; height = 283; bold_font = 'sans-serif Bold,9'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size (width+0.1)/72, (height+0.1)/72 font 'Arial,8' fontscale 0.75 linewidth 1.5 dashlength 1.2 background 'white'
  ending = '.pdf'; marker_size = 0.7
} else { if (exists('png')) {
  zoom = 300/72.0
  set terminal pngcairo noenhanced size width*zoom+0.5, height*zoom+0.5 font 'Arial,8' fontscale 0.75*zoom linewidth 0.75*zoom dashlength 1.2 background 'white'
  ending = '.png'; marker_size = 0.7*zoom
} else {
  zoom = 1.6000
  set terminal svg noenhanced size width*zoom+0.5, height*zoom+0.5 font 'sans-serif,8' fontscale zoom linewidth 0.75*zoom dashlength 1.2 background 'white'
  ending = '.svg'; marker_size = 0.55*zoom
} }
if (!exists('to_stdout')) { set output name.ending }
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.4; set clip two
set key Left reverse samplen 2
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set label 'share of the 12 cases' at screen 0.0178, screen 0.5654 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5453, screen 0.2085 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8516; set bmargin at screen 0.2792
set label '1×' at screen 0.1548, screen 0.2473 front center
set label '2×' at screen 0.3280, screen 0.2473 front center
set label '5×' at screen 0.5571, screen 0.2473 front center
set label '10×' at screen 0.7303, screen 0.2473 front center
set label '20×' at screen 0.9036, screen 0.2473 front center
set xrange [0.855341:26.6118]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20)
set logscale x
set label '0%' at screen 0.1039, screen 0.2792 front right
set label '20%' at screen 0.1039, screen 0.3882 front right
set label '40%' at screen 0.1039, screen 0.4972 front right
set label '60%' at screen 0.1039, screen 0.6063 front right
set label '80%' at screen 0.1039, screen 0.7153 front right
set label '100%' at screen 0.1039, screen 0.8243 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'swan (task field)' at screen 0.0119, screen 0.9682 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9258 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.8905 front left textcolor rgb '#555555'
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.1661 front left
set label 'auto (2 threads, 1–2 used)' at screen 0.3194, screen 0.1307 front left
set label 'auto (1 thread)' at screen 0.3194, screen 0.0954 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3194, screen 0.0601 front left
set label 'frontier' at screen 0.3194, screen 0.0247 front left
set grid
$data1 << END
1 33.3333 nan nan
1.00606 41.6667 nan nan
1.01076 50 nan nan
1.0132 58.3333 nan nan
1.01544 66.6667 nan nan
1.01813 75 nan nan
1.02297 83.3333 nan nan
1.0244 91.6667 nan nan
1.03063 100 nan nan
22.7622 100 nan nan
END
$data2 << END
1 16.6667 nan nan
1.00463 25 nan nan
1.00488 33.3333 nan nan
1.00521 41.6667 nan nan
1.01483 50 nan nan
1.01654 58.3333 nan nan
1.02051 66.6667 nan nan
1.0229 75 nan nan
1.02509 83.3333 nan nan
1.02743 91.6667 nan nan
1.03291 100 nan nan
22.7622 100 nan nan
END
$data3 << END
1 16.6667 nan nan
1.00112 25 nan nan
1.0024 33.3333 nan nan
1.00695 41.6667 nan nan
1.01184 50 nan nan
1.01262 58.3333 nan nan
1.02355 66.6667 nan nan
1.23465 75 nan nan
1.41326 83.3333 nan nan
1.45113 91.6667 nan nan
1.58108 100 nan nan
22.7622 100 nan nan
END
$data4 << END
1 33.3333 nan nan
1.00162 41.6667 nan nan
1.01017 50 nan nan
1.01175 58.3333 nan nan
1.01421 66.6667 nan nan
1.24643 75 nan nan
1.37799 83.3333 nan nan
1.53174 91.6667 nan nan
1.66109 100 nan nan
22.7622 100 nan nan
END
$data5 << END
1 0 nan nan
2.64126 8.33333 nan nan
2.80668 16.6667 nan nan
2.99283 25 nan nan
3.12487 33.3333 nan nan
3.77805 41.6667 nan nan
3.9526 50 nan nan
4.07454 58.3333 nan nan
4.14806 66.6667 nan nan
4.3309 75 nan nan
10.3438 83.3333 nan nan
10.6572 91.6667 nan nan
20.6929 100 nan nan
22.7622 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.1661, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.1307, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.0954, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.0601, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#0072B2' title ' ' at screen 0.3194, screen 0.0247, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#F1CA72' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#882255' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#F1CA72' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#0072B2' notitle
