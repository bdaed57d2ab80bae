"""solve, field and distance: their results, the arrays that they take, and what they refuse."""

import doctest
import multiprocessing
import sys
import threading

import numpy as np
import pytest

import gridfront

BOX = np.array([[1, 0, -1, 0], [0, 0, -1, 0], [-1, 0, 0, 0]])
DAYS = [[0, 1, -2, 7], [1, 2, -2, 6], [-2, 3, 4, 5]]
BERG = [[0] * 7, [0, 9, 9, 4, 9, 9, 0], [0] * 7]
INTEGERS = ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", ">i2", ">u8"]


def test_answers_are_steps_or_none():
    assert gridfront.solve("tomato", BOX) == 7
    assert gridfront.solve("tomato", [[1, -1, 0]]) is None
    assert gridfront.solve("iceberg", BERG) == 2
    assert gridfront.solve("iceberg", [[0, 3, 0]]) is None
    assert gridfront.solve("swan", [[2, 0, 2]]) == 0


@pytest.mark.parametrize("variant", [*gridfront.list_variants("swan"), "frontier-omp:grain=64"])
def test_every_variant_can_be_named(variant):
    assert gridfront.solve("swan", [[2, 1, 1, 1, 2]], variant, threads=2) == 2


@pytest.mark.parametrize("dtype", [*INTEGERS, "f2", "f4", "f8"])
def test_every_type_is_taken(dtype):
    assert gridfront.solve("iceberg", np.array(BERG, dtype)) == 2


def test_any_nonzero_byte_is_true():
    cells = np.array([[7, 0, 0]], np.uint8).view(bool)
    assert gridfront.field("tomato", cells).tolist() == [[0, 1, 2]]


def layouts(array):
    records = np.zeros(array.shape, [("pad", "u1"), ("value", array.dtype)])
    records["value"] = array
    frozen = array.copy()
    frozen.flags.writeable = False
    mirrored = array[::-1, ::-1].copy()[::-1, ::-1]
    return [np.asfortranarray(array), array.repeat(3, axis=1)[:, ::3], mirrored, records["value"], frozen]


def test_every_layout_is_taken():
    for cells in layouts(BOX):
        assert gridfront.field("tomato", cells).tolist() == DAYS
    for passable, sources in zip(layouts(BOX >= 0), layouts(BOX == 1), strict=True):
        assert gridfront.distance(passable, sources).tolist() == DAYS
    assert gridfront.field("tomato", np.broadcast_to([1, 0, 0], (2, 3))).tolist() == [[0, 1, 2]] * 2


@pytest.mark.parametrize(
    ("kernel", "value", "dtype"),
    [
        ("iceberg", 256, "i2"),
        ("iceberg", -1, "i1"),
        ("iceberg", 2**32, "i8"),
        ("iceberg", 1.5, "f4"),
        ("iceberg", np.nan, "f8"),
        ("tomato", 255, "u1"),
        ("tomato", 2**64 - 1, "u8"),
        ("swan", 3, "u1"),
    ],
)
def test_a_wrong_value_is_named_and_never_wraps(kernel, value, dtype):
    cells = np.zeros((3, 70), dtype)
    cells[2, 41] = value
    with pytest.raises(ValueError, match=rf"cell \(2, 41\): {value} is not"):
        gridfront.solve(kernel, cells)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("tomato", [1, 0]), r"shape \(2,\)"),
        (("tomato", np.zeros((0, 3), int)), r"shape \(0, 3\)"),
        (("swan", [["L", "L"]]), "integers or bools"),
        (("swan", [[2, 0]]), "two swans"),
        (("tomato", np.ma.masked_equal([[1, 0]], 0)), r"cell \(0, 1\) of `cells` is masked"),
        (("potato", BOX), "choose from: tomato"),
        (("tomato", BOX, "best"), "frontier"),
        (("tomato", BOX, "auto", 0), "`threads` must be from 1"),
        (("tomato", BOX, "auto", 2**32 + 1), "`threads` must be from 1"),
    ],
)
def test_bad_arguments_are_value_errors(arguments, message):
    with pytest.raises(ValueError, match=message):
        gridfront.solve(*arguments)


def test_the_field_is_not_copied():
    field = gridfront.field("tomato", BOX)
    assert (field.dtype, field.flags.owndata, field.flags.writeable) == (np.int32, False, True)
    out = np.empty((3, 4), np.int32)
    assert gridfront.field("tomato", BOX, out=out) is out
    assert out.tolist() == DAYS


def test_an_out_that_would_need_a_copy_is_refused():
    for out in (
        np.empty((3, 4), np.int64),
        np.empty((4, 3), np.int32),
        np.empty((3, 4), np.int32, order="F"),
    ):
        with pytest.raises(ValueError, match="`out` must be"):
            gridfront.field("tomato", BOX, out=out)


def test_sources_are_pairs_or_a_mask():
    for sources in ((0, 0), [(0, 0), (0, 0)], np.zeros((1, 2), np.uint64), BOX == 1, (BOX == 1).astype(int)):
        assert gridfront.distance((BOX >= 0).astype(int), sources).tolist() == DAYS
    assert gridfront.distance([[True, False]], []).tolist() == [[gridfront.NEVER, gridfront.WALL]]
    assert gridfront.distance(np.ones((300, 2), bool), np.uint8([[200, 1]]))[200].tolist() == [1, 0]


@pytest.mark.parametrize(
    ("passable", "sources", "message"),
    [
        (BOX >= 0, [(-1, 0)], r"\(-1, 0\) is off the grid"),
        (BOX >= 0, [(0, 4)], r"\(0, 4\) is off the grid"),
        (BOX >= 0, [(0, 2)], r"\(0, 2\) is not passable"),
        (BOX >= 0, [(0.5, 1)], "pairs of integers"),
        (BOX >= 0, np.ones((4, 3), bool), r"has shape \(4, 3\)"),
        (BOX >= 0, np.nonzero(BOX == 1), "argwhere"),
        (BOX, [(0, 0)], r"cell \(0, 2\) of `passable` is -1"),
    ],
)
def test_bad_masks_and_sources_are_named(passable, sources, message):
    with pytest.raises(ValueError, match=message):
        gridfront.distance(passable, sources)


def test_another_thread_runs_during_a_solve():
    cells = gridfront.generate("tomato", "maze", 500)
    gridfront.solve("tomato", cells, threads=1)
    solving, seen = False, []
    go = threading.Event()
    watcher = threading.Thread(target=lambda: (go.wait(), seen.append(solving)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that the watcher gets the GIL only when it is given up
    try:
        watcher.start()
        solving = True
        go.set()
        for _ in range(2000):
            if not seen:
                gridfront.solve("tomato", cells, threads=1)
        solving = False
        watcher.join()
    finally:
        sys.setswitchinterval(interval)
    assert seen == [True]


def solve_on_threads(variant):
    return gridfront.solve("swan", gridfront.generate("swan", "ponds", 900), variant, threads=2)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_solve_after_their_parent_has_used_threads(method):
    variants = ["auto", "frontier-omp", "frontier-tbb"]
    answers = [solve_on_threads(variant) for variant in variants]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(solve_on_threads, variants).get(timeout=600) == answers


@pytest.mark.parametrize("module", ["", "._grids", "._navigate", "._solvers", "._variants"])
def test_docstring_examples(module):
    failed, attempted = doctest.testmod(sys.modules["gridfront" + module])
    assert (failed, attempted > 0) == (0, True)


def test_the_manuals_examples(repository):
    failed, attempted = doctest.testfile(str(repository / "docs/python.md"), module_relative=False)
    assert (failed, attempted > 0) == (0, True)
