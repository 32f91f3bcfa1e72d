## A program that binds every member of every result
$ life-1.0-bindings
B3/S23 0 0 0 Glider  ;
1 1 3 3 2 1 10 10 9 0 0 ;
acorn acorn.rle 0 4 7 0.5 ;
0 0 none ;
40 40 ;
spaceship 4 2 c/2 orthogonal xq4_6frc lightweight spaceship 0 0 ;
xs4_33 block 8 0 ;
xq4_153 glider 6 0 ;
xp2_7 blinker 4 0 ;
xs6_696 beehive 4 0 ;
xs5_253 boat 1 0 ;
xs6_356 ship 1 0 ;
xs7_2596 loaf 1 0 ;
1 1 9 5 ;
xs4_33 block 9 5 ;
@glider 0 0 2 0 0 ;
@xs4_252 1 0 generation 0: 4 cells differ; first at x=0 y=0: expected alive, got dead 0 0  0 0 ;
