"""Many boards at once, as NumPy's arrays."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from life import _core
from life._arguments import (
    LARGEST_SEED,
    Count,
    Path,
    States,
    new_array,
    rule_of,
    stacked,
    states_of,
    text,
    thread_count,
    whole,
    wholes,
)
from life._errors import Error
from life._frame import Frame

Rules = Path | Iterable[Path]


class Settled(NamedTuple):
    """What `settle` found. For a single board, `generations` and `periods` are single numbers."""

    boards: States
    """Each board at the first generation that repeats an earlier one, or else at the limit."""
    generations: NDArray[np.int64]
    """The number of that generation."""
    periods: NDArray[np.int64]
    """How many generations before it the board was the same, or 0 if it has not repeated."""


def _states_of_boards(boards: Any) -> States:
    # NumPy would take a frame's cells, and leave its rule and its board behind.
    if any(isinstance(one, Frame) for one in (boards if isinstance(boards, list | tuple) else [boards])):
        raise Error("a frame has its own rule and board; use frame.advance(n) or life.info, or give frame.to_array()")
    return states_of(boards)


def _one_or_each(values: Any) -> list[Any]:
    if isinstance(values, set | frozenset):
        raise Error("a set does not say which value is for which board; give a list")
    is_one = isinstance(values, (int, str, bytes, os.PathLike)) or not np.iterable(values)
    return [values] if is_one else list(values)


def _job(states: States, counts: list[int], rule: Rules, topology: str, threads: int | None) -> _core.ArrayJob:
    rules = [rule_of(one) for one in _one_or_each(rule)]
    return _core.ArrayJob(stacked(states), counts, rules, text(topology, "topology"), thread_count(threads))


def step(
    boards: ArrayLike,
    n: Count | Iterable[Count] = 1,
    *,
    rule: Rules = "B3/S23",
    topology: str = "wrap",
    threads: int | None = None,
) -> States:
    """Returns the boards `n` generations later, as a new uint8 array.

    `boards` has the shape (H, W) or (N, H, W), with 0 for a dead cell. `n` and `rule` may each be one
    for all, or a sequence with one for each board. `topology` is "wrap", "bounded", or a twisted board
    such as "K30*,20". `threads` limits the cores that are used, and changes no result.
    """
    states = _states_of_boards(boards)
    job = _job(states, [whole(one, "n") for one in _one_or_each(n)], rule, topology, threads)
    result = new_array(states.shape)
    job.advance(result)
    return result


def populations(
    boards: ArrayLike, n: Count, *, rule: Rules = "B3/S23", topology: str = "wrap", threads: int | None = None
) -> NDArray[np.int64]:
    """Returns the population of each board in generations 0 to `n`.

    The shape is (N, n + 1), or (n + 1,) for a single board. The other arguments are those of `step`.
    """
    states, last = _states_of_boards(boards), whole(n, "n")
    job = _job(states, [last], rule, topology, threads)
    result = new_array((*states.shape[:-2], last + 1), np.int64)
    job.count(result)
    return result


def settle(
    boards: ArrayLike,
    limit: Count = 100_000,
    *,
    rule: Rules = "B3/S23",
    topology: str = "wrap",
    threads: int | None = None,
) -> Settled:
    """Runs each board until it repeats an earlier generation, but for no more than `limit`.

    The other arguments are those of `step`.
    """
    states = _states_of_boards(boards)
    job = _job(states, [whole(limit, "limit", 0, 10**18)], rule, topology, threads)
    last = new_array(states.shape)
    generations, periods = (new_array(states.shape[:-2], np.int64) for _ in range(2))
    job.settle(last, generations, periods)
    return Settled(last, generations[()], periods[()])


def soups(count: Count, shape: tuple[int, int], density: float = 0.5, seed: int = 0) -> States:
    """Returns `count` random boards of the shape (height, width), whose seeds count up from `seed`.

    They have the same cells as those of `life run --soup`, on every machine and in every release.
    """
    boards = whole(count, "count")
    first = whole(seed, "seed", 0, LARGEST_SEED - max(boards - 1, 0))
    if not isinstance(density, int | float | np.integer | np.floating) or not 0 <= density <= 1:
        raise Error(f"density={density!r} is no share of the cells; give a number from 0 to 1")
    result = new_array((boards, *wholes(shape, "shape", "(height, width)")))
    _core.fill_soups(result, float(density), first)
    return result
