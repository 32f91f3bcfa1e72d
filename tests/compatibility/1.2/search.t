## What reverse refuses, and what it says when there is none.
$ life reverse @brain-ship
2> life: @brain-ship: only rules with two states and the 3x3 neighbourhood can be run backwards, which /2/3 is not; give another with -r
[exit 2]
$ life reverse @glider -t infinite -r B017/S1
2> life: @glider: the rule B017/S1 has births in empty space (B0), so in an odd generation such as 1 the whole plane is live; keep to even generations, or use -t wrap or -t bounded, with --size
[exit 2]
$ life reverse @glider --every 2
2> life: 'life reverse' has no option '--every'; see 'life reverse --help', or use 'life run', which has it
[exit 2]
$ life reverse @block -t infinite -r B2/S --margin 0
2> life: @block: there is no predecessor within a margin of 0 around the bounding box; a larger --margin may find one
[exit 1]
$ life reverse --soup 4x4 --count 3 -n 2 --fewest -f csv | cut -d, -f1-3
2> life: soup:0: there is no predecessor 2 generations earlier on this board
2> life: soup:1: there is no predecessor 2 generations earlier on this board
2> life: soup:2: there is no predecessor 2 generations earlier on this board
$ life run --soup 4x4 --count 2 -n 0 -o a.npy; echo old > b.npy; life reverse a.npy -o b.npy; cat b.npy
old
2> life: a.npy: there is no predecessor on this board
2> life: a.npy#2: there is no predecessor on this board
2> life: b.npy: left as it was, since the new output is not whole
## Its answer is one generation earlier, in any format and on any board.
$ life run @acorn --size 9x9 -n 9 -o late.txt; life reverse late.txt -n 2 | life run -n 2 | life diff late.txt -
$ life run --soup 9x9 --count 70 -n 2 -o c.npy; life reverse c.npy -f npy | life run -f npy | cmp - c.npy
$ life reverse @glider -t infinite -n 1e30 -f csv | cut -d, -f1-4
generation,population,x,y
0,5,-249999999999999999999999999999,-249999999999999999999999999999
$ life reverse @acorn --size 1e9x1e9 -f rle | life run -f csv | cut -d, -f1-6
generation,population,x,y,width,height
1,7,499999997,499999999,7,3
$ life reverse @glider -t infinite -o a.gif && file -b a.gif | cut -c1-9
GIF image
## A range of rules is taken by -r if both ends count.
$ life info @block @acorn --rule-range -f json | jq -c '[.min_rule, .max_rule]'
["B/S3a","B1e2-a345678/S012345678"]
[null,null]
$ life run @block -r "$(life info @block --rule-range -f json | jq -r '.min_rule + ".." + .max_rule')"
2> life: --rule: a range goes through counts of the eight neighbours, and B/S3a is not made of those alone; give two-state ends like B3/S23..B36/S238
[exit 2]
## Engines that fly apart are each counted, and so is what lies apart from them.
$ echo '6bo$4bob2o$4bobo$4bo$2bo$obo!' > engine.rle; life census engine.rle --with engine.rle 900,900,rot180 --linear | grep -v ' x'
count  name                        apgcode
    2  block-laying switch engine  yl144_1_16_afb5f3db909e60548f086e22ee3353ac
$ life census engine.rle --with @gosper-gun 900,0 --linear --list -f csv | grep yl | cut -d, -f8-
yl144_1_16_afb5f3db909e60548f086e22ee3353ac
yl30_1_5_74055a5f5e513fd2e62fb8d6117d3f03
$ life census @gosper-gun --with @gosper-gun -100,-100,rot180 --with @pulsar -60,0 --linear -f csv | cut -c1-30
schema,apgcode,name,count,seed
1,yl30_1_5_74055a5f5e513fd2e62
1,xp3_co9nas0san9oczgoldlo0old
$ life census --soup 16x16 --seed 37805 --linear | grep -v ' x'
count   seed  name                            apgcode
    1  37805  glider-producing switch engine  yl384_1_59_7aeb1999980c43b4945fb7fcdb023326
## A gun that is aimed at something is not counted until that is gone, and the plain census is as it was.
$ life census @gosper-gun --with @block 20000,19986 --linear -n 2000; life census @gosper-gun
count  apgcode
    1  unsettled
count  apgcode
    1  unsettled
## Seeds go through merges and checkpoints.
$ life census --soup 16x16 --count 40 --seeds 3 -o a.json; life census --soup 16x16 --seed 40 --count 60 --seeds 3 -o b.json
$ life census --merge b.json a.json -f csv | cmp - <(life census --soup 16x16 --count 100 --seeds 3 -f csv --checkpoint state)
$ life census --merge b.json a.json --seeds 2 -f json | grep -E 'block|toad'
{"schema":1,"apgcode":"xs4_33","name":"block","count":727,"seed":0,"seeds":[0,1]}
{"schema":1,"apgcode":"xp2_7e","name":"toad","count":11,"seed":29,"seeds":[29,39]}
$ life census --symmetry C1 --seed k_ --count 12 --seeds 11 -f json | head -1
{"schema":1,"apgcode":"xp2_7","name":"blinker","count":124,"seed":"k_0","symmetry":"C1","seeds":["k_0","k_1","k_2","k_3","k_4","k_6","k_7","k_8","k_9","k_10","k_11"]}
$ life census --soup 8x8 --count 9 -r Seeds --seeds 2
count  seed  seeds  apgcode
    9     0  0 1    unsettled
$ life census @block --each --seeds 2
2> life: --seeds: each of these records has one start; leave out --each and --list
[exit 2]
## A code with layers needs its rule.
$ life run @xq1_11_66_22 -r 345/2/4 -n 0
! life gen=0 pop=6 rule=345/2/4 states=4 topology=infinite origin=0,0 size=2x3
AA
BB
CC
$ life run @xq1_11_66_22; life run @xq1_11_66_22 -r /2/3; life run @xq1_3_3 -r /2/3
2> life: @xq1_11_66_22:1:7: the apgcode 'xq1_11_66_22' has more than two states; give its Generations rule with -r
2> life: @xq1_11_66_22:1:5: the apgcode 'xq1_11_66_22' draws a state that /2/3 lacks; check the rule
2> life: @xq1_3_3:1:5: the apgcode 'xq1_3_3' draws a state that /2/3 lacks; check the rule
[exit 2]
## A place is typed as any other count is.
$ life census @glider --with @block -1e6,2^10 --list -f json | jq -c 'select(.name == "block") | [.x, .y]'
[-1000000,1024]
