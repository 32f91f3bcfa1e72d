"""One pattern on its board."""

import gzip
import os
import pathlib
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, overload

from numpy.typing import ArrayLike, DTypeLike, NDArray

from life import _core
from life._arguments import (
    LARGEST_COORDINATE,
    Count,
    Path,
    States,
    new_array,
    read_options,
    rule_of,
    stacked,
    states_of,
    text,
    thread_count,
    whole,
    wholes,
)
from life._errors import Error

BinaryFormat = Literal["png", "gif", "pbm", "pgm", "npy"]
BINARY_FORMATS = ("png", "gif", "pbm", "pgm", "npy")
View = tuple[int, int, int, int]


class Box(NamedTuple):
    """A rectangle of cells. x runs right and y runs down."""

    x: int
    y: int
    width: int
    height: int


def _box_of(view: View) -> Box:
    x, y, width, height = wholes(view, "view", "(x, y, width, height)", None)
    return Box(x, y, whole(width, "the view's width", 1), whole(height, "the view's height", 1))


class Frame:
    """One generation of one pattern, with its rule and its board. It never changes.

    Frames come from `read`, `parse`, `frames`, `Frame.from_array` and `Frame.from_cells`. Two are equal
    if their cells, rules, boards and generations are. They can be hashed and pickled.
    """

    __slots__ = ("_frame",)

    def __init__(self, frame: _core.Frame) -> None:
        if not isinstance(frame, _core.Frame):
            raise TypeError("make a Frame with life.read, life.parse, Frame.from_array or Frame.from_cells")
        self._frame = frame

    @staticmethod
    def from_array(
        array: ArrayLike,
        *,
        rule: Path = "B3/S23",
        topology: str | None = None,
        size: tuple[int, int] | None = None,
        at: tuple[int, int] | None = None,
    ) -> "Frame":
        """Makes a frame of an array of the shape (H, W), which is its wrapped board unless told otherwise."""
        options = read_options({"rule": rule, "topology": topology, "size": size, "at": at})
        return Frame(_core.place_array(stacked(states_of(array, only_one=True)), options)[0])

    @staticmethod
    def from_cells(cells: Iterable[tuple[int, int]], *, rule: Path = "B3/S23") -> "Frame":
        """Makes a frame on the infinite plane, of the (x, y) of its live cells."""
        pairs = (wholes(cell, "cell", "(x, y)", -LARGEST_COORDINATE, LARGEST_COORDINATE) for cell in cells)
        return Frame(_core.Frame([(x, y) for x, y in pairs], rule_of(rule)))

    @property
    def population(self) -> int:
        """The number of cells that are not dead."""
        return self._frame.population()

    @property
    def generation(self) -> int:
        """How many generations it has run."""
        return self._frame.generation

    @property
    def rule(self) -> str:
        """The rule's name, such as "B3/S23"."""
        return self._frame.rule

    @property
    def topology(self) -> str:
        """The kind of board: "wrap", "bounded", "infinite", or a suffix of Golly's such as "K30*,20"."""
        return self._frame.topology

    @property
    def size(self) -> tuple[int, int] | None:
        """The board's (width, height), or None if a side is infinite."""
        return self._frame.size if all(self._frame.size) else None

    @property
    def bbox(self) -> Box | None:
        """The smallest box around the live cells, or None if there are none."""
        bounds = self._frame.bounds()
        return Box(*bounds) if bounds else None

    @property
    def name(self) -> str:
        """The name that its file gave it, which may be empty."""
        return self._frame.name.decode(errors="replace")

    def advance(self, n: Count = 1, *, threads: int | None = None) -> "Frame":
        """Returns the frame `n` generations later. `n` may be huge, such as 10**30."""
        return Frame(self._frame.advance(whole(n, "n"), thread_count(threads)))

    def cells(self) -> list[tuple[int, int]]:
        """Returns the (x, y) of the live cells, in reading order."""
        return self._frame.cells()

    def to_array(self, view: View | None = None) -> States:
        """Returns the states of the whole board or, on an infinite one, of the bounding box.

        `view` chooses other cells, as (x, y, width, height).
        """
        whole_box = Box(0, 0, *self.size) if self.size else self.bbox or Box(0, 0, 0, 0)
        box = whole_box if view is None else _box_of(view)
        states = new_array((box.height, box.width))
        self._frame.copy_states(box, states)
        return states

    @overload
    def dumps(self, format: BinaryFormat, *, view: View | None = None, scale: int | None = None) -> bytes: ...  # type: ignore[overload-overlap]
    @overload
    def dumps(self, format: str = "text", *, view: View | None = None, scale: int | None = None) -> str: ...
    def dumps(self, format: str = "text", *, view: View | None = None, scale: int | None = None) -> str | bytes:
        """Returns the frame in any format of `life run -f`, as bytes for png, gif, pbm, pgm and npy.

        `view` shows only the cells in (x, y, width, height), and `scale` gives a picture's pixels a cell.
        """
        data = self._bytes(format, view, scale)
        return data if format.lower() in BINARY_FORMATS else data.decode(errors="surrogateescape")

    def save(
        self, path: Path, format: str | None = None, *, view: View | None = None, scale: int | None = None
    ) -> None:
        """Writes a file, in the format that its name says unless one is given. `.gz` compresses it."""
        data = self._bytes(format or _core.format_to_write(path), view, scale)
        try:
            pathlib.Path(path).write_bytes(gzip.compress(data) if os.fspath(path).lower().endswith(".gz") else data)
        except OSError as error:
            raise Error(f"{path}: cannot write it: {error.strerror}; check the path and its permissions") from error

    def _bytes(self, format: str, view: View | None = None, scale: int | None = None) -> bytes:
        return self._frame.dumps(
            text(format, "format"),
            None if view is None else _box_of(view),
            None if scale is None else whole(scale, "scale", 1, 4096),
        )

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a frame holds no array, so it can only be copied into one")
        return self.to_array() if dtype is None else self.to_array().astype(dtype)

    def __eq__(self, other: object) -> bool:
        return self._frame.equals(other._frame) if isinstance(other, Frame) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._frame.hash(), self.generation))

    def __getstate__(self) -> tuple[object, ...]:
        return self._frame.state()

    def __setstate__(self, state: tuple[object, ...]) -> None:
        self._frame = _core.Frame.from_state(state)

    def __repr__(self) -> str:
        board = f"{self.topology} {self.size[0]}x{self.size[1]}" if self.size else self.topology
        return f"<life.Frame generation={self.generation} population={self.population} {self.rule} {board}>"

    def __str__(self) -> str:
        """The text frame, unless it would fill many screens."""
        box = self.size or (self.bbox or Box(0, 0, 0, 0))[2:]
        return self.dumps().rstrip("\n") if max(box) <= 1000 else repr(self)

    def _repr_png_(self) -> bytes:
        return self._bytes("png")
