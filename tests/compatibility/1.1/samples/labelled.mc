[M2] (life)
#R B3/S23:T10,10
#G 3
#C life input=@glider
#C life nodes=2
$$$$.....*$......**$.....**$
4 1 0 0 0
[M2] (life)
#R B3/S23
#G 3
#C life input=@lwss
#C life nodes=3
$$$$$$$...**$
..****$..**.**$....**$
4 0 1 0 2
