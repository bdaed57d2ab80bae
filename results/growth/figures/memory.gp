# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 516; height = 599; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.6113, screen 0.0317 front center
set lmargin at screen 0.3208; set rmargin at screen 0.9019
set tmargin at screen 0.9466; set bmargin at screen 0.0651
set label '2' at screen 0.4492, screen 0.0501 front center
set label '5' at screen 0.7370, screen 0.0501 front center
set xrange [1.32897:8.45054]
set xtics ('' 2, '' 5)
set logscale x
set label 'tomato maze, answer' at screen 0.3130, screen 0.9265 front right
set label '2.23  auto' at screen 0.9096, screen 0.9265 front left
set label 'tomato scatter source_density=0.001' at screen 0.3130, screen 0.8948 front right
set label 'walls=0.1, answer' at screen 0.3130, screen 0.8781 front right
set label '1.81  auto' at screen 0.9096, screen 0.8865 front left
set label 'tomato scatter walls=0, answer' at screen 0.3130, screen 0.8464 front right
set label '2.74  auto' at screen 0.9096, screen 0.8464 front left
set label 'tomato scatter walls=0.25, answer' at screen 0.3130, screen 0.8063 front right
set label '1.80  auto' at screen 0.9096, screen 0.8063 front left
set label 'tomato scatter walls=0.39, answer' at screen 0.3130, screen 0.7663 front right
set label '1.80  auto' at screen 0.9096, screen 0.7663 front left
set label 'tomato maze, field' at screen 0.3130, screen 0.7262 front right
set label '6.25  auto' at screen 0.9096, screen 0.7262 front left
set label 'tomato scatter source_density=0.001' at screen 0.3130, screen 0.6945 front right
set label 'walls=0.1, field' at screen 0.3130, screen 0.6778 front right
set label '7.61  auto' at screen 0.9096, screen 0.6861 front left
set label 'tomato scatter walls=0, field' at screen 0.3130, screen 0.6461 front right
set label '7.58  auto' at screen 0.9096, screen 0.6461 front left
set label 'tomato scatter walls=0.25, field' at screen 0.3130, screen 0.6060 front right
set label '6.74  auto' at screen 0.9096, screen 0.6060 front left
set label 'tomato scatter walls=0.39, field' at screen 0.3130, screen 0.5659 front right
set label '7.46  auto' at screen 0.9096, screen 0.5659 front left
set label 'iceberg dumbbell, answer' at screen 0.3130, screen 0.5259 front right
set label '1.48  auto' at screen 0.9096, screen 0.5259 front left
set label 'iceberg rough, answer' at screen 0.3130, screen 0.4858 front right
set label '1.62  auto' at screen 0.9096, screen 0.4858 front left
set label 'iceberg slab, answer' at screen 0.3130, screen 0.4457 front right
set label '1.48  auto' at screen 0.9096, screen 0.4457 front left
set label 'iceberg dumbbell, field' at screen 0.3130, screen 0.4057 front right
set label '5.39  auto' at screen 0.9096, screen 0.4057 front left
set label 'iceberg rough, field' at screen 0.3130, screen 0.3656 front right
set label '5.48  auto' at screen 0.9096, screen 0.3656 front left
set label 'iceberg slab, field' at screen 0.3130, screen 0.3255 front right
set label '5.38  auto' at screen 0.9096, screen 0.3255 front left
set label 'swan ponds water=0.0005, answer' at screen 0.3130, screen 0.2855 front right
set label '1.49  auto' at screen 0.9096, screen 0.2855 front left
set label 'swan ponds water=0.05, answer' at screen 0.3130, screen 0.2454 front right
set label '1.49  auto' at screen 0.9096, screen 0.2454 front left
set label 'swan solid, answer' at screen 0.3130, screen 0.2053 front right
set label '1.49  auto' at screen 0.9096, screen 0.2053 front left
set label 'swan ponds water=0.0005, field' at screen 0.3130, screen 0.1653 front right
set label '5.49  auto' at screen 0.9096, screen 0.1653 front left
set label 'swan ponds water=0.05, field' at screen 0.3130, screen 0.1252 front right
set label '5.49  auto' at screen 0.9096, screen 0.1252 front left
set label 'swan solid, field' at screen 0.3130, screen 0.0851 front right
set label '5.49  auto' at screen 0.9096, screen 0.0851 front left
set yrange [21.5:-0.5]
unset ytics
set label 'Each workload at 8192×8192' at screen 0.0078, screen 0.9850 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0078, screen 0.9649 front left textcolor rgb '#555555'
set label 'auto' at screen 0.5065, screen 0.0117 front left
set grid xtics; set border 1
$data1 << END
0 2.23322 nan nan 1.32897 1.72275
END
$data2 << END
1 1.81042 nan nan 1.32897 1.55113
END
$data3 << END
2 2.73639 nan nan 1.32897 1.90698
END
$data4 << END
3 1.80182 nan nan 1.32897 1.54744
END
$data5 << END
4 1.80157 nan nan 1.32897 1.54733
END
$data6 << END
5 6.24634 nan nan 1.32897 2.88118
END
$data7 << END
6 7.6131 nan nan 1.32897 3.18082
END
$data8 << END
7 7.58459 nan nan 1.32897 3.17486
END
$data9 << END
8 6.73846 nan nan 1.32897 2.99253
END
$data10 << END
9 7.45959 nan nan 1.32897 3.14859
END
$data11 << END
10 1.47943 nan nan 1.32897 1.40218
END
$data12 << END
11 1.62457 nan nan 1.32897 1.46936
END
$data13 << END
12 1.47516 nan nan 1.32897 1.40016
END
$data14 << END
13 5.38623 nan nan 1.32897 2.67547
END
$data15 << END
14 5.47522 nan nan 1.32897 2.69748
END
$data16 << END
15 5.38348 nan nan 1.32897 2.67479
END
$data17 << END
16 1.48932 nan nan 1.32897 1.40686
END
$data18 << END
17 1.48914 nan nan 1.32897 1.40678
END
$data19 << END
18 1.48706 nan nan 1.32897 1.4058
END
$data20 << END
19 5.48755 nan nan 1.32897 2.70052
END
$data21 << END
20 5.48889 nan nan 1.32897 2.70085
END
$data22 << END
21 5.48682 nan nan 1.32897 2.70034
END
$data23 << END
-0.24 2.23322 nan nan
0.76 1.81042 nan nan
1.76 2.73639 nan nan
2.76 1.80182 nan nan
3.76 1.80157 nan nan
4.76 6.24634 nan nan
5.76 7.6131 nan nan
6.76 7.58459 nan nan
7.76 6.73846 nan nan
8.76 7.45959 nan nan
9.76 1.47943 nan nan
10.76 1.62457 nan nan
11.76 1.47516 nan nan
12.76 5.38623 nan nan
13.76 5.47522 nan nan
14.76 5.38348 nan nan
15.76 1.48932 nan nan
16.76 1.48914 nan nan
17.76 1.48706 nan nan
18.76 5.48755 nan nan
19.76 5.48889 nan nan
20.76 5.48682 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.5065, screen 0.0117, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data14 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data15 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data16 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data17 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data18 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data19 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data20 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data21 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data22 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data23 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle
