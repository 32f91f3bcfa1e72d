## Spellings of rules
$ for r in 345/2/4 B2/S345/C4 b2/s345/g4 g4b2s345 S345/B2/4 'Star Wars' 34/2/5H B2/S34H/C5 23/3/2 HighLife/C3 W30/3 5,34,45,34,58 'R5, C2, S33-57, B34-45' bosco; do life run @acorn -r "$r" -n 0 -f json | jq -r '.rule[:40]'; done
345/2/4
345/2/4
345/2/4
345/2/4
345/2/4
345/2/4
34/2/5H
34/2/5H
B3/S23
23/36/3
MAPAAD//wAA/////////////////////////////
R5,C0,M1,S34..58,B34..45,NM
R5,C0,S33-57,B34-45
R5,C0,M1,S34..58,B34..45,NM
$ for r in 345/2/1 345/2/257 349/2/4 R501,C0,M0,S2..3,B3..3,NM R2,C0,M0,S2..99,B3..3,NM R2,C0,S2,B3,NG R1,C0,S2,B3,NW111101111,01 R2,C0,S2,B3,N@12 R2,C0,S2,B3,NZ JvN29 LifeInvestigator WireWord Bosco:K30*,30; do life run @acorn -r $r; done
2> life: --rule: the rule '345/2/1' gives 1 for its number of states; Generations has from 2 to 256
2> life: --rule: the rule '345/2/257' gives 257 for its number of states; Generations has from 2 to 256
2> life: --rule: in the Generations rule '349/2/4', the rule '349/2' has an unexpected '9' at character 3; a cell has at most 8 neighbours
2> life: --rule: the Larger than Life rule 'R501,C0,M0,S2..3,B3..3,NM' has an unexpected '5' at character 2; a number from 1 to 500 belongs there
2> life: --rule: the Larger than Life rule 'R2,C0,M0,S2..99,B3..3,NM' has the count 99, but its neighbourhood holds 25 at most; mend the count
2> life: --rule: the Larger than Life rule 'R2,C0,S2,B3,NG' has a Gaussian neighbourhood, which does not run here; give its weights after NW
2> life: --rule: the Larger than Life rule 'R1,C0,S2,B3,NW111101111,01' has weights for its states, which do not run here; only state 1 can count
2> life: --rule: the Larger than Life rule 'R2,C0,S2,B3,N@12' has 2 digits after N@; at range 2 it needs 6
2> life: --rule: the Larger than Life rule 'R2,C0,S2,B3,NZ' has an unexpected 'Z' at character 14; N takes one of MNC2+X*#BDHA3L, or @ or W and hexadecimal digits
2> life: --rule: 'JvN29' is one of the von Neumann machines that are built into Golly, and does not run here; use Golly
2> life: --rule: the states of Investigator rules, such as 'LifeInvestigator', do not run here; use Golly
2> life: --rule: 'WireWord' is an unknown name (did you mean WireWorld?), and no WireWord.rule was found; put that rule table beside the input, or give its folder with --rules
2> life: @acorn: a Larger than Life rule cannot run on the twisted board K30*,30; use -t wrap, bounded or infinite
[exit 2]
$ life run @acorn -r LifeSuper --keep-states
2> life: --rule: the states of Super rules, such as 'LifeSuper', do not run here; use Golly
[exit 2]
$ life run @acorn -r Bosco --engine hashlife; life run @acorn -r /2/3 --engine sparse
2> life: @acorn: the hashlife engine does not run R5,C0,M1,S34..58,B34..45,NM, which has more states or a wider range; use --engine auto or dense
2> life: @acorn: the sparse engine does not run /2/3, which has more states or a wider range; use --engine auto or dense
[exit 2]
## Drawings, in letters and digits
$ printf '#R WireWorld\n0000000\n2133333\n0000000\n' > wire.txt; life run wire.txt -n 2 -q
! life gen=2 pop=7 rule=WireWorld states=4 topology=wrap size=7x3
·······
CCBACCC
·······
$ printf '0, 2, 1, 3, 3\n' | life run -r WireWorld -q -f grid; echo '[[0,2,1,3,3]]' | life run -r WireWorld -q -f grid
·CBCC
·CBCC
$ printf '.BACC\n.CCEC\n' | life run -r WireWorld
2> life: <stdin>:2:4: 'E' is not a cell in a rule of 4 states; use · for dead, and A to C
[exit 2]
$ printf -- '-#-\n--#\n###\n' | life run -r 23/3/30 -t infinite -f grid
··02··
01··01
020101
··01··
$ life run wire.txt -q -f json | jq -S . | life run -f json --cells list
{"schema":1,"generation":2,"population":7,"rule":"WireWorld","states":4,"topology":"wrap","size":[7,3],"bbox":[0,1,7,1],"hash":"03ed9b33c715c708","cells":[[0,1,3],[1,1,3],[2,1,2],[3,1,1],[4,1,3],[5,1,3],[6,1,3]]}
$ life run wire.txt -q -r B3/S23
2> life: wire.txt:3:1: '2' is not a cell; this drawing uses nothing for live and '0' for dead; if it is one, name both with --in-glyphs
[exit 2]
$ life run wire.txt -q -f cells; life run wire.txt -q --glyphs '*B'
2> life: wire.txt: cells holds only two states, and the rule WireWorld has 4; use text, grid, json, csv, rle or mc
2> life: wire.txt: with 4 states, the dead glyph 'B' could be a state; choose another
[exit 2]
$ life run wire.txt -q | sed s/states=4/states=5/ | life run
2> life: <stdin>:1: the frame says that it has 5 states, but the rule WireWorld has 4; mend one of them, or give the right table with --rules
[exit 2]
## Checks see states
$ life run wire.txt -q -n 3 --every 1 > golden.txt; life check golden.txt; sed -i '$!s/CCBACCC/CCBCCCC/' golden.txt; life check golden.txt
ok      golden.txt (3 frames)
1 passed, 0 failed
FAILED  golden.txt
golden.txt:13:4: generation 2: 1 cell differs; first at x=3 y=1: expected state 1, got state 3
  at generation 1 it was in state 3
    expected   actual   (from x=0 y=0)
    ·······    ·······
  > CCBACCC    CCBCCCC
    ·······    ·······
       ^          ^
0 passed, 1 failed
[exit 1]
$ life check golden.txt --update; life check golden.txt
updated golden.txt (3 frames)
0 passed, 0 failed, 1 updated
ok      golden.txt (3 frames)
1 passed, 0 failed
$ life run wire.txt -q -n 3 --every 1 -f grid | life check -r WireWorld -
ok      - (3 frames)
1 passed, 0 failed
$ life info wire.txt -t wrap; life run wire.txt -q -n 1e30 -f csv; life run wire.txt -q --until-stable --cells none
input     kind        population  bbox     period
wire.txt  oscillator           7  0,1,7,1       7
generation,population,x,y,width,height,hash
1000000000000000000000000000000,7,0,1,7,1,050f0cebc7e35203
! life gen=7 pop=7 rule=WireWorld states=4 topology=wrap size=7x3 period=7
$ life info --soup 20x20 -r /2/3 -f csv; life census wire.txt; life grade -r /2/3 -- cat
schema,input,kind,population,bbox,period,dx,dy,speed,apgcode,name,lifespan,final_population
1,soup:0,unknown,193,"0,0,20,20",,,,,,,,
2> life: wire.txt: a census counts objects only in rules with two states and the 3x3 neighbourhood, which WireWorld is not; try 'life info'
2> life: grade tests programs with two states and the 3x3 neighbourhood, which /2/3 is not; give the program's output to 'life check'
[exit 2]
## Where tables are found
$ mkdir rules; printf '@RULE Fall\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\nvar a={1,2}\n0,a,0,0,0,a\na,0,0,0,0,0\n' > rules/Fall.rule; echo 'x=3,y=1,rule=Fall A.B!' > fall.rle; life run fall.rle
2> life: fall.rle:1:14: 'Fall' is an unknown name, and no Fall.rule was found; put that rule table beside the input, or give its folder with --rules
[exit 2]
$ life run fall.rle --rules . --rules rules -f csv; LIFE_RULES=none:rules life run fall.rle -f csv; cp fall.rle rules; life run rules/fall.rle -f csv; life run fall.rle -r rules/Fall.rule -f csv
generation,population,x,y,width,height,hash
1,2,0,1,3,1,0ac9eceec1e86037
generation,population,x,y,width,height,hash
1,2,0,1,3,1,0ac9eceec1e86037
generation,population,x,y,width,height,hash
1,2,0,1,3,1,0ac9eceec1e86037
generation,population,x,y,width,height,hash
1,2,0,1,3,1,0ac9eceec1e86037
$ cat fall.rle rules/Fall.rule | life run -f mc | life run -f rle | life run -f csv
generation,population,x,y,width,height,hash
3,2,0,3,3,1,1b73872b7ca7ab35
$ life run fall.rle -r rules/Fall.rule -f json | life run -r rules/Fall.rule -f csv
generation,population,x,y,width,height,hash
2,2,0,2,3,1,1a07975973b39528
$ for edit in s/none/rotate3/ s/0,0,a$/0,a/ s/0,0,a$/0,0,b/ 's/{1,2}/{1,3}/' /n_states/d /TABLE/d 's/^a,0,0,0,0,0/1,0,0,0,0,a/'; do sed "$edit" rules/Fall.rule > Fall.rule; life run fall.rle; done
2> life: fall.rle:1:14: in the rule table Fall.rule:5:12: 'rotate3' is no symmetry of 4 neighbours; use none, permute, reflect_horizontal, rotateN or rotateNreflect, where N divides 4
2> life: fall.rle:1:14: in the rule table Fall.rule:7:1: this transition has 5 values; give the cell, its 4 neighbours and the new state
2> life: fall.rle:1:14: in the rule table Fall.rule:7:11: 'b' is neither a state nor a variable; define it above, like var a={0,1}
2> life: fall.rle:1:14: in the rule table Fall.rule:6:10: '3' does not belong here; give a number from 0 to 2
2> life: fall.rle:1:14: in the rule table Fall.rule:5: a table opens with n_states:, neighborhood: and symmetries:; add what is missing above this line
2> life: fall.rle:1:14: in the rule table Fall.rule:7: this rule has no @TABLE or @TREE section; add one, or fetch the file again if it is cut short
2> life: fall.rle:1:14: in the rule table Fall.rule:8:11: the new state 'a' is a variable with no value here; use it among the inputs too
[exit 2]
$ printf '@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n4 1 1\n' > Fall.rule; life run fall.rle; rm Fall.rule
2> life: fall.rle:1:14: in the rule table Fall.rule:8:3: node 1 is no earlier node of level 3; mend the tree
## A checkpoint holds states, and knows its table
$ job='life run --soup 700x700 -r StarWars -n 30000 -f csv --engine dense'; timeout -s INT 0.3 $job --checkpoint c 2>/dev/null; [ "$($job --checkpoint c)" = "$($job)" ] && echo same
same
$ job='life run fall.rle --rules rules -n 1e15 -t T9,9 --engine dense --checkpoint c --timeout 0.2s'; $job 2>/dev/null; echo 1,1,1,1,1,2 >> rules/Fall.rule; $job
2> life: c: this checkpoint is from another job (input, rule, board or -n); it is left as it is, so remove it or name another file
[exit 2]
## History, B0 and MCell
$ echo 'x=4,y=1,rule=LifeHistory ACAF!' > h.rle; life run h.rle; life run h.rle --keep-states -f rle | life run
! life gen=2 pop=6 rule=LifeHistory states=7 topology=infinite origin=0,-1 size=4x3
·B··
ACAF
·B··
2> life: h.rle:1:29: state 6 (F) kills its live neighbours, so this is not a two-state pattern; remove those cells, or add --keep-states
$ life run @acorn -r B026/S1 -n 4 --every 2 -f csv; life run @acorn -r B026/S1 -n 4 --every 1; life info @xs4_33 -r B026/S1 -f csv
generation,population,x,y,width,height,hash
0,7,0,0,7,3,0441e23c889dbcfe
2,4,0,0,8,4,13ec08a83b4883b7
4,4,0,0,8,5,179128e61d2034e4
schema,input,kind,population,bbox,period,dx,dy,speed,apgcode,name,lifespan,final_population
1,'@xs4_33,dies,4,"0,0,2,2",,,,,,,2,0
2> life: @acorn: the rule B026/S1 has births in empty space (B0), so in an odd generation such as 1 the whole plane is live; keep to even generations, or use -t wrap or -t bounded, with --size
$ printf '#MCell 4.2\n#GAME Generations\n#RULE 23/3/\n#RULE 30\n#BOARD 6x3\n#WRAP 1\n#L A.aB$\n#L 2B\n' | life run -n 0
! life gen=0 pop=4 rule=23/3/30 states=30 topology=wrap size=6x3
············
····01··1a··
····0202····
$ printf '#MCell 4.2\n#GAME Life\n#RULE 23/3\n#L ACA\n' | life run; printf '#MCell 4.2\n#GAME Margolus\n#RULE MS,D0\n#L A\n' | life run
! life gen=1 pop=3 rule=B3/S23 topology=infinite origin=1,-1 size=1x3
*
*
*
2> life: <stdin>: warning: the rule has 2 states, so cells in higher ones are read as state 1, as MCell does
2> life: <stdin>:3:7: MCell's family 'Margolus' does not run here; give a rule table with -r, or name one on a #GOLLY line
[exit 2]
## MCell's states beyond the rule's are folded all at once, however many there are
$ printf '#MCell 4.2\n#GAME Generations\n#RULE 23/3/5\n#L ABCDEFGH.X\n' | life run -n 0 -q -f grid
ABCDAAAA·A
