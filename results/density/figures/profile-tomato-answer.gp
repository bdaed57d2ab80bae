# profile-tomato-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'profile-tomato-answer'
width = 337; height = 253; bold_font = 'sans-serif Bold,9'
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
set label 'share of the 19 cases' at screen 0.0178, screen 0.5138 front center rotate by 90
set label 'within this factor of the fastest' at screen 0.5453, screen 0.1146 front center
set lmargin at screen 0.1157; set rmargin at screen 0.9750
set tmargin at screen 0.8340; set bmargin at screen 0.1937
set label '1×' at screen 0.1548, screen 0.1581 front center
set label '2×' at screen 0.3177, screen 0.1581 front center
set label '5×' at screen 0.5330, screen 0.1581 front center
set label '10×' at screen 0.6959, screen 0.1581 front center
set label '20×' at screen 0.8588, screen 0.1581 front center
set xrange [0.846876:32.7934]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20)
set logscale x
set label '0%' at screen 0.1039, screen 0.1937 front right
set label '20%' at screen 0.1039, screen 0.3156 front right
set label '40%' at screen 0.1039, screen 0.4376 front right
set label '60%' at screen 0.1039, screen 0.5596 front right
set label '80%' at screen 0.1039, screen 0.6815 front right
set label '100%' at screen 0.1039, screen 0.8035 front right
set yrange [0:105]
set ytics ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set label 'tomato (task answer)' at screen 0.0119, screen 0.9644 front left font bold_font
set label 'Performance profile: higher is better. An unfinished case is within no' at screen 0.0119, screen 0.9170 front left textcolor rgb '#555555'
set label 'factor.' at screen 0.0119, screen 0.8775 front left textcolor rgb '#555555'
set label 'bitwave' at screen 0.0938, screen 0.0672 front left
set label 'settle' at screen 0.2883, screen 0.0672 front left
set label 'walk' at screen 0.4828, screen 0.0672 front left
set label 'frontier' at screen 0.6774, screen 0.0672 front left
set label 'bitqueue' at screen 0.8719, screen 0.0672 front left
set label 'dsu' at screen 0.0938, screen 0.0277 front left
set grid
$data1 << END
1 73.6842 nan nan
1.20359 78.9474 nan nan
1.49972 84.2105 nan nan
1.60901 89.4737 nan nan
1.81125 94.7368 nan nan
1.89152 100 nan nan
27.7719 100 nan nan
END
$data2 << END
1 15.7895 nan nan
1.05973 21.0526 nan nan
1.12445 26.3158 nan nan
1.18704 31.5789 nan nan
1.21346 36.8421 nan nan
1.30503 42.1053 nan nan
1.31844 47.3684 nan nan
1.50093 52.6316 nan nan
1.5681 57.8947 nan nan
1.78951 63.1579 nan nan
1.84097 68.4211 nan nan
1.85437 73.6842 nan nan
1.97761 78.9474 nan nan
2.34512 84.2105 nan nan
2.44837 89.4737 nan nan
2.45653 94.7368 nan nan
2.47715 100 nan nan
27.7719 100 nan nan
END
$data3 << END
1 10.5263 nan nan
1.03283 15.7895 nan nan
1.13618 21.0526 nan nan
1.17849 26.3158 nan nan
1.60448 31.5789 nan nan
1.61075 36.8421 nan nan
1.96611 42.1053 nan nan
2.24245 47.3684 nan nan
2.49412 52.6316 nan nan
3.20051 57.8947 nan nan
3.2512 63.1579 nan nan
3.84024 68.4211 nan nan
5.16293 73.6842 nan nan
5.66692 78.9474 nan nan
7.76312 84.2105 nan nan
7.88141 89.4737 nan nan
16.1936 94.7368 nan nan
24.4696 100 nan nan
27.7719 100 nan nan
END
$data4 << END
1 0 nan nan
1.05135 5.26316 nan nan
1.1668 10.5263 nan nan
1.34453 15.7895 nan nan
1.38379 21.0526 nan nan
1.46164 26.3158 nan nan
1.8992 31.5789 nan nan
1.94234 36.8421 nan nan
2.34197 42.1053 nan nan
2.50155 47.3684 nan nan
2.89071 52.6316 nan nan
2.97345 57.8947 nan nan
3.56561 63.1579 nan nan
4.05297 68.4211 nan nan
4.91594 73.6842 nan nan
5.22009 78.9474 nan nan
5.3985 84.2105 nan nan
6.50738 89.4737 nan nan
10.0104 94.7368 nan nan
14.1312 100 nan nan
27.7719 100 nan nan
END
$data5 << END
1 0 nan nan
1.77718 5.26316 nan nan
2.26354 10.5263 nan nan
2.3351 15.7895 nan nan
2.88465 21.0526 nan nan
2.95928 26.3158 nan nan
3.13416 31.5789 nan nan
3.5925 36.8421 nan nan
3.74496 42.1053 nan nan
4.71228 47.3684 nan nan
4.77704 52.6316 nan nan
5.23388 57.8947 nan nan
5.28703 63.1579 nan nan
6.76321 68.4211 nan nan
6.8767 73.6842 nan nan
7.23379 78.9474 nan nan
7.7789 84.2105 nan nan
8.70112 89.4737 nan nan
15.9 94.7368 nan nan
25.2472 100 nan nan
27.7719 100 nan nan
END
$data6 << END
1 0 nan nan
4.90135 5.26316 nan nan
5.29783 10.5263 nan nan
6.26905 15.7895 nan nan
6.81288 21.0526 nan nan
8.13545 26.3158 nan nan
8.27044 31.5789 nan nan
8.56311 36.8421 nan nan
9.16955 42.1053 nan nan
9.37688 47.3684 nan nan
9.45961 52.6316 nan nan
9.75014 57.8947 nan nan
13.0037 63.1579 nan nan
13.7355 68.4211 nan nan
13.8952 73.6842 nan nan
16.1195 78.9474 nan nan
16.7915 84.2105 nan nan
16.9203 89.4737 nan nan
17.101 94.7368 nan nan
23.9355 100 nan nan
27.7719 100 nan nan
END
plot keyentry with steps lw 1.6 dt solid lc rgb '#E69F00' title ' ' at screen 0.0938, screen 0.0672, \
     keyentry with steps lw 1.6 dt (9,4) lc rgb '#117733' title ' ' at screen 0.2883, screen 0.0672, \
     keyentry with steps lw 1.6 dt (2,3) lc rgb '#44AA99' title ' ' at screen 0.4828, screen 0.0672, \
     keyentry with steps lw 1.6 dt (9,3,2,3) lc rgb '#0072B2' title ' ' at screen 0.6774, screen 0.0672, \
     keyentry with steps lw 1.6 dt (4,3) lc rgb '#88CCEE' title ' ' at screen 0.8719, screen 0.0672, \
     keyentry with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#999933' title ' ' at screen 0.0938, screen 0.0277, \
     $data1 using 1:2 with steps lw 1.6 dt solid lc rgb '#E69F00' notitle, \
     $data2 using 1:2 with steps lw 1.6 dt (9,4) lc rgb '#117733' notitle, \
     $data3 using 1:2 with steps lw 1.6 dt (2,3) lc rgb '#44AA99' notitle, \
     $data4 using 1:2 with steps lw 1.6 dt (9,3,2,3) lc rgb '#0072B2' notitle, \
     $data5 using 1:2 with steps lw 1.6 dt (4,3) lc rgb '#88CCEE' notitle, \
     $data6 using 1:2 with steps lw 1.6 dt (14,3,2,3,2,3) lc rgb '#999933' notitle
