## Each command here replaces what the same command printed in 1.2. The heading says why.
