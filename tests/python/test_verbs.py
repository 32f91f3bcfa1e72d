import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import life


@pytest.mark.parametrize("name", ["@block", "@lwss", "@acorn", "@gosper-gun", "@brain-ship"])
def test_info_equals_the_commands(records, name):
    (record,) = records("info", name)
    found = life.info(life.read(name, topology="infinite"))
    assert found == life.info(name)
    for key in ("kind", "population", "period", "speed", "apgcode", "name", "lifespan", "final_population"):
        assert getattr(found, key) == record.get(key)
    assert (found.dx, found.dy, found.emits) == (record.get("dx", 0), record.get("dy", 0), record.get("emits", {}))


def test_an_array_lies_on_the_plane_and_a_frame_on_its_own_board():
    glider = life.read("@glider")
    assert life.info(glider.to_array()).period == 4
    assert life.info(glider) == life.info(glider.to_array(), topology="wrap")
    with pytest.raises(life.Error, match="its own rule"):
        life.info(glider, rule="B36/S23")
    with pytest.raises(life.Error, match="2 patterns"):
        life.info(np.zeros((2, 3, 3)))


def test_a_census_equals_the_commands(records):
    soups = life.soups(200, (16, 16))
    expected = {record["apgcode"]: record["count"] for record in records("census", "--soup", "16x16", "--count", 200)}
    found = life.census(soups)
    assert list(found.items()) == list(expected.items())
    assert life.census(life.Frame.from_array(soup, topology="infinite") for soup in soups) == found
    assert life.census(["@block", life.read("@block")]) == Counter({"xs4_33": 2})
    assert life.census([]) == life.census(soups[:0]) == Counter()
    assert life.common_name("xs4_33") == "block"


def test_check_gives_the_commands_report(command):
    Path("golden").mkdir()
    command("run", "@glider", "-n", 8, "--every", 4, "-o", "golden/a.txt")
    assert life.check("golden/").ok
    Path("golden/b.rle").write_text("#C life-expect gen=1 pop=4\nx = 3, y = 1\n3o!\n")
    report = life.check([Path("golden")])
    assert (report.ok, bool(report), report.passed, report.failed) == (False, False, 1, 1)
    assert str(report) == command("check", "golden").decode()
    with pytest.raises(life.Error, match="missing"):
        life.check("missing")


def tick(rows, wraps=True, births=(3,)):
    height, width = len(rows), len(rows[0])

    def at(x, y):
        return rows[y % height][x % width] if wraps or (0 <= x < width and 0 <= y < height) else 0

    def lives(x, y):
        count = sum(at(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j)
        return count in ((2, 3) if rows[y][x] else births)

    return [[lives(x, y) for x in range(width)] for y in range(height)]


def tick_cells(cells, width=None, height=None):
    around = [(x + i, y + j) for x, y in cells for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    counts = Counter((x % width, y % height) if width else (x, y) for x, y in around)
    return {cell for cell, count in counts.items() if count == 3 or (count == 2 and cell in cells)}


def tick_in_place(rows):
    rows[:] = life.step(rows).tolist()


@pytest.mark.parametrize(
    ("function", "options"),
    [
        (tick, {}),
        (tick_in_place, {}),
        (tick_in_place, {"given": "array"}),
        (life.step, {"given": "array", "topology": "infinite"}),
        (lambda rows: (tuple(row) for row in life.step(rows, topology="bounded")), {"topology": "any"}),
        (lambda rows: life.step(rows, rule="B36/S23"), {"rule": "HighLife", "size": (7, 5), "n": 3}),
        (tick_cells, {"given": "cells"}),
        (tick_cells, {"given": "cells", "topology": "wrap"}),
    ],
)
def test_a_right_function_passes(function, options):
    report = life.grade(function, **options)
    assert report.ok, report
    assert report.passed > 20
    assert report.mistakes == []


@pytest.mark.parametrize(
    ("function", "code"),
    [
        (lambda rows: tick(rows, births=(3, 6)), "wrong-rule"),
        (lambda rows: life.step(rows, topology="bounded"), "other-topology"),
        (lambda rows: None, "no-change"),
    ],
)
def test_a_mistake_has_its_code(function, code):
    report = life.grade(function)
    assert (report.ok, report.mistakes) == (False, [code])
    assert f"mistake: {code}" in str(report)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda rows: rows[len(rows)], "IndexError: list index out of range (test_verbs.py, line"),
        (lambda rows: sys.exit("bye"), "SystemExit: bye"),
        (lambda rows: rows[1:], "and gave one of the shape"),
        (lambda rows: [[2] * len(row) for row in rows], "the value 2"),
        (lambda rows: 7, "not iterable"),
        (lambda rows: rows.shape, 'give given="lists", "array"'),
    ],
)
def test_an_exception_or_a_bad_answer_fails_the_case(function, message):
    report = life.grade(function)
    assert not report.ok
    assert message in report


def test_ctrl_c_in_the_function_ends_the_grading():
    calls = []

    def interrupted(rows):
        calls.append(rows)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        life.grade(interrupted)
    assert len(calls) == 1


def test_the_option_that_a_report_names_lists_every_case():
    assert "verbose=" in life.grade(lambda rows: rows)
    report = life.grade(lambda rows: rows, verbose=True)
    assert report.count("FAILED") == report.failed > 3
