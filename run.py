"""Set up .venv if need be, then run the demo or the tests: python run.py demo|test."""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = {
    "demo": (".", ["spacy_sentiart", "demo"]),
    "test": (".[test]", ["pytest"]),
}


def main() -> int:
    """Install the package and run the task. Returns the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    options, rest = parser.parse_known_args()
    requirement, command = TASKS[options.task]
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", requirement]
    return subprocess.call(install, cwd=ROOT) or subprocess.call(
        [PYTHON, "-m", *command, *rest], cwd=ROOT
    )


if __name__ == "__main__":
    sys.exit(main())
