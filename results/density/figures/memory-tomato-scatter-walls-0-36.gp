# memory-tomato-scatter-walls-0-36.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory-tomato-scatter-walls-0-36'
width = 340; height = 244; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.0176, screen 0.5348 front center rotate by 90
set label 'grid size (cells)' at screen 0.5335, screen 0.1189 front center
set lmargin at screen 0.1068; set rmargin at screen 0.9602
set tmargin at screen 0.8689; set bmargin at screen 0.2008
set label '128²' at screen 0.1456, screen 0.1639 front center
set label '512²' at screen 0.5335, screen 0.1639 front center
set label '2048²' at screen 0.9214, screen 0.1639 front center
set xrange [12416.8:5.53442e+06]
set xtics ('' 16384, '' 262144, '' 4.1943e+06)
set logscale x
set label '10' at screen 0.0951, screen 0.3147 front right
set label '30' at screen 0.0951, screen 0.4415 front right
set label '100' at screen 0.0951, screen 0.5806 front right
set label '300' at screen 0.0951, screen 0.7074 front right
set label '1000' at screen 0.0951, screen 0.8464 front right
set yrange [3.73048:1214.12]
set ytics ('' 10, '' 30, '' 100, '' 300, '' 1000)
set logscale y
set label 'tomato scatter walls=0.36' at screen 0.0118, screen 0.9631 front left font bold_font
set label 'Memory of the whole process at its peak.' at screen 0.0118, screen 0.9139 front left textcolor rgb '#555555'
set label 'bitqueue' at screen 0.0974, screen 0.0697 front left
set label 'bitwave' at screen 0.2902, screen 0.0697 front left
set label 'dsu' at screen 0.4830, screen 0.0697 front left
set label 'frontier' at screen 0.6758, screen 0.0697 front left
set label 'settle' at screen 0.8686, screen 0.0697 front left
set label 'walk' at screen 0.0974, screen 0.0287 front left
set grid
$data1 << END
16384 922.25 nan nan
262144 58.7266 nan nan
4.1943e+06 4.85254 nan nan
END
$data2 << END
16384 928.875 nan nan
262144 59.0703 nan nan
4.1943e+06 5.17285 nan nan
END
$data3 << END
16384 919.375 nan nan
262144 63.9219 nan nan
4.1943e+06 10.3164 nan nan
END
$data4 << END
16384 915.875 nan nan
262144 58.7578 nan nan
4.1943e+06 5.56934 nan nan
END
$data5 << END
16384 933.375 nan nan
262144 59.8516 nan nan
4.1943e+06 6.07373 nan nan
END
$data6 << END
16384 931.875 nan nan
262144 59.7031 nan nan
4.1943e+06 5.5957 nan nan
END
plot keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.0974, screen 0.0697, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.2902, screen 0.0697, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4830, screen 0.0697, \
     keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6758, screen 0.0697, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.8686, screen 0.0697, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.0974, screen 0.0287, \
     $data1 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#117733' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#44AA99' notitle
