# winners.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'winners'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 872/72.0, 208/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 872, 208 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1560; set rmargin at screen 0.9862
set tmargin at screen 0.7308; set bmargin at screen 0.1538
set label 'The fastest variant at each size' at screen 0.0138, screen 0.9135 font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0138, screen 0.8221 textcolor rgb '#555555'
set xrange [0:4]
set yrange [3:0]
unset tics
unset border
set label '64×64' at first 0.5, graph 0 center offset 0, -0.8
set label '256×256' at first 1.5, graph 0 center offset 0, -0.8
set label '1024×1024' at first 2.5, graph 0 center offset 0, -0.8
set label '2048×2048' at first 3.5, graph 0 center offset 0, -0.8
set label 'tomato scatter' at graph 0, first 0.5 right offset -1, 0
set object rectangle from 0.01, 0.03 to 0.99, 0.97 fillcolor rgb '#E69F00' fillstyle solid 1 noborder
set label 'settle-tbb /2' at 0.5, 0.33 center front textcolor rgb 'black'
set label 'wins by 1.03×' at 0.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 0.03 to 1.99, 0.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 1.5, 0.33 center front textcolor rgb 'black'
set label 'undecided: bitwave-tbb /2 +5' at 1.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 0.03 to 2.99, 0.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 2.5, 0.33 center front textcolor rgb 'black'
set label 'undecided: bitwave-omp /2 +6' at 2.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 0.03 to 3.99, 0.97 fillcolor rgb '#DDCC77' fillstyle solid 0.25 noborder
set label 'bitwave-tbb /2' at 3.5, 0.33 center front textcolor rgb 'black'
set label 'undecided: bitwave-omp /2 +11' at 3.5, 0.7 center front font small_font textcolor rgb 'black'
set label 'iceberg dumbbell' at graph 0, first 1.5 right offset -1, 0
set object rectangle from 0.01, 1.03 to 0.99, 1.97 fillcolor rgb '#6699CC' fillstyle solid 1 noborder
set label 'bitcoast' at 0.5, 1.33 center front textcolor rgb 'black'
set label 'wins by 1.06×' at 0.5, 1.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 1.03 to 1.99, 1.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 1.33 center front textcolor rgb 'black'
set label 'tie: bitcoast' at 1.5, 1.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 1.03 to 2.99, 1.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 2.5, 1.33 center front textcolor rgb 'black'
set label 'undecided: auto /2 +3' at 2.5, 1.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 1.03 to 3.99, 1.97 fillcolor rgb '#D55E00' fillstyle solid 0.25 noborder
set label 'tilesweep-tbb /2' at 3.5, 1.33 center front textcolor rgb 'black'
set label 'undecided: auto /2 +1' at 3.5, 1.7 center front font small_font textcolor rgb 'black'
set label 'swan ponds' at graph 0, first 2.5 right offset -1, 0
set object rectangle from 0.01, 2.03 to 0.99, 2.97 fillcolor rgb '#88CCEE' fillstyle solid 0.25 noborder
set label 'bitwave' at 0.5, 2.33 center front textcolor rgb 'black'
set label 'tie: bitwave-tbb /2 +2' at 0.5, 2.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 2.03 to 1.99, 2.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 2.33 center front textcolor rgb 'black'
set label 'tie: bitwave-tbb /2 +6' at 1.5, 2.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 2.03 to 2.99, 2.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 2.5, 2.33 center front textcolor rgb 'black'
set label 'tie: auto /2 +6' at 2.5, 2.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 2.03 to 3.99, 2.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 3.5, 2.33 center front textcolor rgb 'black'
set label 'undecided: bitwave-tbb /2 +1' at 3.5, 2.7 center front font small_font textcolor rgb 'black'
plot -1 notitle
