# profile-iceberg-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-iceberg-field'
width = 339; height = 304; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 2 cases' at screen 0.0177, screen 0.6266 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5428, screen 0.2928 front center
set lmargin at screen 0.1150; set rmargin at screen 0.9706
set tmargin at screen 0.8947; set bmargin at screen 0.3586
set label '1×' at screen 0.1952, screen 0.3289 front center
set label '1.5×' at screen 0.5069, screen 0.3289 front center
set label '2×' at screen 0.7280, screen 0.3289 front center
set label '2.5×' at screen 0.8995, screen 0.3289 front center
set xrange [0.900901:2.74256]
set xtics ('' 1, '' 1.5, '' 2, '' 2.5)
set logscale x
set label '0%' at screen 0.1032, screen 0.3586 front right
set label '20%' at screen 0.1032, screen 0.4607 front right
set label '40%' at screen 0.1032, screen 0.5628 front right
set label '60%' at screen 0.1032, screen 0.6649 front right
set label '80%' at screen 0.1032, screen 0.7671 front right
set label '100%' at screen 0.1032, screen 0.8692 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'iceberg (task field)' at screen 0.0118, screen 0.9704 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no factor.' at screen 0.0118, screen 0.9309 front left textcolor rgb '#555555'
set label 'bitwave-tbb (2 threads, 1 used)' at screen 0.3278, screen 0.2533 front left
set label 'auto (2 threads, 1 used)' at screen 0.3278, screen 0.2204 front left
set label 'bitwave-tbb (1 thread)' at screen 0.3278, screen 0.1875 front left
set label 'auto (1 thread)' at screen 0.3278, screen 0.1546 front left
set label 'bitcoast' at screen 0.3278, screen 0.1217 front left
set label 'tilesweep-tbb (2 threads, 1 used)' at screen 0.3278, screen 0.0888 front left
set label 'tilesweep-tbb (1 thread)' at screen 0.3278, screen 0.0559 front left
set label 'frontier' at screen 0.3278, screen 0.0230 front left
set grid
$data1 << END
1 100 nan nan
2.47077 100 nan nan
END
$data2 << END
1 0 nan nan
1.01233 50 nan nan
1.01855 100 nan nan
2.47077 100 nan nan
END
$data3 << END
1 0 nan nan
1.02787 50 nan nan
1.05405 100 nan nan
2.47077 100 nan nan
END
$data4 << END
1 0 nan nan
1.055 50 nan nan
1.11321 100 nan nan
2.47077 100 nan nan
END
$data5 << END
1 0 nan nan
1.02591 50 nan nan
1.27465 100 nan nan
2.47077 100 nan nan
END
$data6 << END
1 0 nan nan
1.2977 50 nan nan
1.6475 100 nan nan
2.47077 100 nan nan
END
$data7 << END
1 0 nan nan
1.30185 50 nan nan
1.65571 100 nan nan
2.47077 100 nan nan
END
$data8 << END
1 0 nan nan
2.16591 50 nan nan
2.24616 100 nan nan
2.47077 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#F1CA72' title ' ' at screen 0.3278, screen 0.2533, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#882255' title ' ' at screen 0.3278, screen 0.2204, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' title ' ' at screen 0.3278, screen 0.1875, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#882255' title ' ' at screen 0.3278, screen 0.1546, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#332288' title ' ' at screen 0.3278, screen 0.1217, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#D098C6' title ' ' at screen 0.3278, screen 0.0888, \
     keyentry with steps lw 1.6 dt solid lc rgb '#D098C6' title ' ' at screen 0.3278, screen 0.0559, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#0072B2' title ' ' at screen 0.3278, screen 0.0230, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#F1CA72' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#882255' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#F1CA72' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#882255' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#332288' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#D098C6' notitle, \
     $data7 using 1:2 with steps lw 1.6 dt solid lc rgb '#D098C6' notitle, \
     $data8 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#0072B2' notitle
