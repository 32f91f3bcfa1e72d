## Stored frames still open, and hold the same cells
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
## So do results and checkpoints
$ life census --merge haul.json -f json | jq -c '[.apgcode, .count, .seed, .symmetry]' | head -3
["xs4_33",53,"k_2","D2_x"]
["xp2_7",38,"k_0","D2_x"]
["xs6_696",30,"k_1","D2_x"]
$ job='run --soup 40x30 -r /2/3 -n 1e7'; life $job -v -o out --checkpoint brain.checkpoint 2>&1 | grep -c resuming; life $job | cmp - out
1
