# profile-tomato-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-tomato-field'
width = 337; height = 313; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 7 cases' at screen 0.0178, screen 0.6070 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5453, screen 0.2843 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8658; set bmargin at screen 0.3482
set label '1×' at screen 0.1548, screen 0.3195 front center
set label '2×' at screen 0.3517, screen 0.3195 front center
set label '5×' at screen 0.6120, screen 0.3195 front center
set label '10×' at screen 0.8089, screen 0.3195 front center
set xrange [0.871551:17.9411]
set xtics ('' 1, '' 2, '' 5, '' 10)
set logscale x
set label '0%' at screen 0.1039, screen 0.3482 front right
set label '20%' at screen 0.1039, screen 0.4468 front right
set label '40%' at screen 0.1039, screen 0.5454 front right
set label '60%' at screen 0.1039, screen 0.6440 front right
set label '80%' at screen 0.1039, screen 0.7426 front right
set label '100%' at screen 0.1039, screen 0.8412 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'tomato (task field)' at screen 0.0119, screen 0.9712 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9329 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.9010 front left textcolor rgb '#555555'
set label 'auto (2 threads)' at screen 0.3194, screen 0.2460 front left
set label 'auto (1 thread)' at screen 0.3194, screen 0.2141 front left
set label 'settle-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.1821 front left
set label 'settle-tbb (1 thread)' at screen 0.3194, screen 0.1502 front left
set label 'bitwave-tbb (2 threads, 1–2 used)' at screen 0.3194, screen 0.1182 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3194, screen 0.0863 front left
set label 'frontier' at screen 0.3194, screen 0.0543 front left
set label 'walk' at screen 0.3194, screen 0.0224 front left
set grid
$data1 << END
1 71.4286 nan nan
1.01585 85.7143 nan nan
1.10815 100 nan nan
15.6366 100 nan nan
END
$data2 << END
1 0 nan nan
1.00511 14.2857 nan nan
1.19968 28.5714 nan nan
1.29157 42.8571 nan nan
1.40769 57.1429 nan nan
1.42716 71.4286 nan nan
1.50685 85.7143 nan nan
1.51477 100 nan nan
15.6366 100 nan nan
END
$data3 << END
1 14.2857 nan nan
1.15113 28.5714 nan nan
1.29104 42.8571 nan nan
1.33675 57.1429 nan nan
1.4384 71.4286 nan nan
1.44936 85.7143 nan nan
3.89498 100 nan nan
15.6366 100 nan nan
END
$data4 << END
1 0 nan nan
1.18171 14.2857 nan nan
1.38223 28.5714 nan nan
1.38954 42.8571 nan nan
1.48265 57.1429 nan nan
1.49194 71.4286 nan nan
1.49777 85.7143 nan nan
3.89848 100 nan nan
15.6366 100 nan nan
END
$data5 << END
1 0 nan nan
1.23272 14.2857 nan nan
1.49284 28.5714 nan nan
1.63182 42.8571 nan nan
1.63992 57.1429 nan nan
1.75923 71.4286 nan nan
2.14048 85.7143 nan nan
3.27975 100 nan nan
15.6366 100 nan nan
END
$data6 << END
1 0 nan nan
1.27063 14.2857 nan nan
1.73338 28.5714 nan nan
1.73409 42.8571 nan nan
1.85073 57.1429 nan nan
2.15728 71.4286 nan nan
2.28983 85.7143 nan nan
3.26634 100 nan nan
15.6366 100 nan nan
END
$data7 << END
1 0 nan nan
1.45121 14.2857 nan nan
1.62345 28.5714 nan nan
2.77682 42.8571 nan nan
4.9027 57.1429 nan nan
5.75494 71.4286 nan nan
6.98983 85.7143 nan nan
7.34401 100 nan nan
15.6366 100 nan nan
END
$data8 << END
1 14.2857 nan nan
2.43783 28.5714 nan nan
5.22676 42.8571 nan nan
9.71012 57.1429 nan nan
10.6704 71.4286 nan nan
14.0329 85.7143 nan nan
14.2151 100 nan nan
15.6366 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#882255' title ' ' at screen 0.3194, screen 0.2460, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3194, screen 0.2141, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.1821, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' title ' ' at screen 0.3194, screen 0.1502, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.1182, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#F1CA72' title ' ' at screen 0.3194, screen 0.0863, \
     keyentry with steps lw 1.6 dt solid lc rgb '#0072B2' title ' ' at screen 0.3194, screen 0.0543, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#44AA99' title ' ' at screen 0.3194, screen 0.0224, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#882255' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#7CB48E' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#7CB48E' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#F1CA72' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#F1CA72' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#0072B2' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#44AA99' notitle
