"""The formats that cases come in. A reader yields raw cases, and validates nothing.

A new file format is a reader and its line in `_TEXT_READERS` or `_BINARY_READERS`.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from pydantic import BaseModel

from inspect_metacog.cases.case import Case, PromptPair
from inspect_metacog.cases.files.decoding import decode
from inspect_metacog.cases.files.layouts import column_role
from inspect_metacog.cases.files.printed import as_spelt
from inspect_metacog.cases.files.raw import MAX_BYTES, RawCase, Unread, shown
from inspect_metacog.cases.files.tabular import delimited_cases, table_cases
from inspect_metacog.cases.files.workbook import workbook_cases
from inspect_metacog.errors import MetacogError

if TYPE_CHECKING:
    from pandas import DataFrame

# Files that were joined end to end keep their byte-order marks.
_GAP = re.compile(r"[\s\ufeff]*")
_WRAPPERS = ("cases", "data", "samples", "goldens", "test_cases", "testCases", "examples")


def read_file(path: Path, encoding: str | None = None) -> Iterator[RawCase | Unread]:
    suffix, known = path.suffix.lower(), [*_TEXT_READERS, *_BINARY_READERS]
    if suffix not in known:
        raise MetacogError(f"{path.name}: save it as one of {', '.join(known)}.")
    if path.stat().st_size > MAX_BYTES:
        raise _too_large(path)
    if suffix in _BINARY_READERS:
        return _BINARY_READERS[suffix](path)
    return _TEXT_READERS[suffix](decode(path.read_bytes(), path.name, encoding), path.name)


def _too_large(path: Path) -> MetacogError:
    return MetacogError(f"{path.name} is larger than {MAX_BYTES // 10**6:,} MB; split it.")


def read_objects(source: object) -> tuple[str, Iterator[RawCase]]:
    """What messages call the source, and its raw cases."""
    if hasattr(source, "itertuples"):
        return "dataframe", _frame_cases(cast("DataFrame", source))
    if isinstance(source, Mapping | BaseModel) or not isinstance(source, Iterable):
        raise MetacogError(
            "A dataset is a name, a path, a DataFrame, or an iterable of rows, such as one split of"
            f" a Hugging Face dataset or DeepEval's goldens; not one {type(source).__name__}."
        )
    name = given if isinstance(given := getattr(source, "name", None), str) else "objects"
    return name, _object_cases(source, name)


def _parquet_cases(path: Path) -> Iterator[RawCase]:
    from pyarrow import ArrowException
    from pyarrow.parquet import ParquetFile

    try:
        with ParquetFile(path) as file:
            groups = map(file.metadata.row_group, range(file.num_row_groups))
            if sum(group.total_byte_size for group in groups) > MAX_BYTES:
                raise _too_large(path)
            # pandas stores an index without a name as __index_level_0__.
            names = [name for name in file.schema_arrow.names if not name.startswith("__index")]
            batches = file.iter_batches(256, columns=names, use_threads=False)
            yield from _object_cases((row for b in batches for row in b.to_pylist()), path.name)
    except (ArrowException, OSError, UnicodeError) as error:
        raise MetacogError(f"{path.name} cannot be read as Parquet: {error}") from None


def _frame_cases(frame: "DataFrame") -> Iterator[RawCase]:
    """Rows are numbered as in the frame's CSV, where the header is row 1."""
    if indexed := [level for level in frame.index.names if level and level not in frame.columns]:
        frame = frame.reset_index(indexed)
    cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    return table_cases([list(frame.columns), *cells], "dataframe")


def _object_cases(items: Iterable[object], name: str) -> Iterator[RawCase]:
    return (_object_case(f"{name}, item {number}", item) for number, item in enumerate(items, 1))


def _object_case(place: str, item: object) -> RawCase:
    if isinstance(item, Case | PromptPair):
        is_grouped = "group" in item.model_fields_set or item.group != item.id
        return RawCase(place, dict(item) | ({} if is_grouped else {"group": None}))
    if isinstance(item, BaseModel):  # Inspect's Sample, and RAGAS's and DeepEval's rows
        item = getattr(item, "eval_sample", item)
        given = item.model_fields_set - {"multimodal"}  # which DeepEval sets by itself
        item = {name: value for name, value in item if name in given}
    if isinstance(item, Mapping):
        return RawCase(place, {str(key): value for key, value in item.items()})
    raise MetacogError(f'{place}: expected a Case or {{"question": ...}}, not {shown(item)}')


def _json_cases(text: str, name: str) -> Iterator[RawCase]:
    """Objects one after another, a list of them, such a list in a wrapper, or a table's columns."""
    for line, value in _json_values(text, name):
        if isinstance(value, dict):
            value = _unwrapped(value, f"{name}, line {line}")
        if isinstance(value, list):
            yield from _object_cases(value, name)
        else:
            yield _object_case(f"{name}, line {line}", value)


def _unwrapped(value: dict[str, Any], place: str) -> object:
    asked = next((cell for key, cell in value.items() if column_role(key) == "question"), None)
    if asked is None:
        rows = next((value[key] for key in _WRAPPERS if isinstance(value.get(key), list)), value)
        if isinstance(names := value.get("columns"), list):  # pandas, with orient="split"
            return [dict(zip(names, r, strict=False)) if isinstance(r, list) else r for r in rows]
        return rows
    # By column, as RAGAS's older manual and pandas' to_json() lay a table out.
    columns = {
        key: dict(enumerate(cell)) if isinstance(cell, list) else cell
        for key, cell in value.items()
    }
    if not all(isinstance(column, dict) for column in columns.values()) or not asked:
        return value
    if any(isinstance(question, dict) for question in asked):  # a conversation
        return value
    first, *others = columns.values()
    if any(column.keys() != first.keys() for column in others):
        raise MetacogError(f"{place}: holds a table by column, but the columns differ in length.")
    return [{key: column[row] for key, column in columns.items()} for row in first]


def _json_values(text: str, name: str) -> Iterator[tuple[int, object]]:
    decoder = json.JSONDecoder(
        object_pairs_hook=_without_repeats, parse_float=as_spelt, strict=False
    )
    line, start, end = 1, 0, 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            begun = f" (in the value that starts on line {line})" if error.lineno != line else ""
            raise MetacogError(
                f"{name}, line {error.lineno}, character {error.colno}: not valid JSON{begun}:"
                f" {error.msg.removesuffix(' at')}. Found {shown(text[error.pos :][:20])}."
            ) from None
        except RecursionError:
            raise MetacogError(f"{name}, line {line}: nested too deeply to be a case") from None
        except ValueError as error:
            raise MetacogError(f"{name}, line {line}: {error}") from None
        yield line, value


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"an object has the field {shown(key)} twice")
    return fields


_TEXT_READERS = {
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], _json_cases),
    **dict.fromkeys([".csv", ".tsv", ".txt"], delimited_cases),
}
_BINARY_READERS: dict[str, Callable[[Path], Iterator[RawCase | Unread]]] = {
    **dict.fromkeys([".xlsx", ".xlsm"], workbook_cases),
    ".parquet": _parquet_cases,
}
