## A merge says when its seeds may not be the lowest, and what it cannot read
$ life census --soup 16x16 --count 20 -o a.json; life census --soup 16x16 --count 20 --seed 20 --seeds 3 -o b.json; life census --merge a.json b.json | grep xs4_33
  313     0  0 20 21  block        xs4_33
2> life: a.json: warning: it has at most 1 seed for each object, so the later seeds of the sum may not be the lowest; give --seeds 1, or take this census again
$ life census --merge a.json b.json --seeds 1 --strict | grep -c xs4_33
1
$ life census --soup 16x16 -o c.csv; life census --merge c.csv
2> life: c.csv:1: this is not a census record of schema 1; merge the output of 'life census -f json'
[exit 2]
## A table of figures is no start
$ life run @glider -n 0 -o figures.csv; life run figures.csv
2> life: figures.csv:2: a table of figures has no cells, so nothing can start from it; compare it with 'life diff', or save the run in another format
[exit 2]
## A trace of coordinates that fails on the plane may be right on a board
$ life run @glider -n 30 --every 1 -f coords > trace; life check trace | head -1
FAILED  trace
2> life: trace:1: note: these cells are read as x y, with x across; if they are row and column, use --from rowcol
2> life: trace: note: it states no board, so it is checked on the plane; if the program's board has edges, give --size WxH and -t
$ life check trace --size 10x10
ok      trace (30 frames)
1 passed, 0 failed
2> life: trace:1: note: these cells are read as x y, with x across; if they are row and column, use --from rowcol
