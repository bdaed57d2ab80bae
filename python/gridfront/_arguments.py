"""Checks of what callers pass, so that nothing is reshaped, rounded or wrapped round in silence."""

import operator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

MOST_THREADS = 1024


def whole_number(value: Any, name: str, low: int, high: int) -> int:
    number = operator.index(value)
    if not low <= number <= high:
        raise ValueError(f"`{name}` must be from {low} to {high}, not {number}")
    return number


def thread_count(threads: int | None) -> int | None:
    return None if threads is None else whole_number(threads, "threads", 1, MOST_THREADS)


def seed_number(seed: int) -> int:
    return whole_number(seed, "seed", 0, 2**64 - 1)


def first_cell(where: NDArray[np.bool_]) -> tuple[int, ...]:
    return tuple(int(index) for index in np.unravel_index(where.argmax(), where.shape))


def grid_of(values: ArrayLike, name: str) -> NDArray[Any]:
    """The values as the extension takes them. An ordinary array of integers or bools is not copied."""
    grid = np.asarray(values)
    if grid.ndim != 2 or grid.size == 0:
        raise ValueError(f"`{name}` must have rows and columns, one or more of each, not shape {grid.shape}")
    if grid.dtype.kind not in "biuf":
        raise ValueError(f"`{name}` must hold integers or bools, not {grid.dtype}")
    if isinstance(values, np.ma.MaskedArray) and (hidden := np.ma.getmaskarray(values)).any():
        raise ValueError(f"cell {first_cell(hidden)} of `{name}` is masked; give it a value with .filled()")
    if grid.dtype.kind == "f":
        return np.require(grid, np.float64, "A")
    return np.require(grid, grid.dtype.newbyteorder("="), "A")


def mask_of(values: ArrayLike, name: str) -> NDArray[np.bool_]:
    grid = grid_of(values, name)
    if grid.dtype.kind == "b":
        return grid
    if (neither := (grid != 0) & (grid != 1)).any():
        cell = first_cell(neither)
        raise ValueError(f"cell {cell} of `{name}` is {grid[cell]}, which is neither True nor False")
    return grid.astype(np.bool_)


def pairs_of(points: ArrayLike, name: str) -> NDArray[Any]:
    """One (row, col) pair or any number of them, as an array of two columns."""
    if isinstance(points, tuple) and len(points) == 2 and all(isinstance(p, np.ndarray) for p in points):
        raise ValueError(f"`{name}` could be rows and columns, or two pairs; use numpy.argwhere or a list")
    pairs = np.atleast_2d(np.asarray(points))
    if pairs.size == 0:
        return np.empty((0, 2), np.int64)
    if pairs.ndim != 2 or pairs.shape[1] != 2 or pairs.dtype.kind not in "iu":
        raise ValueError(f"`{name}` must be (row, col) pairs of integers, not {pairs.shape} of {pairs.dtype}")
    return pairs


def _is_mask(sources: ArrayLike, shape: tuple[int, ...], name: str) -> bool:
    given = np.asarray(sources)
    if given.dtype.kind == "b" or given.shape != shape or shape[1] != 2:
        return given.dtype.kind == "b" or given.shape == shape
    # On a grid two columns wide, a mask has the shape of a list of pairs.
    is_tuples = isinstance(sources, list | tuple) and all(isinstance(pair, tuple) for pair in sources)
    if is_tuples or not np.isin(given, (0, 1)).all():
        return False
    if given.dtype.kind == "f" or len(np.unique(given, axis=0)) < len(given):
        return True  # pairs would not repeat
    raise ValueError(f"`{name}` could be a mask or pairs; give a mask as bools, or pairs as a list of tuples")


def source_indices(sources: ArrayLike, shape: tuple[int, ...], noun: str = "source") -> NDArray[np.int64]:
    """The flat indices of a mask's cells, or of pairs."""
    given, name = np.asarray(sources), f"{noun}s"
    if _is_mask(sources, shape, name):
        if given.shape != shape:
            raise ValueError(f"the mask `{name}` has shape {given.shape}, but the grid has {shape}")
        return np.flatnonzero(mask_of(sources, name)).astype(np.int64, copy=False)
    pairs = pairs_of(sources, name)
    if (outside := ((pairs < 0) | (pairs >= np.array(shape))).any(axis=1)).any():
        raise ValueError(
            f"the {noun} at {tuple(pairs[outside.argmax()].tolist())} is off the grid of {shape}"
        )
    rows, cols = pairs.astype(np.int64).T
    return np.ascontiguousarray(rows * shape[1] + cols)
