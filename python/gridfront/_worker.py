"""The worker's side of docs/protocol.md: it times the registered functions on a sweep's grids."""

import contextlib
import functools
import importlib.metadata
import json
import operator
import os
import platform
import re
import sys
import time
import traceback
import zlib
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import first_cell
from ._variants import REGISTRY, Variant

PROTOCOL = 1
SERIAL_SHARE = 0.9  # of the CPU time, on the calling thread: a library may have threads of its own

Message = dict[str, Any]


def _described(variant: Variant) -> Message:
    knobs = [
        {"name": name, "whole": knob.whole} | {key: float(value) for key, value in asdict(knob).items()}
        for name, knob in variant.parameters.items()
    ]
    return {"kernel": variant.kernel, "name": variant.name, "parallel": variant.parallel, "parameters": knobs}


def _facts(packages: Iterable[str]) -> dict[str, str]:
    """The interpreter, and the version of each package that the script has imported or named."""
    facts = {"compiler": f"{platform.python_implementation()} {platform.python_version()}"}
    for name, module in list(sys.modules.items()):
        if "." in name or name.startswith("_") or name in sys.stdlib_module_names:
            continue
        if isinstance(version := getattr(module, "__version__", None), str):
            facts[f"{name}_version"] = version
    for name in packages:
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            facts[f"{name}_version"] = importlib.metadata.version(name)
    return facts


def _bound_function(request: Message) -> Callable[[NDArray[Any]], Any]:
    variant = REGISTRY[request["kernel"], request["variant"]]
    if request["task"] not in variant.by_task:
        raise _core.Unsupported(f"{variant.name} has no function for the task {request['task']}")
    settings = {"threads": request["threads"]} if variant.parallel else {}
    for name, knob in variant.parameters.items():
        value = request["parameters"].get(name, knob.default)
        settings[name] = int(value) if knob.whole else float(value)
    function = variant.by_task[request["task"]]
    return functools.partial(function, **settings) if settings else function


def _as_answer(result: Any) -> int | None:
    try:
        return None if result is None else operator.index(result)
    except TypeError:
        kind = type(result).__name__
        raise TypeError(f'an answer is an int or None, not {kind}; for a field, say task="field"') from None


def _as_field(result: Any, shape: tuple[int, ...]) -> NDArray[Any]:
    values = np.asarray(result)
    if values.shape != shape or values.dtype.kind not in "iu":
        raise TypeError(f"a field is {shape} of integers, not {values.shape} of {values.dtype}")
    field = np.array(values, dtype="<i4", order="C")
    if values.dtype != field.dtype and (changed := field != values).any():
        cell = first_cell(changed)
        raise ValueError(f"cell {cell} of the field is {values[cell]}, which does not fit in 32 bits")
    return field


def _note_of(error: Exception) -> str:
    """The exception, and the script's innermost line that it passed through."""
    note = f"{type(error).__name__}: {error}"
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).name == Path(sys.argv[0]).name]
    return f"{note} ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else note


def _peak_memory() -> Message:
    # getrusage() would count the parent's memory from before exec.
    status = Path("/proc/self/status")
    match = re.search(rb"VmHWM:\s*(\d+) kB", status.read_bytes()) if status.exists() else None
    return {"peak_rss_bytes": 1024 * int(match[1])} if match else {}


class Worker:
    """Has a method for each request, which returns the reply."""

    def __init__(self, requests: BinaryIO, replies: BinaryIO, facts: dict[str, str]) -> None:
        self.facts = facts
        self.requests = requests
        self.replies = replies
        self.fields: dict[int, NDArray[Any]] = {}
        self.attachment = b""  # follows the next reply

    def run(self) -> None:
        handlers = {
            handler.__name__: handler
            for handler in (self.hello, self.load, self.solve, self.explain, self.field)
        }
        for line in self.requests:
            request = json.loads(line)
            try:
                if request["request"] not in handlers:
                    raise ValueError(f"unknown request {request['request']!r}")
                reply = {"status": "ok", **handlers[request["request"]](request)}
            except _core.Unsupported as refusal:
                reply = {"status": "skipped", "note": str(refusal)}
            except Exception as error:
                reply = {"status": "error", "note": _note_of(error)}
            # A file name in a message may hold a lone surrogate, whose JSON escape the sweep cannot read.
            text = json.dumps(reply, ensure_ascii=False)
            self.replies.write(text.encode(errors="replace") + b"\n")
            self.replies.write(self.attachment)
            self.replies.flush()
            self.attachment = b""

    def hello(self, request: Message) -> Message:
        return {
            "protocol": PROTOCOL,
            "facts": self.facts,
            "variants": [_described(one) for one in REGISTRY.values()],
        }

    def load(self, request: Message) -> Message:
        shape = (request["rows"], request["cols"])
        dtype = np.int8 if request["kernel"] in _core.signed_kernels() else np.uint8
        # Arrays over bytes cannot be made writable, so no solve can spoil the next one's input.
        chunks = [self.requests.read(shape[0] * shape[1]) for _ in range(request["grids"])]
        self.grids = [np.frombuffer(chunk, dtype).reshape(shape) for chunk in chunks]
        self.wants_field = request["task"] == "field"
        self.function = _bound_function(request)
        self.is_parallel = REGISTRY[request["kernel"], request["variant"]].parallel
        self.function(self.grids[0])  # imports and compiles what it needs, before any clock starts
        return {}

    def solve(self, request: Message) -> Message:
        first, function = request["first"], self.function
        grids = self.grids[first : first + request["count"]]
        for _ in range(request["lead_in"]):
            for grid in grids:
                function(grid)
        results: list[Any] = []
        wall_start, cpu_start = time.perf_counter(), time.process_time()
        for _ in range(request["passes"]):
            if self.wants_field:
                results.clear()
            for grid in grids:
                results.append(function(grid))
        times = {"seconds": time.perf_counter() - wall_start, "cpu_seconds": time.process_time() - cpu_start}
        if self.wants_field:
            return times | _peak_memory() | {"digest": self._keep_fields(first, results)}
        answers = [list({_as_answer(one) for one in results[at :: len(grids)]}) for at in range(len(grids))]
        return times | _peak_memory() | {"answers": answers}

    def explain(self, request: Message) -> Message:
        own_start, all_start = time.thread_time(), time.process_time()
        reply = self.solve({"first": 0, "count": 1, "lead_in": 0, "passes": 1})
        all_seconds, own_seconds = time.process_time() - all_start, time.thread_time() - own_start
        is_serial = not self.is_parallel and own_seconds >= SERIAL_SHARE * all_seconds
        return reply | {"threads_used": 1} if is_serial else reply

    def field(self, request: Message) -> Message:
        self.attachment = self.fields[request["grid"]].tobytes()
        return {}

    def _keep_fields(self, first: int, results: list[Any]) -> str:
        if len(results) > 1 and np.may_share_memory(results[0], results[1]):
            raise ValueError("the function returned the same array for two grids; return a new one each time")
        checksum = 0
        for index, result in enumerate(results, first):
            self.fields[index] = _as_field(result, self.grids[index].shape)
            checksum = zlib.crc32(self.fields[index].data, checksum)
        return f"{first}+{len(results)}:{checksum:08x}"


def serve(packages: Iterable[str] = ()) -> None:
    """Offers the script's variants to the sweep that started it, and returns when the sweep is done.

    End a script with it:

        if __name__ == "__main__":
            gridfront.serve()

    and name the script in a study:

        [[build]]
        name = "py"
        program = ["python3", "mine.py"]

    The results record the version of each package imported so far, and of those that `packages` names.
    """
    if sys.argv[-1:] != ["worker"]:
        names = ", ".join(f"{kernel} {name}" for kernel, name in REGISTRY) or "none"
        program = json.dumps([Path(sys.executable).name, sys.argv[0]])
        print(
            f'variants: {names}\nTo time them, add to a study:\n[[build]]\nname = "py"\nprogram = {program}',
            file=sys.stderr,
        )
        raise SystemExit(2)
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # what a variant prints, even from C, must not land among the replies
        replies.write(b"\n")  # ends any line that the script has begun
        Worker(requests, replies, _facts(packages)).run()
