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
