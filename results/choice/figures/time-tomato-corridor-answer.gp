# time-tomato-corridor-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-corridor-answer'
width = 330; height = 259; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0182, screen 0.5714 front center rotate by 90
set label 'grid size (cells)' at screen 0.5192, screen 0.1892 front center
set lmargin at screen 0.0793; set rmargin at screen 0.9590
set tmargin at screen 0.8764; set bmargin at screen 0.2664
set label '64²' at screen 0.1193, screen 0.2317 front center
set label '384²' at screen 0.5327, screen 0.2317 front center
set label '2048²' at screen 0.9190, screen 0.2317 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '5' at screen 0.0672, screen 0.5862 front right
set label '10' at screen 0.0672, screen 0.8530 front right
set yrange [2.17848:10.6286]
set ytics ('' 5, '' 10)
set logscale y
set label 'tomato corridor, answer' at screen 0.0121, screen 0.9653 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0121, screen 0.9189 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.1936, screen 0.1429 front left
set label 'bitqueue' at screen 0.5818, screen 0.1429 front left
set label 'bitwave-tbb (2 threads)' at screen 0.1936, screen 0.1042 front left
set label 'frontier' at screen 0.5818, screen 0.1042 front left
set label 'leap' at screen 0.1936, screen 0.0656 front left
set label 'settle-tbb (2 threads)' at screen 0.5818, screen 0.0656 front left
set label 'walk-tbb (2 threads)' at screen 0.1936, screen 0.0270 front left
set grid
$data1 << END
4096 3.8133 3.55833 4.08654
147456 2.73975 2.66197 2.8198
4.1943e+06 2.60674 2.43779 2.78739
END
$data2 << END
4096 6.29744 6.14459 6.45409
147456 4.76582 3.97723 5.71076
4.1943e+06 4.52835 4.31722 4.74979
END
$data3 << END
4096 8.12018 7.76237 8.49449
147456 6.37504 6.20285 6.55201
4.1943e+06 6.64806 6.45637 6.84543
END
$data4 << END
4096 8.08711 7.85 8.33138
147456 7.83952 7.48226 8.21384
4.1943e+06 8.70834 7.91984 9.57534
END
$data5 << END
4096 7.97795 7.78071 8.18019
147456 6.37026 6.14972 6.59872
4.1943e+06 6.59635 6.33528 6.86819
END
$data6 << END
4096 3.68835 3.47695 3.9126
147456 2.67608 2.42512 2.953
4.1943e+06 2.59562 2.41811 2.78615
END
$data7 << END
4096 8.82017 8.59451 9.05176
147456 6.91407 6.78887 7.04158
4.1943e+06 8.0276 7.81333 8.24775
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.1936, screen 0.1429, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.5818, screen 0.1429, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.1936, screen 0.1042, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5818, screen 0.1042, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.1936, screen 0.0656, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.5818, screen 0.0656, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.1936, screen 0.0270, \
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
