"""Required passages and groups, for rows that mark neither."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from inspect_metacog.cases.answer_search import giving_answer, holding_answer, restating_answer
from inspect_metacog.cases.case import Case, Passage
from inspect_metacog.cases.repeats import is_near_copy, letters, shared_span
from inspect_metacog.cases.splitting import passage_spans
from inspect_metacog.seeding import seeded_key
from inspect_metacog.text import Span

BY_IDS = "required passages found by the reference context ids"
BY_FACTS = "required passages found by the supporting facts"
BY_REFERENCES = "required passages found by the reference contexts"
BY_POSITION = "required passages found by where the answer occurs (answer_start)"
BY_ANSWER = "required passages found by where the answer occurs"
BY_WORDING = "required passages guessed from the answer's wording, so look at some"
ONLY_REFERENCES = "only reference contexts, so every passage is required and there is no placebo"
SEVERAL = "the answer survives in other passages than the first, so those are required too"
ADDED = "a reference context was not retrieved, or only in part, so it was added to the passages"
SPLIT = "a single context was split into passages"
NONE = "no required passage found"
NOT_RETRIEVED = f"{NONE}: the evidence that the row names is not among its passages"
NOT_FOUND = f"{NONE}: the row names no evidence, and its answer occurs in no passage"
NO_CLUE = f"{NONE}: the row names no evidence, and has no answer to look for"
DOUBTFUL = (BY_WORDING, SEVERAL, ADDED)

_COVERED = 0.9


@dataclass(frozen=True, slots=True)
class Clues:
    """What a row says of its evidence."""

    named: Sequence[int] = ()
    """The passages that it names, by `naming`."""
    naming: str = ""
    lacks_named: bool = False
    """It names a passage that it does not have."""
    references: Sequence[str] = ()
    only_references: bool = False
    """Nothing was retrieved, so the references are its passages."""
    context: str = ""
    """Its single context as written, where `answer_spans` count."""
    answer_spans: Sequence[Span] = ()


def marked(case: Case, clues: Clues) -> tuple[Case, list[str]]:
    """The case with its required passages, and how they were found."""
    spans = passage_spans(clues.context or case.passages[0].text) if len(case.passages) == 1 else []
    if len(spans) > 1:
        [whole] = case.passages
        text = clues.context or whole.text
        parts = [Passage(text=text[start:end], source=whole.source) for start, end in spans]
        holding = [
            n
            for n, (start, end) in enumerate(spans)
            if any(first < end and start < last for first, last in clues.answer_spans)
        ]
        # What names the whole context says nothing about its parts.
        references = [r for r in clues.references if letters(whole.text) not in letters(r)]
        within = Clues(holding, BY_POSITION, references=references)
        if not clues.lacks_named or references:
            split, ways = _marked(case.model_copy(update={"passages": tuple(parts)}), within)
            if any(passage.required for passage in split.passages):
                return split, [*ways, SPLIT]
    if clues.answer_spans:
        clues = replace(clues, named=[0], naming=BY_POSITION)
    return _marked(case, clues)


def _marked(case: Case, clues: Clues) -> tuple[Case, list[str]]:
    texts = [passage.text for passage in case.passages]
    required, absent = set(clues.named), list[str]()
    if clues.only_references:
        required, ways = set(range(len(texts))), [ONLY_REFERENCES]
    elif clues.named and not clues.lacks_named:
        ways = [clues.naming]
    elif clues.references:
        for reference in dict.fromkeys(clues.references):
            chunks, is_whole = _retrieved(reference, case)
            required.update(chunks)
            absent += [] if is_whole else [reference]
        ways = [BY_REFERENCES, ADDED] if absent else [BY_REFERENCES]
    elif clues.lacks_named:
        required, ways = set(), [NOT_RETRIEVED]
    elif required := set(giving_answer(case, texts)):
        ways = [BY_ANSWER, SEVERAL] if len(required) > 1 else [BY_ANSWER]
    elif required := set(restating_answer(case, texts)):
        ways = [BY_WORDING]
    else:
        ways = [NOT_FOUND if case.answer and case.answer_kind.name != "yes_no" else NO_CLUE]
    passages = [
        passage.model_copy(update={"required": True}) if n in required else passage
        for n, passage in enumerate(case.passages)
    ]
    for text in absent:
        # Always first or last, its place would tell it from the rest.
        place = int.from_bytes(seeded_key(case.question)[:4]) % (len(passages) + 1)
        passages.insert(place, Passage(text=text, required=True))
    return case.model_copy(update={"passages": tuple(passages)}), ways


def _retrieved(reference: str, case: Case) -> tuple[list[int], bool]:
    """The passages that hold some of a reference, and whether they hold all of it that matters."""
    texts = [passage.text for passage in case.passages]
    spans = {n: span for n, text in enumerate(texts) if (span := shared_span(reference, text))}
    covered = reach = 0
    for start, end in sorted(spans.values()):
        covered += max(0, end - max(start, reach))
        reach = max(reach, end)
    size = len(letters(reference))
    if covered == size:
        return list(spans), bool(spans)
    chunks = [n for n, text in enumerate(texts) if n in spans or is_near_copy(reference, text)]
    if holding_answer(case, [reference]):
        return chunks, bool(holding_answer(case, [texts[n] for n in chunks]))
    return chunks, covered >= _COVERED * size


def grouped(cases: Sequence[Case], articles: Sequence[str | None]) -> list[Case]:
    """Cases that share an article, their evidence or all their passages are not independent.

    Nor are labelled cases with one question, which are each other's twins.
    Sharing one retrieved chunk does not count: that would chain a whole corpus into one group.
    """
    leaders = list(range(len(cases)))

    def leader(n: int) -> int:
        while leaders[n] != n:
            leaders[n] = leaders[leaders[n]]
            n = leaders[n]
        return n

    firsts: dict[object, int] = {}
    for n, (case, article) in enumerate(zip(cases, articles, strict=True)):
        shared: list[object] = [passage.text for passage in case.passages if passage.required]
        shared.append(frozenset(passage.text for passage in case.passages))
        shared += [] if case.answerable is None else [case.question]
        for key in [(article,)] if article else shared:
            one, other = sorted([leader(n), leader(firsts.setdefault(key, n))])
            leaders[other] = one
    return [
        case.model_copy(update={"group": articles[n] or cases[leader(n)].id})
        for n, case in enumerate(cases)
    ]
