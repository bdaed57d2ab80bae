# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory'
width = 488; height = 226; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.5518, screen 0.0841 front center
set lmargin at screen 0.2448; set rmargin at screen 0.8588
set tmargin at screen 0.8584; set bmargin at screen 0.1726
set label '6' at screen 0.4482, screen 0.1327 front center
set label '8' at screen 0.6309, screen 0.1327 front center
set label '10' at screen 0.7727, screen 0.1327 front center
set xrange [4.35582:11.4512]
set xtics ('' 6, '' 8, '' 10)
set logscale x
set label 'tomato scatter walls=0' at screen 0.2366, screen 0.8155 front right
set label '4.91  bitqueue' at screen 0.8670, screen 0.8155 front left
set label 'tomato scatter walls=0.2' at screen 0.2366, screen 0.7298 front right
set label '4.86  bitqueue' at screen 0.8670, screen 0.7298 front left
set label 'tomato scatter walls=0.3' at screen 0.2366, screen 0.6441 front right
set label '4.87  bitqueue' at screen 0.8670, screen 0.6441 front left
set label 'tomato scatter walls=0.36' at screen 0.2366, screen 0.5584 front right
set label '4.85  bitqueue' at screen 0.8670, screen 0.5584 front left
set label 'tomato scatter walls=0.39' at screen 0.2366, screen 0.4726 front right
set label '4.86  bitqueue' at screen 0.8670, screen 0.4726 front left
set label 'tomato scatter walls=0.41' at screen 0.2366, screen 0.3869 front right
set label '4.84  bitqueue' at screen 0.8670, screen 0.3869 front left
set label 'tomato scatter walls=0.43' at screen 0.2366, screen 0.3012 front right
set label '4.84  bitqueue' at screen 0.8670, screen 0.3012 front left
set label 'tomato scatter walls=0.5' at screen 0.2366, screen 0.2154 front right
set label '4.83  bitqueue' at screen 0.8670, screen 0.2154 front left
set yrange [7.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048' at screen 0.0082, screen 0.9602 front left font bold_font
set label 'Memory at its peak, the grid included. Bars, and at the right: the least.' at screen 0.0082, screen 0.9071 front left textcolor rgb '#555555'
set label 'bitqueue' at screen 0.1523, screen 0.0310 front left
set label 'bitwave' at screen 0.2866, screen 0.0310 front left
set label 'dsu' at screen 0.4210, screen 0.0310 front left
set label 'frontier' at screen 0.5553, screen 0.0310 front left
set label 'settle' at screen 0.6897, screen 0.0310 front left
set label 'walk' at screen 0.8240, screen 0.0310 front left
set grid xtics; set border 1
$data1 << END
0 4.90625 nan nan 4.35582 4.62285
END
$data2 << END
1 4.86475 nan nan 4.35582 4.60326
END
$data3 << END
2 4.86768 nan nan 4.35582 4.60464
END
$data4 << END
3 4.85254 nan nan 4.35582 4.59748
END
$data5 << END
4 4.85596 nan nan 4.35582 4.5991
END
$data6 << END
5 4.83643 nan nan 4.35582 4.58984
END
$data7 << END
6 4.83789 nan nan 4.35582 4.59053
END
$data8 << END
7 4.83496 nan nan 4.35582 4.58914
END
$data9 << END
0.24 4.90625 nan nan
1.24 4.86475 nan nan
2.24 4.86768 nan nan
3.24 4.85254 nan nan
4.24 4.85596 nan nan
5.24 4.83643 nan nan
6.24 4.83789 nan nan
7.24 4.83496 nan nan
END
$data10 << END
0 5.17432 nan nan
1 5.17041 nan nan
2 5.19824 nan nan
3 5.17285 nan nan
4 5.18115 nan nan
5 5.125 nan nan
6 5.02881 nan nan
7 5.02588 nan nan
END
$data11 << END
-0.24 9.53662 nan nan
0.76 9.80322 nan nan
1.76 10.0029 nan nan
2.76 10.3164 nan nan
3.76 10.0513 nan nan
4.76 9.61719 nan nan
5.76 9.5625 nan nan
6.76 9.56201 nan nan
END
$data12 << END
0.24 5.57471 nan nan
1.24 5.56201 nan nan
2.24 5.55371 nan nan
3.24 5.56934 nan nan
4.24 5.57324 nan nan
5.24 5.56348 nan nan
6.24 5.54297 nan nan
7.24 5.52881 nan nan
END
$data13 << END
0 6.0874 nan nan
1 6.07617 nan nan
2 6.06055 nan nan
3 6.07373 nan nan
4 6.08203 nan nan
5 5.78955 nan nan
6 5.57812 nan nan
7 5.57959 nan nan
END
$data14 << END
-0.24 5.79932 nan nan
0.76 5.67822 nan nan
1.76 5.61865 nan nan
2.76 5.5957 nan nan
3.76 5.62402 nan nan
4.76 5.5918 nan nan
5.76 5.62012 nan nan
6.76 5.6001 nan nan
END
plot keyentry with points pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.1523, screen 0.0310, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.2866, screen 0.0310, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4210, screen 0.0310, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5553, screen 0.0310, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.6897, screen 0.0310, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.8240, screen 0.0310, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data9 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data10 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data11 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data12 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data13 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#117733' notitle, \
     $data14 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#44AA99' notitle
