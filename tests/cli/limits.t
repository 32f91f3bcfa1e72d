## A run of many states goes on from its checkpoint, whether or not it was interrupted in time
$ job='life run --soup 700x700 -r StarWars -n 6000 -f csv --engine dense'; $job --checkpoint c --checkpoint-every 1ms >/dev/null 2>&1 & until [ -e c ] || ! kill -0 $! 2>/dev/null; do :; done; kill $! 2>/dev/null; wait; [ "$($job --checkpoint c)" = "$($job)" ] && echo same
same
## A search that is too large is refused at once, with an estimate of its memory
$ life reverse --soup 4000x4000 --memory 1G
2> life: soup:0: searching 4000x4000 cells to a depth of 1 needs 101 GiB of memory, and 1 GiB is allowed; take a smaller board or fewer generations, or raise --memory
[exit 3]
$ life reverse @acorn -n 1e30 --memory 1G
2> life: @acorn: searching 2000000000000000000000000000009x2000000000000000000000000000005 cells to a depth of 1000000000000000000000000000000 needs 9.44e+76 EiB of memory, and 1 GiB is allowed; take a smaller board or fewer generations, or raise --memory
[exit 3]
