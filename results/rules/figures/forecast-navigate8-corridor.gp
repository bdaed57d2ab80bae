# forecast-navigate8-corridor.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'forecast-navigate8-corridor'
width = 339; height = 254; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over one thread' at screen 0.0177, screen 0.5531 front center rotate by 90
set label 'cores' at screen 0.5487, screen 0.1535 front center
set lmargin at screen 0.1209; set rmargin at screen 0.9764
set tmargin at screen 0.8740; set bmargin at screen 0.2323
set label '1' at screen 0.1598, screen 0.1969 front center
set label '2' at screen 0.3543, screen 0.1969 front center
set label '16' at screen 0.9375, screen 0.1969 front center
set xrange [0.870551:18.3792]
set xtics ('' 1, '' 2, '' 16)
set logscale x
set label '0.9×' at screen 0.1091, screen 0.2329 front right
set label '0.95×' at screen 0.1091, screen 0.3982 front right
set label '1×' at screen 0.1091, screen 0.5550 front right
set label '1.05×' at screen 0.1091, screen 0.7041 front right
set label '1.1×' at screen 0.1091, screen 0.8463 front right
set yrange [0.899822:1.11]
set ytics ('' 0.9, '' 0.95, '' 1, '' 1.05, '' 1.1)
set logscale y
set label 'navigate8 corridor at 2048×2048' at screen 0.0118, screen 0.9646 front left font bold_font
set label 'Points were measured. Dashed lines are forecasts.' at screen 0.0118, screen 0.9173 front left textcolor rgb '#555555'
set label 'A forecast is an upper bound, not a measurement: it ignores memory' at screen 0.5000, screen 0.0630 front center
set label 'bandwidth and moves between caches.' at screen 0.5000, screen 0.0236 front center
set label 'tiles-tbb, forecast' at screen 0.4246, screen 0.1063 front left
set grid
$data1 << END
1 1 nan nan
16 0.998803 nan nan
END
plot keyentry with lines dt (9,4) lc rgb '#E7A672' title ' ' at screen 0.4246, screen 0.1063, \
     $data1 using 1:2 with lines dt (9,4) lc rgb '#E7A672' notitle
