import subprocess

import pytest

from scripts.benchmark.clock import run_python

HOLD = "import time; memory = b'x' * 200_000_000; time.sleep(0.3)"


def test_peak_memory_is_that_of_the_largest_process():
    cost = run_python("-c", f"import subprocess as s, sys; s.run([sys.executable, '-c', {HOLD!r}])")
    assert 200 < cost.megabytes < 260
    assert cost.seconds > 0.3


def test_a_failed_command_gives_no_figure():
    with pytest.raises(subprocess.CalledProcessError):
        run_python("-c", "raise SystemExit(3)")
