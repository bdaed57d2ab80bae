# winners.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'winners'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 636/72.0, 568/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 636, 568 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2138; set rmargin at screen 0.9811
set tmargin at screen 0.9014; set bmargin at screen 0.0563
set label 'The fastest variant at each size' at screen 0.0189, screen 0.9683 font bold_font
set label 'Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads.' at screen 0.0189, screen 0.9349 textcolor rgb '#555555'
set xrange [0:4]
set yrange [12:0]
unset tics
unset border
set label '64×64' at first 0.5, graph 0 center offset 0, -0.8
set label '256×256' at first 1.5, graph 0 center offset 0, -0.8
set label '1024×1024' at first 2.5, graph 0 center offset 0, -0.8
set label '4096×4096' at first 3.5, graph 0 center offset 0, -0.8
set label 'tomato maze' at graph 0, first 0.5 right offset -1, 0
set object rectangle from 0.01, 0.03 to 0.99, 0.97 fillcolor rgb '#332288' fillstyle solid 0.25 noborder
set label 'bitqueue' at 0.5, 0.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 0.03 to 1.99, 0.97 fillcolor rgb '#332288' fillstyle solid 0.25 noborder
set label 'bitqueue' at 1.5, 0.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 0.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 0.03 to 2.99, 0.97 fillcolor rgb '#332288' fillstyle solid 1 noborder
set label 'bitqueue' at 2.5, 0.33 center front textcolor rgb 'white'
set label 'wins by 1.09×' at 2.5, 0.7 center front font small_font textcolor rgb 'white'
set object rectangle from 3.01, 0.03 to 3.99, 0.97 fillcolor rgb '#332288' fillstyle solid 0.25 noborder
set label 'bitqueue' at 3.5, 0.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 3.5, 0.7 center front font small_font textcolor rgb 'black'
set label 'tomato rooms' at graph 0, first 1.5 right offset -1, 0
set object rectangle from 0.01, 1.03 to 0.99, 1.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 0.5, 1.33 center front textcolor rgb 'black'
set label 'tie: frontier +1' at 0.5, 1.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 1.03 to 1.99, 1.97 fillcolor rgb '#AA4499' fillstyle solid 1 noborder
set label 'bitwave-omp /2' at 1.5, 1.33 center front textcolor rgb 'white'
set label 'wins by 1.22×' at 1.5, 1.7 center front font small_font textcolor rgb 'white'
set object rectangle from 2.01, 1.03 to 2.99, 1.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 2.5, 1.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 2.5, 1.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 1.03 to 3.99, 1.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 3.5, 1.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 3.5, 1.7 center front font small_font textcolor rgb 'black'
set label 'tomato scatter' at graph 0, first 2.5 right offset -1, 0
set object rectangle from 0.01, 2.03 to 0.99, 2.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 0.5, 2.33 center front textcolor rgb 'black'
set label 'tie: bitwave-omp /2' at 0.5, 2.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 2.03 to 1.99, 2.97 fillcolor rgb '#AA4499' fillstyle solid 1 noborder
set label 'bitwave-omp /2' at 1.5, 2.33 center front textcolor rgb 'white'
set label 'wins by 1.21×' at 1.5, 2.7 center front font small_font textcolor rgb 'white'
set object rectangle from 2.01, 2.03 to 2.99, 2.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 2.33 center front textcolor rgb 'black'
set label 'tie: bitwave-omp /2' at 2.5, 2.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 2.03 to 3.99, 2.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 3.5, 2.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 3.5, 2.7 center front font small_font textcolor rgb 'black'
set label 'tomato spiral' at graph 0, first 3.5 right offset -1, 0
set object rectangle from 0.01, 3.03 to 0.99, 3.97 fillcolor rgb '#332288' fillstyle solid 0.25 noborder
set label 'bitqueue' at 0.5, 3.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 3.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 3.03 to 1.99, 3.97 fillcolor rgb '#332288' fillstyle solid 0.25 noborder
set label 'bitqueue' at 1.5, 3.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 3.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 3.03 to 2.99, 3.97 fillcolor rgb '#332288' fillstyle solid 1 noborder
set label 'bitqueue' at 2.5, 3.33 center front textcolor rgb 'white'
set label 'wins by 1.07×' at 2.5, 3.7 center front font small_font textcolor rgb 'white'
set object rectangle from 3.01, 3.03 to 3.99, 3.97 fillcolor rgb '#332288' fillstyle solid 0.25 noborder
set label 'bitqueue' at 3.5, 3.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 3.5, 3.7 center front font small_font textcolor rgb 'black'
set label 'iceberg dumbbell' at graph 0, first 4.5 right offset -1, 0
set object rectangle from 0.01, 4.03 to 0.99, 4.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 0.5, 4.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 4.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 4.03 to 1.99, 4.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 1.5, 4.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 4.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 4.03 to 2.99, 4.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 4.33 center front textcolor rgb 'black'
set label 'tie: bitcoast' at 2.5, 4.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 4.03 to 3.99, 4.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 3.5, 4.33 center front textcolor rgb 'black'
set label 'tie: bitcoast' at 3.5, 4.7 center front font small_font textcolor rgb 'black'
set label 'iceberg rough' at graph 0, first 5.5 right offset -1, 0
set object rectangle from 0.01, 5.03 to 0.99, 5.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 0.5, 5.33 center front textcolor rgb 'black'
set label 'tie: bitcoast' at 0.5, 5.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 5.03 to 1.99, 5.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 5.33 center front textcolor rgb 'black'
set label 'tie: bitcoast' at 1.5, 5.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 5.03 to 2.99, 5.97 fillcolor rgb '#882255' fillstyle solid 1 noborder
set label 'auto /2' at 2.5, 5.33 center front textcolor rgb 'white'
set label 'wins by 1.20×' at 2.5, 5.7 center front font small_font textcolor rgb 'white'
set object rectangle from 3.01, 5.03 to 3.99, 5.97 fillcolor rgb '#882255' fillstyle solid 1 noborder
set label 'auto /2' at 3.5, 5.33 center front textcolor rgb 'white'
set label 'wins by 1.26×' at 3.5, 5.7 center front font small_font textcolor rgb 'white'
set label 'iceberg slab' at graph 0, first 6.5 right offset -1, 0
set object rectangle from 0.01, 6.03 to 0.99, 6.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 0.5, 6.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 6.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 6.03 to 1.99, 6.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 6.33 center front textcolor rgb 'black'
set label 'tie: bitcoast' at 1.5, 6.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 6.03 to 2.99, 6.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 2.5, 6.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 2.5, 6.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 6.03 to 3.99, 6.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 3.5, 6.33 center front textcolor rgb 'black'
set label 'tie: bitcoast' at 3.5, 6.7 center front font small_font textcolor rgb 'black'
set label 'iceberg terrain' at graph 0, first 7.5 right offset -1, 0
set object rectangle from 0.01, 7.03 to 0.99, 7.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 0.5, 7.33 center front textcolor rgb 'black'
set label 'tie: bitcoast' at 0.5, 7.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 7.03 to 1.99, 7.97 fillcolor rgb '#6699CC' fillstyle solid 0.25 noborder
set label 'bitcoast' at 1.5, 7.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 7.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 7.03 to 2.99, 7.97 fillcolor rgb '#882255' fillstyle solid 1 noborder
set label 'auto /2' at 2.5, 7.33 center front textcolor rgb 'white'
set label 'wins by 1.39×' at 2.5, 7.7 center front font small_font textcolor rgb 'white'
set object rectangle from 3.01, 7.03 to 3.99, 7.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 3.5, 7.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 3.5, 7.7 center front font small_font textcolor rgb 'black'
set label 'swan channel' at graph 0, first 8.5 right offset -1, 0
set object rectangle from 0.01, 8.03 to 0.99, 8.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 0.5, 8.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 8.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 8.03 to 1.99, 8.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 1.5, 8.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 8.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 8.03 to 2.99, 8.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 8.33 center front textcolor rgb 'black'
set label 'tie: bitwave-omp /2' at 2.5, 8.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 8.03 to 3.99, 8.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 3.5, 8.33 center front textcolor rgb 'black'
set label 'tie: bitwave-omp /2' at 3.5, 8.7 center front font small_font textcolor rgb 'black'
set label 'swan floes' at graph 0, first 9.5 right offset -1, 0
set object rectangle from 0.01, 9.03 to 0.99, 9.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 0.5, 9.33 center front textcolor rgb 'black'
set label 'tie: bitwave-omp /2' at 0.5, 9.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 9.03 to 1.99, 9.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 1.5, 9.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 9.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 9.03 to 2.99, 9.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 2.5, 9.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 2.5, 9.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 9.03 to 3.99, 9.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 3.5, 9.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 3.5, 9.7 center front font small_font textcolor rgb 'black'
set label 'swan ponds' at graph 0, first 10.5 right offset -1, 0
set object rectangle from 0.01, 10.03 to 0.99, 10.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 0.5, 10.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 10.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 10.03 to 1.99, 10.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 1.5, 10.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 1.5, 10.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 10.03 to 2.99, 10.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 2.5, 10.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 2.5, 10.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 10.03 to 3.99, 10.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 3.5, 10.33 center front textcolor rgb 'black'
set label 'tie: bitwave-omp /2' at 3.5, 10.7 center front font small_font textcolor rgb 'black'
set label 'swan solid' at graph 0, first 11.5 right offset -1, 0
set object rectangle from 0.01, 11.03 to 0.99, 11.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 0.5, 11.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 0.5, 11.7 center front font small_font textcolor rgb 'black'
set object rectangle from 1.01, 11.03 to 1.99, 11.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 1.5, 11.33 center front textcolor rgb 'black'
set label 'tie: bitwave-omp /2' at 1.5, 11.7 center front font small_font textcolor rgb 'black'
set object rectangle from 2.01, 11.03 to 2.99, 11.97 fillcolor rgb '#882255' fillstyle solid 0.25 noborder
set label 'auto /2' at 2.5, 11.33 center front textcolor rgb 'black'
set label 'tie: bitwave-omp /2' at 2.5, 11.7 center front font small_font textcolor rgb 'black'
set object rectangle from 3.01, 11.03 to 3.99, 11.97 fillcolor rgb '#AA4499' fillstyle solid 0.25 noborder
set label 'bitwave-omp /2' at 3.5, 11.33 center front textcolor rgb 'black'
set label 'tie: auto /2' at 3.5, 11.7 center front font small_font textcolor rgb 'black'
plot -1 notitle
