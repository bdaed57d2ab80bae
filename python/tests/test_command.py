"""The `gridfront` command and `python -m gridfront`, in an environment that nobody has activated."""

import json
import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import gridfront

SCRIPT = """
import sys, gridfront
open("prefix", "w").write(sys.prefix)
gridfront.variant("tomato", name="mine")(lambda cells: gridfront.solve("tomato", cells, threads=1))
gridfront.serve()
"""

STUDY = """
variants = ["mine@py"]
repetitions = 1
build = [{ name = "py", program = ["python3", "mine.py"] }]
workload = [{ kernel = "tomato", generator = "scatter", sizes = [32], seeds = [1] }]
"""


@pytest.fixture(params=["script", "module"])
def start(request):
    script = Path(sysconfig.get_path("scripts"), "gridfront")
    return [script] if request.param == "script" else [sys.executable, "-m", "gridfront"]


def test_output_and_status_are_the_programs(start):
    assert gridfront.__version__ in subprocess.check_output([*start, "--version"], text=True)
    refused = subprocess.run([*start, "solve", "potato"], capture_output=True, text=True)
    assert refused.returncode == 2
    assert "potato" in refused.stderr


@pytest.mark.parametrize("has_another_python3", [False, True])
def test_a_studys_python3_is_this_interpreter(start, tmp_path, has_another_python3):
    (tmp_path / "mine.py").write_text(SCRIPT)
    (tmp_path / "study.toml").write_text(STUDY)
    if has_another_python3:
        (tmp_path / "python3").symlink_to("/bin/false")
    subprocess.run(
        [*start, "sweep", "study.toml", "--out", "out"], cwd=tmp_path, env={"PATH": str(tmp_path)}, check=True
    )
    assert (tmp_path / "prefix").read_text() == sys.prefix
    assert ",ok," in (tmp_path / "out/samples.csv").read_text()
    assert sys.executable not in (tmp_path / "out/study.toml").read_text()
    recorded = json.loads((tmp_path / "out/environment.json").read_text())
    assert [machine["gridfront_version"] for machine in recorded["machines"].values()] == [
        gridfront.__version__
    ]


def test_the_program_inherits_neither_a_binding_nor_ignored_signals(start):
    words = [*start, "generate", "tomato", "scatter", "--size", "2000"]
    environment = os.environ | {"OMP_PROC_BIND": "true"}
    with subprocess.Popen(words, env=environment, stdout=subprocess.PIPE) as program:
        program.stdout.read(1)  # the program has started, and waits for the pipe to empty
        assert os.sched_getaffinity(program.pid) == os.sched_getaffinity(0)
        program.stdout.close()
    assert program.returncode == -signal.SIGPIPE
