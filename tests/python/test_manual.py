import doctest
import inspect
import re
from pathlib import Path

import pytest

import life

ROOT = Path(__file__).parent.parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_print_what_they_show(page):
    examples = "\n".join(re.findall(r"^```pycon\n(.*?)^```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, page, page, 0))
    assert outcome.attempted >= 5
    assert outcome.failed == 0


def test_every_public_name_has_a_docstring_and_is_in_the_manual():
    manual = (ROOT / "docs/python.md").read_text()
    members = {name: member for name, member in vars(life.Frame).items() if not name.startswith("_")}
    for name, member in {**{name: getattr(life, name) for name in life.__all__}, **members}.items():
        assert inspect.getdoc(member), name
        assert re.search(rf"[`.]{name}\b", manual), name


def test_the_version_is_the_commands(command):
    assert life.__version__ in command("--version").decode().split()
