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
set label '2×' at screen 0.3329, screen 0.1581 front center
set label '5×' at screen 0.5684, screen 0.1581 front center
set label '10×' at screen 0.7465, screen 0.1581 front center
set label '20×' at screen 0.9246, screen 0.1581 front center
set xrange [0.859007:24.3257]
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
1 63.1579 nan nan
1.19261 68.4211 nan nan
1.45268 73.6842 nan nan
1.49235 78.9474 nan nan
1.65229 84.2105 nan nan
1.65826 89.4737 nan nan
1.83869 94.7368 nan nan
1.9116 100 nan nan
20.896 100 nan nan
END
$data2 << END
1 15.7895 nan nan
1.06615 21.0526 nan nan
1.23226 26.3158 nan nan
1.25304 31.5789 nan nan
1.25629 36.8421 nan nan
1.28282 42.1053 nan nan
1.29372 47.3684 nan nan
1.29925 52.6316 nan nan
1.30762 57.8947 nan nan
1.31676 63.1579 nan nan
1.45791 68.4211 nan nan
1.50008 73.6842 nan nan
1.55262 78.9474 nan nan
1.59277 84.2105 nan nan
1.61692 89.4737 nan nan
1.87426 94.7368 nan nan
1.90009 100 nan nan
20.896 100 nan nan
END
$data3 << END
1 21.0526 nan nan
1.03392 26.3158 nan nan
1.08972 31.5789 nan nan
1.18101 36.8421 nan nan
1.48008 42.1053 nan nan
1.5452 47.3684 nan nan
1.69986 52.6316 nan nan
2.32197 57.8947 nan nan
2.35383 63.1579 nan nan
2.357 68.4211 nan nan
3.48501 73.6842 nan nan
3.69916 78.9474 nan nan
5.18785 84.2105 nan nan
6.33188 89.4737 nan nan
10.7758 94.7368 nan nan
15.3879 100 nan nan
20.896 100 nan nan
END
$data4 << END
1 0 nan nan
1.18629 5.26316 nan nan
1.39869 10.5263 nan nan
1.40091 15.7895 nan nan
1.56895 21.0526 nan nan
1.70014 26.3158 nan nan
1.72427 31.5789 nan nan
1.81075 36.8421 nan nan
2.15366 42.1053 nan nan
2.42617 47.3684 nan nan
2.51381 52.6316 nan nan
2.85102 57.8947 nan nan
3.26711 63.1579 nan nan
3.31393 68.4211 nan nan
4.14068 73.6842 nan nan
4.23339 78.9474 nan nan
5.50887 84.2105 nan nan
5.7416 89.4737 nan nan
9.57155 94.7368 nan nan
11.9012 100 nan nan
20.896 100 nan nan
END
$data5 << END
1 0 nan nan
1.3253 5.26316 nan nan
1.8396 10.5263 nan nan
1.98251 15.7895 nan nan
2.07549 21.0526 nan nan
2.64133 26.3158 nan nan
2.90219 31.5789 nan nan
2.94109 36.8421 nan nan
3.07937 42.1053 nan nan
3.10645 47.3684 nan nan
3.62384 52.6316 nan nan
3.77435 57.8947 nan nan
4.18259 63.1579 nan nan
4.61957 68.4211 nan nan
4.77744 73.6842 nan nan
4.89011 78.9474 nan nan
5.62171 84.2105 nan nan
5.91029 89.4737 nan nan
11.288 94.7368 nan nan
18.9963 100 nan nan
20.896 100 nan nan
END
$data6 << END
1 0 nan nan
4.40504 5.26316 nan nan
5.15327 10.5263 nan nan
5.72358 15.7895 nan nan
5.73757 21.0526 nan nan
6.2727 26.3158 nan nan
6.7581 31.5789 nan nan
6.75907 36.8421 nan nan
6.89317 42.1053 nan nan
7.11617 47.3684 nan nan
7.32901 52.6316 nan nan
8.17951 57.8947 nan nan
8.90123 63.1579 nan nan
9.73904 68.4211 nan nan
9.9489 73.6842 nan nan
10.4414 78.9474 nan nan
11.5098 84.2105 nan nan
11.5708 89.4737 nan nan
13.2068 94.7368 nan nan
16.5226 100 nan nan
20.896 100 nan nan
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
