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
set label '2×' at screen 0.2885, screen 0.3790 front center
set label '5×' at screen 0.4653, screen 0.3790 front center
set label '10×' at screen 0.5991, screen 0.3790 front center
set label '20×' at screen 0.7328, screen 0.3790 front center
set label '50×' at screen 0.9096, screen 0.3790 front center
set xrange [0.816757:70.1531]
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
set label 'frontier' at screen 0.3194, screen 0.1953 front left
set label 'walk-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.1662 front left
set label 'bitqueue' at screen 0.3194, screen 0.1370 front left
set label 'walk-tbb (1 thread)' at screen 0.3194, screen 0.1079 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.0787 front left
set label 'leap' at screen 0.3194, screen 0.0496 front left
set grid
$data1 << END
1 16.6667 nan nan
1.0004 22.2222 nan nan
1.00262 27.7778 nan nan
1.00319 33.3333 nan nan
1.00417 38.8889 nan nan
1.0057 44.4444 nan nan
1.00625 50 nan nan
1.00876 55.5556 nan nan
1.01584 61.1111 nan nan
1.02382 66.6667 nan nan
1.02404 72.2222 nan nan
1.03002 77.7778 nan nan
1.03319 83.3333 nan nan
1.04369 88.8889 nan nan
1.05819 94.4444 nan nan
1.21439 100 nan nan
57.298 100 nan nan
END
$data2 << END
1 0 nan nan
1.00064 5.55556 nan nan
1.00352 11.1111 nan nan
1.01415 16.6667 nan nan
1.01591 22.2222 nan nan
1.01626 27.7778 nan nan
1.02794 33.3333 nan nan
1.03738 38.8889 nan nan
1.0389 44.4444 nan nan
1.06111 50 nan nan
1.06452 55.5556 nan nan
1.08025 61.1111 nan nan
1.21236 66.6667 nan nan
1.31975 72.2222 nan nan
1.41346 77.7778 nan nan
1.45324 83.3333 nan nan
1.5866 88.8889 nan nan
1.61566 94.4444 nan nan
1.63164 100 nan nan
57.298 100 nan nan
END
$data3 << END
1 38.8889 nan nan
1.00013 44.4444 nan nan
1.0011 50 nan nan
1.14864 55.5556 nan nan
1.22909 61.1111 nan nan
1.29298 66.6667 nan nan
1.39272 72.2222 nan nan
1.5186 77.7778 nan nan
1.57436 83.3333 nan nan
1.92848 88.8889 nan nan
2.97689 94.4444 nan nan
3.57897 100 nan nan
57.298 100 nan nan
END
$data4 << END
1 5.55556 nan nan
1.00297 11.1111 nan nan
1.01554 16.6667 nan nan
1.01568 22.2222 nan nan
1.02744 27.7778 nan nan
1.02845 33.3333 nan nan
1.14879 38.8889 nan nan
1.31771 44.4444 nan nan
1.38203 50 nan nan
1.50641 55.5556 nan nan
1.57544 61.1111 nan nan
1.57839 66.6667 nan nan
1.6027 72.2222 nan nan
1.62191 77.7778 nan nan
1.93025 83.3333 nan nan
2.22467 88.8889 nan nan
3.57177 94.4444 nan nan
3.78055 100 nan nan
57.298 100 nan nan
END
$data5 << END
1 0 nan nan
1.12552 5.55556 nan nan
1.2551 11.1111 nan nan
1.27826 16.6667 nan nan
1.43266 22.2222 nan nan
1.77118 27.7778 nan nan
1.96104 33.3333 nan nan
2.00734 38.8889 nan nan
2.03513 44.4444 nan nan
2.24603 50 nan nan
3.00729 55.5556 nan nan
3.09518 61.1111 nan nan
3.13489 66.6667 nan nan
3.8378 72.2222 nan nan
4.07304 77.7778 nan nan
7.30925 83.3333 nan nan
9.10283 88.8889 nan nan
9.51066 94.4444 nan nan
29.7677 100 nan nan
57.298 100 nan nan
END
$data6 << END
1 16.6667 nan nan
1.00112 22.2222 nan nan
1.0027 27.7778 nan nan
1.02614 33.3333 nan nan
2.1299 38.8889 nan nan
2.83747 44.4444 nan nan
3.49801 50 nan nan
4.95829 55.5556 nan nan
6.2654 61.1111 nan nan
7.40446 66.6667 nan nan
7.60872 72.2222 nan nan
8.46523 77.7778 nan nan
9.69133 83.3333 nan nan
11.5565 88.8889 nan nan
14.0704 94.4444 nan nan
27.1493 100 nan nan
57.298 100 nan nan
END
$data7 << END
1 0 nan nan
1.00843 5.55556 nan nan
1.05267 11.1111 nan nan
1.3726 16.6667 nan nan
1.41391 22.2222 nan nan
1.45927 27.7778 nan nan
1.87359 33.3333 nan nan
1.89771 38.8889 nan nan
2.45236 44.4444 nan nan
2.65444 50 nan nan
4.66955 55.5556 nan nan
5.1411 61.1111 nan nan
5.40607 66.6667 nan nan
7.76877 72.2222 nan nan
9.16199 77.7778 nan nan
12.489 83.3333 nan nan
12.6583 88.8889 nan nan
15.8654 94.4444 nan nan
52.0891 100 nan nan
57.298 100 nan nan
END
$data8 << END
1 11.1111 nan nan
1.00397 16.6667 nan nan
1.00519 22.2222 nan nan
1.39031 27.7778 nan nan
1.43699 33.3333 nan nan
2.12665 38.8889 nan nan
3.26409 44.4444 nan nan
3.49937 50 nan nan
4.89937 55.5556 nan nan
6.30333 61.1111 nan nan
7.34799 66.6667 nan nan
7.61975 72.2222 nan nan
8.44684 77.7778 nan nan
14.2846 83.3333 nan nan
15.3877 88.8889 nan nan
17.379 94.4444 nan nan
42.398 100 nan nan
57.298 100 nan nan
END
$data9 << END
1 5.55556 nan nan
1.07168 11.1111 nan nan
1.14154 16.6667 nan nan
1.1751 22.2222 nan nan
1.30394 27.7778 nan nan
1.517 33.3333 nan nan
1.89512 38.8889 nan nan
1.91229 44.4444 nan nan
2.15945 50 nan nan
2.42293 55.5556 nan nan
2.53543 61.1111 nan nan
2.55154 66.6667 nan nan
2.712 72.2222 nan nan
3.577 77.7778 nan nan
4.12518 83.3333 nan nan
6.18771 88.8889 nan nan
17.1989 94.4444 nan nan
57.298 94.4444 nan nan
END
$data10 << END
1 5.55556 nan nan
1.06704 11.1111 nan nan
1.21732 16.6667 nan nan
1.33269 22.2222 nan nan
1.55591 27.7778 nan nan
1.55859 33.3333 nan nan
1.73587 38.8889 nan nan
2.20908 44.4444 nan nan
2.36672 50 nan nan
2.50212 55.5556 nan nan
2.54184 61.1111 nan nan
2.69875 66.6667 nan nan
3.56069 72.2222 nan nan
4.09278 77.7778 nan nan
4.11171 83.3333 nan nan
6.19456 88.8889 nan nan
17.2551 94.4444 nan nan
57.298 94.4444 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3194, screen 0.3120, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.2828, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2536, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2245, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#0072B2' title ' ' at screen 0.3194, screen 0.1953, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.1662, \
     keyentry with steps lw 1.6 dt solid lc rgb '#88CCEE' title ' ' at screen 0.3194, screen 0.1370, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.1079, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.0787, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' title ' ' at screen 0.3194, screen 0.0496, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#0072B2' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#98D0C6' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#88CCEE' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#98D0C6' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data10 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' notitle
