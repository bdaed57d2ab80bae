# profile-iceberg-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-iceberg-field'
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
set label 'share of the 16 cases' at screen 0.0178, screen 0.6070 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5453, screen 0.2843 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8658; set bmargin at screen 0.3482
set label '1×' at screen 0.1548, screen 0.3195 front center
set label '2×' at screen 0.3353, screen 0.3195 front center
set label '5×' at screen 0.5740, screen 0.3195 front center
set label '10×' at screen 0.7546, screen 0.3195 front center
set label '20×' at screen 0.9352, screen 0.3195 front center
set xrange [0.86077:23.3008]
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
set label 'iceberg (task field)' at screen 0.0119, screen 0.9712 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9329 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.9010 front left textcolor rgb '#555555'
set label 'auto (2 threads, 1–2 used)' at screen 0.3074, screen 0.2460 front left
set label 'auto (1 thread)' at screen 0.3074, screen 0.2141 front left
set label 'tilesweep-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.1821 front left
set label 'tilesweep-tbb (1 thread)' at screen 0.3074, screen 0.1502 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.1182 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3074, screen 0.0863 front left
set label 'bitcoast' at screen 0.3074, screen 0.0543 front left
set label 'frontier' at screen 0.3074, screen 0.0224 front left
set grid
$data1 << END
1 25 nan nan
1.00769 31.25 nan nan
1.01162 37.5 nan nan
1.01237 43.75 nan nan
1.0188 50 nan nan
1.0219 56.25 nan nan
1.02779 62.5 nan nan
1.03514 68.75 nan nan
1.04534 75 nan nan
1.04573 81.25 nan nan
1.05837 87.5 nan nan
1.11039 93.75 nan nan
1.16292 100 nan nan
20.0567 100 nan nan
END
$data2 << END
1 6.25 nan nan
1.00294 12.5 nan nan
1.00857 18.75 nan nan
1.01308 25 nan nan
1.01909 31.25 nan nan
1.02045 37.5 nan nan
1.02319 43.75 nan nan
1.02597 50 nan nan
1.03123 56.25 nan nan
1.10597 62.5 nan nan
1.15462 68.75 nan nan
1.26877 75 nan nan
1.34061 81.25 nan nan
1.4719 87.5 nan nan
1.54354 93.75 nan nan
1.95032 100 nan nan
20.0567 100 nan nan
END
$data3 << END
1 37.5 nan nan
1.00214 43.75 nan nan
1.00438 50 nan nan
1.00443 56.25 nan nan
1.08929 62.5 nan nan
1.09716 68.75 nan nan
1.43545 75 nan nan
1.8109 81.25 nan nan
2.25836 87.5 nan nan
2.8132 93.75 nan nan
5.30675 100 nan nan
20.0567 100 nan nan
END
$data4 << END
1 6.25 nan nan
1.00113 12.5 nan nan
1.00492 18.75 nan nan
1.02145 25 nan nan
1.02427 31.25 nan nan
1.11476 37.5 nan nan
1.17573 43.75 nan nan
1.33387 50 nan nan
1.43214 56.25 nan nan
1.47522 62.5 nan nan
1.50504 68.75 nan nan
1.84854 75 nan nan
2.10572 81.25 nan nan
2.29784 87.5 nan nan
2.8157 93.75 nan nan
5.29972 100 nan nan
20.0567 100 nan nan
END
$data5 << END
1 0 nan nan
1.01005 6.25 nan nan
1.01969 12.5 nan nan
1.01993 18.75 nan nan
1.02185 25 nan nan
1.0307 31.25 nan nan
1.14833 37.5 nan nan
1.33466 43.75 nan nan
1.6348 50 nan nan
1.8464 56.25 nan nan
2.44351 62.5 nan nan
3.82383 68.75 nan nan
4.2748 75 nan nan
6.48425 81.25 nan nan
9.39721 87.5 nan nan
12.834 93.75 nan nan
20.0567 93.75 nan nan
END
$data6 << END
1 6.25 nan nan
1.00634 12.5 nan nan
1.00702 18.75 nan nan
1.00713 25 nan nan
1.01538 31.25 nan nan
1.1424 37.5 nan nan
1.64971 43.75 nan nan
1.84951 50 nan nan
2.4207 56.25 nan nan
3.06096 62.5 nan nan
3.84562 68.75 nan nan
4.29526 75 nan nan
11.8568 81.25 nan nan
11.8769 87.5 nan nan
20.0567 87.5 nan nan
END
$data7 << END
1 18.75 nan nan
1.00903 25 nan nan
1.07066 31.25 nan nan
1.12883 37.5 nan nan
1.63766 43.75 nan nan
1.87637 50 nan nan
2.429 56.25 nan nan
3.43189 62.5 nan nan
3.92001 68.75 nan nan
4.31057 75 nan nan
12.0404 81.25 nan nan
12.3152 87.5 nan nan
20.0567 87.5 nan nan
END
$data8 << END
1 0 nan nan
1.5015 6.25 nan nan
2.1471 12.5 nan nan
2.18795 18.75 nan nan
2.20994 25 nan nan
2.33497 31.25 nan nan
2.68709 37.5 nan nan
3.68203 43.75 nan nan
3.70482 50 nan nan
3.71986 56.25 nan nan
6.4786 62.5 nan nan
8.57679 68.75 nan nan
11.4408 75 nan nan
18.2333 81.25 nan nan
20.0567 81.25 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3074, screen 0.2460, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3074, screen 0.2141, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.1821, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.1502, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.1182, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.0863, \
     keyentry with steps lw 1.6 dt solid lc rgb '#332288' title ' ' at screen 0.3074, screen 0.0543, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#0072B2' title ' ' at screen 0.3074, screen 0.0224, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#D098C6' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#D098C6' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#F1CA72' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#332288' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#0072B2' notitle
