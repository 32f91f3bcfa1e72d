$ life run @blinker -n 1 -t infinite
! life gen=1 pop=3 rule=B3/S23 topology=infinite origin=3,2 size=1x3
*
*
*
$ for cells in rows list rle none; do life run @blinker -t infinite -f json --cells $cells; done
{"schema":1,"generation":1,"population":3,"rule":"B3/S23","topology":"infinite","size":null,"bbox":[3,2,1,3],"hash":"07cc49e2299eacea","origin":[3,2],"rows":["*","*","*"]}
{"schema":1,"generation":1,"population":3,"rule":"B3/S23","topology":"infinite","size":null,"bbox":[3,2,1,3],"hash":"07cc49e2299eacea","cells":[[3,2],[3,3],[3,4]]}
{"schema":1,"generation":1,"population":3,"rule":"B3/S23","topology":"infinite","size":null,"bbox":[3,2,1,3],"hash":"07cc49e2299eacea","origin":[3,2],"rle":"o$o$o!"}
{"schema":1,"generation":1,"population":3,"rule":"B3/S23","topology":"infinite","size":null,"bbox":[3,2,1,3],"hash":"07cc49e2299eacea"}
