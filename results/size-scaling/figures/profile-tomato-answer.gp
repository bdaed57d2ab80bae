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
set label 'share of the 4 cases' at screen 0.0178, screen 0.6414 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5460, screen 0.3469 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9763
set tmargin at screen 0.8776; set bmargin at screen 0.4052
set label '1×' at screen 0.1559, screen 0.3790 front center
set label '2×' at screen 0.4225, screen 0.3790 front center
set label '5×' at screen 0.7749, screen 0.3790 front center
set xrange [0.900901:8.43958]
set xtics ('' 1, '' 2, '' 5)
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
set label 'auto (2 threads, 1–2 used)' at screen 0.3124, screen 0.3120 front left
set label 'bitwave-omp (2 threads, 1–2 used)' at screen 0.3124, screen 0.2828 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3124, screen 0.2536 front left
set label 'leap' at screen 0.3124, screen 0.2245 front left
set label 'settle-tbb (2 threads, 1–2 used)' at screen 0.3124, screen 0.1953 front left
set label 'bitwave' at screen 0.3124, screen 0.1662 front left
set label 'settle' at screen 0.3124, screen 0.1370 front left
set label 'walk' at screen 0.3124, screen 0.1079 front left
set label 'frontier-omp (2 threads, 1–2 used)' at screen 0.3124, screen 0.0787 front left
set label 'frontier-tbb (2 threads, 1–2 used)' at screen 0.3124, screen 0.0496 front left
set grid
$data1 << END
1 0 nan nan
1.00484 25 nan nan
1.01099 50 nan nan
1.01548 75 nan nan
1.04243 100 nan nan
7.60322 100 nan nan
END
$data2 << END
1 75 nan nan
1.09659 100 nan nan
7.60322 100 nan nan
END
$data3 << END
1 0 nan nan
1.00035 25 nan nan
1.00354 50 nan nan
1.01105 75 nan nan
1.09561 100 nan nan
7.60322 100 nan nan
END
$data4 << END
1 0 nan nan
1.04184 25 nan nan
1.07409 50 nan nan
1.55704 75 nan nan
1.59638 100 nan nan
7.60322 100 nan nan
END
$data5 << END
1 25 nan nan
1.27458 50 nan nan
1.48589 75 nan nan
1.4919 100 nan nan
7.60322 100 nan nan
END
$data6 << END
1 0 nan nan
1.05975 25 nan nan
1.11546 50 nan nan
1.54644 75 nan nan
1.59608 100 nan nan
7.60322 100 nan nan
END
$data7 << END
1 0 nan nan
1.00004 25 nan nan
1.354 50 nan nan
2.50615 75 nan nan
2.59516 100 nan nan
7.60322 100 nan nan
END
$data8 << END
1 0 nan nan
1.66602 25 nan nan
2.46592 50 nan nan
5.6669 75 nan nan
6.2352 100 nan nan
7.60322 100 nan nan
END
$data9 << END
1 0 nan nan
1.82613 25 nan nan
3.36291 50 nan nan
6.32222 75 nan nan
6.80873 100 nan nan
7.60322 100 nan nan
END
$data10 << END
1 0 nan nan
1.8334 25 nan nan
3.31683 50 nan nan
6.58357 75 nan nan
6.91202 100 nan nan
7.60322 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3124, screen 0.3120, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#7E5700' title ' ' at screen 0.3124, screen 0.2828, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3124, screen 0.2536, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' title ' ' at screen 0.3124, screen 0.2245, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#7CB48E' title ' ' at screen 0.3124, screen 0.1953, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#E69F00' title ' ' at screen 0.3124, screen 0.1662, \
     keyentry with steps lw 1.6 dt solid lc rgb '#117733' title ' ' at screen 0.3124, screen 0.1370, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#44AA99' title ' ' at screen 0.3124, screen 0.1079, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#003E61' title ' ' at screen 0.3124, screen 0.0787, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#72B1D4' title ' ' at screen 0.3124, screen 0.0496, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#7E5700' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#7CB48E' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#E69F00' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#117733' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#44AA99' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#003E61' notitle, \
     $data10 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#72B1D4' notitle
