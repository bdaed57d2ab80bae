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
set label '2×' at screen 0.2968, screen 0.3790 front center
set label '5×' at screen 0.4845, screen 0.3790 front center
set label '10×' at screen 0.6265, screen 0.3790 front center
set label '20×' at screen 0.7685, screen 0.3790 front center
set label '50×' at screen 0.9562, screen 0.3790 front center
set xrange [0.826424:54.7946]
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
set label 'frontier' at screen 0.3194, screen 0.1079 front left
set label 'bitqueue' at screen 0.3194, screen 0.0787 front left
set label 'walk-tbb (1 thread)' at screen 0.3194, screen 0.0496 front left
set grid
$data1 << END
1 16.6667 nan nan
1.00805 22.2222 nan nan
1.00856 27.7778 nan nan
1.00891 33.3333 nan nan
1.01337 38.8889 nan nan
1.01594 44.4444 nan nan
1.01896 50 nan nan
1.02074 55.5556 nan nan
1.02804 61.1111 nan nan
1.03399 66.6667 nan nan
1.03952 72.2222 nan nan
1.06014 77.7778 nan nan
1.06227 83.3333 nan nan
1.06619 88.8889 nan nan
1.10364 94.4444 nan nan
1.31221 100 nan nan
45.2836 100 nan nan
END
$data2 << END
1 0 nan nan
1.00569 5.55556 nan nan
1.01421 11.1111 nan nan
1.01695 16.6667 nan nan
1.02232 22.2222 nan nan
1.03173 27.7778 nan nan
1.04108 33.3333 nan nan
1.05178 38.8889 nan nan
1.05326 44.4444 nan nan
1.06381 50 nan nan
1.07388 55.5556 nan nan
1.0748 61.1111 nan nan
1.07847 66.6667 nan nan
1.08416 72.2222 nan nan
1.11198 77.7778 nan nan
1.30038 83.3333 nan nan
1.65684 88.8889 nan nan
1.7228 94.4444 nan nan
1.73132 100 nan nan
45.2836 100 nan nan
END
$data3 << END
1 38.8889 nan nan
1.01922 44.4444 nan nan
1.11145 50 nan nan
1.13168 55.5556 nan nan
1.15155 61.1111 nan nan
1.18072 66.6667 nan nan
1.25822 72.2222 nan nan
1.51638 77.7778 nan nan
1.83604 83.3333 nan nan
2.15245 88.8889 nan nan
2.32844 94.4444 nan nan
2.42769 100 nan nan
45.2836 100 nan nan
END
$data4 << END
1 5.55556 nan nan
1.00781 11.1111 nan nan
1.012 16.6667 nan nan
1.01449 22.2222 nan nan
1.01887 27.7778 nan nan
1.02335 33.3333 nan nan
1.02966 38.8889 nan nan
1.12869 44.4444 nan nan
1.15949 50 nan nan
1.22116 55.5556 nan nan
1.26064 61.1111 nan nan
1.53841 66.6667 nan nan
1.73733 72.2222 nan nan
1.99112 77.7778 nan nan
2.03212 83.3333 nan nan
2.42334 88.8889 nan nan
2.4667 94.4444 nan nan
3.83237 100 nan nan
45.2836 100 nan nan
END
$data5 << END
1 16.6667 nan nan
1.0212 22.2222 nan nan
1.05852 27.7778 nan nan
1.58023 33.3333 nan nan
1.5899 38.8889 nan nan
1.74669 44.4444 nan nan
1.84152 50 nan nan
1.87311 55.5556 nan nan
1.91823 61.1111 nan nan
2.13849 66.6667 nan nan
2.65932 72.2222 nan nan
2.77511 77.7778 nan nan
2.77987 83.3333 nan nan
2.82736 88.8889 nan nan
4.29829 94.4444 nan nan
4.33618 100 nan nan
45.2836 100 nan nan
END
$data6 << END
1 0 nan nan
1.03675 5.55556 nan nan
1.04639 11.1111 nan nan
1.05507 16.6667 nan nan
1.29179 22.2222 nan nan
1.32729 27.7778 nan nan
1.59665 33.3333 nan nan
1.63869 38.8889 nan nan
1.72801 44.4444 nan nan
1.83546 50 nan nan
1.87029 55.5556 nan nan
1.90972 61.1111 nan nan
2.11942 66.6667 nan nan
2.64758 72.2222 nan nan
2.76328 77.7778 nan nan
2.77571 83.3333 nan nan
2.79167 88.8889 nan nan
4.26144 94.4444 nan nan
4.29174 100 nan nan
45.2836 100 nan nan
END
$data7 << END
1 0 nan nan
1.04105 5.55556 nan nan
1.05318 11.1111 nan nan
1.09054 16.6667 nan nan
1.61319 22.2222 nan nan
1.62783 27.7778 nan nan
1.64281 33.3333 nan nan
1.74101 38.8889 nan nan
1.78233 44.4444 nan nan
1.86426 50 nan nan
1.87726 55.5556 nan nan
1.92249 61.1111 nan nan
2.66223 66.6667 nan nan
2.76798 72.2222 nan nan
2.77086 77.7778 nan nan
2.80084 83.3333 nan nan
3.18534 88.8889 nan nan
4.28773 94.4444 nan nan
4.67111 100 nan nan
45.2836 100 nan nan
END
$data8 << END
1 0 nan nan
1.39148 5.55556 nan nan
1.45577 11.1111 nan nan
1.65349 16.6667 nan nan
1.69758 22.2222 nan nan
1.73582 27.7778 nan nan
1.99649 33.3333 nan nan
2.1581 38.8889 nan nan
2.25884 44.4444 nan nan
2.57616 50 nan nan
2.67518 55.5556 nan nan
2.88756 61.1111 nan nan
3.15958 66.6667 nan nan
4.44932 72.2222 nan nan
5.12297 77.7778 nan nan
9.38685 83.3333 nan nan
9.73678 88.8889 nan nan
10.4387 94.4444 nan nan
24.0125 100 nan nan
45.2836 100 nan nan
END
$data9 << END
1 16.6667 nan nan
1.00785 22.2222 nan nan
1.28615 27.7778 nan nan
1.29042 33.3333 nan nan
1.82891 38.8889 nan nan
1.99921 44.4444 nan nan
2.10567 50 nan nan
3.46047 55.5556 nan nan
3.68418 61.1111 nan nan
4.35724 66.6667 nan nan
7.40082 72.2222 nan nan
9.49008 77.7778 nan nan
11.0217 83.3333 nan nan
11.2619 88.8889 nan nan
12.4732 94.4444 nan nan
41.1669 100 nan nan
45.2836 100 nan nan
END
$data10 << END
1 0 nan nan
1.00385 5.55556 nan nan
1.02017 11.1111 nan nan
1.08658 16.6667 nan nan
1.21717 22.2222 nan nan
1.2261 27.7778 nan nan
1.29892 33.3333 nan nan
1.95429 38.8889 nan nan
2.56858 44.4444 nan nan
2.81321 50 nan nan
2.96085 55.5556 nan nan
3.85961 61.1111 nan nan
4.69995 66.6667 nan nan
4.75305 72.2222 nan nan
6.97818 77.7778 nan nan
11.2874 83.3333 nan nan
14.7687 88.8889 nan nan
15.1037 94.4444 nan nan
40.2308 100 nan nan
45.2836 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3194, screen 0.3120, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.2828, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2536, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2245, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.1953, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC6677' title ' ' at screen 0.3194, screen 0.1662, \
     keyentry with steps lw 1.6 dt solid lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.1370, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#0072B2' title ' ' at screen 0.3194, screen 0.1079, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#88CCEE' title ' ' at screen 0.3194, screen 0.0787, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.0496, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC6677' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#F1CA72' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#0072B2' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#88CCEE' notitle, \
     $data10 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#98D0C6' notitle
