## Each command here replaces what the same command printed in 1.1. The heading says why.
