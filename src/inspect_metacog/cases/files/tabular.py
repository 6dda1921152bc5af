"""Tables: CSV, TSV, Excel's "Unicode text", and the rows of a worksheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, tee

from inspect_metacog.cases.files.columns import NOTE, Column, column_named, columns_named, key_of
from inspect_metacog.cases.files.layouts import column_role, layout_of
from inspect_metacog.cases.files.raw import (
    MAX_BYTES,
    BadField,
    RawCase,
    UnusableCell,
    is_blank,
    label_of,
    shown,
)
from inspect_metacog.errors import MetacogError

_HEADER_WITHIN = 50
Row = Sequence[object]
_QUOTE = "If a cell has the delimiter in it, put the cell in quotation marks."


def header_index(rows: Iterable[Row]) -> int | None:
    for index, row in enumerate(islice(rows, _HEADER_WITHIN)):
        names = (cell for cell in row if isinstance(cell, str) and len(cell) < 100)
        columns = {column_named(name) or column_role(name) for name in names}
        if len(columns - {None, NOTE}) >= 2:
            return index
    return None


def no_header(name: str) -> MetacogError:
    return MetacogError(
        f"{name}: no header in the first {_HEADER_WITHIN} rows. It needs the columns question,"
        " answer, required_1, passage_1, ... or answer, complete_prompt, corrupted_prompt,"
        " or those of RAGAS, DeepEval, SQuAD or HotpotQA."
    )


def delimited_cases(text: str, name: str) -> Iterator[RawCase]:
    """The delimiter is the one that splits the header into our column names."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    for delimiter in ",\t;|":
        with suppress(csv.Error):
            rows = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True)
            if header_index(rows) is not None:
                return table_cases(_rows(_lines(text), delimiter, name), name)
    raise no_header(name)


def _lines(text: str) -> Iterator[str]:
    """StringIO would copy the text, at four bytes a character."""
    return (line[0] for line in re.finditer(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]+", text))


def _rows(lines: Iterable[str], delimiter: str, name: str) -> Iterator[Row]:
    number = 1
    try:
        # Strict, because an unclosed quote would otherwise swallow the rows after it.
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield row
            number += 1
    except csv.Error as error:
        raise MetacogError(
            f"{name}, row {number}: {error}. A cell that starts with a quotation mark must end"
            ' with one, and any inside it must be doubled ("").'
        ) from None


def table_cases(rows: Iterable[Row], name: str) -> Iterator[RawCase]:
    """Rows are numbered as a spreadsheet numbers them. Those above the header are its title."""
    rows, ahead = tee(rows)
    if (above := header_index(ahead)) is None:
        raise no_header(name)
    del ahead  # or tee would keep every row for it
    headers = _headers(list(islice(rows, above)), next(rows), name)
    # Unnamed columns on the left are row numbers, as pandas and R write them.
    margin = next(index for index, header in enumerate(headers) if header)
    headers[:margin] = ["(unnamed)"] * margin
    first_of_width: dict[bool, str] = {}
    for number, row in enumerate(rows, above + 2):
        if all(map(is_blank, row)):
            continue
        place = f"{name}, row {number}"
        for index, cell in enumerate(row):
            if not (index < len(headers) and headers[index]) and not is_blank(cell):
                what = "the cell" if isinstance(cell, UnusableCell) else shown(cell)
                raise MetacogError(
                    f"{place}, column {index + 1}: {what} is under no header."
                    f" Name the column. {_QUOTE}"
                )
        # A delimiter at the end of every row is harmless; in only some, cells may have shifted.
        first_of_width.setdefault(len(row) > len(headers), place)
        if len(first_of_width) > 1:
            raise MetacogError(f"{first_of_width[True]}: more cells than the header has. {_QUOTE}")
        yield RawCase(place, {key: cell for key, cell in zip(headers, row, strict=False) if key})


def _headers(titles: list[Row], row: Row, name: str) -> list[str]:
    number = len(titles) + 1
    headers = ["" if is_blank(cell) else str(cell) for cell in row]
    try:
        for index, cell in enumerate(row, 1):
            if isinstance(cell, UnusableCell):
                raise BadField(index, cell.cause)
        named = tuple(filter(None, headers))
        columns = _other_tools(named) if layout_of(named) else columns_named(named)
    except BadField as problem:
        raise MetacogError(f"{name}, row {number}, {problem}") from None
    # Sorting a table together with its header leaves cases above it.
    for above, title in enumerate(titles, 1):
        filled = {
            columns.get(h): c for h, c in zip(headers, title, strict=False) if not is_blank(c)
        }
        has_list = any(str(cell).startswith(("['", '["')) for cell in title)
        if has_list or (len(filled) > 2 and label_of(filled.get(Column("answer")))):
            raise MetacogError(f"{name}, row {above}: a case above the header in row {number}.")
    return headers


def _other_tools(headers: Sequence[str]) -> dict[str, Column | None]:
    """Their columns need not be like ours, but one that is read must not be repeated."""
    seen: dict[str, str] = {}
    for header in headers:
        if key_of(header) in seen and (
            column_role(header) or column_named(header) not in (None, NOTE)
        ):
            raise BadField(header, f"repeats the column {seen[key_of(header)]!r}")
        seen[key_of(header)] = header
    return {header: column_named(header) for header in headers}
