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
set label '2×' at screen 0.3655, screen 0.2473 front center
set label '5×' at screen 0.6440, screen 0.2473 front center
set label '10×' at screen 0.8547, screen 0.2473 front center
set xrange [0.87943:14.8516]
set xtics ('' 1, '' 2, '' 5, '' 10)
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
set label 'bitwave-tbb (1 thread)' at screen 0.3194, screen 0.0954 front left
set label 'auto (1 thread)' at screen 0.3194, screen 0.0601 front left
set label 'frontier' at screen 0.3194, screen 0.0247 front left
set grid
$data1 << END
1 33.3333 nan nan
1.00254 41.6667 nan nan
1.00305 50 nan nan
1.00491 58.3333 nan nan
1.0056 66.6667 nan nan
1.00601 75 nan nan
1.00635 83.3333 nan nan
1.00782 91.6667 nan nan
1.00876 100 nan nan
13.0609 100 nan nan
END
$data2 << END
1 33.3333 nan nan
1.00476 41.6667 nan nan
1.00547 50 nan nan
1.00644 58.3333 nan nan
1.00805 66.6667 nan nan
1.00986 75 nan nan
1.01038 83.3333 nan nan
1.01788 91.6667 nan nan
1.02023 100 nan nan
13.0609 100 nan nan
END
$data3 << END
1 16.6667 nan nan
1.00028 25 nan nan
1.00213 33.3333 nan nan
1.00444 41.6667 nan nan
1.00459 50 nan nan
1.00748 58.3333 nan nan
1.01225 66.6667 nan nan
1.54693 75 nan nan
1.69858 83.3333 nan nan
1.73126 91.6667 nan nan
1.77901 100 nan nan
13.0609 100 nan nan
END
$data4 << END
1 16.6667 nan nan
1.00077 25 nan nan
1.00121 33.3333 nan nan
1.0029 41.6667 nan nan
1.00576 50 nan nan
1.01007 58.3333 nan nan
1.01678 66.6667 nan nan
1.56762 75 nan nan
1.68913 83.3333 nan nan
1.74163 91.6667 nan nan
1.75127 100 nan nan
13.0609 100 nan nan
END
$data5 << END
1 0 nan nan
2.63172 8.33333 nan nan
2.81587 16.6667 nan nan
2.98182 25 nan nan
3.03028 33.3333 nan nan
3.6043 41.6667 nan nan
3.89235 50 nan nan
4.09811 58.3333 nan nan
4.11408 66.6667 nan nan
5.47663 75 nan nan
8.16048 83.3333 nan nan
10.5778 91.6667 nan nan
11.8736 100 nan nan
13.0609 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.1661, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.1307, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.0954, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.0601, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#0072B2' title ' ' at screen 0.3194, screen 0.0247, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#F1CA72' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#882255' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#0072B2' notitle
