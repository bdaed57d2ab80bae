"""`gridfront verify` on the variants of a script."""

import json

SCRIPT = """
import functools, hashlib, threading, time
from concurrent.futures import ThreadPoolExecutor
import gridfront

@gridfront.variant("iceberg")
def right(cells):
    return gridfront.solve("iceberg", cells, threads=1)

@gridfront.variant("iceberg", parameters={"order": ["rows", "columns", "spiral"]})
def named(cells, order):
    return 12345 if order == "columns" else right(cells)

@gridfront.variant("iceberg", parallel=True)
def pooled(cells, threads):
    with ThreadPoolExecutor(threads) as pool:
        return pool.submit(right, cells).result()

@functools.cache
def load_a_library():
    def spin(until):
        while time.monotonic() < until:
            hashlib.sha256(bytes(1 << 20))  # without the GIL
    thread = threading.Thread(target=spin, args=[time.monotonic() + 0.3])
    thread.start()
    return thread

@gridfront.variant("iceberg", parallel=True)
def lonely(cells, threads):
    if load_a_library().is_alive():
        time.sleep(0.01)
    return right(cells)

gridfront.serve()
"""


def test_each_function_gets_its_verdict(command, tmp_path):
    (tmp_path / "mine.py").write_text(SCRIPT)
    run = command("verify", "iceberg", "--build", "mine.py", "--cases", "5", "--repeat", "1", "--json")
    assert run.returncode == 1, run.stderr
    results = {result["name"]: result for result in json.loads(run.stdout)["results"]}
    verdicts = {name: result["verdict"] for name, result in results.items()}
    assert verdicts == {"right": "passed", "named": "failed", "pooled": "passed", "lonely": "not shown"}
    assert results["named"]["finding"]["name"] == "named:order=columns"
