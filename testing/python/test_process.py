"""Threads, other libraries in the process, and `python -m gemmlib`."""

import os
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy
import pytest
from checks import assert_close, dominant
from gemmlib import linalg

INVERTS = "from gemmlib import linalg; assert linalg.inv([[4.0]]) == 0.25"


def python(*arguments, status=0, **settings):
    done = subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | settings,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == status, done.stderr
    return done


def test_threads_have_their_own_results():
    matrices = dominant(numpy.random.default_rng(1).standard_normal((200, 20, 20)))
    with ThreadPoolExecutor(8) as pool:
        assert_close(numpy.array([*pool.map(linalg.inv, matrices)]), numpy.linalg.inv(matrices))


def test_another_thread_runs_during_a_call():
    """With so long an interval, the interpreter changes threads only where one lets go."""
    a, steps, go = numpy.random.default_rng(1).standard_normal((300, 300)), [], threading.Event()
    other = threading.Thread(target=lambda: (go.wait(), steps.append("other")))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    other.start()
    go.set()
    linalg.eig(a)
    steps.append("call")
    sys.setswitchinterval(interval)
    other.join()
    assert steps == ["other", "call"]


def test_it_is_silent_and_loads_nothing_until_it_is_used():
    maps = "import gemmlib; assert 'libgemmlib' not in open('/proc/self/maps').read()"
    done = python("-c", f"{maps}; {INVERTS}")
    assert done.stdout + done.stderr == ""


def test_a_bad_setting_is_an_exception():
    done = python("-c", INVERTS, status=1, GEMMLIB_TARGET="sm1")
    assert re.search("RuntimeError: .*GEMMLIB_TARGET", done.stderr)


def test_another_modules_magma_is_neither_called_nor_replaced(tmp_path):
    names = "magma_init magma_queue_create magma_getdevice magma_dgemm"
    source = "".join(f"void {name}(void) {{ __builtin_trap(); }}" for name in names.split())
    magma = tmp_path / "libmagma.so"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-xc", "-", "-o", magma], input=source.encode(), check=True
    )
    python("-c", f"{INVERTS}; assert linalg.matmul([2.0], [3.0]) == 6", LD_PRELOAD=str(magma))
    python("-c", f"{INVERTS}; import ctypes; assert not hasattr(ctypes.CDLL(None), 'magma_init')")


def test_torch_may_be_imported_before_or_after():
    pytest.importorskip("torch")
    device = "'cuda' if torch.cuda.is_available() else 'cpu'"
    uses_torch = (
        f"import torch; assert torch.linalg.inv(2 * torch.eye(2, device={device}))[0, 0] == 0.5"
    )
    python("-c", f"{uses_torch}; {INVERTS}")
    python("-c", f"{INVERTS}; {uses_torch}")


def test_a_script_runs_on_the_drop_in_library(tmp_path):
    script = tmp_path / "my script.py"
    script.write_text(f"""if __name__ == "__main__":
        import sys, numpy, scipy.linalg
        a = 2 * numpy.eye(40)
        print(numpy.linalg.solve(a, a[0])[0], scipy.linalg.eigvalsh(a)[0], sys.argv[1:])
        {INVERTS}
        sys.exit(3)""")
    done = python(
        "-m", "gemmlib", script, "a b", "--bench", status=3, GEMMLIB_CROSSOVER="0", GEMMLIB_LOG="1"
    )
    assert done.stdout == "1.0 2.0 ['a b', '--bench']\n"
    assert re.search(r"gemmlib: \w*dgesv_.*gemmlib: \w*dsyevr_", done.stderr, re.S)


def test_the_benchmark_has_a_ratio_for_each_task():
    report = python("-m", "gemmlib", "--bench", GEMMLIB_TARGET="cpu").stdout
    assert "on cpu, beside numpy" in report
    assert len(re.findall(r"^eigh .* \d+\.\d\d$", report, re.M)) == 3
