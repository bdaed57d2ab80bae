# overview.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'overview'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 806/72.0, 322/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 806, 322 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1638; set rmargin at screen 0.6849
set tmargin at screen 0.8261; set bmargin at screen 0.2422
set label 'Speed-up over frontier' at screen 0.0149, screen 0.9441 font bold_font
set label 'Bars: the fastest variant, with its 95% interval. Marks: each variant at its best thread count.' at screen 0.0149, screen 0.8851 textcolor rgb '#555555'
set label 'auto' at screen 0.3573, screen 0.0466 point pt 7 ps 0.8 lc rgb '#882255' offset 0.7, -0.15
set label 'bitwave' at screen 0.4318, screen 0.0466 point pt 9 ps 0.8 lc rgb '#88CCEE' offset 0.7, -0.15
set label 'dsu' at screen 0.5323, screen 0.0466 point pt 15 ps 0.8 lc rgb '#117733' offset 0.7, -0.15
set label 'naive' at screen 0.5980, screen 0.0466 point pt 2 ps 0.8 lc rgb '#000000' offset 0.7, -0.15
set label 'tomato maze' at graph -0.02, first -0.2 right
set label '1000×1000' at graph -0.02, first 0.22 right font small_font textcolor rgb '#555555'
set label '2.08×  auto (2 threads)' at graph 1.02, first -0.2 left
set label 'timeout: naive' at graph 1.02, first 0.22 left font small_font textcolor rgb '#555555'
set label 'tomato scatter' at graph -0.02, first 0.8 right
set label '1000×1000' at graph -0.02, first 1.22 right font small_font textcolor rgb '#555555'
set label '5.22×  auto (2 threads), undecided' at graph 1.02, first 0.8 left
set label 'timeout: naive' at graph 1.02, first 1.22 left font small_font textcolor rgb '#555555'
set label 'iceberg dumbbell' at graph -0.02, first 1.8 right
set label '300×300' at graph -0.02, first 2.22 right font small_font textcolor rgb '#555555'
set label '4.19×  auto (2 threads)' at graph 1.02, first 2 left
set label 'iceberg terrain' at graph -0.02, first 2.8 right
set label '300×300' at graph -0.02, first 3.22 right font small_font textcolor rgb '#555555'
set label '4.71×  auto (2 threads)' at graph 1.02, first 3 left
set label 'swan floes' at graph -0.02, first 3.8 right
set label '1500×1500' at graph -0.02, first 4.22 right font small_font textcolor rgb '#555555'
set label '24.4×  auto (2 threads), undecided' at graph 1.02, first 4 left
set label 'swan solid' at graph -0.02, first 4.8 right
set label '1500×1500' at graph -0.02, first 5.22 right font small_font textcolor rgb '#555555'
set label '13.6×  auto (2 threads), undecided' at graph 1.02, first 4.8 left
set label 'timeout: naive' at graph 1.02, first 5.22 left font small_font textcolor rgb '#555555'
$data1 << END
0 2.08 1.663 2.601
1 5.218 3.162 8.611
2 4.186 3.693 4.745
3 4.707 3.16 7.011
4 24.4 15.92 37.4
5 13.57 11.49 16.02
END
$data2 << END
0 2.08 2.08 2.08
1 5.218 5.218 5.218
2 4.186 4.186 4.186
3 4.707 4.707 4.707
4 24.4 24.4 24.4
5 13.57 13.57 13.57
END
$data3 << END
0 0.3979 0.3979 0.3979
1 4.237 4.237 4.237
2 2.156 2.156 2.156
3 2.609 2.609 2.609
4 20.91 20.91 20.91
5 13.15 13.15 13.15
END
$data4 << END
0 0.3483 0.3483 0.3483
1 0.2852 0.2852 0.2852
2 1.065 1.065 1.065
3 0.9296 0.9296 0.9296
4 0.4988 0.4988 0.4988
5 0.8355 0.8355 0.8355
END
$data5 << END
2 0.008158 0.008158 0.008158
3 0.03811 0.03811 0.03811
4 0.1257 0.1257 0.1257
END
$data6 << END
0 2.08 1.663 2.601
1 5.218 3.162 8.611
2 4.186 3.693 4.745
3 4.707 3.16 7.011
4 24.4 15.92 37.4
5 13.57 11.49 16.02
END
set xrange [5.3575e-03:5.5731e+01]
set xlabel 'speed-up over frontier'
set logscale x
set xtics ('0.01×' 1.000000e-02, '0.1×' 1.000000e-01, '1×' 1.000000e+00, '10×' 1.000000e+01)
set yrange [5.6:-0.6]
unset ytics
set border 1
set grid xtics
set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'
plot $data1 using 2:1:(1):2:($1-0.36):($1+0.36) with boxxyerror fs solid 0.2 noborder lc rgb '#882255' notitle, \
     $data2 using 2:($1+0.00) with points pt 7 ps 0.8 lc rgb '#882255' notitle, \
     $data3 using 2:($1-0.24) with points pt 9 ps 0.8 lc rgb '#88CCEE' notitle, \
     $data4 using 2:($1+0.24) with points pt 15 ps 0.8 lc rgb '#117733' notitle, \
     $data5 using 2:($1+0.00) with points pt 2 ps 0.8 lc rgb '#000000' notitle, \
     $data6 using 3:1:($4-$3):(0) with vectors heads size screen 0.005, 90 fixed lc rgb 'black' notitle
