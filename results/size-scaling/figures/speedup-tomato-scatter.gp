# speedup-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-scatter'
width = 520; height = 255; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4995, screen 0.0275 front center
set lmargin at screen 0.2112; set rmargin at screen 0.7877
set tmargin at screen 0.8745; set bmargin at screen 0.1059
set label '0.5×' at screen 0.2605, screen 0.0706 front center
set label '1×' at screen 0.3658, screen 0.0706 front center
set label '2×' at screen 0.4711, screen 0.0706 front center
set label '5×' at screen 0.6103, screen 0.0706 front center
set label '10×' at screen 0.7156, screen 0.0706 front center
set xrange [0.361466:16.0765]
set xtics ('' 0.5, '' 1, '' 2, '' 5, '' 10)
set logscale x
set label 'bitwave-omp (2 threads)' at screen 0.2035, screen 0.8471 front right
set label '8.26×  undecided' at screen 0.7954, screen 0.8471 front left
set label 'bitwave-tbb (2 threads)' at screen 0.2035, screen 0.7922 front right
set label '8.23×  tie (within 2.1%)' at screen 0.7954, screen 0.7922 front left
set label 'auto (2 threads)' at screen 0.2035, screen 0.7373 front right
set label '8.17×  tie (within 4.8%)' at screen 0.7954, screen 0.7373 front left
set label 'settle-tbb (2 threads)' at screen 0.2035, screen 0.6824 front right
set label '5.56×' at screen 0.7954, screen 0.6824 front left
set label 'bitwave' at screen 0.2035, screen 0.6275 front right
set label '5.34×  undecided' at screen 0.7954, screen 0.6275 front left
set label 'leap' at screen 0.2035, screen 0.5725 front right
set label '5.30×  undecided' at screen 0.7954, screen 0.5725 front left
set label 'settle' at screen 0.2035, screen 0.5176 front right
set label '3.18×' at screen 0.7954, screen 0.5176 front left
set label 'walk' at screen 0.2035, screen 0.4627 front right
set label '1.32×' at screen 0.7954, screen 0.4627 front left
set label 'frontier-omp (2 threads)' at screen 0.2035, screen 0.4078 front right
set label '1.31×' at screen 0.7954, screen 0.4078 front left
set label 'frontier-tbb (2 threads)' at screen 0.2035, screen 0.3529 front right
set label '1.25×' at screen 0.7954, screen 0.3529 front left
set label 'bitqueue' at screen 0.2035, screen 0.2980 front right
set label '1.08×' at screen 0.7954, screen 0.2980 front left
set label 'frontier' at screen 0.2035, screen 0.2431 front right
set label '1.00×' at screen 0.7954, screen 0.2431 front left
set label 'dsu' at screen 0.2035, screen 0.1882 front right
set label '0.449×' at screen 0.7954, screen 0.1882 front left
set label 'naive' at screen 0.2035, screen 0.1333 front right
set label 'skipped' at screen 0.7954, screen 0.1333 front left
set yrange [13.5:-0.5]
unset ytics
set label 'tomato scatter at 2048×2048' at screen 0.0077, screen 0.9647 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0077, screen 0.9176 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
2 8.16739 4.96483 13.4357 1 2.85786
END
$data2 << END
10 1.07922 0.894925 1.30146 1 1.03885
END
$data3 << END
4 5.33944 4.53264 6.28985 1 2.31072
END
$data4 << END
0 8.25711 5.03939 13.5294 1 2.87352
END
$data5 << END
1 8.22801 5.03722 13.44 1 2.86845
END
$data6 << END
12 0.448759 0.429519 0.46886 1 0.669894
END
$data7 << END
11 1 nan nan 1 1
END
$data8 << END
8 1.30605 0.779979 2.18692 1 1.14282
END
$data9 << END
9 1.2542 0.836968 1.87942 1 1.11991
END
$data10 << END
5 5.30309 4.45767 6.30886 1 2.30284
END
$data11 << END
6 3.18173 2.58423 3.91738 1 1.78374
END
$data12 << END
3 5.55701 3.49042 8.84716 1 2.35733
END
$data13 << END
7 1.32427 1.16269 1.50831 1 1.15077
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#88CCEE' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E69F00' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7E5700' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#999933' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#003E61' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#72B1D4' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data10 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CC6677' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data10 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data11 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#117733' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data11 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data12 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7CB48E' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data12 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data13 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#44AA99' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data13 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
