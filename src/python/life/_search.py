"""Running Life backwards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from life._arguments import BoardOptions, Count, Path, whole
from life._errors import Error, warn
from life._frame import Frame
from life._starts import Start, starts_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def reverse_all(
    starts: Start | Iterable[Frame | Path],
    n: Count = 1,
    *,
    margin: int | None = None,
    fewest: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
    **options: "Unpack[BoardOptions]",
) -> list[Frame | None]:
    """Returns what `reverse` would for each of many frames, paths or boards of an array, using all cores."""
    if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
        raise Error(f"timeout={timeout!r} is no time; give a number of seconds above 0")
    found = starts_of(starts, threads, options, on_plane=False).reverse(
        whole(n, "n"), None if margin is None else whole(margin, "margin"), bool(fewest), timeout
    )
    if fewest and any(frame and not is_least for frame, is_least in found):
        warn(["the time ran out, so a predecessor is not proved least; raise timeout="])
    return [None if frame is None else Frame(frame) for frame, _ in found]


def reverse(
    start: Start,
    n: Count = 1,
    *,
    margin: int | None = None,
    fewest: bool = False,
    timeout: float | None = None,
    **options: "Unpack[BoardOptions]",
) -> Frame | None:
    """Returns a frame that becomes `start` after `n` generations, or None if it is proved that there is none.

    On the plane it searches within `margin` cells of the bounding box, or else n + 1. `fewest` asks for one
    with the fewest live cells. After `timeout` seconds it raises `LimitError`, unless `fewest` has an answer by
    then, which comes with a warning. A path or an array is placed as by `read`, and takes its options.
    """
    found = reverse_all(start, n, margin=margin, fewest=fewest, timeout=timeout, **options)
    if len(found) != 1:
        raise Error(f"there are {len(found)} patterns here; give them to life.reverse_all")
    return found[0]
