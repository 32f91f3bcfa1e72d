"""Tests of golden files, and of other people's Life functions."""

import inspect
import os
import traceback
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from life import _core
from life._arguments import LARGEST_SEED, Path, ReadOptions, read_options, states_of, thread_count, whole
from life._errors import Error
from life._frame import Box, Frame

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Report(str):
    """The text that the command prints, and its counts. It is true if nothing failed.

    It is a string so that pytest shows all of it for `assert report.ok, report`.
    """

    passed: int
    failed: int
    skipped: int

    @property
    def ok(self) -> bool:
        """Whether nothing failed."""
        return self.failed == 0

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return str(self)


class GradeReport(Report):
    """The report of `grade`."""

    mistakes: list[str]
    """The codes of the mistakes that explain the function's answers, such as "half-wrap"."""


def check(paths: Path | Iterable[Path], *, threads: int | None = None, **options: "Unpack[ReadOptions]") -> Report:
    """Verifies golden files and claims, in files or folders, as `life check` does.

    A wrong frame is a failure in the report. A file that cannot be read raises `Error`, and so does
    finding nothing to check. The options are those of `read`.
    """
    files = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    if not all(isinstance(file, str | os.PathLike) for file in files):
        raise Error("check takes files and folders; save a trace with numpy.save or Frame.dumps, and give its path")
    text, *counts = _core.check(files, read_options(options), thread_count(threads))
    report = Report(text.decode(errors="replace"))
    report.passed, report.failed, report.skipped = counts
    return report


def _next_rows(tick: Callable[..., Any], frame: Frame, as_lists: bool) -> Frame:
    # On the plane, the margin is wide enough that the function's own edges make no difference.
    live = frame.bbox or Box(0, 0, 1, 1)
    box = Box(0, 0, *frame.size) if frame.size else Box(live.x - 2, live.y - 2, live.width + 4, live.height + 4)
    array = frame.to_array(box).astype(int)
    rows = array.tolist() if as_lists else array
    answer = tick(rows)
    states = states_of(
        rows if answer is None else answer if hasattr(answer, "__len__") else list(answer), only_one=True
    )
    if states.shape != array.shape:
        raise Error(f"it was given a board of the shape {array.shape}, and gave one of the shape {states.shape}")
    return Frame.from_array(states, topology="infinite", at=(box.x, box.y))


def _next_cells(tick: Callable[..., Any], frame: Frame) -> Frame:
    cells = set(frame.cells())
    answer = tick(cells, *frame.size) if frame.size and _takes(tick, 3) else tick(cells)
    return Frame.from_cells(cells if answer is None else answer)


def _takes(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def _describe(error: BaseException) -> str:
    if isinstance(error, Error):
        return str(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    text = f"{type(error).__name__}: {error} ({os.path.basename(place.filename)}, line {place.lineno})"
    if isinstance(error, AttributeError | TypeError):
        text += '; if it takes another form of board, give given="lists", "array" or "cells"'
    return text


def grade(
    tick: Callable[..., Any],
    *,
    topology: str | None = None,
    rule: Path = "B3/S23",
    given: Literal["lists", "array", "cells"] = "lists",
    size: tuple[int, int] | None = None,
    n: int | None = None,
    seed: int = 0,
    verbose: bool = False,
) -> GradeReport:
    """Tests a function that computes one generation, on about sixty boards, and names its mistakes.

    `tick` is given rows of 0 and 1 as lists or as an array, or else a set of (x, y) cells. It returns the
    next ones, or changes them in place. An exception in it fails that case. `topology` is "wrap" for rows
    and "infinite" for cells unless it is given, and "any" accepts whichever the function keeps to. `size`
    fixes the boards' (width, height), and `n` is the most generations of a case. `verbose` lists every case.
    """
    if not callable(tick):
        raise Error(f"a {type(tick).__name__} cannot be called; give the function itself, as in life.grade(tick)")
    if given not in ("lists", "array", "cells"):
        raise Error(f'given={given!r} is not known; use "lists", "array" or "cells"')

    def step(start: _core.Frame) -> _core.Frame | str:
        frame = Frame(start)
        try:
            return (_next_cells(tick, frame) if given == "cells" else _next_rows(tick, frame, given == "lists"))._frame
        except (Exception, SystemExit) as error:  # noqa: BLE001
            return _describe(error).encode(errors="replace").decode()

    board = topology or ("infinite" if given == "cells" and size is None else "wrap")
    options = read_options({"rule": rule, "topology": board, "size": size})
    generations = None if n is None else whole(n, "n", 1, np.iinfo(np.int32).max)
    text, passed, failed, skipped, mistakes = _core.grade(
        step, options, generations, whole(seed, "seed", 0, LARGEST_SEED), bool(verbose)
    )
    report = GradeReport(text.decode(errors="replace"))
    report.passed, report.failed, report.skipped, report.mistakes = passed, failed, skipped, mistakes
    return report
