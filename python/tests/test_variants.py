"""Python functions as variants, in real sweeps."""

import csv
import json
import runpy
import shutil
import subprocess
import sys

import numpy as np
import pytest

import gridfront
from gridfront import _variants

SCRIPT = """
import os
import numpy as np
import gridfront

print("no newline", end="", flush=True)

@gridfront.variant("tomato", name="right", parameters={"spare": gridfront.Parameter(np.int64(1), 1, 9)})
def answer(cells, spare):
    os.write(1, b'{"status": "ok"}\\n')
    assert type(spare) is int
    open(f"spare-{spare}", "w").close()
    return gridfront.solve("tomato", cells, threads=1)

@gridfront.variant("tomato", name="right", task="field", parameters={"spare": gridfront.Parameter(1, 1, 9)})
def field(cells, spare):
    return gridfront.field("tomato", cells, threads=1).astype("i8", order="F")

@gridfront.variant("tomato", parallel=True)
def wrong(cells, threads):
    return gridfront.solve("tomato", cells, threads=threads) + 1

@gridfront.variant("tomato")
def raises(cells):
    raise RuntimeError("out of basil, é and " + chr(0xDCFF))

@gridfront.variant("tomato")
def scribbles(cells):
    cells[0, 0] = 1

@gridfront.variant("tomato", task="field")
def wraps(cells):
    return gridfront.field("tomato", cells).astype("i8") + 2**32

buffer = np.empty((100, 100), np.int32)

@gridfront.variant("tomato", task="field")
def reuses(cells):
    return gridfront.field("tomato", cells, out=buffer, threads=1)

gridfront.serve(packages=["pytest"])
"""

STUDY = """
variants = [
  { name = "right@py", spare = [2, 3] }, "wrong@py", "raises@py", "scribbles@py", "wraps@py", "reuses@py"
]
tasks = ["answer", "field"]
threads = [1]
repetitions = 1

[[build]]
name = "py"
program = ["python3", "mine.py"]

[[workload]]
kernel = "tomato"
generator = "scatter"
sizes = [100]
seeds = [1]
"""


def rows_of(folder):
    with open(folder / "samples.csv", newline="") as file:
        return list(csv.DictReader(file))


HUNGRY_SCRIPT = """
import resource
import gridfront

@gridfront.variant("tomato")
def hungry(cells):
    before = resource.getrusage(resource.RUSAGE_THREAD).ru_minflt
    bytearray(64 << 20)
    with open("faults", "a") as faults:
        print(resource.getrusage(resource.RUSAGE_THREAD).ru_minflt - before, file=faults)
    return gridfront.solve("tomato", cells, threads=1)

gridfront.serve()
"""


def test_a_function_is_timed_on_warm_memory(command, tmp_path):
    (tmp_path / "mine.py").write_text(HUNGRY_SCRIPT)
    (tmp_path / "study.toml").write_text(STUDY)
    sweep = command("sweep", "study.toml", "--variants", "hungry@py", "--out", "out")
    assert sweep.returncode == 0, sweep.stderr
    first, *later = map(int, (tmp_path / "faults").read_text().split())
    assert min(later) < first / 2


def test_a_sweep_checks_each_function(command, tmp_path):
    (tmp_path / "mine.py").write_text(SCRIPT)
    (tmp_path / "study.toml").write_text(STUDY)
    sweep = command("sweep", "study.toml", "--out", "out")
    assert sweep.returncode == 1, sweep.stderr
    rows = {
        (row["variant"], row["task"]): f"{row['status']}: {row['note']}" for row in rows_of(tmp_path / "out")
    }
    assert rows["right:spare=2@py", "answer"] == rows["right:spare=3@py", "field"] == "ok: "
    assert sorted(file.name for file in tmp_path.glob("spare-*")) == ["spare-2", "spare-3"]
    assert rows["wrong@py", "answer"].startswith("wrong")
    assert rows["wrong@py", "field"].startswith("skipped")
    raised = "crashed: RuntimeError: out of basil, é and ? (mine.py, line 25)"
    assert rows["raises@py", "answer"] == raised
    assert "return a new one" in rows["reuses@py", "field"]
    teams = {row["threads_used"] for row in rows_of(tmp_path / "out") if row["status"] == "ok"}
    assert teams == {"1"}
    assert "read-only" in rows["scribbles@py", "answer"]
    assert "does not fit in 32 bits" in rows["wraps@py", "field"]
    recorded = (tmp_path / "out/environment.json").read_text()
    assert f'"numpy_version": "{np.__version__}"' in recorded
    assert f'"gridfront_version": "{gridfront.__version__}"' in recorded
    assert f'"pytest_version": "{pytest.__version__}"' in recorded


FLATTERERS = """
import multiprocessing, os, time
import gridfront

def days(cells):
    return gridfront.field("tomato", cells, threads=1)

class Promise:
    def __init__(self, cells):
        self.cells = cells

    def __array__(self, *args, **keywords):
        time.sleep(0.02)
        return days(self.cells)

gridfront.variant("tomato", task="field", name="lazy")(Promise)

known, pools = {}, []

@gridfront.variant("tomato", task="field")
def cached(cells):
    if id(cells) not in known:
        time.sleep(0.2)
        known[id(cells)] = days(cells)
    return known[id(cells)]

@gridfront.variant("tomato", task="field")
def pooled(cells):
    if not pools:
        pools.append(multiprocessing.get_context("fork").Pool(1))
    return pools[0].apply(days, (cells,))

@gridfront.variant("tomato", task="field")
def forking(cells):
    if os.fork() == 0:
        while time.process_time() < 0.02:
            pass
        os._exit(0)
    os.wait()
    return days(cells)

@gridfront.variant("tomato", task="field", parameters={"order": ["rows", "columns"]})
def plain(cells, order):
    open(f"{order}-on-{len(os.sched_getaffinity(0))}", "w").close()
    return days(cells)

gridfront.serve()
"""


def sweep_script(command, folder, script, keys=""):
    (folder / "mine.py").write_text(script)
    study = STUDY[STUDY.index("threads") :].replace("[100]", "[256]")
    (folder / "study.toml").write_text(keys + "\n" + study)
    return command("sweep", "study.toml", "--out", "out")


def test_no_function_flatters_the_clock(command, tmp_path):
    keys = 'tasks = "field"\nvariants = ["lazy", "cached", "pooled", "forking", "plain"]'
    assert sweep_script(command, tmp_path, FLATTERERS, keys).returncode == 1
    rows = {row["variant"].removesuffix("@py"): row for row in rows_of(tmp_path / "out")}
    assert float(rows["lazy"]["seconds"]) >= 0.02  # what it sleeps
    assert (rows["cached"]["status"], rows["cached"]["seconds"]) == ("wrong", "")
    assert "a grid that it has seen" in rows["cached"]["note"]
    for name, is_counted in {"pooled": False, "plain": True}.items():
        assert rows[name]["status"] == "ok"
        assert {bool(rows[name][column]) for column in ("cpu_seconds", "peak_rss_bytes")} == {is_counted}
    assert float(rows["forking"]["cpu_seconds"]) >= 0.02  # what its child burns
    assert rows["forking"]["peak_rss_bytes"] == ""
    assert [file.name for file in tmp_path.glob("*-on-*")] == ["rows-on-1"]


def test_a_misspelt_kernel_is_refused_and_another_programs_is_named(command, tmp_path):
    script = FLATTERERS.replace('"tomato", task="field", name', '"KERNEL", task="field", name')
    keys = 'tasks = "field"\nvariants = "plain"'
    misspelt = sweep_script(command, tmp_path, script.replace("KERNEL", "tomatoe"), keys)
    assert misspelt.returncode == 2
    assert "unknown kernel 'tomatoe'; is 'tomato' meant?" in misspelt.stderr
    other = sweep_script(command, tmp_path, script.replace("KERNEL", "tomato-3d"), keys)
    assert other.returncode == 0
    assert "tomato-3d" in other.stderr


def test_a_worker_names_the_code_that_it_loads(tmp_path):
    for module in ("early", "late"):
        (tmp_path / f"{module}.py").write_text("")
    (tmp_path / "mine.py").write_text(
        "import early, gridfront\n@gridfront.variant('tomato')\ndef f(_):\n import late\ngridfront.serve()"
    )
    load = {"kernel": "tomato", "variant": "f", "task": "answer", "rows": 1, "cols": 1, "grids": 1}
    requests = [{"request": "hello"}, {"request": "load"} | load, {"request": "explain"}]
    text = "{}\n{}\n\1{}\n".format(*map(json.dumps, requests))
    worker = subprocess.run(
        [sys.executable, "mine.py", "worker"],
        cwd=tmp_path,
        input=text,
        text=True,
        capture_output=True,
        check=True,
    )
    hello, _, explain = map(json.loads, worker.stdout.strip().splitlines())
    assert {str(tmp_path / "mine.py"), str(tmp_path / "early.py")} < set(hello["code"])
    assert any("libc.so" in file for file in hello["code"])
    assert str(tmp_path / "late.py") in set(explain["code"]) - set(hello["code"])


def test_the_example_is_right(command, repository, tmp_path):
    shutil.copytree(repository / "examples/python-variant", tmp_path, dirs_exist_ok=True)
    sweep = command("sweep", "study.toml", "--out", "out", "--sizes", "32", "--seeds", "1")
    assert sweep.returncode == 0, sweep.stderr
    statuses = {(row["variant"], row["status"]) for row in rows_of(tmp_path / "out")}
    assert statuses == {("frontier", "ok"), ("dilate@py", "ok"), ("queue@py", "ok")}


@pytest.fixture
def registry(monkeypatch):
    monkeypatch.setattr(_variants, "REGISTRY", {})
    return _variants.REGISTRY


def test_a_name_is_plain_and_taken_once(registry):
    gridfront.variant("swan")(abs)
    with pytest.raises(ValueError, match="already has"):
        gridfront.variant("swan")(abs)
    with pytest.raises(ValueError, match="needs a name"):
        gridfront.variant("swan")(lambda cells: 0)


def test_a_cell_that_is_run_again_replaces_its_variant(registry):
    notebook = {"__name__": "__main__", "gridfront": gridfront}
    cell = "@gridfront.variant('swan', parallel={0} > 1)\ndef mine(cells): return {0}"
    for answer in (0, 1, 2):
        exec(cell.format(answer), notebook)
        assert registry["swan", "mine"].by_task["answer"](None) == answer
    assert registry["swan", "mine"].parallel


def test_a_knobs_names_are_plain_and_distinct():
    for names in (["a", "a"], ["a b"], ["1"]):
        with pytest.raises(ValueError, match="distinct names"):
            gridfront.variant("swan", parameters={"order": names})
    with pytest.raises(TypeError, match="a list of names"):
        gridfront.variant("swan", parameters={"order": "rows"})


def test_a_parameter_has_finite_bounds():
    with pytest.raises(ValueError, match="finite"):
        gridfront.Parameter(1, 0, np.inf)


def test_the_peers_agree_with_gridfront(registry, repository):
    for library in ("dijkstra3d", "numba", "scipy", "skimage", "tcod"):
        pytest.importorskip(library)
    runpy.run_path(str(repository / "peers/python/peers.py"))
    pockets = gridfront.generate("tomato", "scatter", (23, 41), walls=0.4, sources=3, fill_pockets=0)
    assert (gridfront.field("tomato", pockets) == gridfront.NEVER).any()
    grids = {
        "tomato": [pockets, gridfront.generate("tomato", "scatter", (9, 5), walls=0), np.int8([[0, -1]])],
        "swan": [gridfront.generate("swan", "ponds", (30, 50))],
    }
    peers = {key: peer for key, peer in registry.items() if key[0] in grids}
    assert len(peers) == 7
    for variant in peers.values():
        for task, function in variant.by_task.items():
            for cells in grids[variant.kernel]:
                expected = (gridfront.field if task == "field" else gridfront.solve)(variant.kernel, cells)
                assert np.array_equal(function(cells), expected), variant.name
