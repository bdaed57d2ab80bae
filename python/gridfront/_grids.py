"""Grids from a seed or from a file, as arrays of a kernel's values: int8 for tomato, otherwise uint8."""

import contextlib
import os
import warnings
from collections.abc import Iterator
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import pairs_of, seed_number, whole_number

LARGEST_INDEX = 2**63 - 1


class ReadWarning(UserWarning):
    """Part of a file was left out, or it can be read in two ways."""


def generate(
    kernel: str,
    generator: str,
    size: int | tuple[int, int],
    seed: int = 1,
    *,
    judge_limits: bool = False,
    **parameters: float,
) -> NDArray[np.int8 | np.uint8]:
    """A grid of a seeded family: the same cells as `gridfront generate` gives, on every machine.

    `size` is a side, or (rows, cols). `gridfront list` shows the generators and their parameters. With
    `judge_limits`, the grid is one that the kernel's online judge would accept.

    >>> lake = generate("swan", "ponds", size=(300, 400), seed=1, water=0.01)
    >>> lake.shape, int((lake == 2).sum())
    ((300, 400), 2)
    """
    sides = [size, size] if isinstance(size, int | float | np.number) else list(size)
    if len(sides) != 2:
        raise ValueError(f"`size` must be a side or (rows, cols), not {size}")
    rows, cols = (whole_number(side, "size", 1, LARGEST_INDEX) for side in sides)
    values = {name: float(value) for name, value in parameters.items()}
    return _core.generate(kernel, generator, (rows, cols), seed_number(seed), values, bool(judge_limits))


def _points(points: ArrayLike, name: str) -> list[tuple[int, int]] | None:
    if isinstance(points, str) and points == "random":
        return None
    pairs = pairs_of(points, name).tolist()
    return [
        (whole_number(r, name, 0, LARGEST_INDEX), whole_number(c, name, 0, LARGEST_INDEX)) for r, c in pairs
    ]


@contextlib.contextmanager
def _reading(
    file: str | os.PathLike[str], solid: str | tuple[float, float] | None
) -> Iterator[tuple[bytes, str | None, list[str]]]:
    """The path and the range as the extension takes them, and a list whose lines become warnings."""
    os.stat(file)  # for Python's own FileNotFoundError
    path = os.fsencode(file)
    if solid is not None and not isinstance(solid, str):
        solid = ":".join(str(float(bound)) for bound in solid)
    notes: list[str] = []
    try:
        yield b"./-" if path == b"-" else path, solid, notes  # never standard input
    finally:
        for note in notes:
            warnings.warn(note, ReadWarning, stacklevel=4)


def read(
    kernel: str,
    file: str | os.PathLike[str],
    *,
    format: str | None = None,
    solid: str | tuple[float, float] | None = None,
    sources: ArrayLike | Literal["random"] = (),
    swans: ArrayLike | Literal["random"] = (),
    height: int | None = None,
    prune: bool = False,
    seed: int = 1,
    as_is: bool = False,
) -> NDArray[np.int8 | np.uint8]:
    """The grid in a file: the judge's text, CSV, a list, .npy, PNG, Netpbm, or a Moving AI, ESRI or text map.

    The options are a study's map options. `solid` is the closed range of values that are walls or ice.
    `sources` and `swans` are (row, col) pairs, or "random" to draw them from `seed`. `height` is that of an
    iceberg's solid cells. `prune` walls off what no source reaches, or keeps an iceberg's largest piece.
    A bad file is a ValueError with its line and cause. So is one whose reading is probably wrong, unless
    `as_is` is True. Whatever is left out gives a ReadWarning.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     maze = pathlib.Path(folder, "maze.txt")
    ...     _ = maze.write_text(".#.\\n...\\n")
    ...     read("tomato", maze, sources=[(0, 0)]).tolist()
    [[1, -1, 0], [0, 0, 0]]
    """
    with _reading(file, solid) as (path, bounds, notes):
        return _core.read(
            kernel,
            path,
            format or "",
            bounds,
            _points(sources, "sources"),
            _points(swans, "swans"),
            None if height is None else whole_number(height, "height", 1, 255),
            bool(prune),
            seed_number(seed),
            bool(as_is),
            notes,
        )


def read_mask(
    file: str | os.PathLike[str],
    *,
    format: str | None = None,
    solid: str | tuple[float, float] | None = None,
    as_is: bool = False,
) -> NDArray[np.bool_]:
    """The cells of a map or an image that can be walked on: False where it is solid, or has no data.

    The options are as for read(). A file of numbers needs `solid`, such as (0, 0) for a saved mask.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     maze = pathlib.Path(folder, "maze.txt")
    ...     _ = maze.write_text(".#.\\n...\\n")
    ...     read_mask(maze).tolist()
    [[True, False, True], [True, True, True]]
    """
    with _reading(file, solid) as (path, bounds, notes):
        return _core.read_mask(path, format or "", bounds, bool(as_is), notes)
