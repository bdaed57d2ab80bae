"""The worker's side of docs/protocol.md: it times the registered functions on a sweep's grids."""

import contextlib
import difflib
import functools
import importlib.metadata
import json
import operator
import os
import platform
import re
import resource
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
from ._variants import REGISTRY, Knob, Parameter, Variant

PROTOCOL = 1
SERIAL_SHARE = 0.9  # of the CPU time, on the calling thread: a library may have threads of its own

Message = dict[str, Any]


def _described_knob(knob: Knob) -> Message:
    if isinstance(knob, Parameter):
        return {"whole": knob.whole} | {key: float(value) for key, value in asdict(knob).items()}
    return {"choices": knob, "default": 0, "min": 0, "max": len(knob) - 1, "whole": True}


def _described(variant: Variant) -> Message:
    knobs = [{"name": name} | _described_knob(knob) for name, knob in variant.parameters.items()]
    return {"kernel": variant.kernel, "name": variant.name, "parallel": variant.parallel, "parameters": knobs}


def _refuse_misspelt_kernels(known: list[str]) -> None:
    """Any other unknown name, such as tomato-3d, may be that of another program's kernel."""
    for kernel, name in REGISTRY:
        near = difflib.get_close_matches(kernel.lower(), known, n=1, cutoff=0.7)
        if kernel not in known and near and not re.match(re.escape(near[0]) + r"[-_.\d]", kernel):
            raise ValueError(
                f"the variant {name!r} is for the unknown kernel {kernel!r}; is {near[0]!r} meant?"
            )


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
        if isinstance(knob, Parameter):
            value = request["parameters"].get(name, knob.default)
            settings[name] = int(value) if knob.whole else float(value)
        else:
            settings[name] = request["parameters"].get(name, knob[0])
    function = variant.by_task[request["task"]]
    return functools.partial(function, **settings) if settings else function


def _as_answer(result: Any) -> int | None:
    try:
        return None if result is None else operator.index(result)
    except TypeError:
        kind = type(result).__name__
        raise TypeError(f'an answer is an int or None, not {kind}; for a field, say task="field"') from None


def _copy_field(values: NDArray[Any], field: NDArray[Any]) -> None:
    if values.shape != field.shape or values.dtype.kind not in "iu":
        raise TypeError(f"a field is {field.shape} of integers, not {values.shape} of {values.dtype}")
    np.copyto(field, values, casting="unsafe")
    if values.dtype != field.dtype and (changed := field != values).any():
        cell = first_cell(changed)
        raise ValueError(f"cell {cell} of the field is {values[cell]}, which does not fit in 32 bits")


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


def _loaded_code() -> set[str]:
    """The interpreter, the script, its modules and the shared libraries that they have loaded."""
    files = {
        vars(module).get("__file__") for module in list(sys.modules.values()) if hasattr(module, "__dict__")
    }
    for line in Path("/proc/self/maps").read_bytes().splitlines():
        if mapped := re.fullmatch(rb"\S+ ..x. \S+ \S+ \S+ +(/.*)", line):
            files.add(os.fsdecode(mapped[1]))
    return {os.path.abspath(file) for file in files if isinstance(file, str)}


def _files_among(paths: set[str]) -> list[str]:
    return sorted(filter(os.path.isfile, paths))


def _sleeps() -> int:
    return resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw


def _faults_of_ended_children() -> int:
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_minflt


def _cpu_seconds() -> float:
    """With that of the children that have ended, or waiting for them would pass for a busy machine."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def _has_children() -> bool:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


class Worker:
    """Has a method for each request, which returns the reply."""

    def __init__(self, requests: BinaryIO, replies: BinaryIO, facts: dict[str, str]) -> None:
        self.facts = facts
        self.requests = requests
        self.replies = replies
        self.code_at_start = _loaded_code()
        self.child_faults_at_start = _faults_of_ended_children()
        self.attachment = b""  # follows the next reply

    def run(self) -> None:
        handlers = {
            handler.__name__: handler
            for handler in (self.hello, self.load, self.solve, self.explain, self.forecast, self.field)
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
        if request.get("brief"):
            return {"protocol": PROTOCOL}
        _refuse_misspelt_kernels(request.get("kernels", []))
        return {
            "protocol": PROTOCOL,
            "code": _files_among(self.code_at_start),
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
        # Their pages are touched now, so that no solve of a new grid pays for them.
        self.fields = [np.full(shape, 0, "<i4") for _ in self.grids if self.wants_field]
        # A lazy result, as of JAX or Dask, is worked out only when it is converted. So that is timed too.
        self.evaluate: Callable[[Any], Any] = np.asarray if self.wants_field else _as_answer
        self.evaluate(
            self.function(self.grids[0])
        )  # imports and compiles what it needs, before any clock starts
        return {}

    def solve(self, request: Message) -> Message:
        first, function, evaluate = request["first"], self.function, self.evaluate
        grids = self.grids[first : first + request["count"]]
        for _ in range(request["lead_in"]):
            for grid in grids:
                evaluate(function(grid))
        results: list[Any] = []
        had_children = _has_children()
        sleeps_before, cpu_start, wall_start = _sleeps(), _cpu_seconds(), time.perf_counter()
        for _ in range(request["passes"]):
            if self.wants_field:
                results.clear()
            for grid in grids:
                results.append(evaluate(function(grid)))
        reply: Message = {"seconds": time.perf_counter() - wall_start}
        if not (had_children or _has_children()):
            reply |= {"cpu_seconds": _cpu_seconds() - cpu_start, "slept": _sleeps() > sleeps_before}
        if not self._uses_children():
            reply |= _peak_memory()
        if self.wants_field:
            return reply | {"digest": self._keep_fields(first, results)}
        return reply | {"answers": [list(set(results[at :: len(grids)])) for at in range(len(grids))]}

    def explain(self, request: Message) -> Message:
        own_start, all_start = time.thread_time(), time.process_time()
        reply = self.solve({"first": 0, "count": 1, "lead_in": 0, "passes": 1})
        all_seconds, own_seconds = time.process_time() - all_start, time.thread_time() - own_start
        is_serial = own_seconds >= SERIAL_SHARE * all_seconds and not self._uses_children()
        reply |= {"threads_used": 1} if is_serial else {"several_threads": True}
        return reply | {"code": _files_among(_loaded_code() - self.code_at_start)}

    def forecast(self, request: Message) -> Message:
        raise _core.Unsupported("it is a Python function, and only loops on an Executor can be forecast")

    def field(self, request: Message) -> Message:
        self.attachment = self.fields[request["grid"]].tobytes()
        return {}

    def _uses_children(self) -> bool:
        """Their memory is in none of this process's figures."""
        return _has_children() or _faults_of_ended_children() > self.child_faults_at_start

    def _keep_fields(self, first: int, results: list[Any]) -> str:
        if len(results) > 1 and np.may_share_memory(results[0], results[1]):
            raise ValueError("the function returned the same array for two grids; return a new one each time")
        checksum = 0
        for index, result in enumerate(results, first):
            _copy_field(result, self.fields[index])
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
        program = json.dumps(["python3", sys.argv[0]])
        print(
            f'variants: {names}\nTo time them, add to a study:\n[[build]]\nname = "py"\nprogram = {program}',
            file=sys.stderr,
        )
        raise SystemExit(2)
    _core.keep_freed_memory()  # as a C++ worker does, or times would depend on what was allocated before
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)  # what a variant prints, even from C, must not land among the replies
        replies.write(b"\n")  # ends any line that the script has begun
        Worker(requests, replies, _facts(packages)).run()
