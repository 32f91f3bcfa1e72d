"""Times whole processes, and prints tables."""

import json
import re
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build"
LIFE = str(BUILD / "life")

Command = Sequence[object]


@dataclass(frozen=True)
class Timing:
    rounds: tuple[float, ...]
    output: str

    @property
    def seconds(self) -> float:
        return statistics.median(self.rounds)

    def over(self, other: "Timing") -> float:
        """The median ratio of times that were taken side by side, which a busy spell hardly moves."""
        return statistics.median(ours / theirs for ours, theirs in zip(self.rounds, other.rounds))

    def less(self, set_up: "Timing") -> "Timing":
        return Timing(tuple(seconds - set_up.seconds for seconds in self.rounds), self.output)

    @property
    def population(self) -> int:
        """From the last line, which is life's CSV or bgolly's "generation: population"."""
        last = self.output.strip().splitlines()[-1]
        if match := re.fullmatch(r"[\d,]+: ([\d,]+)", last):
            return int(match[1].replace(",", ""))
        return int(last.split(",")[-6])


def once(command: Command, keep_output: bool = True) -> Timing:
    words = [str(word) for word in command]
    stdout = subprocess.PIPE if keep_output else subprocess.DEVNULL
    start = time.perf_counter()
    result = subprocess.run(words, stdout=stdout, stderr=subprocess.DEVNULL, text=True, check=True)
    return Timing((time.perf_counter() - start,), result.stdout or "")


def with_memory(command: Command) -> tuple[Timing, float]:
    """The timing, and the peak resident memory in bytes."""
    with tempfile.NamedTemporaryFile("r") as report:
        timing = once(["/usr/bin/time", "-f", "%M", "-o", report.name, *command])
        return timing, 1024 * float(report.read())


def race(*commands: Command, rounds: int = 5, keep_output: bool = True) -> list[Timing]:
    """The commands take turns, so that a busy spell hits all alike."""
    timings = [[once(command, keep_output) for command in commands] for _ in range(rounds)]
    return [Timing(tuple(timing.seconds for timing in column), column[0].output) for column in zip(*timings)]


def race_starts(*commands: Command, rounds: int = 15) -> list[Timing]:
    """For commands of a millisecond, where starting them from Python would be much of the time."""

    def medians() -> list[float]:
        with tempfile.NamedTemporaryFile("r") as report:
            once(
                [
                    "hyperfine",
                    "-N",
                    "--runs",
                    100,
                    "--export-json",
                    report.name,
                    *(shlex.join(map(str, command)) for command in commands),
                ]
            )
            return [result["median"] for result in json.load(report)["results"]]

    return [Timing(column, "") for column in zip(*(medians() for _ in range(rounds)))]


def twice_at_once(command: Command) -> Command:
    """Two copies share nothing, so they show the most that a second core can give."""
    return ["sh", "-c", '"$@" & "$@"; wait', "sh", *command]


def peak_rate() -> float:
    return float(once([BUILD / "peak"]).output)


def beside_peak(rate: Callable[[], float], rounds: int) -> tuple[float, float, float]:
    """The medians of the rate, of the peak, and of each rate over the peaks just around it."""
    peaks = [peak_rate()]
    rates = []
    for _ in range(rounds):
        rates.append(rate())
        peaks.append(peak_rate())
    ratios = [2 * value / (before + after) for value, before, after in zip(rates, peaks, peaks[1:])]
    return statistics.median(rates), statistics.median(peaks), statistics.median(ratios)


def require_same(*values: object) -> None:
    if len(set(values)) != 1:
        raise SystemExit(f"the results differ: {values}")


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("|", " | ".join(header), "|\n|" + "---|" * len(header))
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
