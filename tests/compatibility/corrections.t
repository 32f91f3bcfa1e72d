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
life 1.1.0
Examples:
  life run glider.txt -n 100
Examples:
  life run glider.txt -n 100
