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
set label 'within this factor of the fastest' at screen 0.5453, screen 0.3469 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8776; set bmargin at screen 0.4052
set label '1×' at screen 0.1548, screen 0.3790 front center
set label '2×' at screen 0.3873, screen 0.3790 front center
set label '5×' at screen 0.6948, screen 0.3790 front center
set label '10×' at screen 0.9273, screen 0.3790 front center
set xrange [0.890113:11.5254]
set xtics ('' 1, '' 2, '' 5, '' 10)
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
set label 'bitwave-omp (2 threads, 1–2 used)' at screen 0.3124, screen 0.3120 front left
set label 'auto (2 threads, 1–2 used)' at screen 0.3124, screen 0.2828 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3124, screen 0.2536 front left
set label 'leap' at screen 0.3124, screen 0.2245 front left
set label 'bitwave' at screen 0.3124, screen 0.1953 front left
set label 'settle-tbb (2 threads, 1–2 used)' at screen 0.3124, screen 0.1662 front left
set label 'settle' at screen 0.3124, screen 0.1370 front left
set label 'frontier' at screen 0.3124, screen 0.1079 front left
set label 'frontier-omp (2 threads, 1–2 used)' at screen 0.3124, screen 0.0787 front left
set label 'frontier-tbb (2 threads, 1–2 used)' at screen 0.3124, screen 0.0496 front left
set grid
$data1 << END
1 50 nan nan
1.00014 75 nan nan
1.07906 100 nan nan
10.2589 100 nan nan
END
$data2 << END
1 0 nan nan
1.00882 25 nan nan
1.01068 50 nan nan
1.0109 75 nan nan
1.05072 100 nan nan
10.2589 100 nan nan
END
$data3 << END
1 0 nan nan
1.00009 25 nan nan
1.0005 50 nan nan
1.00574 75 nan nan
1.07879 100 nan nan
10.2589 100 nan nan
END
$data4 << END
1 0 nan nan
1.00066 25 nan nan
1.06604 50 nan nan
1.27963 75 nan nan
1.4995 100 nan nan
10.2589 100 nan nan
END
$data5 << END
1 25 nan nan
1.10295 50 nan nan
1.2832 75 nan nan
1.50052 100 nan nan
10.2589 100 nan nan
END
$data6 << END
1 25 nan nan
1.61066 50 nan nan
1.78153 75 nan nan
1.90972 100 nan nan
10.2589 100 nan nan
END
$data7 << END
1 0 nan nan
1.04083 25 nan nan
1.62402 50 nan nan
2.73811 75 nan nan
3.41448 100 nan nan
10.2589 100 nan nan
END
$data8 << END
1 0 nan nan
1.79495 25 nan nan
3.68726 50 nan nan
6.26702 75 nan nan
8.82277 100 nan nan
10.2589 100 nan nan
END
$data9 << END
1 0 nan nan
1.76899 25 nan nan
3.65828 50 nan nan
7.16348 75 nan nan
9.13959 100 nan nan
10.2589 100 nan nan
END
$data10 << END
1 0 nan nan
1.75205 25 nan nan
3.66585 50 nan nan
7.12522 75 nan nan
9.32624 100 nan nan
10.2589 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#7E5700' title ' ' at screen 0.3124, screen 0.3120, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3124, screen 0.2828, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3124, screen 0.2536, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' title ' ' at screen 0.3124, screen 0.2245, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#E69F00' title ' ' at screen 0.3124, screen 0.1953, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#7CB48E' title ' ' at screen 0.3124, screen 0.1662, \
     keyentry with steps lw 1.6 dt solid lc rgb '#117733' title ' ' at screen 0.3124, screen 0.1370, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#0072B2' title ' ' at screen 0.3124, screen 0.1079, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#003E61' title ' ' at screen 0.3124, screen 0.0787, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#72B1D4' title ' ' at screen 0.3124, screen 0.0496, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#7E5700' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#CC6677' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#E69F00' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#7CB48E' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#117733' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#0072B2' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#003E61' notitle, \
     $data10 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#72B1D4' notitle
