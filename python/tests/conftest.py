import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture
def command(tmp_path):
    """Runs the `gridfront` that came with the package, in a scratch folder."""
    program = Path(sysconfig.get_path("scripts"), "gridfront")

    def run(*words):
        return subprocess.run([program, *words], cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.fixture
def repository():
    return Path(__file__).parents[2]
