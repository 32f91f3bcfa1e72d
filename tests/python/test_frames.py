import copy
import gzip
import pickle
from pathlib import Path

import numpy as np
import pytest

import life

CASES = Path(__file__).parent.parent / "cases"


def test_a_huge_run_has_pythons_own_integers(records):
    frame = life.read("@gosper-gun", topology="infinite").advance(10**30)
    (expected,) = records("run", "@gosper-gun", "-n", 10**30, "--cells", "none")
    assert (frame.generation, frame.population) == (10**30, int(expected["population"]))
    assert frame.bbox.width > 10**29
    assert str(frame) == repr(frame)
    assert frame._repr_png_().startswith(b"\x89PNG")
    with pytest.raises(life.LimitError):
        frame.to_array()
    with pytest.raises(life.Error):
        frame.advance(10**5000)


@pytest.mark.parametrize("name", ["text", "grid", "json", "csv", "rle", "cells", "life106", "mc", "svg", "coords"])
def test_text_is_the_commands(command, name):
    assert life.read("@acorn").advance(30).dumps(name) == command("run", "@acorn", "-n", 30, "-f", name).decode()


@pytest.mark.parametrize("name", ["png", "gif", "pbm", "pgm", "npy", "rle", "txt"])
def test_files_are_the_commands(command, name):
    command("run", "@glider", "-n", 0, "-o", f"theirs.{name}")
    life.read("@glider").save(Path(f"ours.{name}"))
    assert Path(f"ours.{name}").read_bytes() == Path(f"theirs.{name}").read_bytes()


def test_a_name_chooses_gzip_and_an_unknown_picture_is_refused():
    glider = life.read("@glider")
    glider.save("a.rle.gz")
    assert gzip.decompress(Path("a.rle.gz").read_bytes()).decode() == glider.dumps("rle")
    assert life.read("a.rle.gz") == glider
    for path in ("a.jpg", "no/folder.rle"):
        with pytest.raises(life.Error, match=path):
            glider.save(path)


def test_frames_come_one_at_a_time_up_to_a_bad_one(command):
    Path("run.txt").write_bytes(command("run", "@glider", "-n", 3, "--every", 1) + b"\n! life gen=oops\n")
    frames = life.frames("run.txt")
    assert [next(frames) for _ in range(3)] == [life.read("@glider").advance(n) for n in range(3)]
    with pytest.raises(life.Error, match=r"run.txt:\d+"):
        list(frames)


def test_arrays_and_cells_go_in_and_out():
    array = life.soups(1, (5, 70))[0]
    frame = life.Frame.from_array(array, topology="bounded", rule="HighLife")
    assert (frame.size, frame.rule, frame.topology) == ((70, 5), "B36/S23", "bounded")
    assert np.array_equal(frame.advance(4), life.step(array, 4, rule="B36/S23", topology="bounded"))
    assert np.array_equal(frame.to_array((-1, 2, 4, 2)), np.pad(array, ((0, 0), (1, 0)))[2:4, :4])
    far = life.Frame.from_array([[0, 1], [2, 0]], rule="345/2/4", topology="infinite", at=(10**20, -5))
    assert (far.size, far.bbox, far.to_array().tolist()) == (None, (10**20, -5, 2, 2), [[0, 1], [2, 0]])
    assert life.Frame.from_cells({(0, 0), (1, 0), (-1, 0)}).advance().cells() == [(0, -1), (0, 0), (0, 1)]
    assert life.Frame.from_cells([]).to_array().shape == (0, 0)


@pytest.mark.parametrize(
    "make",
    [
        lambda: life.read("@glider"),
        lambda: life.read("@glider", topology="K12*,11", rule="B0123/S1").advance(3),
        lambda: life.read("@gosper-gun").advance(10**25),
        lambda: life.read("@wireworld-clock").advance(7),
        lambda: life.read("@glider", rule=CASES / "Frogs.rule"),
        lambda: life.read(CASES / "history-wall.rle", keep_states=True),
        lambda: life.parse(b"#N Caf\xe9\n#C note\nx = 1, y = 1\no!", topology="T0,9", at=(-(10**20), 3)),
        lambda: life.Frame.from_cells([]),
    ],
)
def test_a_pickle_keeps_everything(make):
    frame = make()
    again = pickle.loads(pickle.dumps(frame))
    assert again == frame == copy.deepcopy(frame)
    assert len({again, frame}) == 1
    assert again.__getstate__() == frame.__getstate__()
    assert again.advance(2) == frame.advance(2) != frame


def test_frames_differ_by_cells_rule_board_or_generation():
    block = life.read("@block")
    others = [life.read("@block", rule="B36/S23"), life.read("@block", topology="bounded"), block.advance(1)]
    assert all(block != other for other in [*others, life.read("@block", at=(1, 1), size=(9, 9)), "block"])


def test_a_warning_points_at_the_caller_and_strict_raises_it():
    stale = life.read("@block").dumps().replace("pop=4", "pop=5")
    with pytest.warns(life.InputWarning, match="stale") as caught:
        assert life.parse(stale).population == 4
    assert caught[0].filename == __file__
    with pytest.raises(life.Error, match="stale"):
        life.parse(stale, strict=True)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: life.read("missing.rle"), "missing.rle: no such file"),
        (lambda: life.read("@glidr"), "glider"),
        (lambda: life.read("bo$2bo$3o!\n"), "life.parse"),
        (lambda: life.read("@acorn", size=(2, 2)), 'larger size=, another at=, or topology="infinite"'),
        (lambda: life.parse("x = 1, y = 1\no?!"), "<text>:2:2"),
        (lambda: life.parse("bo$2bo$3o!", format="jpeg"), "not a format"),
        (lambda: life.read("@glider").advance(-1), "too small"),
        (lambda: life.Frame.from_array(np.zeros((2, 3, 3))), r"shape \(2, 3, 3\)"),
        (lambda: life.Frame.from_cells([(1, 2, 3)]), r"give \(x, y\)"),
    ],
)
def test_bad_input_is_named_in_pythons_words(call, message):
    with pytest.raises(life.Error, match=message) as raised:
        call()
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
