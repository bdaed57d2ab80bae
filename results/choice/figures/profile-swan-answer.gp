# profile-swan-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-swan-answer'
width = 340; height = 274; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 12 cases' at screen 0.0176, screen 0.5858 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5412, screen 0.2153 front center
set lmargin at screen 0.1147; set rmargin at screen 0.9677
set tmargin at screen 0.8832; set bmargin at screen 0.2883
set label '1×' at screen 0.1535, screen 0.2555 front center
set label '3×' at screen 0.3392, screen 0.2555 front center
set label '10×' at screen 0.5428, screen 0.2555 front center
set label '30×' at screen 0.7285, screen 0.2555 front center
set label '100×' at screen 0.9321, screen 0.2555 front center
set xrange [0.795075:123.433]
set xtics ('' 1, '' 3, '' 10, '' 30, '' 100)
set logscale x
set label '0%' at screen 0.1029, screen 0.2883 front right
set label '20%' at screen 0.1029, screen 0.4016 front right
set label '40%' at screen 0.1029, screen 0.5149 front right
set label '60%' at screen 0.1029, screen 0.6283 front right
set label '80%' at screen 0.1029, screen 0.7416 front right
set label '100%' at screen 0.1029, screen 0.8549 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'swan (task answer)' at screen 0.0118, screen 0.9672 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no factor.' at screen 0.0118, screen 0.9234 front left textcolor rgb '#555555'
set label 'auto (2 threads, 1–2 used)' at screen 0.3210, screen 0.1715 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3210, screen 0.1350 front left
set label 'auto (1 thread)' at screen 0.3210, screen 0.0985 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3210, screen 0.0620 front left
set label 'frontier' at screen 0.3210, screen 0.0255 front left
set grid
$data1 << END
1 58.3333 nan nan
1.00066 66.6667 nan nan
1.00074 75 nan nan
1.00204 83.3333 nan nan
1.00352 91.6667 nan nan
1.00631 100 nan nan
98.1385 100 nan nan
END
$data2 << END
1 25 nan nan
1.00078 33.3333 nan nan
1.00087 41.6667 nan nan
1.00103 50 nan nan
1.00339 58.3333 nan nan
1.00381 66.6667 nan nan
1.00876 75 nan nan
1.01 83.3333 nan nan
1.01869 91.6667 nan nan
1.07676 100 nan nan
98.1385 100 nan nan
END
$data3 << END
1 16.6667 nan nan
1.00086 25 nan nan
1.00376 33.3333 nan nan
1.00392 41.6667 nan nan
1.01857 50 nan nan
1.0422 58.3333 nan nan
1.05278 66.6667 nan nan
1.83268 75 nan nan
1.88628 83.3333 nan nan
1.89814 91.6667 nan nan
1.91202 100 nan nan
98.1385 100 nan nan
END
$data4 << END
1 0 nan nan
1.00051 8.33333 nan nan
1.0022 16.6667 nan nan
1.00524 25 nan nan
1.01064 33.3333 nan nan
1.01616 41.6667 nan nan
1.02637 50 nan nan
1.03595 58.3333 nan nan
1.04318 66.6667 nan nan
1.82336 75 nan nan
1.88116 83.3333 nan nan
1.88757 91.6667 nan nan
1.90514 100 nan nan
98.1385 100 nan nan
END
$data5 << END
1 0 nan nan
2.38632 8.33333 nan nan
2.71885 16.6667 nan nan
2.97583 25 nan nan
3.70569 33.3333 nan nan
14.9102 41.6667 nan nan
16.0925 50 nan nan
17.4675 58.3333 nan nan
19.9982 66.6667 nan nan
65.8553 75 nan nan
67.7643 83.3333 nan nan
67.933 91.6667 nan nan
89.2168 100 nan nan
98.1385 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3210, screen 0.1715, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#F1CA72' title ' ' at screen 0.3210, screen 0.1350, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#882255' title ' ' at screen 0.3210, screen 0.0985, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#F1CA72' title ' ' at screen 0.3210, screen 0.0620, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#0072B2' title ' ' at screen 0.3210, screen 0.0255, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#F1CA72' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#882255' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#F1CA72' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#0072B2' notitle
