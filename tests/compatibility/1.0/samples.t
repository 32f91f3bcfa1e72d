## Stored frames still open, and are still what is written
$ cp -r "$SAMPLES"/* .
$ holds() { local file=$1 run=$2; life run $run | life diff $file - && life run $run $3 -o new-$file && cmp <(zcat -f new-$file) <(zcat -f $file) && echo $file; }
> soup='--soup 12x9 --seed 7 -n 5'
> for e in txt json csv rle rle.gz mc cells lif grid; do holds soup.$e "$soup"; done
> for style in list rle none; do holds soup-$style.json "$soup" "--cells $style"; done
> holds soup-view.txt "$soup" '--view 1,1,4,3'
> for e in txt json rle mc; do holds far.$e '@lwss -n 1e30'; holds klein.$e '--soup 6x5 -t K6*+1,5 -r B2-a/S12 -n 3'; done
soup.txt
soup.json
soup.csv
soup.rle
soup.rle.gz
soup.mc
soup.cells
soup.lif
soup.grid
soup-list.json
soup-rle.json
soup-none.json
soup-view.txt
far.txt
klein.txt
far.json
klein.json
far.rle
klein.rle
far.mc
klein.mc
$ life run soup.{txt,json,rle,rle.gz,mc,cells,lif,grid} soup-{list,rle}.json far.* klein.* -n 7 -f csv
seed,generation,population,x,y,width,height,hash
7,12,23,0,0,12,9,1e0d4459a61f76ab
7,12,23,0,0,12,9,1e0d4459a61f76ab
7,12,23,0,0,12,9,1e0d4459a61f76ab
7,12,23,0,0,12,9,1e0d4459a61f76ab
7,12,23,0,0,12,9,1e0d4459a61f76ab
,7,28,-1,1,11,7,0e54c8282dc90b4a
,7,28,-1,1,11,7,0e54c8282dc90b4a
,7,23,0,0,12,9,1e0d4459a61f76ab
7,12,23,0,0,12,9,1e0d4459a61f76ab
7,12,23,0,0,12,9,1e0d4459a61f76ab
,1000000000000000000000000000007,12,500000000000000000000000000004,0,5,4,1b305405ca5db1e6
,1000000000000000000000000000007,12,500000000000000000000000000004,0,5,4,1b305405ca5db1e6
,1000000000000000000000000000007,12,500000000000000000000000000004,0,5,4,1b305405ca5db1e6
,1000000000000000000000000000007,12,500000000000000000000000000004,0,5,4,1b305405ca5db1e6
0,10,3,5,1,1,3,008d60e5f5b95f7d
0,10,3,5,1,1,3,008d60e5f5b95f7d
0,10,3,5,1,1,3,008d60e5f5b95f7d
0,10,3,5,1,1,3,008d60e5f5b95f7d
2> life: soup.grid: note: live cells touch all four edges, and the board wraps; for room to move, use --size WxH or -t infinite
$ life check golden.*
ok      golden.grid (3 frames)
ok      golden.json (3 frames)
ok      golden.txt (3 frames)
ok      golden.txt.gz (3 frames)
4 passed, 0 failed
$ life census --merge census.json -f json | cmp - census.json
## Checkpoints still resume
$ resumes() { life $2 -v -o out --checkpoint checkpoints/$1 2>&1 | grep -c resuming; life $2 | cmp - out; }
> resumes rows 'run --soup 70x50 -n 1e9 --every 1e8 -f csv'
> resumes tree 'run @glider --size 640x640 -n 1e18 --cells none'
> resumes bands 'run --soup 70x50 -t bounded -n 1e9'
> resumes census 'census --soup 8x8 --count 2000'
1
1
1
1
## A program that uses every public header
$ "$RELEASE_PROGRAM"
4 -4 3 3 5 1766901257395514004 1 ;
1 0 6 ;
0 2 ;
1 2 ;
1 0 1 ;
B36/S23 B03/S23 1 ;
1 384 ;
0 infinite  0 0 0 1 1 ;
2 wrap T4,5 4 1 0 1 0 ;
1 bounded P4,5 4 1 0 9 0 ;
3 K6*,7 K6*,7 6 1 1 4 0 ;
5 ;
0  0 ;
0 <text>:1:22 0 ;
0 <text>:1:22 0 ;
1 0 ;
1 4 ;
0 text ;
! life gen=0 pop=3 rule=B36/S23 topology=bounded size=5x4
·***·
·····
·····
·····
1 grid ;
·***·
·····
·····
·····
2 json ;
{"schema":1,"generation":0,"population":3,"rule":"B36/S23","topology":"bounded","size":[5,4],"bbox":[1,0,3,1],"hash":"0a13b93b93762e1f","origin":[0,0],"rows":[".***.",".....",".....","....."]}
3 csv ;
generation,population,x,y,width,height,hash
0,3,1,0,3,1,0a13b93b93762e1f
4 rle ;
#CXRLE Pos=-1,-2 Gen=0
#N n
#O o
#C c
#C x = 1, y = 1
#C o!
x = 3, y = 1, rule = B36/S23:P5,4
3o!
5 cells ;
!Name: n
!Author: o
!c
!x = 1, y = 1
!o!
.OOO.
.....
.....
.....
7 life106 ;
#Life 1.06
#D Name: n
#D Author: o
#D c
#D x = 1, y = 1
#D o!
#R B36/S23
1 0
2 0
3 0
8 mc ;
[M2] (life)
#R B36/S23:P5,4
#G 0
#N n
#O o
#C c
#C x = 1, y = 1
#C o!
#C life nodes=3
$$$$$.......*$
$$$$$**$
4 1 2 0 0
{"schema":1,"generation":0,"population":3,"rule":"B36/S23","topology":"bounded","size":[5,4],"bbox":[1,0,3,1],"hash":"0a13b93b93762e1f","view":[0,0,3,2],"cells":[[1,0],[2,0]]}
11 0 ;
! life gen=0 pop=5 rule=B3/S23 topology=wrap size=6x3 seed=7
***···
*···*·
······
! life gen=0 pop=5 rule=B3/S23 topology=infinite origin=0,0 size=5x2 seed=7
***··
*···*
147489031198127212 ;
tub.txt 1439259440252265564 ;
1 ;
103 125 120441390726548086 103 0 ;
1 ;
103 125 120441390726548086 103 0 ;
1 ;
103 125 120441390726548086 103 0 ;
1 ;
103 125 120441390726548086 103 0 ;
166666666666666666713 ;
1  0 ;
spaceship 4 2 c/2 orthogonal xq4_6frc ;
3 130 0 5 ;
40 40 lightweight spaceship block ;
xs4_33 block 10 7 ;
xq4_153 glider 6 0 ;
xp2_7 blinker 4 0 ;
xs6_696 beehive 4 0 ;
xs5_253 boat 1 0 ;
xs6_356 ship 1 0 ;
xs7_2596 loaf 1 0 ;
@diehard:5: generation 0: 8 cells differ; first at x=1 y=0: expected alive, got dead
    expected     actual   (from x=-1 y=-1)
    ··········   ··········
  > ··*·······   ·······*··
    ····*·····   ·**·······
    ·**··***··   ··*···***·
    ··········   ··········
      ^            ^
@diehard generation 0: 8 cells differ; first at x=1 y=0: expected alive, got dead 0 1  0 290 ;
0 ;
@glider 0 0 2 0 0 ;
nonesuch 4 0 0 0 1 ;
file:3:5: why 1 why ;
PNG 15 12 GIF89a 0 ;
