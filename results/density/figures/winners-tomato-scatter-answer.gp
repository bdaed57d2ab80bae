# winners-tomato-scatter-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'winners-tomato-scatter-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 586/72.0, 408/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 586, 408 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1604; set rmargin at screen 0.9795
set tmargin at screen 0.8627; set bmargin at screen 0.0784
set label 'The fastest on tomato scatter, answer' at screen 0.0205, screen 0.9559 font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0205, screen 0.9093 textcolor rgb '#555555'
set xrange [0:3]
set yrange [8:0]
unset tics
unset border
set label '128×128' at first 0.5, graph 0 center offset 0, -0.8
set label '512×512' at first 1.5, graph 0 center offset 0, -0.8
set label '2048×2048' at first 2.5, graph 0 center offset 0, -0.8
set label 'walls=0' at graph 0, first 0.5 right offset -1, 0
set object rectangle from 0.01, 0.03 to 0.99, 0.97 fillcolor rgb '#90C987' fillstyle solid 1 noborder
set label 'settle' at 0.5, 0.33 center front textcolor rgb 'black'
set label 'wins by 1.90×' at 0.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 0.03 to 1.99, 0.97 fillcolor rgb '#90C987' fillstyle solid 1 noborder
set label 'settle' at 1.5, 0.33 center front textcolor rgb 'black'
set label 'wins by 2.34×' at 1.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 0.03 to 2.99, 0.97 fillcolor rgb '#90C987' fillstyle solid 1 noborder
set label 'settle' at 2.5, 0.33 center front textcolor rgb 'black'
set label 'wins by 2.44×' at 2.5, 0.7 center front font small_font textcolor rgb 'black'
set label 'walls=0.2' at graph 0, first 1.5 right offset -1, 0
set object rectangle from 0.01, 1.03 to 0.99, 1.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 0.5, 1.33 center front textcolor rgb 'black'
set label 'wins by 1.14×' at 0.5, 1.7 center front font small_font textcolor rgb 'black'
set arrow from 0, 1 to 1, 1 nohead front lw 4 lc rgb 'black'
set object rectangle from 1.01, 1.03 to 1.99, 1.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 1.5, 1.33 center front textcolor rgb 'black'
set label 'wins by 1.44×' at 1.5, 1.7 center front font small_font textcolor rgb 'black'
set arrow from 1, 1 to 2, 1 nohead front lw 4 lc rgb 'black'
set object rectangle from 2.01, 1.03 to 2.99, 1.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 2.5, 1.33 center front textcolor rgb 'black'
set label 'wins by 1.41×' at 2.5, 1.7 center front font small_font textcolor rgb 'black'
set arrow from 2, 1 to 3, 1 nohead front lw 4 lc rgb 'black'
set label 'walls=0.3' at graph 0, first 2.5 right offset -1, 0
set object rectangle from 0.01, 2.03 to 0.99, 2.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 0.5, 2.33 center front textcolor rgb 'black'
set label 'wins by 1.45×' at 0.5, 2.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 2.03 to 1.99, 2.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 1.5, 2.33 center front textcolor rgb 'black'
set label 'wins by 2.00×' at 1.5, 2.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 2.03 to 2.99, 2.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 2.5, 2.33 center front textcolor rgb 'black'
set label 'wins by 1.72×' at 2.5, 2.7 center front font small_font textcolor rgb 'black'
set label 'walls=0.36' at graph 0, first 3.5 right offset -1, 0
set object rectangle from 0.01, 3.03 to 0.99, 3.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 0.5, 3.33 center front textcolor rgb 'black'
set label 'wins by 1.49×' at 0.5, 3.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 3.03 to 1.99, 3.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 1.5, 3.33 center front textcolor rgb 'black'
set label 'wins by 1.94×' at 1.5, 3.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 3.03 to 2.99, 3.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 2.5, 3.33 center front textcolor rgb 'black'
set label 'wins by 1.89×' at 2.5, 3.7 center front font small_font textcolor rgb 'black'
set label 'walls=0.39' at graph 0, first 4.5 right offset -1, 0
set object rectangle from 0.01, 4.03 to 0.99, 4.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'bitwave' at 0.5, 4.33 center front textcolor rgb 'black'
set label 'undecided: walk +2' at 0.5, 4.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 4.03 to 1.99, 4.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 1.5, 4.33 center front textcolor rgb 'black'
set label 'wins by 1.40×' at 1.5, 4.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 4.03 to 2.99, 4.97 fillcolor rgb '#88CCEE' fillstyle solid 1 noborder
set label 'bitwave' at 2.5, 4.33 center front textcolor rgb 'black'
set label 'wins by 1.57×' at 2.5, 4.7 center front font small_font textcolor rgb 'black'
set label 'walls=0.41' at graph 0, first 5.5 right offset -1, 0
set object rectangle from 0.01, 5.03 to 0.99, 5.97 fillcolor rgb '#90C987' fillstyle solid 0.25 noborder
set label 'settle' at 0.5, 5.33 center front textcolor rgb 'black'
set label 'undecided: walk +2' at 0.5, 5.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 5.03 to 1.99, 5.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'walk' at 1.5, 5.33 center front textcolor rgb 'black'
set label 'undecided: bitwave +1' at 1.5, 5.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 5.03 to 2.99, 5.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'bitwave' at 2.5, 5.33 center front textcolor rgb 'black'
set label 'undecided: settle +2' at 2.5, 5.7 center front font small_font textcolor rgb 'black'
set label 'walls=0.43' at graph 0, first 6.5 right offset -1, 0
set object rectangle from 0.01, 6.03 to 0.99, 6.97 fillcolor rgb '#90C987' fillstyle solid 0.25 noborder
set label 'settle' at 0.5, 6.33 center front textcolor rgb 'black'
set label 'undecided: walk +1' at 0.5, 6.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 6.03 to 1.99, 6.97 fillcolor rgb '#0072B2' fillstyle solid 0.25 noborder
set label 'bitqueue' at 1.5, 6.33 center front textcolor rgb 'black'
set label 'undecided: settle +3' at 1.5, 6.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 6.03 to 2.99, 6.97 fillcolor rgb '#90C987' fillstyle solid 0.25 noborder
set label 'settle' at 2.5, 6.33 center front textcolor rgb 'black'
set label 'undecided: bitqueue' at 2.5, 6.7 center front font small_font textcolor rgb 'black'
set label 'walls=0.5' at graph 0, first 7.5 right offset -1, 0
set object rectangle from 0.01, 7.03 to 0.99, 7.97 fillcolor rgb '#44AA99' fillstyle solid 1 noborder
set label 'frontier' at 0.5, 7.33 center front textcolor rgb 'black'
set label 'wins by 1.25×' at 0.5, 7.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 7.03 to 1.99, 7.97 fillcolor rgb '#90C987' fillstyle solid 0.25 noborder
set label 'settle' at 1.5, 7.33 center front textcolor rgb 'black'
set label 'undecided: bitqueue' at 1.5, 7.7 center front font small_font textcolor rgb 'black'
set arrow from 1, 7 to 1, 8 nohead front lw 4 lc rgb 'black'
set object rectangle from 2.01, 7.03 to 2.99, 7.97 fillcolor rgb '#0072B2' fillstyle solid 0.25 noborder
set label 'bitqueue' at 2.5, 7.33 center front textcolor rgb 'black'
set label 'undecided: settle +1' at 2.5, 7.7 center front font small_font textcolor rgb 'black'
plot -1 notitle
