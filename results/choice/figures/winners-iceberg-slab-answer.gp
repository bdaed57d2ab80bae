# winners-iceberg-slab-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'winners-iceberg-slab-answer'
width = 726; height = 107; bold_font = 'sans-serif Bold,9'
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
set label 'grid size (cells)' at screen 0.5290, screen 0.0654 front center
set lmargin at screen 0.0607; set rmargin at screen 0.9972
set tmargin at screen 0.7009; set bmargin at screen 0.2523
set label '64²' at screen 0.1777, screen 0.1682 front center
set label '384²' at screen 0.4119, screen 0.1682 front center
set label '30000×24' at screen 0.6460, screen 0.1682 front center
set label '2048²' at screen 0.8802, screen 0.1682 front center
set xrange [-0.5:3.5]
unset xtics
set label 'height=3' at screen 0.0552, screen 0.3645 front right
set yrange [1.5:-0.5]
unset ytics
set label 'iceberg slab, answer' at screen 0.0055, screen 0.9159 front left font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0055, screen 0.8037 front left textcolor rgb '#555555'
unset border
set object rectangle from -0.49, -0.48 rto 0.98, 0.96 fillcolor rgb '#CCC7E1' fillstyle solid noborder
set label 'bitcoast' at screen 0.1777, screen 0.6355 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2 (1 used) +1' at screen 0.1777, screen 0.5421 front center textcolor rgb '#000000'
set object rectangle from 0.51, -0.48 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2 (1 used)' at screen 0.4119, screen 0.6355 front center textcolor rgb '#000000'
set label 'undecided: tilesweep-tbb /2 (1 used)' at screen 0.4119, screen 0.5421 front center textcolor rgb '#000000'
set object rectangle from 2.51, -0.48 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8802, screen 0.6355 front center textcolor rgb '#000000'
set label 'undecided: tilesweep-tbb /2' at screen 0.8802, screen 0.5421 front center textcolor rgb '#000000'
set object rectangle from 1.51, 0.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2' at screen 0.6460, screen 0.4112 front center textcolor rgb '#000000'
set label 'undecided: auto /2' at screen 0.6460, screen 0.3178 front center textcolor rgb '#000000'
plot '+' using 1:(-1) with dots notitle
