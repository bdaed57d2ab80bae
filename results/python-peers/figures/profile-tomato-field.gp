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
set label '3×' at screen 0.3090, screen 0.1969 front center
set label '10×' at screen 0.4795, screen 0.1969 front center
set label '30×' at screen 0.6351, screen 0.1969 front center
set label '100×' at screen 0.8055, screen 0.1969 front center
set label '300×' at screen 0.9611, screen 0.1969 front center
set xrange [0.760456:314.372]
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
set label 'numba@py' at screen 0.4318, screen 0.1063 front left
set label 'frontier' at screen 0.7270, screen 0.1063 front left
set label 'scipy@py' at screen 0.1366, screen 0.0669 front left
set label 'tcod@py' at screen 0.4318, screen 0.0669 front left
set label 'dijkstra3d@py' at screen 0.7270, screen 0.0669 front left
set label 'scikit-image@py' at screen 0.1366, screen 0.0276 front left
set grid
$data1 << END
1 85.7143 nan nan
1.0574 100 nan nan
239.066 100 nan nan
END
$data2 << END
1 0 nan nan
1.22945 14.2857 nan nan
1.57071 28.5714 nan nan
2.03394 42.8571 nan nan
2.08756 57.1429 nan nan
2.17504 71.4286 nan nan
2.48749 85.7143 nan nan
3.70635 100 nan nan
239.066 100 nan nan
END
$data3 << END
1 14.2857 nan nan
1.03638 28.5714 nan nan
1.59302 42.8571 nan nan
2.08287 57.1429 nan nan
3.38276 71.4286 nan nan
3.48221 85.7143 nan nan
5.99241 100 nan nan
239.066 100 nan nan
END
$data4 << END
1 0 nan nan
7.05089 14.2857 nan nan
19.4359 28.5714 nan nan
21.1275 42.8571 nan nan
30.9838 57.1429 nan nan
34.2399 71.4286 nan nan
71.9288 85.7143 nan nan
80.5663 100 nan nan
239.066 100 nan nan
END
$data5 << END
1 0 nan nan
18.5446 14.2857 nan nan
21.0256 28.5714 nan nan
25.5599 42.8571 nan nan
33.454 57.1429 nan nan
70.5908 71.4286 nan nan
70.9564 85.7143 nan nan
112.973 100 nan nan
239.066 100 nan nan
END
$data6 << END
1 0 nan nan
29.0942 14.2857 nan nan
33.8759 28.5714 nan nan
40.6875 42.8571 nan nan
45.9083 57.1429 nan nan
97.4732 71.4286 nan nan
104.306 85.7143 nan nan
161.843 100 nan nan
239.066 100 nan nan
END
$data7 << END
1 0 nan nan
45.1057 14.2857 nan nan
52.2216 28.5714 nan nan
53.7174 42.8571 nan nan
66.1926 57.1429 nan nan
118.299 71.4286 nan nan
128.639 85.7143 nan nan
217.333 100 nan nan
239.066 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#CCBB44' title ' ' at screen 0.1366, screen 0.1063, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#009988' title ' ' at screen 0.4318, screen 0.1063, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#0072B2' title ' ' at screen 0.7270, screen 0.1063, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#EE3377' title ' ' at screen 0.1366, screen 0.0669, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#33BBEE' title ' ' at screen 0.4318, screen 0.0669, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC3311' title ' ' at screen 0.7270, screen 0.0669, \
     keyentry with steps lw 1.6 dt solid lc rgb '#7755CC' title ' ' at screen 0.1366, screen 0.0276, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#CCBB44' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#009988' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#0072B2' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#EE3377' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#33BBEE' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#CC3311' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#7755CC' notitle
