"""The Python functions that a script offers to a sweep as variants."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from numbers import Integral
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


@dataclass
class Variant:
    kernel: str
    name: str
    parallel: bool
    parameters: dict[str, Parameter]
    by_task: dict[str, Callable[..., Any]] = field(default_factory=dict)


REGISTRY: dict[tuple[str, str], Variant] = {}


def variant(
    kernel: str,
    *,
    task: Literal["answer", "field"] = "answer",
    name: str | None = None,
    parallel: bool = False,
    parameters: Mapping[str, Parameter] | None = None,
) -> Callable[[Function], Function]:
    """Makes a function a variant, for a script that ends by calling serve().

    The function gets the cells as a read-only array: int8 for tomato, otherwise uint8. For the task "answer"
    it returns the step, or None for "never"; for "field", a new integer array like that of field(). It may
    raise Unsupported to have its row skipped. Two functions may share a `name`, one for each task; the
    default is the function's own. It gets each of `parameters` by keyword, and `threads` if `parallel`.

    >>> @variant("tomato", task="field", name="chequer")
    ... def distances_in_an_open_box(cells): ...
    """
    if task not in ("answer", "field"):
        raise ValueError(f"unknown task {task!r}; choose from: answer, field")
    if not isinstance(kernel, str):
        raise TypeError('name the kernel: @gridfront.variant("tomato")')
    if not all(isinstance(knob, Parameter) for knob in (parameters or {}).values()):
        raise TypeError("each of `parameters` must be a gridfront.Parameter(default, min, max)")

    def register(function: Function) -> Function:
        wanted = Variant(kernel, name or function.__name__, parallel, dict(parameters or {}))
        if not re.fullmatch(r"[A-Za-z0-9_.-]+", wanted.name):
            raise ValueError(f"the variant {wanted.name!r} needs a name of letters, digits, '-', '_' and '.'")
        entry = REGISTRY.setdefault((kernel, wanted.name), wanted)
        if task in entry.by_task:
            raise ValueError(f"{kernel} already has a variant {entry.name!r} for the task {task}")
        if (entry.parallel, entry.parameters) != (wanted.parallel, wanted.parameters):
            raise ValueError(f"both tasks of {entry.name!r} need the same `parallel` and `parameters`")
        entry.by_task[task] = function
        return function

    return register
