# speedup-tomato-corridor-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-corridor-answer'
width = 488; height = 213; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5229, screen 0.0329 front center
set lmargin at screen 0.2154; set rmargin at screen 0.8304
set tmargin at screen 0.8498; set bmargin at screen 0.1268
set label '1×' at screen 0.3349, screen 0.0845 front center
set label '2×' at screen 0.6362, screen 0.0845 front center
set xrange [0.75955:3.12714]
set xtics ('' 1, '' 2)
set logscale x
set label 'settle-tbb (2 threads)' at screen 0.2072, screen 0.8169 front right
set label '2.68×  undecided' at screen 0.8386, screen 0.8169 front left
set label 'auto (2 threads)' at screen 0.2072, screen 0.7512 front right
set label '2.63×  undecided' at screen 0.8386, screen 0.7512 front left
set label 'auto (1 thread)' at screen 0.2072, screen 0.6854 front right
set label '2.63×  undecided' at screen 0.8386, screen 0.6854 front left
set label 'settle-tbb (1 thread)' at screen 0.2072, screen 0.6197 front right
set label '2.63×  undecided' at screen 0.8386, screen 0.6197 front left
set label 'leap' at screen 0.2072, screen 0.5540 front right
set label '1.43×' at screen 0.8386, screen 0.5540 front left
set label 'bitwave-tbb (1 thread)' at screen 0.2072, screen 0.4883 front right
set label '1.43×' at screen 0.8386, screen 0.4883 front left
set label 'bitwave-tbb (2 threads)' at screen 0.2072, screen 0.4225 front right
set label '1.39×' at screen 0.8386, screen 0.4225 front left
set label 'bitqueue' at screen 0.2072, screen 0.3568 front right
set label '1.27×' at screen 0.8386, screen 0.3568 front left
set label 'frontier' at screen 0.2072, screen 0.2911 front right
set label '1.00×' at screen 0.8386, screen 0.2911 front left
set label 'walk-tbb (1 thread)' at screen 0.2072, screen 0.2254 front right
set label '0.904×' at screen 0.8386, screen 0.2254 front left
set label 'walk-tbb (2 threads)' at screen 0.2072, screen 0.1596 front right
set label '0.902×' at screen 0.8386, screen 0.1596 front left
set yrange [10.5:-0.5]
unset ytics
set label 'tomato corridor, answer at 2048×2048' at screen 0.0082, screen 0.9577 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0082, screen 0.9014 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
1 2.63322 2.58819 2.67902 1 1.62272
2 2.63059 2.55581 2.70755 1 1.62191
END
$data2 << END
7 1.27046 0.878352 1.83761 1 1.12715
END
$data3 << END
5 1.42504 1.36638 1.48622 1 1.19375
6 1.39461 1.34152 1.44981 1 1.18094
END
$data4 << END
8 1 nan nan 1 1
END
$data5 << END
4 1.43036 1.38962 1.47229 1 1.19598
END
$data6 << END
0 2.67518 2.54027 2.81724 1 1.6356
3 2.62563 2.54503 2.70878 1 1.62038
END
$data7 << END
9 0.903517 0.877921 0.929859 1 0.950535
10 0.902377 0.8431 0.965822 1 0.949935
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
