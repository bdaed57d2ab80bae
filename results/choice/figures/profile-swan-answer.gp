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
set label '3×' at screen 0.3401, screen 0.2555 front center
set label '10×' at screen 0.5447, screen 0.2555 front center
set label '30×' at screen 0.7314, screen 0.2555 front center
set label '100×' at screen 0.9359, screen 0.2555 front center
set xrange [0.795966:120.564]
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
1 41.6667 nan nan
1.00073 50 nan nan
1.00104 58.3333 nan nan
1.00261 66.6667 nan nan
1.00489 75 nan nan
1.00553 83.3333 nan nan
1.00952 91.6667 nan nan
1.00973 100 nan nan
95.9646 100 nan nan
END
$data2 << END
1 25 nan nan
1.00102 33.3333 nan nan
1.00144 41.6667 nan nan
1.00181 50 nan nan
1.0021 58.3333 nan nan
1.00584 66.6667 nan nan
1.00702 75 nan nan
1.00867 83.3333 nan nan
1.0167 91.6667 nan nan
1.17202 100 nan nan
95.9646 100 nan nan
END
$data3 << END
1 16.6667 nan nan
1.00243 25 nan nan
1.00567 33.3333 nan nan
1.01298 41.6667 nan nan
1.03321 50 nan nan
1.03712 58.3333 nan nan
1.03952 66.6667 nan nan
1.44526 75 nan nan
1.62112 83.3333 nan nan
1.62221 91.6667 nan nan
1.74672 100 nan nan
95.9646 100 nan nan
END
$data4 << END
1 16.6667 nan nan
1.00143 25 nan nan
1.00623 33.3333 nan nan
1.02476 41.6667 nan nan
1.02853 50 nan nan
1.12554 58.3333 nan nan
1.15352 66.6667 nan nan
1.42981 75 nan nan
1.59096 83.3333 nan nan
1.61765 91.6667 nan nan
1.74728 100 nan nan
95.9646 100 nan nan
END
$data5 << END
1 0 nan nan
2.64923 8.33333 nan nan
3.06762 16.6667 nan nan
3.0713 25 nan nan
4.05689 33.3333 nan nan
16.6626 41.6667 nan nan
17.8032 50 nan nan
18.7467 58.3333 nan nan
22.8705 66.6667 nan nan
51.849 75 nan nan
58.8578 83.3333 nan nan
66.086 91.6667 nan nan
87.2406 100 nan nan
95.9646 100 nan nan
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
