"""A sweep's result folder as a data frame."""

from __future__ import annotations

import codecs
import csv
import io
import json
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    import pandas

# Text even where every value is empty or looks like a number. So is any column that ends in "verdict".
TEXT_COLUMNS = {
    *("kernel", "task", "workload", "params", "variant", "kind", "status", "input_hash", "machine", "note"),
    *("method", "phase_seconds", "tallies", "thread_seconds", "turn_seconds", "counters"),
    *("unit", "baseline", "best_serial", "precision", "setting_gain_over"),
    *("degenerate_cases", "preempted_cases", "worst_status", "worst_case", "profile"),
}

# R saves an empty cell as NA, but one of these may really be called so.
NAME_COLUMNS = {"workload", "variant", "baseline", "best_serial"}


def _read_rows(file: Path) -> tuple[list[list[str]], str]:
    """The rows, as gridfront or a spreadsheet saved them, and the mark between their fields."""
    data = file.read_bytes()
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_wide else "utf-8-sig", errors="backslashreplace")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    rows = [row for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) if any(row)]
    if not rows:
        raise ValueError(f"{file} is empty")
    if not text.endswith("\n") and len(rows[-1]) < len(rows[0]):
        rows.pop()  # torn by a sweep that was killed, or is still writing
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"{file}: row {number} has {len(row)} fields, but the header has {len(rows[0])}")
    return rows, delimiter


def _column(name: str, fields: list[str], decimal_commas: bool) -> pandas.Series:
    import pandas

    if name not in NAME_COLUMNS:
        fields = ["" if field == "NA" else field for field in fields]
    if name not in TEXT_COLUMNS and not name.endswith("verdict"):
        try:
            if name == "seed":  # all 64 bits, which a float would round
                return pandas.Series([int(field) if field else None for field in fields], dtype="UInt64")
            numbers = [field.replace(",", ".") if decimal_commas else field for field in fields]
            return pandas.to_numeric(pandas.Series([number or None for number in numbers], dtype=object))
        except ValueError:
            pass  # a column of the user's own
    # An apostrophe keeps a spreadsheet from running text as a formula.
    return pandas.Series([re.sub(r"^'(?=[ ']*[-=+@])", "", field) for field in fields], dtype=str)


def _settings(parts: list[str]) -> dict[str, str]:
    return {key: value for key, equals, value in (part.partition("=") for part in parts) if equals}


def _add_settings(frame: pandas.DataFrame, settings: list[dict[str, str]], prefix: str) -> None:
    """Adds a column for each key, with `prefix` where its name is taken."""
    for key in dict.fromkeys(key for row in settings for key in row):
        name = prefix + key if key in frame else key
        frame[name] = _column("", [row.get(key, "") for row in settings], decimal_commas=False)


def _knobs(variant: str, kind: str) -> dict[str, str]:
    """Those of NAME:KEY=VALUE@BUILD. An external program's name has none, whatever it looks like."""
    return {} if kind == "external" else _settings(variant.partition("@")[0].split(":")[1:])


def _first_current_run(folder: Path) -> int:
    """Earlier runs were by a program that has since been rebuilt, and no longer count."""
    file = folder / "environment.json"
    return int(json.loads(file.read_bytes()).get("first_current_run", 1)) if file.exists() else 1


def load_results(
    folder: str | os.PathLike[str], table: Literal["samples", "summary", "overall"] = "samples"
) -> pandas.DataFrame:
    """A table of a sweep's folder, as a data frame. Needs pandas.

    "samples" has a row for each repetition, "summary" for each variant in each case, and "overall" for each
    variant over all cases. Each parameter of a workload and each knob of a variant gets a column, which is
    missing where it was not set. Where its name is taken, the column is param_NAME or knob_NAME.
    Empty text stays "", so groupby("params") keeps every row.

    >>> samples = load_results("results/headline")  # doctest: +SKIP
    >>> samples.groupby(["walls", "variant"]).seconds.median()  # doctest: +SKIP
    """
    if table not in ("samples", "summary", "overall"):
        raise ValueError(f"unknown table {table!r}; choose from: samples, summary, overall")
    try:
        import pandas
    except ImportError as error:
        raise ImportError("gridfront.load_results needs pandas: pip install pandas") from error
    file = Path(folder, f"{table}.csv")
    if not file.exists() and file.with_name("samples.csv").exists():
        raise FileNotFoundError(f"{file} is missing; `gridfront report {folder}` writes it")
    (header, *rows), delimiter = _read_rows(file)
    frame = pandas.DataFrame(
        {name: _column(name, [row[at] for row in rows], delimiter != ",") for at, name in enumerate(header)}
    )
    if table == "samples" and "run" in frame:
        frame = frame[frame["run"].fillna(1) >= _first_current_run(file.parent)].reset_index(drop=True)
    blank = [""] * len(frame)
    _add_settings(frame, [_settings(params.split(";")) for params in frame.get("params", blank)], "param_")
    _add_settings(frame, list(map(_knobs, frame.get("variant", blank), frame.get("kind", blank))), "knob_")
    return frame
