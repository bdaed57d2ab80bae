# speedup-iceberg-lakes-field.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-iceberg-lakes-field'
width = 496; height = 171; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5307, screen 0.0409 front center
set lmargin at screen 0.2283; set rmargin at screen 0.8331
set tmargin at screen 0.8129; set bmargin at screen 0.1579
set label '1×' at screen 0.2558, screen 0.1053 front center
set label '2×' at screen 0.3618, screen 0.1053 front center
set label '5×' at screen 0.5019, screen 0.1053 front center
set label '10×' at screen 0.6079, screen 0.1053 front center
set label '20×' at screen 0.7139, screen 0.1053 front center
set xrange [0.835437:43.633]
set xtics ('' 1, '' 2, '' 5, '' 10, '' 20)
set logscale x
set label 'auto (2 threads)' at screen 0.2202, screen 0.7719 front right
set label '31.3×  undecided' at screen 0.8412, screen 0.7719 front left
set label 'tilesweep-tbb (2 threads)' at screen 0.2202, screen 0.6901 front right
set label '30.4×  undecided' at screen 0.8412, screen 0.6901 front left
set label 'auto (1 thread)' at screen 0.2202, screen 0.6082 front right
set label '20.0×' at screen 0.8412, screen 0.6082 front left
set label 'tilesweep-tbb (1 thread)' at screen 0.2202, screen 0.5263 front right
set label '19.9×' at screen 0.8412, screen 0.5263 front left
set label 'bitwave-tbb (2 threads)' at screen 0.2202, screen 0.4444 front right
set label '3.61×' at screen 0.8412, screen 0.4444 front left
set label 'bitwave-tbb (1 thread)' at screen 0.2202, screen 0.3626 front right
set label '1.89×' at screen 0.8412, screen 0.3626 front left
set label 'bitcoast' at screen 0.2202, screen 0.2807 front right
set label '1.89×' at screen 0.8412, screen 0.2807 front left
set label 'frontier' at screen 0.2202, screen 0.1988 front right
set label '1.00×' at screen 0.8412, screen 0.1988 front left
set yrange [7.5:-0.5]
unset ytics
set label 'iceberg lakes, field at 2048×2048' at screen 0.0081, screen 0.9474 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0081, screen 0.8772 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 31.2646 26.815 36.4526 1 5.59147
2 20.0351 17.186 23.3565 1 4.47606
END
$data2 << END
6 1.88563 1.67506 2.12267 1 1.37318
END
$data3 << END
4 3.60703 3.34848 3.88554 1 1.89922
5 1.89136 1.80431 1.9826 1 1.37527
END
$data4 << END
7 1 nan nan 1 1
END
$data5 << END
1 30.4313 28.6304 32.3455 1 5.51645
3 19.9345 16.8079 23.6426 1 4.4648
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#882255' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#332288' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#F1CA72' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#D098C6' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
