"""Frames from files, built-ins and text."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from life import _core
from life._arguments import Path, ReadOptions, read_options
from life._errors import Error
from life._frame import Frame

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _each(reader: _core.Reader) -> Iterator[Frame]:
    # A generator also keeps two threads from using the reader at once.
    while (frame := reader.next()) is not None:
        yield Frame(frame)


def frames(path: Path, **options: "Unpack[ReadOptions]") -> Iterator[Frame]:
    """Yields each frame of a file in turn, without holding them all. The options are those of `read`."""
    if not isinstance(path, str | os.PathLike):
        raise Error(f"a {type(path).__name__} is no path; give a file's name, or its contents to life.parse")
    if "\n" in os.fspath(path):
        raise Error("a path has no line breaks; give a pattern's own text to life.parse")
    return _each(_core.Reader(path, None, read_options(options)))


def read(path: Path, **options: "Unpack[ReadOptions]") -> Frame:
    """Returns the first frame of a file in any format, or a built-in such as "@glider".

    A drawing is its own wrapped board, and RLE lies on the infinite plane, unless the file or an option
    says otherwise. The options are `rule`, `topology`, `size=(width, height)`, `at=(x, y)`, `format`,
    `glyphs` (the live one and then the dead one), `strict` and `keep_states`, as in `life run`.
    """
    return next(frames(path, **options))


def parse(text: str | bytes, **options: "Unpack[ReadOptions]") -> Frame:
    """Returns the first frame of a file's contents. The options are those of `read`."""
    if not isinstance(text, str | bytes):
        raise Error(f"a {type(text).__name__} is no text; give an array to Frame.from_array")
    data = text.encode(errors="surrogateescape") if isinstance(text, str) else text
    return next(_each(_core.Reader("<text>", data, read_options(options))))
