"""The rival of `bench/run ensembles`: a million 25x25 soups and their successors, saved under the given name."""

import sys

import numpy as np
from numpy_step import roll_step

boards = np.random.default_rng(0).integers(0, 2, (1_000_000, 25, 25), dtype=np.uint8)
np.save(sys.argv[1], np.stack([boards, roll_step(boards)], axis=1))
