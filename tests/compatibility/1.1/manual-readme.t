$ life run @glider -n 4 -t infinite
! life gen=4 pop=5 rule=B3/S23 topology=infinite origin=2,2 size=3x3
·*·
··*
***
$ life run @gosper-gun -n 1e9 -f json --cells none | jq .population
166666713
$ life grade -- life run -t wrap -r B36/S23 -f grid | grep -i -m1 'B36'
mistake: wrong-rule: it runs the rule B36/S23, not B3/S23
$ life info @lwss @acorn
input   kind       population  bbox     period  dx  dy  speed           apgcode   name                   lifespan  final_population
@lwss   spaceship           9  0,0,5,4       4   2   0  c/2 orthogonal  xq4_6frc  lightweight spaceship         -                 -
@acorn  settles             7  0,0,7,3       -   -   -  -               -         acorn                      5206               633
$ life run @glider -n 100 --every 10 -o golden.txt && life check golden.txt
ok      golden.txt (10 frames)
1 passed, 0 failed
$ life run @gosper-gun --at 2,2 -n 90 | life run -n 29 --view 0,0,48,28 --scale 8 --delay 70 -o gun.gif
