# knob-frontier-omp-grain-tomato-scatter-1024x1024.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'knob-frontier-omp-grain-tomato-scatter-1024x1024'
width = 324; height = 227; bold_font = 'sans-serif Bold,9'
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
set label 'time (ms)' at screen 0.0185, screen 0.5154 front center rotate by 90
set label 'grain' at screen 0.5129, screen 0.0837 front center
set lmargin at screen 0.0651; set rmargin at screen 0.9608
set tmargin at screen 0.8590; set bmargin at screen 0.1718
set label '64' at screen 0.1058, screen 0.1322 front center
set label '256' at screen 0.3094, screen 0.1322 front center
set label '1024' at screen 0.5129, screen 0.1322 front center
set label '4096' at screen 0.7165, screen 0.1322 front center
set label '16384' at screen 0.9201, screen 0.1322 front center
set xrange [48.5029:21618.8]
set xtics ('' 64, '' 256, '' 1024, '' 4096, '' 16384)
set logscale x
set label '0' at screen 0.0527, screen 0.1718 front right
set label '1' at screen 0.0527, screen 0.3207 front right
set label '2' at screen 0.0527, screen 0.4695 front right
set label '3' at screen 0.0527, screen 0.6184 front right
set label '4' at screen 0.0527, screen 0.7672 front right
set yrange [0:4.61659]
set ytics ('' 0, '' 1, '' 2, '' 3, '' 4)
set label 'tomato scatter at 1024×1024' at screen 0.0123, screen 0.9604 front left font bold_font
set label 'Time against a knob, with 95% intervals.' at screen 0.0123, screen 0.9075 front left textcolor rgb '#555555'
set label 'frontier-omp (2 threads)' at screen 0.3841, screen 0.0308 front left
set grid
$data1 << END
64 3.7125 3.13474 4.39675
256 3.26346 3.11137 3.42298
1024 3.66579 3.61989 3.71227
4096 3.64825 3.60004 3.69711
16384 3.55286 3.51636 3.58974
END
plot keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.3841, screen 0.0308, \
     $data1 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#003E61' notitle
