# profile-navigate8-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-navigate8-field'
width = 337; height = 243; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 3 cases' at screen 0.0178, screen 0.4938 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5453, screen 0.0782 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8272; set bmargin at screen 0.1605
set label '1×' at screen 0.1548, screen 0.1235 front center
set label '2×' at screen 0.2857, screen 0.1235 front center
set label '5×' at screen 0.4587, screen 0.1235 front center
set label '10×' at screen 0.5895, screen 0.1235 front center
set label '20×' at screen 0.7204, screen 0.1235 front center
set label '50×' at screen 0.8934, screen 0.1235 front center
set xrange [0.813146:76.9956]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20, '' 50)
set logscale x
set label '0%' at screen 0.1039, screen 0.1605 front right
set label '20%' at screen 0.1039, screen 0.2875 front right
set label '40%' at screen 0.1039, screen 0.4145 front right
set label '60%' at screen 0.1039, screen 0.5414 front right
set label '80%' at screen 0.1039, screen 0.6684 front right
set label '100%' at screen 0.1039, screen 0.7954 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'navigate8 (task field)' at screen 0.0119, screen 0.9630 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9136 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.8724 front left textcolor rgb '#555555'
set label 'navigate@py' at screen 0.2085, screen 0.0288 front left
set label 'numba@py' at screen 0.4563, screen 0.0288 front left
set label 'tcod@py' at screen 0.7040, screen 0.0288 front left
set grid
$data1 << END
1 100 nan nan
62.6086 100 nan nan
END
$data2 << END
1 0 nan nan
3.15743 33.3333 nan nan
3.44257 66.6667 nan nan
12.7035 100 nan nan
62.6086 100 nan nan
END
$data3 << END
1 0 nan nan
56.9169 33.3333 nan nan
62.6086 33.3333 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#33BBEE' title ' ' at screen 0.2085, screen 0.0288, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#009988' title ' ' at screen 0.4563, screen 0.0288, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#CC3311' title ' ' at screen 0.7040, screen 0.0288, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#33BBEE' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#009988' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#CC3311' notitle
