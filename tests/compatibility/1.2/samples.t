## Stored arrays and the frames of sweeps still open, and hold the same cells
$ cp -r "$SAMPLES"/* .
$ life run --soup 12x9 -n 5 | life diff soup.npy - && life run wars.npy -r 345/2/4 -n 0 -f csv
generation,population,x,y,width,height,hash
0,17,0,0,6,5,136e92e5588af3c8
0,17,0,0,6,5,053d4b4280d9308a
0,21,0,0,6,5,1a1fab771a9fb2aa
0,16,0,0,6,5,07b361d6e7370fe6
0,16,0,0,6,5,07b361d6e7370fe6
0,16,0,0,6,5,07b361d6e7370fe6
0,13,0,0,6,5,0be7b7da4f09eacc
0,15,0,0,6,5,0eb70e02ebc5d7dd
0,18,0,0,6,5,1f9afddc14a09582
$ for f in sweep.*; do life run --soup 6x5 -r B3/S23..B36/S23 --density 0.25..0.5:0.25 -n 3 | life diff $f - && echo $f; done
sweep.csv
sweep.json
sweep.mc
sweep.rle
sweep.txt
$ life check golden-*
ok      golden-sweep.txt (4 frames)
1 passed, 0 failed
## So do results and checkpoints
$ for f in seeds census-sweep linear brain; do life census --merge $f.json -f json | cmp - $f.json && echo $f; done
seeds
census-sweep
linear
brain
$ resumes() { life $2 -v -o out --checkpoint checkpoints/$1 2>&1 | grep -c resuming; life $2 | cmp - out; }
> resumes info 'info --soup 8x8 --count 150 --stats --rule-range -f json'
> resumes each 'census --soup 16x16 --count 100 --each --keep-unsettled -f csv'
> resumes list 'census --soup 12x12 --count 100 --list -f csv'
> resumes seeds 'census --soup 16x16 --count 600 --seeds 3 --linear -f json'
> resumes points 'census --soup 16x16 --count 60 --density 0.1..0.9:0.1 -f json'
> resumes array 'run --soup 8x8 --count 300 -n 2e4 -f npy'
> resumes rules 'run --soup 8x8 -r B3/S..B3678/S012345 -n 2e4 -f csv'
1
1
1
1
1
1
1
