## The catalogue's claims hold
$ life check patterns | tail -1
42 passed, 0 failed
## diff
$ life run @glider -n 8 -o a.txt; for f in grid json rle mc csv life106 cells; do life run @glider -n 8 -f $f | life diff a.txt - || echo $f; done
$ life run @glider -n 12 -f grid | life diff a.txt -
<stdin>:4:5: generation 8: 8 cells differ; first at x=4 y=3: expected alive, got dead
  hint: this output has the right shape, moved by x=1 y=1
    expected     actual   (from x=0 y=0)
    ··········   ··········
    ··········   ··········
    ··········   ··········
  > ····*·····   ··········
    ·····*····   ·····*····
    ···***····   ······*···
    ··········   ····***···
    ··········   ··········
    ··········   ··········
    ··········   ··········
        ^            ^
[exit 1]
$ life run @glider -n 12 -f grid | life diff a.txt - --ignore-position
$ life run @glider -n 8 -t bounded | life diff a.txt -
<stdin>:1: generation 8: topology: expected wrap, got bounded
[exit 1]
$ life run @glider -n 8 --size 11x10 --at 0,0 -f grid | life diff a.txt -
<stdin>:1: generation 8: board size: expected 10x10, got 11x10
[exit 1]
$ life run @glider -n 9 --every 8 -o b.txt; life run @glider -n 8 --every 8 | life diff b.txt -; life run @glider -n 8 --every 8 | life diff - b.txt
<stdin>: a frame is missing: it ends after 2 frames, but b.txt:25 has another
b.txt:25: this frame is extra: <stdin> ends after 2 frames
[exit 1]
$ life run @gosper-gun -n 1e25 -o big.mc; life run big.mc -n 0 -f json --cells none | life diff big.mc - && life run big.mc -n 0 --view 0,0,40,9 | life diff big.mc -
$ life run @gosper-gun -n 1e25 --at 1,0 -f mc | life diff big.mc - | head -2
<stdin>:1: generation 10000000000000000000000000: 2333333333333333333333388 cells differ; first at x=23 y=0: expected alive, got dead
  hint: this output has the right shape, moved by x=1 y=0
$ life diff a.txt
2> life: diff takes two inputs; write 'life diff EXPECTED ACTUAL', with - for standard input
[exit 2]
## Hints
$ life run @blinker -n 0 -f grid > start; { cat start; echo; cat start; } | life check -
FAILED  -
<stdin>:11:4: generation 1: 4 cells differ; first at x=3 y=2: expected alive, got dead
  at generation 0 it was dead with 3 live neighbours
  hint: this output is off by one generation: it matches generation 2
  hint: this output matches with x and y swapped
    expected   actual   (from x=0 y=0)
    ·······    ·······
    ·······    ·······
  > ···*···    ·······
    ···*···    ··***··
    ···*···    ·······
    ·······    ·······
    ·······    ·······
       ^          ^
0 passed, 1 failed
[exit 1]
$ printf '·····\n·····\n·***·\n·····\n·····\n\n·····\n··**·\n·*·*·\n·····\n·····\n' | life check - | grep hint
  hint: this output matches a board updated in place; compute each generation into a second array
$ printf '**·\n···\n···\n' > h; printf '*··\n*··\n···\n' | life diff h - | grep hint
  hint: this output matches with x and y swapped
## check and --update keep all that is right
$ { echo '! my note'; life run @blinker -n 2 --every 1 -t infinite --glyphs '#.'; } > good.txt; sed 's/^###$/#.#/;2,3s/#.#/###/' good.txt > bad.txt; life check bad.txt
FAILED  bad.txt
bad.txt:11:2: generation 2: 1 cell differs; first at x=3 y=3: expected alive, got dead
  at generation 1 it was alive with 2 live neighbours
    expected   actual   (from x=1 y=2)
    ·····      ·····
  > ·***·      ·*·*·
    ·····      ·····
      ^          ^
0 passed, 1 failed
[exit 1]
$ life check bad.txt --update && cmp good.txt bad.txt
updated bad.txt (2 frames)
0 passed, 0 failed, 1 updated
$ life run @glider -n 4 --every 2 -f json --cells list > good.json; sed '2s/"population":5/"population":6/' good.json > bad.json; life check bad.json; life check bad.json --update && cmp good.json bad.json
FAILED  bad.json
bad.json:2: generation 2: the header does not match the cells: population: expected 5, got 6
0 passed, 1 failed
updated bad.json (2 frames)
0 passed, 0 failed, 1 updated
$ life run @glider -n 3 --every 1 -f grid | sed 's/$/\r/' > good.grid; sed '13s/·/*/' good.grid | gzip > bad.grid.gz; life check bad.grid.gz --update && zcat bad.grid.gz | cmp good.grid -
updated bad.grid.gz (3 frames)
0 passed, 0 failed, 1 updated
$ life run --soup 5x5 --count 3 -n 4 --every 2 -f json | life check -
ok      - (6 frames)
1 passed, 0 failed
## Claims
$ claim() { printf '#C life-expect %s\nbo$2bo$3o!\n' "$1" | life check - | grep -v passed; }; claim 'period=8'; claim 'dx=-1 apgcode=xp2_7'; claim 'gen=4 bbox=0,0,3,3'; claim 'perod=4'; claim 'pop=5'
FAILED  -
<stdin>:1: claims period=8, but it is 4
FAILED  -
<stdin>:1: claims dx=-1, but it is 1; claims apgcode=xp2_7, but it is xq4_153
FAILED  -
<stdin>:1: generation 4: claims bbox=0,0,3,3, but it is 1,1,3,3
ERROR   -
ERROR   -
2> life: <stdin>:1: 'perod=4' is not a claim; after life-expect write KEY=VALUE, with one of the keys gen, pop, hash, bbox, period, dx, dy, lifespan, apgcode, kind
2> life: <stdin>:1: gen goes with pop, hash or bbox; write it like life-expect gen=100 pop=5
$ printf '#C life-expect period=2\nb2o$2o$bo!\n' > r.rle; life check r.rle --update
FAILED  r.rle
r.rle:1: claims period=2, but it has none (its kind is settles)
0 passed, 1 failed
[exit 1]
## Folders
$ mkdir -p d/sub d/.hidden; cp good.txt d/sub; cp a.txt d/.hidden; cp start d; echo hello > d/notes.txt; cp good.txt d/README.md; life check d
ok      d/sub/good.txt (2 frames)
1 passed, 0 failed, 3 skipped
2> life: d/notes.txt:1: warning: not checked: there is no grid here, and no other format that life knows; draw cells with * and ·, or give RLE
2> life: d/start: warning: not checked: there is nothing to check: no later frames and no life-expect claim; add one, or save a run with --every
$ cp a.txt d; head -c 120 good.txt > d/cut.txt; : > d/empty.txt; life check d
ERROR   d/a.txt
ERROR   d/cut.txt
ERROR   d/empty.txt
ok      d/sub/good.txt (2 frames)
1 passed, 0 failed, 3 errors, 3 skipped
2> life: d/a.txt: nothing follows this frame, so nothing checks it; compare it with 'life diff', or save the run with --every
2> life: d/cut.txt:5: the frame's header lacks rule=, topology= or size=; the file may be cut short
2> life: d/empty.txt: there is no pattern here; give a drawing, RLE or another pattern file
2> life: d/notes.txt:1: warning: not checked: there is no grid here, and no other format that life knows; draw cells with * and ·, or give RLE
2> life: d/start: warning: not checked: there is nothing to check: no later frames and no life-expect claim; add one, or save a run with --every
[exit 2]
$ life check start
ERROR   start
0 passed, 0 failed, 1 error
2> life: start: there is nothing to check: no later frames and no life-expect claim; add one, or save a run with --every
[exit 2]
$ mkdir none; life check none
0 passed, 0 failed
2> life: nothing was checked; save a run with --every, or add a life-expect claim to a pattern
[exit 2]
## Names stay text
$ name=$(printf '=a<&"\033\377.txt'); cp good.txt "$name"; life check "$name" --junit r.xml -f json | jq -r .status; xmllint --noout r.xml; life info "$name" -f csv | cut -c1-40 | head -2
passed
null
schema,input,kind,population,bbox,period
1,"'=a<&""\x1b\xff.txt",oscillator,3,"2,
## Nothing passes unchecked
$ mkdir e; cp good.txt e; printf '...\n.O.\n\n...\n.O.\n' > e/o.txt; printf -- '-*-\n--\n-*-\n\n-*-\n-*-\n-*-\n' > e/ragged.txt; life check e | grep -E '^[A-Z0-9]'
FAILED  e/o.txt
ERROR   e/ragged.txt
1 passed, 1 failed, 1 error
2> life: e/ragged.txt:2: this row has 2 cells, but others have 3; make all rows equally long
$ life run @glider -n 3 --every 1 > whole.txt; head -n -10 whole.txt > cut.txt; life check cut.txt > /dev/null; life diff whole.txt cut.txt
2> life: cut.txt:37: this frame has no rows, unlike those before it; the file may be cut short
2> life: cut.txt:37: this frame has no rows, unlike those before it; the file may be cut short
[exit 2]
$ life run @glider -n 8 --cells none | life diff a.txt -
2> life: <stdin>:1: warning: this frame has no rows and no hash, so only its header is compared; -f json pins the cells too
$ echo '{"population":5}' > p.json; echo '{"hash":"0000000000000000"}' | life diff p.json -
2> life: <stdin>:1: the two frames state nothing in common; save both with life run
[exit 2]
$ printf '#C Life_expect period=4\nbo$2bo$3o!\n' | life check - > /dev/null
2> life: <stdin>:1: 'Life_expect' is not a claim; after life-expect write KEY=VALUE, with one of the keys gen, pop, hash, bbox, period, dx, dy, lifespan, apgcode, kind
[exit 2]
$ life run @blinker --until-stable --every 1 | sed 's/period=2/period=3/' | life check -
FAILED  -
<stdin>:19: generation 2: the cells do not have period 3
0 passed, 1 failed
[exit 1]
$ life run @glider -n 30 --every 10 > w.txt; life check w.txt -t bounded --update > /dev/null; life check w.txt
ok      w.txt (3 frames)
1 passed, 0 failed
2> life: w.txt:37: --update cannot mix the file's own board and rule with those of the options; save the run again with life run --every
$ life run @glider -n 4 --every 2 | sed 's/gen=4/gen=1/' | life check -
ok      - (1 frame)
1 passed, 0 failed
2> life: <stdin>:25: warning: this frame is a new start, and nothing follows it, so it is not checked
$ mkdir f g; cp good.txt f; ln -s ../f g/link; ln -s . g/self; life check g
ok      g/link/good.txt (2 frames)
1 passed, 0 failed
$ life check good.txt --junit good.txt
2> life: good.txt: this file is also an input; name another
[exit 2]
