# speedup-tomato-spiral-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-spiral-field'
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
set label '1×' at screen 0.2984, screen 0.0845 front center
set label '1.5×' at screen 0.5079, screen 0.0845 front center
set label '2×' at screen 0.6565, screen 0.0845 front center
set label '2.5×' at screen 0.7717, screen 0.0845 front center
set xrange [0.832554:2.57021]
set xtics ('' 1, '' 1.5, '' 2, '' 2.5)
set logscale x
set label 'walk-tbb (2 threads)' at screen 0.1960, screen 0.8169 front right
set label '1.77×  undecided' at screen 0.7938, screen 0.8169 front left
set label 'auto (2 threads)' at screen 0.1960, screen 0.7512 front right
set label '1.77×  tie (within 3.3%)' at screen 0.7938, screen 0.7512 front left
set label 'settle-tbb (2 threads)' at screen 0.1960, screen 0.6854 front right
set label '1.44×  undecided' at screen 0.7938, screen 0.6854 front left
set label 'walk-tbb (1 thread)' at screen 0.1960, screen 0.6197 front right
set label '1.23×' at screen 0.7938, screen 0.6197 front left
set label 'auto (1 thread)' at screen 0.1960, screen 0.5540 front right
set label '1.22×' at screen 0.7938, screen 0.5540 front left
set label 'bitqueue' at screen 0.1960, screen 0.4883 front right
set label '1.21×' at screen 0.7938, screen 0.4883 front left
set label 'settle-tbb (1 thread)' at screen 0.1960, screen 0.4225 front right
set label '1.11×' at screen 0.7938, screen 0.4225 front left
set label 'frontier' at screen 0.1960, screen 0.3568 front right
set label '1.00×' at screen 0.7938, screen 0.3568 front left
set label 'bitwave-tbb (1 thread)' at screen 0.1960, screen 0.2911 front right
set label 'timeout (1 of 3)' at screen 0.7938, screen 0.2911 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1960, screen 0.2254 front right
set label 'timeout (1 of 3)' at screen 0.7938, screen 0.2254 front left
set label 'leap' at screen 0.1960, screen 0.1596 front right
set label 'timeout (1 of 3)' at screen 0.7938, screen 0.1596 front left
set yrange [10.5:-0.5]
unset ytics
set label 'tomato spiral, field at 2048×2048' at screen 0.0078, screen 0.9577 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0078, screen 0.9014 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
1 1.77047 1.39215 2.25159 1 1.33059
4 1.21878 1.01818 1.4589 1 1.10398
END
$data2 << END
5 1.21374 0.950732 1.54952 1 1.1017
END
$data3 << END
7 1 nan nan 1 1
END
$data4 << END
2 1.44105 1.24217 1.67178 1 1.20044
6 1.10512 0.924135 1.32154 1 1.05125
END
$data5 << END
0 1.77118 1.35481 2.3155 1 1.33086
3 1.23256 1.01628 1.49487 1 1.11021
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#88CCEE' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7CB48E' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#98D0C6' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
