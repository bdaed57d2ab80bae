# parameter-tomato-scatter-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'parameter-tomato-scatter-answer'
width = 328; height = 238; bold_font = 'sans-serif Bold,9'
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
set label 'time per cell (ns)' at screen 0.0183, screen 0.5357 front center rotate by 90
set label 'walls' at screen 0.5306, screen 0.1218 front center
set lmargin at screen 0.0890; set rmargin at screen 0.9721
set tmargin at screen 0.8655; set bmargin at screen 0.2059
set label '0' at screen 0.1292, screen 0.1681 front center
set label '0.2' at screen 0.4503, screen 0.1681 front center
set label '0.3' at screen 0.6109, screen 0.1681 front center
set label '0.36' at screen 0.7072, screen 0.1681 front center
set label '0.41' at screen 0.7875, screen 0.1681 front center
set label '0.5' at screen 0.9320, screen 0.1681 front center
set xrange [-0.025:0.525]
set xtics ('' 0, '' 0.2, '' 0.3, '' 0.36, '' 0.41, '' 0.5)
set label '0.1' at screen 0.0768, screen 0.2788 front right
set label '0.3' at screen 0.0768, screen 0.4037 front right
set label '1' at screen 0.0768, screen 0.5405 front right
set label '3' at screen 0.0768, screen 0.6653 front right
set label '10' at screen 0.0768, screen 0.8022 front right
set yrange [0.0526484:17.4637]
set ytics ('' 0.1, '' 0.3, '' 1, '' 3, '' 10)
set logscale y
set label 'tomato scatter, answer at 2048×2048' at screen 0.0122, screen 0.9622 front left font bold_font
set label 'Time per cell, with 95% intervals.' at screen 0.0122, screen 0.9118 front left textcolor rgb '#555555'
set label 'bitqueue' at screen 0.0826, screen 0.0714 front left
set label 'bitwave' at screen 0.2825, screen 0.0714 front left
set label 'dsu' at screen 0.4824, screen 0.0714 front left
set label 'frontier' at screen 0.6823, screen 0.0714 front left
set label 'settle' at screen 0.8821, screen 0.0714 front left
set label 'walk' at screen 0.0826, screen 0.0294 front left
set grid
$data1 << END
0 8.65713 8.5256 8.79069
0.2 5.26903 5.20853 5.33023
0.3 3.95713 3.87242 4.04369
0.36 3.30654 3.08001 3.54973
0.39 2.75579 2.66739 2.84713
0.41 0.556814 0.465872 0.665509
0.43 0.120712 0.0766897 0.190003
0.5 0.0717257 0.0685433 0.0750558
END
$data2 << END
0 0.649879 0.642197 0.657653
0.2 0.68312 0.633362 0.736787
0.3 0.748461 0.685576 0.817114
0.36 0.920621 0.85882 0.98687
0.39 1.17763 1.14002 1.21647
0.41 0.312879 0.214886 0.455559
0.43 0.135626 0.12048 0.152676
0.5 0.122782 0.120893 0.124701
END
$data3 << END
0 8.20741 7.45608 9.03444
0.2 11.5836 10.7362 12.4979
0.3 12.6641 12.2649 13.0763
0.36 12.6421 11.9147 13.414
0.39 11.5073 11.1828 11.8412
0.41 2.54398 1.90533 3.39671
0.43 1.19323 1.11662 1.27509
0.5 1.10661 1.07803 1.13596
END
$data4 << END
0 4.84545 4.39189 5.34586
0.2 4.40752 4.16929 4.65935
0.3 3.90702 3.43788 4.44019
0.36 3.28179 2.83253 3.8023
0.39 2.76396 2.54768 2.99861
0.41 0.456268 0.30838 0.675076
0.43 0.156263 0.135032 0.180833
0.5 0.141048 0.131651 0.151116
END
$data5 << END
0 0.342318 0.31523 0.371733
0.2 1.3378 1.3139 1.36214
0.3 1.85409 1.79454 1.9156
0.36 2.25354 2.10218 2.41579
0.39 2.18858 2.14166 2.23654
0.41 0.379664 0.242721 0.593871
0.43 0.109065 0.0912957 0.130293
0.5 0.0901688 0.0894146 0.0909294
END
$data6 << END
0 8.39007 8.27153 8.51032
0.2 5.33841 5.20175 5.47865
0.3 3.86424 3.62636 4.11772
0.36 2.99241 2.85743 3.13376
0.39 2.32574 2.14356 2.52339
0.41 0.368069 0.250245 0.541369
0.43 0.134374 0.117015 0.154308
0.5 0.128453 0.115336 0.143061
END
plot keyentry with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' title ' ' at screen 0.0826, screen 0.0714, \
     keyentry with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' title ' ' at screen 0.2825, screen 0.0714, \
     keyentry with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' title ' ' at screen 0.4824, screen 0.0714, \
     keyentry with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#0072B2' title ' ' at screen 0.6823, screen 0.0714, \
     keyentry with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#117733' title ' ' at screen 0.8821, screen 0.0714, \
     keyentry with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#44AA99' title ' ' at screen 0.0826, screen 0.0294, \
     $data1 using 1:2 with linespoints lw 1.3 pt 7 ps 1*marker_size lc rgb '#88CCEE' notitle, \
     $data1 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#88CCEE' notitle, \
     $data2 using 1:2 with linespoints lw 1.3 pt 11 ps 1*marker_size lc rgb '#E69F00' notitle, \
     $data2 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#E69F00' notitle, \
     $data3 using 1:2 with linespoints lw 1.3 pt 12 ps 1*marker_size lc rgb '#999933' notitle, \
     $data3 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#999933' notitle, \
     $data4 using 1:2 with linespoints lw 1.3 pt 4 ps 1*marker_size lc rgb '#0072B2' notitle, \
     $data4 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with linespoints lw 1.3 pt 9 ps 1*marker_size lc rgb '#117733' notitle, \
     $data5 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#117733' notitle, \
     $data6 using 1:2 with linespoints lw 1.3 pt 6 ps 1*marker_size lc rgb '#44AA99' notitle, \
     $data6 using 1:3:(0):($4-$3) with vectors heads size screen 0.006, 90 fixed lc rgb '#44AA99' notitle
