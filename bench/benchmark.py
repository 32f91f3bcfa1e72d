"""The benchmark behind docs/performance.md. It stops if two programs or engines disagree."""

import csv
import json
import os
import platform
import random
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from measure import (
    BUILD,
    LIFE,
    Command,
    Timing,
    beside_peak,
    once,
    race,
    race_starts,
    require_same,
    table,
    twice_at_once,
    with_memory,
)

GOLLY = Path("/usr/share/golly/Patterns")
Rows = Iterator[list[object]]


def dense_run(size: str, generations: int, *options: object, threads: int = 1) -> Command:
    return [LIFE, "run", "--soup", size, "-n", generations, "-f", "csv", "-j", threads, "--engine", "dense", *options]


def area(size: str) -> int:
    width, height = size.split("x")
    return int(width) * int(height)


def generations_for(size: str, updates: float = 3e10) -> int:
    return max(int(updates / area(size)), 320)


def net_rate(run: Command, updates: int, set_up: float) -> float:
    return updates / (once(run).seconds - set_up)


def dense_runs(size: str, *options: object, threads: int = 1) -> Callable[[int], Command]:
    return lambda generations: dense_run(size, generations, *options, threads=threads)


def paired_runs(size: str) -> Callable[[int], Command]:
    return lambda generations: twice_at_once(dense_run(size, generations))


def net_times(size: str, runs: list[Callable[[int], Command]], rounds: int) -> list[Timing]:
    """Each run's time, less that of the same run for one generation."""
    commands = [run(generations) for run in runs for generations in (generations_for(size) + 1, 1)]
    times = race(*commands, rounds=rounds)
    return [whole.less(set_up) for whole, set_up in zip(times[::2], times[1::2])]


def bgolly(path: Path, generations: int, algorithm: str = "QuickLife") -> Command:
    return [
        "bgolly",
        "-a",
        algorithm,
        "-s",
        f"{GOLLY.parent}/Rules/",
        "-M",
        4000,
        "-m",
        generations,
        "-i",
        generations,
        path,
    ]


def soup_file(size: str, topology: str) -> Path:
    path = Path(f"{size}-{topology}.rle")
    once([LIFE, "run", "--soup", size, "-t", topology, "-n", 0, "-o", path])
    return path


def dense() -> None:
    def rows() -> Rows:
        for size in ["1024x1024", "1000x1000", "4096x4096", "4097x4095", "32768x32768"]:
            for topology in ["wrap", "bounded"]:
                huge = area(size) > 1e9
                generations = generations_for(size)
                starts = [with_memory(dense_run(size, 1, "-t", topology)) for _ in range(2)]
                set_up = min(timing.seconds for timing, _ in starts)
                run = dense_run(size, generations + 1, "-t", topology)
                rate, peak, ratio = beside_peak(
                    partial(net_rate, run, area(size) * generations, set_up), 3 if huge else 9
                )
                rival = "-"
                if not huge:
                    path, few = soup_file(size, topology), 256 if area(size) < 2e6 else 64
                    golly, load = race(bgolly(path, few), ["bgolly", "-m", 0, path], rounds=3)
                    require_same(golly.population, once(dense_run(size, few, "-t", topology)).population)
                    rival = f"{area(size) * few / golly.less(load).seconds / 1e9:.2f}"
                bits = f"{8 * starts[0][1] / area(size):.2f}" if huge else "-"
                yield [size, topology, f"{rate / 1e9:.0f}", f"{peak / 1e9:.1f}", f"{ratio:.1f}", rival, bits]

    table(["Board", "Topology", "G updates/s", "Peak G ops/s", "Updates per op", "bgolly G/s", "Bits a cell"], rows())


def threads() -> None:
    def rows() -> Rows:
        for size in ["256x256", "1024x1024", "2048x2048", "4096x4096", "16384x16384"]:
            two, one, apart, auto = net_times(
                size,
                [
                    dense_runs(size, threads=2),
                    dense_runs(size),
                    paired_runs(size),
                    dense_runs(size, "--engine", "auto"),
                ],
                15,
            )
            yield [size, f"{one.over(two):.2f}", f"{2 * one.over(apart):.2f}", f"{auto.over(one):.2f}"]

    table(["Board", "Two threads against one", "Two separate runs", "auto's time over dense's"], rows())


def rules() -> None:
    cases = [
        ("-r", rule)
        for rule in ["B36/S23", "B3678/S34678", "B2-a/S12", "B3/S2-i34q", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"]
    ]
    cases += [("-t", board) for board in ["T1024+5,1024", "K1024*,1024", "C1024,1024", "S1024"]]
    size = "1024x1024"

    def rows() -> Rows:
        for case in cases:
            life, other = net_times(size, [dense_runs(size), dense_runs(size, *case)], 7)
            yield [
                f"`{case[1]}`",
                f"{area(size) * generations_for(size) / other.seconds / 1e9:.1f}",
                f"{life.over(other):.3f}",
            ]

    table(["Rule or board", "G updates/s", "Share of B3/S23 on a torus"], rows())


def io() -> None:
    def rows() -> Rows:
        once([LIFE, "run", "@glider", "-n", 0, "-t", "infinite", "-o", "glider.rle"])
        ours, golly = race_starts([LIFE, "run", "glider.rle", "-n", 100], bgolly(Path("glider.rle"), 100))
        yield [
            "a glider for 100 generations",
            f"{1000 * ours.seconds:.2f} ms",
            f"{ours.over(golly):.2f} of bgolly's time",
        ]
        bgolly_start = golly.seconds

        path = soup_file("4096x4096", "infinite")
        ours, golly = race([LIFE, "run", path, "-n", 0, "-f", "csv"], ["bgolly", "-m", 0, path])
        require_same(ours.population, golly.population)
        yield [
            "loading a 4096² soup from RLE",
            f"{1000 * ours.seconds:.0f} ms",
            f"{golly.over(ours):.1f} times as fast as bgolly",
        ]

        for name in ["text", "json"]:
            command = [LIFE, "run", "--soup", "256x256", "-n", 2000, "--every", 1, "-f", name]
            size = len(once(command).output.encode())
            seconds = race(command, keep_output=False)[0].seconds
            yield [f"`--every 1` on 256², as {name}", f"{size / seconds / 1e6:.0f} MB/s", ""]

        os.mkdir("golden")
        for seed in range(1000):
            once([LIFE, "run", "--soup", "16x16", "--seed", seed, "-n", 20, "--every", 5, "-o", f"golden/{seed}.txt"])
        seconds = race([LIFE, "check", "golden"])[0].seconds
        yield [
            "`check` on 1,000 files of five 16² frames",
            f"{1000 * seconds:.0f} ms",
            f"{seconds / bgolly_start:.0f} starts of bgolly",
        ]

        seconds = race([LIFE, "run", GOLLY / "Life/Breeders/breeder.lif", "-n", "1e9", "-f", "png"], keep_output=False)[
            0
        ].seconds
        yield ["the breeder at generation 10^9, as PNG", f"{1000 * seconds:.0f} ms", ""]

    table(["Work", "life", "Against bgolly"], rows())


def plane(engine: str, algorithm: str, patterns: dict[str, int]) -> None:
    ratios: list[float] = []

    def rows() -> Rows:
        for name, power in patterns.items():
            path = soup_file("1024x1024", "infinite") if name == "soup" else next(GOLLY.rglob(name + ".*"))
            run = [LIFE, "run", path, "-n", 2**power, "-f", "csv", "-j", 1, "--engine"]
            golly, golly_bytes = with_memory(bgolly(path, 2**power, algorithm))
            if golly.seconds < 4:
                golly = race(bgolly(path, 2**power, algorithm), rounds=3)[0]
            if engine == "sparse":
                ours, auto, rival, two = race(
                    [*run, engine], [*run, "auto"], [*run, "hashlife"], [*run, engine, "-j", 2], rounds=7
                )
                require_same(ours.output, rival.output, two.output)
                best, extra = min(ours.seconds, rival.seconds), ours.over(two)
            else:
                ours, auto = race([*run, engine], [*run, "auto"], rounds=3)
                best, extra = ours.seconds, with_memory([*run, engine])[1] / golly_bytes
                if name == "lidka-predecessor":
                    best = min(best, race([*run, "sparse"])[0].seconds)
            require_same(ours.population, auto.population, golly.population)
            ratios.append(golly.seconds / ours.seconds)
            yield [
                name,
                f"2^{power}",
                f"{golly.seconds:.2f}",
                f"{ours.seconds:.3f}",
                f"{ratios[-1]:.1f}",
                f"{extra:.2f}",
                f"{auto.seconds / best:.2f}",
            ]
        yield ["geometric mean", "", "", "", f"{statistics.geometric_mean(ratios):.1f}", "", ""]

    table(
        [
            "Pattern",
            "Generations",
            "Seconds in bgolly",
            "Seconds in life",
            "Times as fast",
            "Two threads against one" if engine == "sparse" else "Share of its memory",
            "auto's time over our best",
        ],
        rows(),
    )


def hashlife() -> None:
    plane(
        "hashlife",
        "HashLife",
        {
            "metapixel-galaxy": 20,
            "unlimited-novelty": 18,
            "Turing-Machine-3-state": 20,
            "lidka-predecessor": 15,
            "hexadecimal": 18,
            "catacryst": 22,
            "gotts-dots": 40,
        },
    )


def sparse() -> None:
    plane(
        "sparse",
        "QuickLife",
        {
            "breeder": 13,
            "spacefiller": 14,
            "Turing-Machine-3-state": 14,
            "ark1": 16,
            "lidka-predecessor": 15,
            "soup": 13,
        },
    )


def giants(folder: Path) -> None:
    powers = {"gemini": 17, "caterpillar": 8, "centipede": 10, "pi": 28, "linear-propagator": 23, "0hd-demonoid": 18}
    ratios: list[float] = []
    shares: list[float] = []

    def rows() -> Rows:
        for name, power in powers.items():
            for path in sorted(folder.glob(name + "[.-]*")):
                golly, golly_bytes = with_memory(bgolly(path, 2**power, "HashLife"))
                run = [LIFE, "run", path, "-n", 2**power, "-f", "csv", "-j"]
                _, our_bytes = with_memory([*run, 1])
                ours, two, apart = race([*run, 1], [*run, 2], twice_at_once([*run, 1]), rounds=3)
                require_same(ours.population, golly.population)
                require_same(ours.output, two.output)
                ratios.append(golly.seconds / ours.seconds)
                shares.append(apart.over(two) / 2)
                yield [
                    name,
                    f"2^{power}",
                    f"{golly.seconds:.1f}",
                    f"{ours.seconds:.1f}",
                    f"{ratios[-1]:.1f}",
                    f"{our_bytes / golly_bytes:.2f}",
                    f"{shares[-1]:.2f}",
                ]
        if not ratios:
            raise SystemExit(f"{folder} has none of these patterns: {', '.join(powers)}")
        yield [
            "geometric mean",
            "",
            "",
            "",
            f"{statistics.geometric_mean(ratios):.1f}",
            "",
            f"{statistics.geometric_mean(shares):.2f}",
        ]
        for path in folder.glob("gemini[.-]*"):
            run = [LIFE, "run", path, "-n", 20, "-f", "csv", "-j", 1]
            golly, golly_bytes = with_memory(bgolly(path, 20, "HashLife"))
            ours, our_bytes = with_memory(run)
            require_same(ours.population, golly.population)
            yield [
                "gemini",
                20,
                f"{golly.seconds:.1f}",
                f"{ours.seconds:.1f}",
                f"{golly.over(ours):.1f}",
                f"{our_bytes / golly_bytes:.2f}",
                "",
            ]

    table(
        [
            "Pattern",
            "Generations",
            "Seconds in bgolly",
            "Seconds in life",
            "Times as fast",
            "Share of its memory",
            "Two threads against two separate runs",
        ],
        rows(),
    )


def states() -> None:
    """Many states and wide neighbourhoods, each beside Golly's own algorithm for it."""
    size = "1024x1024"
    tables: list[float] = []

    def row(work: str, path: Path, generations: int, algorithm: str) -> list[object]:
        golly = once(bgolly(path, generations, algorithm))
        ours = race([LIFE, "run", path, "-n", generations, "-f", "csv", "-j", 1], rounds=3)[0]
        require_same(ours.population, golly.population)
        if algorithm == "RuleLoader":
            tables.append(golly.seconds / ours.seconds)
        return [
            work,
            f"{generations:,}",
            f"{golly.seconds:.2f}",
            f"{ours.seconds:.3f}",
            f"{golly.seconds / ours.seconds:.1f}",
        ]

    def rows() -> Rows:
        for rule, generations, algorithm in [
            ("/2/3", 256, "Generations"),
            ("345/2/4", 256, "Generations"),
            ("Bosco", 1024, "Larger than Life"),
            ("R10,C0,M1,S100..180,B100..140,NC", 64, "Larger than Life"),
        ]:
            once([LIFE, "run", "--soup", size, "-r", rule, "-n", 0, "-o", "soup.rle"])
            yield row(f"`{rule}`", Path("soup.rle"), generations, algorithm)
        for name, power in {"primes.mc": 22, "Evoloop.rle": 14, "SDSR-Loop.rle": 13, "Devore-rep.rle": 22}.items():
            yield row(name, next(GOLLY.rglob(name)), 2**power, "RuleLoader")
        yield ["geometric mean of the four tables", "", "", "", f"{statistics.geometric_mean(tables):.1f}"]

    def steady_rows() -> Rows:
        for rule in ["/2/3", "345/2/4"]:
            life, other = net_times(size, [dense_runs(size), dense_runs(size, "-r", rule)], 7)
            yield [
                f"`{rule}`",
                f"{area(size) * generations_for(size) / other.seconds / 1e9:.1f}",
                f"{life.over(other):.3f}",
            ]

    table(["Rule or pattern", "Generations", "Seconds in bgolly", "Seconds in life", "Times as fast"], rows())
    table(["Rule", "G updates/s", "Share of B3/S23"], steady_rows())


def identify() -> None:
    patterns = {
        "the R-pentomino": "@r-pentomino",
        "the Gosper gun": "@gosper-gun",
        "the Simkin gun": "@simkin-gun",
        "a block-laying switch engine": "engine.rle",
    }
    Path("engine.rle").write_text("6bo$4bob2o$4bobo$4bo$2bo$obo!\n")
    times = race(*([LIFE, "info", path, "-j", 1] for path in patterns.values()), rounds=21)
    table(
        ["Pattern", "Milliseconds"], [[name, f"{1000 * timing.seconds:.1f}"] for name, timing in zip(patterns, times)]
    )


def cliffs() -> None:
    """Work that a simple choice of method makes far too slow, each beside a fair yardstick."""

    def life(words: str) -> Command:
        return [LIFE, *words.split(), "-j", 1]

    def write_cells(name: str, corners: list[tuple[int, int]], shape: list[tuple[int, int]]) -> None:
        Path(name).write_text("#Life 1.06\n" + "".join(f"{x + i} {y + j}\n" for x, y in corners for i, j in shape))

    chance = random.Random(1)
    write_cells(
        "blinkers.lif",
        [(chance.randrange(10**6), chance.randrange(10**6)) for _ in range(100_000)],
        [(0, 0), (1, 0), (2, 0)],
    )
    for count in [10_000, 40_000]:
        write_cells(
            f"gliders-{count}.lif", [(0, 20 * i) for i in range(count)], [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]
        )
    for name, order in [("sorted", list(range(10_000))), ("shuffled", chance.sample(range(10_000), 10_000))]:
        Path(f"{name}.rle").write_text("".join(f"#C life-expect gen={n} pop=5\n" for n in order) + "bo$2bo$3o!\n")
    once(life("run blinkers.lif -n 0 -o blinkers.mc"))
    once(life("run @acorn -t infinite -n 0 -o acorn.rle"))
    wolfram = "run --soup 1x1 --density 1 -t infinite -r W30 -n 20000 -f csv"
    cases: list[tuple[str, Command, str, Command]] = [
        (
            "a glider on a 200x199 torus, 10^12 generations",
            life("run @glider --size 200x199 -n 1e12"),
            "`--until-stable`",
            life("run @glider --size 200x199 -n 1e6 --until-stable"),
        ),
        (
            "100,000 scattered blinkers, 20 generations",
            life("run blinkers.mc -n 20 -f csv"),
            "bgolly's HashLife",
            bgolly(Path("blinkers.mc"), 20, "HashLife"),
        ),
        ("one cell in W30, 20,000 generations", life(wolfram), "`--engine sparse`", life(wolfram + " --engine sparse")),
        (
            "`info --plot` on the Gosper gun",
            life("info @gosper-gun --plot a.svg"),
            "`--engine hashlife`",
            life("info @gosper-gun --plot a.svg --engine hashlife"),
        ),
        (
            "a 2000x64 soup on the strip `P0,64`, 20,000 generations",
            life("run --soup 2000x64 -t P0,64 -n 20000 -f csv"),
            "a bounded board 24,000 wide",
            life("run --soup 2000x64 -t bounded --size 24000x64 -n 20000 -f csv"),
        ),
        (
            "the Gosper gun on a 100,000² torus, 300,000 generations",
            life("run @gosper-gun --size 100000x100000 -n 3e5 -f csv"),
            "100,000 generations, before the seam",
            life("run @gosper-gun --size 100000x100000 -n 1e5 -f csv"),
        ),
        (
            "each of the acorn's first 20,000 populations",
            life("run acorn.rle -n 2e4 --every 1 --cells none"),
            "bgolly's",
            ["bgolly", "-m", 20_000, "-i", 1, "acorn.rle"],
        ),
        (
            "`census` of 40,000 parallel gliders",
            life("census gliders-40000.lif"),
            "10,000",
            life("census gliders-10000.lif"),
        ),
        ("`info` on them", life("info gliders-40000.lif"), "10,000", life("info gliders-10000.lif")),
        ("`check` of 10,000 shuffled claims", life("check shuffled.rle"), "sorted ones", life("check sorted.rle")),
        (
            "`info` on 300 16² soups",
            life("info --soup 16x16 --count 300"),
            "`census`",
            life("census --soup 16x16 --count 300"),
        ),
    ]

    def rows() -> Rows:
        for work, command, yardstick, other in cases:
            ours, theirs = race(command, other, rounds=3, keep_output=False)
            yield [work, f"{ours.seconds:.2f}", yardstick, f"{ours.over(theirs):.1f}"]

    table(["Work", "Seconds", "Yardstick", "Time over the yardstick's"], rows())


def growth() -> None:
    """Work whose time must grow no faster than its size."""

    def folder(count: int) -> Command:
        os.mkdir(f"in{count}")
        os.mkdir(f"out{count}")
        for number in range(count):
            Path(f"in{count}/{number}.rle").write_text("bo$2bo$3o!\n")
        return [LIFE, "run", f"in{count}", "-n", 0, "--split", "-o", f"out{count}/%d.rle"]

    def trace(count: int) -> Command:
        Path(f"trace{count}.txt").write_text("...\n***\n...\n\n" * count)
        return [LIFE, "run", f"trace{count}.txt", "-n", 0, "--memory", "100M"]

    def animation(count: int) -> Command:
        return [LIFE, "run", "@glider", "-t", "infinite", "-n", count, "-o", "a.gif"]

    def blocks(count: int) -> Command:
        row = "2ob" * 720 + "$"
        Path(f"blocks{count}.rle").write_text("x = 0, y = 0\n" + f"{row}\n{row}$\n" * (count // 720) + "!\n")
        return [LIFE, "census", f"blocks{count}.rle"]

    def rows() -> Rows:
        for work, make, count in [
            ("`run FOLDER --split`", folder, 500),
            ("`run -n 0` on a trace of 3x3 frames", trace, 200_000),
            ("a glider's generations on the plane, as a GIF", animation, 4000),
            ("`census` of blocks that are 3 cells apart", blocks, 51_840),
        ]:
            commands = make(count), make(10 * count)
            small, large = race(*commands, rounds=3, keep_output=False)
            yield [
                work,
                f"{count:,}",
                f"{small.seconds:.2f}",
                f"{large.over(small):.1f}",
                f"{with_memory(commands[1])[1] / 1e6:.0f}",
            ]

    table(["Work", "Count", "Seconds", "Time at ten times the count, over that", "MB at ten times"], rows())


def batch() -> None:
    soups = 20_000
    command = [LIFE, "census", "--soup", "16x16", "--count", soups, "-j"]
    one, two = race([*command, 1], [*command, 2], rounds=7)
    require_same(one.output, two.output)
    table(
        ["Threads", "Soups a second", "Against one"],
        [
            [count, f"{soups / timing.seconds:,.0f}", f"{one.over(timing):.2f}"]
            for count, timing in [(1, one), (2, two)]
        ],
    )


def ensembles() -> None:
    """Many small boards, and figures of every generation, each beside one large board."""

    def rows() -> Rows:
        large, large_updates = dense_run("4096x4096", 10_000), area("4096x4096") * 10_000
        for size, words in [
            ("32x32", "--count 50000 -n 1000"),
            ("25x25", "-t bounded --count 50000 -n 2000"),
            ("32x32", "--count 8000 --until-stable"),
            ("1024x1024", "--density 0.3 --until-stable"),
            ("256x256", "-n 20000 --every 1"),
            ("32x32", "-n 256 -r B/S..B012345678/S012345678"),
        ]:
            command = [LIFE, "run", "--soup", size, *words.split(), "-f", "csv", "-j", 1]
            ends = [int(row["generation"]) for row in csv.DictReader(once(command).output.splitlines())]
            updates = area(size) * (ends[-1] if "--every" in words else sum(ends))
            ours, yardstick = race(command, large, rounds=7, keep_output=False)
            yield [
                f"`--soup {size} {words}`",
                f"{ours.seconds:.3f}",
                f"{updates / ours.seconds / 1e9:.1f}",
                f"{updates / large_updates * yardstick.over(ours):.3f}",
            ]

    table(["Work", "Seconds", "G updates/s", "Share of one 4096² board's rate"], rows())
    pairs = [LIFE, "run", "--soup", "25x25", "--count", 1_000_000, "--every", 1, "-j", 1, "-o", "pairs.npy"]
    rival = ["/usr/bin/python3", Path(__file__).resolve().parent / "numpy_pairs.py", "pairs.npy"]

    def on_idle_disk(command: Command) -> tuple[float, float]:
        """Neither program should wait for the other's gigabyte."""
        Path("pairs.npy").unlink(missing_ok=True)
        os.sync()
        timing, memory = with_memory(command)
        return timing.seconds, memory

    rounds = [[on_idle_disk(pairs), on_idle_disk(rival)] for _ in range(3)]
    table(
        ["Program", "Seconds", "MB"],
        [
            [name, f"{statistics.median(seconds for seconds, _ in runs):.1f}", f"{runs[0][1] / 1e6:.0f}"]
            for name, runs in zip(["life", "NumPy"], zip(*rounds))
        ],
    )


def python() -> None:
    script = Path(__file__).resolve().parent / "numpy_step.py"
    timing = once(["env", f"PYTHONPATH={BUILD}/python", BUILD.parent / "build-python/bin/python", "-B", script])
    table(
        ["Work", "Milliseconds in life", "In NumPy", "Times as fast"],
        [
            [name, f"{1000 * ours:.3g}", f"{1000 * theirs:.{0 if theirs > 0.01 else 3}f}", f"{theirs / ours:.1f}"]
            for name, ours, theirs in map(json.loads, timing.output.splitlines())
        ],
    )


def reverse() -> None:
    """Twenty boards of each age."""
    for n in range(4, 9):
        once([LIFE, "run", "--soup", "25x25", "--count", 20, "--seed", 100 * n, "-n", n, "-o", f"age{n}.npy"])
    once(["sh", "-c", f"cat age?.npy > boards.npy; '{LIFE}' run boards.npy -n 0 -f grid --glyphs 10 -o boards.txt"])
    rival = ["sh", "-c", f"'{BUILD}/plain_reverse' < boards.txt"]
    ours, plain = race([LIFE, "reverse", "boards.npy", "-j", 1, "-f", "csv"], rival, rounds=1)
    require_same(len(ours.output.splitlines()) - 1, int(plain.output))
    table(
        ["Boards", "Seconds in life", "With the plain encoding", "Times as fast"],
        [[plain.output.strip(), f"{ours.seconds:.1f}", f"{plain.seconds:.1f}", f"{plain.over(ours):.1f}"]],
    )


def static() -> None:
    """The command of scripts/release."""
    once([LIFE, "run", "@glider", "-n", 0, "-t", "infinite", "-o", "glider.rle"])
    command = [BUILD.parent / "dist" / f"life-linux-{platform.machine()}", "run", "glider.rle", "-n", 100]
    ours, golly = race_starts(command, bgolly(Path("glider.rle"), 100))
    table(["Milliseconds", "Share of bgolly's time"], [[f"{1000 * ours.seconds:.2f}", f"{ours.over(golly):.2f}"]])


def grade() -> None:
    """A class of thirty, in which every other submission has a bug."""
    habits = Path(__file__).resolve().parent.parent / "tests/programs/habits.py"
    bugs = ["aliasing", "swapped", "last-row", "counts-itself", "overcrowd", "echo", "clamped", "stale"]
    os.mkdir("class")
    for number in range(30):
        bug = bugs[number // 2 % len(bugs)] if number % 2 else "none"
        start = f"import sys; sys.argv[1:1] = ['no-gap', '{bug}']\n"
        Path(f"class/{number:02}.py").write_text(start + habits.read_text())
    command = f"'{LIFE}' grade --each class -t any --glyphs x. -f csv -- /usr/bin/python3 {{submission}}"
    timing = once(["sh", "-c", command + " {height} {width} {n} {file}; test $? = 1"])
    records = [line.split(",") for line in timing.output.splitlines()[1:]]
    require_same(
        tuple((record[-2] == "1", record[-1] == "") for record in records), ((True, True), (False, False)) * 15
    )
    table(["Work", "Seconds"], [["30 submissions in Python, 15 of them wrong", f"{timing.seconds:.0f}"]])


def mpi() -> None:
    size = "32768x32768"

    def on(ranks: int, generations: int) -> Command:
        return ["mpirun", "--allow-run-as-root", "-n", ranks, BUILD / "life-mpi", *dense_run(size, generations)[1:]]

    one, two = net_times(size, [lambda n: on(1, n), lambda n: on(2, n)], 9)
    require_same(one.output, two.output)
    table(
        ["Ranks", "Seconds", "Against one"],
        [[count, f"{timing.seconds:.2f}", f"{one.over(timing):.2f}"] for count, timing in [(1, one), (2, two)]],
    )


PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part
    for part in [
        dense,
        threads,
        rules,
        io,
        hashlife,
        sparse,
        states,
        identify,
        cliffs,
        growth,
        batch,
        ensembles,
        python,
        reverse,
        grade,
        mpi,
    ]
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        if sys.argv[1:2] == ["giants"]:
            giants(Path(sys.argv[2]))
            sys.exit()
        if sys.argv[1:] == ["static"]:
            static()
            sys.exit()
        for chosen in sys.argv[1:] or PARTS:
            print(f"## {chosen}\n")
            PARTS[chosen]()
