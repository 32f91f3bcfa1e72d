"""Frames, paths and arrays, as the starts of a job."""

import os
from collections.abc import Iterator
from typing import Any

from numpy.typing import ArrayLike

from life import _core
from life._arguments import BoardOptions, Path, read_options, stacked, states_of, thread_count
from life._errors import Error
from life._frame import Frame

Start = Frame | Path | ArrayLike


def starts_of(given: Any, threads: int | None, options: BoardOptions, *, on_plane: bool) -> _core.Starts:
    read = read_options(options, on_plane=on_plane)
    given = list(given) if isinstance(given, Iterator | set | frozenset) else given
    is_list = isinstance(given, list | tuple) and (not given or isinstance(given[0], Frame | str | os.PathLike))
    starts = given if is_list else [given]
    if all(isinstance(start, str | os.PathLike) for start in starts):
        return _core.Starts([], list(starts), read, thread_count(threads))
    # A job takes its frames before its files, so files among frames are read here, to keep their order.
    frames: list[_core.Frame] = []
    for start in starts:
        if isinstance(start, str | os.PathLike):
            frames += iter(_core.Reader(start, None, read).next, None)
        elif not isinstance(start, Frame):
            frames += _core.place_array(stacked(states_of(start)), read)
        elif any(value is not None for value in options.values()):
            raise Error("a frame has its own rule and board; give those where you read it or make it")
        else:
            frames.append(start._frame)
    return _core.Starts(frames, [], read, thread_count(threads))
