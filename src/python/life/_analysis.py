"""What a pattern is, and what it leaves behind."""

import dataclasses
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal

from numpy.typing import ArrayLike

from life import _core
from life._arguments import BoardOptions, Count, Path, read_options, rule_of, stacked, states_of, thread_count, whole
from life._errors import Error
from life._frame import Frame

if TYPE_CHECKING:
    from typing_extensions import Unpack

Start = Frame | Path | ArrayLike


@dataclasses.dataclass(frozen=True)
class Info:
    """What `life info` prints. A figure is None unless it applies and has been proved."""

    kind: Literal["still-life", "oscillator", "spaceship", "dies", "settles", "gun", "puffer", "rake", "unknown"]
    population: int
    period: int | None
    dx: int
    """How far it moves to the right in one period."""
    dy: int
    """How far it moves down in one period."""
    speed: str | None
    apgcode: str | None
    name: str | None
    lifespan: int | None
    """The generations until its population is periodic for good."""
    final_population: int | None
    emits: dict[str, int]
    """What a gun, a puffer or a rake sends out in one period, as counts by apgcode."""


def _starts(given: Any, limit: Count, threads: int | None, options: BoardOptions) -> _core.Starts:
    read = read_options(options, on_plane=True)
    given = list(given) if isinstance(given, Iterator | set | frozenset) else given
    is_list = isinstance(given, list | tuple) and (not given or isinstance(given[0], Frame | str | os.PathLike))
    frames: list[_core.Frame] = []
    files: list[Path] = []
    for start in given if is_list else [given]:
        if isinstance(start, str | os.PathLike):
            files.append(start)
        elif not isinstance(start, Frame):
            frames += _core.place_array(stacked(states_of(start)), read)
        elif any(value is not None for value in options.values()):
            raise Error("a frame has its own rule and board; give those where you read it or make it")
        else:
            frames.append(start._frame)
    return _core.Starts(frames, files, read, whole(limit, "limit"), thread_count(threads))


def info(
    start: Start, limit: Count = 100_000, *, threads: int | None = None, **options: "Unpack[BoardOptions]"
) -> Info:
    """Says what a pattern is, looking up to `limit` generations ahead.

    A frame is judged on its own board. A path, a built-in or an array lies on the infinite plane, unless
    its file or the options `rule`, `topology`, `size` and `at` say otherwise.
    """
    found = _starts(start, limit, threads, options).info()
    if len(found) != 1:
        raise Error(f"there are {len(found)} patterns here; call life.info for each one")
    return Info(**found[0])


def census(
    starts: Start | Iterable[Frame | Path],
    limit: Count = 100_000,
    *,
    threads: int | None = None,
    **options: "Unpack[BoardOptions]",
) -> Counter[str]:
    """Runs each start until it settles, and counts all their objects by apgcode, commonest first.

    `starts` is an array of one or many boards, or any number of frames and paths, which are placed as for
    `info`. A start that has not settled by `limit` counts as "unsettled".
    """
    return Counter(_starts(starts, limit, threads, options).census())


def common_name(apgcode: str, rule: Path = "B3/S23") -> str | None:
    """Returns the name of an object, such as "block" for "xs4_33", or None if it has none."""
    return _core.common_name(apgcode, rule_of(rule)) or None
