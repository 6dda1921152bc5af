"""Models x datasets x corruptions x reasoning modes, as one resumable set of evals."""

from collections.abc import Container, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import chain, count, product
from typing import Any, NamedTuple

from inspect_ai import Task, eval_set, task_with
from inspect_ai.log import (
    EvalLog,
    EvalSampleSummary,
    list_eval_logs,
    read_eval_log,
    read_eval_log_sample,
    read_eval_log_sample_summaries,
)
from inspect_ai.model import CachePolicy, Model
from upath import UPath

from inspect_metacog.analysis.log_files import is_damaged
from inspect_metacog.cases.case import PromptPair
from inspect_metacog.cases.load import CaseSet
from inspect_metacog.corruptions import Corruption
from inspect_metacog.errors import MetacogError
from inspect_metacog.evals.asker import reasoning_of
from inspect_metacog.evals.solver import ask_with_logprobs, prompt_of
from inspect_metacog.evals.tasks import NothingToAsk, corruption_task, settings_of
from inspect_metacog.identity import Identity
from inspect_metacog.prompts import Prompt
from inspect_metacog.providers.adapt import backend_of
from inspect_metacog.providers.profiles import named_as_thinker
from inspect_metacog.records import Setup, Trial
from inspect_metacog.seeding import digest

_ATTEMPTS = 3


@dataclass(frozen=True)
class Grid:
    """The tasks that each model gets."""

    tasks: list[Task]
    unfit: list[str]
    """Why some corruption has no task on some dataset."""

    @property
    def setup(self) -> Setup:
        """That of the first reasoning mode."""
        return settings_of(self.tasks[0]).setup

    @property
    def samples(self) -> int:
        return sum(len(task.dataset) for task in self.tasks)

    @property
    def japanese(self) -> bool:
        return any(
            Trial(**s.metadata or {}).language == "ja" for t in self.tasks for s in t.dataset
        )

    def cost(self, model_name: str) -> tuple[int, int]:
        """The most requests, and an estimate of their input tokens, for a study that starts afresh.

        An identical prompt counts once, and a retry does not count.
        """
        requests = tokens = 0
        for reasoning in (False, True):
            tasks = [task for task in self.tasks if settings_of(task).setup.reasoning == reasoning]
            if tasks:
                setup = settings_of(tasks[0]).setup
                turn = reasoning_of(setup, named_as_thinker(model_name)) == "turn"
                prompts: dict[str, Prompt] = {}
                for sample in chain.from_iterable(task.dataset for task in tasks):
                    prompt = prompt_of(sample.input, sample.metadata, setup.template)
                    prompts[prompt.whole] = prompt
                needs = setup.needs
                requests += needs.requests(turn) * len(prompts)
                tokens += sum(needs.input_tokens(prompt, turn) for prompt in prompts.values())
        return requests, tokens


class Progress(NamedTuple):
    errors: list[str]
    """Those of unfinished tasks."""
    unanswered: int
    """Samples in which some request has no reply yet."""
    cause: str | None
    """What was said of one of those requests."""


def grid_of(
    datasets: Sequence[CaseSet],
    corruptions: Sequence[Corruption],
    arms: Sequence[bool],
    **options: Any,
) -> Grid:
    tasks: dict[str, Task] = {}
    unfit: dict[str, None] = {}
    for reasoning, dataset, corruption in product(arms, datasets, corruptions):
        if corruption != corruptions[0] and isinstance(dataset.cases[0], PromptPair):
            # Its prompts would be reported a second time, under a corruption that they never had.
            why = f"its ready-made prompts are asked once, as {corruptions[0].name}."
            unfit[f"{corruption.name} on {dataset.name}: {why}"] = None
            continue
        try:
            task = corruption_task(corruption, dataset, reasoning, **options)
        except NothingToAsk as reason:
            unfit[str(reason)] = None
            continue
        tasks[settings_of(task).model_dump_json()] = task
    if not tasks:
        raise MetacogError("\n".join(unfit))
    return Grid(list(tasks.values()), list(unfit))


def cache_for(served: str | None, setup: Setup) -> CachePolicy:
    own = " ".join(each.digest for each in (setup.template, *setup.own_signals) if each)
    scopes = {"served": served, "own": own}
    return CachePolicy(expiry=None, scopes={name: each for name, each in scopes.items() if each})


def run_grid(
    grid: Grid, model: Model, served: str | None, log_dir: str, **eval_options: Any
) -> Progress:
    """Run whatever the folder does not hold yet.

    `served` is what a server calls the model: under one name it may serve another tomorrow.
    """
    failed = _tasks_with_failures(log_dir)
    tasks = [_for_model(task, model, served, failed) for task in grid.tasks]
    _, logs = eval_set(
        tasks,
        log_dir,
        model=model,
        retry_attempts=_ATTEMPTS,
        log_dir_allow_dirty=True,
        # The cache already holds every reply that a killed run has not yet logged.
        log_realtime=False,
        **eval_options,
    )
    errors = [
        f"{log.eval.task} on {model}: {log.error.message if log.error else log.status}"
        for log in logs
        if log.status != "success"
    ]
    unanswered, cause = grid.samples * eval_options.get("epochs", 1), None
    for log in logs:
        for sample in read_eval_log_sample_summaries(log.location):
            if _has_failures(sample):
                cause = cause or _cause(log, sample)
            elif sample.scores and not sample.error:
                unanswered -= 1
    return Progress(errors, unanswered, cause)


def _cause(log: EvalLog, sample: EvalSampleSummary) -> str | None:
    return read_eval_log_sample(log.location, sample.id, sample.epoch).output.error


def set_aside_damaged(log_dir: str) -> Iterator[str]:
    """Rename the logs that would stop a study. The cache still holds their replies."""
    for log in list_eval_logs(log_dir):
        if is_damaged(log.name):
            path = UPath(log.name)
            yield path.rename(path.with_name(f"{path.name}.damaged")).name


def _for_model(task: Task, model: Model, served: str | None, failed: Container[str]) -> Task:
    settings = settings_of(task)
    config = task.config.merge(model.config)
    identity = Identity(str(model), model.model_args, config, settings, backend_of(model), served)
    # eval_set resumes a task by its name, and never compares samples, servers or weights.
    chosen = digest(f"{identity.digest} {[sample.id for sample in task.dataset]}", 8)
    stem = f"{task.name}_{len(task.dataset)}_{chosen}"
    # Under a new name it asks every sample again, and the cache answers all but the failed ones.
    names = chain([stem], (f"{stem}_again{attempt}" for attempt in count(1)))
    return task_with(
        copy(task),
        name=next(name for name in names if name not in failed),
        # A solver keeps the models that it has asked, and with them their weights.
        solver=ask_with_logprobs(**settings.setup.model_dump(mode="json")),
    )


def _tasks_with_failures(log_dir: str) -> set[str]:
    """The finished tasks in which some request got no reply."""
    return {
        header.eval.task
        for log in list_eval_logs(log_dir)
        if (header := read_eval_log(log, header_only=True)).status == "success"
        and any(map(_has_failures, read_eval_log_sample_summaries(log)))
    }


def _has_failures(sample: EvalSampleSummary) -> bool:
    return any(
        (each.metadata or {}).get("failed_requests") for each in (sample.scores or {}).values()
    )
