$ for rule in HighLife B2ceikn/S12 34/2H b13s012v MAPFkIn3g; do
>   life run @acorn -r $rule -n 10 -f json | jq -r '"\(.population) \(.rule[:30])"'
> done
12 B36/S23
3 B2-a/S12
3 B2/S34H
177 B13/S012V
0 MAPADMzzDMAAMwAMzPMMwAAzADMM//
$ echo 'o!' | life run -r W30 -n 4 -f grid
····*····
···***···
··**··*··
·**·****·
**··*···*
$ life run @brain-ship -n 1
! life gen=1 pop=4 rule=/2/3 states=3 topology=infinite origin=1,0 size=2x2
BA
BA
$ life info @brain-ship @wireworld-clock @bosco-bug -f json | jq -r '"\(.input) \(.kind) \(.period)"'
@brain-ship spaceship 1
@wireworld-clock oscillator 8
@bosco-bug spaceship 6
$ life run @xq4_153 -t 'K8*,5' -n 20 --every 20
! life gen=0 pop=5 rule=B3/S23 topology=K8*,5 size=8x5
········
···***··
·····*··
····*···
········

! life gen=20 pop=5 rule=B3/S23 topology=K8*,5 size=8x5
········
·····***
·····*··
······*·
········
$ for board in T8+3,5 C8,5 S6 T0,5 P0,5; do life run @xq4_153 -t $board -n 20 --cells none; done
! life gen=20 pop=5 rule=B3/S23 topology=T8+3,5 size=8x5
! life gen=20 pop=0 rule=B3/S23 topology=C8,5 size=8x5
! life gen=20 pop=2 rule=B3/S23 topology=S6 size=6x6
! life gen=20 pop=5 rule=B3/S23 topology=T0,5 origin=5,1 size=3x3
! life gen=20 pop=4 rule=B3/S23 topology=P0,5 origin=2,0 size=2x2
