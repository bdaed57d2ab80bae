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
set label '0.5×' at screen 0.2977, screen 0.0706 front center
set label '1×' at screen 0.3941, screen 0.0706 front center
set label '2×' at screen 0.4904, screen 0.0706 front center
set label '5×' at screen 0.6178, screen 0.0706 front center
set label '10×' at screen 0.7142, screen 0.0706 front center
set xrange [0.268523:16.9621]
set xtics ('' 0.5, '' 1, '' 2, '' 5, '' 10)
set logscale x
set label 'bitwave-omp (2 threads)' at screen 0.2035, screen 0.8471 front right
set label '8.82×  undecided' at screen 0.7954, screen 0.8471 front left
set label 'bitwave-tbb (2 threads)' at screen 0.2035, screen 0.7922 front right
set label '8.77×  tie (within 2.3%)' at screen 0.7954, screen 0.7922 front left
set label 'auto (2 threads)' at screen 0.2035, screen 0.7373 front right
set label '8.75×  tie (within 2.7%)' at screen 0.7954, screen 0.7373 front left
set label 'leap' at screen 0.2035, screen 0.6824 front right
set label '5.88×  undecided' at screen 0.7954, screen 0.6824 front left
set label 'bitwave' at screen 0.2035, screen 0.6275 front right
set label '5.88×  undecided' at screen 0.7954, screen 0.6275 front left
set label 'settle-tbb (2 threads)' at screen 0.2035, screen 0.5725 front right
set label '4.62×  undecided' at screen 0.7954, screen 0.5725 front left
set label 'settle' at screen 0.2035, screen 0.5176 front right
set label '2.58×' at screen 0.7954, screen 0.5176 front left
set label 'frontier' at screen 0.2035, screen 0.4627 front right
set label '1.00×' at screen 0.7954, screen 0.4627 front left
set label 'frontier-omp (2 threads)' at screen 0.2035, screen 0.4078 front right
set label '0.965×' at screen 0.7954, screen 0.4078 front left
set label 'frontier-tbb (2 threads)' at screen 0.2035, screen 0.3529 front right
set label '0.946×' at screen 0.7954, screen 0.3529 front left
set label 'bitqueue' at screen 0.2035, screen 0.2980 front right
set label '0.895×' at screen 0.7954, screen 0.2980 front left
set label 'walk' at screen 0.2035, screen 0.2431 front right
set label '0.888×' at screen 0.7954, screen 0.2431 front left
set label 'dsu' at screen 0.2035, screen 0.1882 front right
set label '0.335×' at screen 0.7954, screen 0.1882 front left
set label 'naive' at screen 0.2035, screen 0.1333 front right
set label 'skipped' at screen 0.7954, screen 0.1333 front left
set yrange [13.5:-0.5]
unset ytics
set label 'tomato scatter at 2048×2048' at screen 0.0077, screen 0.9647 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0077, screen 0.9176 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
2 8.74566 5.47531 13.9694 1 2.95731
END
$data2 << END
10 0.894643 0.840049 0.952786 1 0.945856
END
$data3 << END
4 5.87981 5.70357 6.06148 1 2.42483
END
$data4 << END
0 8.82277 5.5408 14.0488 1 2.97032
END
$data5 << END
1 8.77241 5.59032 13.7658 1 2.96183
END
$data6 << END
12 0.334639 0.324206 0.345408 1 0.57848
END
$data7 << END
7 1 nan nan 1 1
END
$data8 << END
8 0.965336 0.846741 1.10054 1 0.982515
END
$data9 << END
9 0.946016 0.738074 1.21254 1 0.972634
END
$data10 << END
3 5.88382 5.64279 6.13514 1 2.42566
END
$data11 << END
6 2.58393 2.50223 2.6683 1 1.60746
END
$data12 << END
5 4.61992 4.1428 5.15198 1 2.1494
END
$data13 << END
11 0.888247 0.821386 0.960551 1 0.942469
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
