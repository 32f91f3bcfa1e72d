# Crop, then flip, then rotate. The top-left position stays.
$ echo '3o$o$o$2o!' > l.rle; for edit in '--flip x' '--flip y' '--rotate 90' '--rotate 180' '--rotate 270' '--rotate 90 --flip x --crop 0,0,3,2'; do life run l.rle -n 0 $edit -f rle | tail -1; done
3o$2bo$2bo$b2o!
2o$o$o$3o!
4o$o2bo$3bo!
b2o$2bo$2bo$3o!
o$o2bo$4o!
bo$bo$2o!
$ life run @gosper-gun -n 1e30 -f mc | life run --rotate 90 --flip y -n 0 --cells none
! life gen=1000000000000000000000000000000 pop=166666666666666666666666666713 rule=B3/S23 topology=infinite origin=0,0 size=250000000000000000000000000005x250000000000000000000000000018
$ life run @xs4_33 --with @xq4_153 5,1,rot180,flipx,+4 -n 0
! life gen=0 pop=9 rule=B3/S23 topology=infinite origin=0,0 size=9x5
**·······
**·······
·······*·
········*
······***
$ life run @xs4_33 --with @xs4_33 1,1 -n 0 --cells none
! life gen=0 pop=7 rule=B3/S23 topology=infinite origin=0,0 size=3x3
2> life: @xs4_33 with @xs4_33 1,1: warning: the added pattern overlaps 1 live cell, first at x=1 y=1; move it, if that is not meant
$ life run @xs4_33 --with @xp2_7 5..6,0,+0..1 -n 0 --label -f csv
generation,population,x,y,width,height,hash,input
0,7,0,0,6,3,0f1ae7c6fd5e16ff,"'@xs4_33 with @xp2_7 5,0,+0"
0,7,0,0,7,2,00ccd06a1762f85f,"'@xs4_33 with @xp2_7 5,0,+1"
0,7,0,0,7,3,11b4b0792ef97a76,"'@xs4_33 with @xp2_7 6,0,+0"
0,7,0,0,8,2,194ab53beecfa913,"'@xs4_33 with @xp2_7 6,0,+1"
$ for place in 5 5,1,rot45 6..5,0 0,0,+-1; do life run @block --with @block $place; done
2> life: --with: '5' is not a place; write it like 10,-12 or 10..20,-12,rot180,+0..3
2> life: --with: 'rot45' does not belong there; after X,Y give any of rot90, rot180, rot270, flipx, flipy, and then +T
2> life: --with: the range '6..5' runs backwards; put the lower number first
2> life: --with: '-1' is not a whole number of 0 or more; write it like 1000, 1,000, 1e9 or 2^40
[exit 2]
$ mkdir zoo; life patterns toad > zoo/toad.txt; life run @glider @block -n 0 > zoo/two.txt; echo Hello > zoo/README.md
$ life info zoo --label -f json | jq -r '"\(.input) \(.kind)"'
zoo/toad.txt oscillator
zoo/two.txt oscillator
zoo/two.txt#2 still-life
$ life run zoo --label --cells none
! life gen=1 pop=6 rule=B3/S23 topology=wrap size=8x6 input=zoo/toad.txt

! life gen=1 pop=5 rule=B3/S23 topology=wrap size=10x10 input=zoo/two.txt

! life gen=1 pop=4 rule=B3/S23 topology=wrap size=6x6 input=zoo/two.txt#2
$ life run --soup 500x500 -t infinite -r Seeds -n 0 -o slow.rle; life run @block slow.rle @tub -n 1e6 --timeout-each 1s -o kept.csv 2>&1 | grep -c slow.rle; echo ${PIPESTATUS[0]}; cut -d, -f1,2 kept.csv
1
3
generation,population
1000000,4
1000000,4
$ life census @traffic-light @beehive --each
input           count  name     apgcode
@traffic-light      4  blinker  xp2_7
@beehive            1  beehive  xs6_696
$ life census @traffic-light --list -f csv
schema,input,generation,x,y,name,apgcode
1,'@traffic-light,180,2,0,blinker,xp2_7
1,'@traffic-light,180,0,2,blinker,xp2_7
1,'@traffic-light,180,6,2,blinker,xp2_7
1,'@traffic-light,180,2,6,blinker,xp2_7
$ echo '6bo$4bob2o$4bobo$4bo$2bo$obo!' > engine.rle; life info @gosper-gun @simkin-gun engine.rle -f json
{"schema":1,"input":"@gosper-gun","kind":"gun","population":36,"bbox":[0,0,36,9],"period":30,"name":"Gosper glider gun","emits":{"xq4_153":1}}
{"schema":1,"input":"@simkin-gun","kind":"gun","population":36,"bbox":[0,0,33,21],"period":120,"name":"Simkin glider gun","emits":{"xq4_153":1}}
{"schema":1,"input":"engine.rle","kind":"puffer","population":10,"bbox":[0,0,8,6],"period":288,"dx":-24,"dy":-24,"speed":"c/12 diagonal","emits":{"xs4_33":8}}
$ life run @gosper-gun -n 3000 -f csv; life info @gosper-gun --with @xs4_33 2000,1985..1986 -n 4000 -f json | jq -r .kind
generation,population,x,y,width,height,hash
3000,536,0,0,768,755,057ad95022ad9ae6
unknown
unknown
$ life info @gosper-gun --with @xs4_33 2000,1000 -f json | jq -r .kind
gun
$ life run @gosper-gun -n 0 -f rle | grep -v '^#' > gun.rle; for claim in 'kind=gun period=30' kind=rake period=60; do (echo "#C life-expect $claim"; cat gun.rle) | life check; done
ok      - (1 claim)
1 passed, 0 failed
FAILED  -
<stdin>:1: claims kind=rake, but it is gun
0 passed, 1 failed
FAILED  -
<stdin>:1: claims period=60, but it is 30
0 passed, 1 failed
[exit 1]
$ life info @pulsar @lwss @gosper-gun --stats -f json | jq -c 'del(.schema, .bbox, .apgcode)'
{"input":"@pulsar","kind":"oscillator","population":48,"period":3,"name":"pulsar","title":"Pulsar","heat":42.6667,"volatility":0.727273,"rotor":64,"stator":24,"mod":3,"symmetry":"D8_1","min_population":48,"max_population":72}
{"input":"@lwss","kind":"spaceship","population":9,"period":4,"dx":2,"dy":0,"speed":"c/2 orthogonal","name":"lightweight spaceship","title":"Lightweight spaceship","heat":11,"mod":2,"symmetry":"C1","min_population":9,"max_population":12}
{"input":"@gosper-gun","kind":"gun","population":36,"period":30,"name":"Gosper glider gun","title":"Gosper glider gun","symmetry":"C1","emits":{"xq4_153":1},"growth":0.166667}
$ echo '3o2$bo$bo$bo!' | life info --stats -f json | jq -c '{lifespan, settled}'
{"lifespan":242,"settled":243}
$ life census --symmetry D8_1 --seed k_ --count 20 -o a.json; head -1 a.json; life census --merge a.json a.json -f json | head -1
{"schema":1,"apgcode":"xp2_7","name":"blinker","count":104,"seed":"k_1","symmetry":"D8_1"}
{"schema":1,"apgcode":"xp2_7","name":"blinker","count":208,"seed":"k_1","symmetry":"D8_1"}
$ life run --symmetry D9
2> life: --symmetry: 'D9' is not one of Catagolue's usual symmetries; use C1, 8x32, C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1, D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1, D4_x4, D8_1 or D8_4
[exit 2]
