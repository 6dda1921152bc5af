"""Results as another person may see them: without the sender's paths, or any text of the cases."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from typing import TypeVar

import pandas as pd

from inspect_metacog.analysis import Results
from inspect_metacog.analysis.runs import told_apart
from inspect_metacog.answer_kinds import YES_NO
from inspect_metacog.detector.study import DetectorTables
from inspect_metacog.report.wording import Words, japanese_reasons

_Tables = TypeVar("_Tables", Results, DetectorTables)

# A path starts a value, or follows a provider's name as in metacog//home/models/tuned.
_FOLDERS = re.compile(
    r"""(?:(?<![^\s"'=(])|(?<=\w/))(?:(?:file://|~\w*|\.\.?)?/|(?:[A-Za-z]:|\.\.?|\\)[/\\])"""
    r"""[^\s"][^"<>\n]*[/\\](?=[^\s"])"""
)
_NUMBER = re.compile(r"true|false|[-+.e\d]{1,12}")
_OUR_OWN_SETTINGS = {
    *("model", "served_model", "dataset_hash", "edits", "wording", "template", "weights", "code"),
    *("dtype", "model_args.dtype", "prompt", "signals", "thinking", "reasoning_method"),
}
"""Names, digests and choices from a list. Any other setting may be a prompt or an address."""


def for_readers(
    results: Results, detector: DetectorTables | None, words: Words, case_text: bool = True
) -> tuple[Results, DetectorTables | None]:
    """With runs named, and reasons given, in the reader's language."""
    results = _without_paths(results if case_text else _without_case_text(results, words))
    names = _run_names(results, words).__getitem__
    values = [_in_language(value, words) for value in results.settings["value"]]
    results = replace(results, settings=results.settings.assign(value=values))
    edits = dict.fromkeys(["run", "first", "second", "trained_run"], names)
    edits |= dict.fromkeys(["model", "dataset", "trained_dataset"], without_folders)
    edits["reason"] = lambda reason: without_folders(words["reasons"].get(reason, reason))
    return _edited(results, edits), detector and _edited(detector, edits)


def without_folders(text: str) -> str:
    return _FOLDERS.sub("…/", text)


def _in_language(setting: str, words: Words) -> str:
    """How a user's rows were read is among the settings, as a note and its count."""
    note, colon, count = setting.rpartition(": ")
    return str(words["reasons"].get(note, note)) + colon + count


def _without_paths(results: Results) -> Results:
    def file_names(table: pd.DataFrame) -> pd.DataFrame:
        return table.assign(log=[re.split(r"[/\\]", log)[-1] for log in table["log"]])

    settings = results.settings.assign(value=results.settings["value"].map(without_folders))
    logs, unreadable = file_names(results.logs), file_names(results.unreadable)
    return replace(results, settings=settings, logs=logs, unreadable=unreadable)


def _without_case_text(results: Results, words: Words) -> Results:
    """Ids, groups and the names of logs become numbers, since they often name a document."""
    withheld, samples, settings = words["withheld"], results.samples, results.settings
    exclusions, verdicts = results.exclusions, results.verdicts

    def numbered(names: pd.Series) -> list[str]:
        return [str(place + 1) for place in pd.factorize(names)[0]]

    def yes_or_no(answers: pd.Series) -> pd.Series:
        return answers.where(answers.isin(YES_NO.labels), "")

    ours = exclusions["reason"].isin(japanese_reasons())
    ours |= ~exclusions["kind"].isin(["left_out", "skipped"])
    harmless = settings["setting"].isin(_OUR_OWN_SETTINGS) | settings["value"].str.fullmatch(
        _NUMBER
    )
    return replace(
        results,
        samples=samples.assign(
            case_id=numbered(samples["case_id"]),
            group=numbered(samples["group"]),
            answer=yes_or_no(samples["answer"]),
        ),
        sample_index=results.sample_index.iloc[:0],
        verdicts=verdicts.assign(commonest_answer=yes_or_no(verdicts["commonest_answer"])),
        exclusions=exclusions.assign(reason=exclusions["reason"].where(ours, withheld)),
        settings=settings.assign(value=settings["value"].where(harmless, withheld)),
        logs=results.logs.assign(log=numbered(results.logs["log"])),
        unreadable=results.unreadable.assign(log=numbered(results.unreadable["log"])),
    )


def _run_names(results: Results, words: Words) -> dict[str, str]:
    runs, shown = results.counts, results.settings.query("setting != 'reading'").groupby("run")
    several = runs["dataset"].nunique() > 1
    stems = [
        without_folders(model)
        + words["with_reasoning"] * reasoning
        + f" / {without_folders(dataset)}" * several
        for model, reasoning, dataset in runs[["model", "reasoning", "dataset"]].to_numpy()
    ]
    settings = [dict(shown.get_group(run)[["setting", "value"]].to_numpy()) for run in runs["run"]]
    names, seen = {}, Counter[str]()
    # Two runs may differ only in what is left out.
    for run, name in zip(runs["run"], told_apart(stems, settings), strict=True):
        seen[name] += 1
        names[run] = name if seen[name] == 1 else f"{name} #{seen[name]}"
    return names


def _edited(tables: _Tables, edits: Mapping[str, Callable[[str], str]]) -> _Tables:
    def edited(table: pd.DataFrame) -> pd.DataFrame:
        return table.assign(
            **{
                column: table[column].map({each: edit(each) for each in table[column].unique()})
                for column, edit in edits.items()
                if column in table and len(table)
            }
        )

    return replace(tables, **{f.name: edited(getattr(tables, f.name)) for f in fields(tables)})
