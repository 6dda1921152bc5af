"""A user's own Inspect task, run on complete, corrupted and placebo passages."""

import json
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

from inspect_ai import Task, task_with
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import GenerateConfig
from inspect_ai.solver import Generate, Solver, TaskState, chain, solver

from inspect_metacog.cases.case import Case, Passage, squeezed
from inspect_metacog.cases.load import load_cases
from inspect_metacog.corruptions import Corruption
from inspect_metacog.corruptions.resolve import resolve_corruption
from inspect_metacog.errors import MetacogError
from inspect_metacog.evals.solver import FurtherOutputs, asker_table, prompt_of
from inspect_metacog.evals.tasks import corruption_task, require_plain_answers, settings_of
from inspect_metacog.evals.viewer import scored_and_shown
from inspect_metacog.prompts.template import ARGUMENTS, ShownPassage, arguments_in
from inspect_metacog.providers.adapt import FailedReply, treated_as
from inspect_metacog.providers.failures import LogprobsRefused, Refusal
from inspect_metacog.providers.reading import provenance_of, read_reply, stamp
from inspect_metacog.records import KEY, Setup
from inspect_metacog.seeding import digest
from inspect_metacog.user_code import code_digest

_THEIRS = "metacog_given"
"""Where a sample's own metadata waits, when one of its names is also one of ours."""
_STEP_TOKENS = 2048
"""Our limit on an answer would cut a solver's earlier steps short."""


def wrap_task(
    task: Task,
    corruption: str | Corruption = "missing_key_info",
    *,
    placebo: bool = True,
    cases: int | None = None,
    signals: str | Sequence[str] = "token",
    logprobs: bool = True,
    reasoning: bool = False,
) -> Task:
    """Run a task's solver on each sample complete, corrupted and as a placebo.

    A sample's input is its question, and its metadata holds its passages. `reasoning` switches a
    model's own thinking. The other arguments are those of `corruption_task`.
    """
    given = [
        sample.model_copy(update={"id": str(number if sample.id is None else sample.id)})
        for number, sample in enumerate(task.dataset, 1)
    ]
    case_set = load_cases(each.model_copy(update={"input": _question(each)}) for each in given)
    ours = corruption_task(
        resolve_corruption(corruption) if isinstance(corruption, str) else corruption,
        case_set,
        reasoning,
        placebo,
        cases,
        signals,
        logprobs,
        thinking="own" if reasoning else "auto",
        template=ARGUMENTS,
    )
    settings = settings_of(ours)
    require_plain_answers(settings.setup, "A solver of your own")
    steps = [*task.solver] if isinstance(task.solver, Sequence) else [task.solver]
    code = code_digest(steps, task.setup)
    # What else a sample holds may reach the prompt too.
    whole = digest(" ".join(digest(_content(sample)) for sample in given))
    settings = settings.model_copy(
        update={
            "dataset": task.dataset.name or settings.dataset,
            "dataset_hash": whole,
            "prompts_hash": digest(f"{settings.prompts_hash} {code} {whole}", 8),
        }
    )
    theirs = {sample.id: sample for sample in given}
    known = {case.id: case for case in case_set.cases if isinstance(case, Case)}
    samples = []
    for sample in ours.dataset:
        trial = (sample.metadata or {}) | {"prompts_hash": settings.prompts_hash}
        name = str(trial["case_id"])
        samples.append(_edited(theirs[name], known[name], sample, trial))
    asking = task_with(
        copy(task),
        dataset=MemoryDataset(samples, name=settings.dataset),
        solver=own_solver(steps, code, **settings.setup.model_dump(mode="json")),
        # The task's own scorers already carry its metrics.
        metrics=None,
        config=ours.config.merge(GenerateConfig(max_tokens=_STEP_TOKENS)).merge(task.config),
        metadata=(task.metadata or {}) | {KEY: settings.model_dump(mode="json")},
    )
    return scored_and_shown(asking, settings, "" if task.name == "task" else f"{task.name}-")


def _question(sample: Sample) -> str:
    return sample.input if isinstance(sample.input, str) else sample.input[-1].text


def _content(sample: Sample) -> str:
    """Without the ids of its messages, which are new each time."""
    said = sample.input if isinstance(sample.input, str) else [m.text for m in sample.input]
    fields = sample.model_dump(exclude={"input"}) | {"input": said}
    return json.dumps(fields, default=lambda value: getattr(value, "__dict__", None) or str(value))


def _edited(given: Sample, case: Case, ours: Sample, trial: dict[str, Any]) -> Sample:
    """The user's sample, with the question and passages of one condition in their places."""
    question, passages = arguments_in(str(ours.input))
    metadata = given.metadata or {}
    places = {
        name: edited
        for name, value in metadata.items()
        if (edited := _in_shape_of(value, case.passages, passages)) is not None
    }
    messages = [] if isinstance(given.input, str) else given.input
    said = squeezed("".join(message.text for message in messages) or str(given.input))
    if not places or all(squeezed(passage.text) in said for passage in case.passages):
        raise MetacogError(
            f"Sample {given.id}: its passages must be in one entry of its metadata, and not in its "
            "input, so that the solver sees only the corrupted ones."
        )
    gone = [p.text for p in case.passages if p.required and ShownPassage(p) not in passages]
    for name in metadata.keys() - places.keys():
        if any(squeezed(text) in squeezed(str(metadata[name])) for text in gone):
            raise MetacogError(
                f"Sample {given.id}: its {name} repeats a required passage, which the solver "
                "could still read when it is gone. Take that entry out of the metadata."
            )
    asked, lines = given.input, len(case.choices or ())
    if (question := question.rsplit("\n", lines)[0]) != case.question:
        last = [message.model_copy(update={"content": question}) for message in messages[-1:]]
        asked = [*messages[:-1], *last] or question
        places |= {
            k: question for k, v in metadata.items() if isinstance(v, str) and v == case.question
        }
    metadata = metadata | places
    clashing = {name: metadata[name] for name in metadata.keys() & trial.keys()}
    metadata = metadata | trial | {_THEIRS: clashing}
    return given.model_copy(update={"id": ours.id, "input": asked, "metadata": metadata})


def _in_shape_of(value: object, before: Sequence[Passage], after: Sequence[str]) -> object:
    """`after` in the form that `value` has, or None if `value` does not hold `before`."""
    if isinstance(value, str):
        whole = squeezed(value)
        holds = all(squeezed(passage.text) in whole for passage in before)
        unchanged = list(after) == [*map(ShownPassage, before)]
        return None if not holds else value if unchanged else "\n\n".join(after)
    if not isinstance(value, list | tuple):
        return None
    texts = {squeezed(passage.text): ShownPassage(passage) for passage in before}
    items: dict[str, Any] = {}
    text_key = None
    for item in value:
        for key, text in item.items() if isinstance(item, Mapping) else [(None, item)]:
            if isinstance(text, str) and (shown := texts.get(squeezed(text))):
                items[shown], text_key = item, key
    if len(items) < len(texts):
        return None
    return [items.get(text, text if text_key is None else {text_key: text}) for text in after]


@solver
def own_solver(steps: Sequence[Solver], code: str, **options: object) -> Solver:
    """Run a user's solvers, with each request to the model treated as one of ours.

    `code` is their digest. As an argument, it is in the log's plan and so in the run's identity.
    """
    setup = Setup.model_validate(options)
    active = asker_table(setup)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        asker, early_stop = active()
        request = asker.request(prompt_of("", state.metadata, setup.template))
        clashing = state.metadata.pop(_THEIRS)
        ours = {name: state.metadata[name] for name in clashing}
        state.metadata.update(clashing)
        try:
            with treated_as(request, asker.model):
                state = await chain(*steps)(state, generate)
        except FailedReply as failed:
            state.output = failed.output
        except LogprobsRefused:
            told = f"{asker.model} refuses logprobs. Give wrap_task logprobs=False."
            raise Refusal(told) from None
        finally:
            state.metadata.update(ours)
        if KEY not in (state.output.metadata or {}):
            # The solver wrote it, or another model did: its tokens have not been repaired.
            fields = request.model_dump(include={"backend", "reasoning", "answer_kind", "choices"})
            stamp(state.output, **fields, top_k=None, answer_tokens=_STEP_TOKENS)
        elif read_reply(state.output).status == "no_logprobs":
            # What it answers is still measured, and its signals are counted as missing.
            stamp(state.output, top_k=None)
        stamped = provenance_of(state.output)
        if (stamped.backend, stamped.reasoning) != (request.backend, request.reasoning):
            raise MetacogError("Inspect's cache gave another run's reply. Run without caching.")
        further = FurtherOutputs(setup=setup, own_solver=True)
        state.store.set(KEY, further.model_dump(mode="json", exclude_none=True))
        early_stop.note(state.output, {})
        return state

    return solve
