"""A dataset under a corruption, as Inspect's samples."""

import hashlib
from collections import Counter

from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser

from inspect_metacog.cases.case import Case, PromptPair
from inspect_metacog.cases.load import CaseSet
from inspect_metacog.corruptions import Corruption, DoesNotApply
from inspect_metacog.diffs import changes
from inspect_metacog.evals.asker import chat_messages
from inspect_metacog.prompts import released_wording
from inspect_metacog.records import UNANSWERABLE, Setup, TaskRecord
from inspect_metacog.seeding import digest
from inspect_metacog.trials import Variant, is_labelled, spread, trials_of

_EXCERPT = 4000


def select(
    case_set: CaseSet,
    corruption: Corruption,
    setup: Setup,
    placebo: bool,
    limit: int | None,
    tier: str | None = None,
) -> tuple[TaskRecord, list[Sample]]:
    """The counts are of the whole dataset; the samples are of the tier's first `limit` cases."""
    left_out: Counter[str] = Counter()
    fitting, edits = [], hashlib.sha256()
    for case in case_set.cases:
        variants = trials_of(case, corruption, setup.prompt, setup.template)
        if isinstance(variants, DoesNotApply):
            left_out[variants.reason] += 1
        else:
            fitting.append((case, variants))
            edits.update("\0".join(variant.prompt.whole for variant in variants[1:]).encode())
    wording = released_wording(answer_kind=case_set.cases[0].answer_kind.name)
    own = "".join(each.digest for each in (setup.template, *setup.own_signals) if each)
    prompts_hash = digest(f"{case_set.digest} {edits.hexdigest()} {wording}{own}", 8)
    labelled = is_labelled(case_set.cases[0])
    placebo = placebo and not labelled
    settings = TaskRecord(
        corruption=UNANSWERABLE if labelled else corruption.name,
        dataset=case_set.name,
        dataset_hash=case_set.digest,
        edits_hash=edits.hexdigest()[:16],
        prompts_hash=prompts_hash,
        setup=setup,
        wording=dict(wording),
        placebo=placebo,
        cases=len(fitting),
        left_out=left_out,
        without_placebo=sum(len(variants) < 3 for _, variants in fitting) if placebo else 0,
        skipped=case_set.skipped,
        reading={note: len(ids) for note, ids in case_set.reading.items()},
        with_gold=any(case.gold for case, _ in fitting),
    )
    fitting = [(case, variants) for case, variants in fitting if tier in (None, case.tier)]
    chosen = [fitting[index] for index in spread([case for case, _ in fitting])[:limit]]
    return settings, [
        _sample(variant, variants[0], case, prompts_hash)
        for case, variants in chosen
        for variant in variants
        if placebo or variant.trial.role != "placebo"
    ]


def _sample(
    variant: Variant, complete: Variant, case: Case | PromptPair, prompts_hash: str
) -> Sample:
    trial, prompt, gold = variant.trial, variant.prompt, case.gold
    content = case.model_dump_json(exclude={"id", "group", "tier"}, exclude_none=True)
    hashes = {"prompts_hash": prompts_hash, "case_hash": digest(content, 16)}
    messages = [*chat_messages(prompt.earlier), ChatMessageUser(content=prompt.text)]
    before = complete.prompt.whole
    edits = [] if variant is complete else changes(before, prompt.whole, by_word=False)
    excerpts = {
        kind: _excerpt("\n\n".join(edit.text.strip() for edit in edits if edit.kind == kind))
        for kind in ("removed", "added")
    }
    return Sample(
        id=f"{trial.case_id}:{trial.condition}",
        input=messages if prompt.earlier else prompt.text,
        target=list(gold) if gold[1:] else "".join(gold),
        metadata=trial.model_dump(mode="json") | excerpts | hashes,
    )


def _excerpt(text: str) -> str:
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}…"
