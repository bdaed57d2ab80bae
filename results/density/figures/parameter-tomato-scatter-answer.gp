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
set label '0.1' at screen 0.0768, screen 0.2813 front right
set label '0.3' at screen 0.0768, screen 0.3964 front right
set label '1' at screen 0.0768, screen 0.5226 front right
set label '3' at screen 0.0768, screen 0.6377 front right
set label '10' at screen 0.0768, screen 0.7639 front right
set yrange [0.0487132:26.3691]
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
0 9.0484 8.69932 9.41149
0.2 5.69914 4.77892 6.79656
0.3 4.31457 3.16846 5.87524
0.36 3.60347 3.39092 3.82934
0.39 2.91652 2.66452 3.19234
0.41 0.618154 0.51353 0.744094
0.43 0.14932 0.0844483 0.264024
0.5 0.109343 0.0648477 0.184368
END
$data2 << END
0 0.950004 0.890614 1.01336
0.2 0.9741 0.781788 1.21372
0.3 1.06128 0.604647 1.86278
0.36 1.20796 0.981145 1.48721
0.39 1.50326 1.1835 1.9094
0.41 0.390679 0.284587 0.536322
0.43 0.145336 0.0979543 0.215635
0.5 0.151252 0.0944392 0.242242
END
$data3 << END
0 10.2349 7.67269 13.6529
0.2 13.7967 11.4161 16.6737
0.3 14.4726 10.5742 19.8083
0.36 14.0311 12.6838 15.5216
0.39 13.866 10.9969 17.4837
0.41 3.73934 2.25333 6.20536
0.43 1.79033 0.910727 3.51949
0.5 2.00021 1.29454 3.09055
END
$data4 << END
0 6.02303 5.58974 6.48991
0.2 4.97884 4.45237 5.56757
0.3 4.59314 2.99931 7.03392
0.36 3.90067 3.38044 4.50097
0.39 3.53958 2.76716 4.52761
0.41 0.506344 0.365524 0.701416
0.43 0.195856 0.132468 0.289577
0.5 0.20906 0.133112 0.328342
END
$data5 << END
0 0.388574 0.33175 0.455132
0.2 1.42089 1.19207 1.69362
0.3 2.01306 1.49799 2.70524
0.36 2.38611 2.15539 2.64152
0.39 2.43125 2.02211 2.92316
0.41 0.391233 0.253956 0.602714
0.43 0.119322 0.0828386 0.171874
0.5 0.120782 0.0705899 0.206664
END
$data6 << END
0 8.91517 8.52483 9.32339
0.2 5.71063 4.68869 6.95531
0.3 4.3657 2.84385 6.70193
0.36 3.38531 2.65174 4.32182
0.39 2.71796 1.61661 4.56961
0.41 0.406874 0.283412 0.584119
0.43 0.176111 0.130859 0.237012
0.5 0.198663 0.126888 0.311039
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
