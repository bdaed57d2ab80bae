# time-tomato-rooms-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-rooms-answer'
width = 333; height = 261; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0180, screen 0.5709 front center rotate by 90
set label 'grid size (cells)' at screen 0.5235, screen 0.1877 front center
set lmargin at screen 0.0877; set rmargin at screen 0.9594
set tmargin at screen 0.8774; set bmargin at screen 0.2644
set label '64²' at screen 0.1273, screen 0.2299 front center
set label '384²' at screen 0.5370, screen 0.2299 front center
set label '2048²' at screen 0.9198, screen 0.2299 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '0.5' at screen 0.0757, screen 0.2774 front right
set label '1' at screen 0.0757, screen 0.4080 front right
set label '2' at screen 0.0757, screen 0.5386 front right
set label '5' at screen 0.0757, screen 0.7112 front right
set label '10' at screen 0.0757, screen 0.8418 front right
set yrange [0.466556:12.0765]
set ytics ('' 0.5, '' 1, '' 2, '' 5, '' 10)
set logscale y
set label 'tomato rooms, answer' at screen 0.0120, screen 0.9655 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0120, screen 0.9195 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1963, screen 0.1418 front left
set label 'bitqueue' at screen 0.5811, screen 0.1418 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1963, screen 0.1034 front left
set label 'frontier' at screen 0.5811, screen 0.1034 front left
set label 'leap' at screen 0.1963, screen 0.0651 front left
set label 'settle-tbb (2 threads)' at screen 0.5811, screen 0.0651 front left
set label 'walk-tbb (2 threads)' at screen 0.1963, screen 0.0268 front left
set grid
$data1 << END
4096 1.78097 1.48879 2.13049
147456 0.967372 0.857753 1.091
4.1943e+06 0.662787 0.555874 0.790261
END
$data2 << END
4096 6.20286 4.97762 7.7297
147456 6.35857 5.25513 7.69371
4.1943e+06 6.24807 5.99916 6.5073
END
$data3 << END
4096 2.60398 2.0441 3.31722
147456 1.08308 0.874307 1.3417
4.1943e+06 0.763891 0.639286 0.912784
END
$data4 << END
4096 4.49193 3.88514 5.19348
147456 4.44701 3.75293 5.26945
4.1943e+06 5.27789 4.79136 5.81382
END
$data5 << END
4096 2.72534 2.17901 3.40866
147456 1.14469 0.88538 1.47995
4.1943e+06 1.11282 1.02544 1.20765
END
$data6 << END
4096 1.59921 1.29453 1.97559
147456 0.942099 0.851231 1.04267
4.1943e+06 0.686434 0.540919 0.871094
END
$data7 << END
4096 6.18406 5.12043 7.46864
147456 6.57969 5.23574 8.26863
4.1943e+06 8.46448 6.87842 10.4163
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1963, screen 0.1418, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.5811, screen 0.1418, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1963, screen 0.1034, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5811, screen 0.1034, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.1963, screen 0.0651, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.5811, screen 0.0651, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.1963, screen 0.0268, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#88CCEE' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#CC6677' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data6 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#7CB48E' notitle, \
     $data7 using 1:2 with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#98D0C6' notitle, \
     $data7 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#98D0C6' notitle
