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
set label 'share of the 15 cases' at screen 0.0178, screen 0.6070 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5453, screen 0.2843 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8658; set bmargin at screen 0.3482
set label '1×' at screen 0.1548, screen 0.3195 front center
set label '2×' at screen 0.3402, screen 0.3195 front center
set label '5×' at screen 0.5852, screen 0.3195 front center
set label '10×' at screen 0.7706, screen 0.3195 front center
set label '20×' at screen 0.9560, screen 0.3195 front center
set xrange [0.864132:21.4694]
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
set label 'bitcoast' at screen 0.3074, screen 0.0863 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3074, screen 0.0543 front left
set label 'frontier' at screen 0.3074, screen 0.0224 front left
set grid
$data1 << END
1 6.66667 nan nan
1.00413 13.3333 nan nan
1.01064 20 nan nan
1.01395 26.6667 nan nan
1.01475 33.3333 nan nan
1.01487 40 nan nan
1.01713 46.6667 nan nan
1.02079 53.3333 nan nan
1.02135 60 nan nan
1.03516 66.6667 nan nan
1.03884 73.3333 nan nan
1.03928 80 nan nan
1.05682 86.6667 nan nan
1.11604 93.3333 nan nan
1.19289 100 nan nan
18.5524 100 nan nan
END
$data2 << END
1 6.66667 nan nan
1.02078 13.3333 nan nan
1.03139 20 nan nan
1.03556 26.6667 nan nan
1.04822 33.3333 nan nan
1.05295 40 nan nan
1.05605 46.6667 nan nan
1.05698 53.3333 nan nan
1.07412 60 nan nan
1.2009 66.6667 nan nan
1.21687 73.3333 nan nan
1.29898 80 nan nan
1.456 86.6667 nan nan
1.52351 93.3333 nan nan
1.55728 100 nan nan
18.5524 100 nan nan
END
$data3 << END
1 53.3333 nan nan
1.00742 60 nan nan
1.01004 66.6667 nan nan
1.29317 73.3333 nan nan
1.33313 80 nan nan
2.01 86.6667 nan nan
2.20704 93.3333 nan nan
3.92258 100 nan nan
18.5524 100 nan nan
END
$data4 << END
1 6.66667 nan nan
1.04212 13.3333 nan nan
1.04886 20 nan nan
1.06331 26.6667 nan nan
1.06347 33.3333 nan nan
1.25237 40 nan nan
1.27712 46.6667 nan nan
1.29141 53.3333 nan nan
1.32948 60 nan nan
1.41073 66.6667 nan nan
1.46174 73.3333 nan nan
1.65367 80 nan nan
2.00982 86.6667 nan nan
2.19494 93.3333 nan nan
4.25899 100 nan nan
18.5524 100 nan nan
END
$data5 << END
1 0 nan nan
1.18817 6.66667 nan nan
1.20852 13.3333 nan nan
1.48641 20 nan nan
1.49305 26.6667 nan nan
1.58813 33.3333 nan nan
1.70598 40 nan nan
1.86536 46.6667 nan nan
3.00072 53.3333 nan nan
3.50648 60 nan nan
4.79546 66.6667 nan nan
6.12584 73.3333 nan nan
8.53711 80 nan nan
9.17698 86.6667 nan nan
9.28129 93.3333 nan nan
11.9214 100 nan nan
18.5524 100 nan nan
END
$data6 << END
1 26.6667 nan nan
1.01919 33.3333 nan nan
1.18886 40 nan nan
2.20616 46.6667 nan nan
2.7762 53.3333 nan nan
2.97694 60 nan nan
4.12391 66.6667 nan nan
4.71712 73.3333 nan nan
6.76137 80 nan nan
8.93962 86.6667 nan nan
11.6012 93.3333 nan nan
18.5524 93.3333 nan nan
END
$data7 << END
1 0 nan nan
1.19861 6.66667 nan nan
1.20105 13.3333 nan nan
1.49074 20 nan nan
1.50388 26.6667 nan nan
1.55692 33.3333 nan nan
1.87691 40 nan nan
2.75527 46.6667 nan nan
2.95975 53.3333 nan nan
3.55162 60 nan nan
7.70126 66.6667 nan nan
8.33408 73.3333 nan nan
9.72563 80 nan nan
9.82937 86.6667 nan nan
16.1482 93.3333 nan nan
18.5524 93.3333 nan nan
END
$data8 << END
1 0 nan nan
1.74168 6.66667 nan nan
2.75377 13.3333 nan nan
2.92587 20 nan nan
3.21735 26.6667 nan nan
3.54393 33.3333 nan nan
4.78949 40 nan nan
5.18857 46.6667 nan nan
5.71164 53.3333 nan nan
6.81975 60 nan nan
13.7895 66.6667 nan nan
15.1648 73.3333 nan nan
16.8658 80 nan nan
18.5524 80 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3074, screen 0.2460, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3074, screen 0.2141, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.1821, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#D098C6' title ' ' at screen 0.3074, screen 0.1502, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.1182, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#332288' title ' ' at screen 0.3074, screen 0.0863, \
     keyentry with steps lw 1.6 dt solid lc rgb '#F1CA72' title ' ' at screen 0.3074, screen 0.0543, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#0072B2' title ' ' at screen 0.3074, screen 0.0224, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#D098C6' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#D098C6' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#332288' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#F1CA72' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#0072B2' notitle
