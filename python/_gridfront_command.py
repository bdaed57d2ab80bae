"""The `gridfront` command, which gives way to the compiled program.

It lies outside the package so that the command starts without importing NumPy or the solvers.
"""

import os
import signal
import sys
from typing import NoReturn

# Under OMP_PROC_BIND, loading the solvers binds this thread to one core, and the program would inherit that.
CORES = os.sched_getaffinity(0)
PROGRAM = os.path.join(os.path.dirname(__file__), "gridfront", "bin", "gridfront")


def main(name: str = "") -> NoReturn:
    """`name` is what the program calls itself in the commands that it suggests."""
    os.sched_setaffinity(0, CORES)
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.environ["GRIDFRONT_PYTHON3"] = sys.executable
    os.execv(PROGRAM, [name or sys.argv[0], *sys.argv[1:]])
