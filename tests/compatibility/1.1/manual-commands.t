$ printf '·*·\n··+\n***\n' | life run
2> life: <stdin>:2:3: '+' is not a cell; this drawing uses '*' for live and '·' for dead
[exit 2]
$ life run @xq4_153 --with @xq4_153 6,0,flipx -n 0
! life gen=0 pop=10 rule=B3/S23 topology=infinite origin=0,0 size=9x3
***···***
··*···*··
·*·····*·
$ life run @glider -n 8 --every 4 -t infinite -f csv
generation,population,x,y,width,height,hash
0,5,1,1,3,3,1c15f646d2012e73
4,5,2,2,3,3,086c2a98788419c9
8,5,3,3,3,3,1a4f9d809b0c984c
$ life run @r-pentomino -n 0 -f cells
!Name: R-pentomino
!Author: John Conway
!Five cells that take 1103 generations to settle.
!life-expect lifespan=1103
!life-expect gen=1103 pop=116
.OO
OO.
.O.
$ echo '3o$bo!' | life run --until-stable
! life gen=11 pop=12 rule=B3/S23 topology=infinite origin=-2,-3 size=7x7 period=2
··***··
·······
*·····*
*·····*
*·····*
·······
··***··
$ life run @gosper-gun -n 1e30 --cells none
! life gen=1000000000000000000000000000000 pop=166666666666666666666666666713 rule=B3/S23 topology=infinite origin=0,0 size=250000000000000000000000000018x250000000000000000000000000005
