## A sweep's records say where in it they lie.
$ life run --soup 4x4 -r B3/S23..B36/S238:P4,4 --density 0.1..0.35:0.2 -n 0 -f csv | cut -d, -f1-5
rule,density,seed,generation,population
B3/S23,0.1,0,0,0
B3/S23,0.3,0,0,6
B3/S238,0.1,0,0,0
B3/S238,0.3,0,0,6
B36/S23,0.1,0,0,0
B36/S23,0.3,0,0,6
B36/S238,0.1,0,0,0
B36/S238,0.3,0,0,6
$ life run --soup 3x2 --density 50%..100%:50% -n 0
! life gen=0 pop=5 rule=B3/S23 topology=wrap size=3x2 density=0.5 seed=0
·**
***

! life gen=0 pop=6 rule=B3/S23 topology=wrap size=3x2 density=1 seed=0
***
***
$ life info @blinker -r B3/S2..B3/S23
rule    input     kind        population  bbox     period  apgcode  name
B3/S2   @blinker  oscillator           3  2,3,3,1       2  xp2_7    -
B3/S23  @blinker  oscillator           3  2,3,3,1       2  xp2_7    blinker
$ life patterns blinker | life run -r 'Life .. HighLife' --cells none
! life gen=1 pop=3 rule=B3/S23 topology=wrap size=7x7

! life gen=1 pop=3 rule=B36/S23 topology=wrap size=7x7
## A start that has not settled, or that dies.
$ life run @glider --until-stable -n 3 --keep-unsettled -f csv
generation,population,x,y,width,height,hash,period
3,5,2,2,3,3,1caf69a4d684307a,
$ echo 'o!' | life census - @block --each --keep-unsettled
input    count  name   apgcode
<stdin>      0  -      xs0_0
@block       1  block  xs4_33
$ life run @glider --keep-unsettled
2> life: --keep-unsettled: this applies only to a run that waits for a repeat; add --until-stable
[exit 2]
$ life census @glider --keep-unsettled
2> life: --keep-unsettled: this applies only to records for each start; add --each
[exit 2]
## Ranges that mean nothing.
$ life run @glider -r B36/S23..B3/S238
2> life: --rule: B36/S23 has B6, which B3/S238 lacks, so no rule lies between them; put the rule with fewer conditions first
[exit 2]
$ life run @glider -r B3/S23..B3/S234q
2> life: --rule: a range goes through counts of the eight neighbours, and B3/S234q is not made of those alone; give two-state ends like B3/S23..B36/S238
[exit 2]
$ life run @glider -r B3/S23..345/2/4
2> life: --rule: a range goes through counts of the eight neighbours, and 345/2/4 is not made of those alone; give two-state ends like B3/S23..B36/S238
[exit 2]
$ life run @glider -r B3/S23..
2> life: --rule: the rule is empty; write it like B3/S23
[exit 2]
$ life check @glider -r B3/S23..B36/S23
2> life: --rule: only run, info, census and reverse sweep over rules; give one rule
[exit 2]
$ life info --soup 8x8 -r B/S..B012345678/S012345678
2> life: the rule B012345678/S012345678 has births in empty space (B0), which would fill an infinite board; use -t wrap or -t bounded, with --size
[exit 2]
$ life run --soup 8x8 --density 0.1..0.9
2> life: --density: '0.1..0.9' is not a range with a step; write it like 0.1..0.9:0.05
[exit 2]
$ life run --soup 8x8 --density 0.9..0.1:0.1
2> life: --density: the range '0.9..0.1:0.1' runs backwards; put the lower number first
[exit 2]
$ life run --soup 8x8 --density 0..1:0
2> life: --density: a step of 0 would never end; give one like 0.05
[exit 2]
$ life run --soup 8x8 --density 0..2:1
2> life: --density: '2' is over 1; give a share from 0 to 1, like 0.5
[exit 2]
$ life run --soup 8x8 --density 0..1:1e-12
2> life: --density: '1e-12' is finer than a soup can tell; use at most nine decimals
[exit 2]
$ life run @glider --density 0..1:0.5
2> life: --density: this applies only to random starts; add --soup WxH
[exit 2]
$ life run --soup 8x8 --density 0..1:0.0001 -r B/S..B012345678/S012345678 --count 1000
2> life: this sweep has 2621702144000 starts, and the most is 10^11; take fewer rules, densities or soups
[exit 2]
## The frames of an array have one size.
$ life run @blinker -t infinite --every 1 -o a.npy
2> life: @blinker: the frames of an array need one size, and this is 1x3 after 3x1; give --size or --view
[exit 2]
$ life run --soup 8x8 --count 50 -t infinite -o b.npy
2> life: the frames of an array need one size, which soups on the plane do not keep; give --size or --view
[exit 2]
$ life info @blinker --plot a.npy
2> life: a.npy: only run and reverse write arrays; write .csv or .json
[exit 2]
