# threads-tomato-64room-005-map-answer.gp is rewritten by 'gridfront report'; restyle a copy.
# 'gnuplot FILE' draws the SVG, and 'gnuplot -e pdf=1 FILE' the PDF.
name = 'threads-tomato-64room-005-map-answer'
bold_font = 'Arial Bold,14'; small_font = 'Arial,10'
set encoding utf8
if (exists('pdf')) {
  set terminal pdfcairo noenhanced size 661/72.0, 370/72.0 font 'Arial,12' fontscale 0.75 linewidth 1.5 pointscale 1.5 background 'white'
  set output name.'.pdf'
} else {
  set terminal svg noenhanced size 661, 370 font 'Arial,12' background 'white'
  set output name.'.svg'
}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.5; set pointsize 0.7
set xtics offset 0, 0.3; set xlabel offset 0, 0.7
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
set lmargin at screen 0.1271; set rmargin at screen 0.7927
set tmargin at screen 0.8486; set bmargin at screen 0.1459
set label 'tomato 64room_005.map, answer' at screen 0.0182, screen 0.9514 font bold_font
set label 'Scaling at 512×512, with 95% intervals' at screen 0.0182, screen 0.9000 textcolor rgb '#555555'
$data1 << END
1 1 1 1
2 2 2 2
END
$data2 << END
1 1 1 1
2 1.441 1.327 1.565
END
$data3 << END
1 1 1 1
2 1.065 0.9805 1.157
END
$data4 << END
1 1 1 1
2 1.062 1.015 1.111
END
set xrange [9.5000e-01:2.0500e+00]
set xlabel 'threads'
set xtics ('1' 1.000000e+00, '2' 2.000000e+00)
set yrange [0.0000e+00:2.1600e+00]
set ylabel 'speed-up over one thread'
set format y '%g×'
set grid
set key at screen 0.8048, screen 0.8486 left top Left reverse samplen 2.5
plot $data1 using 1:2 with linespoints lw 1.6 pt 0 dt 2 lc rgb '#777777' title 'ideal', \
     $data2 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#882255' notitle, \
     $data2 using 1:2 with linespoints lw 1.6 pt 7 dt 1 lc rgb '#882255' title 'auto', \
     $data3 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#DDCC77' notitle, \
     $data3 using 1:2 with linespoints lw 1.6 pt 13 dt 1 lc rgb '#DDCC77' title 'bitwave-tbb', \
     $data4 using 1:3:(0):($4-$3) with vectors nohead lc rgb '#88CCEE' notitle, \
     $data4 using 1:2 with linespoints lw 1.6 pt 9 dt 1 lc rgb '#88CCEE' title 'settle-tbb'
