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
set label '5' at screen 0.3634, screen 0.0714 front center
set label '10' at screen 0.6260, screen 0.0714 front center
set xrange [4.25025:19.4998]
set xtics ('' 5, '' 10)
set logscale x
set label 'tomato maze, answer' at screen 0.2941, screen 0.9007 front right
set label '5.20  frontier' at screen 0.8867, screen 0.9007 front left
set label 'tomato rooms, answer' at screen 0.2941, screen 0.8546 front right
set label '5.21  frontier' at screen 0.8867, screen 0.8546 front left
set label 'tomato scatter walls=0, answer' at screen 0.2941, screen 0.8084 front right
set label '5.20  frontier' at screen 0.8867, screen 0.8084 front left
set label 'tomato scatter walls=0.25, answer' at screen 0.2941, screen 0.7622 front right
set label '4.93  auto' at screen 0.8867, screen 0.7622 front left
set label 'tomato scatter walls=0.39, answer' at screen 0.2941, screen 0.7161 front right
set label '4.91  auto' at screen 0.8867, screen 0.7161 front left
set label 'tomato maze, field' at screen 0.2941, screen 0.6699 front right
set label '9.17  frontier' at screen 0.8867, screen 0.6699 front left
set label 'tomato rooms, field' at screen 0.2941, screen 0.6237 front right
set label '9.22  frontier' at screen 0.8867, screen 0.6237 front left
set label 'tomato scatter walls=0, field' at screen 0.2941, screen 0.5776 front right
set label '9.22  frontier' at screen 0.8867, screen 0.5776 front left
set label 'tomato scatter walls=0.25, field' at screen 0.2941, screen 0.5314 front right
set label '9.21  frontier' at screen 0.8867, screen 0.5314 front left
set label 'tomato scatter walls=0.39, field' at screen 0.2941, screen 0.4853 front right
set label '9.22  frontier' at screen 0.8867, screen 0.4853 front left
set label 'iceberg dumbbell, answer' at screen 0.2941, screen 0.4391 front right
set label '4.72  auto' at screen 0.8867, screen 0.4391 front left
set label 'iceberg slab, answer' at screen 0.2941, screen 0.3929 front right
set label '5.12  auto' at screen 0.8867, screen 0.3929 front left
set label 'iceberg dumbbell, field' at screen 0.2941, screen 0.3468 front right
set label '8.63  auto' at screen 0.8867, screen 0.3468 front left
set label 'iceberg slab, field' at screen 0.2941, screen 0.3006 front right
set label '8.65  auto' at screen 0.8867, screen 0.3006 front left
set label 'swan ponds, answer' at screen 0.2941, screen 0.2544 front right
set label '5.03  auto' at screen 0.8867, screen 0.2544 front left
set label 'swan solid, answer' at screen 0.2941, screen 0.2083 front right
set label '5.01  auto' at screen 0.8867, screen 0.2083 front left
set label 'swan ponds, field' at screen 0.2941, screen 0.1621 front right
set label '8.59  auto' at screen 0.8867, screen 0.1621 front left
set label 'swan solid, field' at screen 0.2941, screen 0.1159 front right
set label '8.72  auto' at screen 0.8867, screen 0.1159 front left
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
0 5.19922 nan nan 4.25025 4.70085
END
$data2 << END
1 5.21387 nan nan 4.25025 4.70746
END
$data3 << END
2 5.19824 nan nan 4.25025 4.70041
END
$data4 << END
3 4.93066 nan nan 4.25025 4.57783
END
$data5 << END
4 4.91113 nan nan 4.25025 4.56876
END
$data6 << END
5 9.1709 nan nan 4.25025 6.24328
END
$data7 << END
6 9.22461 nan nan 4.25025 6.26154
END
$data8 << END
7 9.22363 nan nan 4.25025 6.26121
END
$data9 << END
8 9.20605 nan nan 4.25025 6.25524
END
$data10 << END
9 9.21973 nan nan 4.25025 6.25988
END
$data11 << END
10 4.71777 nan nan 4.25025 4.47791
END
$data12 << END
11 5.11523 nan nan 4.25025 4.66273
END
$data13 << END
12 8.63086 nan nan 4.25025 6.05667
END
$data14 << END
13 8.64941 nan nan 4.25025 6.06318
END
$data15 << END
14 5.03418 nan nan 4.25025 4.62564
END
$data16 << END
15 5.01172 nan nan 4.25025 4.6153
END
$data17 << END
16 8.5918 nan nan 4.25025 6.04295
END
$data18 << END
17 8.71875 nan nan 4.25025 6.08743
END
$data19 << END
0 5.36523 nan nan
1 6.09961 nan nan
2 6.12012 nan nan
3 4.93066 nan nan
4 4.91113 nan nan
5 9.38965 nan nan
6 11.8594 nan nan
7 11.293 nan nan
8 10.7695 nan nan
9 10.7949 nan nan
10 4.71777 nan nan
11 5.11523 nan nan
12 8.63086 nan nan
13 8.64941 nan nan
14 5.03418 nan nan
15 5.01172 nan nan
16 8.5918 nan nan
17 8.71875 nan nan
END
$data20 << END
-0.24 8.18457 nan nan
0.76 8.19336 nan nan
1.76 8.19238 nan nan
2.76 8.2002 nan nan
3.76 8.1748 nan nan
4.76 12.1758 nan nan
5.76 12.2119 nan nan
6.76 12.2041 nan nan
7.76 12.1797 nan nan
8.76 12.2295 nan nan
15.76 12.3252 nan nan
16.76 12.2207 nan nan
END
$data21 << END
0.24 5.19922 nan nan
1.24 5.21387 nan nan
2.24 5.19824 nan nan
3.24 5.20508 nan nan
4.24 5.1709 nan nan
5.24 9.1709 nan nan
6.24 9.22461 nan nan
7.24 9.22363 nan nan
8.24 9.20605 nan nan
9.24 9.21973 nan nan
10.24 8.22266 nan nan
11.24 8.20605 nan nan
12.24 11.2432 nan nan
13.24 11.2441 nan nan
14.24 5.72266 nan nan
15.24 6.19727 nan nan
16.24 9.7041 nan nan
17.24 9.20996 nan nan
END
$data22 << END
2 13.5273 nan nan
7 17.5596 nan nan
14 7.64258 nan nan
15 13.585 nan nan
16 10.5605 nan nan
17 17.5674 nan nan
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
