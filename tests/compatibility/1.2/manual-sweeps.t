$ life run --soup 8x8 -r B3/S23..B36/S238 -n 10 -f csv
rule,seed,generation,population,x,y,width,height,hash
B3/S23,0,10,20,0,0,8,8,004bb252f7cd75da
B3/S238,0,10,20,0,0,8,8,004bb252f7cd75da
B36/S23,0,10,18,0,0,8,8,0bee96c4e537d0af
B36/S238,0,10,18,0,0,8,8,0bee96c4e537d0af
$ life run --soup 64x64 --density 0.1..0.8:0.1 --count 64 --until-stable -f csv |
>   awk -F, 'NR > 1 { cells[$1] += $4; boards[$1]++ }
>     END { for (d in cells) printf "%s %.4f\n", d, cells[d] / boards[d] / 64^2 }' | sort
0.1 0.0279
0.2 0.0287
0.3 0.0285
0.4 0.0306
0.5 0.0282
0.6 0.0294
0.7 0.0250
0.8 0.0039
$ life run --soup 16x16 -r B3/S..B3678/S012345678 --until-stable -n 500 --keep-unsettled -f csv |
>   awk -F, 'NR > 1 { print $4 == 0 ? "dies" : $10 ? "settles" : "chaotic" }' | sort | uniq -c
   1345 chaotic
    614 dies
   2137 settles
$ life run --soup 25x25 --count 1000 --every 1 -o pairs.npy
$ /usr/bin/python3 -c '
> import numpy as np
> boards, successors = np.load("pairs.npy").reshape(-1, 2, 25, 25).swapaxes(0, 1)
> print(boards.shape, boards.mean().round(2), successors.mean().round(2))'
(1000, 25, 25) 0.5 0.27
