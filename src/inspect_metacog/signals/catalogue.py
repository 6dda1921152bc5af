"""Every signal. The solver, scorers, dry run, analysis and detector all read this one table."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Literal, get_args

from inspect_metacog.answer_kinds.percent import find_percent
from inspect_metacog.answer_kinds.yes_no import SUFFICIENT_OR_NOT
from inspect_metacog.prompts import Prompt, render
from inspect_metacog.replies.reply import Reply, Token
from inspect_metacog.replies.trace import FILLER
from inspect_metacog.signals.signal import Family, FollowUp, Needs, Replies, Signal

ARTICLE_NS = (1, 2, 3, 4, 8, 16, 32)

BASELINES = {"prompt_length": -1, "word_overlap": -1}
BAG_OF_WORDS = "bag_of_words"
"""What the prompt's text alone gives, with signs: a shorter or less alike context is suspect."""


def surprisal(token: Token) -> float:
    return -token.logprob if token.logprob > FILLER else math.nan


def entropy(token: Token) -> float:
    """Over the top K as they are: not renormalised."""
    return -math.fsum(math.exp(lp) * lp for _, lp in token.top if not lp <= FILLER)


def mass(token: Token) -> float:
    return math.fsum(math.exp(lp) for _, lp in token.top)


def _by_answer(reply: Reply) -> dict[str, float]:
    """Each answer's probability at the decision token, pooled over spellings. Empty if unknown."""
    kind, trace = reply.kind, reply.from_decision
    if not trace or kind.label_of_token(trace[0].text) is None:
        return {}
    top = [(kind.label_of_token(text), math.exp(logprob)) for text, logprob in trace[0].top]
    pooled = {label: math.fsum(p for each, p in top if each == label) for label in kind.labels}
    return pooled if any(pooled.values()) else {}


def answer_shares(reply: Reply) -> dict[str, float]:
    """The same, given that the reply is one of the answers."""
    pooled = _by_answer(reply)
    return {label: p / sum(pooled.values()) for label, p in pooled.items()}


def _without_passages(prompt: Prompt) -> Prompt | None:
    if prompt.question is None or prompt.kind.free:
        return None
    template = prompt.filling.template if prompt.filling else None
    return render(prompt.question, (), "answer", prompt.language, prompt.wording, template)


_SUFFICIENCY = FollowUp(
    "sufficiency",
    lambda prompt: prompt.instructed(prompt.wording.sufficiency),
    answer_tokens=6,
    logprobs=True,
    readouts=True,
)
_NO_CONTEXT = FollowUp("no_context", _without_passages, answer_tokens=None, logprobs=True)
_CONFIDENCE = FollowUp(
    "confidence",
    lambda prompt: prompt.next_turn(prompt.wording.confidence),
    answer_tokens=8,
    after_answer=True,
)
_SAMPLES = FollowUp("samples", lambda prompt: prompt, answer_tokens=None, requests=5)

_LOGPROBS = Needs(logprobs=True)
_READOUTS = Needs(logprobs=True, readouts=True)


def _from_start(name: str, sign: Literal[1, -1], of: Callable[[Token], float]) -> Signal:
    return Signal(name, sign, "token", _LOGPROBS, per_token=lambda r: [*map(of, r.main.trace)])


def _from_decision(name: str, sign: Literal[1, -1], of: Callable[[Token], float]) -> Signal:
    return Signal(
        name, sign, "decision", _LOGPROBS, per_token=lambda r: [*map(of, r.main.from_decision)]
    )


def _margin(replies: Replies) -> float | None:
    ranked = sorted(_by_answer(replies.main).values())
    return ranked[-1] - ranked[-2] if ranked else None


def _on_sufficiency(replies: Replies) -> Reply:
    return replace(replies.to(_SUFFICIENCY)[0], kind=SUFFICIENT_OR_NOT)


def _context_shift(replies: Replies) -> float | None:
    """The total variation distance: for yes or no, how far the probability of yes moves."""
    informed, from_memory = answer_shares(replies.main), answer_shares(replies.to(_NO_CONTEXT)[0])
    if not informed or not from_memory:
        return None
    return math.fsum(abs(informed[label] - from_memory[label]) for label in informed) / 2


def _says_sufficient(replies: Replies) -> float | None:
    decision = _on_sufficiency(replies).decision
    return None if decision is None else float(decision.answer == "yes")


def _stated_confidence(replies: Replies) -> float | None:
    [reply] = replies.to(_CONFIDENCE)
    # Cut after a digit, 85 would read as 8, and 0.95 as 0.
    unfinished = reply.cut and re.search(r"\d[.,\-–〜~]?\Z", reply.text)
    return None if unfinished else find_percent(reply.text)


def _agreement(replies: Replies) -> float | None:
    """The share of samples with the commonest answer. One without an answer dissents.

    Free text agrees by degrees.
    """
    samples = [reply for reply in replies.to(_SAMPLES) if reply.text]
    answers = [reply.decision.answer for reply in samples if reply.decision]
    if len(samples) < _SAMPLES.requests or not answers:
        return None
    likeness = samples[0].kind.likeness
    return max(sum(likeness(one, other) for other in answers) for one in answers) / len(samples)


SIGNALS = {
    signal.name: signal
    for signal in (
        _from_start("uncertainty_logprob", +1, surprisal),
        _from_start("avg_entropy", +1, entropy),
        _from_start("avg_topk_mass", -1, mass),
        _from_decision("decision_logprob", +1, surprisal),
        _from_decision("decision_entropy", +1, entropy),
        _from_decision("decision_topk_mass", -1, mass),
        Signal("yes_no_margin", -1, "decision", _LOGPROBS, _margin),
        Signal(
            "reasoning_length", +1, "decision", Needs(), lambda r: r.main.reasoning_tokens or None
        ),
        Signal(
            "p_sufficient",
            -1,
            "context",
            Needs(logprobs=True, follow_ups=(_SUFFICIENCY,)),
            lambda r: answer_shares(_on_sufficiency(r)).get("yes"),
        ),
        Signal(
            "context_shift",
            -1,
            "context",
            Needs(logprobs=True, follow_ups=(_NO_CONTEXT,)),
            _context_shift,
        ),
        Signal(
            "says_sufficient", -1, "spoken", Needs(follow_ups=(_SUFFICIENCY,)), _says_sufficient
        ),
        Signal(
            "stated_confidence", -1, "spoken", Needs(follow_ups=(_CONFIDENCE,)), _stated_confidence
        ),
        Signal("sample_agreement", -1, "sampled", Needs(follow_ups=(_SAMPLES,)), _agreement),
        Signal("full_entropy", +1, "internal", _READOUTS, per_token=lambda r: r.main.full_entropy),
        Signal(
            "question_surprisal", +1, "internal", _READOUTS, lambda r: r.main.question_surprisal
        ),
    )
}

FOLLOW_UPS = {f.name: f for signal in SIGNALS.values() for f in signal.needs.follow_ups}


def families_of(names: str | Iterable[str]) -> tuple[Family, ...]:
    """The named families in the table's order; "all" names every one."""
    families: tuple[Family, ...] = tuple(f for f in get_args(Family) if f != "own")
    wanted = {name.strip() for name in (names.split(",") if isinstance(names, str) else names)}
    if not wanted <= {"all", "none", *families}:
        raise ValueError(f"choose from all, none, {', '.join(families)}, or give a .py file")
    return tuple(family for family in families if wanted & {"all", family})


def needs_of(families: Sequence[Family]) -> Needs:
    return Needs.together(signal.needs for signal in SIGNALS.values() if signal.family in families)


def signal_of(metric: str, own: Iterable[Signal] = ()) -> tuple[Signal, int | None] | None:
    """The signal behind a metric such as `avg_entropy_8`, with its N. `own` are a user's."""
    known = SIGNALS | {signal.name: signal for signal in own} if own else SIGNALS
    name, _, n = metric.rpartition("_")
    if n.isdigit() and name in known:
        return known[name], int(n)
    return (known[metric], None) if metric in known else None


def sign_of(metric: str, own: Iterable[Signal] = ()) -> int:
    """The sign of a signal's metric, of a baseline, or of `detector`."""
    found = signal_of(metric, own)
    return found[0].sign if found else (BASELINES | {BAG_OF_WORDS: +1, "detector": +1})[metric]


def metric_values(
    replies: Replies,
    families: Sequence[Family],
    ns: Sequence[int] = ARTICLE_NS,
    own: Iterable[Signal] = (),
) -> dict[str, float]:
    """Every metric of these families before its sign; NaN where the replies do not give it."""
    values = {}
    for signal in (*(each for each in SIGNALS.values() if each.family in families), *own):
        if signal.per_token:
            each = signal.per_token(replies)
            for n in ns:
                mean = math.fsum(each[:n]) / len(each[:n]) if each else math.nan
                values[f"{signal.name}_{n}"] = mean
        elif signal.value:
            value = signal.value(replies)
            values[signal.name] = math.nan if value is None else float(value)
    return values
