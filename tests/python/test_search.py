import numpy as np
import pytest

import life


def test_reverse_equals_the_commands(command):
    glider = life.read("@glider", topology="infinite")
    earlier = life.reverse("@acorn", 2)
    assert earlier.dumps() == command("reverse", "@acorn", "-n", 2).decode()
    assert earlier.advance(2).cells() == life.read("@acorn").cells()
    assert life.reverse(glider, fewest=True).population == 5
    assert life.reverse(life.Frame.from_cells([(0, 0)]), margin=0) is None


def test_the_boards_of_an_array_are_reversed_together():
    boards = life.step(life.soups(30, (8, 9)), 2, topology="bounded")
    earlier = np.array(life.reverse_all(boards, topology="bounded"))
    assert np.array_equal(life.step(earlier, topology="bounded"), boards)
    with pytest.raises(life.Error, match="reverse_all"):
        life.reverse(boards)


def test_a_timeout_gives_the_best_so_far_or_else_an_error():
    with pytest.warns(life.InputWarning, match="not proved least"):
        best = life.reverse("@gosper-gun", fewest=True, timeout=1)
    assert best.advance().cells() == life.read("@gosper-gun").cells()
    with pytest.raises(life.LimitError, match="raise timeout="):
        life.reverse(life.step(life.soups(1, (40, 40))[0], 9), 5, timeout=0.1)


def test_rule_ranges_and_linear_growth():
    assert life.info("@glider", rule_range=True).min_rule == "B3aijn/S2ae3jnr"
    assert life.info("@glider").min_rule is None
    assert [code[:8] for code in life.census("@gosper-gun", linear=True)] == ["yl30_1_5"]


def test_files_among_frames_keep_their_order():
    block = life.read("@block")
    found = life.reverse_all(["@glider", block, "@blinker"])
    assert [frame.population for frame in found] == [5, 4, 3]
