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
set label '2×' at screen 0.3157, screen 0.1581 front center
set label '5×' at screen 0.5284, screen 0.1581 front center
set label '10×' at screen 0.6893, screen 0.1581 front center
set label '20×' at screen 0.8502, screen 0.1581 front center
set xrange [0.845143:34.235]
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
1 68.4211 nan nan
1.06491 73.6842 nan nan
1.2279 78.9474 nan nan
1.34442 84.2105 nan nan
1.89999 89.4737 nan nan
2.34536 94.7368 nan nan
2.44009 100 nan nan
28.9335 100 nan nan
END
$data2 << END
1 26.3158 nan nan
1.04555 31.5789 nan nan
1.13354 36.8421 nan nan
1.13666 42.1053 nan nan
1.14402 47.3684 nan nan
1.44211 52.6316 nan nan
1.44486 57.8947 nan nan
1.44583 63.1579 nan nan
1.44848 68.4211 nan nan
1.48691 73.6842 nan nan
1.60825 78.9474 nan nan
1.83533 84.2105 nan nan
1.93714 89.4737 nan nan
1.944 94.7368 nan nan
1.99041 100 nan nan
28.9335 100 nan nan
END
$data3 << END
1 5.26316 nan nan
1.01204 10.5263 nan nan
1.01944 15.7895 nan nan
1.04926 21.0526 nan nan
1.0753 26.3158 nan nan
1.40369 31.5789 nan nan
1.55545 36.8421 nan nan
1.8017 42.1053 nan nan
2.11282 47.3684 nan nan
2.31586 52.6316 nan nan
2.78403 57.8947 nan nan
3.2143 63.1579 nan nan
3.30869 68.4211 nan nan
3.99342 73.6842 nan nan
4.71128 78.9474 nan nan
5.84112 84.2105 nan nan
8.82621 89.4737 nan nan
18.1505 94.7368 nan nan
22.9122 100 nan nan
28.9335 100 nan nan
END
$data4 << END
1 0 nan nan
1.04511 5.26316 nan nan
1.14677 10.5263 nan nan
1.26269 15.7895 nan nan
1.26495 21.0526 nan nan
1.30906 26.3158 nan nan
1.66086 31.5789 nan nan
1.80956 36.8421 nan nan
2.34684 42.1053 nan nan
2.41277 47.3684 nan nan
2.47942 52.6316 nan nan
2.90815 57.8947 nan nan
3.20684 63.1579 nan nan
3.39327 68.4211 nan nan
4.04596 73.6842 nan nan
4.20252 78.9474 nan nan
5.09245 84.2105 nan nan
5.64819 89.4737 nan nan
10.6468 94.7368 nan nan
15.4836 100 nan nan
28.9335 100 nan nan
END
$data5 << END
1 0 nan nan
1.58278 5.26316 nan nan
1.93494 10.5263 nan nan
2.24881 15.7895 nan nan
2.39403 21.0526 nan nan
2.65584 26.3158 nan nan
2.77939 31.5789 nan nan
2.9604 36.8421 nan nan
3.40136 42.1053 nan nan
3.86426 47.3684 nan nan
3.94881 52.6316 nan nan
5.04102 57.8947 nan nan
5.77879 63.1579 nan nan
5.82908 68.4211 nan nan
6.01854 73.6842 nan nan
6.40086 78.9474 nan nan
6.82843 84.2105 nan nan
7.11387 89.4737 nan nan
17.2808 94.7368 nan nan
23.2547 100 nan nan
28.9335 100 nan nan
END
$data6 << END
1 0 nan nan
5.08784 5.26316 nan nan
5.33623 10.5263 nan nan
6.34277 15.7895 nan nan
6.85798 21.0526 nan nan
8.97895 26.3158 nan nan
9.00898 31.5789 nan nan
9.18949 36.8421 nan nan
9.41098 42.1053 nan nan
9.59911 47.3684 nan nan
9.77935 52.6316 nan nan
11.5289 57.8947 nan nan
11.6527 63.1579 nan nan
11.9346 68.4211 nan nan
12.247 73.6842 nan nan
13.2385 78.9474 nan nan
14.112 84.2105 nan nan
14.3601 89.4737 nan nan
20.6218 94.7368 nan nan
26.3032 100 nan nan
28.9335 100 nan nan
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
