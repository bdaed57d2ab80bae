# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = 'overview'
width = 572; height = 167; bold_font = 'sans-serif Bold,9'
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
set label 'speed-up over auto (1 thread)' at screen 0.5520, screen 0.1138 front center
set lmargin at screen 0.2894; set rmargin at screen 0.8145
set tmargin at screen 0.8084; set bmargin at screen 0.2335
set label '0.05×' at screen 0.3670, screen 0.1796 front center
set label '0.1×' at screen 0.4467, screen 0.1796 front center
set label '0.2×' at screen 0.5265, screen 0.1796 front center
set label '0.5×' at screen 0.6319, screen 0.1796 front center
set label '1×' at screen 0.7117, screen 0.1796 front center
set label '2×' at screen 0.7915, screen 0.1796 front center
set xrange [0.0254761:2.44432]
set xtics ('' 0.05, '' 0.1, '' 0.2, '' 0.5, '' 1, '' 2)
set logscale x
set label 'tomato scatter source_density=0.001' at screen 0.2824, screen 0.7665 front right
set label 'walls=0.1' at screen 0.2824, screen 0.7066 front right
set label '1.91×  auto (2 threads)' at screen 0.8215, screen 0.7365 front left
set label 'tomato scatter walls=0.25' at screen 0.2824, screen 0.5928 front right
set label '1.53×  auto (2 threads)' at screen 0.8215, screen 0.5928 front left
set label 'iceberg slab' at screen 0.2824, screen 0.4491 front right
set label '1.48×  auto (2 threads)' at screen 0.8215, screen 0.4491 front left
set label 'swan ponds' at screen 0.2824, screen 0.3054 front right
set label '1.87×  auto (2 threads)' at screen 0.8215, screen 0.3054 front left
set yrange [3.5:-0.5]
unset ytics
set label 'Each workload at 4032×4032' at screen 0.0070, screen 0.9461 front left font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0070, screen 0.8743 front left textcolor rgb '#555555'
set label 'auto' at screen 0.3364, screen 0.0419 front left
set label 'frontier-omp' at screen 0.4769, screen 0.0419 front left
set label 'frontier-tbb' at screen 0.6175, screen 0.0419 front left
set grid xtics; set border 1
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
$data1 << END
0 1.90722 1.8312 1.98639 1 1.38102
END
$data2 << END
1 1.53083 1.3082 1.79134 1 1.23727
END
$data3 << END
2 1.47507 1.24534 1.74718 1 1.21453
END
$data4 << END
3 1.87356 1.79296 1.95779 1 1.36878
END
$data5 << END
-0.24 1.90722 nan nan
0.76 1.53083 nan nan
1.76 1.47507 nan nan
2.76 1.87356 nan nan
END
$data6 << END
0.24 0.17604 nan nan
1.24 0.224655 nan nan
2.24 0.0318283 nan nan
3.24 0.0403754 nan nan
END
$data7 << END
0 0.160422 nan nan
1 0.212806 nan nan
2 0.0313491 nan nan
3 0.0413982 nan nan
END
plot keyentry with points pt 4 ps 1*marker_size lc rgb '#882255' title ' ' at screen 0.3364, screen 0.0419, \
     keyentry with points pt 11 ps 1*marker_size lc rgb '#003E61' title ' ' at screen 0.4769, screen 0.0419, \
     keyentry with points pt 12 ps 1*marker_size lc rgb '#72B1D4' title ' ' at screen 0.6175, screen 0.0419, \
     $data1 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data1 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data2 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data2 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data3 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data3 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data4 using 2:1:5:2:($1-0.380):($1+0.380) with boxxyerror fs solid noborder lc rgb '#E7D2DD' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lw 2.4 lc rgb 'white' notitle, \
     $data4 using 3:1:($4-$3):(0) with vectors heads size screen 0.006, 90 fixed lc rgb 'black' notitle, \
     $data5 using 2:1 with points pt 4 ps 1*marker_size lc rgb '#882255' notitle, \
     $data6 using 2:1 with points pt 11 ps 1*marker_size lc rgb '#003E61' notitle, \
     $data7 using 2:1 with points pt 12 ps 1*marker_size lc rgb '#72B1D4' notitle
