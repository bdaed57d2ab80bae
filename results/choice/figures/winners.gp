# winners.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'winners'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 711/72.0, 1048/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 711, 1048 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2700; set rmargin at screen 0.9831
set tmargin at screen 0.9466; set bmargin at screen 0.0305
set label 'The fastest variant at each size' at screen 0.0169, screen 0.9828 font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0169, screen 0.9647 textcolor rgb '#555555'
set xrange [0:3]
set yrange [24:0]
unset tics
unset border
set label '64×64' at first 0.5, graph 0 center offset 0, -0.8
set label '384×384' at first 1.5, graph 0 center offset 0, -0.8
set label '2048×2048' at first 2.5, graph 0 center offset 0, -0.8
set label 'tomato corridor, answer' at graph 0, first 0.5 right offset -1, 0
set object rectangle from 0.01, 0.03 to 0.99, 0.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'settle-tbb' at 0.5, 0.33 center front textcolor rgb 'black'
set label 'wins by 1.10×' at 0.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 0.03 to 1.99, 0.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'settle-tbb /2' at 1.5, 0.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 0.03 to 2.99, 0.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'settle-tbb' at 2.5, 0.33 center front textcolor rgb 'black'
set label 'undecided: auto' at 2.5, 0.7 center front font small_font textcolor rgb 'black'
set label 'tomato maze, answer' at graph 0, first 1.5 right offset -1, 0
set object rectangle from 0.01, 1.03 to 0.99, 1.97 fillcolor rgb '#0072B2' fillstyle solid 0.25 noborder
set label 'bitqueue' at 0.5, 1.33 center front textcolor rgb 'black'
set label 'undecided: walk-tbb' at 0.5, 1.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 1.03 to 1.99, 1.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'walk-tbb /2' at 1.5, 1.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 1.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 1.03 to 2.99, 1.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'walk-tbb' at 2.5, 1.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 1.7 center front font small_font textcolor rgb 'black'
set label 'tomato rooms, answer' at graph 0, first 2.5 right offset -1, 0
set object rectangle from 0.01, 2.03 to 0.99, 2.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'settle-tbb /2' at 0.5, 2.33 center front textcolor rgb 'black'
set label 'wins by 1.16×' at 0.5, 2.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 2.03 to 1.99, 2.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'settle-tbb /2' at 1.5, 2.33 center front textcolor rgb 'black'
set label 'undecided: auto /2 +2' at 1.5, 2.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 2.03 to 2.99, 2.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 2.33 center front textcolor rgb 'black'
set label 'undecided: settle-tbb /2 +1' at 2.5, 2.7 center front font small_font textcolor rgb 'black'
set label 'tomato spiral, answer' at graph 0, first 3.5 right offset -1, 0
set object rectangle from 0.01, 3.03 to 0.99, 3.97 fillcolor rgb '#0072B2' fillstyle solid 1 noborder
set label 'bitqueue' at 0.5, 3.33 center front textcolor rgb 'white'
set label 'wins by 1.25×' at 0.5, 3.7 center front font small_font textcolor rgb 'white'
set object rectangle from 1.01, 3.03 to 1.99, 3.97 fillcolor rgb '#0072B2' fillstyle solid 1 noborder
set label 'bitqueue' at 1.5, 3.33 center front textcolor rgb 'white'
set label 'wins by 1.15×' at 1.5, 3.7 center front font small_font textcolor rgb 'white'
set object rectangle from 2.01, 3.03 to 2.99, 3.97 fillcolor rgb '#0072B2' fillstyle solid 1 noborder
set label 'bitqueue' at 2.5, 3.33 center front textcolor rgb 'white'
set label 'wins by 1.16×' at 2.5, 3.7 center front font small_font textcolor rgb 'white'
set label 'tomato corridor, field' at graph 0, first 4.5 right offset -1, 0
set object rectangle from 0.01, 4.03 to 0.99, 4.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'settle-tbb /2' at 0.5, 4.33 center front textcolor rgb 'black'
set label 'wins by 1.10×' at 0.5, 4.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 4.03 to 1.99, 4.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'settle-tbb' at 1.5, 4.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 4.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 4.03 to 2.99, 4.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'settle-tbb /2' at 2.5, 4.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 4.7 center front font small_font textcolor rgb 'black'
set label 'tomato maze, field' at graph 0, first 5.5 right offset -1, 0
set object rectangle from 0.01, 5.03 to 0.99, 5.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'walk-tbb' at 0.5, 5.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 0.5, 5.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 5.03 to 1.99, 5.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'walk-tbb /2' at 1.5, 5.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 5.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 5.03 to 2.99, 5.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 5.33 center front textcolor rgb 'black'
set label 'undecided: walk-tbb' at 2.5, 5.7 center front font small_font textcolor rgb 'black'
set label 'tomato rooms, field' at graph 0, first 6.5 right offset -1, 0
set object rectangle from 0.01, 6.03 to 0.99, 6.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'settle-tbb /2' at 0.5, 6.33 center front textcolor rgb 'black'
set label 'wins by 1.13×' at 0.5, 6.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 6.03 to 1.99, 6.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'settle-tbb /2' at 1.5, 6.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 1.5, 6.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 6.03 to 2.99, 6.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 6.33 center front textcolor rgb 'black'
set label 'undecided: settle-tbb /2' at 2.5, 6.7 center front font small_font textcolor rgb 'black'
set label 'tomato spiral, field' at graph 0, first 7.5 right offset -1, 0
set object rectangle from 0.01, 7.03 to 0.99, 7.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'walk-tbb' at 0.5, 7.33 center front textcolor rgb 'black'
set label 'undecided: auto +2' at 0.5, 7.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 7.03 to 1.99, 7.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'walk-tbb /2' at 1.5, 7.33 center front textcolor rgb 'black'
set label 'tie: auto /2 +2' at 1.5, 7.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 7.03 to 2.99, 7.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'settle-tbb /2' at 2.5, 7.33 center front textcolor rgb 'black'
set label 'wins by 1.11×' at 2.5, 7.7 center front font small_font textcolor rgb 'black'
set arrow from 2, 7 to 2, 8 nohead front lw 4 lc rgb 'black'
set label 'iceberg dumbbell, answer' at graph 0, first 8.5 right offset -1, 0
set object rectangle from 0.01, 8.03 to 0.99, 8.97 fillcolor rgb '#6699CC' fillstyle solid 1 noborder
set label 'bitcoast' at 0.5, 8.33 center front textcolor rgb 'black'
set label 'wins by 1.06×' at 0.5, 8.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 8.03 to 1.99, 8.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 8.33 center front textcolor rgb 'black'
set label 'tie: bitcoast' at 1.5, 8.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 8.03 to 2.99, 8.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 2.5, 8.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 2.5, 8.7 center front font small_font textcolor rgb 'black'
set label 'iceberg lakes, answer' at graph 0, first 9.5 right offset -1, 0
set object rectangle from 0.01, 9.03 to 0.99, 9.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 0.5, 9.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 0.5, 9.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 9.03 to 1.99, 9.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 1.5, 9.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 9.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 9.03 to 2.99, 9.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 9.33 center front textcolor rgb 'black'
set label 'undecided: tilesweep-tbb /2' at 2.5, 9.7 center front font small_font textcolor rgb 'black'
set label 'iceberg rough, answer' at graph 0, first 10.5 right offset -1, 0
set object rectangle from 0.01, 10.03 to 0.99, 10.97 fillcolor rgb '#6699CC' fillstyle solid 1 noborder
set label 'bitcoast' at 0.5, 10.33 center front textcolor rgb 'black'
set label 'wins by 1.11×' at 0.5, 10.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 10.03 to 1.99, 10.97 fillcolor rgb '#6699CC' fillstyle solid 1 noborder
set label 'bitcoast' at 1.5, 10.33 center front textcolor rgb 'black'
set label 'wins by 1.07×' at 1.5, 10.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 10.03 to 2.99, 10.97 fillcolor rgb '#882255' fillstyle solid 1 noborder
set label 'auto /2' at 2.5, 10.33 center front textcolor rgb 'white'
set label 'wins by 1.25×' at 2.5, 10.7 center front font small_font textcolor rgb 'white'
set arrow from 2, 10 to 2, 11 nohead front lw 4 lc rgb 'black'
set label 'iceberg slab, answer' at graph 0, first 11.5 right offset -1, 0
set object rectangle from 0.01, 11.03 to 0.99, 11.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 0.5, 11.33 center front textcolor rgb 'black'
set label 'undecided: auto' at 0.5, 11.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 11.03 to 1.99, 11.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 1.5, 11.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 11.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 11.03 to 2.99, 11.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 11.33 center front textcolor rgb 'black'
set label 'undecided: tilesweep-tbb /2' at 2.5, 11.7 center front font small_font textcolor rgb 'black'
set label 'iceberg dumbbell, field' at graph 0, first 12.5 right offset -1, 0
set object rectangle from 0.01, 12.03 to 0.99, 12.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 0.5, 12.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 12.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 12.03 to 1.99, 12.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 1.5, 12.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 12.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 12.03 to 2.99, 12.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 2.5, 12.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 12.7 center front font small_font textcolor rgb 'black'
set label 'iceberg lakes, field' at graph 0, first 13.5 right offset -1, 0
set object rectangle from 0.01, 13.03 to 0.99, 13.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 0.5, 13.33 center front textcolor rgb 'black'
set label 'undecided: auto' at 0.5, 13.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 13.03 to 1.99, 13.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 13.33 center front textcolor rgb 'black'
set label 'tie: tilesweep-tbb /2' at 1.5, 13.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 13.03 to 2.99, 13.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 2.5, 13.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 13.7 center front font small_font textcolor rgb 'black'
set label 'iceberg rough, field' at graph 0, first 14.5 right offset -1, 0
set object rectangle from 0.01, 14.03 to 0.99, 14.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto' at 0.5, 14.33 center front textcolor rgb 'black'
set label 'undecided: bitcoast' at 0.5, 14.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 14.03 to 1.99, 14.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 1.5, 14.33 center front textcolor rgb 'black'
set label 'undecided: auto' at 1.5, 14.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 14.03 to 2.99, 14.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 2.5, 14.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 14.7 center front font small_font textcolor rgb 'black'
set label 'iceberg slab, field' at graph 0, first 15.5 right offset -1, 0
set object rectangle from 0.01, 15.03 to 0.99, 15.97 fillcolor rgb '#D55E00' fillstyle solid 1 noborder
set label 'tilesweep-tbb' at 0.5, 15.33 center front textcolor rgb 'white'
set label 'wins by 1.19×' at 0.5, 15.7 center front font small_font textcolor rgb 'white'
set object rectangle from 1.01, 15.03 to 1.99, 15.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 1.5, 15.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 15.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 15.03 to 2.99, 15.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 2.5, 15.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 15.7 center front font small_font textcolor rgb 'black'
set label 'iceberg terrain, field' at graph 0, first 16.5 right offset -1, 0
set object rectangle from 0.01, 16.03 to 0.99, 16.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 0.5, 16.33 center front textcolor rgb 'black'
set label 'undecided: auto' at 0.5, 16.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 16.03 to 1.99, 16.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 1.5, 16.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 16.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 16.03 to 2.99, 16.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 2.5, 16.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 16.7 center front font small_font textcolor rgb 'black'
set label 'swan channel, answer' at graph 0, first 17.5 right offset -1, 0
set object rectangle from 0.01, 17.03 to 0.99, 17.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb' at 0.5, 17.33 center front textcolor rgb 'black'
set label 'tie: auto' at 0.5, 17.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 17.03 to 1.99, 17.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 17.33 center front textcolor rgb 'black'
set label 'tie: bitwave-tbb /2' at 1.5, 17.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 17.03 to 2.99, 17.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 17.33 center front textcolor rgb 'black'
set label 'tie: bitwave-tbb /2' at 2.5, 17.7 center front font small_font textcolor rgb 'black'
set label 'swan floes, answer' at graph 0, first 18.5 right offset -1, 0
set object rectangle from 0.01, 18.03 to 0.99, 18.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 0.5, 18.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 18.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 18.03 to 1.99, 18.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 18.33 center front textcolor rgb 'black'
set label 'undecided: bitwave-tbb' at 1.5, 18.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 18.03 to 2.99, 18.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 2.5, 18.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 2.5, 18.7 center front font small_font textcolor rgb 'black'
set label 'swan ponds, answer' at graph 0, first 19.5 right offset -1, 0
set object rectangle from 0.01, 19.03 to 0.99, 19.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 0.5, 19.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 19.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 19.03 to 1.99, 19.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 1.5, 19.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 19.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 19.03 to 2.99, 19.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 19.33 center front textcolor rgb 'black'
set label 'tie: bitwave-tbb /2' at 2.5, 19.7 center front font small_font textcolor rgb 'black'
set label 'swan solid, answer' at graph 0, first 20.5 right offset -1, 0
set object rectangle from 0.01, 20.03 to 0.99, 20.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb' at 0.5, 20.33 center front textcolor rgb 'black'
set label 'tie: auto' at 0.5, 20.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 20.03 to 1.99, 20.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 1.5, 20.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 20.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 20.03 to 2.99, 20.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 2.5, 20.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 20.7 center front font small_font textcolor rgb 'black'
set label 'swan channel, field' at graph 0, first 21.5 right offset -1, 0
set object rectangle from 0.01, 21.03 to 0.99, 21.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 0.5, 21.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 21.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 21.03 to 1.99, 21.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 1.5, 21.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 21.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 21.03 to 2.99, 21.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 2.5, 21.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 21.7 center front font small_font textcolor rgb 'black'
set label 'swan floes, field' at graph 0, first 22.5 right offset -1, 0
set object rectangle from 0.01, 22.03 to 0.99, 22.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto' at 0.5, 22.33 center front textcolor rgb 'black'
set label 'tie: bitwave-tbb' at 0.5, 22.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 22.03 to 1.99, 22.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 22.33 center front textcolor rgb 'black'
set label 'undecided: bitwave-tbb /2' at 1.5, 22.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 22.03 to 2.99, 22.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 22.33 center front textcolor rgb 'black'
set label 'undecided: bitwave-tbb /2' at 2.5, 22.7 center front font small_font textcolor rgb 'black'
set label 'swan solid, field' at graph 0, first 23.5 right offset -1, 0
set object rectangle from 0.01, 23.03 to 0.99, 23.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb' at 0.5, 23.33 center front textcolor rgb 'black'
set label 'tie: auto' at 0.5, 23.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 23.03 to 1.99, 23.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb' at 1.5, 23.33 center front textcolor rgb 'black'
set label 'tie: auto' at 1.5, 23.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 23.03 to 2.99, 23.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 2.5, 23.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 23.7 center front font small_font textcolor rgb 'black'
plot -1 notitle
