## Frames in each format
$ life run patterns/glider.txt -n 100
! life gen=100 pop=5 rule=B3/S23 topology=wrap size=10x10
··········
··········
··········
··········
··········
··········
·······*··
········*·
······***·
··········
$ printf '·*···\n··*··\n***··\n·····\n·····\n' > g.txt; life run g.txt -n 4; life run -n 4 g.txt -f json
! life gen=4 pop=5 rule=B3/S23 topology=wrap size=5x5
·····
··*··
···*·
·***·
·····
{"schema":1,"generation":4,"population":5,"rule":"B3/S23","topology":"wrap","size":[5,5],"bbox":[1,1,3,3],"hash":"1c15f646d2012e73","origin":[0,0],"rows":[".....","..*..","...*.",".***.","....."]}
$ life run g.txt -n 5 --every 2 -t bounded -f grid --glyphs '#.'
.#...
..#..
###..
.....
.....

.....
..#..
#.#..
.##..
.....

.....
..#..
...#.
.###.
.....

.....
.....
.#.#.
..##.
..#..
$ life run g.txt -n 4 -f rle; life run g.txt -n 4 -f mc; life run g.txt -n 4 -f life106; life run g.txt -n 4 -f cells
#CXRLE Pos=-1,-1 Gen=4
x = 3, y = 3, rule = B3/S23:T5,5
bo$2bo$3o!
[M2] (life)
#R B3/S23:T5,5
#G 4
#C life nodes=4
$$$$$$*$.*$
.......*$
**$
4 0 1 2 3
#Life 1.06
2 1
3 2
1 3
2 3
3 3
.....
..O..
...O.
.OOO.
.....
$ life run --soup 4x2 --seed 5 --count 2 -n 0 -f csv; life run --soup 4x2 --seed 5 --count 2 -n 0
seed,generation,population,x,y,width,height,hash
5,0,3,1,0,3,2,039013476fada07b
6,0,6,0,0,4,2,0a5248a9364d2c68
! life gen=0 pop=3 rule=B3/S23 topology=wrap size=4x2 seed=5
·*·*
···*

! life gen=0 pop=6 rule=B3/S23 topology=wrap size=4x2 seed=6
··**
****
$ for f in text json csv rle; do life run @diehard -n 130 -f $f; done
! life gen=130 pop=0 rule=B3/S23 topology=infinite origin=0,0 size=0x0
{"schema":1,"generation":130,"population":0,"rule":"B3/S23","topology":"infinite","size":null,"bbox":null,"hash":"0000000000000000","origin":[0,0],"rows":[]}
generation,population,x,y,width,height,hash
130,0,,,,,0000000000000000
#CXRLE Pos=0,0 Gen=130
x = 0, y = 0, rule = B3/S23
!
$ life run g.txt --view -1,0,3,2 --glyphs 'X-'; life run g.txt --view -1,0,3,2 -f json --cells list
! life gen=1 pop=5 rule=B3/S23 topology=wrap size=5x5 view=-1,0,3,2 glyphs=X-
---
-X-
{"schema":1,"generation":1,"population":5,"rule":"B3/S23","topology":"wrap","size":[5,5],"bbox":[0,1,3,3],"hash":"090d4313a8701979","view":[-1,0,3,2],"cells":[[0,1]]}
$ life run g.txt -n 1e18 --cells none; life run g.txt --until-stable -f csv
! life gen=1000000000000000000 pop=5 rule=B3/S23 topology=wrap size=5x5
generation,population,x,y,width,height,hash,period
20,5,0,0,3,3,0d02a880b74d169a,20
$ life run g.txt -n 0 -o g.rle.gz && zcat g.rle.gz && life run g.rle.gz -n 0 -f grid
#CXRLE Pos=-2,-2 Gen=0
x = 3, y = 3, rule = B3/S23:T5,5
bo$2bo$3o!
·*···
··*··
***··
·····
·····
## Boards
$ life run @r-pentomino -n 0 --size 6x4; life run @r-pentomino -n 0 -t bounded; life run @r-pentomino -n 0 --at -5,7
! life gen=0 pop=5 rule=B3/S23 topology=wrap size=6x4
······
···**·
··**··
···*··
! life gen=0 pop=5 rule=B3/S23 topology=bounded size=3x3
·**
**·
·*·
! life gen=0 pop=5 rule=B3/S23 topology=infinite origin=-5,7 size=3x3
·**
**·
·*·
$ life run g.txt -n 0 -t bounded | life run -n 0 --size 7x5 --at 0,0
! life gen=0 pop=5 rule=B3/S23 topology=bounded size=7x5
·*·····
··*····
***····
·······
·······
$ echo '*' | life run -r B8/S8
! life gen=1 pop=1 rule=B8/S8 topology=wrap size=1x1
*
2> life: <stdin>: note: live cells touch all four edges, and the board wraps; for room to move, use --size WxH or -t infinite
$ life run @r-pentomino -n 0 -r B36/S23:T4,4
! life gen=0 pop=5 rule=B36/S23 topology=wrap size=4x4
····
··**
·**·
··*·
$ life run @xq4_153 -t wrap
2> life: @xq4_153: a wrap board needs a size, and the input states none; give --size WxH
[exit 2]
$ life run @acorn --size 5x5
2> life: @acorn:6: the live cell at x=-1 y=3 does not fit the 5x5 board; use a larger --size, another --at, or -t infinite
[exit 2]
$ life run @acorn -r B0/S8
2> life: @acorn: the rule B0/S8 has births in empty space (B0), which would fill an infinite board; use -t wrap or -t bounded, with --size
[exit 2]
## The pipe law, with a seed and with boards that are not plain
$ for t in wrap bounded infinite 'K9*,9' T0,9; do for f in text json rle mc; do
>   life run --soup 9x9 --seed 3 -t $t -n 7 -f $f | life run -n 6 | cmp - <(life run --soup 9x9 --seed 3 -t $t -n 13)
> done; done; echo done
done
## Warnings
$ life run g.txt -n 0 | sed '2s/·/*/' | life run -n 0 --cells none
! life gen=0 pop=6 rule=B3/S23 topology=wrap size=5x5
2> life: <stdin>:1: warning: the header's population or hash is stale; going on with the 6 cells that are here
$ printf 'x = 1, y = 1\no!\nx = 1, y = 1\no!\n' | life run -n 0 -f grid
*
2> life: <stdin>:3: warning: this header follows an RLE's final !, so it is only a note; to start another RLE, put a #CXRLE line before it
## Bad usage and bad input
$ life
2> life: no verb was given; try 'life run @glider -n 4', or see 'life --help'
[exit 2]
$ life rn g.txt
2> life: 'rn' is not a verb; did you mean 'life run'?
[exit 2]
$ life run g.txt --evry 2
2> life: 'life run' has no option '--evry'; did you mean --every?
[exit 2]
$ life run g.txt -n -1
2> life: -n: '-1' is not a whole number of 0 or more; write it like 1000, 1,000, 1e9 or 2^40
[exit 2]
$ life run g.txt --every 0
2> life: --every: 0 is too few; give 1 or more
[exit 2]
$ life run g.txt --glyphs '* '
2> life: --glyphs: '* ' will not do as glyphs; give two different, visible characters, live then dead, like '#.'
[exit 2]
$ life run g.txt --cells list
2> life: that choice of --cells does not apply to text; use -f json
[exit 2]
$ life run g.txt --seed 4
2> life: --seed: this applies only to random starts; add --soup WxH
[exit 2]
$ LIFE_ISA=mmx life run g.txt 2>&1 | cut -d';' -f1
life: LIFE_ISA is 'mmx', which this CPU cannot run
$ life run glidr.txt @pulser patterns g.txt -f csv
generation,population,x,y,width,height,hash
1,8,0,1,6,3,1e03f59c14fa72f1
1,6,0,0,4,3,1252ea575befadaf
1,8,0,0,4,3,0826a79e91cb0237
1,6,0,0,4,4,19e52cd857e00551
1,6,2,2,4,4,02b320faec767329
1,6,2,2,4,3,0bfa4a5cf30f0eb7
1,3,3,2,1,3,07cc49e2299eacea
1,4,2,2,2,2,041aec472121eaf2
1,5,2,2,3,3,1fa8acb25dbb1749
1,6,0,0,4,4,1cd9f64e1877b901
1,30,1,0,6,12,0c4b0bf4687f9d9b
1,8,0,1,8,3,16184980141dd0a3
1,7,0,0,4,4,07d2c99547274818
1,14,-1,-1,8,8,17d8850a5ebee340
1,40,-1,-1,11,11,005d39588fc7c43f
1,5,1,2,3,3,051324dd77385667
1,39,0,0,36,9,10a82069440ad5c9
1,18,1,2,7,4,19cc84a3450a6adb
1,7,2,2,4,4,02b8b7b2db0cc2d9
1,21,0,0,9,9,1649d39061e7d848
1,7,0,0,4,4,19e52cd857e00552
1,12,1,1,5,4,0d952ea670894a97
1,8,0,0,5,4,177cccfc5c23695b
1,14,1,0,5,6,1e0e1ac6eacb2c07
1,15,1,2,6,4,0d80d387324ff342
1,24,0,0,8,8,064fdd10e3ea271c
1,22,1,0,8,3,0349f0ec8472cf06
1,7,-1,-1,5,3,144b0458d6b8c324
1,8,0,0,4,4,05a0e0a251acb6d3
1,56,-1,-1,15,15,1ef125e0cb10b543
1,24,0,0,22,7,18733fa848021d22
1,6,0,0,3,3,0027c5f69bd2ebe8
1,13,0,-1,7,4,0360d96091fd443e
1,20,-1,-1,7,7,19e49d49be6a3935
1,6,0,0,3,3,026357e8a567ae3c
1,36,0,0,33,21,090424461b059a56
1,6,0,0,4,2,04f9c742ffaaf40f
1,7,0,-1,3,5,1b70278dce76de74
1,6,2,1,4,4,11f47f2b41e5565c
1,12,-1,-1,9,9,119fa074a8b9391e
1,4,2,2,3,3,13f946d5dbdd245c
1,18,0,0,9,5,154e8724063e94bd
1,5,0,1,3,3,090d4313a8701979
2> life: glidr.txt: no such file; did you mean the built-in @glider?
2> life: @pulser: no built-in pattern is called 'pulser'; did you mean @pulsar?
[exit 2]
$ life run "$(printf 'a\033[2J\377')"
2> life: a\x1b[2J\xff: no such file; check the path, or see 'life patterns' for the built-ins
[exit 2]
$ life run g.txt -o nowhere/out.txt
2> life: nowhere/out.txt: cannot write it: No such file or directory; check the path, its permissions and the free space
[exit 2]
$ life play @glider
2> life: play needs a terminal; in a script or a pipe, use 'life run'
[exit 2]
## Limits
$ life run --soup 1000000x1000000 -f csv --memory 1G
2> life: soup:0: a 1000000x1000000 soup needs 237 GiB of memory, and 1 GiB is allowed; make it smaller, or raise --memory
[exit 3]
$ life run @glider --size 100000x100000 --engine dense -f csv --memory 1G
2> life: @glider: a 100000x100000 board needs 2.37 GiB of memory, and 1 GiB is allowed; make it smaller, or raise --memory
[exit 3]
$ life run @gosper-gun -n 1e6
2> life: @gosper-gun: the frame is 250018x250005, over 2^28 positions, too large to print as rows; use --view X,Y,W,H, --cells none, -f rle or -f mc
[exit 3]
$ life run @gosper-gun --until-stable -n 500
2> life: @gosper-gun: no generation repeats within 500; raise -n, or see 'life info', which allows for ships that fly off
[exit 3]
## Help
$ life --version; life --help | head -2; life run --help | head -2
life 1.1.0
Examples:
  life run glider.txt -n 100
Examples:
  life run glider.txt -n 100
$ life patterns | head -3; life patterns tub; life patterns -f json | jq -s length
name               population  description
acorn                       7  Seven cells that take 5206 generations to settle.
aircraft-carrier            6  The smallest still life in two pieces that need each other.
#N Tub
#C A still life of four cells around a dead one.
#C life-expect period=1 apgcode=xs4_252
·······
·······
···*···
··*·*··
···*···
·······
·······
45
## A bad input does not lose the others' results
$ life run @block nonesuch -f csv -o new.csv -q; cat new.csv
generation,population,x,y,width,height,hash
1,4,2,2,2,2,041aec472121eaf2
2> life: nonesuch: no such file; check the path, or see 'life patterns' for the built-ins
## A cropped frame is no start, in any format that can say so
$ for f in json rle mc cells life106; do life run @glider --view 1,1,3,3 -f $f | life run 2>&1 | grep -c 'cut by --view'; done
1
1
1
1
1
