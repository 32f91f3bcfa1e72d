"""The step that most people write, and `life.step` timed beside it. It prints rows for `bench/run python`."""

import functools
import json
import statistics
import timeit
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Boards = NDArray[np.uint8]


def roll_step(boards: Boards, n: int = 1) -> Boards:
    for _ in range(n):
        around = sum(np.roll(boards, (y, x), (-2, -1)) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y)
        boards = np.asarray((around == 3) | ((around == 2) & (boards == 1))).view(np.uint8)
    return boards


def seconds(call: Callable[[], Boards], repeats: int) -> float:
    return timeit.timeit(call, number=repeats) / repeats


def main() -> None:
    import life

    many, one = life.soups(20_000, (25, 31)), life.soups(1, (32, 32))[0]
    for name, boards, n, repeats, rounds in [
        ("20,000 boards of 25x31, one generation", many, 1, 5, 9),
        ("the same for 1,000 generations", many, 1000, 1, 1),
        ("one 32x32 board, one generation", one, 1, 2000, 9),
    ]:
        ours, theirs = functools.partial(life.step, boards, n, threads=1), functools.partial(roll_step, boards, n)
        if not np.array_equal(life.step(boards, min(n, 30)), roll_step(boards, min(n, 30))):
            raise SystemExit(f"the results differ: {name}")
        pairs = [(seconds(ours, repeats), seconds(theirs, repeats)) for _ in range(rounds)]
        print(json.dumps([name, *(statistics.median(side) for side in zip(*pairs, strict=True))]))


if __name__ == "__main__":
    main()
