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
set label '2×' at screen 0.3078, screen 0.3195 front center
set label '5×' at screen 0.5101, screen 0.3195 front center
set label '10×' at screen 0.6632, screen 0.3195 front center
set label '20×' at screen 0.8162, screen 0.3195 front center
set xrange [0.837872:41.0457]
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
set label 'tilesweep-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.2141 front left
set label 'auto (1 thread)' at screen 0.3074, screen 0.1821 front left
set label 'tilesweep-tbb (1 thread)' at screen 0.3074, screen 0.1502 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.1182 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3074, screen 0.0863 front left
set label 'bitcoast' at screen 0.3074, screen 0.0543 front left
set label 'frontier' at screen 0.3074, screen 0.0224 front left
set grid
$data1 << END
1 31.25 nan nan
1.0011 37.5 nan nan
1.00548 43.75 nan nan
1.00571 50 nan nan
1.00751 56.25 nan nan
1.01394 62.5 nan nan
1.01586 68.75 nan nan
1.016 75 nan nan
1.01824 81.25 nan nan
1.01839 87.5 nan nan
1.02504 93.75 nan nan
1.20794 100 nan nan
34.391 100 nan nan
END
$data2 << END
1 31.25 nan nan
1.00943 37.5 nan nan
1.01561 43.75 nan nan
1.02135 50 nan nan
1.02524 56.25 nan nan
1.02738 62.5 nan nan
1.11085 68.75 nan nan
1.17883 75 nan nan
1.24905 81.25 nan nan
1.54879 87.5 nan nan
1.81004 93.75 nan nan
3.53755 100 nan nan
34.391 100 nan nan
END
$data3 << END
1 0 nan nan
1.00529 6.25 nan nan
1.01181 12.5 nan nan
1.02299 18.75 nan nan
1.02633 25 nan nan
1.02792 31.25 nan nan
1.03574 37.5 nan nan
1.04538 43.75 nan nan
1.07629 50 nan nan
1.10871 56.25 nan nan
1.189 62.5 nan nan
1.44167 68.75 nan nan
1.45727 75 nan nan
1.56049 81.25 nan nan
1.60343 87.5 nan nan
1.67125 93.75 nan nan
1.67736 100 nan nan
34.391 100 nan nan
END
$data4 << END
1 6.25 nan nan
1.03626 12.5 nan nan
1.04103 18.75 nan nan
1.07522 25 nan nan
1.09129 31.25 nan nan
1.18931 37.5 nan nan
1.24114 43.75 nan nan
1.42035 50 nan nan
1.45014 56.25 nan nan
1.52523 62.5 nan nan
1.56837 68.75 nan nan
1.60034 75 nan nan
1.6685 81.25 nan nan
1.69088 87.5 nan nan
1.80831 93.75 nan nan
3.55997 100 nan nan
34.391 100 nan nan
END
$data5 << END
1 0 nan nan
1.00174 6.25 nan nan
1.00383 12.5 nan nan
1.0057 18.75 nan nan
1.01053 25 nan nan
1.01744 31.25 nan nan
1.39893 37.5 nan nan
1.69283 43.75 nan nan
2.29402 50 nan nan
2.57328 56.25 nan nan
3.39966 62.5 nan nan
3.981 68.75 nan nan
4.41333 75 nan nan
4.66273 81.25 nan nan
4.74064 87.5 nan nan
4.97532 93.75 nan nan
8.66769 100 nan nan
34.391 100 nan nan
END
$data6 << END
1 12.5 nan nan
1.01134 18.75 nan nan
1.01389 25 nan nan
1.02106 31.25 nan nan
1.39887 37.5 nan nan
2.29558 43.75 nan nan
2.88443 50 nan nan
3.27326 56.25 nan nan
3.40105 62.5 nan nan
4.44543 68.75 nan nan
4.63896 75 nan nan
7.02045 81.25 nan nan
7.42161 87.5 nan nan
8.20455 93.75 nan nan
16.5303 100 nan nan
34.391 100 nan nan
END
$data7 << END
1 18.75 nan nan
1.00153 25 nan nan
1.00989 31.25 nan nan
1.43762 37.5 nan nan
2.29013 43.75 nan nan
2.84947 50 nan nan
3.25603 56.25 nan nan
3.39483 62.5 nan nan
4.39177 68.75 nan nan
4.74729 75 nan nan
7.10898 81.25 nan nan
7.38385 87.5 nan nan
8.29821 93.75 nan nan
16.5804 100 nan nan
34.391 100 nan nan
END
$data8 << END
1 0 nan nan
1.74718 6.25 nan nan
2.28937 12.5 nan nan
2.4023 18.75 nan nan
2.52746 25 nan nan
3.08754 31.25 nan nan
4.1157 37.5 nan nan
4.9672 43.75 nan nan
5.55048 50 nan nan
5.70529 56.25 nan nan
8.23699 62.5 nan nan
12.9906 68.75 nan nan
13.5941 75 nan nan
14.6885 81.25 nan nan
16.1044 87.5 nan nan
26.918 93.75 nan nan
31.2646 100 nan nan
34.391 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3074, screen 0.2460, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.2141, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#882255' title ' ' at screen 0.3074, screen 0.1821, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.1502, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.1182, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.0863, \
     keyentry with steps lw 1.6 dt solid lc rgb '#332288' title ' ' at screen 0.3074, screen 0.0543, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#0072B2' title ' ' at screen 0.3074, screen 0.0224, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#D098C6' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#882255' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#D098C6' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#F1CA72' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#332288' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#0072B2' notitle
