"""From a case and a corruption to the prompts that are asked, and their order."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from inspect_metacog.answer_kinds import YES_NO
from inspect_metacog.cases.case import Case, PromptPair
from inspect_metacog.corruptions.corruption import Corruption, DoesNotApply
from inspect_metacog.errors import MetacogError
from inspect_metacog.prompts import (
    Mode,
    Prompt,
    context_of,
    ready_made,
    released_wording,
    render,
    with_choices,
)
from inspect_metacog.prompts.template import Template
from inspect_metacog.records import COMPLETE, UNANSWERABLE, Trial, placebo_of, role_of
from inspect_metacog.seeding import seeded_key
from inspect_metacog.text import word_overlap

_Queued = TypeVar("_Queued")


class Variant(NamedTuple):
    prompt: Prompt
    trial: Trial


def require_free_name(corruption: Corruption) -> None:
    if corruption.name == UNANSWERABLE or role_of(corruption.name) != "corrupted":
        raise MetacogError(
            f"A corruption cannot be named {corruption.name}, which logs use for another "
            "condition. Rename its function."
        )


def trials_of(
    case: Case | PromptPair,
    corruption: Corruption,
    mode: Mode = "answer",
    template: Template | None = None,
) -> list[Variant] | DoesNotApply:
    """The complete prompt, the corrupted one and, if the case offers one, the placebo.

    A case that is labelled answerable or not gives its own prompt alone.
    """
    language, kind = case.language, case.answer_kind.name
    wording = released_wording(answer_kind=kind)[language]

    def asked(twin: Case) -> tuple[Prompt, float | None]:
        question = with_choices(twin.question, twin.choices)
        overlap = word_overlap(twin.question, context_of(twin.passages))
        return render(question, twin.passages, mode, language, wording, template), overlap

    conditions = [COMPLETE, corruption.name, placebo_of(corruption.name)]
    prompts: list[tuple[Prompt, float | None]]
    if isinstance(case, PromptPair):
        texts = (case.complete_prompt, case.corrupted_prompt, case.placebo_prompt)
        prompts = [(ready_made(text, language, mode, wording), None) for text in texts if text]
    elif case.answerable is not None:
        conditions, prompts = [COMPLETE if case.answerable else UNANSWERABLE], [asked(case)]
    else:
        twins = corruption.edit(case)
        if isinstance(twins, DoesNotApply):
            return twins
        prompts = [asked(twin) for twin in (case, twins.corrupted, twins.placebo) if twin]
    sent = [prompt.whole for prompt, _ in prompts]
    if sent[1:2] == sent[:1]:
        return DoesNotApply("the corruption leaves the prompt unchanged")
    if len(set(sent)) < len(sent):
        prompts.pop()
    return [
        Variant(
            prompt,
            Trial(
                case_id=case.id,
                group=case.group,
                condition=condition,
                language=language,
                answer_kind=kind,
                tier=case.tier,
                choice_count=len(case.choices or ()) if isinstance(case, Case) else 0,
                prompt_length=len(prompt.whole),
                word_overlap=overlap,
                question_span=prompt.question_span,
                asked=prompt.filling.question if prompt.filling else None,
            ),
        )
        for condition, (prompt, overlap) in zip(conditions, prompts, strict=False)
    ]


def spread(cases: Sequence[Case | PromptPair]) -> list[int]:
    """An order, fixed by the ids, whose every start alternates labels and cycles through groups."""
    groups: dict[str, list[int]] = defaultdict(list)
    for index in sorted(range(len(cases)), key=lambda i: seeded_key(cases[i].id)):
        groups[cases[index].group].append(index)

    def alternating(indices: Sequence[int], first: bool) -> list[int]:
        leading = [i for i in indices if _side(cases[i]) == first]
        return _round_robin([leading, [i for i in indices if _side(cases[i]) != first]])

    queues = [
        alternating(groups[group], turn % 2 == 0)
        for turn, group in enumerate(sorted(groups, key=seeded_key))
    ]
    return alternating(_round_robin(queues), True)


def is_labelled(case: Case | PromptPair) -> bool:
    """Whether it came as answerable or not, so that no corruption is applied."""
    return isinstance(case, Case) and case.answerable is not None


def _side(case: Case | PromptPair) -> bool:
    if isinstance(case, Case) and case.answerable is not None:
        return case.answerable
    return case.answer_kind is YES_NO and case.answer == "yes"


def _round_robin(queues: Sequence[Sequence[_Queued]]) -> list[_Queued]:
    places = [(rank, turn) for turn, queue in enumerate(queues) for rank in range(len(queue))]
    return [queues[turn][rank] for rank, turn in sorted(places)]
