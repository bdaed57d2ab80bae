# profile-navigate4-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-navigate4-field'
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
set label 'share of the 2 cases' at screen 0.0176, screen 0.5348 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5412, screen 0.1189 front center
set lmargin at screen 0.1147; set rmargin at screen 0.9677
set tmargin at screen 0.8689; set bmargin at screen 0.2008
set label '1×' at screen 0.1535, screen 0.1639 front center
set label '3×' at screen 0.3326, screen 0.1639 front center
set label '10×' at screen 0.5288, screen 0.1639 front center
set label '30×' at screen 0.7079, screen 0.1639 front center
set label '100×' at screen 0.9042, screen 0.1639 front center
set xrange [0.788321:147.649]
set xtics ('' 1, '' 3, '' 10, '' 30, '' 100)
set logscale x
set label '0%' at screen 0.1029, screen 0.2008 front right
set label '20%' at screen 0.1029, screen 0.3281 front right
set label '40%' at screen 0.1029, screen 0.4553 front right
set label '60%' at screen 0.1029, screen 0.5826 front right
set label '80%' at screen 0.1029, screen 0.7098 front right
set label '100%' at screen 0.1029, screen 0.8370 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'navigate4 (task field)' at screen 0.0118, screen 0.9631 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no factor.' at screen 0.0118, screen 0.9139 front left textcolor rgb '#555555'
set label 'navigate@py' at screen 0.1366, screen 0.0697 front left
set label 'numba@py' at screen 0.4318, screen 0.0697 front left
set label 'dijkstra3d@py' at screen 0.7270, screen 0.0697 front left
set label 'tcod@py' at screen 0.1366, screen 0.0287 front left
set label 'scikit-image@py' at screen 0.4318, screen 0.0287 front left
set grid
$data1 << END
1 100 nan nan
116.395 100 nan nan
END
$data2 << END
1 0 nan nan
3.54112 50 nan nan
6.53305 100 nan nan
116.395 100 nan nan
END
$data3 << END
1 0 nan nan
22.3152 50 nan nan
40.3886 100 nan nan
116.395 100 nan nan
END
$data4 << END
1 0 nan nan
34.5462 50 nan nan
62.5826 100 nan nan
116.395 100 nan nan
END
$data5 << END
1 0 nan nan
59.8848 50 nan nan
105.814 100 nan nan
116.395 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#33BBEE' title ' ' at screen 0.1366, screen 0.0697, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#009988' title ' ' at screen 0.4318, screen 0.0697, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#CC3311' title ' ' at screen 0.7270, screen 0.0697, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#7755CC' title ' ' at screen 0.1366, screen 0.0287, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#CCBB44' title ' ' at screen 0.4318, screen 0.0287, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#33BBEE' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#009988' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#CC3311' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#7755CC' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#CCBB44' notitle
