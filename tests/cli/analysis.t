## info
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
$ life info --soup 8x8 --count 2 -f csv
schema,input,kind,population,bbox,period,dx,dy,speed,apgcode,name,lifespan,final_population
1,soup:0,settles,34,"0,0,8,8",,,,,,,19,6
1,soup:1,settles,34,"0,0,8,8",,,,,,,9,4
$ life info @block nonesuch @tub -f json
{"schema":1,"input":"@block","kind":"still-life","population":4,"bbox":[2,2,2,2],"period":1,"apgcode":"xs4_33","name":"block"}
{"schema":1,"input":"@tub","kind":"still-life","population":4,"bbox":[2,2,3,3],"period":1,"apgcode":"xs4_252","name":"tub"}
2> life: nonesuch: no such file; check the path, or see 'life patterns' for the built-ins
[exit 2]
## census
$ life census --soup 16x16 --count 3 -f json | head -3; life census --soup 16x16 --count 3 -f csv | head -3
{"schema":1,"apgcode":"xs4_33","name":"block","count":12,"seed":0}
{"schema":1,"apgcode":"xp2_7","name":"blinker","count":11,"seed":0}
{"schema":1,"apgcode":"xs5_253","name":"boat","count":5,"seed":0}
schema,apgcode,name,count,seed
1,xs4_33,block,12,0
1,xp2_7,blinker,11,0
$ life census --soup 8x8 --count 5 -r Seeds
count  seed  apgcode
    5     0  unsettled
$ life census @glider -t wrap; life census @glider -t bounded
count  name    apgcode
    1  glider  xq4_153
count  name   apgcode
    1  block  xs4_33
$ life census --soup 8x8 -r B0/S8
2> life: the rule B0/S8 has births in empty space (B0), which would fill an infinite board; use -t wrap or -t bounded, with --size
[exit 2]
$ life run @block -f json | life census --merge
2> life: <stdin>:1: this is not a census record of schema 1; merge the output of 'life census -f json'
[exit 2]
