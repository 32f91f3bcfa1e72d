import io
import itertools

import numpy as np
import pytest

import life

RULES = ["B3/S23", "B36/S23", "B2/S", "B0123/S01234", "B3678/S34678"]


def oracle(boards, n=1, rule="B3/S23", topology="wrap"):
    births, survivals = ([int(digit) for digit in half[1:]] for half in rule.split("/"))
    height, width = boards.shape[-2:]
    for _ in range(n):
        margins = [(0, 0)] * (boards.ndim - 2) + [(1, 1), (1, 1)]
        padded = np.pad(boards.astype(int), margins, "wrap" if topology == "wrap" else "constant")
        count = sum(padded[..., y : y + height, x : x + width] for y, x in itertools.product(range(3), repeat=2))
        boards = np.where(boards, np.isin(count - 1, survivals), np.isin(count, births))
    return boards.astype(np.uint8)


def random_boards(*shape):
    return np.random.default_rng(shape).integers(0, 2, shape, dtype=np.uint8)


@pytest.mark.parametrize("topology", ["wrap", "bounded"])
@pytest.mark.parametrize(
    "shape",
    [(1, 1), (2, 3), (32, 32), (70, 200), (1, 5, 4), (40, 1, 9), (257, 7, 65), (1100, 25, 31), (3, 140, 150)],
    ids=str,
)
def test_step_equals_the_oracle(shape, topology):
    boards = random_boards(*shape)
    for rule, n in zip(RULES, [5, 0, 1, 2, 3], strict=True):
        result = life.step(boards, n, rule=rule, topology=topology)
        assert result.dtype == np.uint8
        assert np.array_equal(result, oracle(boards, n, rule, topology))


@pytest.mark.parametrize("count", [3, 700])
@pytest.mark.parametrize("threads", [1, 3])
def test_each_board_may_have_its_own_count_and_rule(count, threads):
    boards = random_boards(count, 9, 11)
    counts = np.arange(count) * 7 % 13
    counts[1] = 700
    rules = [RULES[i % len(RULES)] for i in range(count)]
    expected = [oracle(*each) for each in zip(boards, counts, rules, strict=True)]
    assert np.array_equal(life.step(boards, counts, rule=rules, threads=threads), expected)


def test_rules_of_every_family_mix_in_one_call(command):
    rules = ["B3/S23", "B2-a/S12", "345/2/4", "R2,C0,M1,S5..9,B6..7,NM", "B2/S34H"]
    boards = random_boards(150, 12, 12)
    result = life.step(boards, 6, rule=rules * 30, topology="wrap")
    for first, rule in enumerate(rules):
        np.save("in.npy", boards[first::5])
        assert np.array_equal(
            result[first::5], np.load(io.BytesIO(command("run", "in.npy", "-n6", "-r", rule, "-fnpy")))
        )


@pytest.mark.parametrize("count", [2, 60])
def test_twisted_boards_and_huge_counts_equal_the_commands(command, count):
    boards = life.soups(count, (6, 8), 0.4, seed=5)
    words = ["run", "--soup", "8x6", "--density", 0.4, "--seed", 5, "--count", count, "-f", "npy"]
    assert np.array_equal(boards, np.load(io.BytesIO(command(*words, "-n", 0))))
    for n in (9, 10**12, 10**30):
        expected = np.load(io.BytesIO(command(*words, "-n", n, "-t", "K8*,6")))
        assert np.array_equal(life.step(boards, n, topology="K8*,6"), expected)


@pytest.mark.parametrize("dtype", ["?", "i1", "u1", ">i2", "u4", "i8", "u8", "f2", "f8"])
def test_any_type_and_strides_serve_and_the_input_stays(dtype):
    whole = random_boards(60, 12, 14).astype(dtype)
    whole.flags.writeable = False
    before = whole.copy()
    views = [whole, whole[::-2, 1::3, ::-1], whole.T, whole[0].T, np.broadcast_to(whole[0], (40, 12, 14))]
    for view in views:
        result = life.step(view)
        assert np.array_equal(result, oracle(view))
        assert result.flags.writeable
    assert not np.shares_memory(life.step(whole, 0), whole)
    assert np.array_equal(whole, before)
    assert np.array_equal(life.step(whole[0].tolist()), oracle(whole[0]))


@pytest.mark.parametrize("shape", [(0, 0), (0, 5), (0, 4, 4), (3, 0, 4), (3, 4, 0)], ids=str)
def test_empty_arrays_give_empty_arrays(shape):
    empty = np.zeros(shape, int)
    assert life.step(empty, 5).shape == life.settle(empty).boards.shape == shape
    assert np.array_equal(life.populations(empty, 2), np.zeros((*shape[:-2], 3)))
    assert life.soups(0, (4, 4)).shape == (0, 4, 4)


@pytest.mark.parametrize("shape", [(9, 70), (4, 8, 8), (300, 8, 9)], ids=str)
def test_populations_are_those_of_every_generation(shape):
    boards = random_boards(*shape)
    expected = np.stack([oracle(boards, n, "B36/S23").sum((-2, -1)) for n in range(8)], -1)
    assert np.array_equal(life.populations(boards, 7, rule="B36/S23"), expected)


@pytest.mark.parametrize("count", [5, 400])
def test_settle_equals_the_commands_until_stable(records, count):
    boards = life.soups(count, (10, 12))
    settled = life.settle(boards, 60)
    expected = records("run", "--soup", "12x10", "--count", count, "--until-stable", "-n", 60, "--keep-unsettled")
    assert settled.generations.tolist() == [record["generation"] for record in expected]
    assert settled.periods.tolist() == [record.get("period", 0) for record in expected]
    assert 0 < np.count_nonzero(settled.periods) < count
    assert np.array_equal(settled.boards, life.step(boards, settled.generations))
    assert life.settle(boards[3], 60)[1:] == (settled.generations[3], settled.periods[3])


def with_value(value, *shape, dtype=None):
    boards = np.zeros(shape, dtype or type(value))
    boards[(*[side - 1 for side in shape[:-1]], 2)] = value
    return boards


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: life.step(np.zeros(5)), r"shape \(5,\)"),
        (lambda: life.step(np.zeros((2, 2, 2, 2))), r"shape \(2, 2, 2, 2\)"),
        (lambda: life.step([[0, 1], [0]]), "not all of one size"),
        (lambda: life.step([["*", "."]]), "no states"),
        (lambda: life.step(None), "no states"),
        (lambda: life.step(with_value(2, 4, 5)), "value 2 in row 3, column 2 is no state of the rule B3/S23"),
        (lambda: life.step(with_value(255, 99, 4, 5, dtype="u1")), "value 255 in row 3, column 2 of board 98"),
        (lambda: life.step(with_value(4, 4, 5), rule="345/2/4"), "at most 3"),
        (lambda: life.step(with_value(256, 4, 5)), r"value 256 at \[3, 2\]"),
        (lambda: life.step(with_value(-1, 4, 5, dtype="i1")), r"value -1 at \[3, 2\]"),
        (lambda: life.step(with_value(0.5, 2, 4, 5)), r"value 0.5 at \[1, 3, 2\]"),
        (lambda: life.step(with_value(np.nan, 4, 5)), "value nan"),
        (lambda: life.step(np.ma.masked_equal(np.eye(3), 1)), "masked"),
        (lambda: life.step(np.eye(3), -1), "n=-1 is too small"),
        (lambda: life.step(np.eye(3), 1.5), "not a whole number"),
        (lambda: life.step(np.eye(3), 1e30), "not exact"),
        (lambda: life.step(np.zeros((3, 4, 4)), [1, 2]), "n=: there are 2 values for 3 boards"),
        (lambda: life.step(np.eye(3), rule="B9/S"), "9"),
        (lambda: life.step(np.eye(3), topology="infinite"), "would leave"),
        (lambda: life.step(np.eye(3), topology="T4,4"), "not 3 wide and 3 high"),
        (lambda: life.step(np.eye(3), topology="donut"), "not a topology"),
        (lambda: life.step(np.eye(3), threads=0), "threads=0"),
        (lambda: life.step(life.read("@glider")), "frame.advance"),
        (lambda: life.populations([life.read("@glider")] * 2, 3), "frame.advance"),
        (lambda: life.settle(life.read("@acorn")), "life.info"),
        (lambda: life.step(np.zeros((2, 3, 3)), rule={"B3/S23", "B2/S"}), "give a list"),
        (lambda: life.check(np.zeros((2, 3, 3))), "give its path"),
        (lambda: life.soups(1, 5), r"give \(height, width\)"),
        (lambda: life.soups(1, (5, 5), 1.5), "density=1.5"),
        (lambda: life.soups(10**9, (10**6, 10**6)), "does not fit in memory"),
        (lambda: life.populations(np.eye(3), 10**30), "does not fit in memory"),
    ],
)
def test_bad_input_is_named_in_pythons_words(call, message):
    with pytest.raises(life.Error, match=message) as raised:
        call()
    assert " --" not in str(raised.value)


def test_any_byte_but_zero_is_true():
    boards = life.soups(3, (9, 12))
    assert np.array_equal(life.step((boards * 255).view(bool)), oracle(boards))
