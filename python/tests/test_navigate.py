"""navigate's distances, paths and labels, against Dijkstra's algorithm and Moving AI's optima."""

import heapq
import itertools
import math
import os
from pathlib import Path

import numpy as np
import pytest

import gridfront

MAPS = Path(__file__).resolve().parents[3] / "shared/data/maps"
QUERY_STEP = 1 if os.environ.get("GRIDFRONT_EVERY_QUERY") else 50  # they are listed by length
OPEN = np.ones((2, 3), bool)


def dijkstra(passable, goals, cost, diagonal):
    distance = np.full(passable.shape, np.inf)
    rim = np.pad(passable, 1)
    steps = [(r, c) for r, c in itertools.product((-1, 0, 1), repeat=2) if diagonal or not (r and c)]
    heap = [(0.0, goal) for goal in sorted(goals)]
    while heap:
        far, (row, col) = heapq.heappop(heap)
        if far >= distance[row, col]:
            continue
        distance[row, col] = far
        for r, c in steps:
            if rim[row + 1 + r, col + 1 + c] and rim[row + 1 + r, col + 1] and rim[row + 1, col + 1 + c]:
                heapq.heappush(heap, (far + cost[row + r, col + c] * math.hypot(r, c), (row + r, col + c)))
    return distance


def cost_of(path, passable, cost, diagonal):
    """Checks that the path can be walked."""
    here, there = path[:-1].T, path[1:].T
    steps = np.abs(here - there)
    assert (steps.max(axis=0, initial=0) == 1).all()
    assert diagonal or (steps.sum(axis=0) == 1).all()
    assert passable[here[0], there[1]].all()
    assert passable[there[0], here[1]].all()
    assert passable[tuple(path.T)].all()
    return (np.hypot(*steps) * cost[tuple(here)]).sum()


def ground(shape, highest):
    random = np.random.default_rng(1)
    passable = random.random(shape) > 0.25
    goals = [tuple(cell) for cell in random.permutation(np.argwhere(passable))[:3].tolist()]
    return passable, goals, random.integers(1, highest + 1, shape)


@pytest.mark.parametrize("shape", [(1, 9), (13, 7), (70, 83)])
@pytest.mark.parametrize("highest", [1, 9, 254])
@pytest.mark.parametrize("diagonal", [False, True])
def test_distances_paths_and_labels_agree_with_dijkstra(shape, highest, diagonal):
    passable, goals, cost = ground(shape, highest)
    route = gridfront.navigate(passable, goals, cost if highest > 1 else None, diagonal)
    assert (route.distance.dtype, route.nearest.dtype) == (np.float32, np.int32)
    np.testing.assert_allclose(route.distance, dijkstra(passable, goals, cost, diagonal), 3e-4 * diagonal)
    for cell in list(np.ndindex(shape))[::5]:
        path = route.path(cell)
        if np.isinf(route.distance[cell]):
            assert (path.shape, route.nearest[cell]) == ((0, 2), -1)
        else:
            assert (tuple(path[0]), tuple(path[-1])) == (cell, goals[route.nearest[cell]])
            assert cost_of(path, passable, cost, diagonal) == pytest.approx(route.distance[cell], 3e-4)


@pytest.mark.parametrize("shape", [(13, 7), (200, 150)])
@pytest.mark.parametrize("highest", [1, 254])
@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("goal_count", [1, 3])
def test_a_limit_keeps_just_the_cells_within_it(shape, highest, diagonal, goal_count):
    passable, goals, cost = ground(shape, highest)
    arguments = (passable, goals[:goal_count], cost if highest > 1 else None, diagonal)
    whole = gridfront.navigate(*arguments)
    for limit in [0, 2.5, np.sort(whole.distance, axis=None)[passable.size // 9], 1e30, np.inf]:
        route = gridfront.navigate(*arguments, limit=limit)
        within = whole.distance <= limit
        assert np.array_equal(route.distance, np.where(within, whole.distance, np.inf))
        assert np.array_equal(route.nearest, np.where(within, whole.nearest, -1))
        for cell in list(np.ndindex(shape))[:: passable.size // 90]:
            assert route.path(cell).tolist() == (whole.path(cell).tolist() if within[cell] else [])


def test_a_limit_may_be_the_largest_of_its_type():
    route = gridfront.navigate(np.ones((1, 300), bool), (0, 0), limit=np.uint8(255))
    assert np.isfinite(route.distance).sum() == 256


def test_threads_and_layouts_change_nothing():
    passable, goals, cost = ground((800, 700), 20)
    route = gridfront.navigate(passable, goals, cost, diagonal=True, threads=1)
    turned = gridfront.navigate(passable.T, np.flip(goals), cost.T.astype(float), diagonal=True, threads=2)
    assert np.array_equal(turned.distance.T, route.distance)


def test_goals_may_be_a_mask_repeated_or_absent():
    assert gridfront.navigate(OPEN, np.eye(2, 3, dtype=bool)).nearest[:, [0, 1]].diagonal().tolist() == [0, 1]
    assert gridfront.navigate(OPEN, [(0, 0), (0, 0), (0, 2)]).nearest[0, [0, 2]].tolist() == [0, 2]
    assert np.isinf(gridfront.navigate(OPEN, [], diagonal=True).distance).all()


@pytest.mark.parametrize("value", [0, -1, 255, 257, 1.5, np.inf, np.nan])
def test_a_cost_that_does_not_fit_is_refused_except_in_a_wall(value):
    cost = np.array([[1, 1, 1], [1, 1, value]])
    with pytest.raises(ValueError, match=r"cell \(1, 2\) of `cost`.*Scale the costs"):
        gridfront.navigate(OPEN, (0, 0), cost)
    assert gridfront.navigate(cost == 1, (0, 0), cost).distance.tolist() == [[0, 1, 2], [1, 2, np.inf]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gridfront.navigate(OPEN, (2, 0)), r"goal at \(2, 0\) is off the grid"),
        (lambda: gridfront.navigate([[1, 0]], (0, 1), diagonal=True), r"goal at \(0, 1\) is not passable"),
        (lambda: gridfront.navigate(OPEN, (0, 0), np.ones((3, 2))), "`cost` has shape"),
        (lambda: gridfront.navigate(OPEN, (0, 0), limit=np.nan), "`limit` must be 0 or more"),
        (lambda: gridfront.navigate(OPEN, (0, 0)).path((0, -1)), "`start` must be"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_distances_past_32_bits_are_refused():
    cost = np.full((1, 300_000), 254)
    with pytest.raises(ValueError, match=r"cell 0,291541 .*Scale the costs"):
        gridfront.navigate(cost > 0, (0, 0), cost, diagonal=True)


@pytest.mark.skipif(not MAPS.is_dir(), reason="../shared/data is absent")
@pytest.mark.parametrize("name", ["64room_005.map", "Boston_0_1024.map"])
def test_moving_ai_queries_are_within_a_twentieth_of_a_percent(name):
    passable = gridfront.read_mask(MAPS / name)
    cost = np.ones(passable.shape)
    queries = np.loadtxt(MAPS / f"{name}.scen", skiprows=1, usecols=(5, 4, 7, 6, 8))
    for *ends, optimum in queries[::QUERY_STEP]:
        start, goal = np.reshape(ends, (2, 2)).astype(int)
        route = gridfront.navigate(passable, goal, diagonal=True, limit=optimum + 1, threads=1)
        assert route.distance[tuple(start)] == pytest.approx(optimum, 5e-4)
        assert cost_of(route.path(start), passable, cost, diagonal=True) == pytest.approx(optimum, 5e-4)
