## A file that is skipped is named, and --strict refuses it
$ mkdir d; life run @glider -n 2 --every 1 -o d/right.txt; printf 'Traceback (most recent call last):\n  File "life.py"\n' > d/crashed.txt; life patterns acorn | grep -v expect > d/start.rle; mkfifo d/pipe; echo words | tee d/README.md d/main.rb d/.hidden > d/LICENSE; life check d
ok      d/right.txt (2 frames)
1 passed, 0 failed, 6 skipped
2> life: d/crashed.txt:1: warning: not checked: there is no grid here, and no other format that life knows; draw cells with * and ·, or give RLE
2> life: d/pipe: warning: not checked: it is not a regular file; name it, to have it read
2> life: d/start.rle: warning: not checked: there is nothing to check: no later frames and no life-expect claim; add one, or save a run with --every
$ life check d --strict --junit r.xml | tail -1; xmllint --xpath 'string(//testcase[@name="d/crashed.txt"]/error)' r.xml
1 passed, 0 failed, 6 errors
d/crashed.txt:1: not checked: there is no grid here, and no other format that life knows; draw cells with * and ·, or give RLE
2> life: d/LICENSE:1: not checked: there is no grid here, and no other format that life knows; draw cells with * and ·, or give RLE
2> life: d/README.md: not checked: it is a document or source code; move it out of the folder, or hide it
2> life: d/crashed.txt:1: not checked: there is no grid here, and no other format that life knows; draw cells with * and ·, or give RLE
2> life: d/main.rb:1: not checked: there is no grid here, and no other format that life knows; draw cells with * and ·, or give RLE
2> life: d/pipe: not checked: it is not a regular file; name it, to have it read
2> life: d/start.rle: not checked: there is nothing to check: no later frames and no life-expect claim; add one, or save a run with --every
$ life run @block -n 0 | sed 's/pop=4/pop=5/' > stale.txt; life run stale.txt --strict -q; life run @block -r B36/S23 -f cells --strict; echo '*' | life run --strict --cells none
! life gen=1 pop=0 rule=B3/S23 topology=wrap size=1x1
2> life: stale.txt:1: the header's population or hash is stale; going on with the 4 cells that are here
2> life: @block: a cells file has no place for the rule B36/S23, and will read back as Life
2> life: <stdin>: note: live cells touch all four edges, and the board wraps; for room to move, use --size WxH or -t infinite
## An explanation never changes a verdict
$ life run --soup 300x300 -r B34/S34 -n 0 -o first; later() { cat first; life run --soup 300x300 -r B34/S34 -n $1 | sed "1s/gen=$1/gen=1000000000000/"; }; later 1 > x; later 2 > y
> life diff x y 2>/dev/null | head -1; echo "exit ${PIPESTATUS[0]}"
y:303:8: generation 1000000000000: 43920 cells differ; first at x=7 y=0: expected dead, got alive
exit 1
$ life run @glider -t infinite -n 8 --every 8 -o x; life run @glider -t infinite -n 8 --every 8 | sed '$s/\*/·/' | life diff x - --engine dense | head -2
<stdin>:9:1: generation 8: 1 cell differs; first at x=3 y=5: expected alive, got dead
  at generation 7 it was alive with 2 live neighbours
2> life: <stdin>:6: warning: the header's population or hash is stale; going on with the 4 cells that are here
$ printf '#C life-expect period=8\n#C life-expect perod=4\nbo$2bo$3o!\n' | life check -
ERROR   -
<stdin>:1: claims period=8, but it is 4
0 passed, 0 failed, 1 error
2> life: <stdin>:2: 'perod=4' is not a claim; after life-expect write KEY=VALUE, with one of the keys gen, pop, hash, bbox, period, dx, dy, lifespan, apgcode, kind
[exit 2]
## Tables and numbers
$ life info @glider --at -2,-3 -f csv | cut -d, -f1-8
schema,input,kind,population,bbox,period,dx,dy
1,'@glider,spaceship,5,"-1,-2,3,3"
$ life run @diehard -n 130 --every 65 -o run.csv; for edit in 's/[^,]*/"&"/g' 's/[^,]*/"&"/g;s/,/;/g' 's/,/\t/g' 's/$/,,/'; do sed "$edit" run.csv | life diff run.csv - && echo same; done
same
same
same
same
$ for x in 9007199254740990.6 1.0000000000000000001 1e-400 3.0 25e-1 250e-1; do echo "{\"cells\":[[$x,0]]}" | life run -n 0 --cells none; done
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=3,0 size=1x1
! life gen=0 pop=1 rule=B3/S23 topology=infinite origin=25,0 size=1x1
2> life: <stdin>:1:30: '9007199254740990.6' is not a whole number; write it like 42
2> life: <stdin>:1:33: '1.0000000000000000001' is not a whole number; write it like 42
2> life: <stdin>:1:18: '1e-400' is not a whole number; write it like 42
2> life: <stdin>:1:17: '25e-1' is not a whole number; write it like 42
$ life run @block -r MAPFgFoF2gXgH5oF4B+gH4A6AHistory
2> life: --rule: with History or Super, Golly reads a MAP of 22 characters in another bit order; write the rule with 86 characters
[exit 2]
$ life run @glider -t infinite -n 1e10 --every 5e9 -f rle | grep Pos
#CXRLE Pos=1,1 Gen=0
#CXRLE Pos=1250000001,1250000001 Gen=5000000000
#CXRLE Pos=2500000001,2500000001 Gen=10000000000
2> life: warning: at generation 10000000000, cells lie beyond 2^31, which Golly misreads in this format; for Golly, use -f mc
## Slips point the way
$ for words in '--steps 5' --gens=5 '--fromat rle' --json --wrap --update 100 '-f jpeg' '--from png'; do life run @glider $words; done
2> life: 'life run' has no option '--steps'; did you mean -n?
2> life: 'life run' has no option '--gens=5'; did you mean -n?
2> life: 'life run' has no option '--fromat'; did you mean --format?
2> life: 'life run' has no option '--json'; did you mean -f json?
2> life: 'life run' has no option '--wrap'; did you mean -t wrap?
2> life: 'life run' has no option '--update'; see 'life run --help', or use 'life check', which has it
2> life: 100: no such file; for that many generations, write -n 100
2> life: --format: 'jpeg' is not a format; use one of text, grid, json, csv, rle, cells, life106, mc, png, gif, coords, rowcol, matrix, pbm, pgm, svg, html
2> life: --from: 'life run' does not read png; use one of text, grid, json, csv, rle, cells, life105, life106, mc, apgcode, coords, rowcol, matrix, pbm, pgm, dblife, mcl
[exit 2]
$ life convert a.rle b.cells; life info @block -f rle; life check @block -f xml
2> life: 'convert' is not a verb; did you mean 'life run FILE -n 0 -o NEW.rle'?
2> life: --format: 'life info' does not print rle; use one of text, json, csv
2> life: --format: 'xml' is not a format; use one of text, json
[exit 2]
## Frames that only the board's size can part, with or without a rule of dead cells
$ frames() { life run @glider -n $1 --every 1 -f grid --glyphs '*-'; }; rule=----------
> for n in 3 9 700; do frames $n | sed "s/^$/$rule/" > between; { cat between; echo $rule; } > after; { echo $rule; cat between; } > before; { echo $rule; cat after; } > both
> frames $n | grep . > none; life check between after before both none --size 10x10 | tail -n 1; done; life check none
5 passed, 0 failed
5 passed, 0 failed
5 passed, 0 failed
ERROR   none
0 passed, 0 failed, 1 error
2> life: none: there is nothing to check: this is one tall drawing; if it is several frames with nothing between them, give --size WxH
[exit 2]
## RLE as a forum quotes it
$ printf '[code]x = 3, y = 3, rule = B36/S23\nbo$2bo$3o![/code]\n' | life run; printf '> x = 3, y = 3\n> bo$2bo$3o!\n' | life run --from rle
2> life: <stdin>:1: '[code]' stands before this RLE header; remove it, and any such marks around the data
2> life: <stdin>:1: '>' stands before this RLE header; remove it, and any such marks around the data
[exit 2]
