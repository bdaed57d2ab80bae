# profile-tomato-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-tomato-field'
width = 337; height = 343; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 18 cases' at screen 0.0178, screen 0.6414 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5453, screen 0.3469 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8776; set bmargin at screen 0.4052
set label '1×' at screen 0.1548, screen 0.3790 front center
set label '2×' at screen 0.2922, screen 0.3790 front center
set label '5×' at screen 0.4739, screen 0.3790 front center
set label '10×' at screen 0.6113, screen 0.3790 front center
set label '20×' at screen 0.7487, screen 0.3790 front center
set label '50×' at screen 0.9304, screen 0.3790 front center
set xrange [0.821199:62.6009]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20, '' 50)
set logscale x
set label '0%' at screen 0.1039, screen 0.4052 front right
set label '20%' at screen 0.1039, screen 0.4952 front right
set label '40%' at screen 0.1039, screen 0.5852 front right
set label '60%' at screen 0.1039, screen 0.6751 front right
set label '80%' at screen 0.1039, screen 0.7651 front right
set label '100%' at screen 0.1039, screen 0.8551 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'tomato (task field)' at screen 0.0119, screen 0.9738 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9388 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.9096 front left textcolor rgb '#555555'
set label 'The first 10 are shown.' at screen 0.5000, screen 0.0175 front center
set label 'auto (2 threads, 1–2 used)' at screen 0.3194, screen 0.3120 front left
set label 'auto (1 thread)' at screen 0.3194, screen 0.2828 front left
set label 'settle-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.2536 front left
set label 'settle-tbb (1 thread)' at screen 0.3194, screen 0.2245 front left
set label 'walk-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.1953 front left
set label 'frontier' at screen 0.3194, screen 0.1662 front left
set label 'walk-tbb (1 thread)' at screen 0.3194, screen 0.1370 front left
set label 'bitqueue' at screen 0.3194, screen 0.1079 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.0787 front left
set label 'leap' at screen 0.3194, screen 0.0496 front left
set grid
$data1 << END
1 27.7778 nan nan
1.00717 33.3333 nan nan
1.01128 38.8889 nan nan
1.02085 44.4444 nan nan
1.02469 50 nan nan
1.02651 55.5556 nan nan
1.02721 61.1111 nan nan
1.02855 66.6667 nan nan
1.03227 72.2222 nan nan
1.03869 77.7778 nan nan
1.04093 83.3333 nan nan
1.05363 88.8889 nan nan
1.0939 94.4444 nan nan
1.1031 100 nan nan
51.4078 100 nan nan
END
$data2 << END
1 0 nan nan
1.01486 5.55556 nan nan
1.01649 11.1111 nan nan
1.02182 16.6667 nan nan
1.02219 22.2222 nan nan
1.0247 27.7778 nan nan
1.03218 33.3333 nan nan
1.03745 38.8889 nan nan
1.03929 44.4444 nan nan
1.0467 50 nan nan
1.04783 55.5556 nan nan
1.05247 61.1111 nan nan
1.10522 66.6667 nan nan
1.25831 72.2222 nan nan
1.39747 77.7778 nan nan
1.52926 83.3333 nan nan
1.60161 88.8889 nan nan
1.65457 94.4444 nan nan
1.72414 100 nan nan
51.4078 100 nan nan
END
$data3 << END
1 33.3333 nan nan
1.00047 38.8889 nan nan
1.00189 44.4444 nan nan
1.00253 50 nan nan
1.02929 55.5556 nan nan
1.1145 61.1111 nan nan
1.24801 66.6667 nan nan
1.63836 72.2222 nan nan
2.1095 77.7778 nan nan
2.1604 83.3333 nan nan
2.50091 88.8889 nan nan
3.35628 94.4444 nan nan
4.17387 100 nan nan
51.4078 100 nan nan
END
$data4 << END
1 16.6667 nan nan
1.00296 22.2222 nan nan
1.00699 27.7778 nan nan
1.02427 33.3333 nan nan
1.03649 38.8889 nan nan
1.13455 44.4444 nan nan
1.374 50 nan nan
1.66677 55.5556 nan nan
1.74032 61.1111 nan nan
1.9713 66.6667 nan nan
2.11453 72.2222 nan nan
2.12035 77.7778 nan nan
2.14924 83.3333 nan nan
2.47836 88.8889 nan nan
3.9546 94.4444 nan nan
4.19447 100 nan nan
51.4078 100 nan nan
END
$data5 << END
1 11.1111 nan nan
1.00192 16.6667 nan nan
1.00938 22.2222 nan nan
1.0358 27.7778 nan nan
1.10727 33.3333 nan nan
2.14893 38.8889 nan nan
2.70804 44.4444 nan nan
3.51326 50 nan nan
4.12687 55.5556 nan nan
5.17479 61.1111 nan nan
5.45609 66.6667 nan nan
6.14931 72.2222 nan nan
7.06045 77.7778 nan nan
7.65125 83.3333 nan nan
10.9263 88.8889 nan nan
12.2137 94.4444 nan nan
23.9041 100 nan nan
51.4078 100 nan nan
END
$data6 << END
1 0 nan nan
1.3671 5.55556 nan nan
1.69795 11.1111 nan nan
1.71374 16.6667 nan nan
1.78955 22.2222 nan nan
1.9643 27.7778 nan nan
2.21124 33.3333 nan nan
2.39187 38.8889 nan nan
2.44134 44.4444 nan nan
2.65008 50 nan nan
2.91412 55.5556 nan nan
3.0245 61.1111 nan nan
3.02711 66.6667 nan nan
3.53332 72.2222 nan nan
4.00884 77.7778 nan nan
6.82915 83.3333 nan nan
10.1133 88.8889 nan nan
11.091 94.4444 nan nan
26.9826 100 nan nan
51.4078 100 nan nan
END
$data7 << END
1 11.1111 nan nan
1.00214 16.6667 nan nan
1.0198 22.2222 nan nan
1.23677 27.7778 nan nan
1.51899 33.3333 nan nan
2.14571 38.8889 nan nan
3.16955 44.4444 nan nan
3.49719 50 nan nan
4.08513 55.5556 nan nan
5.13546 61.1111 nan nan
5.46609 66.6667 nan nan
6.11614 72.2222 nan nan
7.08068 77.7778 nan nan
10.9062 83.3333 nan nan
13.5075 88.8889 nan nan
17.7658 94.4444 nan nan
38.547 100 nan nan
51.4078 100 nan nan
END
$data8 << END
1 0 nan nan
1.19033 5.55556 nan nan
1.24015 11.1111 nan nan
1.38263 16.6667 nan nan
1.64059 22.2222 nan nan
1.82351 27.7778 nan nan
2.22157 33.3333 nan nan
2.36587 38.8889 nan nan
2.6461 44.4444 nan nan
2.71192 50 nan nan
3.57654 55.5556 nan nan
3.70865 61.1111 nan nan
4.2242 66.6667 nan nan
5.43082 72.2222 nan nan
8.36039 77.7778 nan nan
10.0732 83.3333 nan nan
11.0165 88.8889 nan nan
17.1584 94.4444 nan nan
46.7344 100 nan nan
51.4078 100 nan nan
END
$data9 << END
1 0 nan nan
1.00174 5.55556 nan nan
1.09374 11.1111 nan nan
1.24138 16.6667 nan nan
1.31601 22.2222 nan nan
1.55531 27.7778 nan nan
1.69137 33.3333 nan nan
1.87017 38.8889 nan nan
2.17532 44.4444 nan nan
2.19409 50 nan nan
2.32633 55.5556 nan nan
3.00437 61.1111 nan nan
3.92994 66.6667 nan nan
4.57463 72.2222 nan nan
5.9916 77.7778 nan nan
6.32369 83.3333 nan nan
6.70768 88.8889 nan nan
51.4078 88.8889 nan nan
END
$data10 << END
1 0 nan nan
1.01087 5.55556 nan nan
1.13521 11.1111 nan nan
1.35319 16.6667 nan nan
1.51934 22.2222 nan nan
1.58201 27.7778 nan nan
1.68693 33.3333 nan nan
1.97606 38.8889 nan nan
2.14372 44.4444 nan nan
2.55285 50 nan nan
2.95964 55.5556 nan nan
3.91034 61.1111 nan nan
4.47265 66.6667 nan nan
4.54477 72.2222 nan nan
6.24401 77.7778 nan nan
6.24472 83.3333 nan nan
6.67222 88.8889 nan nan
51.4078 88.8889 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3194, screen 0.3120, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.2828, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2536, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2245, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.1953, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#0072B2' title ' ' at screen 0.3194, screen 0.1662, \
     keyentry with steps lw 1.6 dt solid lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.1370, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#88CCEE' title ' ' at screen 0.3194, screen 0.1079, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.0787, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' title ' ' at screen 0.3194, screen 0.0496, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#98D0C6' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#0072B2' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#98D0C6' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#88CCEE' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data10 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' notitle
