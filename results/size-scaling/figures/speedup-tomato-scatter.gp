# speedup-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-scatter'
width = 493; height = 255; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5275, screen 0.0275 front center
set lmargin at screen 0.2228; set rmargin at screen 0.8321
set tmargin at screen 0.8745; set bmargin at screen 0.1059
set label '0.5×' at screen 0.3382, screen 0.0706 front center
set label '1×' at screen 0.4521, screen 0.0706 front center
set label '2×' at screen 0.5660, screen 0.0706 front center
set label '5×' at screen 0.7166, screen 0.0706 front center
set label '10×' at screen 0.8305, screen 0.0706 front center
set xrange [0.247774:10.0975]
set xtics ('' 0.5, '' 1, '' 2, '' 5, '' 10)
set logscale x
set label 'bitwave-tbb (2 threads)' at screen 0.2147, screen 0.8471 front right
set label '6.48×  undecided' at screen 0.8402, screen 0.8471 front left
set label 'auto (2 threads)' at screen 0.2147, screen 0.7922 front right
set label '6.19×  undecided' at screen 0.8402, screen 0.7922 front left
set label 'bitwave-omp (2 threads)' at screen 0.2147, screen 0.7373 front right
set label '6.19×  undecided' at screen 0.8402, screen 0.7373 front left
set label 'settle-tbb (2 threads)' at screen 0.2147, screen 0.6824 front right
set label '4.67×  undecided' at screen 0.8402, screen 0.6824 front left
set label 'leap' at screen 0.2147, screen 0.6275 front right
set label '4.43×  undecided' at screen 0.8402, screen 0.6275 front left
set label 'bitwave' at screen 0.2147, screen 0.5725 front right
set label '4.34×  undecided' at screen 0.8402, screen 0.5725 front left
set label 'settle' at screen 0.2147, screen 0.5176 front right
set label '2.78×' at screen 0.8402, screen 0.5176 front left
set label 'frontier' at screen 0.2147, screen 0.4627 front right
set label '1.00×' at screen 0.8402, screen 0.4627 front left
set label 'bitqueue' at screen 0.2147, screen 0.4078 front right
set label '0.947×' at screen 0.8402, screen 0.4078 front left
set label 'frontier-tbb (2 threads)' at screen 0.2147, screen 0.3529 front right
set label '0.871×' at screen 0.8402, screen 0.3529 front left
set label 'frontier-omp (2 threads)' at screen 0.2147, screen 0.2980 front right
set label '0.860×' at screen 0.8402, screen 0.2980 front left
set label 'walk' at screen 0.2147, screen 0.2431 front right
set label '0.728×' at screen 0.8402, screen 0.2431 front left
set label 'dsu' at screen 0.2147, screen 0.1882 front right
set label '0.328×' at screen 0.8402, screen 0.1882 front left
set label 'naive' at screen 0.2147, screen 0.1333 front right
set label 'skipped' at screen 0.8402, screen 0.1333 front left
set yrange [13.5:-0.5]
unset ytics
set label 'tomato scatter at 2048×2048' at screen 0.0081, screen 0.9647 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0081, screen 0.9176 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
1 6.19054 5.07638 7.54922 1 2.48808
END
$data2 << END
8 0.946863 0.800423 1.1201 1 0.973069
END
$data3 << END
5 4.33637 3.8343 4.90419 1 2.0824
END
$data4 << END
2 6.18667 4.48632 8.53146 1 2.4873
END
$data5 << END
0 6.47883 5.29642 7.92522 1 2.54536
END
$data6 << END
12 0.327927 0.293254 0.3667 1 0.572649
END
$data7 << END
7 1 nan nan 1 1
END
$data8 << END
10 0.859543 0.672998 1.0978 1 0.927116
END
$data9 << END
9 0.870844 0.664195 1.14179 1 0.93319
END
$data10 << END
4 4.43316 4.13633 4.7513 1 2.10551
END
$data11 << END
6 2.78201 1.93266 4.00463 1 1.66794
END
$data12 << END
3 4.67117 3.52619 6.18792 1 2.16129
END
$data13 << END
11 0.728143 0.549761 0.964406 1 0.853313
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
