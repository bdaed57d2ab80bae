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
set label '2×' at screen 0.2903, screen 0.3790 front center
set label '5×' at screen 0.4695, screen 0.3790 front center
set label '10×' at screen 0.6051, screen 0.3790 front center
set label '20×' at screen 0.7406, screen 0.3790 front center
set label '50×' at screen 0.9198, screen 0.3790 front center
set xrange [0.818961:66.2932]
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
set label 'walk-tbb (1 thread)' at screen 0.3194, screen 0.1662 front left
set label 'walk-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.1370 front left
set label 'bitqueue' at screen 0.3194, screen 0.1079 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.0787 front left
set label 'leap' at screen 0.3194, screen 0.0496 front left
set grid
$data1 << END
1 11.1111 nan nan
1.00006 16.6667 nan nan
1.00796 22.2222 nan nan
1.00821 27.7778 nan nan
1.00874 33.3333 nan nan
1.00934 38.8889 nan nan
1.02414 44.4444 nan nan
1.03125 50 nan nan
1.03608 55.5556 nan nan
1.04294 61.1111 nan nan
1.05567 66.6667 nan nan
1.05642 72.2222 nan nan
1.09643 77.7778 nan nan
1.10826 83.3333 nan nan
1.11969 88.8889 nan nan
1.13245 94.4444 nan nan
1.32137 100 nan nan
54.2916 100 nan nan
END
$data2 << END
1 0 nan nan
1.00243 5.55556 nan nan
1.00828 11.1111 nan nan
1.01162 16.6667 nan nan
1.01718 22.2222 nan nan
1.04654 27.7778 nan nan
1.05025 33.3333 nan nan
1.06047 38.8889 nan nan
1.06163 44.4444 nan nan
1.09183 50 nan nan
1.10633 55.5556 nan nan
1.12331 61.1111 nan nan
1.15762 66.6667 nan nan
1.16438 72.2222 nan nan
1.30765 77.7778 nan nan
1.32754 83.3333 nan nan
1.49323 88.8889 nan nan
1.53168 94.4444 nan nan
1.723 100 nan nan
54.2916 100 nan nan
END
$data3 << END
1 55.5556 nan nan
1.00337 61.1111 nan nan
1.01897 66.6667 nan nan
1.15735 72.2222 nan nan
1.50074 77.7778 nan nan
1.5955 83.3333 nan nan
1.88467 88.8889 nan nan
1.94909 94.4444 nan nan
3.53741 100 nan nan
54.2916 100 nan nan
END
$data4 << END
1 5.55556 nan nan
1.00795 11.1111 nan nan
1.00799 16.6667 nan nan
1.02351 22.2222 nan nan
1.03445 27.7778 nan nan
1.03661 33.3333 nan nan
1.07109 38.8889 nan nan
1.15976 44.4444 nan nan
1.31083 50 nan nan
1.32499 55.5556 nan nan
1.46875 61.1111 nan nan
1.49698 66.6667 nan nan
1.53947 72.2222 nan nan
1.59036 77.7778 nan nan
1.76626 83.3333 nan nan
1.88359 88.8889 nan nan
2.49303 94.4444 nan nan
3.52157 100 nan nan
54.2916 100 nan nan
END
$data5 << END
1 0 nan nan
1.19244 5.55556 nan nan
1.2314 11.1111 nan nan
1.27877 16.6667 nan nan
1.38886 22.2222 nan nan
1.43458 27.7778 nan nan
1.94308 33.3333 nan nan
2.05941 38.8889 nan nan
2.26591 44.4444 nan nan
2.4026 50 nan nan
2.58658 55.5556 nan nan
2.75037 61.1111 nan nan
3.09339 66.6667 nan nan
3.9877 72.2222 nan nan
4.45585 77.7778 nan nan
7.86688 83.3333 nan nan
8.69256 88.8889 nan nan
9.1172 94.4444 nan nan
29.6735 100 nan nan
54.2916 100 nan nan
END
$data6 << END
1 11.1111 nan nan
1.00025 16.6667 nan nan
1.00514 22.2222 nan nan
1.02512 27.7778 nan nan
1.14033 33.3333 nan nan
2.15415 38.8889 nan nan
3.31623 44.4444 nan nan
3.68861 50 nan nan
4.93756 55.5556 nan nan
6.16593 61.1111 nan nan
6.3899 66.6667 nan nan
7.89557 72.2222 nan nan
9.74033 77.7778 nan nan
11.1754 83.3333 nan nan
15.7158 88.8889 nan nan
16.645 94.4444 nan nan
35.5802 100 nan nan
54.2916 100 nan nan
END
$data7 << END
1 11.1111 nan nan
1.01385 16.6667 nan nan
1.0187 22.2222 nan nan
1.03794 27.7778 nan nan
1.11592 33.3333 nan nan
2.17099 38.8889 nan nan
3.53906 44.4444 nan nan
3.72611 50 nan nan
5.05917 55.5556 nan nan
6.21956 61.1111 nan nan
6.40568 66.6667 nan nan
7.75298 72.2222 nan nan
9.50585 77.7778 nan nan
11.8845 83.3333 nan nan
15.6214 88.8889 nan nan
16.9601 94.4444 nan nan
35.6927 100 nan nan
54.2916 100 nan nan
END
$data8 << END
1 0 nan nan
1.05435 5.55556 nan nan
1.09344 11.1111 nan nan
1.27475 16.6667 nan nan
1.39846 22.2222 nan nan
1.43368 27.7778 nan nan
1.93228 33.3333 nan nan
2.06521 38.8889 nan nan
2.11511 44.4444 nan nan
2.78324 50 nan nan
4.78552 55.5556 nan nan
5.26562 61.1111 nan nan
5.5039 66.6667 nan nan
6.40597 72.2222 nan nan
10.9797 77.7778 nan nan
11.2145 83.3333 nan nan
14.1383 88.8889 nan nan
16.5663 94.4444 nan nan
49.356 100 nan nan
54.2916 100 nan nan
END
$data9 << END
1 0 nan nan
1.02983 5.55556 nan nan
1.17223 11.1111 nan nan
1.39845 16.6667 nan nan
1.63207 22.2222 nan nan
1.77288 27.7778 nan nan
1.87221 33.3333 nan nan
2.50189 38.8889 nan nan
2.58175 44.4444 nan nan
2.77753 50 nan nan
2.84585 55.5556 nan nan
2.96105 61.1111 nan nan
3.63969 66.6667 nan nan
3.67743 72.2222 nan nan
3.85697 77.7778 nan nan
4.41967 83.3333 nan nan
5.59495 88.8889 nan nan
7.24414 94.4444 nan nan
54.2916 94.4444 nan nan
END
$data10 << END
1 5.55556 nan nan
1.07071 11.1111 nan nan
1.67353 16.6667 nan nan
1.68093 22.2222 nan nan
1.74688 27.7778 nan nan
1.84416 33.3333 nan nan
2.16391 38.8889 nan nan
2.48624 44.4444 nan nan
2.5256 50 nan nan
2.92592 55.5556 nan nan
3.59234 61.1111 nan nan
3.7648 66.6667 nan nan
3.87843 72.2222 nan nan
4.04746 77.7778 nan nan
4.25237 83.3333 nan nan
5.56158 88.8889 nan nan
6.77627 94.4444 nan nan
54.2916 94.4444 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3194, screen 0.3120, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.2828, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2536, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.2245, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#0072B2' title ' ' at screen 0.3194, screen 0.1953, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.1662, \
     keyentry with steps lw 1.6 dt solid lc rgb '#98D0C6' title ' ' at screen 0.3194, screen 0.1370, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#88CCEE' title ' ' at screen 0.3194, screen 0.1079, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.0787, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' title ' ' at screen 0.3194, screen 0.0496, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#0072B2' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#98D0C6' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#98D0C6' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#88CCEE' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data10 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' notitle
