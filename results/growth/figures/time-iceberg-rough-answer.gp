# time-iceberg-rough-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'time-iceberg-rough-answer'
width = 338; height = 233; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0178, screen 0.5150 front center rotate by 90
set label 'grid size (cells)' at screen 0.5307, screen 0.0815 front center
set lmargin at screen 0.1014; set rmargin at screen 0.9600
set tmargin at screen 0.8627; set bmargin at screen 0.1674
set label '1024²' at screen 0.1404, screen 0.1288 front center
set label '8192²' at screen 0.9210, screen 0.1288 front center
set xrange [851708:8.26207e+07]
set xtics ('' 1.04858e+06, '' 6.71089e+07)
set logscale x
set label '0.05' at screen 0.0896, screen 0.2013 front right
set label '0.1' at screen 0.0896, screen 0.5331 front right
set yrange [0.0465835:0.199063]
set ytics ('' 0.05, '' 0.1)
set logscale y
set label 'iceberg rough, answer' at screen 0.0118, screen 0.9614 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0118, screen 0.9099 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.4379, screen 0.0300 front left
set grid
$data1 << END
1.04858e+06 0.0962966 0.0517077 0.179336
6.71089e+07 0.0763082 0.0677978 0.0858869
END
plot keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.4379, screen 0.0300, \
     $data1 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#882255' notitle
