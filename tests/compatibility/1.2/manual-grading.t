$ life grade --watch -- life run @blinker -t wrap --size 7x7 -n 2 --every 1
evidence: 3 frames, with 6 of the rule's 18 (state, count) pairs; no edge was put to the test
1 passed, 0 failed
2> life: warning: this is weak evidence, since the frames use only a small part of the rule; a random start on a larger board would prove more
$ mkdir class
$ echo 'life run - -n $1 -t bounded -f grid' > class/ada.sh
$ echo 'life run - -n $1 -r B36/S23 -f grid' > class/bo.sh
$ echo 'life run - -n $(($1 + 1)) -f grid' > class/cy.sh
$ echo 'exit 1' > class/di.sh
$ life grade --each class -t any --save feedback --junit class.xml -- sh {submission} {n}
submission  runs   rule   edges  shapes  generations  score  mistakes
ada.sh      ok     ok     ok     ok      ok               1  -
bo.sh       ok     wrong  ok     ok      ok             0.8  wrong-rule
cy.sh       ok     ok     ok     ok      wrong          0.8  off-by-one
di.sh       wrong  wrong  wrong  wrong   wrong            0  -
[exit 1]
$ grep mistake feedback/cy.sh.feedback.txt
mistake: off-by-one: it runs one generation too many
