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
set label '0.3' at screen 0.0768, screen 0.3275 front right
set label '1' at screen 0.0768, screen 0.4706 front right
set label '3' at screen 0.0768, screen 0.6012 front right
set label '10' at screen 0.0768, screen 0.7444 front right
set yrange [0.107891:27.7027]
set ytics ('' 0.3, '' 1, '' 3, '' 10)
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
0 16.457 12.5806 21.5277
0.2 9.15594 8.28537 10.118
0.3 6.92239 5.78953 8.27692
0.36 5.69099 4.89987 6.60984
0.39 4.5494 4.41982 4.68277
0.41 0.912884 0.758039 1.09936
0.43 0.216701 0.141998 0.330706
0.5 0.141472 0.138839 0.144155
END
$data2 << END
0 1.59379 1.54753 1.64143
0.2 1.54866 1.51865 1.57927
0.3 1.65507 1.64333 1.66689
0.36 1.93505 1.88505 1.98637
0.39 2.47304 2.39542 2.55317
0.41 0.690264 0.473674 1.00589
0.43 0.277858 0.244632 0.315598
0.5 0.249232 0.223368 0.27809
END
$data3 << END
0 14.3138 13.4254 15.2611
0.2 17.8302 15.9384 19.9466
0.3 19.1501 18.2228 20.1246
0.36 19.2511 18.6879 19.8313
0.39 17.5986 17.3012 17.901
0.41 3.95698 2.80811 5.57589
0.43 1.90846 1.74719 2.08462
0.5 1.7931 1.75806 1.82885
END
$data4 << END
0 10.3103 9.60553 11.0669
0.2 8.53442 7.73019 9.42233
0.3 7.00646 6.47906 7.5768
0.36 6.32184 5.22632 7.647
0.39 5.32609 4.937 5.74584
0.41 0.963206 0.580368 1.59858
0.43 0.329705 0.266092 0.408525
0.5 0.31483 0.277251 0.357503
END
$data5 << END
0 0.866158 0.798413 0.939651
0.2 2.3256 2.21289 2.44405
0.3 3.10198 3.00714 3.19981
0.36 3.67667 3.599 3.75603
0.39 3.60547 3.55898 3.65256
0.41 0.854846 0.611981 1.19409
0.43 0.428783 0.396554 0.463632
0.5 0.405735 0.400786 0.410746
END
$data6 << END
0 13.3309 10.7701 16.5006
0.2 8.03566 6.3474 10.173
0.3 6.12228 5.4362 6.89494
0.36 4.56079 4.18256 4.97322
0.39 3.6603 3.13414 4.27479
0.41 0.712597 0.491736 1.03266
0.43 0.374509 0.315582 0.44444
0.5 0.353745 0.287285 0.435579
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
