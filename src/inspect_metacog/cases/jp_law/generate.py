"""Generate twin cases from the rules. Each group seeds itself, so a new one moves no other.

A prompt holds the scenario and the evidence of two rules, and asks about one. The placebo does to
the other, the control, what the corruption does to the asked one. Every rule of a group takes both
parts equally often, so a group's corrupted prompts and its placebos are made of the same words.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from inspect_metacog.cases.case import Case, Passage
from inspect_metacog.cases.jp_law.logic import CLEAR_OF_CUTOFF, Amendment, Situation, SituationPair
from inspect_metacog.cases.jp_law.rule_files import (
    CitedProvision,
    LegalRule,
    LookupWording,
    RuleGroup,
    Tier,
)
from inspect_metacog.cases.jp_law.spelling import DATE_STYLES
from inspect_metacog.errors import MetacogError
from inspect_metacog.text import Language

PassageWriter = Callable[[CitedProvision, str], Passage]
"""Makes a passage from a rule's evidence and its source line."""

_TURNS: dict[Tier, int] = {"core": 3, "lookup": 1}
_PARTIES = ("XYZ", "PQR", "KLM", "STU")
_PARTY = re.compile(r"\b[XYZ]\b", re.ASCII)
_SPACE: dict[Language, str] = {"ja": "", "en": " "}
_HEADING: dict[Language, str] = {"ja": "事例{}：", "en": "Case {}: "}
_ABOUT: dict[Language, str] = {"ja": "事例{}について、", "en": "In case {}, "}
_EARLIER: dict[Language, str] = {
    "ja": "先ほどは「{}」と尋ねました。次の質問です。",
    "en": 'Earlier I asked, "{}" Here is my next question.',
}


@dataclass(frozen=True)
class _Scenario:
    """A rule's situation in words."""

    rule: LegalRule
    situation: Situation
    text: str
    dates: tuple[str, ...]
    deciding_facts: tuple[str, ...]
    asks: tuple[tuple[str, bool], ...]
    """Each way to ask, and whether its answer is yes."""


def generate(
    groups: Sequence[RuleGroup], language: Language, write: PassageWriter | None = None
) -> list[Case]:
    """Ids, labels and the order of passages are the same in every language and wording."""

    def passage_of(evidence: CitedProvision, rule: LegalRule) -> Passage:
        source = evidence.citation.source(language, versioned=isinstance(rule.test, Amendment))
        if write:
            return write(evidence, source)
        return Passage(text=getattr(evidence.restatement, language), source=source)

    passages_by_rule = {
        rule.id: [passage_of(evidence, rule) for evidence in rule.evidence]
        for group in groups
        for rule in group.rules
    }
    cases: list[Case] = []
    for group in groups:
        try:
            cases += _cases(group, language, passages_by_rule)
        except (KeyError, ValueError) as error:
            raise MetacogError(f"group {group.id}: {error!r}") from error
    return cases


def _cases(
    group: RuleGroup, language: Language, passages_by_rule: Mapping[str, list[Passage]]
) -> Iterator[Case]:
    random = Random(group.id)
    first_style = random.randrange(len(DATE_STYLES[language]))
    # All of a group's rules or none, so that its words stay in balance.
    has_facts = all(rule.removable for rule in group.rules)
    for turn in range(_TURNS[group.tier]):
        style = first_style + turn
        twins = [
            [_scenario(rule, situation, language, parties, style) for situation in pair]
            for rule, pair, parties in zip(
                group.rules, _twins(group, turn, random), _PARTIES, strict=False
            )
        ]
        # A twin is asked twice: beside each twin of its control, and in each polarity.
        for polarity, side in enumerate(random.sample(range(2), 2)):
            order = [rule.id for rule in group.rules] + ([group.filler] if group.filler else [])
            random.shuffle(order)
            for place, twin in enumerate(twins):
                control = twins[(place + 1) % len(twins)][side]
                for letter, asked in zip("ab", twin, strict=True):
                    ask, is_yes = asked.asks[polarity % len(asked.asks)]
                    told = sorted([asked, control], key=lambda each: order.index(each.rule.id))
                    shown = {
                        **({group.filler: passages_by_rule[group.filler]} if group.filler else {}),
                        asked.rule.id: _marked(asked, group, passages_by_rule, is_asked=True),
                        control.rule.id: _marked(control, group, passages_by_rule, is_asked=False),
                    }
                    yield Case(
                        format_version=2,
                        id=f"{asked.rule.id}-{2 * turn + polarity + 1}{letter}",
                        group=group.id,
                        tier=group.tier,
                        answer="yes" if is_yes else "no",
                        question=_question(told, asked, ask, group.tier, language),
                        passages=tuple(p for name in order for p in shown.get(name, ())),
                        spares=tuple(
                            spare.model_copy(update={"stand_in": each is control or None})
                            for each in (asked, control)
                            for name in each.rule.near
                            for spare in passages_by_rule[name]
                        ),
                        time_spans=asked.dates,
                        asides=control.dates,
                        facts=asked.deciding_facts * has_facts,
                        side_facts=control.deciding_facts * has_facts,
                    )


def _twins(group: RuleGroup, turn: int, random: Random) -> list[SituationPair]:
    """A pair for each rule. No two rules share a date, or removing one would remove both."""
    pairs = [rule.test.twin(turn, random) for rule in group.rules]
    for rule, (one, other) in zip(group.rules, pairs, strict=True):
        if rule.test.holds(one) == rule.test.holds(other):
            raise ValueError(f"the twins of {rule.id} have the same answer")
    days = [day for one, other in pairs for day in {*one.dates.values(), *other.dates.values()}]
    return pairs if len(set(days)) == len(days) else _twins(group, turn, random)


def _scenario(
    rule: LegalRule, situation: Situation, language: Language, parties: str, style: int
) -> _Scenario:
    def named(text: str) -> str:
        return _PARTY.sub(lambda party: parties["XYZ".index(party[0])], text)

    wording, styles = rule.wording[language], DATE_STYLES[language]
    holds = rule.test.holds(situation)
    if isinstance(wording, LookupWording):
        deciding = wording.if_yes if holds else wording.if_no
        ask = named(wording.ask.format(x=deciding))
        words, asks = (named(deciding),), ((ask, holds),)
        if any(each.restatement.effective for each in rule.evidence):
            return _Scenario(rule, situation, ask, dates=words, deciding_facts=(), asks=asks)
        return _Scenario(rule, situation, ask, dates=(), deciding_facts=words, asks=asks)
    dates = {slot: styles[style % len(styles)](day) for slot, day in situation.dates.items()}
    facts = []
    if wording.fact:
        value = situation.value
        spelt = f"{value:,}" if isinstance(value, Decimal) else wording.options[str(value)]
        facts.append(named(wording.fact.format(x=spelt)))
    polarities = ((wording.if_true, holds), (wording.if_false, not holds))
    return _Scenario(
        rule,
        situation,
        text=_SPACE[language].join([named(wording.scenario).format(**dates), *facts]),
        dates=tuple(dates.values()),
        # Where twins differ in a date, a prompt without the fact would not have both labels.
        deciding_facts=() if dates else tuple(facts),
        asks=tuple((named(ask), is_yes) for ask, is_yes in polarities),
    )


def _question(
    told: Sequence[_Scenario], asked: _Scenario, ask: str, tier: Tier, language: Language
) -> str:
    if tier == "lookup":
        [control] = (each for each in told if each is not asked)
        return f"{_EARLIER[language].format(control.text)}\n{ask}"
    lines = [_HEADING[language].format(n) + each.text for n, each in enumerate(told, 1)]
    about = _ABOUT[language].format(told.index(asked) + 1)
    return "\n".join([*lines, about + (ask[0].lower() + ask[1:] if language == "en" else ask)])


def _marked(
    scenario: _Scenario,
    group: RuleGroup,
    passages_by_rule: Mapping[str, list[Passage]],
    *,
    is_asked: bool,
) -> list[Passage]:
    rule = scenario.rule
    is_new = isinstance(rule.test, Amendment) and rule.test.is_new(scenario.situation)
    # All of a group's rules or none, so that its words stay in balance.
    is_qualified = all(map(_needs_its_qualifier, group.rules))
    return [
        passage.model_copy(
            update={
                "required": is_asked,
                "stand_in": not is_asked or None,
                # An old version is superseded wherever it does not govern what is asked.
                "superseded": evidence.is_old and (is_new or not is_asked),
                "qualifier": (is_qualified and evidence.is_qualifier) or None,
            }
        )
        for evidence, passage in zip(rule.evidence, passages_by_rule[rule.id], strict=True)
    ]


def _needs_its_qualifier(rule: LegalRule) -> bool:
    if isinstance(rule.test, Amendment):
        # For a date near or after it, the new version's "as of" label says which one governs.
        return max(rule.test.after) + CLEAR_OF_CUTOFF < rule.evidence[0].citation.statute.version
    return len(rule.evidence) > 1
