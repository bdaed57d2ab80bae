# memory-tomato-corridor-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory-tomato-corridor-answer'
width = 340; height = 264; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.0176, screen 0.5701 front center rotate by 90
set label 'grid size (cells)' at screen 0.5335, screen 0.1856 front center
set lmargin at screen 0.1068; set rmargin at screen 0.9602
set tmargin at screen 0.8788; set bmargin at screen 0.2614
set label '64²' at screen 0.1456, screen 0.2273 front center
set label '384²' at screen 0.5467, screen 0.2273 front center
set label '2048²' at screen 0.9214, screen 0.2273 front center
set xrange [2896.31:5.93164e+06]
set xtics ('' 4096, '' 147456, '' 4.1943e+06)
set logscale x
set label '10' at screen 0.0951, screen 0.3505 front right
set label '30' at screen 0.0951, screen 0.4431 front right
set label '100' at screen 0.0951, screen 0.5446 front right
set label '300' at screen 0.0951, screen 0.6372 front right
set label '1000' at screen 0.0951, screen 0.7386 front right
set label '3000' at screen 0.0951, screen 0.8312 front right
set yrange [3.47332:5274.96]
set ytics ('' 10, '' 30, '' 100, '' 300, '' 1000, '' 3000)
set logscale y
set label 'tomato corridor, answer' at screen 0.0118, screen 0.9659 front left font bold_font
set label 'Memory of the whole process at its peak.' at screen 0.0118, screen 0.9205 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.2026, screen 0.1402 front left
set label 'bitqueue' at screen 0.5794, screen 0.1402 front left
set label 'bitwave-tbb (2 threads)' at screen 0.2026, screen 0.1023 front left
set label 'frontier' at screen 0.5794, screen 0.1023 front left
set label 'leap' at screen 0.2026, screen 0.0644 front left
set label 'settle-tbb (2 threads)' at screen 0.5794, screen 0.0644 front left
set label 'walk-tbb (2 threads)' at screen 0.2026, screen 0.0265 front left
set grid
$data1 << END
4096 3698 nan nan
147456 105.361 nan nan
4.1943e+06 6.24219 nan nan
END
$data2 << END
4096 3714 nan nan
147456 103.278 nan nan
4.1943e+06 4.8457 nan nan
END
$data3 << END
4096 3769 nan nan
147456 106.333 nan nan
4.1943e+06 5.56543 nan nan
END
$data4 << END
4096 3713 nan nan
147456 103.917 nan nan
4.1943e+06 5.55078 nan nan
END
$data5 << END
4096 3742 nan nan
147456 104.583 nan nan
4.1943e+06 5.20605 nan nan
END
$data6 << END
4096 3690 nan nan
147456 105.389 nan nan
4.1943e+06 6.20996 nan nan
END
$data7 << END
4096 3781 nan nan
147456 104.028 nan nan
4.1943e+06 5.72852 nan nan
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.2026, screen 0.1402, \
     keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.5794, screen 0.1402, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' title ' ' at screen 0.2026, screen 0.1023, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.5794, screen 0.1023, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC6677' title ' ' at screen 0.2026, screen 0.0644, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#7CB48E' title ' ' at screen 0.5794, screen 0.0644, \
     keyentry with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#98D0C6' title ' ' at screen 0.2026, screen 0.0265, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#CC6677' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#7CB48E' notitle, \
     $data7 using 1:2 with linespoints lw 1.3 pt 5 ps 1*marker_size lc rgb '#98D0C6' notitle
