$ life reverse @r-pentomino -n 2 | life run -n 2
! life gen=2 pop=5 rule=B3/S23 topology=infinite origin=0,0 size=3x3
·**
**·
·*·
$ life reverse @lwss -t infinite --fewest -f csv | cut -d, -f2
population
12
$ life reverse --soup 6x6 --seed 1
2> life: soup:1: there is no predecessor on this board
[exit 1]
$ echo 'o!' | life reverse --margin 0
2> life: <stdin>: there is no predecessor within a margin of 0 around the bounding box; a larger --margin may find one
[exit 1]
