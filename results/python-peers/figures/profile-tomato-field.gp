# profile-tomato-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-tomato-field'
width = 340; height = 254; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 7 cases' at screen 0.0176, screen 0.5531 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5412, screen 0.1535 front center
set lmargin at screen 0.1147; set rmargin at screen 0.9677
set tmargin at screen 0.8740; set bmargin at screen 0.2323
set label '1×' at screen 0.1535, screen 0.1969 front center
set label '3×' at screen 0.2962, screen 0.1969 front center
set label '10×' at screen 0.4525, screen 0.1969 front center
set label '30×' at screen 0.5952, screen 0.1969 front center
set label '100×' at screen 0.7516, screen 0.1969 front center
set label '300×' at screen 0.8942, screen 0.1969 front center
set xrange [0.741893:528.236]
set xtics ('' 1, '' 3, '' 10, '' 30, '' 100, '' 300)
set logscale x
set label '0%' at screen 0.1029, screen 0.2323 front right
set label '20%' at screen 0.1029, screen 0.3545 front right
set label '40%' at screen 0.1029, screen 0.4768 front right
set label '60%' at screen 0.1029, screen 0.5990 front right
set label '80%' at screen 0.1029, screen 0.7212 front right
set label '100%' at screen 0.1029, screen 0.8435 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'tomato (task field)' at screen 0.0118, screen 0.9646 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no factor.' at screen 0.0118, screen 0.9173 front left textcolor rgb '#555555'
set label 'distance@py' at screen 0.1366, screen 0.1063 front left
set label 'frontier' at screen 0.4318, screen 0.1063 front left
set label 'numba@py' at screen 0.7270, screen 0.1063 front left
set label 'scipy@py' at screen 0.1366, screen 0.0669 front left
set label 'dijkstra3d@py' at screen 0.4318, screen 0.0669 front left
set label 'tcod@py' at screen 0.7270, screen 0.0669 front left
set label 'scikit-image@py' at screen 0.1366, screen 0.0276 front left
set grid
$data1 << END
1 100 nan nan
391.895 100 nan nan
END
$data2 << END
1 0 nan nan
1.23572 14.2857 nan nan
1.30082 28.5714 nan nan
1.36337 42.8571 nan nan
2.87874 57.1429 nan nan
2.92378 71.4286 nan nan
3.5121 85.7143 nan nan
6.2349 100 nan nan
391.895 100 nan nan
END
$data3 << END
1 0 nan nan
1.17856 14.2857 nan nan
1.87046 28.5714 nan nan
2.50581 42.8571 nan nan
2.8849 57.1429 nan nan
3.23066 71.4286 nan nan
4.91467 85.7143 nan nan
5.47482 100 nan nan
391.895 100 nan nan
END
$data4 << END
1 0 nan nan
11.0637 14.2857 nan nan
17.7096 28.5714 nan nan
34.8239 42.8571 nan nan
45.1254 57.1429 nan nan
94.0448 71.4286 nan nan
94.7315 85.7143 nan nan
138.266 100 nan nan
391.895 100 nan nan
END
$data5 << END
1 0 nan nan
12.8854 14.2857 nan nan
25.7906 28.5714 nan nan
31.3155 42.8571 nan nan
61.1279 57.1429 nan nan
64.023 71.4286 nan nan
74.3725 85.7143 nan nan
132.279 100 nan nan
391.895 100 nan nan
END
$data6 << END
1 0 nan nan
18.5479 14.2857 nan nan
40.1362 28.5714 nan nan
50.0914 42.8571 nan nan
99.3031 57.1429 nan nan
108.611 71.4286 nan nan
115.745 85.7143 nan nan
209.01 100 nan nan
391.895 100 nan nan
END
$data7 << END
1 0 nan nan
47.253 14.2857 nan nan
71.6403 28.5714 nan nan
91.3114 42.8571 nan nan
168.102 57.1429 nan nan
178.195 71.4286 nan nan
194.37 85.7143 nan nan
356.268 100 nan nan
391.895 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#CCBB44' title ' ' at screen 0.1366, screen 0.1063, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#0072B2' title ' ' at screen 0.4318, screen 0.1063, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#009988' title ' ' at screen 0.7270, screen 0.1063, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#EE3377' title ' ' at screen 0.1366, screen 0.0669, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#33BBEE' title ' ' at screen 0.4318, screen 0.0669, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC3311' title ' ' at screen 0.7270, screen 0.0669, \
     keyentry with steps lw 1.6 dt solid lc rgb '#7755CC' title ' ' at screen 0.1366, screen 0.0276, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#CCBB44' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#0072B2' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#009988' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#EE3377' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#33BBEE' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC3311' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#7755CC' notitle
