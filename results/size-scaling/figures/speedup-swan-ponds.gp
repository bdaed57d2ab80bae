# speedup-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-swan-ponds'
width = 520; height = 185; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.4995, screen 0.0378 front center
set lmargin at screen 0.2112; set rmargin at screen 0.7877
set tmargin at screen 0.8270; set bmargin at screen 0.1459
set label '0.1×' at screen 0.2195, screen 0.0973 front center
set label '1×' at screen 0.3958, screen 0.0973 front center
set label '10×' at screen 0.5721, screen 0.0973 front center
set label '100×' at screen 0.7483, screen 0.0973 front center
set xrange [0.0897047:167.257]
set xtics ('' 0.1, '' 1, '' 10, '' 100)
set logscale x
set label 'bitwave-omp (2 threads)' at screen 0.2035, screen 0.7892 front right
set label '82.3×  undecided' at screen 0.7954, screen 0.7892 front left
set label 'bitwave-tbb (2 threads)' at screen 0.2035, screen 0.7135 front right
set label '81.5×  tie (within 4.7%)' at screen 0.7954, screen 0.7135 front left
set label 'auto (2 threads)' at screen 0.2035, screen 0.6378 front right
set label '81.1×  undecided' at screen 0.7954, screen 0.6378 front left
set label 'bitwave' at screen 0.2035, screen 0.5622 front right
set label '44.5×' at screen 0.7954, screen 0.5622 front left
set label 'frontier-omp (2 threads)' at screen 0.2035, screen 0.4865 front right
set label '1.25×' at screen 0.7954, screen 0.4865 front left
set label 'frontier-tbb (2 threads)' at screen 0.2035, screen 0.4108 front right
set label '1.22×' at screen 0.7954, screen 0.4108 front left
set label 'frontier' at screen 0.2035, screen 0.3351 front right
set label '1.00×' at screen 0.7954, screen 0.3351 front left
set label 'dsu' at screen 0.2035, screen 0.2595 front right
set label '0.689×' at screen 0.7954, screen 0.2595 front left
set label 'naive' at screen 0.2035, screen 0.1838 front right
set label '0.142×' at screen 0.7954, screen 0.1838 front left
set yrange [8.5:-0.5]
unset ytics
set label 'swan ponds at 2048×2048' at screen 0.0077, screen 0.9514 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0077, screen 0.8865 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
2 81.0806 58.2894 112.783 1 9.00448
END
$data2 << END
3 44.5185 38.8509 51.013 1 6.67222
END
$data3 << END
0 82.278 56.9962 118.774 1 9.07072
END
$data4 << END
1 81.4932 58.5153 113.494 1 9.02736
END
$data5 << END
7 0.689222 0.641615 0.740361 1 0.830194
END
$data6 << END
6 1 nan nan 1 1
END
$data7 << END
4 1.24595 1.09743 1.41458 1 1.11622
END
$data8 << END
5 1.22257 1.05523 1.41644 1 1.1057
END
$data9 << END
8 0.14199 0.126322 0.159603 1 0.376816
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E69F00' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7E5700' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#999933' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data7 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#003E61' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data7 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data8 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#72B1D4' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data8 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data9 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#000000' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data9 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
