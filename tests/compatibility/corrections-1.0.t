## Each command here replaces what the same command printed in a release. The heading says why.
## Patterns that had no name have one, and a gun is no longer unknown
$ life info @block @glider @r-pentomino @diehard
input         kind        population  bbox     period  dx  dy  speed         apgcode  name         lifespan  final_population
@block        still-life           4  2,2,2,2       1   -   -  -             xs4_33   block               -                 -
@glider       spaceship            5  1,1,3,3       4   1   1  c/4 diagonal  xq4_153  glider              -                 -
@r-pentomino  settles              5  0,0,3,3       -   -   -  -             -        R-pentomino      1103               116
@diehard      dies                 7  0,0,8,3       -   -   -  -             -        diehard           130                 0
$ life info @glider -t wrap -f json; life info @glider -t bounded -f json; life info @replicator -n 500 -f json
{"schema":1,"input":"@glider","kind":"oscillator","population":5,"bbox":[1,1,3,3],"period":40}
{"schema":1,"input":"@glider","kind":"settles","population":5,"bbox":[1,1,3,3],"lifespan":27,"final_population":4}
{"schema":1,"input":"@replicator","kind":"unknown","population":12,"bbox":[0,0,5,5],"name":"replicator"}
$ life info @lwss @acorn
input   kind       population  bbox     period  dx  dy  speed           apgcode   name                   lifespan  final_population
@lwss   spaceship           9  0,0,5,4       4   2   0  c/2 orthogonal  xq4_6frc  lightweight spaceship         -                 -
@acorn  settles             7  0,0,7,3       -   -   -  -               -         acorn                      5206               633
$ life info @pulsar @lwss @acorn @diehard @gosper-gun -f csv | cut -d, -f2-
input,kind,population,bbox,period,dx,dy,speed,apgcode,name,lifespan,final_population
'@pulsar,oscillator,48,"0,0,13,13",3,,,,xp3_co9nas0san9oczgoldlo0oldlogz1047210127401,pulsar,,
'@lwss,spaceship,9,"0,0,5,4",4,2,0,c/2 orthogonal,xq4_6frc,lightweight spaceship,,
'@acorn,settles,7,"0,0,7,3",,,,,,acorn,5206,633
'@diehard,dies,7,"0,0,8,3",,,,,,diehard,130,0
'@gosper-gun,gun,36,"0,0,36,9",30,,,,,Gosper glider gun,,
## A folder, and a rule with more states, are no longer refused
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
$ life run @acorn -r 345/2/4
! life gen=1 pop=15 rule=345/2/4 states=4 topology=infinite origin=0,0 size=7x4
·BA····
···B··A
BBAABBB
AA··A·A
## The version is newer, and has three more built-in patterns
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
$ life --version; life --help | head -2; life run --help | head -2
life 1.2.0
Examples:
  life run glider.txt -n 100
Examples:
  life run glider.txt -n 100
## Messages that were added, or that say more
$ claim() { printf '#C life-expect %s\nbo$2bo$3o!\n' "$1" | life check - | grep -v passed; }; claim 'period=8'; claim 'dx=-1 apgcode=xp2_7'; claim 'gen=4 bbox=0,0,3,3'; claim 'perod=4'; claim 'pop=5'
FAILED  -
<stdin>:1: claims period=8, but it is 4
FAILED  -
<stdin>:1: claims dx=-1, but it is 1; claims apgcode=xp2_7, but it is xq4_153
FAILED  -
<stdin>:1: generation 4: claims bbox=0,0,3,3, but it is 1,1,3,3
ERROR   -
ERROR   -
2> life: <stdin>:1: 'perod=4' is not a claim; after life-expect write KEY=VALUE, with one of the keys gen, pop, hash, bbox, period, dx, dy, lifespan, apgcode, kind
2> life: <stdin>:1: gen goes with pop, hash or bbox; write it like life-expect gen=100 pop=5
$ mkdir -p d/sub d/.hidden; cp good.txt d/sub; cp a.txt d/.hidden; cp start d; echo hello > d/notes.txt; cp good.txt d/README.md; life check d
ok      d/sub/good.txt (2 frames)
1 passed, 0 failed, 3 skipped
2> life: d/notes.txt:1: warning: not checked: there is no grid here, and no other format that life knows; draw cells with * and ·, or give RLE
2> life: d/start: warning: not checked: there is nothing to check: no later frames and no life-expect claim; add one, or save a run with --every
$ cp a.txt d; head -c 120 good.txt > d/cut.txt; : > d/empty.txt; life check d
ERROR   d/a.txt
ERROR   d/cut.txt
ERROR   d/empty.txt
ok      d/sub/good.txt (2 frames)
1 passed, 0 failed, 3 errors, 3 skipped
2> life: d/a.txt: nothing follows this frame, so nothing checks it; compare it with 'life diff', or save the run with --every
2> life: d/cut.txt:5: the frame's header lacks rule=, topology= or size=; the file may be cut short
2> life: d/empty.txt: there is no pattern here; give a drawing, RLE or another pattern file
2> life: d/notes.txt:1: warning: not checked: there is no grid here, and no other format that life knows; draw cells with * and ·, or give RLE
2> life: d/start: warning: not checked: there is nothing to check: no later frames and no life-expect claim; add one, or save a run with --every
[exit 2]
$ printf '#C Life_expect period=4\nbo$2bo$3o!\n' | life check - > /dev/null
2> life: <stdin>:1: 'Life_expect' is not a claim; after life-expect write KEY=VALUE, with one of the keys gen, pop, hash, bbox, period, dx, dy, lifespan, apgcode, kind
[exit 2]
$ holds() { local file=$1 run=$2; life run $run | life diff $file - && life run $run $3 -o new-$file && cmp <(zcat -f new-$file) <(zcat -f $file) && echo $file; }
> soup='--soup 12x9 --seed 7 -n 5'
> for e in txt json csv rle rle.gz mc cells lif grid; do holds soup.$e "$soup"; done
> for style in list rle none; do holds soup-$style.json "$soup" "--cells $style"; done
> holds soup-view.txt "$soup" '--view 1,1,4,3'
> for e in txt json rle mc; do holds far.$e '@lwss -n 1e30'; holds klein.$e '--soup 6x5 -t K6*+1,5 -r B2-a/S12 -n 3'; done
soup.txt
soup.json
soup.csv
soup.rle
soup.rle.gz
soup.mc
soup.cells
soup.lif
soup.grid
soup-list.json
soup-rle.json
soup-none.json
soup-view.txt
far.txt
klein.txt
far.json
klein.json
far.rle
klein.rle
far.mc
klein.mc
2> life: warning: at generation 1000000000000000000000000000000, cells lie beyond 2^31, which Golly misreads in this format; for Golly, use -f mc
