# threads-tomato-scatter-walls-0-25.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'threads-tomato-scatter-walls-0-25'
width = 334; height = 231; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over one thread' at screen 0.0180, screen 0.5152 front center rotate by 90
set label 'threads' at screen 0.5418, screen 0.0823 front center
set lmargin at screen 0.1075; set rmargin at screen 0.9760
set tmargin at screen 0.8615; set bmargin at screen 0.1688
set label '1' at screen 0.1470, screen 0.1299 front center
set label '2' at screen 0.9366, screen 0.1299 front center
set xrange [0.95:2.05]
set xtics ('' 1, '' 2)
set label '0×' at screen 0.0956, screen 0.1688 front right
set label '0.5×' at screen 0.0956, screen 0.3337 front right
set label '1×' at screen 0.0956, screen 0.4987 front right
set label '1.5×' at screen 0.0956, screen 0.6636 front right
set label '2×' at screen 0.0956, screen 0.8285 front right
set yrange [0:2.1]
set ytics ('' 0, '' 0.5, '' 1, '' 1.5, '' 2)
set label 'tomato scatter walls=0.25 at 4032×4032' at screen 0.0120, screen 0.9610 front left font bold_font
set label 'Scaling, with 95% intervals.' at screen 0.0120, screen 0.9091 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0994, screen 0.0303 front left
set label 'frontier-omp' at screen 0.3401, screen 0.0303 front left
set label 'frontier-tbb' at screen 0.5808, screen 0.0303 front left
set label 'ideal' at screen 0.8216, screen 0.0303 front left
set grid
$data1 << END
1 1 nan nan
2 1.53083 1.3082 1.79134
END
$data2 << END
1 1 nan nan
2 1.61321 1.40898 1.84705
END
$data3 << END
1 1 nan nan
2 1.536 1.35577 1.74019
END
$data4 << END
1 1 nan nan
2 2 nan nan
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0994, screen 0.0303, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.3401, screen 0.0303, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.5808, screen 0.0303, \
     keyentry with lines dt (9,4) lc rgb '#777777' title ' ' at screen 0.8216, screen 0.0303, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#003E61' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#72B1D4' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#72B1D4' notitle, \
     $data4 using 1:2 with lines dt (9,4) lc rgb '#777777' notitle
