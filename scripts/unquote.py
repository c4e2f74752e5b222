"""Run a module as `python -m` would, without the quotes that project.yml puts around paths.

A path with spaces needs quotes there. On Windows weasel passes them on as part of the argument.
"""

import runpy
import sys

if __name__ == "__main__":
    module, *arguments = sys.argv[1:]
    sys.argv[1:] = [argument.strip('"') for argument in arguments]
    runpy.run_module(module, run_name="__main__", alter_sys=True)
