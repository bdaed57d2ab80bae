# winners-tomato-scatter-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'winners-tomato-scatter-field'
width = 357; height = 131; bold_font = 'sans-serif Bold,9'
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
set label 'grid size (cells)' at screen 0.5740, screen 0.0534 front center
set lmargin at screen 0.1536; set rmargin at screen 0.9944
set tmargin at screen 0.7557; set bmargin at screen 0.2061
set label '1024²' at screen 0.5740, screen 0.1374 front center
set xrange [-0.5:0.5]
unset xtics
set label 'walls=0' at screen 0.1424, screen 0.6641 front right
set label 'walls=0.25' at screen 0.1424, screen 0.4809 front right
set label 'walls=0.39' at screen 0.1424, screen 0.2977 front right
set yrange [2.5:-0.5]
unset ytics
set label 'tomato scatter, field' at screen 0.0112, screen 0.9313 front left font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0112, screen 0.8397 front left textcolor rgb '#555555'
unset border
set object rectangle from -0.49, -0.48 rto 0.98, 0.96 fillcolor rgb '#CCBB44' fillstyle solid noborder
set label 'distance@py' at screen 0.5740, screen 0.7023 front center textcolor rgb '#000000'
set label 'wins by 4.91×' at screen 0.5740, screen 0.6260 front center textcolor rgb '#000000'
set object rectangle from -0.49, 0.52 rto 0.98, 0.96 fillcolor rgb '#CCBB44' fillstyle solid noborder
set label 'distance@py' at screen 0.5740, screen 0.5191 front center textcolor rgb '#000000'
set label 'wins by 2.88×' at screen 0.5740, screen 0.4427 front center textcolor rgb '#000000'
set object rectangle from -0.49, 1.52 rto 0.98, 0.96 fillcolor rgb '#CCBB44' fillstyle solid noborder
set label 'distance@py' at screen 0.5740, screen 0.3359 front center textcolor rgb '#000000'
set label 'wins by 1.30×' at screen 0.5740, screen 0.2595 front center textcolor rgb '#000000'
plot '+' using 1:(-1) with dots notitle
