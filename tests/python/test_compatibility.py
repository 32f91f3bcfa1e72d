import subprocess
import sys
from pathlib import Path

RELEASE = Path(__file__).parent.parent / "compatibility/1.2"


def test_a_program_of_version_1_2_prints_the_same():
    run = subprocess.run([sys.executable, "-X", "utf8", RELEASE / "program.py"], capture_output=True, check=False)
    assert (run.stderr.decode(), run.stdout.decode()) == ("", (RELEASE / "program.out").read_text("utf-8"))
