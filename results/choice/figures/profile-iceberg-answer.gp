# profile-iceberg-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-iceberg-answer'
width = 337; height = 313; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 12 cases' at screen 0.0178, screen 0.6070 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5453, screen 0.2843 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8658; set bmargin at screen 0.3482
set label '1×' at screen 0.1548, screen 0.3195 front center
set label '2×' at screen 0.3205, screen 0.3195 front center
set label '5×' at screen 0.5395, screen 0.3195 front center
set label '10×' at screen 0.7052, screen 0.3195 front center
set label '20×' at screen 0.8708, screen 0.3195 front center
set xrange [0.849256:30.9163]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20)
set logscale x
set label '0%' at screen 0.1039, screen 0.3482 front right
set label '20%' at screen 0.1039, screen 0.4468 front right
set label '40%' at screen 0.1039, screen 0.5454 front right
set label '60%' at screen 0.1039, screen 0.6440 front right
set label '80%' at screen 0.1039, screen 0.7426 front right
set label '100%' at screen 0.1039, screen 0.8412 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'iceberg (task answer)' at screen 0.0119, screen 0.9712 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9329 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.9010 front left textcolor rgb '#555555'
set label 'auto (2 threads, 1–2 used)' at screen 0.3074, screen 0.2460 front left
set label 'auto (1 thread)' at screen 0.3074, screen 0.2141 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.1821 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3074, screen 0.1502 front left
set label 'bitcoast' at screen 0.3074, screen 0.1182 front left
set label 'tilesweep-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.0863 front left
set label 'tilesweep-tbb (1 thread)' at screen 0.3074, screen 0.0543 front left
set label 'frontier' at screen 0.3074, screen 0.0224 front left
set grid
$data1 << END
1 0 nan nan
1.00285 8.33333 nan nan
1.00457 16.6667 nan nan
1.00566 25 nan nan
1.00663 33.3333 nan nan
1.0111 41.6667 nan nan
1.01541 50 nan nan
1.0183 58.3333 nan nan
1.02258 66.6667 nan nan
1.02868 75 nan nan
1.03328 83.3333 nan nan
1.03708 91.6667 nan nan
1.04861 100 nan nan
26.2559 100 nan nan
END
$data2 << END
1 0 nan nan
1.00595 8.33333 nan nan
1.0127 16.6667 nan nan
1.01497 25 nan nan
1.02934 33.3333 nan nan
1.03275 41.6667 nan nan
1.043 50 nan nan
1.09382 58.3333 nan nan
1.10062 66.6667 nan nan
1.30004 75 nan nan
1.31408 83.3333 nan nan
1.37704 91.6667 nan nan
1.73072 100 nan nan
26.2559 100 nan nan
END
$data3 << END
1 25 nan nan
1.00751 33.3333 nan nan
1.01769 41.6667 nan nan
1.0607 50 nan nan
1.07337 58.3333 nan nan
1.73484 66.6667 nan nan
2.70164 75 nan nan
3.73978 83.3333 nan nan
5.74136 91.6667 nan nan
7.73268 100 nan nan
26.2559 100 nan nan
END
$data4 << END
1 8.33333 nan nan
1.00823 16.6667 nan nan
1.00879 25 nan nan
1.01275 33.3333 nan nan
1.02262 41.6667 nan nan
1.03098 50 nan nan
1.73149 58.3333 nan nan
1.73894 66.6667 nan nan
2.70195 75 nan nan
3.4899 83.3333 nan nan
7.5308 91.6667 nan nan
8.45076 100 nan nan
26.2559 100 nan nan
END
$data5 << END
1 25 nan nan
1.00485 33.3333 nan nan
1.014 41.6667 nan nan
1.01952 50 nan nan
1.72048 58.3333 nan nan
1.74181 66.6667 nan nan
2.68596 75 nan nan
3.7932 83.3333 nan nan
7.55335 91.6667 nan nan
8.52616 100 nan nan
26.2559 100 nan nan
END
$data6 << END
1 41.6667 nan nan
1.25791 50 nan nan
1.28802 58.3333 nan nan
1.36772 66.6667 nan nan
1.68643 75 nan nan
2.63774 83.3333 nan nan
5.67699 91.6667 nan nan
6.77956 100 nan nan
26.2559 100 nan nan
END
$data7 << END
1 0 nan nan
1.00255 8.33333 nan nan
1.0135 16.6667 nan nan
1.23479 25 nan nan
1.27463 33.3333 nan nan
1.28432 41.6667 nan nan
1.36923 50 nan nan
1.44194 58.3333 nan nan
1.69403 66.6667 nan nan
2.62878 75 nan nan
3.089 83.3333 nan nan
5.65912 91.6667 nan nan
6.84996 100 nan nan
26.2559 100 nan nan
END
$data8 << END
1 0 nan nan
3.83253 8.33333 nan nan
4.00629 16.6667 nan nan
4.66612 25 nan nan
5.07372 33.3333 nan nan
7.2325 41.6667 nan nan
9.63433 50 nan nan
14.0052 58.3333 nan nan
14.5497 66.6667 nan nan
20.5772 75 nan nan
23.869 83.3333 nan nan
26.2559 83.3333 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3074, screen 0.2460, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3074, screen 0.2141, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.1821, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.1502, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#332288' title ' ' at screen 0.3074, screen 0.1182, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.0863, \
     keyentry with steps lw 1.6 dt solid lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.0543, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#0072B2' title ' ' at screen 0.3074, screen 0.0224, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#F1CA72' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#332288' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#D098C6' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#D098C6' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#0072B2' notitle
