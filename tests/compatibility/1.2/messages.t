## What applies to every frame is said once, with a count
$ life run --soup 25x25 --count 12 -n 0 -f pgm > soups.pgm; life run < soups.pgm | tail -n 1 | wc -c
46
2> life: <stdin>: note: live cells touch all four edges, and the board wraps; for room to move, use --size WxH or -t infinite (12 times)
$ life run @block -n 99 --every 1 | sed s/pop=4/pop=5/ | life run -f csv | wc -l
101
2> life: <stdin>:1: warning: the header's population or hash is stale; going on with the 4 cells that are here
2> life: <stdin>:9: warning: the header's population or hash is stale; going on with the 4 cells that are here
2> life: <stdin>:17: warning: the header's population or hash is stale; going on with the 4 cells that are here
2> life: <stdin>:25: warning: the header's population or hash is stale; going on with the 4 cells that are here
2> life: <stdin>:33: warning: the header's population or hash is stale; going on with the 4 cells that are here
2> life: <stdin>: warning: the header's population or hash is stale; going on with the 4 cells that are here (95 more times)
$ printf '**\n**\n' > a.txt; cp a.txt b.txt; life run a.txt nonesuch b.txt a.txt a.txt -f csv | wc -l
5
2> life: a.txt: note: live cells touch all four edges, and the board wraps; for room to move, use --size WxH or -t infinite (3 times)
2> life: b.txt: note: live cells touch all four edges, and the board wraps; for room to move, use --size WxH or -t infinite
2> life: nonesuch: no such file; check the path, or see 'life patterns' for the built-ins
## A rule that does not run here is refused for what it is
$ for rule in B3/S23,B36/S23 'Life|HighLife' 'b3s23 b36s23' M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15 2PCA4,0,2,4,12 3D4,5/5 B456/S34L B2/S2HT B2o/S2m34H; do life run @block -r "$rule"; done
2> life: --rule: 'B3/S23,B36/S23' is an alternating rule, which takes two rules in turn, and that notation does not run here; give a rule table with -r FILE.rule, or use LifeViewer or Golly
2> life: --rule: 'Life|HighLife' is an alternating rule, which takes two rules in turn, and that notation does not run here; give a rule table with -r FILE.rule, or use LifeViewer or Golly
2> life: --rule: 'b3s23 b36s23' is an alternating rule, which takes two rules in turn, and that notation does not run here; give a rule table with -r FILE.rule, or use LifeViewer or Golly
2> life: --rule: 'M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15' is a Margolus rule, which works on blocks of 2x2 cells, and that notation does not run here; give a rule table with -r FILE.rule, or use LifeViewer or Golly
2> life: --rule: '2PCA4,0,2,4,12' is a partitioned cellular automaton, and that notation does not run here; give a rule table with -r FILE.rule, or use LifeViewer or Golly
2> life: --rule: '3D4,5/5' is a rule in three dimensions, and that notation does not run here; give a rule table with -r FILE.rule, or use LifeViewer or Golly
2> life: --rule: 'B456/S34L' is a rule on triangles, and that notation does not run here; give a rule table with -r FILE.rule, or use LifeViewer or Golly
2> life: --rule: 'B2/S2HT' is a tripod rule, and that notation does not run here; give a rule table with -r FILE.rule, or use LifeViewer or Golly
2> life: --rule: 'B2o/S2m34H' is an isotropic rule on hexagons, and that notation does not run here; give a rule table with -r FILE.rule, or use LifeViewer or Golly
[exit 2]
$ for rule in B3/S2,3 B3,6/S2,3 345/2/4x B3/S23/4/5 g4 345/2/4History BoscoHistory; do life run @block -r $rule --keep-states; done
2> life: --rule: the rule 'B3/S2,3' has an unexpected ',' at character 6; write it like B3/S23
2> life: --rule: the rule 'B3,6/S2,3' has an unexpected ',' at character 3; write it like B3/S23
2> life: --rule: the rule '345/2/4x' is not spelt as a Generations rule is; write it like 345/2/4, B2/S345/C4 or g4b2s345
2> life: --rule: the rule 'B3/S23/4/5' is not spelt as a Generations rule is; write it like 345/2/4, B2/S345/C4 or g4b2s345
2> life: --rule: the rule 'g4' is not spelt as a Generations rule is; write it like 345/2/4, B2/S345/C4 or g4b2s345
2> life: --rule: '345/2/4History' asks for the history of a rule that has more states or a wider range, and only a rule like Life keeps one; leave out 'History'
2> life: --rule: 'BoscoHistory' asks for the history of a rule that has more states or a wider range, and only a rule like Life keeps one; leave out 'History'
[exit 2]
## A History wall acts in the neighbourhood that the rule was written with
$ for rule in B/S01234V B/S0123456H B/S012345678 MAPD/AP8A; do echo "x=3,y=3,rule=${rule}History 3A\$AFA\$3A!" | life run --keep-states -n 0 -f rle | life run; done
! life gen=1 pop=9 rule=B/S01234VHistory states=7 topology=infinite origin=0,0 size=3x3
ABA
BFB
ABA
! life gen=1 pop=9 rule=B/S0123456HHistory states=7 topology=infinite origin=0,0 size=3x3
BBA
BFB
ABB
! life gen=1 pop=9 rule=B/S012345678History states=7 topology=infinite origin=0,0 size=3x3
BBB
BFB
BBB
! life gen=1 pop=12 rule=MAPD/AP8AHistory states=7 topology=infinite origin=0,0 size=4x3
ABBA
BFBA
ABBA
