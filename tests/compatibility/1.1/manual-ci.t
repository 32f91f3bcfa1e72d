$ life run patterns/glider.txt -n 100 -o saved.txt
$ life run patterns/glider.txt -n 100 | life diff saved.txt -
$ life run patterns/glider.txt -n 101 -f rle | life diff saved.txt -
<stdin>:2: generation: expected 100, got 101
  hint: this output is off by one generation: it matches generation 101
[exit 1]
$ mkdir golden
$ life run patterns/glider.txt -n 100 --every 20 -o golden/glider.txt
$ life run @gosper-gun -n 0 -f json > golden/gun.json
$ life run @gosper-gun -n 1e20 -f json --cells none >> golden/gun.json
$ life check golden
ok      golden/glider.txt (5 frames)
ok      golden/gun.json (1 frame)
2 passed, 0 failed
$ printf '#C life-expect gen=1103 pop=115\nx = 3, y = 3\nb2o$2o$bo!\n' > golden/r.rle
$ life check golden/r.rle
FAILED  golden/r.rle
golden/r.rle:1: generation 1103: claims pop=115, but it is 116
0 passed, 1 failed
[exit 1]
$ life check golden/r.rle --update
updated golden/r.rle (1 claim)
0 passed, 0 failed, 1 updated
$ head -1 golden/r.rle
#C life-expect gen=1103 pop=116
$ life run @glider -n 30 --every 1 -f grid --glyphs '#.' > student.txt   # a program that wraps
$ life check student.txt -t bounded
FAILED  student.txt
student.txt:276:9: generation 25: 1 cell differs; first at x=8 y=0: expected dead, got alive
  at generation 24 it was dead with 0 live neighbours
  hint: this output matches --topology wrap
    expected     actual   (from x=0 y=0)
  > ··········   ········*·
    ··········   ··········
    ··········   ··········
    ··········   ··········
    ··········   ··········
    ··········   ··········
    ··········   ··········
    ··········   ··········
    ·······*·*   ·······*·*
    ········**   ········**
            ^            ^
0 passed, 1 failed
[exit 1]
$ cat > step.py <<'END'
> import sys
> rows = sys.stdin.read().split()
> def live(x, y):
>     return y < len(rows) and x < len(rows[0]) and rows[y][x] == "#"
> def count(x, y):
>     return sum(live(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j)
> for y, row in enumerate(rows):
>     print("".join(".#"[count(x, y) in (3, 3 - live(x, y))] for x in range(len(row))))
> END
$ life grade --glyphs '#.' -- python3 step.py
FAILED  full: generation 1: 1 cell differs; first at x=5 y=5: expected dead, got alive
FAILED  neighbourhoods-1: generation 1: 10 cells differ; first at x=19 y=8: expected dead, got alive
FAILED  neighbourhoods-2: generation 1: 12 cells differ; first at x=19 y=0: expected dead, got alive
and 31 more; -v lists them

The smallest failing board (4x4, 1 generation):
    given      expected   actual
    ***·       ·*··       ·*··
    ····       ·*··       ·*··
    ····       ····       ····
    ····       ·*··       ····
mistake: half-wrap: only the top and left edges wrap, as they do when an index of -1 means the last
25 passed, 34 failed
[exit 1]
$ cat > trace.py <<'END'
> import sys
> height, width, *rows = open(sys.argv[1]).read().split()
> board = [(x, y) for y in range(int(height)) for x in range(int(width))]
> live = {(x, y) for x, y in board if rows[y][x] == "1"}
> for generation in range(1, int(sys.argv[2]) + 1):
>     def around(x, y):
>         return sum((x + i, y + j) in live for i in (-1, 0, 1) for j in (-1, 0, 1))
>     live = {cell for cell in board if around(*cell) in (3, 3 + (cell in live))}
>     print("Generation", generation)
>     for x, y in board:
>         print("■" if (x, y) in live else "□", end="\n" if x + 1 == int(width) else " ")
> END
$ life grade -t bounded --glyphs 10 --header '{height} {width}' -- python3 trace.py {file} {n}
59 passed, 0 failed
$ mkdir submissions && cp step.py submissions/first.py
$ sed 's/return y <.*/return rows[y % len(rows)][x % len(rows[0])] == "#"/' step.py > submissions/second.py
$ for program in submissions/*.py; do
>   life grade --glyphs '#.' --junit "${program%.py}.xml" -f json -- python3 "$program" |
>     tail -n 1 | jq -c --arg program "$program" '{$program, passed, failed, mistakes}'
> done
{"program":"submissions/first.py","passed":25,"failed":34,"mistakes":["half-wrap"]}
{"program":"submissions/second.py","passed":59,"failed":0,"mistakes":[]}
$ xmllint --xpath 'string(//testsuite/@failures)' submissions/second.xml
0
$ git init -q shapes && cd shapes && echo '*.rle diff=life' > .gitattributes &&
>   git config diff.life.textconv 'life run -n 0' &&
>   echo 'bo$2bo$3o!' > ship.rle && git add . && echo 'bo$b2o$3o!' > ship.rle && git diff | tail -n 6
-! life gen=0 pop=5 rule=B3/S23 topology=infinite origin=0,0 size=3x3
+! life gen=0 pop=6 rule=B3/S23 topology=infinite origin=0,0 size=3x3
 ·*·
-··*
+·**
 ***
$ life check golden/r.rle -f json --junit report.xml
{"schema":1,"input":"golden/r.rle","status":"passed","frames":0,"claims":1,"differences":[],"error":null}
{"schema":1,"passed":1,"failed":0,"updated":0,"skipped":0,"errors":0}
$ life diff @glider @block -f json
{"schema":1,"same":false,"difference":{"file":"@block","line":4,"column":null,"generation":0,"cell":null,"message":"generation 0: board size: expected 10x10, got 6x6","cause":null,"hints":[]}}
[exit 1]
$ cat > CMakeLists.txt <<'END'
> cmake_minimum_required(VERSION 3.22)
> project(demo NONE)
> enable_testing()
> find_program(LIFE life REQUIRED)
> add_test(NAME golden COMMAND ${LIFE} check ${PROJECT_SOURCE_DIR}/golden)
> END
$ cmake -S . -B build > /dev/null && ctest --test-dir build | grep 'tests passed'
100% tests passed, 0 tests failed out of 1
$ life check golden --junit report.xml --timeout 10m
ok      golden/glider.txt (5 frames)
ok      golden/gun.json (1 frame)
ok      golden/r.rle (1 claim)
3 passed, 0 failed
$ xmllint --xpath 'string(//testsuite/@tests)' report.xml
3
