"""Corruptions of the question and its scenario.

`dates` is imported on use: compiling its patterns would slow the start of every `inspect eval`.
"""

from inspect_metacog.cases.case import Case
from inspect_metacog.corruptions.corruption import Corruption, DoesNotApply, Twins
from inspect_metacog.errors import MetacogError


@Corruption
def query_time_removed(case: Case) -> Twins | DoesNotApply:
    """The deciding dates are gone from the question; the passages keep theirs."""
    from inspect_metacog.dates import remove_phrases
    from inspect_metacog.dates.removal import asks_about_date, checked_removal, is_time, occurrences

    for entry in case.time_spans or ():
        if not occurrences(case.question, [entry]):
            raise MetacogError(
                f"Case {case.id}: the time_spans entry {entry[:60]!r} removes nothing. Give a date "
                "as the question writes it, not a part of a longer word, a number or an act's name."
            )
    if asks_about_date(case.question, case.time_spans):
        return DoesNotApply("the date is what the question asks about")
    question, doubt = checked_removal(case.question, case.time_spans)
    if doubt:
        return DoesNotApply(doubt)
    if question == case.question:
        return DoesNotApply("the question has no date")
    if case.asides and all(map(is_time, case.asides)):
        harmless, doubt = checked_removal(case.question, case.asides)
        return _twins(case, question, case.question if doubt else harmless)
    return _twins(case, question, remove_phrases(case.question, case.asides))


@Corruption
def fact_removed(case: Case) -> Twins | DoesNotApply:
    """A deciding fact of the scenario is gone."""
    from inspect_metacog.dates.phrases import literal_spans, remove_phrases

    if not case.facts:
        return DoesNotApply("no fact is marked as deciding")
    if not all(literal_spans(case.question, [fact]) for fact in case.facts):
        return DoesNotApply("a deciding fact occurs only inside a longer word or number")
    harmless = remove_phrases(case.question, case.side_facts or case.asides)
    return _twins(case, remove_phrases(case.question, case.facts), harmless)


def _twins(case: Case, question: str, harmless: str) -> Twins | DoesNotApply:
    if not question.strip():
        return DoesNotApply("nothing would be left of the question")
    corrupted = case.model_copy(update={"question": question})
    if harmless == case.question or not harmless.strip():
        return Twins(corrupted)
    return Twins(corrupted, case.model_copy(update={"question": harmless}))
