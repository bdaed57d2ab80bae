# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 519; height = 420; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5904, screen 0.0452 front center
set lmargin at screen 0.3018; set rmargin at screen 0.8790
set tmargin at screen 0.9238; set bmargin at screen 0.0929
set label '5' at screen 0.3442, screen 0.0714 front center
set label '10' at screen 0.6140, screen 0.0714 front center
set xrange [4.48427:19.7556]
set xtics ('' 5, '' 10)
set logscale x
set label 'tomato maze, answer' at screen 0.2941, screen 0.9007 front right
set label '5.54  frontier' at screen 0.8867, screen 0.9007 front left
set label 'tomato rooms, answer' at screen 0.2941, screen 0.8546 front right
set label '5.57  frontier' at screen 0.8867, screen 0.8546 front left
set label 'tomato scatter walls=0, answer' at screen 0.2941, screen 0.8084 front right
set label '5.58  frontier' at screen 0.8867, screen 0.8084 front left
set label 'tomato scatter walls=0.25, answer' at screen 0.2941, screen 0.7622 front right
set label '5.36  auto' at screen 0.8867, screen 0.7622 front left
set label 'tomato scatter walls=0.39, answer' at screen 0.2941, screen 0.7161 front right
set label '5.33  auto' at screen 0.8867, screen 0.7161 front left
set label 'tomato maze, field' at screen 0.2941, screen 0.6699 front right
set label '9.55  frontier' at screen 0.8867, screen 0.6699 front left
set label 'tomato rooms, field' at screen 0.2941, screen 0.6237 front right
set label '9.58  frontier' at screen 0.8867, screen 0.6237 front left
set label 'tomato scatter walls=0, field' at screen 0.2941, screen 0.5776 front right
set label '9.58  frontier' at screen 0.8867, screen 0.5776 front left
set label 'tomato scatter walls=0.25, field' at screen 0.2941, screen 0.5314 front right
set label '9.58  frontier' at screen 0.8867, screen 0.5314 front left
set label 'tomato scatter walls=0.39, field' at screen 0.2941, screen 0.4853 front right
set label '9.58  frontier' at screen 0.8867, screen 0.4853 front left
set label 'iceberg dumbbell, answer' at screen 0.2941, screen 0.4391 front right
set label '5.49  auto' at screen 0.8867, screen 0.4391 front left
set label 'iceberg slab, answer' at screen 0.2941, screen 0.3929 front right
set label '5.66  auto' at screen 0.8867, screen 0.3929 front left
set label 'iceberg dumbbell, field' at screen 0.2941, screen 0.3468 front right
set label '9.41  auto' at screen 0.8867, screen 0.3468 front left
set label 'iceberg slab, field' at screen 0.2941, screen 0.3006 front right
set label '9.35  auto' at screen 0.8867, screen 0.3006 front left
set label 'swan ponds, answer' at screen 0.2941, screen 0.2544 front right
set label '4.98  auto' at screen 0.8867, screen 0.2544 front left
set label 'swan solid, answer' at screen 0.2941, screen 0.2083 front right
set label '4.98  auto' at screen 0.8867, screen 0.2083 front left
set label 'swan ponds, field' at screen 0.2941, screen 0.1621 front right
set label '8.98  auto' at screen 0.8867, screen 0.1621 front left
set label 'swan solid, field' at screen 0.2941, screen 0.1159 front right
set label '9.03  auto' at screen 0.8867, screen 0.1159 front left
set yrange [17.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048' at screen 0.0077, screen 0.9786 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0077, screen 0.9500 front left textcolor rgb '#555555'
set label 'auto' at screen 0.2877, screen 0.0167 front left
set label 'boost-bfs' at screen 0.4198, screen 0.0167 front left
set label 'frontier' at screen 0.5520, screen 0.0167 front left
set label 'opencv' at screen 0.6842, screen 0.0167 front left
set grid xtics; set border 1
$data1 << END
0 5.54492 nan nan 4.48427 4.98647
END
$data2 << END
1 5.56934 nan nan 4.48427 4.99744
END
$data3 << END
2 5.58203 nan nan 4.48427 5.00313
END
$data4 << END
3 5.35938 nan nan 4.48427 4.90233
END
$data5 << END
4 5.3291 nan nan 4.48427 4.88847
END
$data6 << END
5 9.54688 nan nan 4.48427 6.54299
END
$data7 << END
6 9.57715 nan nan 4.48427 6.55336
END
$data8 << END
7 9.5791 nan nan 4.48427 6.55403
END
$data9 << END
8 9.57812 nan nan 4.48427 6.55369
END
$data10 << END
9 9.57617 nan nan 4.48427 6.55302
END
$data11 << END
10 5.4873 nan nan 4.48427 4.9605
END
$data12 << END
11 5.65527 nan nan 4.48427 5.03585
END
$data13 << END
12 9.41113 nan nan 4.48427 6.49631
END
$data14 << END
13 9.3457 nan nan 4.48427 6.47369
END
$data15 << END
14 4.98145 nan nan 4.48427 4.72632
END
$data16 << END
15 4.97754 nan nan 4.48427 4.72447
END
$data17 << END
16 8.97949 nan nan 4.48427 6.34559
END
$data18 << END
17 9.03027 nan nan 4.48427 6.3635
END
$data19 << END
0 5.75488 nan nan
1 6.23047 nan nan
2 6.23926 nan nan
3 5.35938 nan nan
4 5.3291 nan nan
5 9.92969 nan nan
6 11.1191 nan nan
7 10.6504 nan nan
8 10.2725 nan nan
9 10.7598 nan nan
10 5.4873 nan nan
11 5.65527 nan nan
12 9.41113 nan nan
13 9.3457 nan nan
14 4.98145 nan nan
15 4.97754 nan nan
16 8.97949 nan nan
17 9.03027 nan nan
END
$data20 << END
-0.24 8.5498 nan nan
0.76 8.58984 nan nan
1.76 8.61035 nan nan
2.76 8.57617 nan nan
3.76 8.59277 nan nan
4.76 12.5557 nan nan
5.76 12.5742 nan nan
6.76 12.5605 nan nan
7.76 12.5859 nan nan
8.76 12.5918 nan nan
15.76 12.6797 nan nan
16.76 12.5684 nan nan
END
$data21 << END
0.24 5.54492 nan nan
1.24 5.56934 nan nan
2.24 5.58203 nan nan
3.24 5.58105 nan nan
4.24 5.5625 nan nan
5.24 9.54688 nan nan
6.24 9.57715 nan nan
7.24 9.5791 nan nan
8.24 9.57812 nan nan
9.24 9.57617 nan nan
10.24 8.59668 nan nan
11.24 8.59668 nan nan
12.24 11.6045 nan nan
13.24 11.6035 nan nan
14.24 6.11426 nan nan
15.24 6.53809 nan nan
16.24 10.0635 nan nan
17.24 9.58496 nan nan
END
$data22 << END
2 13.8086 nan nan
7 17.7979 nan nan
14 7.8623 nan nan
15 13.8301 nan nan
16 10.8105 nan nan
17 17.7803 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.2877, screen 0.0167, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#CC3311' title ' ' at screen 0.4198, screen 0.0167, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5520, screen 0.0167, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.6842, screen 0.0167, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCE2EF' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data19 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data20 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#CC3311' notitle, \
     $data21 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data22 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#CCBB44' notitle
