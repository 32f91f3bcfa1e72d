$ life run @pulsar -n 0 -o pulsar.png
$ life run @lwss -n 40 --scale 8 --delay 60 -o lwss.gif
$ file pulsar.png lwss.gif
pulsar.png: PNG image data, 361 x 361, 8-bit colormap, non-interlaced
lwss.gif:   GIF image data, version 89a, 200 x 40
$ life run @r-pentomino -n 1200 --follow --trail --theme dark -o ash.png
$ life run --soup 80x80 -r StarWars -n 100 --scale 4 -o wars.gif
$ life run @gosper-gun @copperhead -n 120 -o ships.html
