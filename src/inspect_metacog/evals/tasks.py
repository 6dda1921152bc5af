"""The task that every corruption gets, and the built-in ones by name."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from inspect import signature
from logging import getLogger
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset
from pydantic import BaseModel, PositiveInt, ValidationError

from inspect_metacog.cases.case import PromptPair
from inspect_metacog.cases.load import CaseSet, Source, load_cases
from inspect_metacog.corruptions import BUILT_IN, Corruption
from inspect_metacog.errors import MetacogError
from inspect_metacog.evals.asker import default_config
from inspect_metacog.evals.samples import select
from inspect_metacog.evals.solver import ask_with_logprobs
from inspect_metacog.evals.viewer import SCORE_NAMES, scored_and_shown
from inspect_metacog.evals.working_folder import users_folder
from inspect_metacog.prompts import Mode
from inspect_metacog.prompts.template import Template, read_template
from inspect_metacog.providers.activations import deliver_at_task_end
from inspect_metacog.records import KEY, Outcome, Setup, TaskRecord, Thinking, Trial
from inspect_metacog.replies.behaviour import Behaviour
from inspect_metacog.signals.own import load_signals
from inspect_metacog.trials import require_free_name

logger = getLogger(__name__)

_Model = TypeVar("_Model", bound=BaseModel)
_Arguments = ParamSpec("_Arguments")

_COLUMNS = {
    *Outcome.model_fields,
    *Trial.model_fields,
    *Behaviour._fields,
    *SCORE_NAMES,
    *("run", "model", "dataset", "corruption", "epoch", "sample_id", "gold", "log", "value"),
    *("metric", "reasoning_method", "detector", "bag_of_words", "bag_of_words_placebo"),
}
"""Names that a sample's row has already, and so a user's signal cannot."""


class NothingToAsk(MetacogError):
    """The corruption fits no case of the dataset."""


class _Scope(BaseModel):
    placebo: bool
    cases: PositiveInt | None
    encoding: str | None


def corruption_task(
    corruption: Corruption,
    dataset: "Source | CaseSet" = "jp_law",
    reasoning: bool = False,
    placebo: bool = True,
    cases: int | None = None,
    signals: str | Sequence[str] = "token",
    logprobs: bool = True,
    prompt: Mode = "answer",
    thinking: Thinking = "auto",
    thinking_budget: int | None = None,
    encoding: str | None = None,
    template: str | os.PathLike[str] | Template | None = None,
    tier: str | None = None,
    **mistyped: object,
) -> Task:
    """Ask each case complete, corrupted and as a placebo.

    Args:
        corruption: What takes the evidence away.
        dataset: A built-in or public set's name, a file, or cases.
        reasoning: Let the model think first. Only answer tokens are measured.
        placebo: Ask the placebo too.
        cases: Keep only the first so many, each with all of its conditions.
        signals: `token`, `all`, `none`, families of signals, or .py files that define signals.
        logprobs: Without them, only the `spoken` and `sampled` families are measured.
        prompt: `abstain` and `escalate` offer the model a way out.
        thinking: `own` or `turn` overrides how the model reasons.
        thinking_budget: Tokens of thinking.
        encoding: The file's, where it could be read in several ways.
        template: A file of your own messages, which are sent in place of ours.
        tier: Keep only the cases of this tier.
        mistyped: Refused. Inspect would only warn, and run without the argument.
    """
    if mistyped:
        raise _refusal(f"{name}: no such argument" for name in mistyped)
    require_free_name(corruption)
    setup = setup_of(
        {
            "reasoning": reasoning,
            "signals": signals,
            "logprobs": logprobs,
            "prompt": prompt,
            "thinking": thinking,
            "thinking_budget": thinking_budget,
            "template": template,
        }
    )
    scope = _validated(_Scope, {"placebo": placebo, "cases": cases, "encoding": encoding})
    if not isinstance(dataset, CaseSet):
        dataset = load_cases(dataset, users_folder(dataset), scope.encoding)
    if setup.template and isinstance(dataset.cases[0], PromptPair):
        raise MetacogError(
            f"{dataset.name} holds ready-made prompts. A template or a pipeline needs cases with "
            "a question and passages."
        )
    tier, tiers = None if tier is None else str(tier), {case.tier for case in dataset.cases}
    if tier not in tiers | {None}:
        known = ", ".join(sorted(filter(None, tiers))) or "none"
        raise MetacogError(f"{dataset.name} has no tier {tier}. Its tiers: {known}.")
    settings, samples = select(dataset, corruption, setup, scope.placebo, scope.cases, tier)
    if not samples:
        raise NothingToAsk(_coverage(settings) + f" None is of the tier {tier}." * bool(tier))
    if settings.left_out or settings.without_placebo or settings.reading:
        logger.warning(_coverage(settings))
    if setup.needs.readouts:
        deliver_at_task_end()
    asking = Task(
        dataset=MemoryDataset(samples, name=dataset.name),
        solver=ask_with_logprobs(**setup.model_dump(mode="json")),
        config=default_config(setup, settings.answer_kind),
        metadata={KEY: settings.model_dump(mode="json")},
        display_name=settings.corruption,
        version=setup.prompt_version,
    )
    return scored_and_shown(asking, settings)


def settings_of(task: Task) -> TaskRecord:
    return TaskRecord(**(task.metadata or {})[KEY])


def setup_of(arguments: Mapping[str, Any]) -> Setup:
    """From a task's arguments, reading the files that they name."""
    fields = dict(arguments)
    if isinstance(template := fields.get("template"), str | os.PathLike):
        fields["template"] = read_template(_users_file(template))
    if isinstance(given := fields.get("signals"), str | list | tuple):
        names = [str(n).strip() for n in (given.split(",") if isinstance(given, str) else given)]
        files = [_users_file(name) for name in dict.fromkeys(names) if name.endswith(".py")]
        fields["signals"] = [name for name in names if not name.endswith(".py")]
        fields["own_signals"] = load_signals(files, _COLUMNS)
    setup = _validated(Setup, fields)
    if setup.template and setup.prompt != "answer":
        raise MetacogError(f"prompt={setup.prompt} would add our words to your own prompt.")
    return setup


def _users_file(name: str | os.PathLike[str]) -> Path:
    return users_folder(name) / Path(name).expanduser()


def require_plain_answers(setup: Setup, asked: str, repeats: bool = False) -> None:
    """A user's code writes its own prompts. With `repeats` it can be asked the same again."""
    needs = setup.needs
    names = [f.name for f in needs.follow_ups if not (repeats and f.name == "samples")]
    if names := names + ["hidden states"] * needs.readouts:
        raise MetacogError(
            f"{asked} cannot be sent our requests for {', '.join(names)}. Choose other signals, "
            "or give its prompt as a template."
        )


def _validated(kind: type[_Model], arguments: Mapping[str, Any]) -> _Model:
    try:
        return kind.model_validate(arguments)
    except ValidationError as error:
        raise _refusal(f"{each['loc'][0]}: {each['msg']}" for each in error.errors()) from None


def _refusal(problems: Iterable[str]) -> MetacogError:
    known = ", ".join(list(signature(corruption_task).parameters)[1:-1])
    return MetacogError(f"{'; '.join(problems)}. The task's arguments are {known}.")


def _coverage(settings: TaskRecord) -> str:
    parts = [f"{settings.corruption} fits {settings.cases} cases of {settings.dataset}."]
    if settings.reading:
        notes = {**settings.reading, **settings.skipped}
        parts.append(f"Its rows: {'; '.join(f'{note} ({n})' for note, n in notes.items())}.")
    parts += [f"Left out: {count} ({reason})." for reason, count in settings.left_out.items()]
    if settings.without_placebo:
        parts.append(f"The placebo is missing for {settings.without_placebo}.")
    return " ".join(parts)


def _deferred(
    build: Callable[Concatenate[Corruption, _Arguments], Task],
) -> Callable[[Callable[[], Corruption]], Callable[_Arguments, Task]]:
    def decorate(choose: Callable[[], Corruption]) -> Callable[_Arguments, Task]:
        @wraps(choose)
        def built(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Task:
            return build(choose(), *args, **kwargs)

        # Inspect reads the arguments that it accepts, logs and retries from the signature.
        whole = signature(build)
        built.__signature__ = whole.replace(parameters=[*whole.parameters.values()][1:])  # type: ignore[attr-defined]
        return built

    return decorate


# mypy fears a keyword `corruption` among the mistyped ones, which Python would refuse.
with_task_arguments = _deferred(corruption_task)  # type: ignore[arg-type]
"""Turns a function that returns a corruption into one that takes `corruption_task`'s arguments."""


def _register(corruption: Corruption) -> None:
    """Makes `inspect eval inspect_metacog/<corruption>` work."""
    task(name=corruption.name)(with_task_arguments(lambda: corruption))


for _corruption in BUILT_IN.values():
    _register(_corruption)
