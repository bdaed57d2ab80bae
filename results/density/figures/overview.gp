# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 533; height = 226; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5059, screen 0.0841 front center
set lmargin at screen 0.2241; set rmargin at screen 0.7876
set tmargin at screen 0.8584; set bmargin at screen 0.1726
set label '0.1×' at screen 0.2244, screen 0.1327 front center
set label '0.3×' at screen 0.3406, screen 0.1327 front center
set label '1×' at screen 0.4680, screen 0.1327 front center
set label '3×' at screen 0.5842, screen 0.1327 front center
set label '10×' at screen 0.7116, screen 0.1327 front center
set xrange [0.0997199:20.5151]
set xtics ('' 0.1, '' 0.3, '' 1, '' 3, '' 10)
set logscale x
set label 'tomato scatter walls=0' at screen 0.2166, screen 0.8155 front right
set label '14.1×  settle' at screen 0.7951, screen 0.8155 front left
set label 'tomato scatter walls=0.2' at screen 0.2166, screen 0.7298 front right
set label '6.51×  bitwave' at screen 0.7951, screen 0.7298 front left
set label 'tomato scatter walls=0.3' at screen 0.2166, screen 0.6441 front right
set label '5.22×  bitwave' at screen 0.7951, screen 0.6441 front left
set label 'tomato scatter walls=0.36' at screen 0.2166, screen 0.5584 front right
set label '3.57×  bitwave' at screen 0.7951, screen 0.5584 front left
set label 'tomato scatter walls=0.39' at screen 0.2166, screen 0.4726 front right
set label '2.34×  bitwave' at screen 0.7951, screen 0.4726 front left
set label 'tomato scatter walls=0.41' at screen 0.2166, screen 0.3869 front right
set label '1.46×  bitwave' at screen 0.7951, screen 0.3869 front left
set label 'tomato scatter walls=0.43' at screen 0.2166, screen 0.3012 front right
set label '1.43×  settle, undecided' at screen 0.7951, screen 0.3012 front left
set label 'tomato scatter walls=0.5' at screen 0.2166, screen 0.2154 front right
set label '1.97×  bitqueue' at screen 0.7951, screen 0.2154 front left
set yrange [7.5:-0.5]
unset ytics
set label 'Each workload at 2048×2048' at screen 0.0075, screen 0.9602 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0075, screen 0.9071 front left textcolor rgb '#555555'
set label 'bitqueue' at screen 0.1817, screen 0.0310 front left
set label 'bitwave' at screen 0.3047, screen 0.0310 front left
set label 'dsu' at screen 0.4277, screen 0.0310 front left
set label 'frontier' at screen 0.5507, screen 0.0310 front left
set label 'settle' at screen 0.6737, screen 0.0310 front left
set label 'walk' at screen 0.7967, screen 0.0310 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 14.1312 12.4003 16.1036 1 3.75915
END
$data2 << END
1 6.50738 5.94821 7.11911 1 2.55096
END
$data3 << END
2 5.22009 4.32557 6.29959 1 2.28475
END
$data4 << END
3 3.56561 3.2734 3.88391 1 1.88828
END
$data5 << END
4 2.34197 2.08428 2.63152 1 1.53035
END
$data6 << END
5 1.46164 1.39933 1.52672 1 1.20898
END
$data7 << END
6 1.43026 1.37812 1.48438 1 1.19594
END
$data8 << END
7 1.96775 1.90788 2.02949 1 1.40276
END
$data9 << END
0.24 0.559712 nan nan
1.24 0.836542 nan nan
2.24 0.987338 nan nan
3.24 0.992515 nan nan
4.24 1.00294 nan nan
5.24 0.822451 nan nan
6.24 1.2903 nan nan
7.24 1.96775 nan nan
END
$data10 << END
0 7.47083 nan nan
1 6.50738 nan nan
2 5.22009 nan nan
3 3.56561 nan nan
4 2.34197 nan nan
5 1.46164 nan nan
6 1.15132 nan nan
7 1.14462 nan nan
END
$data11 << END
-0.24 0.590386 nan nan
0.76 0.380526 nan nan
1.76 0.308511 nan nan
2.76 0.259592 nan nan
3.76 0.240198 nan nan
4.76 0.179663 nan nan
5.76 0.130771 nan nan
6.76 0.127037 nan nan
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
0 14.1312 nan nan
1 3.29053 nan nan
2 2.1073 nan nan
3 1.45632 nan nan
4 1.26294 nan nan
5 1.20452 nan nan
6 1.43026 nan nan
7 1.542 nan nan
END
$data14 << END
-0.24 0.5775 nan nan
0.76 0.825661 nan nan
1.76 1.01107 nan nan
2.76 1.09671 nan nan
3.76 1.19117 nan nan
4.76 1.24026 nan nan
5.76 1.16182 nan nan
6.76 1.09898 nan nan
END
plot keyentry with points pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.1817, screen 0.0310, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.3047, screen 0.0310, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4277, screen 0.0310, \
     keyentry with points pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5507, screen 0.0310, \
     keyentry with points pt 9 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.6737, screen 0.0310, \
     keyentry with points pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.7967, screen 0.0310, \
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
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CFE3D6' notitle, \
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
