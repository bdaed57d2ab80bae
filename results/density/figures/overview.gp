# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 545; height = 226; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4945, screen 0.0841 front center
set lmargin at screen 0.2192; set rmargin at screen 0.7699
set tmargin at screen 0.8584; set bmargin at screen 0.1726
set label '0.3×' at screen 0.3120, screen 0.1327 front center
set label '1×' at screen 0.4490, screen 0.1327 front center
set label '3×' at screen 0.5741, screen 0.1327 front center
set label '10×' at screen 0.7112, screen 0.1327 front center
set xrange [0.132748:16.7488]
set xtics ('' 0.3, '' 1, '' 3, '' 10)
set logscale x
set label 'tomato scatter walls=0' at screen 0.2118, screen 0.8155 front right
set label '11.9×  settle' at screen 0.7772, screen 0.8155 front left
set label 'tomato scatter walls=0.2' at screen 0.2118, screen 0.7298 front right
set label '5.51×  bitwave' at screen 0.7772, screen 0.7298 front left
set label 'tomato scatter walls=0.3' at screen 0.2118, screen 0.6441 front right
set label '4.23×  bitwave' at screen 0.7772, screen 0.6441 front left
set label 'tomato scatter walls=0.36' at screen 0.2118, screen 0.5584 front right
set label '3.27×  bitwave' at screen 0.7772, screen 0.5584 front left
set label 'tomato scatter walls=0.39' at screen 0.2118, screen 0.4726 front right
set label '2.15×  bitwave' at screen 0.7772, screen 0.4726 front left
set label 'tomato scatter walls=0.41' at screen 0.2118, screen 0.3869 front right
set label '1.40×  bitwave, undecided' at screen 0.7772, screen 0.3869 front left
set label 'tomato scatter walls=0.43' at screen 0.2118, screen 0.3012 front right
set label '1.48×  bitqueue, undecided' at screen 0.7772, screen 0.3012 front left
set label 'tomato scatter walls=0.5' at screen 0.2118, screen 0.2154 front right
set label '2.05×  bitqueue' at screen 0.7772, screen 0.2154 front left
set yrange [7.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048' at screen 0.0073, screen 0.9602 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0073, screen 0.9071 front left textcolor rgb '#555555'
set label 'bitqueue' at screen 0.1887, screen 0.0310 front left
set label 'bitwave' at screen 0.3090, screen 0.0310 front left
set label 'dsu' at screen 0.4292, screen 0.0310 front left
set label 'frontier' at screen 0.5495, screen 0.0310 front left
set label 'settle' at screen 0.6698, screen 0.0310 front left
set label 'walk' at screen 0.7901, screen 0.0310 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 11.9012 10.5364 13.4427 1 3.44981
END
$data2 << END
1 5.50887 4.94572 6.13615 1 2.3471
END
$data3 << END
2 4.23339 3.88487 4.61319 1 2.05752
END
$data4 << END
3 3.26711 2.6561 4.01866 1 1.80751
END
$data5 << END
4 2.15366 1.93284 2.39971 1 1.46754
END
$data6 << END
5 1.40091 1.23172 1.59335 1 1.1836
END
$data7 << END
6 1.47792 1.15539 1.8905 1 1.2157
END
$data8 << END
7 2.04973 1.61752 2.59743 1 1.43169
END
$data9 << END
0.24 0.626499 nan nan
1.24 0.932081 nan nan
2.24 1.01215 nan nan
3.24 1.11085 nan nan
4.24 1.17072 nan nan
5.24 1.05705 nan nan
6.24 1.47792 nan nan
7.24 2.04973 nan nan
END
$data10 << END
0 6.47266 nan nan
1 5.50887 nan nan
2 4.23339 nan nan
3 3.26711 nan nan
4 2.15366 nan nan
5 1.40091 nan nan
6 1.19354 nan nan
7 1.19127 nan nan
END
$data11 << END
-0.24 0.720299 nan nan
0.76 0.478627 nan nan
1.76 0.36587 nan nan
2.76 0.328389 nan nan
3.76 0.302643 nan nan
4.76 0.244165 nan nan
5.76 0.172757 nan nan
6.76 0.165396 nan nan
END
$data12 << END
0.24 1 nan nan
1.24 1 nan nan
2.24 1 nan nan
3.24 1 nan nan
4.24 1 nan nan
5.24 1 nan nan
6.24 1 nan nan
7.24 1 nan nan
END
$data13 << END
0 11.9012 nan nan
1 3.67239 nan nan
2 2.25871 nan nan
3 1.71945 nan nan
4 1.47722 nan nan
5 1.13687 nan nan
6 0.767587 nan nan
7 0.732247 nan nan
END
$data14 << END
-0.24 0.773413 nan nan
0.76 1.06188 nan nan
1.76 1.14442 nan nan
2.76 1.38613 nan nan
3.76 1.4551 nan nan
4.76 1.35495 nan nan
5.76 0.890192 nan nan
6.76 0.839462 nan nan
END
plot keyentry with points pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.1887, screen 0.0310, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.3090, screen 0.0310, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4292, screen 0.0310, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5495, screen 0.0310, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.6698, screen 0.0310, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.7901, screen 0.0310, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CFE3D6' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEBCC' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEBCC' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEBCC' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEBCC' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#FAEBCC' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7F4FB' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data9 using 2:1 with points pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data10 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data11 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data12 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data13 using 2:1 with points pt 9 ps 1*marker_size lc rgb '#117733' notitle, \
     $data14 using 2:1 with points pt 6 ps 1*marker_size lc rgb '#44AA99' notitle
