"""Shortest paths to the nearest of some goals, over costs and with diagonal steps."""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import first_cell, grid_of, mask_of, pairs_of, source_indices, thread_count

HIGHEST_COST = 254


@dataclass
class _Window:
    """The rectangle of a grid that is searched: from the cell `first` to before `end`."""

    grid_shape: tuple[int, ...]
    first: NDArray[np.int64]
    end: NDArray[np.int64]

    @classmethod
    def around(cls, goals: NDArray[np.int64], limit: float | None, shape: tuple[int, ...]) -> "_Window":
        """No step costs less than 1, so nothing lies within `limit` of a goal outside this."""
        if limit is None or len(goals) == 0:
            return cls(shape, np.zeros(2, np.int64), np.array(shape))
        reach = int(min(limit + 1, max(shape)))
        return cls(shape, np.maximum(goals.min(0) - reach, 0), np.minimum(goals.max(0) + reach + 1, shape))

    @property
    def cells(self) -> tuple[slice, ...]:
        return tuple(map(slice, self.first, self.end))

    def in_grid(self, part: NDArray[Any], elsewhere: float) -> NDArray[Any]:
        if part.shape == self.grid_shape:
            return part
        whole = np.full(self.grid_shape, elsewhere, part.dtype)
        whole[self.cells] = part
        return whole


class Route:
    """What navigate() has found. All but `distance` is worked out only when it is used."""

    distance: NDArray[np.float32]
    """Each cell's cheapest way: inf for a wall, a cell that is cut off, and one beyond the limit."""

    def __init__(self, routes: _core.Routes, window: _Window) -> None:
        self._routes = routes
        self._window = window
        distance = np.empty(routes.field().shape, np.float32)
        routes.write_distances(distance)
        self.distance = window.in_grid(distance, np.inf)

    @functools.cached_property
    def field(self) -> NDArray[np.int32]:
        """The distances as exact whole numbers, in 29ths with diagonals. Negative in place of inf."""
        return self._window.in_grid(self._routes.field(), -1)

    @functools.cached_property
    def nearest(self) -> NDArray[np.int32]:
        """The index of the goal at which each cell's path ends, or -1. A mask's goals count row by row."""
        return self._window.in_grid(self._routes.nearest_goals(), -1)

    def path(self, start: ArrayLike) -> NDArray[np.int64]:
        """The (row, col) cells from `start` to its nearest goal, with both. Empty if there is no way."""
        pairs, window = pairs_of(start, "start"), self._window
        if len(pairs) != 1 or ((pairs < 0) | (pairs >= window.grid_shape)).any():
            raise ValueError(f"`start` must be one (row, col) pair on the grid of {window.grid_shape}")
        cells = self._routes.path_from(*(pairs[0].astype(np.int64) - window.first).tolist())
        return np.array(cells, np.int64).reshape(-1, 2) + window.first


def _costs_of(cost: ArrayLike, passable: NDArray[np.bool_], window: _Window) -> NDArray[np.uint8]:
    """The window's costs as bytes. Those of walls may be anything."""
    given = np.asanyarray(cost)
    if given.shape != passable.shape:
        raise ValueError(f"`cost` has shape {given.shape}, but `passable` has {passable.shape}")
    values = grid_of(np.ma.filled(given[window.cells], 0), "cost")
    with np.errstate(invalid="ignore"):
        costs = values.astype(np.uint8, order="C", copy=False)
    bad = costs - np.uint8(1) >= HIGHEST_COST  # 0 wraps round
    if costs is not values:
        bad |= costs != values
    bad &= passable[window.cells]
    if bad.any():
        cell = tuple((window.first + first_cell(bad)).tolist())
        raise ValueError(
            f"cell {cell} of `cost` is {given[cell]}, but a passable cell costs a whole number from 1 to "
            f"{HIGHEST_COST}. Scale the costs, as in numpy.rint(cost * {HIGHEST_COST} / cost[passable].max())"
            ".clip(1), and make `passable` False wherever a cell cannot be entered"
        )
    return costs


def _goals_of(goals: ArrayLike, passable: NDArray[np.bool_]) -> NDArray[np.int64]:
    pairs = np.column_stack(np.divmod(source_indices(goals, passable.shape, "goal"), passable.shape[1]))
    if not (is_open := passable[tuple(pairs.T)]).all():
        raise ValueError(f"the goal at {tuple(pairs[is_open.argmin()].tolist())} is not passable")
    return pairs


def navigate(
    passable: ArrayLike,
    goals: ArrayLike,
    cost: ArrayLike | None = None,
    diagonal: bool = False,
    limit: float | None = None,
    threads: int | None = None,
) -> Route:
    """The cheapest way from every cell to its nearest goal, around the walls.

    `passable` is a mask that is False at walls. `goals` is a (row, col) pair, several, or a mask. A step away
    from a goal costs the `cost` of the cell that it enters: a whole number from 1 to 254, or 1 if none is
    given. With `diagonal`, a diagonal step costs the square root of 2 times that, to within 0.03%, and never
    cuts a wall's corner. The search stops at the distance `limit`. `threads` is as for solve().

    >>> route = navigate([[1, 1, 1], [1, 1, 1]], (0, 0), cost=[[1, 9, 1], [1, 1, 1]])
    >>> route.distance.tolist()
    [[0.0, 9.0, 4.0], [1.0, 2.0, 3.0]]
    >>> route.path((0, 2)).tolist()
    [[0, 2], [1, 2], [1, 1], [1, 0], [0, 0]]
    """
    mask = mask_of(passable, "passable")
    if limit is not None and not limit >= 0:
        raise ValueError(f"`limit` must be 0 or more, not {limit}")
    limit = None if limit is None else float(limit)  # a NumPy integer could wrap round
    pairs = _goals_of(goals, mask)
    window = _Window.around(pairs, limit, mask.shape)
    searched = np.ascontiguousarray(mask[window.cells])
    rows, cols = (pairs - window.first).T
    routes = _core.navigate(
        searched,
        rows * searched.shape[1] + cols,
        None if cost is None else _costs_of(cost, mask, window),
        bool(diagonal),
        limit,
        thread_count(threads),
    )
    return Route(routes, window)
