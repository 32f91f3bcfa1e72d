## Each command here replaces what the same command printed in 1.1. The heading says why.
## The list of symmetries names those that were added
$ life run --symmetry D9
2> life: --symmetry: 'D9' is not one of Catagolue's usual symmetries; use C1, 8x32, C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1, D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1, D4_x4, D8_1, D8_4, 4x64, 2x128 or 1x256
[exit 2]
