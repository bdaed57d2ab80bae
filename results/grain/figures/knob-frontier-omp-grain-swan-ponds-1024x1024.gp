# knob-frontier-omp-grain-swan-ponds-1024x1024.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'knob-frontier-omp-grain-swan-ponds-1024x1024'
width = 329; height = 229; bold_font = 'sans-serif Bold,9'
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
set label 'time (ms)' at screen 0.0182, screen 0.5153 front center rotate by 90
set label 'grain' at screen 0.5205, screen 0.0830 front center
set lmargin at screen 0.0795; set rmargin at screen 0.9614
set tmargin at screen 0.8603; set bmargin at screen 0.1703
set label '64' at screen 0.1196, screen 0.1310 front center
set label '256' at screen 0.3200, screen 0.1310 front center
set label '1024' at screen 0.5205, screen 0.1310 front center
set label '4096' at screen 0.7209, screen 0.1310 front center
set label '16384' at screen 0.9213, screen 0.1310 front center
set xrange [48.5029:21618.8]
set xtics ('' 64, '' 256, '' 1024, '' 4096, '' 16384)
set logscale x
set label '0' at screen 0.0674, screen 0.1703 front right
set label '5' at screen 0.0674, screen 0.3361 front right
set label '10' at screen 0.0674, screen 0.5020 front right
set label '15' at screen 0.0674, screen 0.6678 front right
set label '20' at screen 0.0674, screen 0.8336 front right
set yrange [0:20.8033]
set ytics ('' 0, '' 5, '' 10, '' 15, '' 20)
set label 'swan ponds at 1024×1024' at screen 0.0122, screen 0.9607 front left font bold_font
set label 'Time against a knob, with 95% intervals.' at screen 0.0122, screen 0.9083 front left textcolor rgb '#555555'
set label 'frontier-omp (2 threads)' at screen 0.3858, screen 0.0306 front left
set grid
$data1 << END
64 11.1674 9.72552 12.823
256 12.0077 10.1208 14.2464
1024 12.9971 11.0725 15.2562
4096 13.4248 11.0705 16.2799
16384 16.757 14.1726 19.8127
END
plot keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.3858, screen 0.0306, \
     $data1 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#003E61' notitle
