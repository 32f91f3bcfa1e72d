"""Conway's Game of Life and its relatives, fast and exact.

Arrays of boards go to `step`, `populations` and `settle`. A `Frame` is one pattern on any board,
from `read`, `parse` or `Frame.from_array`. `info` and `census` say what patterns are, `reverse` finds
what came before one, and `check` and `grade` test other programs. The results are those of the `life` command.
"""

from life import _core
from life._analysis import Info, census, common_name, info
from life._arrays import Settled, populations, settle, soups, step
from life._errors import Error, InputWarning, LimitError
from life._frame import Box, Frame
from life._reading import frames, parse, read
from life._reports import GradeReport, Report, check, grade
from life._search import reverse, reverse_all

__version__ = _core.version()

__all__ = [
    "Box",
    "Error",
    "Frame",
    "GradeReport",
    "Info",
    "InputWarning",
    "LimitError",
    "Report",
    "Settled",
    "census",
    "check",
    "common_name",
    "frames",
    "grade",
    "info",
    "parse",
    "populations",
    "read",
    "reverse",
    "reverse_all",
    "settle",
    "soups",
    "step",
]

# Pickles and tracebacks then hold the public names, which stay the same from one release to the next.
for _name in __all__:
    globals()[_name].__module__ = __name__
