"""The rival of `bench/run ensembles`: a million 25x25 soups and their successors, saved under the given name."""

import itertools
import sys

import numpy as np

boards = np.random.default_rng(0).integers(0, 2, (1_000_000, 25, 25), dtype=np.uint8)
nine = np.zeros_like(boards)
for shift in itertools.product((-1, 0, 1), repeat=2):
    nine += np.roll(boards, shift, (1, 2))
successors = (nine == 3) | ((nine == 4) & (boards == 1))
np.save(sys.argv[1], np.stack([boards, successors], axis=1))
