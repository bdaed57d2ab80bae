# speedup-swan-solid-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-swan-solid-field'
width = 506; height = 185; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4934, screen 0.0378 front center
set lmargin at screen 0.1969; set rmargin at screen 0.7898
set tmargin at screen 0.8270; set bmargin at screen 0.1459
set label '1×' at screen 0.2289, screen 0.0973 front center
set label '3×' at screen 0.3370, screen 0.0973 front center
set label '10×' at screen 0.4555, screen 0.0973 front center
set label '30×' at screen 0.5636, screen 0.0973 front center
set label '100×' at screen 0.6822, screen 0.0973 front center
set xrange [0.722914:298.504]
set xtics ('' 1, '' 3, '' 10, '' 30, '' 100)
set logscale x
set label 'auto (2 threads)' at screen 0.1890, screen 0.7892 front right
set label '9.84×  winner' at screen 0.7977, screen 0.7892 front left
set label 'auto (1 thread)' at screen 0.1890, screen 0.7135 front right
set label '6.15×' at screen 0.7977, screen 0.7135 front left
set label 'opencv' at screen 0.1890, screen 0.6378 front right
set label '1.64×' at screen 0.7977, screen 0.6378 front left
set label 'boost-bfs' at screen 0.1890, screen 0.5622 front right
set label '1.06×' at screen 0.7977, screen 0.5622 front left
set label 'frontier' at screen 0.1890, screen 0.4865 front right
set label '1.00×' at screen 0.7977, screen 0.4865 front left
set label 'limit-write (2 threads)' at screen 0.1890, screen 0.4108 front right
set label '188×  machine’s limit' at screen 0.7977, screen 0.4108 front left
set label 'limit-write' at screen 0.1890, screen 0.3351 front right
set label '92.7×  machine’s limit' at screen 0.7977, screen 0.3351 front left
set label 'limit-read' at screen 0.1890, screen 0.2595 front right
set label 'skipped' at screen 0.7977, screen 0.2595 front left
set label 'limit-read (2 threads)' at screen 0.1890, screen 0.1838 front right
set label 'skipped' at screen 0.7977, screen 0.1838 front left
set yrange [8.5:-0.5]
unset ytics
set label 'swan solid, field at 2048×2048' at screen 0.0079, screen 0.9514 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0079, screen 0.8865 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 9.83556 8.84663 10.935 1 3.13617
1 6.15421 5.62447 6.73385 1 2.48077
END
$data2 << END
3 1.06449 0.950581 1.19205 1 1.03174
END
$data3 << END
4 1 nan nan 1 1
END
$data4 << END
5 188.145 155.934 227.011 1 13.7166
6 92.7495 78.5778 109.477 1 9.63065
END
$data5 << END
2 1.64013 1.53768 1.7494 1 1.28067
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CC3311' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#EE7733' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCBB44' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
