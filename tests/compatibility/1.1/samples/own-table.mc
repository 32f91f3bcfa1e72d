[M2] (life)
#R Fall
#G 2
#C life nodes=5
1 0 0 1 0
1 0 0 2 0
2 1 2 0 0
3 3 0 0 0
4 0 0 0 4
@RULE Fall
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
var a={1,2}
0,a,0,0,0,a
a,0,0,0,0,0
