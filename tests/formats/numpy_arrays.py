"""Tries the npy format against NumPy itself, in the working folder."""

import io
import itertools
import os
import subprocess
from pathlib import Path

import numpy as np

BOARDS = np.random.default_rng(1).integers(0, 2, (3, 5, 70), dtype=np.uint8)


def life(*words, stdin=None):
    return subprocess.run(["life", *map(str, words)], input=stdin, capture_output=True, check=False)


def run(*words, stdin=None):
    result = life("run", *words, "-q", "-f", "npy", stdin=stdin)
    assert result.returncode == 0, result.stderr
    stream = io.BytesIO(result.stdout)
    array = np.load(stream)
    assert array.dtype == np.uint8
    assert not stream.read()
    return array


def step(boards):
    nine = sum(np.roll(boards, shift, (-2, -1)) for shift in itertools.product((-1, 0, 1), repeat=2))
    return (nine == 3) | ((nine == 4) & (boards == 1))


def saved(array, version=None):
    stream = io.BytesIO()
    np.lib.format.write_array(stream, array, version)
    return stream.getvalue()


def every_type_and_order():
    names, expected = [], []
    # An emulated processor's long double is not this NumPy's.
    kinds = "?bBhHiIqQefd" + ("" if "LIFE_TEST_BIN" in os.environ else "g")
    for kind, ending, order, boards in itertools.product(kinds, "<>", "CF", [BOARDS, BOARDS[1]]):
        names.append(f"{len(names)}.npy")
        np.save(names[-1], np.array(boards, dtype=np.dtype(kind).newbyteorder(ending), order=order))
        expected.extend(step(boards).reshape(-1, 5, 70))
    assert np.array_equal(run(*names), expected)


def streams():
    joined = saved(BOARDS, (2, 0)) + saved(BOARDS[:0]) + saved(BOARDS[:1], (3, 0))
    assert np.array_equal(run("-", stdin=joined), step(BOARDS)[[0, 1, 2, 0]])
    assert np.array_equal(run("-", stdin=saved(BOARDS[0])), step(BOARDS[0]))
    assert np.array_equal(run("-", stdin=saved((BOARDS * 255).view(bool))), step(BOARDS))
    states = np.arange(12).reshape(3, 4)
    assert np.array_equal(run("-", "-n", 0, "-r", "/2/12", stdin=saved(states)), states)


def soups():
    for width, engine in [(25, "auto"), (64, "auto"), (67, "auto"), (25, "dense")]:
        pairs = run("--soup", f"{width}x9", "--count", 600, "--every", 1, "--engine", engine).reshape(600, 2, 9, width)
        assert 0.45 < pairs[:, 0].mean() < 0.55
        assert np.array_equal(step(pairs[:, 0]), pairs[:, 1])
    settled = life("run", "--soup", "9x9", "--count", 40, "--until-stable", "-n", 30, "-o", "some.npy")
    assert 0 < len(np.load("some.npy")) == 40 - settled.stderr.count(b"no generation repeats") < 40
    assert life("run", "@glider", "-n", 1, "--split", "-o", "part%d.npy").returncode == 0
    assert np.array_equal(step(np.load("part0.npy")), np.load("part1.npy"))


def refusals():
    np.savez("archive.npz", BOARDS)
    whole = saved(BOARDS)
    for data, cause in [
        (whole[:-1], "ends after 1049 values; the file is cut short"),
        (whole[:40], "ends inside the array's header"),
        (whole + b"more", "should start here"),
        (whole.replace(b"shape", b"shade"), "header is damaged"),
        (whole.replace(b"(3, 5, 70), }" + b" " * 15, b"(3, 500000000, 700000000), }"), "header is damaged"),
        (whole.replace(b"(3, 5, 70), }" + b" " * 9, b"(3, 500000, 700000), }"), "cut short"),
        (saved(np.array([[1], None], dtype=object)), "pickled"),
        (saved(np.zeros((2, 2), dtype=[("a", "u1")])), "named fields"),
        (saved(np.zeros((2, 2), dtype=complex)), "'<c16', whose values are no states"),
        (saved(np.array([["*"]])), "'<U1', whose values are no states"),
        (saved(np.array([[0, 0.5], [0, 1]])), "0.5 at [0, 1] is no state"),
        (saved(np.array([[0, -1], [0, 1]], dtype=np.int8, order="F")), "-1 at [0, 1] is no state"),
        (saved(np.array([[[0, 0]], [[256, 1]]])), "256 at [1, 0, 0] is no state"),
        (saved(np.array([[np.nan]], dtype=np.float16)), "nan at [0, 0] is no state"),
        (saved(np.array([[0, 255]], dtype=np.uint8)), "has state 255"),
        (saved(np.zeros(4)), "shape (4); reshape"),
        (saved(np.zeros((2, 1, 3, 3))), "shape (2, 1, 3, 3); reshape"),
        (saved(np.zeros((3, 0))), "shape (3, 0); reshape"),
        (saved(np.zeros((0, 3, 3))), "no pattern here"),
        (Path("archive.npz").read_bytes(), ".npz archive"),
    ]:
        result = life("run", "-", stdin=data)
        assert result.returncode == 2 and cause in result.stderr.decode(), (cause, result.stderr)


def folders():
    Path("golden").mkdir()
    np.save("golden/weights.npy", BOARDS / 3)
    np.save("golden/boards.npy", BOARDS)
    assert life("run", "@glider", "--every", 1, "-o", "golden/glider.txt").returncode == 0
    assert life("check", "golden").returncode == 0
    assert life("run", "golden", "-f", "csv").stdout.count(b"\n") == 1 + 3 + 2
    assert life("run", "golden").returncode == 0
    np.save("trace.npy", np.array([BOARDS[0], step(BOARDS[0])]))
    assert life("check", "trace.npy").returncode == 0
    assert life("check", "golden/boards.npy").returncode == 1


for part in [every_type_and_order, streams, soups, refusals, folders]:
    part()
print("ok")
