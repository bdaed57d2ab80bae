# speedup-swan-willow-pgm-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-swan-willow-pgm-field'
width = 550; height = 129; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5266, screen 0.0543 front center
set lmargin at screen 0.2539; set rmargin at screen 0.7993
set tmargin at screen 0.7519; set bmargin at screen 0.2093
set label '1×' at screen 0.3058, screen 0.1395 front center
set label '1.5×' at screen 0.5075, screen 0.1395 front center
set label '2×' at screen 0.6507, screen 0.1395 front center
set label '2.5×' at screen 0.7617, screen 0.1395 front center
set xrange [0.900901:2.69622]
set xtics ('' 1, '' 1.5, '' 2, '' 2.5)
set logscale x
set label 'auto (1 thread)' at screen 0.2466, screen 0.6977 front right
set label '2.36×  tie (within 2.6%)' at screen 0.8065, screen 0.6977 front left
set label 'bitwave-tbb (2 threads, 1 used)' at screen 0.2466, screen 0.5891 front right
set label '2.35×  tie (within 2.1%)' at screen 0.8065, screen 0.5891 front left
set label 'auto (2 threads, 1 used)' at screen 0.2466, screen 0.4806 front right
set label '2.34×  tie (within 1.2%)' at screen 0.8065, screen 0.4806 front left
set label 'bitwave-tbb (1 thread)' at screen 0.2466, screen 0.3721 front right
set label '2.34×  tie (within 2.6%)' at screen 0.8065, screen 0.3721 front left
set label 'frontier' at screen 0.2466, screen 0.2636 front right
set label '1.00×' at screen 0.8065, screen 0.2636 front left
set yrange [4.5:-0.5]
unset ytics
set label 'swan willow.pgm, field at 608×566' at screen 0.0073, screen 0.9302 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0073, screen 0.8372 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 2.35645 2.28604 2.42903 1 1.53507
2 2.34315 2.26368 2.42542 1 1.53074
END
$data2 << END
1 2.34805 2.27776 2.42051 1 1.53233
3 2.339 2.28234 2.39706 1 1.52938
END
$data3 << END
4 1 nan nan 1 1
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle
