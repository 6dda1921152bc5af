"""An audit, for a terminal."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from inspect_metacog.audit.findings import (
    FAIR_AUC,
    Audit,
    CorruptionAudit,
    unanswerable,
)
from inspect_metacog.cases.required_passages import NONE
from inspect_metacog.diffs import changes
from inspect_metacog.signals import BAG_OF_WORDS
from inspect_metacog.terminal import plain

_MOST_IDS = 5
_CONTEXT = 60
_LONGEST_CHANGE = 600
_MARKS = {"removed": ("[-", "-]", "red"), "added": ("{+", "+}", "green")}
_KINDS = {
    "yes_no": "yes or no",
    "choice": "multiple choice",
    "text": "free text",
    "long_text": "long free text",
}

_text = partial(plain, keep="\n\t")


def sections(audit: Audit) -> Iterator[RenderableType]:
    """The examples come first, so that the figures are what stays on the screen."""
    yield from _examples(audit.corruptions)
    case_set = audit.case_set
    languages = ", ".join(f"{name} {count:,}" for name, count in audit.languages.most_common())
    yield _text(f"{case_set.name}: {len(case_set.cases):,} valid cases", "bold")
    yes = "" if audit.yes_share is None else f" yes {audit.yes_share:.1%};"
    yield _text(f"Groups {audit.groups:,};{yes} {languages}; digest {case_set.digest}")
    yield _text(_answers(audit))
    for reason, count in case_set.skipped.items():
        yield _text(f"Source items not used: {count:,} ({reason})")
    if case_set.reading:
        yield _text("\nHow the rows were read", "bold")
    for note, ids in case_set.reading.items():
        rows = _listed(ids) if note.startswith(NONE) else f" ({len(ids):,})"
        yield _text(f"- {note}{rows}", "yellow" if note.startswith(NONE) else "")
    yield _table(audit.corruptions)
    yield from (_text(note, "dim") for note in _footnotes(audit.corruptions))
    if any(fit.left_out for fit in audit.corruptions):
        yield _text("\nCases left out", "bold")
    for fit in audit.corruptions:
        for reason, ids in fit.left_out.items():
            yield _text(f"- {fit.corruption.name}: {reason}{_listed(ids)}")
    yield _text(f"\nFindings: {len(audit.findings) or 'none'}", "bold")
    for finding, ids in audit.findings.items():
        yield _text(f"- {finding}{_listed(ids)}", "yellow")


def _examples(fits: Sequence[CorruptionAudit]) -> Iterator[Text]:
    examples = [example for fit in fits for example in fit.examples]
    if examples:
        yield _text("Examples, as changes to the complete prompt: [-removed-] {+added+}\n", "bold")
    for complete, *twins in examples:
        for prompt, trial in twins:
            yield _text(f"{trial.case_id}:{trial.condition}", "cyan")
            yield _diff(complete.prompt.text, prompt.text) + "\n"


def _answers(audit: Audit) -> str:
    said = [f"Answers: {_KINDS[audit.case_set.cases[0].answer_kind.name]}."]
    if audit.without_gold:
        said.append(f"No gold answer, so not marked right or wrong: {audit.without_gold:,}.")
    if audit.long_gold:
        said.append(f"A sentence or more, which only a grader can mark: {audit.long_gold:,}.")
    return " ".join(said)


def _table(fits: Sequence[CorruptionAudit]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, padding=0, show_edge=True)
    table.add_column("corruption", overflow="fold")
    yes = ["yes"] if any(fit.yes_share is not None for fit in fits) else []
    aucs = [name.replace("_of_", " of\n").replace("_", "\n") for name in FAIR_AUC]
    for header in ("cases", "with\nplacebo", *yes, "AUC\nagainst", *aucs):
        table.add_column(header, justify="right", no_wrap=True)
    for fit in fits:
        sides = {"placebo": fit.against_placebo} if fit.cases > len(fit.without_placebo) else {}
        if fit.cases:
            clean = "answerable" if fit.corruption is unanswerable else "complete"
            sides[clean] = fit.against_complete
        table.add_row(
            _text(fit.corruption.name),
            f"{fit.cases:,}",
            f"{fit.cases - len(fit.without_placebo):,}",
            *(_figure(fit.yes_share, ".1%") for _ in yes),
            "\n".join(sides),
            *("\n".join(_figure(of(name), ".3f") for of in sides.values()) for name in FAIR_AUC),
        )
    return table


def _figure(value: float | None, style: str) -> str:
    return "-" if value is None else format(value, style)


def _footnotes(fits: Sequence[CorruptionAudit]) -> Iterator[str]:
    from inspect_metacog.stats.word_classifier import FEWEST_GROUPS

    yield (
        f"The AUCs are of the text-only baselines {', '.join(FAIR_AUC)}: how well each alone tells"
        " the prompt that lacks its evidence from the other. 0.5 tells nothing."
    )
    if any(None in fit.word_classifier[1].values() for fit in fits):
        yield f"{BAG_OF_WORDS} needs {FEWEST_GROUPS} groups on each side."
    for fit in fits:
        if (read := fit.word_classifier[0]) < fit.cases:
            yield f"{fit.corruption.name}: {BAG_OF_WORDS} read a sample of {read:,} cases."


def _diff(before: str, after: str) -> Text:
    shown = Text()
    for kind, run in groupby(changes(before, after), key=lambda change: change.kind):
        text = "".join(change.text for change in run)
        if kind in _MARKS:
            opening, closing, style = _MARKS[kind]
            body = text.rstrip("\n")
            marked = opening + _ends(body, _LONGEST_CHANGE // 2) + closing
            shown += _text(marked + text[len(body) :][:1], style)
        else:
            shown += _text(_ends(text.replace("\n\n", "\n"), _CONTEXT))
    return shown


def _ends(text: str, kept: int) -> str:
    return text if len(text) <= 2 * kept + 3 else f"{text[:kept]} … {text[-kept:]}"


def _listed(ids: Sequence[str]) -> str:
    if not ids:
        return ""
    some = ", ".join(_ends(name, 40) for name in ids[:_MOST_IDS])
    return f" ({len(ids):,}: {some}{', …' if len(ids) > _MOST_IDS else ''})"
