# winners.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'winners'
width = 632; height = 635; bold_font = 'sans-serif Bold,9'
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
set label 'grid size (cells)' at screen 0.5909, screen 0.0110 front center
set lmargin at screen 0.1851; set rmargin at screen 0.9968
set tmargin at screen 0.9496; set bmargin at screen 0.0425
set label '64²' at screen 0.3204, screen 0.0283 front center
set label '384²' at screen 0.5909, screen 0.0283 front center
set label '2048²' at screen 0.8615, screen 0.0283 front center
set xrange [-0.5:2.5]
unset xtics
set label 'tomato corridor, answer' at screen 0.1787, screen 0.9307 front right
set label 'tomato maze, answer' at screen 0.1787, screen 0.8929 front right
set label 'tomato rooms, answer' at screen 0.1787, screen 0.8551 front right
set label 'tomato spiral, answer' at screen 0.1787, screen 0.8173 front right
set label 'tomato corridor, field' at screen 0.1787, screen 0.7795 front right
set label 'tomato maze, field' at screen 0.1787, screen 0.7417 front right
set label 'tomato rooms, field' at screen 0.1787, screen 0.7039 front right
set label 'tomato spiral, field' at screen 0.1787, screen 0.6661 front right
set label 'iceberg dumbbell, answer' at screen 0.1787, screen 0.6283 front right
set label 'iceberg lakes, answer' at screen 0.1787, screen 0.5906 front right
set label 'iceberg rough, answer' at screen 0.1787, screen 0.5528 front right
set label 'iceberg terrain, answer' at screen 0.1787, screen 0.5150 front right
set label 'iceberg dumbbell, field' at screen 0.1787, screen 0.4772 front right
set label 'iceberg lakes, field' at screen 0.1787, screen 0.4394 front right
set label 'iceberg rough, field' at screen 0.1787, screen 0.4016 front right
set label 'iceberg terrain, field' at screen 0.1787, screen 0.3638 front right
set label 'swan channel, answer' at screen 0.1787, screen 0.3260 front right
set label 'swan floes, answer' at screen 0.1787, screen 0.2882 front right
set label 'swan ponds, answer' at screen 0.1787, screen 0.2504 front right
set label 'swan solid, answer' at screen 0.1787, screen 0.2126 front right
set label 'swan channel, field' at screen 0.1787, screen 0.1748 front right
set label 'swan floes, field' at screen 0.1787, screen 0.1370 front right
set label 'swan ponds, field' at screen 0.1787, screen 0.0992 front right
set label 'swan solid, field' at screen 0.1787, screen 0.0614 front right
set yrange [23.5:-0.5]
unset ytics
set label 'Each workload' at screen 0.0063, screen 0.9858 front left font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0063, screen 0.9669 front left textcolor rgb '#555555'
unset border
set object rectangle from -0.49, -0.48 rto 0.98, 0.96 fillcolor rgb '#DEECE2' fillstyle solid noborder
set label 'settle-tbb' at screen 0.3204, screen 0.9386 front center textcolor rgb '#000000'
set label 'undecided: auto /2 (1 used)' at screen 0.3204, screen 0.9228 front center textcolor rgb '#000000'
set object rectangle from 0.51, -0.48 rto 0.98, 0.96 fillcolor rgb '#DEECE2' fillstyle solid noborder
set label 'settle-tbb /2 (1 used)' at screen 0.5909, screen 0.9386 front center textcolor rgb '#000000'
set label 'undecided: auto /2 (1 used)' at screen 0.5909, screen 0.9228 front center textcolor rgb '#000000'
set object rectangle from 1.51, -0.48 rto 0.98, 0.96 fillcolor rgb '#DEECE2' fillstyle solid noborder
set label 'settle-tbb /2' at screen 0.8615, screen 0.9386 front center textcolor rgb '#000000'
set label 'undecided: auto /2' at screen 0.8615, screen 0.9228 front center textcolor rgb '#000000'
set object rectangle from -0.49, 0.52 rto 0.98, 0.96 fillcolor rgb '#88CCEE' fillstyle solid noborder
set label 'bitqueue' at screen 0.3204, screen 0.9008 front center textcolor rgb '#000000'
set label 'wins by 1.08×' at screen 0.3204, screen 0.8850 front center textcolor rgb '#000000'
set object rectangle from 0.51, 0.52 rto 0.98, 0.96 fillcolor rgb '#E5F3F0' fillstyle solid noborder
set label 'walk-tbb /2 (1 used)' at screen 0.5909, screen 0.9008 front center textcolor rgb '#000000'
set label 'undecided: auto /2 (1 used)' at screen 0.5909, screen 0.8850 front center textcolor rgb '#000000'
set arrow from 0.5, 0.5 rto 0, 1 nohead front lw 4 lc rgb 'black'
set object rectangle from 1.51, 0.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.9008 front center textcolor rgb '#000000'
set label 'undecided: walk-tbb +1' at screen 0.8615, screen 0.8850 front center textcolor rgb '#000000'
set object rectangle from -0.49, 1.52 rto 0.98, 0.96 fillcolor rgb '#7CB48E' fillstyle solid noborder
set label 'settle-tbb /2 (1 used)' at screen 0.3204, screen 0.8630 front center textcolor rgb '#000000'
set label 'wins by 1.06×' at screen 0.3204, screen 0.8472 front center textcolor rgb '#000000'
set object rectangle from 0.51, 1.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2 (1 used)' at screen 0.5909, screen 0.8630 front center textcolor rgb '#000000'
set label 'undecided: auto /2 (1 used) +1' at screen 0.5909, screen 0.8472 front center textcolor rgb '#000000'
set arrow from 0.5, 1.5 rto 0, 1 nohead front lw 4 lc rgb 'black'
set object rectangle from 1.51, 1.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.8630 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2' at screen 0.8615, screen 0.8472 front center textcolor rgb '#000000'
set object rectangle from -0.49, 2.52 rto 0.98, 0.96 fillcolor rgb '#88CCEE' fillstyle solid noborder
set label 'bitqueue' at screen 0.3204, screen 0.8252 front center textcolor rgb '#000000'
set label 'wins by 1.26×' at screen 0.3204, screen 0.8094 front center textcolor rgb '#000000'
set object rectangle from 0.51, 2.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2 (1 used)' at screen 0.5909, screen 0.8252 front center textcolor rgb '#000000'
set label 'tie: bitqueue' at screen 0.5909, screen 0.8094 front center textcolor rgb '#000000'
set object rectangle from 1.51, 2.52 rto 0.98, 0.96 fillcolor rgb '#E1F2FA' fillstyle solid noborder
set label 'bitqueue' at screen 0.8615, screen 0.8252 front center textcolor rgb '#000000'
set label 'undecided: auto +2' at screen 0.8615, screen 0.8094 front center textcolor rgb '#000000'
set object rectangle from -0.49, 3.52 rto 0.98, 0.96 fillcolor rgb '#DEECE2' fillstyle solid noborder
set label 'settle-tbb' at screen 0.3204, screen 0.7874 front center textcolor rgb '#000000'
set label 'undecided: auto /2 (1 used)' at screen 0.3204, screen 0.7717 front center textcolor rgb '#000000'
set object rectangle from 0.51, 3.52 rto 0.98, 0.96 fillcolor rgb '#DEECE2' fillstyle solid noborder
set label 'settle-tbb /2 (1 used)' at screen 0.5909, screen 0.7874 front center textcolor rgb '#000000'
set label 'tie: auto /2 (1 used)' at screen 0.5909, screen 0.7717 front center textcolor rgb '#000000'
set object rectangle from 1.51, 3.52 rto 0.98, 0.96 fillcolor rgb '#DEECE2' fillstyle solid noborder
set label 'settle-tbb /2' at screen 0.8615, screen 0.7874 front center textcolor rgb '#000000'
set label 'tie: auto /2' at screen 0.8615, screen 0.7717 front center textcolor rgb '#000000'
set object rectangle from -0.49, 4.52 rto 0.98, 0.96 fillcolor rgb '#E5F3F0' fillstyle solid noborder
set label 'walk-tbb /2 (1 used)' at screen 0.3204, screen 0.7496 front center textcolor rgb '#000000'
set label 'undecided: auto' at screen 0.3204, screen 0.7339 front center textcolor rgb '#000000'
set object rectangle from 0.51, 4.52 rto 0.98, 0.96 fillcolor rgb '#E5F3F0' fillstyle solid noborder
set label 'walk-tbb' at screen 0.5909, screen 0.7496 front center textcolor rgb '#000000'
set label 'tie: auto' at screen 0.5909, screen 0.7339 front center textcolor rgb '#000000'
set object rectangle from 1.51, 4.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.7496 front center textcolor rgb '#000000'
set label 'undecided: walk-tbb /2' at screen 0.8615, screen 0.7339 front center textcolor rgb '#000000'
set object rectangle from -0.49, 5.52 rto 0.98, 0.96 fillcolor rgb '#DEECE2' fillstyle solid noborder
set label 'settle-tbb /2 (1 used)' at screen 0.3204, screen 0.7118 front center textcolor rgb '#000000'
set label 'undecided: auto /2 (1 used)' at screen 0.3204, screen 0.6961 front center textcolor rgb '#000000'
set object rectangle from 0.51, 5.52 rto 0.98, 0.96 fillcolor rgb '#DEECE2' fillstyle solid noborder
set label 'settle-tbb /2 (1 used)' at screen 0.5909, screen 0.7118 front center textcolor rgb '#000000'
set label 'tie: auto /2 (1 used)' at screen 0.5909, screen 0.6961 front center textcolor rgb '#000000'
set object rectangle from 1.51, 5.52 rto 0.98, 0.96 fillcolor rgb '#DEECE2' fillstyle solid noborder
set label 'settle-tbb /2' at screen 0.8615, screen 0.7118 front center textcolor rgb '#000000'
set label 'undecided: auto /2 +1' at screen 0.8615, screen 0.6961 front center textcolor rgb '#000000'
set object rectangle from -0.49, 6.52 rto 0.98, 0.96 fillcolor rgb '#E5F3F0' fillstyle solid noborder
set label 'walk-tbb /2 (1 used)' at screen 0.3204, screen 0.6740 front center textcolor rgb '#000000'
set label 'undecided: bitqueue +2' at screen 0.3204, screen 0.6583 front center textcolor rgb '#000000'
set object rectangle from 0.51, 6.52 rto 0.98, 0.96 fillcolor rgb '#E5F3F0' fillstyle solid noborder
set label 'walk-tbb' at screen 0.5909, screen 0.6740 front center textcolor rgb '#000000'
set label 'undecided: auto +2' at screen 0.5909, screen 0.6583 front center textcolor rgb '#000000'
set object rectangle from 1.51, 6.52 rto 0.98, 0.96 fillcolor rgb '#E5F3F0' fillstyle solid noborder
set label 'walk-tbb /2' at screen 0.8615, screen 0.6740 front center textcolor rgb '#000000'
set label 'undecided: auto /2 +1' at screen 0.8615, screen 0.6583 front center textcolor rgb '#000000'
set object rectangle from -0.49, 7.52 rto 0.98, 0.96 fillcolor rgb '#CCC7E1' fillstyle solid noborder
set label 'bitcoast' at screen 0.3204, screen 0.6362 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb +1' at screen 0.3204, screen 0.6205 front center textcolor rgb '#000000'
set object rectangle from 0.51, 7.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2 (1 used)' at screen 0.5909, screen 0.6362 front center textcolor rgb '#000000'
set label 'undecided: auto /2 (1 used) +1' at screen 0.5909, screen 0.6205 front center textcolor rgb '#000000'
set object rectangle from 1.51, 7.52 rto 0.98, 0.96 fillcolor rgb '#F3E5F0' fillstyle solid noborder
set label 'tilesweep-tbb /2' at screen 0.8615, screen 0.6362 front center textcolor rgb '#000000'
set label 'tie: auto /2' at screen 0.8615, screen 0.6205 front center textcolor rgb '#000000'
set object rectangle from -0.49, 8.52 rto 0.98, 0.96 fillcolor rgb '#CCC7E1' fillstyle solid noborder
set label 'bitcoast' at screen 0.3204, screen 0.5984 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2 (1 used) +1' at screen 0.3204, screen 0.5827 front center textcolor rgb '#000000'
set object rectangle from 0.51, 8.52 rto 0.98, 0.96 fillcolor rgb '#F3E5F0' fillstyle solid noborder
set label 'tilesweep-tbb /2 (1 used)' at screen 0.5909, screen 0.5984 front center textcolor rgb '#000000'
set label 'tie: auto /2 (1 used)' at screen 0.5909, screen 0.5827 front center textcolor rgb '#000000'
set object rectangle from 1.51, 8.52 rto 0.98, 0.96 fillcolor rgb '#F3E5F0' fillstyle solid noborder
set label 'tilesweep-tbb /2' at screen 0.8615, screen 0.5984 front center textcolor rgb '#000000'
set label 'undecided: auto /2' at screen 0.8615, screen 0.5827 front center textcolor rgb '#000000'
set object rectangle from -0.49, 9.52 rto 0.98, 0.96 fillcolor rgb '#CCC7E1' fillstyle solid noborder
set label 'bitcoast' at screen 0.3204, screen 0.5606 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb' at screen 0.3204, screen 0.5449 front center textcolor rgb '#000000'
set object rectangle from 0.51, 9.52 rto 0.98, 0.96 fillcolor rgb '#CCC7E1' fillstyle solid noborder
set label 'bitcoast' at screen 0.5909, screen 0.5606 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb /2 (1 used)' at screen 0.5909, screen 0.5449 front center textcolor rgb '#000000'
set object rectangle from 1.51, 9.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2' at screen 0.8615, screen 0.5606 front center textcolor rgb '#000000'
set label 'undecided: auto /2 +1' at screen 0.8615, screen 0.5449 front center textcolor rgb '#000000'
set object rectangle from -0.49, 10.52 rto 0.98, 0.96 fillcolor rgb '#CCC7E1' fillstyle solid noborder
set label 'bitcoast' at screen 0.3204, screen 0.5228 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2 (1 used) +1' at screen 0.3204, screen 0.5071 front center textcolor rgb '#000000'
set object rectangle from 0.51, 10.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2 (1 used)' at screen 0.5909, screen 0.5228 front center textcolor rgb '#000000'
set label 'tie: auto /2 (1 used)' at screen 0.5909, screen 0.5071 front center textcolor rgb '#000000'
set object rectangle from 1.51, 10.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.5228 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2' at screen 0.8615, screen 0.5071 front center textcolor rgb '#000000'
set object rectangle from -0.49, 11.52 rto 0.98, 0.96 fillcolor rgb '#CCC7E1' fillstyle solid noborder
set label 'bitcoast' at screen 0.3204, screen 0.4850 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb /2 (1 used) +1' at screen 0.3204, screen 0.4693 front center textcolor rgb '#000000'
set object rectangle from 0.51, 11.52 rto 0.98, 0.96 fillcolor rgb '#F3E5F0' fillstyle solid noborder
set label 'tilesweep-tbb /2 (1 used)' at screen 0.5909, screen 0.4850 front center textcolor rgb '#000000'
set label 'tie: auto /2 (1 used)' at screen 0.5909, screen 0.4693 front center textcolor rgb '#000000'
set object rectangle from 1.51, 11.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.4850 front center textcolor rgb '#000000'
set label 'tie: tilesweep-tbb /2' at screen 0.8615, screen 0.4693 front center textcolor rgb '#000000'
set object rectangle from -0.49, 12.52 rto 0.98, 0.96 fillcolor rgb '#CCC7E1' fillstyle solid noborder
set label 'bitcoast' at screen 0.3204, screen 0.4472 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2 (1 used) +2' at screen 0.3204, screen 0.4315 front center textcolor rgb '#000000'
set object rectangle from 0.51, 12.52 rto 0.98, 0.96 fillcolor rgb '#F3E5F0' fillstyle solid noborder
set label 'tilesweep-tbb /2 (1 used)' at screen 0.5909, screen 0.4472 front center textcolor rgb '#000000'
set label 'tie: auto /2 (1 used)' at screen 0.5909, screen 0.4315 front center textcolor rgb '#000000'
set object rectangle from 1.51, 12.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.4472 front center textcolor rgb '#000000'
set label 'undecided: tilesweep-tbb /2' at screen 0.8615, screen 0.4315 front center textcolor rgb '#000000'
set object rectangle from -0.49, 13.52 rto 0.98, 0.96 fillcolor rgb '#CCC7E1' fillstyle solid noborder
set label 'bitcoast' at screen 0.3204, screen 0.4094 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb /2 (1 used) +1' at screen 0.3204, screen 0.3937 front center textcolor rgb '#000000'
set object rectangle from 0.51, 13.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb' at screen 0.5909, screen 0.4094 front center textcolor rgb '#000000'
set label 'tie: bitcoast +1' at screen 0.5909, screen 0.3937 front center textcolor rgb '#000000'
set object rectangle from 1.51, 13.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.4094 front center textcolor rgb '#000000'
set label 'undecided: tilesweep-tbb /2' at screen 0.8615, screen 0.3937 front center textcolor rgb '#000000'
set object rectangle from -0.49, 14.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb' at screen 0.3204, screen 0.3717 front center textcolor rgb '#000000'
set label 'undecided: bitcoast +2' at screen 0.3204, screen 0.3559 front center textcolor rgb '#000000'
set object rectangle from 0.51, 14.52 rto 0.98, 0.96 fillcolor rgb '#F3E5F0' fillstyle solid noborder
set label 'tilesweep-tbb /2 (1 used)' at screen 0.5909, screen 0.3717 front center textcolor rgb '#000000'
set label 'tie: auto /2 (1 used)' at screen 0.5909, screen 0.3559 front center textcolor rgb '#000000'
set object rectangle from 1.51, 14.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.3717 front center textcolor rgb '#000000'
set label 'undecided: tilesweep-tbb /2' at screen 0.8615, screen 0.3559 front center textcolor rgb '#000000'
set object rectangle from -0.49, 15.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2 (1 used)' at screen 0.3204, screen 0.3339 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb' at screen 0.3204, screen 0.3181 front center textcolor rgb '#000000'
set object rectangle from 0.51, 15.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2 (1 used)' at screen 0.5909, screen 0.3339 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb' at screen 0.5909, screen 0.3181 front center textcolor rgb '#000000'
set object rectangle from 1.51, 15.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.3339 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb /2' at screen 0.8615, screen 0.3181 front center textcolor rgb '#000000'
set object rectangle from -0.49, 16.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2 (1 used)' at screen 0.3204, screen 0.2961 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb' at screen 0.3204, screen 0.2803 front center textcolor rgb '#000000'
set object rectangle from 0.51, 16.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2 (1 used)' at screen 0.5909, screen 0.2961 front center textcolor rgb '#000000'
set label 'tie: auto /2 (1 used)' at screen 0.5909, screen 0.2803 front center textcolor rgb '#000000'
set object rectangle from 1.51, 16.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.2961 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2' at screen 0.8615, screen 0.2803 front center textcolor rgb '#000000'
set object rectangle from -0.49, 17.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2 (1 used)' at screen 0.3204, screen 0.2583 front center textcolor rgb '#000000'
set label 'undecided: auto /2 (1 used)' at screen 0.3204, screen 0.2425 front center textcolor rgb '#000000'
set object rectangle from 0.51, 17.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto' at screen 0.5909, screen 0.2583 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb' at screen 0.5909, screen 0.2425 front center textcolor rgb '#000000'
set object rectangle from 1.51, 17.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2' at screen 0.8615, screen 0.2583 front center textcolor rgb '#000000'
set label 'tie: auto /2' at screen 0.8615, screen 0.2425 front center textcolor rgb '#000000'
set object rectangle from -0.49, 18.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2 (1 used)' at screen 0.3204, screen 0.2205 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2 (1 used)' at screen 0.3204, screen 0.2047 front center textcolor rgb '#000000'
set object rectangle from 0.51, 18.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto' at screen 0.5909, screen 0.2205 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb /2 (1 used)' at screen 0.5909, screen 0.2047 front center textcolor rgb '#000000'
set object rectangle from 1.51, 18.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.2205 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb /2' at screen 0.8615, screen 0.2047 front center textcolor rgb '#000000'
set object rectangle from -0.49, 19.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2 (1 used)' at screen 0.3204, screen 0.1827 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb /2 (1 used)' at screen 0.3204, screen 0.1669 front center textcolor rgb '#000000'
set object rectangle from 0.51, 19.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb' at screen 0.5909, screen 0.1827 front center textcolor rgb '#000000'
set label 'tie: auto /2 (1 used)' at screen 0.5909, screen 0.1669 front center textcolor rgb '#000000'
set object rectangle from 1.51, 19.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2' at screen 0.8615, screen 0.1827 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2' at screen 0.8615, screen 0.1669 front center textcolor rgb '#000000'
set object rectangle from -0.49, 20.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto' at screen 0.3204, screen 0.1449 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb' at screen 0.3204, screen 0.1291 front center textcolor rgb '#000000'
set object rectangle from 0.51, 20.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2 (1 used)' at screen 0.5909, screen 0.1449 front center textcolor rgb '#000000'
set label 'undecided: bitwave-tbb /2 (1 used)' at screen 0.5909, screen 0.1291 front center textcolor rgb '#000000'
set object rectangle from 1.51, 20.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2' at screen 0.8615, screen 0.1449 front center textcolor rgb '#000000'
set label 'undecided: auto /2' at screen 0.8615, screen 0.1291 front center textcolor rgb '#000000'
set object rectangle from -0.49, 21.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto /2 (1 used)' at screen 0.3204, screen 0.1071 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb' at screen 0.3204, screen 0.0913 front center textcolor rgb '#000000'
set object rectangle from 0.51, 21.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2 (1 used)' at screen 0.5909, screen 0.1071 front center textcolor rgb '#000000'
set label 'tie: auto' at screen 0.5909, screen 0.0913 front center textcolor rgb '#000000'
set object rectangle from 1.51, 21.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2' at screen 0.8615, screen 0.1071 front center textcolor rgb '#000000'
set label 'undecided: auto /2' at screen 0.8615, screen 0.0913 front center textcolor rgb '#000000'
set object rectangle from -0.49, 22.52 rto 0.98, 0.96 fillcolor rgb '#E1C7D4' fillstyle solid noborder
set label 'auto' at screen 0.3204, screen 0.0693 front center textcolor rgb '#000000'
set label 'tie: bitwave-tbb' at screen 0.3204, screen 0.0535 front center textcolor rgb '#000000'
set object rectangle from 0.51, 22.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb' at screen 0.5909, screen 0.0693 front center textcolor rgb '#000000'
set label 'undecided: auto' at screen 0.5909, screen 0.0535 front center textcolor rgb '#000000'
set object rectangle from 1.51, 22.52 rto 0.98, 0.96 fillcolor rgb '#FBF1DB' fillstyle solid noborder
set label 'bitwave-tbb /2' at screen 0.8615, screen 0.0693 front center textcolor rgb '#000000'
set label 'undecided: auto /2' at screen 0.8615, screen 0.0535 front center textcolor rgb '#000000'
plot '+' using 1:(-1) with dots notitle
