# speedup-tomato-scatter-walls-0.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-scatter-walls-0'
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
set label '0.5×' at screen 0.1341, screen 0.1259 front center
set label '1×' at screen 0.2672, screen 0.1259 front center
set label '2×' at screen 0.4004, screen 0.1259 front center
set label '5×' at screen 0.5763, screen 0.1259 front center
set label '10×' at screen 0.7094, screen 0.1259 front center
set xrange [0.426433:19.1435]
set xtics ('' 0.5, '' 1, '' 2, '' 5, '' 10)
set logscale x
set label 'settle' at screen 0.0938, screen 0.7273 front right
set label '14.1×  winner' at screen 0.8439, screen 0.7273 front left
set label 'bitwave' at screen 0.0938, screen 0.6294 front right
set label '7.47×' at screen 0.8439, screen 0.6294 front left
set label 'frontier' at screen 0.0938, screen 0.5315 front right
set label '1.00×' at screen 0.8439, screen 0.5315 front left
set label 'dsu' at screen 0.0938, screen 0.4336 front right
set label '0.590×' at screen 0.8439, screen 0.4336 front left
set label 'walk' at screen 0.0938, screen 0.3357 front right
set label '0.578×' at screen 0.8439, screen 0.3357 front left
set label 'bitqueue' at screen 0.0938, screen 0.2378 front right
set label '0.560×' at screen 0.8439, screen 0.2378 front left
set yrange [5.5:-0.5]
unset ytics
set label 'tomato scatter walls=0 at 2048×2048' at screen 0.0097, screen 0.9371 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0097, screen 0.8531 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
5 0.559712 0.506932 0.617988 1 0.748139
END
$data2 << END
1 7.47083 6.71756 8.30856 1 2.73328
END
$data3 << END
3 0.590386 0.55059 0.633058 1 0.768366
END
$data4 << END
2 1 nan nan 1 1
END
$data5 << END
0 14.1312 12.4003 16.1036 1 3.75915
END
$data6 << END
4 0.5775 0.52486 0.63542 1 0.759934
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
