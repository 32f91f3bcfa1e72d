# A file for each frame, in any format, counted over all the starts.
$ life run @blinker @glider -n 4 --every 2 --split -o 'f%02d.csv'; ls f*; cat f04.csv
f00.csv
f01.csv
f02.csv
f03.csv
f04.csv
f05.csv
generation,population,x,y,width,height,hash
2,5,1,2,3,3,0d142ceb6ca28be9
$ life run @glider -n 1 --split -o 'g%d.rle.gz'; life diff g1.rle.gz <(life run @glider)
$ life run @lwss -n 8 --every 8 --split -o 'l%d.png'; file l?.png
l0.png: PNG image data, 265 x 145, 8-bit colormap, non-interlaced
l1.png: PNG image data, 265 x 145, 8-bit colormap, non-interlaced
$ for name in f.png 'f%s.png' 'f%d%d.png'; do life run @glider --split -o $name; done; life run @glider --split
2> life: --split: the name needs one place for the frame's number, as in -o 'frame%04d.png'
2> life: --split: the name needs one place for the frame's number, as in -o 'frame%04d.png'
2> life: --split: the name needs one place for the frame's number, as in -o 'frame%04d.png'
2> life: --split: the name needs one place for the frame's number, as in -o 'frame%04d.png'
[exit 2]
$ life run @glider -o in1.txt; life run in1.txt -n 3 --split -o 'in%d.txt'; head -1 in1.txt; ls in*
! life gen=1 pop=5 rule=B3/S23 topology=wrap size=10x10
in0.txt
in1.txt
2> life: in1.txt: this file is also an input; name another
$ life run @glider --trail; life run @glider -f html --scale 2; life run @glider -f svg --every 1; life run @glider -f png --theme pink
2> life: --trail: this does not apply to text output; use -f png, gif, svg or html
2> life: --scale: this does not apply to html output; use -f png or -f gif
2> life: --every: this does not apply to svg output; it holds one frame, so use -f gif, text or rle, or add --split
2> life: --theme: 'pink' is not a choice here; use one of auto, light, dark, mono, amber, blueprint
[exit 2]
$ life run @glider -o a.png --trail --checkpoint state
2> life: --checkpoint: --trail and --split cannot be resumed; save the frames, and draw them afterwards
[exit 2]
$ life run @gosper-gun -n 1e12 --every 1e11 -o big.html; ls big.html
2> life: @gosper-gun: this is too large for a page: the pattern is too wide; record less with -n, --every or --view, or use -f gif
2> life: big.html: left as it was, since the new output is not whole
2> ls: cannot access 'big.html': No such file or directory
[exit 2]
$ life run --soup 4000x4000 -f html | wc -c
0
2> life: soup:0: this is too large for a page: a frame has too many live cells; record less with -n, --every or --view, or use -f gif
$ life run @lwss -n 1e9 -f html
2> life: @lwss: this is too large for a page: it has 1000000001 frames; record less with -n, --every or --view, or use -f gif
[exit 3]
$ life run --soup 20x20 -r B0/S8 --follow -q -o b0.png; life run --soup 600x600 -n 5 --follow -f png | cmp - <(life run --soup 600x600 -n 5 -f png)
$ life info @block -o report.html; head -c 5 report.html; echo
input
$ life run @replicator -n 5 --follow -o a.png
2> life: @replicator: warning: --follow found no ship and no core, so the view stands still; --view can choose it
## Where there is nothing to follow, the picture is the one without --follow.
$ same() { life run "$@" --follow -f png 2>err | cmp - <(life run "$@" -f png) && grep -c 'stands still' err; }
> for board in 'K12*,10' T30+5,20 T0,10 P20,20 S20; do same @xq4_153 -t $board -n 100; done; same @glider -t infinite --with @lwss 0,-20 -n 400
1
1
1
1
1
1
$ life run @lwss -t P0,12 -n 400 --follow -f png | cmp - <(life run @lwss -n 400 --follow -f png)
