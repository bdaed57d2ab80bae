"""generate, read and load_results."""

import json
import sys

import numpy as np
import pytest

import gridfront
from gridfront._grids import read_mask


def test_a_generated_grid_is_the_commands(command, tmp_path):
    cells = gridfront.generate("tomato", "scatter", (30, 40), seed=2**63 + 7, walls=0.3)
    words = [
        "generate",
        "tomato",
        "scatter",
        "--size",
        "30x40",
        "--seed",
        str(2**63 + 7),
        "--set",
        "walls=0.3",
    ]
    for name in ("box.npy", "box.txt", "box.json", "box.csv"):
        assert command(*words, "-o", name).returncode == 0
        assert np.array_equal(gridfront.read("tomato", tmp_path / name), cells)
    assert np.array_equal(np.load(tmp_path / "box.npy"), cells)
    assert (cells.dtype, cells.min()) == (np.int8, -1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": 0}, "size"),
        ({"size": (1, 2, 3)}, "size"),
        ({"seed": -1}, "seed"),
        ({"wine": 1}, "water"),
        ({"water": 7}, "water"),
        ({"size": 10**9}, "memory"),
    ],
)
def test_a_bad_recipe_is_a_value_error(options, message):
    with pytest.raises(ValueError, match=message):
        gridfront.generate("swan", "ponds", **{"size": 8} | options)


def test_read_takes_the_map_options(tmp_path):
    file = tmp_path / "depths.csv"
    file.write_text("0.5,7,0.5,0.5\n")
    solid = (1, np.inf)
    assert gridfront.read("tomato", file, solid=solid, sources=(0, 3), prune=True).tolist() == [
        [-1, -1, 0, 1]
    ]
    assert gridfront.read("iceberg", file, solid="1:9", height=3, format="csv").tolist() == [[0, 3, 0, 0]]
    assert gridfront.read("swan", file, solid=solid, swans=[(0, 0), (0, 2)]).tolist() == [[2, 1, 2, 0]]
    drawn = {
        gridfront.read("tomato", file, solid=solid, sources="random", seed=n).argmax() for n in range(20)
    }
    assert drawn == {2, 3}


def test_read_warns_and_refuses_in_pythons_way(tmp_path):
    file = tmp_path / "caf\udce9.csv"
    with pytest.raises(FileNotFoundError):
        gridfront.read("iceberg", file)
    file.write_text("a,b,c\n5,0,7\n")
    with pytest.warns(gridfront.ReadWarning, match="left out line 1"):
        assert gridfront.read("iceberg", file).tolist() == [[5, 0, 7]]
    with pytest.raises(ValueError, match=r'line 2.*solid = "LO:HI"'):
        gridfront.read("tomato", file)


def test_a_doubtful_reading_needs_as_is(tmp_path):
    file = tmp_path / "mask.npy"
    np.save(file, np.array([[0, 1, 0]], np.int8))
    with pytest.raises(ValueError, match=r'solid = "1:1".*`as_is`'):
        gridfront.read("tomato", file, sources=(0, 0))
    assert gridfront.read("tomato", file, sources=(0, 0), as_is=True).tolist() == [[1, 1, 0]]


def test_a_written_box_with_no_walls_is_no_mask_and_other_programs_read_it(command, tmp_path):
    cells = gridfront.generate("tomato", "scatter", (3, 4), walls=0)
    for name, load in [
        ("a.npy", np.load),
        ("a.csv", lambda file: np.loadtxt(file, int, delimiter=",")),
        ("a.json", lambda file: json.loads(file.read_text())),
    ]:
        command("generate", "tomato", "scatter", "--size", "3x4", "--set", "walls=0", "-o", name)
        assert np.array_equal(load(tmp_path / name), cells)
        assert gridfront.read("tomato", tmp_path / name, sources=(0, 0))[0, 0] == 1


def test_read_mask_is_false_at_walls_and_no_data(tmp_path):
    file = tmp_path / "depths.asc"
    file.write_text("ncols 3\nnrows 1\n0 1 -9999\n")
    mask = read_mask(file, solid=(1, np.inf))
    assert (mask.dtype, mask.tolist()) == (np.bool_, [[True, False, False]])
    with pytest.raises(ValueError, match="solid"):
        read_mask(file)


def test_an_integer_mask_two_columns_wide_is_not_taken_for_pairs():
    passable = np.ones((3, 2), bool)
    assert gridfront.distance(passable, np.array([[0, 0], [0, 0], [0, 1]])).tolist() == [
        [3, 2],
        [2, 1],
        [1, 0],
    ]
    assert gridfront.distance(passable, [(0, 0), (0, 0), (0, 1)]).tolist() == [[0, 0], [1, 1], [2, 2]]
    with pytest.raises(ValueError, match="a mask or pairs"):
        gridfront.distance(passable, np.array([[0, 0], [1, 0], [0, 1]]))


SAMPLES = """kernel,workload,params,seed,variant,seconds,input_hash,mine
tomato,'=a.map,,,NA,0.5,12e3,x
tomato,007,,18446744073709551615,NA,,0042,
tomato,007,wal"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [SAMPLES, SAMPLES.replace(",", ";").replace("0.5", "0,5")])
def test_results_keep_every_row_and_value(tmp_path, text, encoding):
    pytest.importorskip("pandas")
    (tmp_path / "samples.csv").write_text(text, encoding)
    samples = gridfront.load_results(tmp_path)
    assert samples.groupby(["params", "variant"]).size().to_dict() == {("", "NA"): 2}
    assert samples.workload.tolist() == ["=a.map", "007"]
    assert samples.input_hash.tolist() == ["12e3", "0042"]
    assert samples.mine.tolist() == ["x", ""]
    assert int(samples.seed[1]) == 2**64 - 1
    assert (samples.seconds.sum(), samples.seconds.isna().tolist()) == (0.5, [False, True])


def test_parameters_and_knobs_get_columns_and_replaced_runs_are_left_out(tmp_path):
    pytest.importorskip("pandas")
    (tmp_path / "environment.json").write_text('{"first_current_run": 2}')
    (tmp_path / "samples.csv").write_text(
        "params,variant,kind,threads,run\n"
        "walls=0.9,a,serial,1,1\n"
        "walls=0.1;size_per_thread=8x8,a:order=deep:threads=4@old,serial,1,2\n"
        "NA,b:grain=2,external,NA,2\n"
    )
    samples = gridfront.load_results(tmp_path)
    assert list(samples.columns[5:]) == ["walls", "size_per_thread", "order", "knob_threads"]
    assert samples.iloc[0, 5:].tolist() == [0.1, "8x8", "deep", 4]
    assert samples.iloc[1].fillna(-1).tolist() == ["", "b:grain=2", "external", -1, 2, -1, "", "", -1]
    with pytest.raises(FileNotFoundError, match="gridfront report"):
        gridfront.load_results(tmp_path, "overall")


def test_a_sweeps_tables_load(command, tmp_path):
    pytest.importorskip("pandas")
    words = [
        "--kernel",
        "swan",
        "--variants",
        "frontier,dsu",
        "--sizes",
        "32",
        "--seeds",
        "1",
        "--out",
        "out",
    ]
    assert command("sweep", *words).returncode == 0
    samples, summary = (gridfront.load_results(tmp_path / "out", table) for table in ("samples", "summary"))
    assert summary.samples.sum() == len(samples) == samples.groupby("params").size().sum() > 0
    assert (samples.seconds > 0).all()
    assert gridfront.load_results(tmp_path / "out", "overall").variant.sort_values().tolist() == [
        "dsu",
        "frontier",
    ]
    for column in ("precision", "setting_verdict", "setting_gain_over", "this_build_speedup_verdict"):
        assert set(summary[column]) == {""}


def test_pandas_is_optional(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="pip install pandas"):
        gridfront.load_results(".")
