# profile-navigate8-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-navigate8-field'
width = 337; height = 253; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 5 cases' at screen 0.0178, screen 0.5138 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5453, screen 0.1146 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8340; set bmargin at screen 0.1937
set label '1×' at screen 0.1548, screen 0.1581 front center
set label '2×' at screen 0.3129, screen 0.1581 front center
set label '5×' at screen 0.5220, screen 0.1581 front center
set label '10×' at screen 0.6801, screen 0.1581 front center
set label '20×' at screen 0.8383, screen 0.1581 front center
set xrange [0.842669:36.4084]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20)
set logscale x
set label '0%' at screen 0.1039, screen 0.1937 front right
set label '20%' at screen 0.1039, screen 0.3156 front right
set label '40%' at screen 0.1039, screen 0.4376 front right
set label '60%' at screen 0.1039, screen 0.5596 front right
set label '80%' at screen 0.1039, screen 0.6815 front right
set label '100%' at screen 0.1039, screen 0.8035 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'navigate8 (task field)' at screen 0.0119, screen 0.9644 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9170 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.8775 front left textcolor rgb '#555555'
set label 'tiles-tbb (2 threads, 1–2 used)' at screen 0.1028, screen 0.0672 front left
set label 'tiles' at screen 0.5801, screen 0.0672 front left
set label 'queue' at screen 0.1028, screen 0.0277 front left
set label 'queue-branchless' at screen 0.5801, screen 0.0277 front left
set grid
$data1 << END
1 60 nan nan
1.17574 80 nan nan
2.31359 100 nan nan
30.6802 100 nan nan
END
$data2 << END
1 0 nan nan
1.17108 20 nan nan
1.17721 40 nan nan
1.1892 60 nan nan
1.46021 80 nan nan
2.3157 100 nan nan
30.6802 100 nan nan
END
$data3 << END
1 40 nan nan
4.82539 60 nan nan
7.81535 80 nan nan
17.8473 100 nan nan
30.6802 100 nan nan
END
$data4 << END
1 0 nan nan
1.49757 20 nan nan
2.26143 40 nan nan
8.19855 60 nan nan
16.0836 80 nan nan
27.8911 100 nan nan
30.6802 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#E7A672' title ' ' at screen 0.1028, screen 0.0672, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#D55E00' title ' ' at screen 0.5801, screen 0.0672, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#224466' title ' ' at screen 0.1028, screen 0.0277, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#CCBB44' title ' ' at screen 0.5801, screen 0.0277, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#E7A672' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#D55E00' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#224466' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#CCBB44' notitle
