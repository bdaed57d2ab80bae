# threads-tomato-scatter-source-density-0-001-walls-0-1.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'threads-tomato-scatter-source-density-0-001-walls-0-1'
width = 326; height = 237; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over one thread' at screen 0.0184, screen 0.4937 front center rotate by 90
set label 'threads' at screen 0.5304, screen 0.0802 front center
set lmargin at screen 0.0853; set rmargin at screen 0.9755
set tmargin at screen 0.8228; set bmargin at screen 0.1646
set label '1' at screen 0.1257, screen 0.1266 front center
set label '2' at screen 0.9350, screen 0.1266 front center
set xrange [0.95:2.05]
set xtics ('' 1, '' 2)
set label '0×' at screen 0.0730, screen 0.1646 front right
set label '1×' at screen 0.0730, screen 0.3461 front right
set label '2×' at screen 0.0730, screen 0.5277 front right
set label '3×' at screen 0.0730, screen 0.7093 front right
set yrange [0:3.62488]
set ytics ('' 0, '' 1, '' 2, '' 3)
set label 'tomato scatter source_density=0.001 walls=0.1 at' at screen 0.0123, screen 0.9620 front left font bold_font
set label '4032×4032' at screen 0.0123, screen 0.9198 front left font bold_font
set label 'Scaling, with 95% intervals.' at screen 0.0123, screen 0.8692 front left textcolor rgb '#555555'
set label 'auto' at screen 0.0896, screen 0.0295 front left
set label 'frontier-omp' at screen 0.3362, screen 0.0295 front left
set label 'frontier-tbb' at screen 0.5828, screen 0.0295 front left
set label 'ideal' at screen 0.8294, screen 0.0295 front left
set grid
$data1 << END
1 1 nan nan
2 1.90722 1.8312 1.98639
END
$data2 << END
1 1 nan nan
2 2.57194 1.91609 3.45227
END
$data3 << END
1 1 nan nan
2 2.1987 1.70291 2.83884
END
$data4 << END
1 1 nan nan
2 2 nan nan
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.0896, screen 0.0295, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.3362, screen 0.0295, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.5828, screen 0.0295, \
     keyentry with lines dt (9,4) lc rgb '#777777' title ' ' at screen 0.8294, screen 0.0295, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#003E61' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#72B1D4' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#72B1D4' notitle, \
     $data4 using 1:2 with lines dt (9,4) lc rgb '#777777' notitle
