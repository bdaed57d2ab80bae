"""The Python functions that a script offers to a sweep as variants."""

import math
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from types import FrameType
from typing import Any, Literal, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Parameter:
    """A knob that a study can sweep. It takes only whole numbers where all three of these are ints.

    >>> Parameter(default=64, min=1, max=4096).whole
    True
    """

    default: float
    min: float
    max: float

    def __post_init__(self) -> None:
        if not (math.isfinite(self.min) and math.isfinite(self.max)):
            raise ValueError(f"a parameter needs finite bounds, not {self.min} to {self.max}")
        if not self.min <= self.default <= self.max:
            raise ValueError(f"the default, {self.default}, is not from {self.min} to {self.max}")

    @property
    def whole(self) -> bool:
        return all(isinstance(value, Integral) for value in (self.default, self.min, self.max))


Knob = Parameter | tuple[str, ...]  # a number, or one of some names


def _as_knob(given: Parameter | Sequence[str]) -> Knob:
    if isinstance(given, Parameter):
        return given
    if not (isinstance(given, list | tuple) and given and all(isinstance(name, str) for name in given)):
        raise TypeError(
            "each of `parameters` must be a gridfront.Parameter(default, min, max), or a list of names"
        )
    if len(set(given)) < len(given) or not all(
        re.fullmatch(r"[A-Za-z][A-Za-z0-9_.-]*", one) for one in given
    ):
        raise ValueError(
            f"{given} needs distinct names, each a letter and then letters, digits, '-', '_' and '.'"
        )
    return tuple(given)


@dataclass
class Variant:
    kernel: str
    name: str
    parallel: bool
    parameters: dict[str, Knob]
    by_task: dict[str, Callable[..., Any]] = field(default_factory=dict)
    registered_in: dict[str, FrameType] = field(default_factory=dict)  # by task


REGISTRY: dict[tuple[str, str], Variant] = {}


def _add(wanted: Variant, task: str, function: Callable[..., Any], caller: FrameType) -> None:
    """A module may replace what it registered in an earlier run, as a notebook's cell does."""
    entry = REGISTRY.setdefault((wanted.kernel, wanted.name), wanted)
    module = caller.f_globals.get("__name__")
    standing = {
        one
        for one, frame in entry.registered_in.items()
        if frame is caller or frame.f_globals.get("__name__") != module
    }
    if task in standing:
        raise ValueError(f"{entry.kernel} already has a variant {entry.name!r} for the task {task}")
    if (entry.parallel, entry.parameters) != (wanted.parallel, wanted.parameters):
        if standing:
            raise ValueError(f"both tasks of {entry.name!r} need the same `parallel` and `parameters`")
        entry = REGISTRY[wanted.kernel, wanted.name] = wanted
    entry.by_task[task] = function
    entry.registered_in[task] = caller


def variant(
    kernel: str,
    *,
    task: Literal["answer", "field"] = "answer",
    name: str | None = None,
    parallel: bool = False,
    parameters: Mapping[str, Parameter | Sequence[str]] | None = None,
) -> Callable[[Function], Function]:
    """Makes a function a variant, for a script that ends by calling serve().

    The function gets the cells as a read-only array: int8 for tomato, otherwise uint8. For the task "answer"
    it returns the step, or None for "never"; for "field", a new integer array like that of field(). It may
    raise Unsupported to have its row skipped. Two functions may share a `name`, one for each task; the
    default is the function's own. It gets each of `parameters` by keyword, and `threads` if `parallel`.
    A parameter may be a list of names, of which the first is the default.

    >>> @variant("tomato", task="field", name="chequer")
    ... def distances_in_an_open_box(cells): ...
    """
    if task not in ("answer", "field"):
        raise ValueError(f"unknown task {task!r}; choose from: answer, field")
    if not isinstance(kernel, str):
        raise TypeError('name the kernel: @gridfront.variant("tomato")')
    knobs = {key: _as_knob(knob) for key, knob in (parameters or {}).items()}

    def register(function: Function) -> Function:
        wanted = Variant(kernel, name or function.__name__, parallel, knobs)
        if not re.fullmatch(r"[A-Za-z0-9_.-]+", wanted.name):
            raise ValueError(f"the variant {wanted.name!r} needs a name of letters, digits, '-', '_' and '.'")
        _add(wanted, task, function, sys._getframe(1))
        return function

    return register
