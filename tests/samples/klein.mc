[M2] (life)
#R B2-a/S12:K6*+1,5
#G 3
#C life seed=0
#C life nodes=3
$$$$$$..*$..*$
..*$
4 0 1 0 2
