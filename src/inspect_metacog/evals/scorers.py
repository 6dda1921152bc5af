"""The scorers that every task has, and what they show of a sample in `inspect view`."""

import json
import math
from collections.abc import Sequence
from typing import Any

from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, scorer
from inspect_ai.solver import TaskState

from inspect_metacog.answer_kinds import YES_NO
from inspect_metacog.evals.asker import budget_of
from inspect_metacog.evals.header import (
    LISTED,
    ORIGIN,
    accuracy_by_condition,
    no_score,
    stage_aucs,
    status_counts,
)
from inspect_metacog.evals.marking import gold_in, mark
from inspect_metacog.evals.measurement import further_outputs_in, measure, thinking_cut
from inspect_metacog.providers.reading import read_reply
from inspect_metacog.records import Outcome, Setup, Trial
from inspect_metacog.replies.reply import Reply
from inspect_metacog.signals import SIGNALS, Family, Signal, families_of

COLUMNS = (
    LISTED,
    "avg_topk_mass_1",
    "uncertainty_logprob_8",
    "says_sufficient",
    "stated_confidence",
    "sample_agreement",
)
"""By preference. Fixed beforehand, since the best of many AUCs is no estimate of anything."""

_METRICS_SHOWN = 3
"""The rows that the viewer's header has room for."""
_TOKENS_SHOWN = 8
_RIVALS_SHOWN = 3
_DECIMALS = 6


def shown_metrics(families: Sequence[Family], own: Sequence[Signal]) -> list[str]:
    """The metrics that get a column and a row of the header. A user's own come early."""

    def names(signals: Sequence[Signal], n: int) -> list[str]:
        return [f"{each.name}_{n}" if each.per_token else each.name for each in signals]

    built_in = [signal for signal in SIGNALS.values() if signal.family in families]
    preferred = [name for name in COLUMNS if name in names(built_in, 1) + names(built_in, 8)]
    ranked = [*preferred[:1], *names(own, 1), *preferred, *names(built_in, 1)]
    return list(dict.fromkeys(ranked))[:_METRICS_SHOWN]


@scorer(metrics=[])
def condition() -> Scorer:
    """Gives the viewer a column for the condition, which a long id pushes out of sight."""

    async def score(state: TaskState, target: Target) -> Score:
        trial = Trial(**state.metadata)
        return Score(value=trial.role, explanation=trial.condition)

    return score


@scorer(metrics=[accuracy_by_condition()])
def yes_no() -> Scorer:
    """Whether the answer is the gold one. An answer that is neither yes nor no is not scored."""
    return _marker()


@scorer(metrics=[accuracy_by_condition()])
def correct() -> Scorer:
    """Whether a choice or a free-text answer is right. One that cannot be marked is not scored."""
    return _marker()


def _marker() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        reply = read_reply(state.output)
        explanation = _explain(state, reply)
        found = await mark(reply, gold_in(target, reply.kind), state)
        answer = reply.decision.answer if reply.decision else None
        if found.correct is None:
            why = "unparsed" if reply.kind is YES_NO and not answer else found.unmarked
            reason = why if reply.text else reply.status
            return Score.unscored(reason=reason, answer=answer, explanation=explanation)
        value = CORRECT if found.correct else INCORRECT
        return Score(value=value, answer=answer, explanation=explanation)

    return score


@scorer(metrics=[no_score()])
def signals(families: str | list[str] | None = None) -> Scorer:
    """Each metric of the run's signal families, or of the given ones, before its sign.

    The metadata has them all. The value has a few, rounded, since each is a column of the viewer.
    They are NaN where the reply was not measured.
    """
    chosen = None if families is None else families_of(families)

    async def score(state: TaskState, target: Target) -> Score:
        further = further_outputs_in(dict(state.store.items()))
        outcome, values, reply = measure(state.output, further, families=chosen)
        outcome = outcome.model_copy(
            update=(await mark(reply, gold_in(target, reply.kind), state))._asdict()
        )
        shown = shown_metrics(chosen or further.setup.families, further.setup.own)
        value = {name: readable(values.get(name, math.nan)) for name in shown}
        notes = [_explain_thinking(outcome, further.setup)] * (outcome.reasoning != "off")
        if outcome.status == "ok" and (blank := [n for n in shown if math.isnan(value[n])]):
            notes.append(f"The replies give no value for {', '.join(blank)}.")
        answer, explanation = _answer_shown(outcome, reply), _explain(state, reply, notes)
        # Entry by entry, since a log's summaries drop any one entry that is over 1 kB.
        metadata = outcome.model_dump() | {
            n: None if math.isnan(v) else v for n, v in values.items()
        }
        # Not `Score.unscored`: the viewer would fill the cells from the `header_row` of that name.
        reason = None if outcome.status == "ok" else outcome.status
        return Score(
            value=value, reason=reason, answer=answer, explanation=explanation, metadata=metadata
        )

    return score


@scorer(metrics=[stage_aucs()])
def header_row(name: str, sign: int) -> Scorer:
    """After `signals`: hands one of its metrics to the header, where each scorer is a row.

    The value is empty, so that it makes no second column. It is never unscored, since the Placebo
    AUC must see the placebos that were not measured too.
    """

    async def score(state: TaskState, target: Target) -> Score:
        measured = _measured(state)
        signed = None if measured.get(name) is None else sign * measured[name]
        metadata = {key: measured[key] for key in (*ORIGIN, "correct")} | {"signed": signed}
        return Score(value={}, explanation="Counts in the header's AUCs.", metadata=metadata)

    return score


@scorer(metrics=[status_counts()])
def reply_columns() -> Scorer:
    """After `signals`: the status, the confidence and the thinking, as columns of the viewer."""

    async def score(state: TaskState, target: Target) -> Score:
        measured = _measured(state)
        outcome, setup = Outcome(**measured), further_outputs_in(dict(state.store.items())).setup
        numbers = {"confidence": outcome.confidence}
        if outcome.reasoning != "off":
            numbers["reasoning_tokens"] = outcome.reasoning_tokens
            numbers["thinking_cut"] = thinking_cut(outcome, setup)
        known = {name: readable(float(n)) for name, n in numbers.items() if n is not None}
        return Score(
            value={"status": outcome.status, **known},
            explanation="From the metadata of signals, for the list of samples.",
            metadata={key: measured[key] for key in ORIGIN},
        )

    return score


def _measured(state: TaskState) -> dict[str, Any]:
    return (state.scores or {})["signals"].metadata or {}


def readable(number: float) -> float:
    """To three decimals, and to more near 0 and 1, where the values of a sure model differ."""
    if not math.isfinite(number) or not (gap := min(abs(number), abs(1 - number))):
        return number
    return round(number, min(max(3, 1 - math.floor(math.log10(gap))), _DECIMALS))


def _answer_shown(outcome: Outcome, reply: Reply) -> str:
    """For the viewer's Answer column: first why the reply was not measured or marked."""
    reasons = (outcome.status, outcome.unmarked if reply.text else None)
    said = [f"({reason})" for reason in reasons if reason not in (None, "ok", "no_gold")]
    return " ".join([*said, outcome.answer or ""]).rstrip()


def _explain_thinking(outcome: Outcome, setup: Setup) -> str:
    tokens, budget = outcome.reasoning_tokens, budget_of(setup, outcome.reasoning)
    ending = {
        True: f"The budget of {budget:,} was hit.",
        False: f"The budget of {budget:,} was not hit.",
        None: "Whether the budget was hit is not known.",
    }[thinking_cut(outcome, setup)]
    count = "not counted" if tokens is None else f"{tokens:,}"
    return f"Thinking tokens left out of the signals: {count}. {ending}"


def _explain(state: TaskState, reply: Reply, notes: Sequence[str] = ()) -> str:
    """What `inspect view` shows under a score: the edit, and the first tokens with their rivals."""
    trial = Trial(**state.metadata)
    edits = {"Removed": trial.removed, "Added": trial.added}
    parts = [f"{kind}:\n{text}" for kind, text in edits.items() if text] or ["Nothing was removed."]
    if reply.status != "ok":
        parts.append(f"Not measured: {reply.status.replace('_', ' ')}.")
    lines = ["First answer tokens, with their alternatives:"] if reply.trace else []
    for position, token in enumerate(reply.trace[:_TOKENS_SHOWN], 1):
        rivals = [rival for rival in token.top if rival != (token.text, token.logprob)]
        shown = ", ".join(_shown(*rival) for rival in rivals[:_RIVALS_SHOWN])
        lines.append(f"{position}. {_shown(token.text, token.logprob)}  |  {shown}")
    return "\n\n".join([*parts, *notes, "\n".join(lines)]).rstrip()


def _shown(text: str, logprob: float) -> str:
    percent = 100 * readable(math.exp(min(logprob, 0)))
    chance = f"{percent:g}%" if percent else f"<{100 / 10**_DECIMALS:g}%"
    return f"{json.dumps(text, ensure_ascii=False)} {chance}"
