# speedup-tomato-maze512-1-9-map-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-maze512-1-9-map-field'
width = 550; height = 171; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5266, screen 0.0409 front center
set lmargin at screen 0.2539; set rmargin at screen 0.7993
set tmargin at screen 0.8129; set bmargin at screen 0.1579
set label '0.5×' at screen 0.3748, screen 0.1053 front center
set label '1×' at screen 0.5867, screen 0.1053 front center
set label '2×' at screen 0.7987, screen 0.1053 front center
set xrange [0.336763:2.00367]
set xtics ('' 0.5, '' 1, '' 2)
set logscale x
set label 'walk' at screen 0.2466, screen 0.7719 front right
set label '1.62×  tie (within 2.4%)' at screen 0.8065, screen 0.7719 front left
set label 'auto (1 thread)' at screen 0.2466, screen 0.6901 front right
set label '1.62×  tie (within 2.4%)' at screen 0.8065, screen 0.6901 front left
set label 'auto (2 threads)' at screen 0.2466, screen 0.6082 front right
set label '1.47×' at screen 0.8065, screen 0.6082 front left
set label 'frontier' at screen 0.2466, screen 0.5263 front right
set label '1.00×' at screen 0.8065, screen 0.5263 front left
set label 'bitwave-tbb (1 thread)' at screen 0.2466, screen 0.4444 front right
set label '0.497×' at screen 0.8065, screen 0.4444 front left
set label 'bitwave-tbb (2 threads, 1 used)' at screen 0.2466, screen 0.3626 front right
set label '0.495×' at screen 0.8065, screen 0.3626 front left
set label 'settle-tbb (2 threads, 1 used)' at screen 0.2466, screen 0.2807 front right
set label '0.417×' at screen 0.8065, screen 0.2807 front left
set label 'settle-tbb (1 thread)' at screen 0.2466, screen 0.1988 front right
set label '0.416×' at screen 0.8065, screen 0.1988 front left
set yrange [7.5:-0.5]
unset ytics
set label 'tomato maze512-1-9.map, field at 512×512' at screen 0.0073, screen 0.9474 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0073, screen 0.8772 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
1 1.6152 1.45012 1.79906 1 1.2709
2 1.46501 1.30925 1.63931 1 1.21038
END
$data2 << END
4 0.497024 0.444888 0.55527 1 0.704999
5 0.494993 0.441638 0.554794 1 0.703557
END
$data3 << END
3 1 nan nan 1 1
END
$data4 << END
6 0.416806 0.374068 0.464427 1 0.645605
7 0.416432 0.373807 0.463918 1 0.645316
END
$data5 << END
0 1.62345 1.46007 1.80511 1 1.27415
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7CB48E' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#44AA99' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
