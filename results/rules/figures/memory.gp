# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 575; height = 455; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5517, screen 0.0418 front center
set lmargin at screen 0.2904; set rmargin at screen 0.8130
set tmargin at screen 0.9297; set bmargin at screen 0.0857
set label '15' at screen 0.4020, screen 0.0659 front center
set label '20' at screen 0.5329, screen 0.0659 front center
set label '25' at screen 0.6345, screen 0.0659 front center
set label '30' at screen 0.7175, screen 0.0659 front center
set label '35' at screen 0.7876, screen 0.0659 front center
set xrange [11.7399:37.0072]
set xtics ('' 15, '' 20, '' 25, '' 30, '' 35)
set logscale x
set label 'tomato corridor' at screen 0.2835, screen 0.9033 front right
set label '13.6  queue' at screen 0.8200, screen 0.9033 front left
set label 'tomato maze' at screen 0.2835, screen 0.8505 front right
set label '13.6  queue' at screen 0.8200, screen 0.8505 front left
set label 'tomato scatter walls=0' at screen 0.2835, screen 0.7978 front right
set label '13.1  tiles' at screen 0.8200, screen 0.7978 front left
set label 'tomato scatter walls=0.2' at screen 0.2835, screen 0.7451 front right
set label '13.1  tiles' at screen 0.8200, screen 0.7451 front left
set label 'iceberg rough' at screen 0.2835, screen 0.6923 front right
set label '13.0  tiles' at screen 0.8200, screen 0.6923 front left
set label 'iceberg terrain' at screen 0.2835, screen 0.6396 front right
set label '13.1  tiles' at screen 0.8200, screen 0.6396 front left
set label 'fire costs highest=254 spacing=64' at screen 0.2835, screen 0.5868 front right
set label '13.1  tiles' at screen 0.8200, screen 0.5868 front left
set label 'fire costs walls=0.2' at screen 0.2835, screen 0.5341 front right
set label '13.1  tiles' at screen 0.8200, screen 0.5341 front left
set label 'navigate4 costs highest=254' at screen 0.2835, screen 0.4923 front right
set label 'spacing=64' at screen 0.2835, screen 0.4703 front right
set label '13.1  tiles' at screen 0.8200, screen 0.4813 front left
set label 'navigate4 costs walls=0' at screen 0.2835, screen 0.4286 front right
set label '13.1  tiles' at screen 0.8200, screen 0.4286 front left
set label 'navigate4 costs walls=0.2' at screen 0.2835, screen 0.3758 front right
set label '13.1  tiles' at screen 0.8200, screen 0.3758 front left
set label 'navigate8 corridor' at screen 0.2835, screen 0.3231 front right
set label '13.6  queue' at screen 0.8200, screen 0.3231 front left
set label 'navigate8 costs highest=1 walls=0' at screen 0.2835, screen 0.2703 front right
set label '13.1  tiles' at screen 0.8200, screen 0.2703 front left
set label 'navigate8 costs highest=1 walls=0.2' at screen 0.2835, screen 0.2176 front right
set label '13.1  tiles' at screen 0.8200, screen 0.2176 front left
set label 'navigate8 costs highest=254' at screen 0.2835, screen 0.1758 front right
set label 'spacing=64' at screen 0.2835, screen 0.1538 front right
set label '15.1  queue-branchless' at screen 0.8200, screen 0.1648 front left
set label 'navigate8 maze' at screen 0.2835, screen 0.1121 front right
set label '13.6  queue' at screen 0.8200, screen 0.1121 front left
set yrange [15.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048, task field' at screen 0.0070, screen 0.9802 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0070, screen 0.9538 front left textcolor rgb '#555555'
set label 'queue' at screen 0.1847, screen 0.0154 front left
set label 'queue-branchless' at screen 0.3658, screen 0.0154 front left
set label 'tiles' at screen 0.5470, screen 0.0154 front left
set label 'tiles-tbb' at screen 0.7281, screen 0.0154 front left
set grid xtics; set border 1
$data1 << END
0 13.5576 nan nan 11.7399 12.616
END
$data2 << END
1 13.5518 nan nan 11.7399 12.6133
END
$data3 << END
2 13.0703 nan nan 11.7399 12.3872
END
$data4 << END
3 13.082 nan nan 11.7399 12.3928
END
$data5 << END
4 13.0312 nan nan 11.7399 12.3687
END
$data6 << END
5 13.0771 nan nan 11.7399 12.3905
END
$data7 << END
6 13.0713 nan nan 11.7399 12.3877
END
$data8 << END
7 13.082 nan nan 11.7399 12.3928
END
$data9 << END
8 13.0693 nan nan 11.7399 12.3868
END
$data10 << END
9 13.0508 nan nan 11.7399 12.378
END
$data11 << END
10 13.0928 nan nan 11.7399 12.3979
END
$data12 << END
11 13.584 nan nan 11.7399 12.6283
END
$data13 << END
12 13.084 nan nan 11.7399 12.3937
END
$data14 << END
13 13.0684 nan nan 11.7399 12.3863
END
$data15 << END
14 15.0752 nan nan 11.7399 13.3034
END
$data16 << END
15 13.5752 nan nan 11.7399 12.6242
END
$data17 << END
-0.24 13.5576 nan nan
0.76 13.5518 nan nan
1.76 13.5742 nan nan
2.76 13.5762 nan nan
3.76 24.8252 nan nan
4.76 33.3301 nan nan
5.76 13.6289 nan nan
6.76 15.0049 nan nan
7.76 13.6357 nan nan
8.76 14.4863 nan nan
9.76 14.4688 nan nan
10.76 13.584 nan nan
11.76 13.6504 nan nan
12.76 13.5928 nan nan
13.76 15.0811 nan nan
14.76 13.5752 nan nan
END
$data18 << END
0.24 13.5693 nan nan
1.24 13.5537 nan nan
2.24 13.5527 nan nan
3.24 13.5684 nan nan
4.24 24.9805 nan nan
5.24 33.3398 nan nan
6.24 13.6328 nan nan
7.24 14.957 nan nan
8.24 13.6309 nan nan
9.24 14.4971 nan nan
10.24 14.5029 nan nan
11.24 17.5684 nan nan
12.24 13.5898 nan nan
13.24 13.6006 nan nan
14.24 15.0752 nan nan
15.24 17.5557 nan nan
END
$data19 << END
0 13.5996 nan nan
1 13.5781 nan nan
2 13.0703 nan nan
3 13.082 nan nan
4 13.0312 nan nan
5 13.0771 nan nan
6 13.0713 nan nan
7 13.082 nan nan
8 13.0693 nan nan
9 13.0508 nan nan
10 13.0928 nan nan
11 14.3516 nan nan
12 13.084 nan nan
13 13.0684 nan nan
14 16.0996 nan nan
15 13.5859 nan nan
END
$data20 << END
-0.24 13.9482 nan nan
0.76 13.5811 nan nan
1.76 13.2256 nan nan
2.76 13.2324 nan nan
3.76 17.3379 nan nan
4.76 17.3643 nan nan
5.76 13.2119 nan nan
6.76 13.2061 nan nan
7.76 13.2266 nan nan
8.76 13.2041 nan nan
9.76 13.2334 nan nan
10.76 14.5039 nan nan
11.76 13.2217 nan nan
12.76 13.2148 nan nan
13.76 16.209 nan nan
14.76 13.6416 nan nan
END
plot keyentry with points pt 11 ps 1*marker_size lc rgb '#224466' title ' ' at screen 0.1847, screen 0.0154, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#CCBB44' title ' ' at screen 0.3658, screen 0.0154, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#D55E00' title ' ' at screen 0.5470, screen 0.0154, \
     keyentry with points pt 7 ps 1*marker_size lc rgb '#E7A672' title ' ' at screen 0.7281, screen 0.0154, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D2D9E0' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D2D9E0' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D2D9E0' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F6DECC' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F4F1D9' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D2D9E0' notitle, \
     $data17 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#224466' notitle, \
     $data18 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#CCBB44' notitle, \
     $data19 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#D55E00' notitle, \
     $data20 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#E7A672' notitle
