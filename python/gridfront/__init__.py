"""Fast distances and fronts on grids, and checked benchmarks of your own solvers.

>>> import gridfront
>>> gridfront.distance([[True, True], [False, True]], [(0, 0)]).tolist()
[[0, 1], [-2, 2]]
"""

import importlib.metadata

import _gridfront_command  # noqa: F401  (it must note the cores before _core loads OpenMP)

from ._core import Unsupported
from ._grids import ReadWarning, generate, read, read_mask
from ._navigate import Route, navigate
from ._results import load_results
from ._solvers import NEVER, WALL, distance, field, list_variants, solve
from ._variants import Parameter, variant
from ._worker import serve

__version__ = importlib.metadata.version("gridfront")

__all__ = [
    "NEVER",
    "WALL",
    "Parameter",
    "ReadWarning",
    "Route",
    "Unsupported",
    "distance",
    "field",
    "generate",
    "list_variants",
    "load_results",
    "navigate",
    "read",
    "read_mask",
    "serve",
    "solve",
    "variant",
]
