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
