# winners-tomato-scatter-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'winners-tomato-scatter-answer'
width = 363; height = 251; bold_font = 'sans-serif Bold,9'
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
set label 'grid size (cells)' at screen 0.5728, screen 0.0279 front center
set lmargin at screen 0.1511; set rmargin at screen 0.9945
set tmargin at screen 0.8725; set bmargin at screen 0.1076
set label '128²' at screen 0.2916, screen 0.0717 front center
set label '512²' at screen 0.5728, screen 0.0717 front center
set label '2048²' at screen 0.8539, screen 0.0717 front center
set xrange [-0.5:2.5]
unset xtics
set label 'walls=0' at screen 0.1401, screen 0.8247 front right
set label 'walls=0.2' at screen 0.1401, screen 0.7291 front right
set label 'walls=0.3' at screen 0.1401, screen 0.6335 front right
set label 'walls=0.36' at screen 0.1401, screen 0.5378 front right
set label 'walls=0.39' at screen 0.1401, screen 0.4422 front right
set label 'walls=0.41' at screen 0.1401, screen 0.3466 front right
set label 'walls=0.43' at screen 0.1401, screen 0.2510 front right
set label 'walls=0.5' at screen 0.1401, screen 0.1554 front right
set yrange [7.5:-0.5]
unset ytics
set label 'tomato scatter, answer' at screen 0.0110, screen 0.9641 front left font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0110, screen 0.9163 front left textcolor rgb '#555555'
unset border
set object rectangle from -0.49, -0.48 rto 0.98, 0.96 fillcolor rgb '#117733' fillstyle solid noborder
set label 'settle' at screen 0.2916, screen 0.8446 front center textcolor rgb '#FFFFFF'
set label 'wins by 1.61×' at screen 0.2916, screen 0.8048 front center textcolor rgb '#FFFFFF'
set object rectangle from 0.51, -0.48 rto 0.98, 0.96 fillcolor rgb '#117733' fillstyle solid noborder
set label 'settle' at screen 0.5728, screen 0.8446 front center textcolor rgb '#FFFFFF'
set label 'wins by 1.81×' at screen 0.5728, screen 0.8048 front center textcolor rgb '#FFFFFF'
set object rectangle from 1.51, -0.48 rto 0.98, 0.96 fillcolor rgb '#117733' fillstyle solid noborder
set label 'settle' at screen 0.8539, screen 0.8446 front center textcolor rgb '#FFFFFF'
set label 'wins by 1.89×' at screen 0.8539, screen 0.8048 front center textcolor rgb '#FFFFFF'
set object rectangle from -0.49, 0.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.2916, screen 0.7490 front center textcolor rgb '#000000'
set label 'wins by 1.19×' at screen 0.2916, screen 0.7092 front center textcolor rgb '#000000'
set arrow from -0.5, 0.5 rto 1, 0 nohead front lw 4 lc rgb 'black'
set object rectangle from 0.51, 0.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.5728, screen 0.7490 front center textcolor rgb '#000000'
set label 'wins by 1.79×' at screen 0.5728, screen 0.7092 front center textcolor rgb '#000000'
set arrow from 0.5, 0.5 rto 1, 0 nohead front lw 4 lc rgb 'black'
set object rectangle from 1.51, 0.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.8539, screen 0.7490 front center textcolor rgb '#000000'
set label 'wins by 1.98×' at screen 0.8539, screen 0.7092 front center textcolor rgb '#000000'
set arrow from 1.5, 0.5 rto 1, 0 nohead front lw 4 lc rgb 'black'
set object rectangle from -0.49, 1.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.2916, screen 0.6534 front center textcolor rgb '#000000'
set label 'wins by 1.50×' at screen 0.2916, screen 0.6135 front center textcolor rgb '#000000'
set object rectangle from 0.51, 1.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.5728, screen 0.6534 front center textcolor rgb '#000000'
set label 'wins by 2.46×' at screen 0.5728, screen 0.6135 front center textcolor rgb '#000000'
set object rectangle from 1.51, 1.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.8539, screen 0.6534 front center textcolor rgb '#000000'
set label 'wins by 2.48×' at screen 0.8539, screen 0.6135 front center textcolor rgb '#000000'
set object rectangle from -0.49, 2.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.2916, screen 0.5578 front center textcolor rgb '#000000'
set label 'wins by 1.57×' at screen 0.2916, screen 0.5179 front center textcolor rgb '#000000'
set object rectangle from 0.51, 2.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.5728, screen 0.5578 front center textcolor rgb '#000000'
set label 'wins by 2.35×' at screen 0.5728, screen 0.5179 front center textcolor rgb '#000000'
set object rectangle from 1.51, 2.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.8539, screen 0.5578 front center textcolor rgb '#000000'
set label 'wins by 2.45×' at screen 0.8539, screen 0.5179 front center textcolor rgb '#000000'
set object rectangle from -0.49, 3.52 rto 0.98, 0.96 fillcolor rgb '#F8E7BF' fillstyle solid noborder
set label 'bitwave' at screen 0.2916, screen 0.4622 front center textcolor rgb '#000000'
set label 'undecided: walk +2' at screen 0.2916, screen 0.4223 front center textcolor rgb '#000000'
set object rectangle from 0.51, 3.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.5728, screen 0.4622 front center textcolor rgb '#000000'
set label 'wins by 1.60×' at screen 0.5728, screen 0.4223 front center textcolor rgb '#000000'
set object rectangle from 1.51, 3.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.8539, screen 0.4622 front center textcolor rgb '#000000'
set label 'wins by 1.85×' at screen 0.8539, screen 0.4223 front center textcolor rgb '#000000'
set object rectangle from -0.49, 4.52 rto 0.98, 0.96 fillcolor rgb '#D0E9E5' fillstyle solid noborder
set label 'walk' at screen 0.2916, screen 0.3665 front center textcolor rgb '#000000'
set label 'undecided: settle +1' at screen 0.2916, screen 0.3267 front center textcolor rgb '#000000'
set object rectangle from 0.51, 4.52 rto 0.98, 0.96 fillcolor rgb '#F8E7BF' fillstyle solid noborder
set label 'bitwave' at screen 0.5728, screen 0.3665 front center textcolor rgb '#000000'
set label 'undecided: walk' at screen 0.5728, screen 0.3267 front center textcolor rgb '#000000'
set object rectangle from 1.51, 4.52 rto 0.98, 0.96 fillcolor rgb '#E69F00' fillstyle solid noborder
set label 'bitwave' at screen 0.8539, screen 0.3665 front center textcolor rgb '#000000'
set label 'wins by 1.18×' at screen 0.8539, screen 0.3267 front center textcolor rgb '#000000'
set object rectangle from -0.49, 5.52 rto 0.98, 0.96 fillcolor rgb '#D0E9E5' fillstyle solid noborder
set label 'walk' at screen 0.2916, screen 0.2709 front center textcolor rgb '#000000'
set label 'undecided: frontier +1' at screen 0.2916, screen 0.2311 front center textcolor rgb '#000000'
set object rectangle from 0.51, 5.52 rto 0.98, 0.96 fillcolor rgb '#E1F2FA' fillstyle solid noborder
set label 'bitqueue' at screen 0.5728, screen 0.2709 front center textcolor rgb '#000000'
set label 'undecided: walk +1' at screen 0.5728, screen 0.2311 front center textcolor rgb '#000000'
set object rectangle from 1.51, 5.52 rto 0.98, 0.96 fillcolor rgb '#C3DDCC' fillstyle solid noborder
set label 'settle' at screen 0.8539, screen 0.2709 front center textcolor rgb '#000000'
set label 'undecided: bitqueue' at screen 0.8539, screen 0.2311 front center textcolor rgb '#000000'
set arrow from 1.5, 5.5 rto 1, 0 nohead front lw 4 lc rgb 'black'
set object rectangle from -0.49, 6.52 rto 0.98, 0.96 fillcolor rgb '#0072B2' fillstyle solid noborder
set label 'frontier' at screen 0.2916, screen 0.1753 front center textcolor rgb '#FFFFFF'
set label 'wins by 1.21×' at screen 0.2916, screen 0.1355 front center textcolor rgb '#FFFFFF'
set object rectangle from 0.51, 6.52 rto 0.98, 0.96 fillcolor rgb '#E1F2FA' fillstyle solid noborder
set label 'bitqueue' at screen 0.5728, screen 0.1753 front center textcolor rgb '#000000'
set label 'undecided: settle' at screen 0.5728, screen 0.1355 front center textcolor rgb '#000000'
set arrow from 0.5, 6.5 rto 0, 1 nohead front lw 4 lc rgb 'black'
set object rectangle from 1.51, 6.52 rto 0.98, 0.96 fillcolor rgb '#88CCEE' fillstyle solid noborder
set label 'bitqueue' at screen 0.8539, screen 0.1753 front center textcolor rgb '#000000'
set label 'wins by 1.28×' at screen 0.8539, screen 0.1355 front center textcolor rgb '#000000'
plot '+' using 1:(-1) with dots notitle
