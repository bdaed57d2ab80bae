# speedup-tomato-spiral-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-spiral-answer'
width = 516; height = 213; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4949, screen 0.0329 front center
set lmargin at screen 0.2037; set rmargin at screen 0.7860
set tmargin at screen 0.8498; set bmargin at screen 0.1268
set label '0.5×' at screen 0.2190, screen 0.0845 front center
set label '1×' at screen 0.4963, screen 0.0845 front center
set label '2×' at screen 0.7736, screen 0.0845 front center
set xrange [0.481275:2.06337]
set xtics ('' 0.5, '' 1, '' 2)
set logscale x
set label 'bitqueue' at screen 0.1960, screen 0.8169 front right
set label '1.65×  undecided' at screen 0.7938, screen 0.8169 front left
set label 'auto (1 thread)' at screen 0.1960, screen 0.7512 front right
set label '1.63×  undecided' at screen 0.7938, screen 0.7512 front left
set label 'auto (2 threads)' at screen 0.1960, screen 0.6854 front right
set label '1.61×  tie (within 4.9%)' at screen 0.7938, screen 0.6854 front left
set label 'settle-tbb (2 threads)' at screen 0.1960, screen 0.6197 front right
set label '1.49×' at screen 0.7938, screen 0.6197 front left
set label 'settle-tbb (1 thread)' at screen 0.1960, screen 0.5540 front right
set label '1.43×  undecided' at screen 0.7938, screen 0.5540 front left
set label 'walk-tbb (1 thread)' at screen 0.1960, screen 0.4883 front right
set label '1.36×' at screen 0.7938, screen 0.4883 front left
set label 'walk-tbb (2 threads)' at screen 0.1960, screen 0.4225 front right
set label '1.34×  undecided' at screen 0.7938, screen 0.4225 front left
set label 'frontier' at screen 0.1960, screen 0.3568 front right
set label '1.00×' at screen 0.7938, screen 0.3568 front left
set label 'bitwave-tbb (1 thread)' at screen 0.1960, screen 0.2911 front right
set label '0.597×' at screen 0.7938, screen 0.2911 front left
set label 'leap' at screen 0.1960, screen 0.2254 front right
set label '0.596×' at screen 0.7938, screen 0.2254 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1960, screen 0.1596 front right
set label '0.585×' at screen 0.7938, screen 0.1596 front left
set yrange [10.5:-0.5]
unset ytics
set label 'tomato spiral, answer at 2048×2048' at screen 0.0078, screen 0.9577 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0078, screen 0.9014 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
1 1.63033 1.49785 1.77453 1 1.27684
2 1.60839 1.4401 1.79634 1 1.26822
END
$data2 << END
0 1.65349 1.47078 1.8589 1 1.28588
END
$data3 << END
8 0.597365 0.534684 0.667395 1 0.772894
10 0.584819 0.547318 0.624889 1 0.764734
END
$data4 << END
7 1 nan nan 1 1
END
$data5 << END
9 0.595701 0.534215 0.664264 1 0.771817
END
$data6 << END
3 1.48769 1.35011 1.63928 1 1.21971
4 1.42605 1.10269 1.84423 1 1.19417
END
$data7 << END
5 1.35848 1.25457 1.47099 1 1.16554
6 1.34332 1.15422 1.56341 1 1.15902
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#88CCEE' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CC6677' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7CB48E' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#98D0C6' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
