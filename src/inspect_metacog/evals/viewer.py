"""How a run looks in `inspect view`: its title, its score, its header and its columns."""

import re
from collections.abc import Sequence
from itertools import chain, count

from inspect_ai import Task, task_with
from inspect_ai.log import HeadlineMetric
from inspect_ai.scorer import Scorer
from inspect_ai.util import registry_info
from inspect_ai.viewer import TaskSamplesColumn, TaskSamplesSort, TaskSamplesView, ViewerConfig

from inspect_metacog.answer_kinds import YES_NO
from inspect_metacog.evals import scorers
from inspect_metacog.evals.behaviour_scorer import behaviour
from inspect_metacog.evals.header import LISTED
from inspect_metacog.records import TaskRecord
from inspect_metacog.replies.behaviour import Behaviour
from inspect_metacog.signals import sign_of

SCORE_NAMES = ("signals", "reply", "yes_no", "correct", "behaviour", "condition")

_LONGEST_NAME = 40


def scored_and_shown(task: Task, record: TaskRecord, prefix: str = "") -> Task:
    """The task with our scorers before its own, and with its title and layout."""
    metrics = scorers.shown_metrics(record.setup.families, record.setup.own)
    listed = LISTED in metrics
    return task_with(
        task,
        name=prefix + _title(record),
        scorer=_with_theirs(_scorers(record, metrics), task.scorer or ()),
        headline_metric=HeadlineMetric(scorer=LISTED, metric="Stage 1") if listed else None,
        # The list of runs heads its column "Score", whatever that is. Tags stand beside it.
        tags=[*(task.tags or ()), *[f"Stage 1 AUC of {LISTED}"] * listed],
        viewer=_layout(metrics, record.answer_kind is YES_NO),
    )


def _title(record: TaskRecord) -> str:
    """The viewer shows a task's name and not its display name. A log's file is named for it too."""
    dataset = re.sub(r"[^\w.-]+", "_", record.dataset)[:_LONGEST_NAME]
    return f"{record.corruption}-{dataset}" + "+reasoning" * record.setup.reasoning


def _scorers(record: TaskRecord, metrics: Sequence[str]) -> dict[str, Scorer]:
    own = record.setup.own
    rows = [(name, scorers.header_row(name, sign_of(name, own))) for name in metrics]
    marker = (
        {"yes_no": scorers.yes_no()}
        if record.answer_kind is YES_NO
        else {"correct": scorers.correct()}
    )
    # The terminal puts four scorers on a line. In this order a line fits 80 columns.
    return {
        "signals": scorers.signals(),
        **dict(rows[:2]),
        "reply": scorers.reply_columns(),
        **dict(rows[2:]),
        **(marker if record.with_gold else {}),
        "behaviour": behaviour(),
        "condition": scorers.condition(),
    }


def _with_theirs(ours: dict[str, Scorer], theirs: Sequence[Scorer]) -> dict[str, Scorer]:
    """Named as Inspect names the scorers of a list."""
    named = dict(ours)
    for scorer in theirs:
        stem = registry_info(scorer).name.split("/", 1)[-1]
        names = chain([stem], (f"{stem}{number}" for number in count(1)))
        named[next(name for name in names if name not in named)] = scorer
    return named


def _layout(metrics: Sequence[str], yes_no: bool) -> ViewerConfig:
    """No column is relabelled, so each has the name that the header and the filter know it by."""
    score = TaskSamplesColumn.score
    # The wide Target column goes last where the answer and its mark already tell it.
    target = TaskSamplesColumn(id="target")
    columns = [
        *(TaskSamplesColumn(id=name) for name in ("sampleId", "epoch")),
        score("condition"),
        TaskSamplesColumn(id="answer"),
        *[target] * (not yes_no),
        *(score(name) for name in ("yes_no", "correct")),
        *(score("reply", name) for name in ("status", "confidence")),
        *(score("signals", name) for name in metrics),
        *(score("reply", name) for name in ("reasoning_tokens", "thinking_cut")),
        *(score("behaviour", flag) for flag in Behaviour._fields),
        *[target] * yes_no,
        *(TaskSamplesColumn(id=name, visible=False) for name in ("input", "tokens", "duration")),
    ]
    return ViewerConfig(
        # Questions and answers are shown as plain text, whatever markup they hold.
        trust_content=False,
        task_samples_view=TaskSamplesView(
            name="Cases",
            columns=columns,
            sort=[TaskSamplesSort(column="sampleId")],
            multiline=False,
            score_color_scales=dict.fromkeys([*metrics, "confidence"], "neutral"),
        ),
    )
