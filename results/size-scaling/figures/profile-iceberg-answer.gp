# profile-iceberg-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-iceberg-answer'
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
set label '2×' at screen 0.3093, screen 0.3790 front center
set label '5×' at screen 0.5135, screen 0.3790 front center
set label '10×' at screen 0.6681, screen 0.3790 front center
set label '20×' at screen 0.8226, screen 0.3790 front center
set xrange [0.839281:39.6225]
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
set label 'iceberg (task answer)' at screen 0.0119, screen 0.9738 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9388 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.9096 front left textcolor rgb '#555555'
set label 'The first 10 are shown.' at screen 0.5000, screen 0.0175 front center
set label 'auto (2 threads, 1–2 used)' at screen 0.3074, screen 0.3120 front left
set label 'bitwave-omp (2 threads, 1–2 used)' at screen 0.3074, screen 0.2828 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.2536 front left
set label 'tilesweep-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.2245 front left
set label 'bitcoast' at screen 0.3074, screen 0.1953 front left
set label 'bitwave' at screen 0.3074, screen 0.1662 front left
set label 'tilesweep' at screen 0.3074, screen 0.1370 front left
set label 'frontier-omp (2 threads, 1–2 used)' at screen 0.3074, screen 0.1079 front left
set label 'dsu' at screen 0.3074, screen 0.0787 front left
set label 'frontier-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.0496 front left
set grid
$data1 << END
1 25 nan nan
1.00513 50 nan nan
1.01662 75 nan nan
1.06248 100 nan nan
33.2544 100 nan nan
END
$data2 << END
1 0 nan nan
1.00038 25 nan nan
1.02726 50 nan nan
2.44903 75 nan nan
3.47251 100 nan nan
33.2544 100 nan nan
END
$data3 << END
1 25 nan nan
1.02668 50 nan nan
2.48431 75 nan nan
3.55892 100 nan nan
33.2544 100 nan nan
END
$data4 << END
1 25 nan nan
1.00132 50 nan nan
1.89823 75 nan nan
4.89887 100 nan nan
33.2544 100 nan nan
END
$data5 << END
1 25 nan nan
1.00743 50 nan nan
2.42921 75 nan nan
3.8946 100 nan nan
33.2544 100 nan nan
END
$data6 << END
1 0 nan nan
1.01608 25 nan nan
1.03237 50 nan nan
2.43271 75 nan nan
3.8948 100 nan nan
33.2544 100 nan nan
END
$data7 << END
1 0 nan nan
1.46736 25 nan nan
1.57028 50 nan nan
1.98274 75 nan nan
4.92989 100 nan nan
33.2544 100 nan nan
END
$data8 << END
1 0 nan nan
4.66579 25 nan nan
6.79974 50 nan nan
17.5816 75 nan nan
27.4389 100 nan nan
33.2544 100 nan nan
END
$data9 << END
1 0 nan nan
4.97658 25 nan nan
6.16705 50 nan nan
16.8866 75 nan nan
30.2313 100 nan nan
33.2544 100 nan nan
END
$data10 << END
1 0 nan nan
4.66367 25 nan nan
6.78474 50 nan nan
18.0674 75 nan nan
28.2752 100 nan nan
33.2544 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3074, screen 0.3120, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#7E5700' title ' ' at screen 0.3074, screen 0.2828, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.2536, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.2245, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#332288' title ' ' at screen 0.3074, screen 0.1953, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#E69F00' title ' ' at screen 0.3074, screen 0.1662, \
     keyentry with steps lw 1.6 dt solid lc rgb '#AA4499' title ' ' at screen 0.3074, screen 0.1370, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#003E61' title ' ' at screen 0.3074, screen 0.1079, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#999933' title ' ' at screen 0.3074, screen 0.0787, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#72B1D4' title ' ' at screen 0.3074, screen 0.0496, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#7E5700' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#D098C6' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#332288' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#E69F00' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#AA4499' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#003E61' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#999933' notitle, \
     $data10 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#72B1D4' notitle
