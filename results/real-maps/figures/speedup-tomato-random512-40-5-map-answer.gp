# speedup-tomato-random512-40-5-map-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-random512-40-5-map-answer'
width = 522; height = 171; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5545, screen 0.0409 front center
set lmargin at screen 0.2675; set rmargin at screen 0.8415
set tmargin at screen 0.8129; set bmargin at screen 0.1579
set label '1×' at screen 0.3418, screen 0.1053 front center
set label '1.2×' at screen 0.4717, screen 0.1053 front center
set label '1.4×' at screen 0.5814, screen 0.1053 front center
set label '1.6×' at screen 0.6765, screen 0.1053 front center
set label '1.8×' at screen 0.7604, screen 0.1053 front center
set label '2×' at screen 0.8354, screen 0.1053 front center
set xrange [0.900901:2.01707]
set xtics ('' 1, '' 1.2, '' 1.4, '' 1.6, '' 1.8, '' 2)
set logscale x
set label 'walk' at screen 0.2598, screen 0.7719 front right
set label '1.70×  undecided' at screen 0.8491, screen 0.7719 front left
set label 'auto (2 threads)' at screen 0.2598, screen 0.6901 front right
set label '1.51×  undecided' at screen 0.8491, screen 0.6901 front left
set label 'bitwave-tbb (2 threads, 1 used)' at screen 0.2598, screen 0.6082 front right
set label '1.44×' at screen 0.8491, screen 0.6082 front left
set label 'bitwave-tbb (1 thread)' at screen 0.2598, screen 0.5263 front right
set label '1.43×' at screen 0.8491, screen 0.5263 front left
set label 'auto (1 thread)' at screen 0.2598, screen 0.4444 front right
set label '1.42×' at screen 0.8491, screen 0.4444 front left
set label 'settle-tbb (2 threads, 1 used)' at screen 0.2598, screen 0.3626 front right
set label '1.20×' at screen 0.8491, screen 0.3626 front left
set label 'settle-tbb (1 thread)' at screen 0.2598, screen 0.2807 front right
set label '1.20×' at screen 0.8491, screen 0.2807 front left
set label 'frontier' at screen 0.2598, screen 0.1988 front right
set label '1.00×' at screen 0.8491, screen 0.1988 front left
set yrange [7.5:-0.5]
unset ytics
set label 'tomato random512-40-5.map, answer at 512×512' at screen 0.0077, screen 0.9474 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0077, screen 0.8772 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
1 1.50977 1.25436 1.81718 1 1.22873
4 1.41611 1.37786 1.45542 1 1.19001
END
$data2 << END
2 1.43774 1.39842 1.47817 1 1.19906
3 1.4314 1.39433 1.46945 1 1.19641
END
$data3 << END
7 1 nan nan 1 1
END
$data4 << END
5 1.19605 1.17677 1.21564 1 1.09364
6 1.1956 1.1764 1.21511 1 1.09343
END
$data5 << END
0 1.69882 1.6445 1.75494 1 1.30339
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7CB48E' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#44AA99' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
