from typing import Any

import numpy as np
from numpy.typing import NDArray

class Unsupported(ValueError): ...

def solve(kernel: str, cells: NDArray[Any], variant: str, threads: int | None, /) -> int | None: ...
def field(kernel: str, cells: NDArray[Any], variant: str, threads: int | None, /) -> NDArray[np.int32]: ...
def fill_field(
    kernel: str, cells: NDArray[Any], variant: str, threads: int | None, out: NDArray[np.int32], /
) -> None: ...
def distance(
    passable: NDArray[np.bool_], sources: NDArray[np.int64], variant: str, threads: int | None, /
) -> NDArray[np.int32]: ...
def generate(
    kernel: str,
    generator: str,
    size: tuple[int, int],
    seed: int,
    parameters: dict[str, float],
    judge_limits: bool,
    /,
) -> NDArray[np.int8 | np.uint8]: ...
def read(
    kernel: str,
    file: bytes,
    format: str,
    solid: str | None,
    sources: list[tuple[int, int]] | None,
    swans: list[tuple[int, int]] | None,
    height: int | None,
    prune: bool,
    seed: int,
    as_is: bool,
    warnings: list[str],
    /,
) -> NDArray[np.int8 | np.uint8]: ...
def read_mask(
    file: bytes, format: str, solid: str | None, as_is: bool, warnings: list[str], /
) -> NDArray[np.bool_]: ...
def variant_names(kernel: str, /) -> list[str]: ...
def signed_kernels() -> list[str]: ...
def keep_freed_memory() -> None: ...

class Routes:
    def field(self) -> NDArray[np.int32]: ...
    def write_distances(self, out: NDArray[np.float32], /) -> None: ...
    def nearest_goals(self) -> NDArray[np.int32]: ...
    def path_from(self, row: int, col: int, /) -> list[tuple[int, int]]: ...

def navigate(
    passable: NDArray[np.bool_],
    goals: NDArray[np.int64],
    costs: NDArray[np.uint8] | None,
    diagonal: bool,
    limit: float | None,
    threads: int | None,
    /,
) -> Routes: ...
