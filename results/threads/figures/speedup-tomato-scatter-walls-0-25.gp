# speedup-tomato-scatter-walls-0-25.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-scatter-walls-0-25'
width = 474; height = 143; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over auto (1 thread)' at screen 0.5400, screen 0.0490 front center
set lmargin at screen 0.2239; set rmargin at screen 0.8562
set tmargin at screen 0.7762; set bmargin at screen 0.1888
set label '0.2×' at screen 0.3438, screen 0.1259 front center
set label '0.5×' at screen 0.5459, screen 0.1259 front center
set label '1×' at screen 0.6989, screen 0.1259 front center
set label '2×' at screen 0.8518, screen 0.1259 front center
set xrange [0.116131:2.04061]
set xtics ('' 0.2, '' 0.5, '' 1, '' 2)
set logscale x
set label 'auto (2 threads)' at screen 0.2154, screen 0.7273 front right
set label '1.53×  winner' at screen 0.8646, screen 0.7273 front left
set label 'auto (1 thread)' at screen 0.2154, screen 0.6294 front right
set label '1.00×' at screen 0.8646, screen 0.6294 front left
set label 'frontier-omp (2 threads)' at screen 0.2154, screen 0.5315 front right
set label '0.225×' at screen 0.8646, screen 0.5315 front left
set label 'frontier-tbb (2 threads)' at screen 0.2154, screen 0.4336 front right
set label '0.213×' at screen 0.8646, screen 0.4336 front left
set label 'frontier-omp (1 thread)' at screen 0.2154, screen 0.3357 front right
set label '0.139×' at screen 0.8646, screen 0.3357 front left
set label 'frontier-tbb (1 thread)' at screen 0.2154, screen 0.2378 front right
set label '0.139×' at screen 0.8646, screen 0.2378 front left
set yrange [5.5:-0.5]
unset ytics
set label 'tomato scatter walls=0.25 at 4032×4032' at screen 0.0084, screen 0.9371 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0084, screen 0.8531 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 1.53083 1.3082 1.79134 1 1.23727
1 1 nan nan 1 1
END
$data2 << END
2 0.224655 0.192709 0.261897 1 0.473978
4 0.139259 0.132291 0.146595 1 0.373174
END
$data3 << END
3 0.212806 0.187194 0.241922 1 0.461309
5 0.138545 0.133433 0.143854 1 0.372217
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#003E61' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#72B1D4' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
