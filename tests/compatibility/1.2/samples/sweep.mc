[M2] (life)
#R B3/S23:T6,5
#G 3
#C life density=0.25
#C life seed=0
#C life nodes=3
$$$$$.....*$.....***$.....***$
$$$$$$***$***$
4 1 2 0 0
[M2] (life)
#R B3/S23:T6,5
#G 3
#C life density=0.5
#C life seed=0
#C life nodes=5
$$$$$.....*$
$$$$$.**$
.....*$.....**$
.*$**$
4 1 2 3 4
[M2] (life)
#R B36/S23:T6,5
#G 3
#C life density=0.25
#C life seed=0
#C life nodes=3
$$$$$.....*$.....***$.....***$
$$$$$$***$***$
4 1 2 0 0
[M2] (life)
#R B36/S23:T6,5
#G 3
#C life density=0.5
#C life seed=0
#C life nodes=4
$$$$$..*$..*$
$.....*$
$.*$
4 0 1 2 3
