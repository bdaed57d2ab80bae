# forecast-navigate4-costs-highest-254-spacing-64.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'forecast-navigate4-costs-highest-254-spacing-64'
width = 326; height = 247; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over one thread' at screen 0.0184, screen 0.5547 front center rotate by 90
set label 'cores' at screen 0.5304, screen 0.1579 front center
set lmargin at screen 0.0853; set rmargin at screen 0.9755
set tmargin at screen 0.8704; set bmargin at screen 0.2389
set label '1' at screen 0.1257, screen 0.2024 front center
set label '2' at screen 0.3281, screen 0.2024 front center
set label '16' at screen 0.9350, screen 0.2024 front center
set xrange [0.870551:18.3792]
set xtics ('' 1, '' 2, '' 16)
set logscale x
set label '1×' at screen 0.0730, screen 0.2777 front right
set label '2×' at screen 0.0730, screen 0.5355 front right
set yrange [0.900901:4.92249]
set ytics ('' 1, '' 2)
set logscale y
set label 'navigate4 costs highest=254 spacing=64 at 2048×2048' at screen 0.0123, screen 0.9636 front left font bold_font
set label 'Points were measured. Dashed lines are forecasts.' at screen 0.0123, screen 0.9150 front left textcolor rgb '#555555'
set label 'A forecast is an upper bound, not a measurement: it ignores memory' at screen 0.5000, screen 0.0648 front center
set label 'bandwidth and moves between caches.' at screen 0.5000, screen 0.0243 front center
set label 'tiles-tbb, forecast' at screen 0.4216, screen 0.1093 front left
set grid
$data1 << END
1 1 nan nan
16 4.43468 nan nan
END
plot keyentry with lines dt (9,4) lc rgb '#E7A672' title ' ' at screen 0.4216, screen 0.1093, \
     $data1 using 1:2 with lines dt (9,4) lc rgb '#E7A672' notitle
