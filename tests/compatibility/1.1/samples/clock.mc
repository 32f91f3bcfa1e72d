[M2] (life)
#R WireWorld
#G 5
#C life input=@wireworld-clock
#C life nodes=17
1 0 0 0 3
1 0 0 3 3
2 0 0 1 2
3 0 0 3 0
4 0 0 4 0
1 3 0 0 1
1 0 0 2 3
2 6 7 0 0
1 3 3 0 0
1 2 1 0 0
2 9 10 0 0
3 8 11 0 0
2 9 9 0 0
2 9 0 0 0
3 13 14 0 0
4 12 15 0 0
5 0 5 0 16
