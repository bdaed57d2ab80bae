# memory-tomato-maze-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'memory-tomato-maze-answer'
width = 330; height = 229; bold_font = 'sans-serif Bold,9'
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
set label 'peak memory per cell (bytes)' at screen 0.0182, screen 0.5153 front center rotate by 90
set label 'grid size (cells)' at screen 0.5192, screen 0.0830 front center
set lmargin at screen 0.0793; set rmargin at screen 0.9590
set tmargin at screen 0.8603; set bmargin at screen 0.1703
set label '1024²' at screen 0.1193, screen 0.1310 front center
set label '8192²' at screen 0.9190, screen 0.1310 front center
set xrange [851708:8.26207e+07]
set xtics ('' 1.04858e+06, '' 6.71089e+07)
set logscale x
set label '5' at screen 0.0672, screen 0.4514 front right
set label '10' at screen 0.0672, screen 0.6655 front right
set yrange [2.01191:18.7876]
set ytics ('' 5, '' 10)
set logscale y
set label 'tomato maze, answer' at screen 0.0121, screen 0.9607 front left font bold_font
set label 'Memory of the whole process at its peak.' at screen 0.0121, screen 0.9083 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.4364, screen 0.0306 front left
set grid
$data1 << END
1.04858e+06 16.9258 nan nan
6.71089e+07 2.23322 nan nan
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.4364, screen 0.0306, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle
