# time-tomato-scatter-walls-0-25-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-scatter-walls-0-25-field'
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
set label '1' at screen 0.0672, screen 0.2801 front right
set label '2' at screen 0.0672, screen 0.4073 front right
set label '5' at screen 0.0672, screen 0.5754 front right
set label '10' at screen 0.0672, screen 0.7026 front right
set label '20' at screen 0.0672, screen 0.8298 front right
set yrange [0.928084:25.7908]
set ytics ('' 1, '' 2, '' 5, '' 10, '' 20)
set logscale y
set label 'tomato scatter walls=0.25, field' at screen 0.0121, screen 0.9653 front left font bold_font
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
4096 3.69909 3.62929 3.77022
147456 2.5403 2.53416 2.54645
4.1943e+06 1.67286 1.19492 2.34196
END
$data2 << END
4096 14.9662 14.7577 15.1776
147456 14.098 13.9091 14.2894
4.1943e+06 18.3828 16.9284 19.962
END
$data3 << END
4096 5.52794 5.45367 5.60322
147456 2.58326 2.44148 2.73328
4.1943e+06 1.82837 1.07949 3.09679
END
$data4 << END
4096 6.97806 6.90251 7.05445
147456 6.86866 6.775 6.96362
4.1943e+06 16.8757 15.117 18.8391
END
$data5 << END
4096 5.3993 5.22721 5.57705
147456 2.63004 2.47997 2.78919
4.1943e+06 2.63984 2.58249 2.69846
END
$data6 << END
4096 3.53682 3.49403 3.58014
147456 2.87342 2.81821 2.9297
4.1943e+06 2.09239 1.55277 2.81953
END
$data7 << END
4096 14.662 13.8823 15.4855
147456 13.3881 13.1203 13.6613
4.1943e+06 12.7674 7.35137 22.1735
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
