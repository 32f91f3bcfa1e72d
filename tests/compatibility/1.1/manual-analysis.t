$ life info @pulsar @lwss @acorn @diehard @gosper-gun -f csv | cut -d, -f2-
input,kind,population,bbox,period,dx,dy,speed,apgcode,name,lifespan,final_population
'@pulsar,oscillator,48,"0,0,13,13",3,,,,xp3_co9nas0san9oczgoldlo0oldlogz1047210127401,pulsar,,
'@lwss,spaceship,9,"0,0,5,4",4,2,0,c/2 orthogonal,xq4_6frc,lightweight spaceship,,
'@acorn,settles,7,"0,0,7,3",,,,,,acorn,5206,633
'@diehard,dies,7,"0,0,8,3",,,,,,diehard,130,0
'@gosper-gun,gun,36,"0,0,36,9",30,,,,,Gosper glider gun,,
$ life info @lwss -f json
{"schema":1,"input":"@lwss","kind":"spaceship","population":9,"bbox":[0,0,5,4],"period":4,"dx":2,"dy":0,"speed":"c/2 orthogonal","apgcode":"xq4_6frc","name":"lightweight spaceship"}
$ life info @gosper-gun --stats -f json | jq -c '{kind, period, emits, growth}'
{"kind":"gun","period":30,"emits":{"xq4_153":1},"growth":0.166667}
$ echo '3o2$bo$bo$bo!' | life info --stats -f json | jq .settled
243
$ life census @r-pentomino
count  name     apgcode
    8  block    xs4_33
    6  glider   xq4_153
    4  blinker  xp2_7
    4  beehive  xs6_696
    1  boat     xs5_253
    1  ship     xs6_356
    1  loaf     xs7_2596
$ life census --soup 16x16 --count 500 -f json | grep pulsar
{"schema":1,"apgcode":"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401","name":"pulsar","count":1,"seed":220}
$ life run --soup 16x16 --seed 220 -t infinite -n 3000 | life census | grep pulsar
    1   220  pulsar       xp3_co9nas0san9oczgoldlo0oldlogz1047210127401
$ life census --soup 16x16 --count 60 -o a.json
$ life census --soup 16x16 --count 40 --seed 60 -o b.json
$ life census --merge a.json b.json | cmp - <(life census --soup 16x16 --count 100) && echo same
same
$ mkdir zoo; for name in toad copperhead simkin-gun; do life patterns $name > zoo/$name.txt; done
$ life info zoo --timeout-each 10s -f json | jq -r '[.input, .kind, .period, .speed] | @csv'
"zoo/copperhead.txt","spaceship",10,"c/10 orthogonal"
"zoo/simkin-gun.txt","gun",120,
"zoo/toad.txt","oscillator",2,
$ life census @xq4_153 --with @xq4_153 10,-5..5,flipx,+0..3 --each -f json | jq -r 'select(.name == "pond") | .input'
@xq4_153 with @xq4_153 10,-3,flipx,+3
@xq4_153 with @xq4_153 10,1,flipx,+1
$ life census --symmetry D4_+1 --seed k_demo --count 200 -f json | grep '"xp' | tail -1 | tee find.json
{"schema":1,"apgcode":"xp2_318c","name":"beacon","count":4,"seed":"k_demo13","symmetry":"D4_+1"}
$ life census --symmetry D4_+1 --seed $(jq -r .seed find.json) | grep -c $(jq -r .apgcode find.json)
1
