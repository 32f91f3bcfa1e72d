## Each command here replaces what the same command printed in a release. The heading says why.
