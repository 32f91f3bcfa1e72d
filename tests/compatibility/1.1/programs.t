## A program that uses all that the headers gained
$ life-1.1-program
2 2 1474738307413536371 2118371913026915162 2 ;
5 1 8 ;
B2/S34H 0 1 2 1 2 12 ;
345/2/4 1 0 4 1 0 8 ;
R5,C0,M1,S34..58,B34..45,NM 2 0 2 5 0 8 ;
WireWorld 3 0 4 1 0 1 ;
-3 1 ;
1 tub.txt ;
1 0 ;
2228803974161137053 1566931305129767629 ;
1993945189528654052 862603525785110188 ;
1707650796096504174 1376218822707673598 ;
2125411322175372441 1570002662284105915 ;
937496943231047322 1755163017901939675 ;
0 C1 ;
848665025326630863 infinite ;
12 coords ;
13 rowcol ;
14 matrix ;
15 pbm ;
16 pgm ;
17 dblife ;
18 mcl ;
19 svg ;
20 html ;
0 0
1 0
2 0
2 1
1 2
0 0
0 1
0 2
1 2
2 1
[[1,1,1],[0,0,1],[0,1,0]]
P1
3 3
1 1 1
0 0 1
0 1 0
<svg xmlns="http://www.w3.org/2000/svg" width="6" height="6" viewBox="0 0 3 3" shape-rendering="crispEdges">
<rect width="3" height="3" fill="#123e80"/>
<path stroke="#ffffff" stroke-width="1" d="M0 0.5h3M2 1.5h1M1 2.5h1"/>
</svg>
GIF89a ; ;
1 100 ;
generation,population,x,y,width,height,hash,input
0,9,1,1,7,7,0fca61058980d38f,"'@glider with @block 6,6"
2,9,1,2,7,6,00c897aa24223105,"'@glider with @block 6,6"
4,9,2,2,6,6,1c2095573003bee4,"'@glider with @block 6,6"
failed nonesuch ;
finished 0 ;
{"schema":1,"input":"@pulsar","kind":"oscillator","population":48,"bbox":[0,0,13,13],"period":3,"apgcode":"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401","name":"pulsar","title":"Pulsar","heat":42.6667,"volatility":0.727273,"rotor":64,"stator":24,"mod":3,"symmetry":"D8_1","min_population":48,"max_population":72}
finished 1 ;
schema,apgcode,name,count,seed
1,xp2_7,blinker,11,k_0
1,xs4_33,block,5,k_0
1,xs6_696,beehive,5,k_0
1,xs5_253,boat,2,k_0
1,xq4_153,glider,1,k_1
1,xs7_2596,loaf,1,k_2
1,xs8_6996,pond,1,k_1
finished 1 ;
k_0 C1 ;
{"schema":1,"input":"@glider","status":"passed","frames":0,"claims":2,"differences":[],"error":null}
{"schema":1,"passed":1,"failed":0,"updated":0,"skipped":0,"errors":0}
finished 1 ;
1 ;
<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="life check" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="life.check" name="@glider"></testcase>
  </testsuite>
</testsuites>
finished 1 ;
{"schema":1,"same":true,"difference":null}
schema,name,population,description ;
finished 1 ;
0 ;
.....
..#..
..#..
..#..
.....
1 ;
ok      @glider (2 claims)
1 passed, 0 failed
{"schema":1,"input":"@glider","status":"passed","frames":0,"claims":2,"differences":[],"error":null}
{"schema":1,"passed":1,"failed":0,"updated":0,"skipped":0,"errors":0}
<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="life mine" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="life.mine" name="@glider"></testcase>
  </testsuite>
</testsuites>
## A program that binds every member of every result
$ life-1.1-bindings
B3/S23 0 0 0 Glider  ;
1 1 3 3 2 1 10 10 9 0 0 ;
1 0 0 1 glider glider.txt 0 ;
0 0 none ;
4 8 0.5 C1 k_3 ;
@block 1 2 3 1 0 ;
40 40 ;
gun 30 0   Gosper glider gun 0 0 xq4_153 ;
42.6667 0.727273 64 24 3 D8_1 48 72 0 0 0 ;
xp2_7 2 180 ;
xp2_7 0 180 ;
xp2_7 6 180 ;
xp2_7 2 180 ;
xs4_33 block 8 0   ;
xq4_153 glider 6 0   ;
xp2_7 blinker 4 0   ;
xs6_696 beehive 4 0   ;
xs5_253 boat 1 0   ;
xs6_356 ship 1 0   ;
xs7_2596 loaf 1 0   ;
@glider 0 0 2 0 0 0 ;
@xs4_252 1 0 generation 0: 4 cells differ; first at x=0 y=0: expected alive, got dead 0 0  0 0 ;
1 1 0 0 0 B3/S23 ;
other-topology 0 wrap 1 0 ;
