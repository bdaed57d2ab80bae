# speedup-tomato-random512-40-5-map-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-random512-40-5-map-answer'
width = 508; height = 171; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5704, screen 0.0409 front center
set lmargin at screen 0.2749; set rmargin at screen 0.8658
set tmargin at screen 0.8129; set bmargin at screen 0.1579
set label '1×' at screen 0.3821, screen 0.1053 front center
set label '1.5×' at screen 0.6374, screen 0.1053 front center
set label '2×' at screen 0.8185, screen 0.1053 front center
set xrange [0.843407:2.15622]
set xtics ('' 1, '' 1.5, '' 2)
set logscale x
set label 'auto (2 threads)' at screen 0.2670, screen 0.7719 front right
set label '1.90×  winner' at screen 0.8737, screen 0.7719 front left
set label 'bitwave-tbb (2 threads, 1 used)' at screen 0.2670, screen 0.6901 front right
set label '1.70×' at screen 0.8737, screen 0.6901 front left
set label 'bitwave-tbb (1 thread)' at screen 0.2670, screen 0.6082 front right
set label '1.51×' at screen 0.8737, screen 0.6082 front left
set label 'auto (1 thread)' at screen 0.2670, screen 0.5263 front right
set label '1.48×' at screen 0.8737, screen 0.5263 front left
set label 'walk' at screen 0.2670, screen 0.4444 front right
set label '1.29×' at screen 0.8737, screen 0.4444 front left
set label 'frontier' at screen 0.2670, screen 0.3626 front right
set label '1.00×' at screen 0.8737, screen 0.3626 front left
set label 'settle-tbb (2 threads, 1 used)' at screen 0.2670, screen 0.2807 front right
set label '0.986×' at screen 0.8737, screen 0.2807 front left
set label 'settle-tbb (1 thread)' at screen 0.2670, screen 0.1988 front right
set label '0.952×' at screen 0.8737, screen 0.1988 front left
set yrange [7.5:-0.5]
unset ytics
set label 'tomato random512-40-5.map, answer at 512×512' at screen 0.0079, screen 0.9474 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0079, screen 0.8772 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 1.90335 1.86495 1.94254 1 1.37962
3 1.48278 1.45436 1.51176 1 1.2177
END
$data2 << END
1 1.70487 1.66859 1.74194 1 1.30571
2 1.5051 1.4793 1.53135 1 1.22682
END
$data3 << END
5 1 nan nan 1 1
END
$data4 << END
6 0.985684 0.969506 1.00213 1 0.992816
7 0.952038 0.936182 0.968162 1 0.975724
END
$data5 << END
4 1.28756 1.26709 1.30836 1 1.13471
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
