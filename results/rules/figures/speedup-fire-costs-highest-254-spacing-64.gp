# speedup-fire-costs-highest-254-spacing-64.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-fire-costs-highest-254-spacing-64'
width = 473; height = 115; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over queue' at screen 0.5079, screen 0.0609 front center
set lmargin at screen 0.1908; set rmargin at screen 0.8250
set tmargin at screen 0.7217; set bmargin at screen 0.2348
set label '0.5×' at screen 0.2027, screen 0.1565 front center
set label '1×' at screen 0.3406, screen 0.1565 front center
set label '2×' at screen 0.4786, screen 0.1565 front center
set label '5×' at screen 0.6610, screen 0.1565 front center
set label '10×' at screen 0.7990, screen 0.1565 front center
set xrange [0.47102:11.3991]
set xtics ('' 0.5, '' 1, '' 2, '' 5, '' 10)
set logscale x
set label 'tiles' at screen 0.1823, screen 0.6609 front right
set label '4.61×  undecided' at screen 0.8335, screen 0.6609 front left
set label 'tiles-tbb (2 threads)' at screen 0.1823, screen 0.5391 front right
set label '4.52×  undecided' at screen 0.8335, screen 0.5391 front left
set label 'queue' at screen 0.1823, screen 0.4174 front right
set label '1.00×' at screen 0.8335, screen 0.4174 front left
set label 'queue-branchless' at screen 0.1823, screen 0.2957 front right
set label '0.579×' at screen 0.8335, screen 0.2957 front left
set yrange [3.5:-0.5]
unset ytics
set label 'fire costs highest=254 spacing=64 at 2048×2048' at screen 0.0085, screen 0.9217 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0085, screen 0.8174 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
2 1 nan nan 1 1
END
$data2 << END
3 0.579232 0.544428 0.616262 1 0.761073
END
$data3 << END
0 4.6107 4.1525 5.11945 1 2.14725
END
$data4 << END
1 4.51617 2.0681 9.86206 1 2.12513
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#224466' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCBB44' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D55E00' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7A672' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
