## A program that uses all that the headers gained
$ life-1.2-program
35 35 2233387813340619194 ;
382 ;
22 8 9 ;
7 1 13 1 ;
111001010npy npy ;
4 B3/S238 2 0.4 ;
rule,density,seed,generation,population,x,y,width,height,hash,period
B3/S23,0.2,0,5,6,0,0,3,6,00cc7197a53363c5,1
B3/S23,0.4,0,12,8,0,0,6,4,1844c86f2d2f0c74,1
B3/S238,0.2,0,5,6,0,0,3,6,00cc7197a53363c5,1
B3/S238,0.4,0,12,8,0,0,6,4,1844c86f2d2f0c74,1
B36/S23,0.2,0,12,9,0,0,6,3,0ab2ccbb3f5d4766,
B36/S23,0.4,0,12,18,0,0,6,6,01dca3ff0f7c9c65,
B36/S238,0.2,0,12,9,0,0,6,3,0ab2ccbb3f5d4766,
B36/S238,0.4,0,12,18,0,0,6,6,01dca3ff0f7c9c65,
soup:0 B3/S23 5 ;
soup:0 B3/S23 12 ;
soup:0 B3/S238 5 ;
soup:0 B3/S238 12 ;
soup:0 B36/S23 12 ;
soup:0 B36/S23 12 ;
soup:0 B36/S238 12 ;
soup:0 B36/S238 12 ;
B3aijn/S2ae3jnr ;
yl30_1_5_74055a5f5e513fd2e62fb8d6117d3f03 ;
1 2 4 ;
frame 0 gun B34ce5k6c7c8/S234cez5ekr6eik7c8 ;
frame 1 spaceship B2ikn34-r5-n678/S0234-k5678 ;
input        count  apgcode
@diehard         0  xs0_0
@gosper-gun      1  yl30_1_5_74055a5f5e513fd2e62fb8d6117d3f03
@diehard 0 ;
@gosper-gun 1 ;
count  seed  seeds  name     apgcode
    5     0  0 3    blinker  xp2_7
    3     0  0 1    block    xs4_33
    1     3  3      glider   xq4_153
    1     4  4      boat     xs5_253
1088783909621511075 ;
5 2 1 1 ;
notice soup:1: there is no predecessor on this board ;
0 ;
soup:1 0 ;
59 passed, 0 failed
1 1 0 no-change ;
submission  runs  rule  edges  shapes  score
ada.sh      ok    ok    ok     ok          1
ada.sh ;
<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="1.000">
  <testsuite name="life check" tests="1" failures="0" errors="0" skipped="0" time="0.500">
    <testcase classname="life.check" name="@glider" time="0.500"></testcase>
  </testsuite>
  <testsuite name="life check" tests="1" failures="0" errors="0" skipped="0" time="0.500">
    <testcase classname="life.check" name="@glider" time="0.500"></testcase>
  </testsuite>
</testsuites>
-t wrap ;
the live cell at x=2 y=0 does not fit the 2x2 board size @xq4_153:1: the live cell at x=2 y=0 does not fit the 2x2 board; use a larger [size], another [at], or [topology] ;
## A program that binds every member of every new result
$ life-1.2-bindings
@xq4_153 1 ;
@glider Glider 5 3 glider 0 1 0 ;
@traffic-light 1 4 ;
@xs4_33 1 2 0 ;
B/S3a B1e2-a345678/S012345678 ;
1 0 wrap 1 1 ;
1 1 1 0 1 ;
6 17 1 ;
size  ;
at  ;
topology infinite ;
