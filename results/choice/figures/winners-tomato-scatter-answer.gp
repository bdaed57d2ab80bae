# winners-tomato-scatter-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'winners-tomato-scatter-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 586/72.0, 168/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 586, 168 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1604; set rmargin at screen 0.9795
set tmargin at screen 0.6667; set bmargin at screen 0.1905
set label 'The fastest on tomato scatter, answer' at screen 0.0205, screen 0.8929 font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0205, screen 0.7798 textcolor rgb '#555555'
set xrange [0:3]
set yrange [2:0]
unset tics
unset border
set label '64×64' at first 0.5, graph 0 center offset 0, -0.8
set label '384×384' at first 1.5, graph 0 center offset 0, -0.8
set label '2048×2048' at first 2.5, graph 0 center offset 0, -0.8
set label 'walls=0' at graph 0, first 0.5 right offset -1, 0
set object rectangle from 0.01, 0.03 to 0.99, 0.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'settle-tbb' at 0.5, 0.33 center front textcolor rgb 'black'
set label 'wins by 1.18×' at 0.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 0.03 to 1.99, 0.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'settle-tbb /2' at 1.5, 0.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 1.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 0.03 to 2.99, 0.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'settle-tbb /2' at 2.5, 0.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 0.7 center front font small_font textcolor rgb 'black'
set label 'walls=0.25' at graph 0, first 1.5 right offset -1, 0
set object rectangle from 0.01, 1.03 to 0.99, 1.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'settle-tbb /2' at 0.5, 1.33 center front textcolor rgb 'black'
set label 'wins by 1.13×' at 0.5, 1.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 1.03 to 1.99, 1.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 1.5, 1.33 center front textcolor rgb 'black'
set label 'tie: leap +1' at 1.5, 1.7 center front font small_font textcolor rgb 'black'
set arrow from 1, 1 to 1, 2 nohead front lw 4 lc rgb 'black'
set object rectangle from 2.01, 1.03 to 2.99, 1.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 2.5, 1.33 center front textcolor rgb 'black'
set label 'undecided: auto /2' at 2.5, 1.7 center front font small_font textcolor rgb 'black'
plot -1 notitle
