# winners-tomato-scatter-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'winners-tomato-scatter-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 586/72.0, 208/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 586, 208 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1604; set rmargin at screen 0.9795
set tmargin at screen 0.7308; set bmargin at screen 0.1538
set label 'The fastest on tomato scatter, answer' at screen 0.0205, screen 0.9135 font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0205, screen 0.8221 textcolor rgb '#555555'
set xrange [0:1]
set yrange [3:0]
unset tics
unset border
set label '2048×2048' at first 0.5, graph 0 center offset 0, -0.8
set label 'walls=0' at graph 0, first 0.5 right offset -1, 0
set object rectangle from 0.01, 0.03 to 0.99, 0.97 fillcolor rgb '#882255' fillstyle solid 1 noborder
set label 'auto /2' at 0.5, 0.33 center front textcolor rgb 'white'
set label 'wins by 12.5×' at 0.5, 0.7 center front font small_font textcolor rgb 'white'
set label 'walls=0.25' at graph 0, first 1.5 right offset -1, 0
set object rectangle from 0.01, 1.03 to 0.99, 1.97 fillcolor rgb '#882255' fillstyle solid 1 noborder
set label 'auto /2' at 0.5, 1.33 center front textcolor rgb 'white'
set label 'wins by 7.23×' at 0.5, 1.7 center front font small_font textcolor rgb 'white'
set label 'walls=0.39' at graph 0, first 2.5 right offset -1, 0
set object rectangle from 0.01, 2.03 to 0.99, 2.97 fillcolor rgb '#882255' fillstyle solid 1 noborder
set label 'auto /2' at 0.5, 2.33 center front textcolor rgb 'white'
set label 'wins by 3.51×' at 0.5, 2.7 center front font small_font textcolor rgb 'white'
plot -1 notitle
