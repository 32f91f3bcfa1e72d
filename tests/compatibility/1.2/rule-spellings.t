## A comment may end the header of a binary image. Its first CR or LF is the space before the pixels.
$ for image in 'P4 8 2# c\nAB' 'P4 8 2# c\r\nA' 'P4 8 2#c\n#d' 'P4 8 2 #A' 'P5 2 1 255#c\n\377\0' 'P4 8 1#a\nAP4 8 1#b\nB'; do printf "$image" | life run -n 0 -q -f matrix; done
[[0,1,0,0,0,0,0,1],[0,1,0,0,0,0,1,0]]
[[0,0,0,0,1,0,1,0],[0,1,0,0,0,0,0,1]]
[[0,0,1,0,0,0,1,1],[0,1,1,0,0,1,0,0]]
[[0,0,1,0,0,0,1,1],[0,1,0,0,0,0,0,1]]
[[1,0]]
[[0,1,0,0,0,0,0,1]]
[[0,1,0,0,0,0,1,0]]
$ printf 'P4 8 2# cut' | life run
2> life: <stdin>: the image ends before its last pixel; the file may be cut short
[exit 2]
## States may follow the lists with no slash
$ name() { for rule; do life run @block -n 0 -r "$rule" -f json | jq -r .rule; done; }; name B2S345G4 b2s345g4 B2/S345G4 S345B2G4 G4/B2/S345 B2S34G5H B2S34HC5 B2SC3 B3S238C4 B2S3C19 B2-aS4-aG4 B2S345G2
345/2/4
345/2/4
345/2/4
345/2/4
345/2/4
34/2/5H
34/2/5H
/2/3
238/3/4
3/2/19
4-a/2-a/4
B2/S345
$ name() { for rule; do life run @block -n 0 -r "$rule" -f json | jq -r .rule; done; }; name b2s3c4 B3/S2-c34 B3/S2-C34 B3/S2AC3 B3/S4c01 B2S345C4 b2s345c4 B2S45C3 B2S345C6 b3s4c23
B2/S3c4
B3/S2-c34
B3/S2-c34
B3/S2ac3
B3/S014c
345/2/4
345/2/4
45/2/3
B2/S345c6
B3/S234c
2> life: --rule: warning: the end of the rule 'B2S345C4' may give a number of states or one of Hensel's letters, and we take it for states, unlike Golly; write B2S345/C4 for states, or a small c and rising counts for the letter
2> life: --rule: warning: the end of the rule 'b2s345c4' may give a number of states or one of Hensel's letters, and we take it for states, unlike Golly; write b2s345/C4 for states, or a small c and rising counts for the letter
2> life: --rule: warning: the end of the rule 'B2S45C3' may give a number of states or one of Hensel's letters, and we take it for states, unlike Golly; write B2S45/C3 for states, or a small c and rising counts for the letter
2> life: --rule: warning: the end of the rule 'B2S345C6' may give a number of states or one of Hensel's letters, and we take it for the letter, as Golly does; write B2S345/C6 for states, or a small c and rising counts for the letter
2> life: --rule: warning: the end of the rule 'b3s4c23' may give a number of states or one of Hensel's letters, and we take it for the letter, as Golly does; write b3s4/C23 for states, or a small c and rising counts for the letter
$ for rule in B2S345G1 B2S9G4 B2S345G4History; do life run @block -r $rule; done
2> life: --rule: the rule 'B2S345G1' gives 1 for its number of states; Generations has from 2 to 256
2> life: --rule: in the Generations rule 'B2S9G4', the rule 'B2S9' has an unexpected '9' at character 4; a cell has at most 8 neighbours
2> life: --rule: 'B2S345G4History' asks for the history of a rule that has more states or a wider range, and only a rule like Life keeps one; leave out 'History'
[exit 2]
## Catagolue's spelling of Larger than Life
$ for rule in r5b34t45s34t58 g4r2b6t8s5t9 R2B6T8S5T9:T20,20 r2b6t8 r2b8t6s5t9 r2b6t8s5t26 r2b0000e0s0001f0; do life run @block -n 0 -r $rule --cells none; done
! life gen=0 pop=4 rule=R5,C0,M1,S34..58,B34..45,NM topology=wrap size=6x6
! life gen=0 pop=4 rule=R2,C4,M1,S5..9,B6..8,NM states=4 topology=wrap size=6x6
! life gen=0 pop=4 rule=R2,C0,M1,S5..9,B6..8,NM topology=wrap size=20x20
2> life: --rule: the Larger than Life rule 'r2b6t8' ends too soon; 'S' belongs there, as in r5b34t45s34t58
2> life: --rule: the Larger than Life rule 'r2b8t6s5t9' has an unexpected '6' at character 6; a count of 8 or more belongs there
2> life: --rule: the Larger than Life rule 'r2b6t8s5t26' has the count 26, but its neighbourhood holds 25 at most; mend the count
2> life: --rule: the Larger than Life rule 'r2b0000e0s0001f0' has an unexpected 'e' at character 8; 'T' belongs there, as in r5b34t45s34t58
[exit 2]
## A hexagonal MAP with states is written in full, and reads back. Version 1.1 wrote it as the last rule.
$ echo 'x=3,y=3,rule=MAPQ2CCYAOIAIJkyobNAAYkgQ/3 2A$.AB$A!' > hex.rle; for format in rle mc text json; do life run hex.rle -n 2 -f $format | life run -n 3 -f csv | tail -1; done | uniq; life run hex.rle -n 5 -f csv | tail -1
5,16,-5,-5,12,6,01cfe77cb328dd33
5,16,-5,-5,12,6,01cfe77cb328dd33
$ echo 'x=3,y=3,rule=MAPAABmZqoAdyIAAGZmqgB3IqoiqhEAM6oiqiKqEQAzqiIizIgzEaqIRCLMiDMRqohEAMwAAAAAADMAzAAAAAAAMw/3 2A$.AB$A!' | life run -n 5 -f csv | tail -1
5,15,0,0,7,8,08c01bde1e66cf15
## Names from MCell and LifeViewer
$ for rule in Faders 'Ebb & Flow II' 'Brain 6' 'mini bugs' "Rings 'n' Slugs" 'Vote 4/5' '3-4 Life' Conway Conway- Conway-- 'conway --:T9,9' Conway++ Conway+-1 Conway--History; do echo "x = 1, y = 1, rule = $rule"$'\no!' | life run -n 0 -f json | jq -r .rule; done
2/2/25
012468/37/18
6/246/3
R2,C0,M1,S7..10,B7..8,NM
B56/S14568
B4678/S35678
B34/S34
B3/S23
B3/S23
B3/S2-ei3
B3/S2-ei3
B3/S234c
B3/S23-inqy4aikqtwz
B3/S2-ei3
2> life: <stdin>:1:22: warning: 'Conway--' is B3/S2-ei3 here, but B3/S23 in life 1.1 and earlier; write the one that you mean in place of the name
2> life: <stdin>:1:22: warning: 'conway --' is B3/S2-ei3 here, but B3/S23 in life 1.1 and earlier; write the one that you mean in place of the name
2> life: <stdin>:1:22: warning: 'Conway--' is B3/S2-ei3 here, but B3/S23 in life 1.1 and earlier; write the one that you mean in place of the name
## A name that means another rule elsewhere gets a warning, wherever it stands
$ for rule in bugs Gnarl/C3 'Inverse Life' MajorityHistory:T9,9 Bosco Globe; do life run @block -n 0 -r "$rule" --cells none; done
! life gen=0 pop=4 rule=R5,C0,M1,S34..58,B34..45,NM topology=wrap size=6x6
! life gen=0 pop=4 rule=1/1/3 states=3 topology=wrap size=6x6
! life gen=0 pop=4 rule=B0123478/S34678 topology=wrap size=6x6
! life gen=0 pop=4 rule=B45678/S5678 topology=wrap size=9x9
! life gen=0 pop=4 rule=R5,C0,M1,S34..58,B34..45,NM topology=wrap size=6x6
! life gen=0 pop=4 rule=R8,C0,M0,S163..223,B74..252,NM topology=wrap size=6x6
2> life: --rule: warning: 'bugs' is R5,C0,M1,S34..58,B34..45,NM here, but B3567/S15678 in LifeViewer; write the one that you mean in place of the name
2> life: --rule: warning: 'Gnarl' is B1/S1 here, but R1,C0,M1,S1..1,B1..1,NN in MCell's Larger than Life; write the one that you mean in place of the name
2> life: --rule: warning: 'Inverse Life' is B0123478/S34678 here, but B012345678/S34678 in LifeViewer; write the one that you mean in place of the name
2> life: --rule: warning: 'Majority' is B45678/S5678 here, but R4,C0,M1,S41..81,B41..81,NM in MCell; write the one that you mean in place of the name
$ for file in '#r Bugs\no!' '[M2] (golly)\n#R Bugs\n*$' '#Life 1.06\n#R Gnarl\n0 0' '#MCell 4\n#RULE Majority\n#L A' 'Rule: Bugs\n*.\n..'; do printf "$file\n" | life run --strict; done
2> life: <stdin>:1:4: 'Bugs' is R5,C0,M1,S34..58,B34..45,NM here, but B3567/S15678 in LifeViewer; write the one that you mean in place of the name
2> life: <stdin>:2:4: 'Bugs' is R5,C0,M1,S34..58,B34..45,NM here, but B3567/S15678 in LifeViewer; write the one that you mean in place of the name
2> life: <stdin>:2:4: 'Gnarl' is B1/S1 here, but R1,C0,M1,S1..1,B1..1,NN in MCell's Larger than Life; write the one that you mean in place of the name
2> life: <stdin>:2:7: 'Majority' is B45678/S5678 here, but R4,C0,M1,S41..81,B41..81,NM in MCell; write the one that you mean in place of the name
2> life: <stdin>:1: 'Bugs' is R5,C0,M1,S34..58,B34..45,NM here, but B3567/S15678 in LifeViewer; write the one that you mean in place of the name
[exit 2]
$ printf '#r Bugs\nx = 1, y = 1, rule = Life\no!' | life run -n 0 --strict --cells none; echo 'x=1,y=1,rule=Bugs o!' | life run -n 0 -r Bosco --strict --cells none
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=R5,C0,M1,S34..58,B34..45,NM topology=infinite origin=0,0 size=1x1
## A .table or .tree file is found as a .rule file is, but after any of those
$ printf '# Cells move east.\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\nvar a={0,1}\nvar b={0,1}\na,1,b,1\na,0,b,0\n' > east.txt; sed 's/a,\(.\),b/a,b,\1/' east.txt > west.txt; printf 'num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n' > Still.tree; cp east.txt Drift.table; for rule in Drift Still; do echo "x=1,y=1,rule=$rule o!" | life run -n 3 --cells none; done
! life gen=3 pop=1 rule=Drift topology=infinite origin=3,0 size=1x1
! life gen=3 pop=1 rule=Still topology=infinite origin=0,0 size=1x1
$ mkdir rules; { printf '@RULE Drift\n@TABLE\n'; cat west.txt; } > rules/Drift.rule; echo 'x=1,y=1,rule=Drift o!' | life run -n 3 --cells none --rules rules
! life gen=3 pop=1 rule=Drift topology=infinite origin=-3,0 size=1x1
$ cp east.txt 'rules/my drift.TABLE'; echo 'o!' | life run -r 'rules/my drift.TABLE:T9,9' -f rle | head -7; echo 'o!' | life run -r Still.tree -f mc | (cd rules; life run --cells none)
#CXRLE Pos=1,0 Gen=1
x = 1, y = 1, rule = my_drift:T9,9
o!
@RULE my_drift
@TABLE
# Cells move east.
n_states:2
! life gen=2 pop=1 rule=Still topology=infinite origin=0,0 size=1x1
$ life run @block -r Drift.table -o Drift.table; sed 's/none/nine/' east.txt > Bad.table; life run @block -r Bad; : > Empty.tree; life run @block -r Empty.tree
2> life: Drift.table: this file is also an input; name another
2> life: --rule: in the rule table Bad.table:4:12: 'nine' is no symmetry of 2 neighbours; use none, permute, reflect, rotateN or rotateNreflect, where N divides 2
2> life: --rule: in the rule table Empty.tree: the tree ends after 0 nodes, but num_nodes is 0; the file may be cut short
[exit 2]
## A file of colours leaves the rule to be found elsewhere. One that seems to have lost its table does not.
$ for name in Seeds WireWorld Drift Nonesuch; do printf "@RULE $name\n  @TABLE is left out\n@COLORS\n1 1 2 3\n" > $name.rule; echo 'o!' | life run -n 0 -r $name --cells none;  echo 'o!' | life run -n 0 -r $name.rule --cells none; done; echo 'o!' | life run -n 0 -r WireWorld -f svg | grep -c '#010203'; rm *.rule
! life gen=0 pop=1 rule=B2/S topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=B2/S topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=WireWorld states=4 topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=WireWorld states=4 topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=Drift topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=Drift topology=infinite origin=0,0 size=1x1
1
2> life: --rule: in the rule table Nonesuch.rule:4: this rule has no @TABLE or @TREE section; add one, or fetch the file again if it is cut short
2> life: --rule: in the rule table Nonesuch.rule:4: this rule has no @TABLE or @TREE section; add one, or fetch the file again if it is cut short
$ printf '@RULE Frogs\nIt has' > Frogs.rule; life run @block -r Frogs; { printf '@RULE Frogs\n@COLORS\n@Table\n'; cat east.txt; } > Frogs.rule; life run @block -r Frogs; rm Frogs.rule
2> life: --rule: in the rule table Frogs.rule:2: this rule has no @TABLE or @TREE section; add one, or fetch the file again if it is cut short
2> life: --rule: in the rule table Frogs.rule:11: this rule has no @TABLE or @TREE section; add one, or fetch the file again if it is cut short
$ printf 'x = 1, y = 1, rule = Frogs\nA!\n@RULE Frogs\n@ICONS\ncircles\n' | life run -n 0 --cells none
! life gen=0 pop=1 rule=12/34/3 states=3 topology=infinite origin=0,0 size=1x1
## An @TABLE that is not alone at the margin is prose, unless the file has no other
$ for first in '  @TABLE' '@TABLE was once' ' @TREE'; do { echo '@RULE R'; echo "$first"; cat west.txt; echo @TABLE; cat east.txt; } > R.rule; echo 'o!' | life run -r R --cells none; done
! life gen=1 pop=1 rule=R topology=infinite origin=1,0 size=1x1
! life gen=1 pop=1 rule=R topology=infinite origin=1,0 size=1x1
! life gen=1 pop=1 rule=R topology=infinite origin=1,0 size=1x1
$ { printf '@RULE R\n@TABLE\n'; cat east.txt; } | sed 's/^/  /' > R.rule; echo 'o!' | life run -r R --cells none; sed -i 's/a,0,b,0/a,0,b/' R.rule; echo 'o!' | life run -r R
! life gen=1 pop=1 rule=R topology=infinite origin=1,0 size=1x1
2> life: --rule: in the rule table R.rule:10:3: this transition has 3 values; give the cell, its 2 neighbours and the new state
[exit 2]
## #CXRLE ends a table only if a pattern follows, and a description may quote a pattern
$ { printf '@RULE R\n#CXRLE Pos=0,0\nx = 1, y = 1, rule = R\no!\n[M2] files open too\n@TABLE\n'; sed 's/^a,0/#CXRLE Pos=0,0\n#CXRLE Gen=0\n# o!\n&/' east.txt; } > rules/R.rule; rm R.rule; for format in rle mc; do echo 'o!' | life run -r rules/R.rule -n 2 --every 1 -f $format | life run -f csv; done
generation,population,x,y,width,height,hash
1,1,1,0,1,1,13a04bbdfdc9be8c
2,1,2,0,1,1,102b413d3a3c8def
3,1,3,0,1,1,06482c405b6fe1a3
generation,population,x,y,width,height,hash
1,1,1,0,1,1,13a04bbdfdc9be8c
2,1,2,0,1,1,102b413d3a3c8def
3,1,3,0,1,1,06482c405b6fe1a3
$ { printf 'x=1,y=1,rule=R o!\n@RULE R\n@TABLE\n'; sed 's/^a,0/#CXRLE Pos=0,0\n&/' east.txt; printf '@COLORS\n#CXRLE Pos=5,5\nA title\nx=1,y=1,rule=R o!\n'; } | life run -f csv
generation,population,x,y,width,height,hash
1,1,1,0,1,1,13a04bbdfdc9be8c
1,1,6,5,1,1,017ea878d74d7fdc
$ { printf 'x=1,y=1,rule=R o!\n@RULE R\n@TABLE\n'; cat east.txt; echo '#CXRLE Pos=5,5'; } | life run -f csv
generation,population,x,y,width,height,hash
1,1,1,0,1,1,13a04bbdfdc9be8c
2> life: <stdin>:12: the RLE has no final !, so the file may be cut short; fetch it again, or add the ! if it is whole
[exit 2]
## A table comes before a built-in name. A frame that cannot carry it says that it means a table.
$ { printf 'x=1,y=1,rule=Maze o!\n@RULE Maze\n@TABLE\n'; cat east.txt; } > maze.rle; for format in rle mc; do life run maze.rle -f $format > out; grep Maze out; life run out --cells none; done
x = 1, y = 1, rule = Maze
@RULE Maze
! life gen=2 pop=1 rule=Maze.rule topology=infinite origin=2,0 size=1x1
#R Maze
@RULE Maze
! life gen=2 pop=1 rule=Maze.rule topology=infinite origin=2,0 size=1x1
$ for format in text json life106; do life run maze.rle -f $format > rules/maze.$format; life run rules/maze.$format; done
2> life: rules/maze.text:1:25: 'Maze.rule' is a rule table, not the built-in rule of that name, and it was not found; put it beside the input, or give it with -r
2> life: rules/maze.json:1:49: "rule": 'Maze.rule' is a rule table, not the built-in rule of that name, and it was not found; put it beside the input, or give it with -r
2> life: rules/maze.life106:2:4: 'Maze.rule' is a rule table, not the built-in rule of that name, and it was not found; put it beside the input, or give it with -r
[exit 2]
$ tail -n +2 maze.rle > Maze.rule; life run rules/maze.text -r Maze.rule --cells none; life run rules/maze.json --rules . --cells none; echo 'x=1,y=1,rule=Maze o!' | life run --cells none; rm Maze.rule
! life gen=2 pop=1 rule=Maze topology=infinite origin=2,0 size=1x1
! life gen=2 pop=1 rule=Maze.rule topology=infinite origin=2,0 size=1x1
! life gen=1 pop=1 rule=Maze topology=infinite origin=1,0 size=1x1
$ sed s/Maze/StarWars/ maze.rle | life run -f json | life run; cp east.txt b3s23.table; echo 'o!' | life run -r b3s23.table -f rle | life run --cells none
! life gen=2 pop=1 rule=b3s23.rule topology=infinite origin=2,0 size=1x1
2> life: <stdin>:1:49: "rule": 'StarWars.rule' is a rule table, not the built-in rule of that name, and it was not found; put it beside the input, or give it with -r
$ sed s/Maze/LifeHistory/ maze.rle > marked.rle; life run marked.rle --cells none; life run marked.rle --keep-states -f rle | life run --cells none
! life gen=1 pop=0 rule=B3/S23 topology=infinite origin=0,0 size=0x0
! life gen=2 pop=1 rule=LifeHistory.rule topology=infinite origin=2,0 size=1x1
2> life: marked.rle:2: warning: this table is not used, as only the rule's live cells are read; to run it, add --keep-states
## A table that only spells out the built-in rule changes nothing
$ printf 'x=2,y=1,rule=Seeds 2o!\n@RULE Seeds\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute\n0110000001\n' > seeds.rle; for n in 0 1 2 3 4 5 6 7 8; do printf '1%.*s%.*s0\n' $n 11111111 $((8 - n)) 00000000; done >> seeds.rle; life run seeds.rle --cells none; sed '$d' seeds.rle | life run --cells none
! life gen=1 pop=4 rule=B2/S topology=infinite origin=0,-1 size=2x3
! life gen=1 pop=4 rule=Seeds.rule topology=infinite origin=0,-1 size=2x3
$ printf 'x = 2, y = 1, rule = Seeds\nAB!\n' | life run
2> life: <stdin>:1: the cell at x=1 y=0 has state 2, but the rule B2/S has only 2 states; check the rule
[exit 2]
## A table from -r keeps its name where that leads back to it, or where its states give it away
$ sed '1d' maze.rle > rules/Maze.rule; echo 'o!' | life run -r rules/Maze.rule --cells none; echo 'o!' | life run -r rules/Maze.rule --rules rules --cells none
! life gen=1 pop=1 rule=Maze.rule topology=infinite origin=1,0 size=1x1
! life gen=1 pop=1 rule=Maze topology=infinite origin=1,0 size=1x1
$ sed 's/Maze/Snake/; s/n_states:2/n_states:3/' maze.rle | life run | tee snake.txt; life run snake.txt
! life gen=1 pop=1 rule=Snake states=3 topology=infinite origin=1,0 size=1x1
A
2> life: snake.txt:1: the frame says that it has 3 states, but the rule 03467/25/6 has 6; mend one of them, or give the right table with --rules
[exit 2]
## LifeViewer's #RULE line counts if nothing else names a rule
$ for file in '#RULE HighLife:T9,9\nx = 1, y = 1\no!' '#RULE Star Wars\nA$C!' 'x = 1, y = 1\no!\n#RULE 23/36' '#RULE Nonesuch\nx = 1, y = 1, rule = B2/S\no!' '#r B2/S\n#RULE Bugs\no!' '#RULES follow\no!' '#RULE Nonesuch\no!' '#R HighLife\nx = 1, y = 1\no!'; do printf "$file\n" | life run -n 0 --cells none; done
! life gen=0 pop=1 rule=B36/S23 topology=wrap size=9x9
! life gen=0 pop=2 rule=345/2/4 states=4 topology=infinite origin=0,0 size=1x2
! life gen=0 pop=1 rule=B36/S23 topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=B2/S topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=B2/S topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=0,0 size=1x1
2> life: <stdin>:1:7: 'Nonesuch' is an unknown name, and no Nonesuch.rule was found; put that rule table beside the input, or give its folder with --rules
2> life: <stdin>:1: warning: in RLE, #R gives a position, so this rule is not used; write #r, or give -r
## A script is looked for in the comments of any format
$ printf '!Name: x\n![[ KILLGLIDERS ]]\nO.\n' | life run - --strict
2> life: <stdin>:3: this pattern's script for LifeViewer changes its cells with KILLGLIDERS, which is passed over; save the cells from LifeViewer, or remove the script
[exit 2]
## A script that changes the cells gets a warning, wherever it stands
$ for file in '#C [[ ZOOM 4\n#C PASTET 9 PASTE 2o! XT 1 0 PASTE o! 5 5\n#C KILLGLIDERS ]]\no!' 'x = 1, y = 1\no! [[ RANDOMIZE ]]' 'x = 1, y = 1\no!\n[[\nSTARTFROM 30' '#N Dot [[ XOFFSET 3 ]]\no!' '[M2] (golly)\n#C [[ RANDOMIZE2 ]]\n*$' '#MCell 4\n#D [[ PASTE o! ]]\n#L A'; do printf "$file\n" | life run --strict; done
2> life: <stdin>:4: this pattern's script for LifeViewer changes its cells with PASTE, KILLGLIDERS, which is passed over; save the cells from LifeViewer, or remove the script
2> life: <stdin>:1: this pattern's script for LifeViewer changes its cells with RANDOMIZE, which is passed over; save the cells from LifeViewer, or remove the script
2> life: <stdin>:1: this pattern's script for LifeViewer changes its cells with STARTFROM, which is passed over; save the cells from LifeViewer, or remove the script
2> life: <stdin>:2: this pattern's script for LifeViewer changes its cells with XOFFSET, which is passed over; save the cells from LifeViewer, or remove the script
2> life: <stdin>:1: this pattern's script for LifeViewer changes its cells with RANDOMIZE2, which is passed over; save the cells from LifeViewer, or remove the script
2> life: <stdin>: this pattern's script for LifeViewer changes its cells with PASTE, which is passed over; save the cells from LifeViewer, or remove the script
[exit 2]
$ for note in '[[ ZOOM 4 THEME Book GPS 9 LOOP 40 AUTOSTART ]] PASTE this' '[[ LABEL 0 0 4 "do not ]] PASTE it" T 5 "PASTE" ]]' '[[PASTE]] [[ paste ]]' '[[ RLE dot o! PASTEMODE XOR RANDSEED 5 ]]'; do printf '#C %s\no!\n' "$note" | life run -n 0 --strict --cells none; done
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=0,0 size=1x1
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=0,0 size=1x1
