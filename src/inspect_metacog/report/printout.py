"""The page's answers in the same order, for a terminal of 80 columns or more."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from inspect_metacog.analysis import Results
from inspect_metacog.detector.study import DetectorTables
from inspect_metacog.report.answers import (
    Answer,
    answers,
    differences_in_brief,
    run_differences,
    scope,
    warnings,
)
from inspect_metacog.report.sharing import for_readers
from inspect_metacog.report.tables import IN_TERMINAL, TextCell, TextTable, text_tables
from inspect_metacog.report.wording import MISSING, Words, figure
from inspect_metacog.terminal import plain

_COLOURS = {"good": "green", "mixed": "yellow", "bad": "magenta", "neutral": "", "fault": "red"}
_GAP = 2
_COMMAND_OR_SPACE_IN_JAPANESE = re.compile(r"(`[^`]*`)|(?<=[、-鿿（）：]) | (?=[、-鿿（）：])")
_MOST_IN_FULL = 2
"""More results than this get a line each, so that they fit a screen."""


def print_report(
    results: Results,
    detector: DetectorTables | None,
    words: Words,
    console: Console,
    *,
    logs: str = "LOGS",
    tables: bool = False,
) -> None:
    """With `tables`, every answer is given in full, and the main tables follow."""
    results, detector = for_readers(results, detector, words)
    found = answers(results, detector, words, logs)
    in_full = tables or len(found) <= _MOST_IN_FULL
    parts: list[RenderableType] = [
        plain(words["title"], "bold"),
        plain(scope(results, words), "dim"),
        *(plain(warning, "yellow") for warning in warnings(results, words).values()),
        *(_in_full(found, words) if in_full else _in_brief(found, words)),
    ]
    differences = run_differences(results, words)
    if in_full:
        for each in differences:
            parts += [
                "",
                plain(each.subject, "bold"),
                _prose(each.finding, " ", each.rest * tables),
            ]
    else:
        brief = differences_in_brief(differences, words)
        parts += ["", _prose(brief, " " * bool(brief), words["answer"]["more"])]
    layouts = IN_TERMINAL if tables else {"unreadable": IN_TERMINAL["unreadable"]}
    if not tables and len(results.best):
        parts += ["", _stages(results, words), plain(words["answer"]["stages"]["note"], "dim")]
    for table in text_tables(layouts, results, detector, words).values():
        parts += _drawn(table, console.width)
    for part in parts:
        console.print(part)


def _in_full(found: Sequence[Answer], words: Words) -> Iterator[RenderableType]:
    said = words["answer"]
    for each in found:
        caught = said["caught"].format(each.caught) + (words["joiner"] or said["stop"])
        texts = {
            "notices": _name(each, words) + _prose(each.says),
            "trust": _prose(each.trust, said["stop"], each.trust_why, " ", each.thinking),
            "useful": _prose(caught * bool(each.caught), each.caught_why),
            "next": _prose(each.next_step),
        }
        lines = _labelled_lines()
        for question, text in texts.items():
            lines.add_row(said["short"][question], text)
        yield from ("", plain(f"{each.number}. {each.run} · {each.corruption}", "bold"), lines)


def _in_brief(found: Sequence[Answer], words: Words) -> Iterator[RenderableType]:
    said = words["answer"]
    yield ""
    for run, same in groupby(found, lambda each: each.run):
        own, lines, steps = [*same], _labelled_lines(), _labelled_lines()
        for each in own:
            brief = said["brief" if each.caught else "brief_uncaught"].format_map(vars(each))
            rest = _prose(f"{brief} " * (each.tone != "fault"), each.thinking)
            line = plain(each.corruption + said["colon"]) + _name(each, words) + rest
            lines.add_row(f"{each.number}.", line)
        for step in dict.fromkeys(each.next_step for each in own):
            numbers = ", ".join(str(each.number) for each in own if each.next_step == step)
            steps.add_row(f"{said['short']['next']} ({numbers})", _prose(step))
        yield from (plain(run, "bold"), lines, steps)


def _name(answer: Answer, words: Words) -> Text:
    name = plain(answer.name, f"bold {_COLOURS[answer.tone]}")
    return Text.assemble(name, words["answer"]["stop"])


def _prose(*parts: str) -> Text:
    """Lines break at spaces, so the few in a Japanese sentence would leave it ragged."""
    return plain(_COMMAND_OR_SPACE_IN_JAPANESE.sub(r"\1", "".join(parts)))


def _stages(results: Results, words: Words) -> Table:
    """The article's table, with a line for each result."""
    best = results.best.set_index(["run", "corruption", "comparison"]).to_dict("index")
    grid = Table.grid(padding=(0, 1))
    grid.add_row("", *(words["answer"]["stages"][s] for s in ("stage1", "stage2")), style="bold")
    for number, key in enumerate(results.verdicts[["run", "corruption"]].to_numpy().tolist(), 1):
        rows = [best.get((*key, stage)) for stage in ("stage1", "stage2")]
        cells = (
            f"{figure(row['auc'])} {words['value']['standing'][row['standing']]} {row['metric']}"
            if row
            else MISSING
            for row in rows
        )
        grid.add_row(f"{number}.", *map(plain, cells))
    return grid


def _labelled_lines() -> Table:
    """A label, and text that wraps beside it."""
    grid = Table.grid(padding=(0, 0, 0, _GAP), pad_edge=True)
    grid.add_column(style="dim", no_wrap=True)
    grid.add_column(overflow="fold")
    return grid


def _drawn(shown: TextTable, width: int) -> Iterator[RenderableType]:
    yield ""
    yield plain(shown.title, "bold underline")
    header = [TextCell(column.label) for column in shown.columns]
    rows = [header, *(row for group in shown.groups.values() for row in group)]
    widths = [
        max(cell_len(plain(line).plain) for cell in column for line in cell)
        for column in zip(*rows, strict=True)
    ]
    # Every group is a grid of its own, so the widths are settled here: the widest column folds.
    gap = _GAP if sum(widths) + _GAP * len(widths) <= width else 1
    while sum(widths) + gap * len(widths) > width and max(widths) > _GAP:
        widths[widths.index(max(widths))] -= 1

    def grid(cells: Sequence[Sequence[TextCell]], style: str = "") -> Table:
        drawn = Table.grid()
        for column, size in zip(shown.columns, widths, strict=True):
            drawn.add_column(width=gap)
            drawn.add_column(
                width=size, justify="right" if column.numeric else "left", overflow="fold"
            )
        for row in cells:
            drawn.add_row(*(part for cell in row for part in ("", _lines(cell))), style=style)
        return drawn

    yield grid([header], "bold")
    for heading, group in shown.groups.items():
        yield plain(heading, "cyan")
        yield grid(group)
    if shown.note:
        yield plain(shown.note, "dim")


def _lines(cell: TextCell) -> Text:
    return Text("\n").join([plain(cell.text), *([plain(cell.below, "dim")] if cell.below else [])])
