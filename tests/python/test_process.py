"""The module as a guest in someone's process."""

import multiprocessing
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import life

CHAOS = "B34/S34"


def run_python(source):
    return subprocess.run([sys.executable, "-c", source], capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    "endless",
    [
        lambda threads: life.step(life.soups(2000, (32, 32)), 10**12, rule=CHAOS, threads=threads),
        lambda threads: life.step(life.soups(3, (300, 300)), 10**12, rule=CHAOS, threads=threads),
        lambda threads: life.settle(life.soups(1, (300, 300)), 10**12, rule=CHAOS, threads=threads),
        lambda threads: life.populations(life.soups(1, (2000, 2000)), 10**7, rule=CHAOS, threads=threads),
        lambda threads: life.Frame.from_array(life.soups(1, (99, 99))[0], rule=CHAOS, topology="infinite").advance(
            10**9, threads=threads
        ),
        lambda threads: life.reverse_all(life.step(life.soups(2, (40, 40)), 9), 5, threads=threads),
        lambda threads: life.census(life.soups(100_000, (64, 64)), threads=threads),
    ],
)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(endless, threads):
    # The timer's thread needs the GIL to send the signal.
    timer = threading.Timer(0.15, signal.raise_signal, [signal.SIGINT])
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        endless(threads)
    timer.join()
    signal.signal(signal.SIGINT, handler)
    assert life.step([[1]]).tolist() == [[0]]


def work(seed):
    soups = life.soups(600, (16, 16), seed=seed)
    return life.step(soups, 50, threads=2).tobytes(), life.census(soups[:20]), life.read("@acorn").advance(seed)


def test_threads_get_the_same_results():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(12))) == list(map(work, range(12)))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_works_after_a_fork_in_the_middle_of_a_call():
    expected = list(map(work, range(4)))
    with ThreadPoolExecutor(1) as threads:
        busy = threads.submit(life.step, life.soups(4000, (32, 32)), 5000, rule=CHAOS, threads=2)
        with multiprocessing.get_context("fork").Pool(2) as pool:
            assert pool.map_async(work, range(4)).get(60) == expected
        assert np.any(busy.result())


@pytest.mark.parametrize("n", [1, 10**12])
def test_a_daemon_thread_in_a_call_does_not_spoil_the_exit(n):
    ended = run_python(f"""
import threading, time, life
def forever():
    while True:
        life.step(life.soups(600, (32, 32)), {n}, rule="{CHAOS}")
for _ in range(3):
    threading.Thread(target=forever, daemon=True).start()
time.sleep(0.2)
""")
    assert (ended.returncode, ended.stderr) == (0, "")


def test_the_module_takes_no_signal_and_replaces_no_allocator():
    ended = run_python("""
import signal, numpy
def handlers():
    return [signal.getsignal(number) for number in signal.valid_signals()], signal.pthread_sigmask(signal.SIG_BLOCK, [])
before = handlers()
import life
life.census(life.soups(50, (16, 16)), threads=2)
assert handlers() == before
print(life._core.__file__, end="")
""")
    symbols = subprocess.run(["nm", "-DC", ended.stdout], capture_output=True, text=True, check=True).stdout
    assert " T PyInit__core" in symbols
    for forbidden in (
        " T operator new",
        " T malloc",
        "gmp_set_memory",
        " U sigaction",
        " U signal",
        "mallopt",
    ):
        assert forbidden not in symbols
