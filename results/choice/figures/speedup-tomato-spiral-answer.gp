# speedup-tomato-spiral-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-tomato-spiral-answer'
width = 473; height = 213; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5391, screen 0.0329 front center
set lmargin at screen 0.2222; set rmargin at screen 0.8559
set tmargin at screen 0.8498; set bmargin at screen 0.1268
set label '0.5×' at screen 0.3281, screen 0.0845 front center
set label '1×' at screen 0.5296, screen 0.0845 front center
set label '2×' at screen 0.7310, screen 0.0845 front center
set xrange [0.34736:3.07317]
set xtics ('' 0.5, '' 1, '' 2)
set logscale x
set label 'bitqueue' at screen 0.2138, screen 0.8169 front right
set label '2.47×  winner' at screen 0.8644, screen 0.8169 front left
set label 'walk-tbb (2 threads)' at screen 0.2138, screen 0.7512 front right
set label '1.98×' at screen 0.8644, screen 0.7512 front left
set label 'auto (2 threads)' at screen 0.2138, screen 0.6854 front right
set label '1.97×' at screen 0.8644, screen 0.6854 front left
set label 'walk-tbb (1 thread)' at screen 0.2138, screen 0.6197 front right
set label '1.96×' at screen 0.8644, screen 0.6197 front left
set label 'auto (1 thread)' at screen 0.2138, screen 0.5540 front right
set label '1.95×' at screen 0.8644, screen 0.5540 front left
set label 'settle-tbb (2 threads)' at screen 0.2138, screen 0.4883 front right
set label '1.53×' at screen 0.8644, screen 0.4883 front left
set label 'settle-tbb (1 thread)' at screen 0.2138, screen 0.4225 front right
set label '1.51×' at screen 0.8644, screen 0.4225 front left
set label 'frontier' at screen 0.2138, screen 0.3568 front right
set label '1.00×' at screen 0.8644, screen 0.3568 front left
set label 'leap' at screen 0.2138, screen 0.2911 front right
set label '0.451×' at screen 0.8644, screen 0.2911 front left
set label 'bitwave-tbb (1 thread)' at screen 0.2138, screen 0.2254 front right
set label '0.445×' at screen 0.8644, screen 0.2254 front left
set label 'bitwave-tbb (2 threads)' at screen 0.2138, screen 0.1596 front right
set label '0.433×' at screen 0.8644, screen 0.1596 front left
set yrange [10.5:-0.5]
unset ytics
set label 'tomato spiral, answer at 2048×2048' at screen 0.0085, screen 0.9577 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0085, screen 0.9014 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
2 1.97499 1.83462 2.12611 1 1.40534
4 1.94969 1.77915 2.13658 1 1.39631
END
$data2 << END
0 2.46732 2.1988 2.76862 1 1.57077
END
$data3 << END
9 0.445214 0.38557 0.514085 1 0.667244
10 0.432514 0.395157 0.473403 1 0.657658
END
$data4 << END
7 1 nan nan 1 1
END
$data5 << END
8 0.451159 0.414949 0.490529 1 0.671684
END
$data6 << END
5 1.52613 1.25279 1.8591 1 1.23537
6 1.50651 1.03546 2.19185 1 1.2274
END
$data7 << END
1 1.98234 1.79179 2.19315 1 1.40795
3 1.95903 1.7889 2.14533 1 1.39965
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#88CCEE' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CC6677' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7CB48E' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#98D0C6' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
