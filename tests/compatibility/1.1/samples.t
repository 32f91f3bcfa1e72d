## Stored frames still open, and hold the same cells
$ cp -r "$SAMPLES"/* .
$ for f in wars*; do life run --soup 12x9 -r 345/2/4 -n 5 | life diff -r 345/2/4 $f - && echo $f; done
wars-list.json
wars.csv
wars.grid
wars.json
wars.mc
wars.rle
wars.txt
$ for f in hex.*; do life run --soup 9x6 -r 23/3/40 -n 4 | life diff $f - && echo $f; done
hex.json
hex.mc
hex.rle
hex.txt
$ for f in bug.*; do life run @bosco-bug -n 7 | life diff $f - && echo $f; done
bug.json
bug.mc
bug.rle
bug.txt
$ for f in clock.*; do life run @wireworld-clock -n 5 | life diff $f - && echo $f; done
clock.json
clock.mc
clock.rle
clock.txt
$ for e in coords rowcol matrix pbm pgm; do life run --soup 12x9 -n 5 -f rle | life run -n 0 -f $e | life diff --from $e soup.$e - && echo $e; done
coords
rowcol
matrix
pbm
pgm
$ life run --soup 60x3 -n 1 -f grid | life diff wide.pbm - && echo same
same
$ for f in labelled.*; do life run @glider @lwss -n 3 | life diff $f - && echo $f; done
labelled.csv
labelled.json
labelled.mc
labelled.rle
labelled.txt
$ life run history.rle own-table.rle own-table.mc -n 2 -f csv
generation,population,x,y,width,height,hash
5,13,0,0,5,5,053dc218b74537b9
4,2,0,4,3,1,1b2d7b3d1b4875be
4,2,0,4,3,1,1b2d7b3d1b4875be
$ life check golden-*
ok      golden-brain.json (2 frames)
ok      golden-clock.txt (2 frames)
2 passed, 0 failed
## So do results and checkpoints
$ life census --merge haul.json -f json | jq -c '[.apgcode, .count, .seed, .symmetry]' | head -3
["xs4_33",53,"k_2","D2_x"]
["xp2_7",38,"k_0","D2_x"]
["xs6_696",30,"k_1","D2_x"]
$ life census --merge census.json -f json | cmp - census.json; life census --merge each.json
count  name     apgcode
    4  blinker  xp2_7
    1  beehive  xs6_696
$ resumes() { life $2 -v -o out --checkpoint checkpoints/$1 2>&1 | grep -c resuming; life $2 | cmp - out; }
> resumes brain 'run --soup 40x30 -r /2/3 -n 1e7'
> resumes rows 'run --soup 70x50 -n 1e9 --every 1e8 --label -f csv'
> resumes tree 'run @glider --size 640x640 -n 1e18 --cells none'
> resumes table 'run @wireworld-clock -t T20,20 -n 1e12'
> resumes sweep 'run --soup 20x20 --with @block 30..31,5 --size 64x64 -n 1e9 -f json'
> resumes bands 'run --soup 70x150 -t bounded -n 1e9'
> resumes census 'census --soup 8x8 --count 4000'
> resumes haul 'census --symmetry D2_x --seed k_ --count 1000 -f json'
1
1
1
1
1
1
1
1
