# speedup-tomato-scatter.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-scatter'
width = 468; height = 101; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over bitwave' at screen 0.5337, screen 0.0693 front center
set lmargin at screen 0.2130; set rmargin at screen 0.8544
set tmargin at screen 0.6832; set bmargin at screen 0.2673
set label '1×' at screen 0.3162, screen 0.1782 front center
set label '1.5×' at screen 0.6058, screen 0.1782 front center
set label '2×' at screen 0.8112, screen 0.1782 front center
set xrange [0.865457:2.12455]
set xtics ('' 1, '' 1.5, '' 2)
set logscale x
set label 'bitwave-mpi (2 ranks)' at screen 0.2044, screen 0.6139 front right
set label '1.82×  winner' at screen 0.8629, screen 0.6139 front left
set label 'bitwave' at screen 0.2044, screen 0.4752 front right
set label '1.00×' at screen 0.8629, screen 0.4752 front left
set label 'bitwave-mpi (1 rank)' at screen 0.2044, screen 0.3366 front right
set label '0.980×' at screen 0.8629, screen 0.3366 front left
set yrange [2.5:-0.5]
unset ytics
set label 'tomato scatter at 8192×8192' at screen 0.0085, screen 0.9109 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0085, screen 0.7921 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
1 1 nan nan 1 1
END
$data2 << END
0 1.82053 1.73161 1.91401 1 1.34927
2 0.979556 0.960657 0.998826 1 0.989725
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E69F00' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#452F00' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
