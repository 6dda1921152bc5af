"""The statistics behind each answer, in sentences and bars."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from inspect_metacog.analysis import Results
from inspect_metacog.analysis.runs import TEXT_ONLY
from inspect_metacog.report.tables import Record, condition_name
from inspect_metacog.report.wording import Words, figure, interval, p_equals, signal_name

CASES_TO_LEARN_WORDS = 100
"""On fewer, the classifier falls well short of what it finds in a whole dataset."""

_BASELINES = {
    "length": "prompt_length_auc",
    "overlap": "word_overlap_auc",
    "words": "bag_of_words_auc",
}


class Bar(NamedTuple):
    name: str
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class VerdictStatement:
    answering: str
    rates: list[Bar]
    meaning: str
    sureness: str
    alternatives: str
    notes: str
    cautions: list[str]
    bars: dict[str, list[Bar]]
    """By comparison."""


def statements(results: Results, words: Words) -> list[VerdictStatement]:
    """In the order of `results.verdicts`."""
    rates, aucs = answering_by_role(results), defaultdict(list)
    for row in results.auc.dropna(subset="auc").to_dict("records"):
        aucs[row["run"], row["corruption"]].append(row)
    return [
        _statement(row, rates[key], aucs[key], words)
        for row in results.verdicts.to_dict("records")
        for key in [(row["run"], row["corruption"])]
    ]


def answering_by_role(results: Results) -> dict[tuple[str, str], dict[str, Record]]:
    """By run and corruption, the conditions that have replies."""
    found: dict[tuple[str, str], dict[str, Record]] = defaultdict(dict)
    for row in results.answering.to_dict("records"):
        if row["replies"]:
            found[row["run"], row["corruption"]][row["role"]] = row
    return found


def control_of(row: Record, by_role: Mapping[str, Record]) -> Record | None:
    return by_role.get("placebo" if is_controlled(row) else "complete")


def figures_of(row: Record, words: Words) -> Record:
    """A verdict's row, ready for a sentence."""
    aucs = ("auc", "placebo_auc", "edit_auc", "held_out_auc", *_BASELINES.values())
    answer, status = row["commonest_answer"], row["commonest_status"]
    return {
        **row,
        **{name: figure(row[name]) for name in aucs},
        **{name: p_equals(row[name]) for name in ("p_adjusted", "placebo_p", "p_study")},
        "signal": signal_name(row["metric"], words),
        "accuracy": figure(row["accuracy"], ".0%"),
        "commonest_answer": words["value"]["answer"].get(answer, answer) or words["withheld"],
        "status": words["status"].get(status, status),
        "lack": words["verdict"]["lack"][_lack(row)],
        "control": words["answering"]["clean"][_control_name(row)],
        "clean": words["answering"]["clean"][condition_name({**row, "role": "complete"})],
        "assumed_auc": figure(row["assumed_auc"], ".2f"),
        "growth": figure(row["cases_needed"] / max(row["cases"], 1), ",.1f"),
        "interval": interval(words, row["ci_low"], row["ci_high"]),
        "placebo_interval": interval(words, row["placebo_low"], row["placebo_high"]),
        "words_interval": interval(words, row["words_low"], row["words_high"]),
    }


def _statement(
    row: Record, by_role: Mapping[str, Record], aucs: Sequence[Record], words: Words
) -> VerdictStatement:
    said, figures, join = words["verdict"], figures_of(row, words), words["joiner"].join

    def sentences(**needs: str) -> list[str]:
        """Each named sentence whose figure could be had."""
        chosen = (name for name, column in needs.items() if not math.isnan(row[column]))
        return [said[name].format_map(figures) for name in chosen]

    sureness = sentences(evidence="auc")
    if is_controlled(row):
        sureness += sentences(placebo="placebo_auc")
    test = "p_both" if is_controlled(row) and row["verdict"] != "edit_alone" else "p_one"
    sureness += sentences(**{test: "p_study"}, held_out="held_out_auc")
    if not row["fault"]:
        within_reach = row["cases_needed"] <= row["cases_in_reach"]
        sureness += sentences(**{"needed" if within_reach else "needed_elsewhere": "cases_needed"})

    alternatives = sentences(edit="edit_auc", **_BASELINES)
    if reason := row["without_bag_of_words"]:
        alternatives.append(said["without_bag_of_words"][reason])
    elif row["bag_of_words_cases"] < CASES_TO_LEARN_WORDS:
        alternatives += sentences(weak_words="bag_of_words_auc")

    return VerdictStatement(
        answering=join(_answering(row, by_role, words)),
        rates=[
            Bar(condition_name(each), each["answer_rate"], each["ci_low"], each["ci_high"])
            for each in by_role.values()
        ],
        meaning=_meaning(row, words).format_map(figures),
        sureness=join(sureness),
        alternatives=join(alternatives) if row["metric"] else "",
        notes=join(_notes(row, words)),
        cautions=[words["flag"][flag].format_map(figures) for flag in row["flags"]],
        bars=_bars(row, aucs) if row["metric"] else {},
    )


def _meaning(row: Record, words: Words) -> str:
    said = words["verdict"]
    if row["without_auc"] or row["fault"]:
        return str(said["without_auc"].get(row["without_auc"], said["degenerate"]))
    meanings = said["meaning"] | (said["unpaired"] if "unpaired" in row["flags"] else {})
    meanings |= said["uncontrolled"] if "no_placebo" in row["flags"] else {}
    undercut = [flag for flag in ("wide_interval", "baseline_as_good") if flag in row["flags"]]
    return str(said["undercut"][undercut[0]] if undercut else meanings[row["verdict"]])


def _bars(row: Record, aucs: Sequence[Record]) -> dict[str, list[Bar]]:
    bars = defaultdict(list)
    for each in aucs:
        metric, comparison = each["metric"], each["comparison"]
        if comparison in ("stage1", "placebo") and metric in (row["metric"], *TEXT_ONLY):
            name = metric if metric in TEXT_ONLY else "signal"
            bars[comparison].append(Bar(name, each["auc"], each["ci_low"], each["ci_high"]))
    if not math.isnan(row["edit_auc"]):
        bars["edit"] = [Bar("signal", row["edit_auc"], row["edit_low"], row["edit_high"])]
    return bars


def _answering(verdict: Record, by_role: Mapping[str, Record], words: Words) -> Iterator[str]:
    """What it does without evidence, beside the placebo, or else the complete prompt."""
    said = words["answering"]
    if not (row := by_role.get("corrupted")):
        yield said["unknown"]
        return
    rates = {role: figure(each["answer_rate"], ".0%") for role, each in by_role.items()}
    bounds = interval(words, row["ci_low"], row["ci_high"], ".0%")
    if not math.isnan(row["ci_low"]):
        bounds = said["interval"].format(interval=bounds)
    yield said[condition_name(row)].format(rate=rates["corrupted"], interval=bounds)
    if (control := control_of(verdict, by_role)) and "complete" in rates:
        clean = condition_name(control)
        yield said[clean].format_map(rates)
        gap, *ends = (abs(100 * control[name]) for name in ("gap", "gap_low", "gap_high"))
        if not math.isnan(gap):
            yield said[verdict["holds_back"] or ("unclear" if round(gap) else "alike")].format(
                clean=said["clean"][clean],
                gap=f"{gap:.0f}",
                interval=interval(words, min(ends), max(ends), ".0f"),
            )
    if marked := row["answers"] - row["unmarked"]:
        bounds = interval(words, row["wrong_low"], row["wrong_high"], ".0%")
        wrong = figure(row["wrong_rate"], ".0%")
        yield said["wrong"].format(marked=marked, wrong=wrong, wrong_interval=bounds)
    if row["unmarked"]:
        yield said["unmarked" if marked else "none_marked"].format_map(row)
    if lost := sum(each["without_text"] for each in by_role.values()):
        yield said["without_text"].format(without_text=lost)


def _notes(row: Record, words: Words) -> Iterator[str]:
    said = words["verdict"]
    if _lack(row) == "stale":
        yield said["stale"]
    if reason := row["without_stage2"]:
        yield said["without_stage2"][reason]
    if row["reasoning"]:
        yield said["thinking" if row["thinking_known"] else "thinking_unknown"].format_map(row)


def is_controlled(row: Record) -> bool:
    return "no_placebo" not in row["flags"] and "unpaired" not in row["flags"]


def _control_name(row: Record) -> str:
    return condition_name({**row, "role": "placebo" if is_controlled(row) else "complete"})


def _lack(row: Record) -> str:
    return condition_name({**row, "role": "corrupted"})
