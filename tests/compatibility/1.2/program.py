"""Uses all of the module of version 1.2. It must print program.out for ever."""

import pickle
import warnings
from pathlib import Path

import numpy as np

import life

SAMPLES = Path(__file__).parent / "samples"

boards = life.soups(40, (5, 7), density=0.4, seed=3)
print(boards.shape, boards.dtype, int(boards.sum()))
print(life.step(boards[0], 3, rule="B36/S23", topology="bounded", threads=1).tolist())
print(life.step(boards[:2], [1, 2], rule=["B3/S23", "B2/S"]).sum(axis=(1, 2)).tolist())
print(life.populations(boards[:2], 3).tolist())
last, generations, periods = settled = life.settle(boards, limit=30)
print(isinstance(settled, life.Settled), int(last.sum()), generations[:5].tolist(), periods[:5].tolist())

glider = life.parse("bo$2bo$3o!", rule="B3/S23", topology="wrap", size=(8, 6), at=(1, 2), format="rle", strict=True)
later = glider.advance(4, threads=1)
x, y, width, height = box = later.bbox
print(isinstance(box, life.Box), x, y, width, height, later.cells())
print(later.population, later.generation, later.rule, later.topology, later.size, repr(later))
print(later)
print(later.dumps("rle"), later.dumps("grid", view=(2, 3, 3, 3)), later.dumps("png", scale=2)[1:4])
print(later.to_array(view=box).tolist(), np.asarray(later).shape)
print(life.Frame.from_array(glider.to_array()) == glider, len({glider, later, glider.advance(4)}))
print(life.Frame.from_cells([(0, 0), (1, 0), (2, 0)], rule="B3/S23").advance().cells())
print(life.parse("XO\nOO", glyphs="XO").cells(), life.read("@gosper-gun", keep_states=False).name)
later.save("later.rle.gz")
print([frame == later for frame in life.frames("later.rle.gz")])

found: life.Info = life.info("@gosper-gun", limit=1000, rule_range=True)
print(found.kind, found.population, found.period, found.dx, found.dy, found.speed, found.apgcode, found.name)
print(found.lifespan, found.final_population, found.emits, found.min_rule, found.max_rule)
print(life.census(boards[:5]).most_common(2), life.census("@gosper-gun", linear=True), life.common_name("xs4_33"))

earlier = life.reverse("@xq4_153", 2, margin=2, fewest=True, timeout=600)
print(earlier.population, [frame is None for frame in life.reverse_all(life.soups(1, (6, 6), seed=1))])

report: life.GradeReport = life.grade(
    lambda rows: life.step(rows, topology="bounded"), given="array", n=2, seed=1, verbose=False
)
print(report.ok, report.passed > 0, report.failed > 0, report.skipped, report.mistakes)
Path("run.txt").write_text(glider.dumps() + "\n" + later.dumps())
checked: life.Report = life.check("run.txt")
print(checked.ok, checked.passed, checked.failed, checked.skipped, checked)

for call in (lambda: life.step([[2]]), lambda: life.read("@gosper-gun").advance(10**30).to_array()):
    try:
        call()
    except life.Error as error:
        print(type(error).__name__, isinstance(error, life.LimitError))
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    life.parse("3 4\n5 6\n")
print([warning.category is life.InputWarning for warning in caught])

for stored in pickle.loads((SAMPLES / "results.pickle").read_bytes()):
    print(
        type(stored).__name__,
        stored.dumps("json") if isinstance(stored, life.Frame) else getattr(stored, "emits", stored),
    )
