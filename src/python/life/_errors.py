"""What the module raises and warns of."""

import sys
import warnings
from pathlib import Path


class Error(Exception):
    """Bad input, or a failed read or write. The message gives the place, the cause and a remedy."""


class LimitError(Error):
    """Memory or size ran out before there was an answer."""


class InputWarning(UserWarning):
    """Something is odd, or follows a default that may surprise, but need not stop the work."""


def warn(texts: list[str]) -> None:
    """Passes on the library's warnings, as coming from the line that called the module."""
    level = 1
    while Path(sys._getframe(level - 1).f_code.co_filename).parent == Path(__file__).parent:
        level += 1
    for text in dict.fromkeys(texts):
        warnings.warn(text, InputWarning, stacklevel=level)
