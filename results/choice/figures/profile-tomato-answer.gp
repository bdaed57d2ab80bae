# profile-tomato-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-tomato-answer'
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
set label '2×' at screen 0.3054, screen 0.3790 front center
set label '5×' at screen 0.5045, screen 0.3790 front center
set label '10×' at screen 0.6551, screen 0.3790 front center
set label '20×' at screen 0.8058, screen 0.3790 front center
set xrange [0.835493:43.5716]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20)
set logscale x
set label '0%' at screen 0.1039, screen 0.4052 front right
set label '20%' at screen 0.1039, screen 0.4952 front right
set label '40%' at screen 0.1039, screen 0.5852 front right
set label '60%' at screen 0.1039, screen 0.6751 front right
set label '80%' at screen 0.1039, screen 0.7651 front right
set label '100%' at screen 0.1039, screen 0.8551 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'tomato (task answer)' at screen 0.0119, screen 0.9738 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9388 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.9096 front left textcolor rgb '#555555'
set label 'The first 10 are shown.' at screen 0.5000, screen 0.0175 front center
set label 'auto (2 threads, 1–2 used)' at screen 0.3194, screen 0.3120 front left
set label 'auto (1 thread)' at screen 0.3194, screen 0.2828 front left
set label 'settle-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.2536 front left
set label 'settle-tbb (1 thread)' at screen 0.3194, screen 0.2245 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.1953 front left
set label 'leap' at screen 0.3194, screen 0.1662 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3194, screen 0.1370 front left
set label 'walk-tbb (1 thread)' at screen 0.3194, screen 0.1079 front left
set label 'walk-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.0787 front left
set label 'bitqueue' at screen 0.3194, screen 0.0496 front left
set grid
$data1 << END
1 0 nan nan
1.00241 5.55556 nan nan
1.00428 11.1111 nan nan
1.00826 16.6667 nan nan
1.01264 22.2222 nan nan
1.01938 27.7778 nan nan
1.01951 33.3333 nan nan
1.02189 38.8889 nan nan
1.02226 44.4444 nan nan
1.02587 50 nan nan
1.02791 55.5556 nan nan
1.03111 61.1111 nan nan
1.05041 66.6667 nan nan
1.05724 72.2222 nan nan
1.05844 77.7778 nan nan
1.07342 83.3333 nan nan
1.19163 88.8889 nan nan
1.24928 94.4444 nan nan
1.32819 100 nan nan
36.4038 100 nan nan
END
$data2 << END
1 0 nan nan
1.01803 5.55556 nan nan
1.02154 11.1111 nan nan
1.02522 16.6667 nan nan
1.03486 22.2222 nan nan
1.03857 27.7778 nan nan
1.03916 33.3333 nan nan
1.05109 38.8889 nan nan
1.05269 44.4444 nan nan
1.05582 50 nan nan
1.05727 55.5556 nan nan
1.07814 61.1111 nan nan
1.09581 66.6667 nan nan
1.198 72.2222 nan nan
1.26549 77.7778 nan nan
1.31691 83.3333 nan nan
1.62647 88.8889 nan nan
1.63266 94.4444 nan nan
1.78575 100 nan nan
36.4038 100 nan nan
END
$data3 << END
1 44.4444 nan nan
1.00947 50 nan nan
1.01382 55.5556 nan nan
1.47015 61.1111 nan nan
1.48066 66.6667 nan nan
1.55139 72.2222 nan nan
1.58936 77.7778 nan nan
1.61671 83.3333 nan nan
1.69726 88.8889 nan nan
2.63241 94.4444 nan nan
2.97382 100 nan nan
36.4038 100 nan nan
END
$data4 << END
1 11.1111 nan nan
1.0042 16.6667 nan nan
1.0051 22.2222 nan nan
1.00949 27.7778 nan nan
1.01854 33.3333 nan nan
1.03449 38.8889 nan nan
1.04277 44.4444 nan nan
1.52499 50 nan nan
1.54885 55.5556 nan nan
1.58391 61.1111 nan nan
1.63777 66.6667 nan nan
1.68115 72.2222 nan nan
1.69913 77.7778 nan nan
1.86202 83.3333 nan nan
2.68445 88.8889 nan nan
2.72085 94.4444 nan nan
2.96942 100 nan nan
36.4038 100 nan nan
END
$data5 << END
1 11.1111 nan nan
1.07455 16.6667 nan nan
1.08142 22.2222 nan nan
1.11904 27.7778 nan nan
1.62634 33.3333 nan nan
1.71167 38.8889 nan nan
1.72403 44.4444 nan nan
2.1816 50 nan nan
2.24269 55.5556 nan nan
2.39168 61.1111 nan nan
2.56126 66.6667 nan nan
3.47737 72.2222 nan nan
5.07291 77.7778 nan nan
5.67491 83.3333 nan nan
5.70459 88.8889 nan nan
6.54487 94.4444 nan nan
7.7616 100 nan nan
36.4038 100 nan nan
END
$data6 << END
1 0 nan nan
1.03514 5.55556 nan nan
1.05864 11.1111 nan nan
1.09496 16.6667 nan nan
1.31536 22.2222 nan nan
1.57234 27.7778 nan nan
1.61253 33.3333 nan nan
1.6619 38.8889 nan nan
1.77046 44.4444 nan nan
2.06294 50 nan nan
2.21377 55.5556 nan nan
2.38021 61.1111 nan nan
2.54134 66.6667 nan nan
3.49471 72.2222 nan nan
5.10057 77.7778 nan nan
5.46884 83.3333 nan nan
6.49025 88.8889 nan nan
6.71457 94.4444 nan nan
7.14754 100 nan nan
36.4038 100 nan nan
END
$data7 << END
1 0 nan nan
1.03952 5.55556 nan nan
1.0908 11.1111 nan nan
1.09924 16.6667 nan nan
1.61447 22.2222 nan nan
1.63248 27.7778 nan nan
1.70112 33.3333 nan nan
1.75336 38.8889 nan nan
1.7775 44.4444 nan nan
2.22683 50 nan nan
2.37559 55.5556 nan nan
2.53948 61.1111 nan nan
2.96859 66.6667 nan nan
3.50306 72.2222 nan nan
5.11114 77.7778 nan nan
5.54186 83.3333 nan nan
6.52438 88.8889 nan nan
6.54457 94.4444 nan nan
7.17718 100 nan nan
36.4038 100 nan nan
END
$data8 << END
1 0 nan nan
1.00078 5.55556 nan nan
1.0038 11.1111 nan nan
1.03802 16.6667 nan nan
1.13016 22.2222 nan nan
1.25946 27.7778 nan nan
1.28373 33.3333 nan nan
1.6465 38.8889 nan nan
2.46299 44.4444 nan nan
2.59284 50 nan nan
3.00381 55.5556 nan nan
3.10614 61.1111 nan nan
3.26574 66.6667 nan nan
4.24411 72.2222 nan nan
4.57347 77.7778 nan nan
6.71775 83.3333 nan nan
10.7609 88.8889 nan nan
11.2514 94.4444 nan nan
24.3595 100 nan nan
36.4038 100 nan nan
END
$data9 << END
1 16.6667 nan nan
1.14027 22.2222 nan nan
1.24465 27.7778 nan nan
1.29307 33.3333 nan nan
1.65865 38.8889 nan nan
2.45698 44.4444 nan nan
2.57113 50 nan nan
2.92877 55.5556 nan nan
3.09275 61.1111 nan nan
3.2674 66.6667 nan nan
4.24807 72.2222 nan nan
4.56376 77.7778 nan nan
6.77759 83.3333 nan nan
10.922 88.8889 nan nan
12.191 94.4444 nan nan
26.2922 100 nan nan
36.4038 100 nan nan
END
$data10 << END
1 16.6667 nan nan
1.03373 22.2222 nan nan
1.47839 27.7778 nan nan
1.66062 33.3333 nan nan
1.74055 38.8889 nan nan
1.74461 44.4444 nan nan
1.77982 50 nan nan
2.85165 55.5556 nan nan
2.92674 61.1111 nan nan
3.41741 66.6667 nan nan
5.23039 72.2222 nan nan
6.20464 77.7778 nan nan
8.0147 83.3333 nan nan
8.64933 88.8889 nan nan
10.4042 94.4444 nan nan
33.0943 100 nan nan
36.4038 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3194, screen 0.3120, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.2828, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2536, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2245, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.1953, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC6677' title ' ' at screen 0.3194, screen 0.1662, \
     keyentry with steps lw 1.6 dt solid lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.1370, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.1079, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.0787, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#88CCEE' title ' ' at screen 0.3194, screen 0.0496, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC6677' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#F1CA72' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#98D0C6' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#98D0C6' notitle, \
     $data10 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#88CCEE' notitle
