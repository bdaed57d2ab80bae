# memory.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'memory'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 701/72.0, 472/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 701, 472 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.2782; set rmargin at screen 0.8773
set tmargin at screen 0.8814; set bmargin at screen 0.1653
set label 'Memory per cell at 4032×4032' at screen 0.0171, screen 0.9619 font bold_font
set label 'The whole process at its peak, the grid included. Right: the least.' at screen 0.0171, screen 0.9216 textcolor rgb '#555555'
set label 'auto' at screen 0.2582, screen 0.0318 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'boost-bfs' at screen 0.3438, screen 0.0318 point pt 13 ps 0.8 lc rgb '#0072B2' offset 0.7, -0.15
set label 'dsu' at screen 0.4793, screen 0.0318 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'frontier' at screen 0.5549, screen 0.0318 point pt 6 ps 0.8 lc rgb '#44AA99' offset 0.7, -0.15
set label 'opencv' at screen 0.6805, screen 0.0318 point pt 9 ps 0.8 lc rgb '#D55E00' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first 0 right
set label '2.03  auto' at graph 1.02, first 0 left
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label 'source_density=0.001 walls=0.1' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '2.61  auto' at graph 1.02, first 1 left
set label 'tomato scatter walls=0' at graph -0.02, first 2 right
set label '2.71  auto' at graph 1.02, first 2 left
set label 'tomato scatter walls=0.25' at graph -0.02, first 3 right
set label '2.61  auto' at graph 1.02, first 3 left
set label 'tomato scatter walls=0.39' at graph -0.02, first 4 right
set label '2.61  auto' at graph 1.02, first 4 left
set label 'iceberg dumbbell' at graph -0.02, first 5 right
set label '2.30  auto' at graph 1.02, first 5 left
set label 'iceberg rough' at graph -0.02, first 6 right
set label '2.58  auto' at graph 1.02, first 6 left
set label 'iceberg slab' at graph -0.02, first 7 right
set label '2.30  auto' at graph 1.02, first 7 left
set label 'swan ponds water=0.0005' at graph -0.02, first 8 right
set label '3.03  auto' at graph 1.02, first 8 left
set label 'swan ponds water=0.05' at graph -0.02, first 9 right
set label '3.28  auto' at graph 1.02, first 9 left
set label 'swan solid' at graph -0.02, first 10 right
set label '3.03  auto' at graph 1.02, first 10 left
$data1 << END
0 2.025 2.025 2.025
1 2.614 2.614 2.614
2 2.708 2.708 2.708
3 2.612 2.612 2.612
4 2.61 2.61 2.61
5 2.298 2.298 2.298
6 2.583 2.583 2.583
7 2.304 2.304 2.304
8 3.026 3.026 3.026
9 3.279 3.279 3.279
10 3.032 3.032 3.032
END
$data2 << END
0 9.765 9.765 9.765
1 9.891 9.891 9.891
2 9.763 9.763 9.763
3 9.765 9.765 9.765
4 9.76 9.76 9.76
END
$data3 << END
0 10.76 10.76 10.76
1 10.77 10.77 10.77
2 10.77 10.77 10.77
3 10.76 10.76 10.76
4 10.77 10.77 10.77
5 14.79 14.79 14.79
6 15.66 15.66 15.66
7 16.67 16.67 16.67
8 10.85 10.85 10.85
9 13.33 13.33 13.33
10 10.76 10.76 10.76
END
$data4 << END
0 3.756 3.756 3.756
1 3.919 3.919 3.919
2 3.755 3.755 3.755
3 3.761 3.761 3.761
4 3.756 3.756 3.756
5 8.767 8.767 8.767
6 8.771 8.771 8.771
7 8.769 8.769 8.769
8 3.805 3.805 3.805
9 9.182 9.182 9.182
10 3.756 3.756 3.756
END
$data5 << END
2 14.86 14.86 14.86
6 11.28 11.28 11.28
8 5.867 5.867 5.867
9 5.866 5.866 5.866
10 14.87 14.87 14.87
END
set xrange [1.7610e+00:1.9172e+01]
set xlabel 'peak memory per cell (bytes)'
set logscale x
set xtics ('2' 2.000000e+00, '5' 5.000000e+00, '10' 1.000000e+01)
set yrange [10.6:-0.6]
unset ytics
set border 1
set grid xtics
plot $data1 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data2 using 2:($1-0.24) with points pt 13 ps 0.8 lc rgb '#0072B2' notitle, \
     $data3 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data4 using 2:($1+0.00) with points pt 6 ps 0.8 lc rgb '#44AA99' notitle, \
     $data5 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#D55E00' notitle
