## Each command here replaces what the same command printed in 1.1. The heading says why.
## The list of symmetries names those that were added
$ life run --symmetry D9
2> life: --symmetry: 'D9' is not one of Catagolue's usual symmetries; use C1, 8x32, C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1, D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1, D4_x4, D8_1, D8_4, 4x64, 2x128 or 1x256
[exit 2]
## This one needed a machine so slow that the run took over 0.3 s; tests/cli/messages.t has it fixed
$ job='life run --soup 700x700 -r StarWars -n 30000 -f csv --engine dense'; timeout -s INT 0.3 $job --checkpoint c 2>/dev/null; [ "$($job --checkpoint c)" = "$($job)" ] && echo same
[retired]
## A list of cells in JSON has the parser of other lists, which quotes the whole cell
$ for x in 9007199254740990.6 1.0000000000000000001 1e-400 3.0 25e-1 250e-1; do echo "{\"cells\":[[$x,0]]}" | life run -n 0 --cells none; done
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=3,0 size=1x1
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=25,0 size=1x1
2> life: <stdin>:1: '9007199254740990.6,0' is not a cell; in a list, each is two whole numbers, like 3 4 or (3, 4)
2> life: <stdin>:1: '1.0000000000000000001,0' is not a cell; in a list, each is two whole numbers, like 3 4 or (3, 4)
2> life: <stdin>:1: '1e-400,0' is not a cell; in a list, each is two whole numbers, like 3 4 or (3, 4)
2> life: <stdin>:1: '25e-1,0' is not a cell; in a list, each is two whole numbers, like 3 4 or (3, 4)
## RLE is read behind a prefix
$ printf '[code]x = 3, y = 3, rule = B36/S23\nbo$2bo$3o![/code]\n' | life run; printf '> x = 3, y = 3\n> bo$2bo$3o!\n' | life run --from rle
! life gen=1 pop=5 rule=B3/S23 topology=infinite origin=0,1 size=3x3
*·*
·**
·*·
2> life: <stdin>:1: '[code]' stands before this RLE header; remove it, and any such marks around the data
## A wrong rule is also said in a beginner's words
$ life grade -- life run -t wrap -r B36/S23 -f grid | grep -i -m1 'B36'
mistake: wrong-rule: it runs the rule B36/S23, not B3/S23: a dead cell with 6 neighbours should stay dead, but it is born
## The lists of formats have npy
$ for words in '--steps 5' --gens=5 '--fromat rle' --json --wrap --update 100 '-f jpeg' '--from png'; do life run @glider $words; done
2> life: 'life run' has no option '--steps'; did you mean -n?
2> life: 'life run' has no option '--gens=5'; did you mean -n?
2> life: 'life run' has no option '--fromat'; did you mean --format?
2> life: 'life run' has no option '--json'; did you mean -f json?
2> life: 'life run' has no option '--wrap'; did you mean -t wrap?
2> life: 'life run' has no option '--update'; see 'life run --help', or use 'life check', which has it
2> life: 100: no such file; for that many generations, write -n 100
2> life: --format: 'jpeg' is not a format; use one of text, grid, json, csv, rle, cells, life106, mc, png, gif, coords, rowcol, matrix, pbm, pgm, svg, html, npy
2> life: --from: 'life run' does not read png; use one of text, grid, json, csv, rle, cells, life105, life106, mc, apgcode, coords, rowcol, matrix, pbm, pgm, dblife, mcl, npy
[exit 2]
$ life run wire.txt -q -f cells; life run wire.txt -q --glyphs '*B'
2> life: wire.txt: cells holds only two states, and the rule WireWorld has 4; use text, grid, json, csv, rle, mc or npy
2> life: wire.txt: with 4 states, the dead glyph 'B' could be a state; choose another
[exit 2]
## A census takes Generations rules
$ life info --soup 20x20 -r /2/3 -f csv; life census wire.txt; life grade -r /2/3 -- cat
schema,input,kind,population,bbox,period,dx,dy,speed,apgcode,name,lifespan,final_population
1,soup:0,unknown,193,"0,0,20,20",,,,,,,,
2> life: wire.txt: a census counts objects only in Generations rules and those with two states and the 3x3 neighbourhood, which WireWorld is not; try 'life info'
2> life: grade tests programs with two states and the 3x3 neighbourhood, which /2/3 is not; give the program's output to 'life check'
[exit 2]
