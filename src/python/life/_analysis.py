"""What a pattern is, and what it leaves behind."""

import dataclasses
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from life import _core
from life._arguments import BoardOptions, Count, Path, rule_of, whole
from life._errors import Error
from life._frame import Frame
from life._starts import Start, starts_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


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
    min_rule: str | None
    """With `rule_range=True`, the least isotropic rule in which it runs as it does."""
    max_rule: str | None
    """And the greatest."""


def info(
    start: Start,
    limit: Count = 100_000,
    *,
    rule_range: bool = False,
    threads: int | None = None,
    **options: "Unpack[BoardOptions]",
) -> Info:
    """Says what a pattern is, looking up to `limit` generations ahead.

    A frame is judged on its own board. A path, a built-in or an array lies on the infinite plane, unless
    its file or the options `rule`, `topology`, `size` and `at` say otherwise.
    """
    found = starts_of(start, threads, options, on_plane=True).info(whole(limit, "limit"), bool(rule_range))
    if len(found) != 1:
        raise Error(f"there are {len(found)} patterns here; call life.info for each one")
    return Info(**found[0])


def census(
    starts: Start | Iterable[Frame | Path],
    limit: Count = 100_000,
    *,
    linear: bool = False,
    threads: int | None = None,
    **options: "Unpack[BoardOptions]",
) -> Counter[str]:
    """Runs each start until it settles, and counts all their objects by apgcode, commonest first.

    `starts` is an array of one or many boards, or any number of frames and paths, which are placed as for
    `info`. A start that has not settled by `limit` counts as "unsettled". With `linear`, guns, puffers
    and rakes count under their yl codes.
    """
    return Counter(starts_of(starts, threads, options, on_plane=True).census(whole(limit, "limit"), bool(linear)))


def common_name(apgcode: str, rule: Path = "B3/S23") -> str | None:
    """Returns the name of an object, such as "block" for "xs4_33", or None if it has none."""
    return _core.common_name(apgcode, rule_of(rule)) or None
