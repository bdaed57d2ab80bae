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
set label '2×' at screen 0.2998, screen 0.3790 front center
set label '5×' at screen 0.4916, screen 0.3790 front center
set label '10×' at screen 0.6367, screen 0.3790 front center
set label '20×' at screen 0.7817, screen 0.3790 front center
set label '50×' at screen 0.9735, screen 0.3790 front center
set xrange [0.829761:50.3482]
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
set label 'bitqueue' at screen 0.3194, screen 0.1079 front left
set label 'frontier' at screen 0.3194, screen 0.0787 front left
set label 'walk-tbb (1 thread)' at screen 0.3194, screen 0.0496 front left
set grid
$data1 << END
1 5.55556 nan nan
1.00885 11.1111 nan nan
1.01067 16.6667 nan nan
1.01613 22.2222 nan nan
1.02009 27.7778 nan nan
1.02338 33.3333 nan nan
1.02686 38.8889 nan nan
1.0323 44.4444 nan nan
1.03973 50 nan nan
1.04603 55.5556 nan nan
1.0976 61.1111 nan nan
1.10603 66.6667 nan nan
1.131 72.2222 nan nan
1.15959 77.7778 nan nan
1.17361 83.3333 nan nan
1.19944 88.8889 nan nan
1.2321 94.4444 nan nan
1.32135 100 nan nan
41.777 100 nan nan
END
$data2 << END
1 0 nan nan
1.02391 5.55556 nan nan
1.02736 11.1111 nan nan
1.03051 16.6667 nan nan
1.03382 22.2222 nan nan
1.05365 27.7778 nan nan
1.05603 33.3333 nan nan
1.08377 38.8889 nan nan
1.09972 44.4444 nan nan
1.10091 50 nan nan
1.13821 55.5556 nan nan
1.18098 61.1111 nan nan
1.188 66.6667 nan nan
1.21086 72.2222 nan nan
1.24176 77.7778 nan nan
1.31447 83.3333 nan nan
1.58668 88.8889 nan nan
1.6488 94.4444 nan nan
1.6913 100 nan nan
41.777 100 nan nan
END
$data3 << END
1 33.3333 nan nan
1.00097 38.8889 nan nan
1.00179 44.4444 nan nan
1.01692 50 nan nan
1.05607 55.5556 nan nan
1.15307 61.1111 nan nan
1.1623 66.6667 nan nan
1.24958 72.2222 nan nan
1.41317 77.7778 nan nan
1.52856 83.3333 nan nan
1.57968 88.8889 nan nan
2.33525 94.4444 nan nan
2.44267 100 nan nan
41.777 100 nan nan
END
$data4 << END
1 16.6667 nan nan
1.0079 22.2222 nan nan
1.01482 27.7778 nan nan
1.01975 33.3333 nan nan
1.02136 38.8889 nan nan
1.05019 44.4444 nan nan
1.15009 50 nan nan
1.24587 55.5556 nan nan
1.25553 61.1111 nan nan
1.42512 66.6667 nan nan
1.62749 72.2222 nan nan
1.63089 77.7778 nan nan
1.68756 83.3333 nan nan
2.26819 88.8889 nan nan
2.50741 94.4444 nan nan
2.81803 100 nan nan
41.777 100 nan nan
END
$data5 << END
1 11.1111 nan nan
1.13848 16.6667 nan nan
1.14938 22.2222 nan nan
1.15294 27.7778 nan nan
1.72842 33.3333 nan nan
1.7352 38.8889 nan nan
2.08039 44.4444 nan nan
2.16886 50 nan nan
2.2795 55.5556 nan nan
2.30369 61.1111 nan nan
2.58507 66.6667 nan nan
2.60565 72.2222 nan nan
3.80417 77.7778 nan nan
3.86596 83.3333 nan nan
4.10882 88.8889 nan nan
5.09816 94.4444 nan nan
5.37328 100 nan nan
41.777 100 nan nan
END
$data6 << END
1 0 nan nan
1.02242 5.55556 nan nan
1.12578 11.1111 nan nan
1.21247 16.6667 nan nan
1.40778 22.2222 nan nan
1.59627 27.7778 nan nan
1.60904 33.3333 nan nan
1.63515 38.8889 nan nan
1.71061 44.4444 nan nan
1.96985 50 nan nan
2.18075 55.5556 nan nan
2.23846 61.1111 nan nan
2.29912 66.6667 nan nan
2.59463 72.2222 nan nan
3.58086 77.7778 nan nan
3.72752 83.3333 nan nan
4.31126 88.8889 nan nan
5.23465 94.4444 nan nan
5.57555 100 nan nan
41.777 100 nan nan
END
$data7 << END
1 0 nan nan
1.03679 5.55556 nan nan
1.17665 11.1111 nan nan
1.19073 16.6667 nan nan
1.60046 22.2222 nan nan
1.61385 27.7778 nan nan
1.73356 33.3333 nan nan
1.75426 38.8889 nan nan
2.12751 44.4444 nan nan
2.1699 50 nan nan
2.35077 55.5556 nan nan
2.65027 61.1111 nan nan
2.70643 66.6667 nan nan
3.23063 72.2222 nan nan
3.75359 77.7778 nan nan
3.83047 83.3333 nan nan
4.59821 88.8889 nan nan
5.27822 94.4444 nan nan
5.43735 100 nan nan
41.777 100 nan nan
END
$data8 << END
1 22.2222 nan nan
1.22145 27.7778 nan nan
1.32329 33.3333 nan nan
1.95637 38.8889 nan nan
2.02115 44.4444 nan nan
2.22858 50 nan nan
3.84912 55.5556 nan nan
3.92506 61.1111 nan nan
4.4385 66.6667 nan nan
6.84965 72.2222 nan nan
7.6073 77.7778 nan nan
8.1443 83.3333 nan nan
9.35224 88.8889 nan nan
11.8638 94.4444 nan nan
37.9791 100 nan nan
41.777 100 nan nan
END
$data9 << END
1 0 nan nan
1.38073 5.55556 nan nan
1.40548 11.1111 nan nan
1.61163 16.6667 nan nan
1.78494 22.2222 nan nan
2.04124 27.7778 nan nan
2.192 33.3333 nan nan
2.26511 38.8889 nan nan
2.66243 44.4444 nan nan
2.73259 50 nan nan
2.90495 55.5556 nan nan
3.16816 61.1111 nan nan
3.233 66.6667 nan nan
3.8296 72.2222 nan nan
4.72109 77.7778 nan nan
7.32293 83.3333 nan nan
7.90006 88.8889 nan nan
9.60809 94.4444 nan nan
25.5608 100 nan nan
41.777 100 nan nan
END
$data10 << END
1 5.55556 nan nan
1.01552 11.1111 nan nan
1.03175 16.6667 nan nan
1.19476 22.2222 nan nan
1.22159 27.7778 nan nan
1.26385 33.3333 nan nan
2.04277 38.8889 nan nan
2.68889 44.4444 nan nan
3.04707 50 nan nan
3.4215 55.5556 nan nan
4.01162 61.1111 nan nan
4.06109 66.6667 nan nan
5.03343 72.2222 nan nan
7.01705 77.7778 nan nan
8.69007 83.3333 nan nan
11.0812 88.8889 nan nan
15.6122 94.4444 nan nan
37.1385 100 nan nan
41.777 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3194, screen 0.3120, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.2828, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2536, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2245, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.1953, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC6677' title ' ' at screen 0.3194, screen 0.1662, \
     keyentry with steps lw 1.6 dt solid lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.1370, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#88CCEE' title ' ' at screen 0.3194, screen 0.1079, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#0072B2' title ' ' at screen 0.3194, screen 0.0787, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.0496, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC6677' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#F1CA72' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#88CCEE' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#0072B2' notitle, \
     $data10 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#98D0C6' notitle
