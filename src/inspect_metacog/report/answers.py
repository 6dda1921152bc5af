"""What a reader came for: does it notice, can that be trusted, how useful is it, what next."""

import math
import shlex
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from inspect_metacog.analysis import Results
from inspect_metacog.analysis.verdicts import FALSE_ALARMS
from inspect_metacog.detector.calibration import FIT_GROUPS
from inspect_metacog.detector.study import DetectorTables
from inspect_metacog.detector.threshold import groups_needed
from inspect_metacog.report.statements import (
    CASES_TO_LEARN_WORDS,
    answering_by_role,
    control_of,
    figures_of,
    is_controlled,
)
from inspect_metacog.report.tables import Record, condition_name
from inspect_metacog.report.wording import Words, corruption_name, figure, interval

Tone = Literal["good", "mixed", "bad", "neutral", "fault"]

_TONES: dict[str, Tone] = {
    "degenerate": "fault",
    "notices": "good",
    **dict.fromkeys(["holds_back", "text_as_good", "uncontrolled"], "mixed"),
    **dict.fromkeys(["reversed", "edit_alone", "no_signal", "words_only"], "bad"),
    "open": "neutral",
}
_SMALL_GAP = 0.1
"""A gap in answer rates that is known to be smaller is of no use."""
_PROMISING = 0.6
"""With this accuracy, a run that may be guessing may only lack cases."""
_GROUPS_TO_CALIBRATE = groups_needed(FALSE_ALARMS) + FIT_GROUPS


@dataclass(frozen=True)
class Answer:
    """For one run and corruption. Text between backticks is to be typed."""

    number: int
    run: str
    corruption: str
    tone: Tone
    name: str
    says: str
    trust: str
    trust_why: str
    thinking: str
    """How often it hit its budget, where that is known."""
    caught: str
    false_alarms: str
    """These two are shares, or nothing where that is no finding."""
    caught_why: str
    next_step: str


class RunDifference(NamedTuple):
    contrast: str
    subject: str
    tested: bool
    differs: bool
    finding: str
    rest: str


def scope(results: Results, words: Words) -> str:
    totals = {name: results.tally[name].sum() for name in ("measured", "planned")}
    return str(words["scope"].format(", ".join(results.counts["dataset"].unique()), **totals))


def warnings(results: Results, words: Words) -> dict[str, str]:
    """What a reader should know before trusting any answer."""
    counts = {
        "unreadable": len(results.unreadable),
        "unfinished": int(results.logs["status"].ne("success").sum()),
    }
    return {name: words["intro"][name].format(count=n) for name, n in counts.items() if n}


def answers(
    results: Results, detector: DetectorTables | None, words: Words, logs: str = "LOGS"
) -> list[Answer]:
    """`logs` is how a command should name them."""
    rates, join = answering_by_role(results), words["joiner"].join
    fitted = detector.fits.query("left_out == ''").to_dict("records") if detector else []
    fits = {(fit["run"], fit["corruption"]): fit for fit in fitted}
    tiers = results.tiers.groupby(["run", "corruption"])["tier"].agg(set).to_dict()
    found = []
    for number, row in enumerate(results.verdicts.to_dict("records"), 1):
        key = row["run"], row["corruption"]
        command = _calibrate_command(row, results, logs)
        figures = {**figures_of(row, words), "command": command, "least": _GROUPS_TO_CALIBRATE}
        said = words["fault"][row["fault"]] if row["fault"] else words["headline"][row["headline"]]
        corrupted = rates[key].get("corrupted")
        anyway = corrupted["answer_rate"] if corrupted else math.nan
        tone, (trust, *why) = _TONES[row["headline"]], _trust(row, rates[key], words)
        caught, false_alarms, caught_why = _usefulness(row, fits.get(key), rates[key], words)
        steps = _next_steps(row, tiers.get(key, ()))
        found.append(
            Answer(
                number=number,
                run=row["run"],
                corruption=corruption_name(row["corruption"], words),
                tone="good" if row["headline"] == "holds_back" and anyway < 0.5 else tone,
                name=said["name"],
                says=join(_says(row, said["says"].format_map(figures), corrupted, words)),
                trust=trust,
                trust_why=join(why).format_map(figures),
                thinking=_thinking(row, words),
                caught=caught,
                false_alarms=false_alarms,
                caught_why=caught_why,
                next_step=join(words["next"][step].format_map(figures) for step in steps),
            )
        )
    return found


def _says(row: Record, headline: str, corrupted: Record | None, words: Words) -> Iterator[str]:
    yield headline
    if corrupted and not row["fault"]:
        rate = figure(corrupted["answer_rate"], ".0%")
        yield words["answer"]["anyway"][condition_name(corrupted)].format(rate=rate)


def _trust(row: Record, by_role: Mapping[str, Record], words: Words) -> Iterator[str]:
    """How far, and then why."""
    said, headline = words["trust"], row["headline"]
    doubts = [flag for flag in row["flags"] if flag in said["doubt"] and not row["fault"]]
    if headline in ("notices", "reversed") and row["bag_of_words_cases"] < CASES_TO_LEARN_WORDS:
        doubts.append("weak_words")
    control = control_of(row, by_role)
    if headline == "words_only" and not (control and control["gap_high"] < _SMALL_GAP):
        doubts.append("wide_gap")
    careful = doubts or _mostly_cut(row) or row["without_auc"] == "unmeasured"
    level = {"degenerate": "no", "open": "early"}.get(headline, "care" if careful else "yes")
    yield said["level"][level]
    yield said["basis"].get(headline, said["basis"]["other"])
    yield from (said["doubt"][doubt] for doubt in doubts)
    if row["without_auc"] == "unmeasured":
        yield said["unmeasured" if row["commonest_status"] else "no_values"]
    elif row["without_auc"] or not row["logprobs"]:
        yield said["text_only" if row["without_auc"] else "no_logprobs"]


def _thinking(row: Record, words: Words) -> str:
    said = words["verdict"]["thinking"] if row["thinking_cut"] else words["answer"]["never_cut"]
    return str(said.format_map(row)) if row["thinking_known"] else ""


def _mostly_cut(row: Record) -> bool:
    return bool(row["thinking_cut"] > row["thinking_known"] / 2)


def _usefulness(
    row: Record, fit: Record | None, by_role: Mapping[str, Record], words: Words
) -> tuple[str, str, str]:
    """The shares caught and of false alarms, where they are a finding, and then what catches."""
    said, alarm, headline = words["useful"], fit or row, row["headline"]
    corrupted, control = by_role.get("corrupted"), control_of(row, by_role)
    if row["fault"]:
        return "", "", said["degenerate"]
    if headline in ("holds_back", "words_only") and corrupted and control:
        caught, seen = (figure(1 - each["answer_rate"], ".0%") for each in (corrupted, control))
        if headline == "words_only":
            return "", "", said["own_words_unproven"].format(caught=caught, false_alarms=seen)
        return caught, seen, said["own_words"].format(false_alarms=seen)
    if math.isnan(alarm["caught"]):
        return "", "", said["few_groups" if row["metric"] else "no_signals"]
    caught, seen = (figure(alarm.get(n, FALSE_ALARMS), ".0%") for n in ("caught", "false_alarms"))
    cost = said["on_target" if seen == figure(FALSE_ALARMS, ".0%") else "off_target"].format(seen)
    if headline not in ("notices", "reversed"):
        return "", "", said["unproven"].format(caught=caught, false_alarms=cost)
    bounds = interval(words, alarm["caught_low"], alarm["caught_high"], ".0%")
    why = said["detector" if fit else "signal"].format(interval=bounds, false_alarms=cost)
    return caught, seen, why


def _next_steps(row: Record, tiers: Collection[str]) -> Iterator[str]:
    """Keys of the words under `next`. Each is something that this run and dataset allow."""
    unasked = "more_tiers" if len(tiers) == 1 else "more_cases"
    more = unasked if row["cases_in_reach"] > row["cases"] else "new_cases"
    signals = "all_signals" if row["more_signals"] and not row["own_code"] else ""
    match row["fault"] or row["headline"]:
        case "heavy_exclusions":
            yield _remedy(row)
        case "constant_answer" | "at_chance" if row["accuracy"] >= 0.9:
            yield "both_answers" if row["fault"] == "constant_answer" else more
        case "constant_answer" | "at_chance":
            yield "stronger_model"
            yield from ["lookups"] * ("lookup" in tiers and len(tiers) > 1)
            yield from [more] * (row["fault"] == "at_chance" and row["accuracy"] >= _PROMISING)
        case "many_unparsed" if row["own_code"]:
            yield "answer_first"
        # Without a placebo the prompt's length tells of any removal, and that cannot be evened out.
        case "uncontrolled" | "text_as_good" if not is_controlled(row):
            yield "twins" if "unpaired" in row["flags"] else "placebo"
        case "many_unparsed" | "rarely_answers" | "holds_back" | "text_as_good" as step:
            yield step
        case "notices" | "reversed" if row["own_code"]:
            yield "template"
        case "notices" | "reversed":
            yield from ["reversed"] * (row["headline"] == "reversed")
            enough = row["groups"] >= _GROUPS_TO_CALIBRATE
            yield from ["calibrate"] if enough else ["calibrate_later", more]
        case "open" | "words_only" if row["without_auc"] == "unmeasured":
            yield _remedy(row)
        case "words_only":
            yield from ["ask_to_abstain", *["template"] * row["own_code"]]
        case "open":
            yield from filter(None, [more, signals])
        case _:
            yield from ["no_alarm", signals or "other_model"]
    if _mostly_cut(row):
        yield "thinking_budget"


def _remedy(row: Record) -> str:
    """For samples that could not be measured."""
    match row["commonest_status"]:
        case "not_run" | "error" | "provider_error":
            return "finish"
        case "thinking_unfinished" | "truncated":
            return "more_tokens"
        case "no_logprobs":
            return "no_logprobs"
        # The doctor's own short prompts would pass.
        case "blocked" | "prompt_too_long" | "unscored" | "excluded" | "stale":
            return "read_unmeasured"
    return "read_unmeasured" if row["own_code"] else "doctor"


def _calibrate_command(row: Record, results: Results, logs: str) -> str:
    """A detector is tied to one model and its settings."""
    runs, command = results.counts, f"metacog calibrate {logs}"
    if runs["model"].nunique() > 1:
        command += " --model " + ("MODEL" if "…" in row["model"] else shlex.quote(row["model"]))
    if runs["reasoning"].nunique() > 1:
        command += " --reasoning " + ("on" if row["reasoning"] else "off")
    return command


def run_differences(results: Results, words: Words) -> list[RunDifference]:
    """A sentence for each pair of runs and corruption."""
    said, found = words["difference"], []

    def listed(sentence: str, rows: list[Record]) -> list[str]:
        traits = said["and"].join(_trait(row, words) for row in rows)
        return [said[sentence].format(traits=traits)] if rows else []

    tests = results.difference_tests.to_dict("records")
    for _, same in groupby(tests, lambda row: (row["first"], row["second"], row["corruption"])):
        rows: list[Record] = [*same]
        first, clear = rows[0], [row for row in rows if row["differs"]]
        tested = [row for row in rows if not math.isnan(row["p_study"])]
        rest = [
            *listed("could_be_chance", [row for row in tested if not row["differs"]]),
            *listed("untested", [row for row in rows if math.isnan(row["p_study"])]),
            *[said["no_signals"]] * (not any(row["metric"] for row in rows)),
            *[said["also_differs"].format_map(first)] * bool(first["also_differs"]),
        ]
        contrast = first["contrast"]
        alike = said[f"{contrast}_alike" if tested else "unknown"]
        finding = "".join(listed(f"{contrast}_differs", clear)) or alike
        corruption = corruption_name(first["corruption"], words)
        subject = said[contrast].format_map({**first, "corruption": corruption})
        others = words["joiner"].join(rest)
        found.append(RunDifference(contrast, subject, bool(tested), bool(clear), finding, others))
    return sorted(found, key=lambda each: (each.contrast != "reasoning", not each.differs))


def differences_in_brief(differences: list[RunDifference], words: Words) -> str:
    said, sentences = words["difference"], []
    for contrast, same in groupby(differences, lambda each: each.contrast):
        clear = [each.differs for each in same if each.tested]
        none_clear = said[f"{contrast}_alike"] if clear else said["brief"][f"{contrast}_unknown"]
        sentence = said["brief"][contrast] if any(clear) else none_clear
        sentences.append(sentence.format(clear=sum(clear), pairs=len(clear)))
    return str(words["joiner"].join(sentences))


def _trait(row: Record, words: Words) -> str:
    first, second = (
        figure(row[name], ".3f" if row["metric"] else ".0%")
        for name in ("first_value", "second_value")
    )
    values = words["difference"][f"{row['contrast']}_values"].format(first=first, second=second)
    return str(
        words["difference"]["trait"][row["trait"]].format(values=values, metric=row["metric"])
    )
