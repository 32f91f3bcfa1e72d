"""Turns what users pass into what the library takes, or raises `Error`."""

import functools
import operator
import os
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from life import _core
from life._errors import Error, LimitError

States = NDArray[np.uint8]
Path = str | os.PathLike[str]
Count = SupportsIndex | float

LARGEST_COORDINATE = 10**18
LARGEST_SEED = 2**64 - 1


class BoardOptions(TypedDict, total=False):
    """Overrides of an input's rule and board, as the command's options of the same names."""

    rule: Path | None
    topology: str | None
    size: tuple[int, int] | None
    at: tuple[int, int] | None


class ReadOptions(BoardOptions, total=False):
    """`format` is the command's `--from`, and `glyphs` is its `--in-glyphs`."""

    format: str | None
    glyphs: str | None
    strict: bool
    keep_states: bool


def whole(value: Any, name: str, least: int | None = 0, most: int | None = None) -> int:
    """A float such as 1e6 is welcome, unless it is too large to be the number that was typed."""
    if isinstance(value, float | np.floating) and float(value).is_integer():
        if abs(float(value)) > 2**53:
            raise Error(f"{name}={value} is a float, and not exact; write an integer, such as 10**30")
        value = int(value)
    try:
        number = operator.index(value)
    except TypeError:
        raise Error(f"{name}={value!r} is not a whole number; give an integer") from None
    if least is not None and number < least:
        raise Error(f"{name}={number} is too small; give {least} or more")
    if most is not None and number > most:
        raise Error(f"{name} is too large; give at most {most}")
    return number


def wholes(values: Any, name: str, meaning: str, least: int | None = 0, most: int | None = None) -> list[int]:
    """`meaning` names the numbers, such as "(x, y)"."""
    numbers = list(values) if isinstance(values, Iterable) and not isinstance(values, str) else []
    if len(numbers) != meaning.count(",") + 1:
        raise Error(f"{name}={values!r} has the wrong form; give {meaning}")
    return [whole(number, name, least, most) for number in numbers]


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise Error(f"{name}={value!r} is not text; give a string")
    return value


def thread_count(threads: int | None) -> int:
    return 0 if threads is None else whole(threads, "threads", 1, 4096)


_parse_rule = functools.lru_cache(maxsize=1024)(_core.Rule)


def rule_of(rule: Path) -> _core.Rule:
    name = os.fspath(rule) if isinstance(rule, os.PathLike) else text(rule, "rule")
    # A file may change between two calls.
    return _core.Rule(name) if name.lower().endswith((".rule", ".table", ".tree")) else _parse_rule(name)


def read_options(options: BoardOptions | ReadOptions, *, on_plane: bool = False) -> _core.ReadOptions:
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    result = _core.ReadOptions()
    result.set_flags(bool(given.pop("strict", False)), bool(given.pop("keep_states", False)), on_plane)
    for name, value in given.items():
        match name:
            case "rule":
                result.set_rule(rule_of(value))
            case "size":
                width, height = wholes(value, name, "(width, height)", 1, LARGEST_COORDINATE)
                result.set_size((width, height))
            case "at":
                result.set_at(*wholes(value, name, "(x, y)", None))
            case "topology" | "format" | "glyphs":
                getattr(result, f"set_{name}")(text(value, name))
            case _:
                raise TypeError(f"unexpected keyword argument {name!r}")
    return result


def states_of(boards: ArrayLike, *, only_one: bool = False) -> States:
    """The same shape as contiguous bytes. It may share the caller's memory, and is never written to."""
    try:
        array = np.asarray(boards)
    except ValueError:
        raise Error("the rows or the boards are not all of one size; give a rectangular array") from None
    if array.dtype.kind not in "biuf":
        raise Error(f"values of the type {array.dtype} are no states; give booleans, integers or whole floats")
    if array.ndim not in ((2,) if only_one else (2, 3)):
        wanted = "(height, width)" if only_one else "(height, width) or (boards, height, width)"
        raise Error(f"the array has the shape {array.shape}; give one of the shape {wanted}")
    if np.ma.is_masked(boards):
        raise Error("some cells of the array are masked, and so have no state; give array.filled(0)")
    if array.dtype in (np.bool_, np.uint8):
        return np.ascontiguousarray(array, np.uint8)
    with np.errstate(invalid="ignore"):
        states = array.astype(np.uint8, order="C")
    # A byte compares as its own number, so -1 differs from the 255 that it became.
    if not np.array_equal(states, array):
        index = np.argwhere(states != array)[0].tolist()
        raise Error(
            f"the value {array[tuple(index)]} at {index} is no state; "
            "use 0 for a dead cell and 1 for a live one, or up to 255 in a rule with more states"
        )
    return states


def stacked(states: States) -> States:
    """With an axis of boards, even if there is only one."""
    return states if states.ndim == 3 else states[np.newaxis]


def new_array(shape: tuple[int, ...], dtype: DTypeLike = np.uint8) -> NDArray[Any]:
    try:
        return np.empty(shape, dtype)
    except (MemoryError, ValueError):
        raise LimitError(f"an array of the shape {shape} does not fit in memory; ask for a smaller one") from None
