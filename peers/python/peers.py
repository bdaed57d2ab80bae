"""Python's usual ways to find distances on a grid, as variants. docs/peers.md describes them.

Each starts from the cells in memory and ends with the field, so building a graph or converting a result is
timed. Each imports its own library, in its untimed first solve: a missing one costs only its own rows.
"""

import functools

import numpy as np

import gridfront
from gridfront import NEVER, WALL

RIPE, UNRIPE, NO_TOMATO = 1, 0, -1
ICE, SWAN = 1, 2
GOAL, BLOCKED = 0, 255  # in navigate4 and navigate8; any other cell is a cost
STRAIGHT, DIAGONAL = 29, 41
FAR = np.iinfo(np.int32).max


def tomato_field(name):
    return gridfront.variant("tomato", task="field", name=name)


def sources_of(cells):
    """As numpy.argwhere, but it searches only the rows that have a source."""
    rows = np.flatnonzero(cells.max(axis=1) == RIPE)
    among_rows, cols = np.divmod(np.flatnonzero(cells[rows] == RIPE), cells.shape[1])
    return np.column_stack((rows[among_rows], cols))


def field_from(distances, reached, cells):
    """The distances as a field. An unripe cell less one is NEVER, and a wall less one is WALL."""
    return np.where(reached, distances, cells - 1).astype(np.int32, copy=False)


@tomato_field("distance")
def with_gridfront(cells):
    return gridfront.distance(cells != NO_TOMATO, sources_of(cells), threads=1)


def ripen_by_queue(cells):
    """Breadth-first, in a field with a rim of walls so that no move needs a bounds check."""
    rows, cols = cells.shape
    width = cols + 2
    padded = np.empty((rows + 2, width), np.int32)
    padded[0] = padded[-1] = padded[:, 0] = padded[:, -1] = WALL
    queue = np.empty(rows * cols, np.uint32)
    head = tail = 0
    for row in range(rows):
        line, days = cells[row], padded[row + 1, 1:]
        has_source = False
        for col in range(cols):  # with no branch, so that it vectorises
            days[col] = line[col] - 1  # RIPE is day 0, UNRIPE is NEVER, and NO_TOMATO is WALL
            has_source |= line[col] == RIPE
        for col in range(cols if has_source else 0):
            if line[col] == RIPE:
                queue[tail] = (row + 1) * width + col + 1
                tail += 1
    field = padded.ravel()
    while head < tail:
        cell = np.int64(queue[head])
        head += 1
        day = field[cell] + 1
        for neighbour in (cell - width, cell - 1, cell + 1, cell + width):
            at = np.uint64(neighbour)  # unsigned, or Numba would test for a negative index
            if field[at] == NEVER:
                field[at] = day
                queue[tail] = at
                tail += 1
    return padded[1:-1, 1:-1]


@functools.cache
def compiled(function):
    import numba

    return numba.njit(function, cache=__name__ == "__main__")  # a sweep starts many workers


@tomato_field("numba")
def with_numba(cells):
    if (cells.shape[0] + 2) * (cells.shape[1] + 2) >= 2**32:
        raise gridfront.Unsupported("the queue's indices have 32 bits")
    return compiled(ripen_by_queue)(cells)


def graph_of(passable):
    """The moves between passable cells, built straight in the form that SciPy's searches take."""
    from scipy.sparse import csr_matrix

    rim = np.pad(passable, 1)
    moves = [passable & side for side in (rim[:-2, 1:-1], rim[1:-1, :-2], rim[1:-1, 2:], rim[2:, 1:-1])]
    starts = np.zeros(passable.size + 1, np.int32)
    np.cumsum(sum(move.view(np.uint8) for move in moves), dtype=np.int32, out=starts[1:])
    width = passable.shape[1]
    numbers = np.flatnonzero(np.stack(moves, axis=-1))  # four to a cell
    targets = (numbers >> 2).astype(np.int32) + np.int32([-width, -1, 1, width])[numbers & 3]
    return csr_matrix((np.ones(targets.size), targets, starts), shape=(passable.size, passable.size))


@tomato_field("scipy")
def with_scipy(cells):
    from scipy.ndimage import distance_transform_cdt
    from scipy.sparse.csgraph import dijkstra

    passable, sources = cells != NO_TOMATO, np.flatnonzero(cells == RIPE)
    if sources.size == 0:
        return cells - 1
    if passable.all():
        return distance_transform_cdt(cells == UNRIPE, metric="taxicab")
    distances = dijkstra(graph_of(passable), indices=sources, min_only=True).reshape(cells.shape)
    return field_from(distances, np.isfinite(distances), cells)


@tomato_field("scikit-image")
def with_scikit_image(cells):
    from skimage.graph import MCP

    sources = sources_of(cells)
    if sources.size == 0:
        return cells - 1
    # A negative cost is impassable, and a path pays for its first cell too.
    costs, _ = MCP(np.where(cells == NO_TOMATO, -1.0, 1.0), fully_connected=False).find_costs(sources)
    return field_from(costs - 1, np.isfinite(costs), cells)


@tomato_field("tcod")
def with_tcod(cells):
    import tcod.path

    distances = tcod.path.maxarray(cells.shape, np.int32)
    distances[cells == RIPE] = 0
    tcod.path.dijkstra2d(distances, (cells != NO_TOMATO).view(np.int8), cardinal=1, out=distances)
    return field_from(distances, distances != FAR, cells)


@tomato_field("dijkstra3d")
def with_dijkstra3d(cells):
    import dijkstra3d

    sources = sources_of(cells)
    if sources.size == 0:
        return cells - 1
    # It works in Fortran order, which the transpose has with no copy. Its float32 sums are exact up to 2^24.
    weights = np.where(cells == NO_TOMATO, np.float32(np.inf), np.float32(1)).T
    starts = [(col, row) for row, col in sources.tolist()]
    distances = dijkstra3d.distance_field(weights, starts, connectivity=4).T
    return field_from(distances, np.isfinite(distances), cells)


@gridfront.variant("swan", task="field", name="scipy")
def thaw_with_scipy(cells):
    from scipy.ndimage import distance_transform_cdt

    return distance_transform_cdt(cells == ICE, metric="taxicab")


@gridfront.variant("swan", name="scipy")
def meet_with_scipy(cells):
    from scipy.ndimage import label

    days = thaw_with_scipy(cells)
    first, second = np.flatnonzero(cells == SWAN)
    low, high = 0, int(days.max())
    while low < high:
        middle = (low + high) // 2
        waters = label(days <= middle)[0].ravel()
        low, high = (low, middle) if waters[first] == waters[second] else (middle + 1, high)
    return low


def navigation(name):
    """Makes function(cells, diagonal) a variant of navigate4 and of navigate8."""

    def register(function):
        for kernel, diagonal in (("navigate4", False), ("navigate8", True)):
            gridfront.variant(kernel, task="field", name=name)(functools.partial(function, diagonal=diagonal))
        return function

    return register


def goals_of(cells):
    return np.column_stack(np.divmod(np.flatnonzero(cells == GOAL), cells.shape[1]))


def costs_field(distances, reached, cells):
    return np.where(reached, distances, NEVER - (cells == BLOCKED).view(np.int8)).astype(np.int32, copy=False)


@navigation("navigate")
def navigate_with_gridfront(cells, diagonal):
    cost = cells + (cells == GOAL)
    return gridfront.navigate(cells != BLOCKED, goals_of(cells), cost, diagonal, threads=1).field


def navigate_by_buckets(cells, diagonal):
    """Dial's algorithm, in a field with a rim of walls. Each row of `buckets` holds the cells of one time."""
    rows, cols = cells.shape
    width = cols + 2
    padded_costs = np.zeros((rows + 2, width), np.uint8)
    padded = np.full((rows + 2, width), WALL, np.int32)
    dearest = 1
    for row in range(rows):
        line, its_costs, its_times = cells[row], padded_costs[row + 1, 1:], padded[row + 1, 1:]
        for col in range(cols):
            its_costs[col] = 0 if line[col] == BLOCKED else line[col]
            its_times[col] = WALL if line[col] == BLOCKED else 0 if line[col] == GOAL else FAR
            dearest = max(dearest, its_costs[col])
    costs, times = padded_costs.ravel(), padded.ravel()
    straight = STRAIGHT if diagonal else 1
    mask = (2 << int(np.log2(dearest * (DIAGONAL if diagonal else 1)))) - 1
    goals = np.flatnonzero(times == 0)
    buckets, counts = np.empty((mask + 1, goals.size + 8), np.uint32), np.zeros(mask + 1, np.int64)
    buckets[0, : goals.size] = goals
    counts[0] = fullest = waiting = goals.size
    now = 0

    def relax(cell, weight):
        at = np.uint64(cell)  # unsigned, or Numba would test for a negative index
        time = now + weight * costs[at]
        if time >= times[at]:
            return 0
        times[at] = time
        bucket = np.uint64(time & mask)
        buckets[bucket, np.uint64(counts[bucket])] = at
        counts[bucket] += 1
        return counts[bucket]

    while waiting:
        due = counts[now & mask]
        if fullest + 8 * due > buckets.shape[1]:
            larger = np.empty((mask + 1, 2 * (fullest + 8 * due)), np.uint32)
            for each in range(mask + 1):
                larger[each, : counts[each]] = buckets[each, : counts[each]]
            buckets = larger
        for place in range(due):
            cell = np.int64(buckets[now & mask, place])
            if times[np.uint64(cell)] != now:
                continue
            for step in (-width, -1, 1, width):
                count = relax(cell + step, straight)
                fullest, waiting = max(fullest, count), waiting + (count > 0)
            if diagonal:
                for down, right in ((-width, -1), (-width, 1), (width, -1), (width, 1)):
                    if (times[np.uint64(cell + down)] | times[np.uint64(cell + right)]) >= 0:
                        count = relax(cell + down + right, DIAGONAL)
                        fullest, waiting = max(fullest, count), waiting + (count > 0)
        counts[now & mask] = 0
        waiting -= due
        now += 1
    for cell in range(times.size):
        times[cell] = NEVER if times[cell] == FAR else times[cell]
    return padded[1:-1, 1:-1]


@navigation("numba")
def navigate_with_numba(cells, diagonal):
    return compiled(navigate_by_buckets)(cells, diagonal)


@navigation("tcod")
def navigate_with_tcod(cells, diagonal):
    import tcod.path

    passable = cells != BLOCKED
    if diagonal and not passable.all():
        raise gridfront.Unsupported("tcod cuts the corners of walls")
    distances = tcod.path.maxarray(cells.shape, np.int32)
    distances[cells == GOAL] = 0
    steps = (STRAIGHT, DIAGONAL) if diagonal else (1, None)
    tcod.path.dijkstra2d(distances, cells * passable, *steps, out=distances)
    return costs_field(distances, distances != FAR, cells)


@gridfront.variant("navigate4", task="field", name="scikit-image")
def navigate_with_scikit_image(cells):
    from skimage.graph import MCP

    costs, _ = MCP(np.where(cells == BLOCKED, -1.0, cells), fully_connected=False).find_costs(goals_of(cells))
    return costs_field(costs, np.isfinite(costs), cells)


@gridfront.variant("navigate4", task="field", name="dijkstra3d")
def navigate_with_dijkstra3d(cells):
    import dijkstra3d

    weights = np.where(cells == BLOCKED, np.float32(np.inf), cells).T
    starts = [(col, row) for row, col in goals_of(cells).tolist()]
    distances = dijkstra3d.distance_field(weights, starts, connectivity=4).T
    return costs_field(distances, np.isfinite(distances), cells)


if __name__ == "__main__":
    gridfront.serve(packages=["dijkstra3d", "gridfront", "numba", "scikit-image", "scipy", "tcod"])
