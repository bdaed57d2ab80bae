# speedup-tomato-scatter-walls-0-39.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-scatter-walls-0-39'
width = 411; height = 143; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4689, screen 0.0490 front center
set lmargin at screen 0.1036; set rmargin at screen 0.8342
set tmargin at screen 0.7762; set bmargin at screen 0.1888
set label '0.2×' at screen 0.1119, screen 0.1259 front center
set label '0.5×' at screen 0.3569, screen 0.1259 front center
set label '1×' at screen 0.5423, screen 0.1259 front center
set label '2×' at screen 0.7276, screen 0.1259 front center
set xrange [0.193819:2.97954]
set xtics ('' 0.2, '' 0.5, '' 1, '' 2)
set logscale x
set label 'bitwave' at screen 0.0938, screen 0.7273 front right
set label '2.34×  winner' at screen 0.8439, screen 0.7273 front left
set label 'settle' at screen 0.0938, screen 0.6294 front right
set label '1.26×' at screen 0.8439, screen 0.6294 front left
set label 'walk' at screen 0.0938, screen 0.5315 front right
set label '1.19×' at screen 0.8439, screen 0.5315 front left
set label 'bitqueue' at screen 0.0938, screen 0.4336 front right
set label '1.00×' at screen 0.8439, screen 0.4336 front left
set label 'frontier' at screen 0.0938, screen 0.3357 front right
set label '1.00×' at screen 0.8439, screen 0.3357 front left
set label 'dsu' at screen 0.0938, screen 0.2378 front right
set label '0.240×' at screen 0.8439, screen 0.2378 front left
set yrange [5.5:-0.5]
unset ytics
set label 'tomato scatter walls=0.39 at 2048×2048' at screen 0.0097, screen 0.9371 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0097, screen 0.8531 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
3 1.00294 0.949518 1.05937 1 1.00147
END
$data2 << END
0 2.34197 2.08428 2.63152 1 1.53035
END
$data3 << END
5 0.240198 0.219453 0.262905 1 0.4901
END
$data4 << END
4 1 nan nan 1 1
END
$data5 << END
1 1.26294 1.13686 1.403 1 1.12381
END
$data6 << END
2 1.19117 1.05367 1.34661 1 1.09141
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#88CCEE' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E69F00' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#999933' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#117733' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#44AA99' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
