"""Which rows and columns of the results are shown, as tables of text for terminal and page."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, get_args, get_type_hints

import pandas as pd

from inspect_metacog.analysis import Results
from inspect_metacog.analysis.results import ComparisonName
from inspect_metacog.analysis.rows import quantities_of
from inspect_metacog.corruptions.passages import outdated_law
from inspect_metacog.detector.study import DetectorTables
from inspect_metacog.records import UNANSWERABLE, Role
from inspect_metacog.report.wording import (
    MISSING,
    Words,
    corruption_name,
    figure,
    interval,
    p_value,
)

Record = Mapping[Any, Any]

RESULT = "{run} · {corruption}"

_OWN_NAMES = {
    # Its passage does answer the question, wrongly.
    (outdated_law.name, "corrupted"): "stale",
    (UNANSWERABLE, "complete"): "answerable",
    (UNANSWERABLE, "corrupted"): "unanswerable",
}

_FORMATS = {"count": ",.0f", "plain": ".3f", "share": ".1%", "change": "+.3f", "points": "+.1f"}
_COUNTS = "samples measured parsed correct kept"
_CONTROLS = "prompt_length_auc word_overlap_auc bag_of_words_auc"
_BEST = f"corruption best auc p_adjusted held_out_auc placebo_auc {_CONTROLS} detector_auc sizes"
_ANSWERING = "condition replies answer_rate gap wrong_rate unmarked"
_TIERS = f"tier accuracy answers_anyway auc placebo_auc {_CONTROLS}"
_CASES = "in_dataset unfit not_asked asked"
_SAMPLES = "complete corrupted placebo planned unmeasured measured"

# Each table's heading, and the columns that it shows.
IN_TERMINAL = {
    "answering": (RESULT, _ANSWERING),
    "tiers": (f"{RESULT} · {{metric}}", _TIERS),
    **dict.fromkeys(["stage1", "stage2"], (RESULT, f"best auc p_adjusted placebo_auc {_CONTROLS}")),
    "fits": (RESULT, "comparison auc caught false_alarms families"),
    "tally": (RESULT, f"{_CASES} planned unmeasured measured"),
    "exclusions": (RESULT, "count kind condition reason"),
    "unreadable": ("{log}", "problem"),
}
ON_PAGE = {
    "answering": (RESULT, f"{_ANSWERING} without_text"),
    "tiers": (f"{RESULT} · {{metric}}", _TIERS.replace("tier", "tier cases")),
    **dict.fromkeys(["stage1", "stage2", "stage2_paired"], ("{run}", _BEST)),
    "placebo": ("{run}", _BEST.replace("placebo_auc", "").replace("detector_auc", "")),
    "tally": ("{run}", f"corruption {_CASES} {_SAMPLES}"),
    "attrition": (RESULT, f"condition {_COUNTS} kept_rate"),
    "by_answer": (RESULT, "comparison by answer auc sizes"),
    "win_rates": (RESULT, "comparison metric win_rate pairs"),
    "difference_tests": (
        "A: {first}\nB: {second}",
        "corruption trait metric first_value second_value cases p_study",
    ),
    "behaviour": (RESULT, "behaviour"),
    "calibration": (RESULT, "condition source n accuracy mean_confidence ece type2_auroc"),
    "fits": (
        "{run}",
        "corruption comparison auc caught false_alarms families measured scored gaps",
    ),
    "unfitted": ("{run}", "corruption left_out"),
    "families": (RESULT, "family auc without_auc gain extra_requests"),
    "transfer": (RESULT, "trained_dataset trained_corruption auc"),
    "alarms": (RESULT, "fired said"),
    "danger": (RESULT, "condition n unknown wrong unmarked dangerous share"),
    "exclusions": (RESULT, "kind condition reason count"),
    "settings": ("{run}", "setting value"),
    "unreadable": ("", "log problem"),
    "logs": ("", "log status corruption samples used"),
}
_BY_ROLE = {"behaviour": "rate", "alarms": "share"}
"""These tables end with one column's cells for each role, side by side."""
_NEVER_CUT = ("answering", "tally", "exclusions", "settings")
_PARTS_OF = {
    **dict.fromkeys(get_args(ComparisonName), "best"),
    "unfitted": "fits",
}


class TextCell(NamedTuple):
    text: str
    below: str = ""
    """A second line: an interval, a direction or a meaning."""
    link: str = ""


class TextColumn(NamedTuple):
    name: str
    label: str
    numeric: bool


@dataclass(frozen=True)
class TextTable:
    name: str
    title: str
    note: str
    columns: list[TextColumn]
    groups: dict[str, list[list[TextCell]]]
    """Rows under their heading, which has the table's whole width for a long model name."""
    omitted: int


def text_tables(
    layouts: Mapping[str, tuple[str, str]],
    results: Results,
    detector: DetectorTables | None,
    words: Words,
    most: int | None = None,
) -> dict[str, TextTable]:
    """By name, each cut to `most` rows. One without rows is left out."""
    tables = {}
    for name, (heading, columns) in layouts.items():
        source = _PARTS_OF.get(name, name)
        if not (owner := results if hasattr(results, source) else detector):
            continue
        rows = _rows(name, source, getattr(owner, source), results)
        if rows.empty:
            continue
        blank = set() if any(rows.get("gaps", ())) else {"gaps"}
        blank |= {"detector_auc"} if results.best["detector_auc"].isna().all() else set()
        if name == "tiers" and rows["metric"].eq("").all():
            blank |= {"auc", "placebo_auc", *_CONTROLS.split()}
        shown = [column for column in columns.split() if column not in blank]
        row_type = get_type_hints(type(owner), include_extras=True)[source].__metadata__[0]
        lines = _lines(rows, shown, _BY_ROLE.get(name), partial(_cell, words, row_type))
        kept = lines[: None if name in _NEVER_CUT else most]
        groups: dict[str, list[list[TextCell]]] = {}
        for row, cells in kept:
            named = {**row, "corruption": corruption_name(row.get("corruption", ""), words)}
            groups.setdefault(heading.format_map(named).removesuffix(" · "), []).append(cells)
        if name == "tally" and len(rows) > 1:
            sums = (TextCell(f"{rows[c].sum():,}" if c in _SAMPLES.split() else "") for c in shown)
            groups[words["all_results"]] = [[*sums]]
        shown += get_args(Role) if name in _BY_ROLE else ()
        numeric = {"sizes", *get_args(Role), *rows.select_dtypes("number")}
        heads = [TextColumn(column, words["column"][column], column in numeric) for column in shown]
        title, note = words["table"][name]
        tables[name] = TextTable(name, title, note, heads, groups, len(lines) - len(kept))
    return tables


def _rows(name: str, source: str, frame: pd.DataFrame, results: Results) -> pd.DataFrame:
    match source:
        case "best":
            return frame[frame["comparison"] == name]
        case "fits":
            return frame[frame["left_out"].eq("") == (name == "fits")]
        case "danger" if len(results.sample_index):
            numbered = results.verdicts[["run", "corruption"]].reset_index(names="place")
            return frame.merge(numbered)
        case "by_answer" | "win_rates":
            return frame.merge(results.verdicts[["run", "corruption", "metric"]])
    return frame


def _lines(
    rows: pd.DataFrame,
    columns: list[str],
    by_role: str | None,
    cell: Callable[[str, Record], TextCell],
) -> list[tuple[Record, list[TextCell]]]:
    """A line for each row; with `by_role`, for the rows that differ only in their role."""
    records = rows.to_dict("records")
    if not by_role:
        return [(row, [cell(column, row) for column in columns]) for row in records]
    lines: dict[tuple[Any, ...], tuple[Record, list[TextCell]]] = {}
    for row in records:
        cells, roles = [cell(column, row) for column in columns], get_args(Role)
        unfilled = row, cells + [TextCell(MISSING)] * len(roles)
        _, line = lines.setdefault((row["run"], row["corruption"], *cells), unfilled)
        line[len(cells) + roles.index(row["role"])] = cell(by_role, row)
    return list(lines.values())


def condition_name(row: Record) -> str:
    """A key of `value.condition`: the role, unless that would misname the prompt."""
    return str(_OWN_NAMES.get((row["corruption"], row["role"]), row["role"]))


def _cell(words: Words, row_type: type, column: str, row: Record) -> TextCell:
    if column == "best":
        return TextCell(row["metric"], words["value"]["standing"][row["standing"]])
    if column in ("corruption", "trained_corruption"):
        return TextCell(corruption_name(row[column], words))
    if column == "dangerous" and "place" in row and row[column]:
        link = f"#result={row['place'] + 1}&list=dangerous&role={row['role']}"
        return TextCell(f"{row[column]:,}", link=link)
    if column in ("first_value", "second_value"):
        return TextCell(figure(row[column], ".3f" if row["metric"] else ".1%"))
    if column == "left_out":
        return TextCell(words["value"][column][row[column]].format_map(row))
    if column == "sizes":
        return TextCell(f"{row['n_clean']:,} / {row['n_corrupted']:,}")
    value = condition_name(row) if column == "condition" else row[column]
    if column == "reason" and row["kind"] == "unmeasured":
        return TextCell(words["status"].get(value, value), value)
    if isinstance(value, tuple):
        return TextCell(", ".join(words["value"]["family"].get(each, each) for each in value))
    if column in ("tier", "metric"):
        return TextCell(value or MISSING)
    if isinstance(value, str | bool):
        return TextCell(words["value"].get(column, {}).get(str(value), value))
    unit, bounds = quantities_of(row_type)[column]
    if math.isnan(value):
        return TextCell(MISSING)
    if unit == "p":
        return TextCell(p_value(value))
    spec, scale = _FORMATS[unit], 100 if unit == "points" else 1
    below = interval(words, scale * row[bounds[0]], scale * row[bounds[1]], spec) if bounds else ""
    return TextCell(figure(scale * value, spec), below)
