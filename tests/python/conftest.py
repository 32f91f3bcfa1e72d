import json
import subprocess

import pytest


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the `life` on the PATH, and returns the bytes that it printed."""
    return lambda *words: subprocess.run(["life", *map(str, words)], capture_output=True, check=False).stdout


@pytest.fixture
def records(command):
    return lambda *words: [json.loads(line) for line in command(*words, "-f", "json").splitlines()]
