# profile-swan-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-swan-answer'
width = 340; height = 314; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 4 cases' at screen 0.0176, screen 0.6385 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5412, screen 0.3153 front center
set lmargin at screen 0.1147; set rmargin at screen 0.9677
set tmargin at screen 0.8981; set bmargin at screen 0.3790
set label '1×' at screen 0.1535, screen 0.3503 front center
set label '3×' at screen 0.2854, screen 0.3503 front center
set label '10×' at screen 0.4300, screen 0.3503 front center
set label '30×' at screen 0.5619, screen 0.3503 front center
set label '100×' at screen 0.7065, screen 0.3503 front center
set label '300×' at screen 0.8384, screen 0.3503 front center
set xrange [0.724068:880.316]
set xtics ('' 1, '' 3, '' 10, '' 30, '' 100, '' 300)
set logscale x
set label '0%' at screen 0.1029, screen 0.3790 front right
set label '20%' at screen 0.1029, screen 0.4779 front right
set label '40%' at screen 0.1029, screen 0.5767 front right
set label '60%' at screen 0.1029, screen 0.6756 front right
set label '80%' at screen 0.1029, screen 0.7745 front right
set label '100%' at screen 0.1029, screen 0.8734 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'swan (task answer)' at screen 0.0118, screen 0.9713 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no factor.' at screen 0.0118, screen 0.9331 front left textcolor rgb '#555555'
set label 'bitwave-omp (2 threads, 1–2 used)' at screen 0.3141, screen 0.2771 front left
set label 'auto (2 threads, 1–2 used)' at screen 0.3141, screen 0.2452 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3141, screen 0.2134 front left
set label 'bitwave' at screen 0.3141, screen 0.1815 front left
set label 'frontier-omp (2 threads, 1–2 used)' at screen 0.3141, screen 0.1497 front left
set label 'frontier-tbb (2 threads, 1–2 used)' at screen 0.3141, screen 0.1178 front left
set label 'frontier' at screen 0.3141, screen 0.0860 front left
set label 'dsu' at screen 0.3141, screen 0.0541 front left
set label 'naive' at screen 0.3141, screen 0.0223 front left
set grid
$data1 << END
1 50 nan nan
1.00224 75 nan nan
1.0074 100 nan nan
637.408 100 nan nan
END
$data2 << END
1 50 nan nan
1.01477 75 nan nan
1.01646 100 nan nan
637.408 100 nan nan
END
$data3 << END
1 0 nan nan
1.00053 25 nan nan
1.00159 50 nan nan
1.00963 75 nan nan
1.01957 100 nan nan
637.408 100 nan nan
END
$data4 << END
1 0 nan nan
1.00449 25 nan nan
1.04861 50 nan nan
1.73381 75 nan nan
1.84817 100 nan nan
637.408 100 nan nan
END
$data5 << END
1 0 nan nan
2.9936 25 nan nan
7.57528 50 nan nan
33.4392 75 nan nan
66.0361 100 nan nan
637.408 100 nan nan
END
$data6 << END
1 0 nan nan
3.03718 25 nan nan
7.83149 50 nan nan
35.1316 75 nan nan
67.2995 100 nan nan
637.408 100 nan nan
END
$data7 << END
1 0 nan nan
3.02453 25 nan nan
8.98835 50 nan nan
39.2955 75 nan nan
82.278 100 nan nan
637.408 100 nan nan
END
$data8 << END
1 0 nan nan
2.6814 25 nan nan
9.65659 50 nan nan
39.7075 75 nan nan
119.378 100 nan nan
637.408 100 nan nan
END
$data9 << END
1 0 nan nan
27.5918 25 nan nan
75.9684 50 nan nan
293.382 75 nan nan
579.462 100 nan nan
637.408 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#7E5700' title ' ' at screen 0.3141, screen 0.2771, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3141, screen 0.2452, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3141, screen 0.2134, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#E69F00' title ' ' at screen 0.3141, screen 0.1815, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#003E61' title ' ' at screen 0.3141, screen 0.1497, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#72B1D4' title ' ' at screen 0.3141, screen 0.1178, \
     keyentry with steps lw 1.6 dt solid lc rgb '#0072B2' title ' ' at screen 0.3141, screen 0.0860, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#999933' title ' ' at screen 0.3141, screen 0.0541, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#000000' title ' ' at screen 0.3141, screen 0.0223, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#7E5700' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#E69F00' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#003E61' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#72B1D4' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#0072B2' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#999933' notitle, \
     $data9 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#000000' notitle
