# time-tomato-scatter-walls-0-5.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-tomato-scatter-walls-0-5'
width = 333; height = 241; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0180, screen 0.5353 front center rotate by 90
set label 'grid size (cells)' at screen 0.5235, screen 0.1203 front center
set lmargin at screen 0.0877; set rmargin at screen 0.9594
set tmargin at screen 0.8672; set bmargin at screen 0.2033
set label '128²' at screen 0.1273, screen 0.1660 front center
set label '512²' at screen 0.5235, screen 0.1660 front center
set label '2048²' at screen 0.9198, screen 0.1660 front center
set xrange [12416.8:5.53442e+06]
set xtics ('' 16384, '' 262144, '' 4.1943e+06)
set logscale x
set label '0.1' at screen 0.0757, screen 0.3108 front right
set label '0.2' at screen 0.0757, screen 0.4525 front right
set label '0.5' at screen 0.0757, screen 0.6400 front right
set label '1' at screen 0.0757, screen 0.7818 front right
set yrange [0.0591417:1.51864]
set ytics ('' 0.1, '' 0.2, '' 0.5, '' 1)
set logscale y
set label 'tomato scatter walls=0.5' at screen 0.0120, screen 0.9627 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0120, screen 0.9129 front left textcolor rgb '#555555'
set label 'bitqueue' at screen 0.0889, screen 0.0705 front left
set label 'bitwave' at screen 0.2858, screen 0.0705 front left
set label 'dsu' at screen 0.4826, screen 0.0705 front left
set label 'frontier' at screen 0.6795, screen 0.0705 front left
set label 'settle' at screen 0.8764, screen 0.0705 front left
set label 'walk' at screen 0.0889, screen 0.0290 front left
set grid
$data1 << END
16384 0.287578 0.241858 0.34194
262144 0.0934529 0.0914468 0.095503
4.1943e+06 0.0717257 0.0685433 0.0750558
END
$data2 << END
16384 0.654779 0.59269 0.723372
262144 0.194688 0.188084 0.201523
4.1943e+06 0.122782 0.120893 0.124701
END
$data3 << END
16384 1.15223 1.0132 1.31034
262144 0.891805 0.8759 0.907999
4.1943e+06 1.10661 1.07803 1.13596
END
$data4 << END
16384 0.239013 0.200698 0.284642
262144 0.123985 0.121249 0.126782
4.1943e+06 0.141048 0.131651 0.151116
END
$data5 << END
16384 0.317155 0.276692 0.363535
262144 0.0972106 0.093606 0.100954
4.1943e+06 0.0901688 0.0894146 0.0909294
END
$data6 << END
16384 0.349565 0.318797 0.383303
262144 0.106912 0.0995301 0.114842
4.1943e+06 0.128453 0.115336 0.143061
END
plot keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.0889, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.2858, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4826, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6795, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.8764, screen 0.0705, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.0889, screen 0.0290, \
     $data1 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#88CCEE' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#E69F00' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#117733' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#117733' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#44AA99' notitle, \
     $data6 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#44AA99' notitle
