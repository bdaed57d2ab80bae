# speedup-swan-ponds.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'speedup-swan-ponds'
width = 581; height = 203; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over frontier' at screen 0.5518, screen 0.0345 front center
set lmargin at screen 0.2936; set rmargin at screen 0.8100
set tmargin at screen 0.8424; set bmargin at screen 0.1330
set label '1×' at screen 0.4588, screen 0.0887 front center
set label '1.2×' at screen 0.6243, screen 0.0887 front center
set label '1.4×' at screen 0.7643, screen 0.0887 front center
set xrange [0.833601:1.47232]
set xtics ('' 1, '' 1.2, '' 1.4)
set logscale x
set label 'frontier-omp:grain=1024 (2 threads)' at screen 0.2867, screen 0.7833 front right
set label '1.23×  undecided' at screen 0.8169, screen 0.7833 front left
set label 'frontier-omp:grain=4096 (2 threads)' at screen 0.2867, screen 0.6650 front right
set label '1.22×  tie (within 4.2%)' at screen 0.8169, screen 0.6650 front left
set label 'frontier-omp:grain=256 (2 threads)' at screen 0.2867, screen 0.5468 front right
set label '1.20×  undecided' at screen 0.8169, screen 0.5468 front left
set label 'frontier-omp:grain=64 (2 threads)' at screen 0.2867, screen 0.4286 front right
set label '1.04×  undecided' at screen 0.8169, screen 0.4286 front left
set label 'frontier-omp:grain=16384 (2 threads, 1' at screen 0.2867, screen 0.3350 front right
set label 'used)' at screen 0.2867, screen 0.2857 front right
set label '1.00×' at screen 0.8169, screen 0.3103 front left
set label 'frontier' at screen 0.2867, screen 0.1921 front right
set label '1.00×' at screen 0.8169, screen 0.1921 front left
set yrange [5.5:-0.5]
unset ytics
set label 'swan ponds at 1024×1024' at screen 0.0069, screen 0.9557 front left font bold_font
set label 'With 95% intervals. Verdicts are against the fastest.' at screen 0.0069, screen 0.8966 front left textcolor rgb '#555555'
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
5 1 nan nan 1 1
END
$data2 << END
0 1.2302 1.1623 1.30206 1 1.10914
END
$data3 << END
4 1.00096 0.994385 1.00758 1 1.00048
END
$data4 << END
2 1.20355 1.09207 1.32641 1 1.09706
END
$data5 << END
1 1.22474 1.16306 1.28969 1 1.10668
END
$data6 << END
3 1.03907 0.925297 1.16684 1 1.01935
END
plot $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#0072B2' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CC3311' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#7755CC' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#66BB44' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#CCBB44' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data5 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data6 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#5C3A21' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle
