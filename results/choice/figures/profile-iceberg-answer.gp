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
set label '2×' at screen 0.2999, screen 0.3195 front center
set label '5×' at screen 0.4918, screen 0.3195 front center
set label '10×' at screen 0.6370, screen 0.3195 front center
set label '20×' at screen 0.7821, screen 0.3195 front center
set label '50×' at screen 0.9740, screen 0.3195 front center
set xrange [0.829862:50.2198]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20, '' 50)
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
set label 'bitcoast' at screen 0.3074, screen 0.1502 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3074, screen 0.1182 front left
set label 'tilesweep-tbb (2 threads, 1–2 used)' at screen 0.3074, screen 0.0863 front left
set label 'tilesweep-tbb (1 thread)' at screen 0.3074, screen 0.0543 front left
set label 'frontier' at screen 0.3074, screen 0.0224 front left
set grid
$data1 << END
1 16.6667 nan nan
1.00593 25 nan nan
1.00659 33.3333 nan nan
1.00758 41.6667 nan nan
1.01447 50 nan nan
1.01817 58.3333 nan nan
1.02331 66.6667 nan nan
1.0308 75 nan nan
1.03797 83.3333 nan nan
1.04114 91.6667 nan nan
1.05604 100 nan nan
41.6755 100 nan nan
END
$data2 << END
1 0 nan nan
1.02121 8.33333 nan nan
1.02547 16.6667 nan nan
1.03976 25 nan nan
1.04 33.3333 nan nan
1.05912 41.6667 nan nan
1.06253 50 nan nan
1.06678 58.3333 nan nan
1.11906 66.6667 nan nan
1.54521 75 nan nan
1.56487 83.3333 nan nan
1.6155 91.6667 nan nan
1.62012 100 nan nan
41.6755 100 nan nan
END
$data3 << END
1 25 nan nan
1.00023 33.3333 nan nan
1.00876 41.6667 nan nan
1.01317 50 nan nan
1.02131 58.3333 nan nan
1.7348 66.6667 nan nan
2.22505 75 nan nan
3.7931 83.3333 nan nan
6.61088 91.6667 nan nan
7.59438 100 nan nan
41.6755 100 nan nan
END
$data4 << END
1 33.3333 nan nan
1.03259 41.6667 nan nan
1.08671 50 nan nan
1.62815 58.3333 nan nan
1.73795 66.6667 nan nan
2.25149 75 nan nan
4.22278 83.3333 nan nan
6.58291 91.6667 nan nan
14.5277 100 nan nan
41.6755 100 nan nan
END
$data5 << END
1 0 nan nan
1.01497 8.33333 nan nan
1.02049 16.6667 nan nan
1.03181 25 nan nan
1.04139 33.3333 nan nan
1.04777 41.6667 nan nan
1.09744 50 nan nan
1.61459 58.3333 nan nan
1.74465 66.6667 nan nan
2.24637 75 nan nan
4.1537 83.3333 nan nan
6.55942 91.6667 nan nan
14.4975 100 nan nan
41.6755 100 nan nan
END
$data6 << END
1 25 nan nan
1.00588 33.3333 nan nan
1.02817 41.6667 nan nan
1.2108 50 nan nan
1.34345 58.3333 nan nan
1.39236 66.6667 nan nan
1.50431 75 nan nan
2.44049 83.3333 nan nan
4.90638 91.6667 nan nan
5.45207 100 nan nan
41.6755 100 nan nan
END
$data7 << END
1 0 nan nan
1.03784 8.33333 nan nan
1.06873 16.6667 nan nan
1.20115 25 nan nan
1.47692 33.3333 nan nan
1.52501 41.6667 nan nan
1.62461 50 nan nan
1.64289 58.3333 nan nan
1.65968 66.6667 nan nan
2.38202 75 nan nan
2.78596 83.3333 nan nan
4.93482 91.6667 nan nan
5.4688 100 nan nan
41.6755 100 nan nan
END
$data8 << END
1 0 nan nan
4.59124 8.33333 nan nan
5.2441 16.6667 nan nan
6.41234 25 nan nan
7.10135 33.3333 nan nan
7.91673 41.6667 nan nan
10.8442 50 nan nan
17.4263 58.3333 nan nan
18.3961 66.6667 nan nan
20.3101 75 nan nan
37.8868 83.3333 nan nan
41.6755 83.3333 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3074, screen 0.2460, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3074, screen 0.2141, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.1821, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#332288' title ' ' at screen 0.3074, screen 0.1502, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.1182, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.0863, \
     keyentry with steps lw 1.6 dt solid lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.0543, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#0072B2' title ' ' at screen 0.3074, screen 0.0224, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#332288' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#D098C6' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#D098C6' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#0072B2' notitle
