$ life info @glider --rule-range -f json | jq -r '.min_rule, .max_rule'
B3aijn/S2ae3jnr
B2ikn34-r5-n678/S0234-k5678
$ echo '6bo$4bob2o$4bobo$4bo$2bo$obo!' | life census --linear
count  name                        apgcode
    6  blinker                     xp2_7
    1  glider                      xq4_153
    1  tub                         xs4_252
    1  block                       xs4_33
    1  block-laying switch engine  yl144_1_16_afb5f3db909e60548f086e22ee3353ac
$ life census @brain-ship
count  apgcode
    1  xq1_03_3
