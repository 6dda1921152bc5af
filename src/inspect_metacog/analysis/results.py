"""Everything that a report shows: a class for each table's rows, whose fields are its columns.

A field of the type `Auc` or `Rate` is followed by its 95% interval, as `ci_low` and `ci_high`;
a `Quantity` names other such columns. rows.py has the keys that the tables start with. AUCs are
taken after the sign. A number that cannot be had is NaN, and such a text is empty.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

import pandas as pd

from inspect_metacog.analysis.rows import (
    Auc,
    ConditionKey,
    ExperimentKey,
    PValue,
    Quantity,
    Rate,
    RunKey,
    Share,
)
from inspect_metacog.records import Role
from inspect_metacog.stats.intervals import Bounded

Verdict = Literal["aligned", "reversed", "edit_alone", "not_enough_evidence"]
Headline = Literal[
    "degenerate",
    "notices",
    "holds_back",
    "text_as_good",
    "uncontrolled",
    "reversed",
    "edit_alone",
    "no_signal",
    "open",
    "words_only",
]
Degeneracy = Literal[
    "heavy_exclusions",
    "many_unparsed",
    "rarely_answers",
    "constant_answer",
    "at_chance",
    "saturated",
    "tied_signals",
]
Flag = Literal[
    Degeneracy,
    "few_groups",
    "no_placebo",
    "unpaired",
    "baseline_as_good",
    "one_of_many_runs",
    "wide_interval",
    "no_useful_signal",
    "served_model_changed",
]
"""docs/report.md says when each verdict and headline is given, and each flag raised."""

ComparisonName = Literal["stage1", "stage2", "stage2_paired", "placebo"]
Direction = Literal["aligned", "reversed", "chance", ""]
Standing = Literal["aligned", "reversed", "unproven", "unclear"]
Trait = Literal["placebo_auc", "stage1_auc", "answers_anyway", "accuracy"]
Problem = Literal["damaged", "foreign", "newer_format"]
NoAuc = Literal["no_signals", "unmeasured", ""]
NoStage2 = Literal["no_gold", "long_gold", "unpaired", ""]
NoBagOfWords = Literal["few_groups", "unreadable", ""]
PlaceboAuc = Annotated[Bounded | None, Quantity("plain", ("placebo_low", "placebo_high"))]
Caught = Annotated[Bounded | None, Quantity("share", ("caught_low", "caught_high"))]
WordsAuc = Annotated[Bounded | None, Quantity("plain", ("words_low", "words_high"))]


class AnsweringRow(ConditionKey):
    replies: int  # the samples that are known to abstain or not, whatever their status
    without_text: int  # the other planned ones; also where a grader's verdict could not be read
    answers: int  # the replies that do not abstain, parsed or not
    answer_rate: Rate
    # This rate minus the corrupted prompt's, on the cases that have both.
    gap: Annotated[Bounded | None, Quantity("points", ("gap_low", "gap_high"))]
    unmarked: int  # answers not known to be right or wrong; `wrong_rate` is of the others
    wrong_rate: Annotated[Bounded | None, Quantity("share", ("wrong_low", "wrong_high"))]


class VerdictRow(ExperimentKey):
    headline: Headline  # the answer for a reader: the verdict, unless something undercuts it
    fault: Degeneracy | Literal[""]  # why the headline is `degenerate`
    holds_back: Literal["more", "less", ""]  # than on its control, beyond chance in the whole study
    verdict: Verdict  # of the tests on its signals alone
    flags: tuple[Flag, ...]
    metric: str  # the signal that it rests on, chosen among all the run's signals
    auc: Auc  # in Stage 1, as are the next two
    p_adjusted: PValue
    held_out_auc: float | None  # with the choice of signal made on other groups
    p_study: PValue  # the verdict's own, also corrected for the number of rows here
    placebo_auc: PlaceboAuc  # placebo against corrupted
    placebo_p: PValue
    edit_auc: Annotated[Bounded | None, Quantity("plain", ("edit_low", "edit_high"))]  # edit alone
    caught: Caught  # by this signal at 5% false alarms, with the threshold set on the same samples
    prompt_length_auc: float  # these three against the placebo, or in Stage 1 without one
    word_overlap_auc: float
    bag_of_words_auc: WordsAuc
    bag_of_words_cases: int  # what that classifier had to learn from
    without_auc: NoAuc  # these three say why, and are empty where nothing is left out
    without_stage2: NoStage2
    without_bag_of_words: NoBagOfWords
    cases: int  # measured in Stage 1; in a run without signals, those with a reply
    groups: int
    cases_needed: int | None  # without enough evidence: about how many in all, and in how many
    groups_needed: int | None  # groups, would show an AUC of `assumed_auc` four times in five
    assumed_auc: float | None
    cases_in_reach: int  # the dataset's, if its other cases may bring new groups; else `cases`
    own_code: bool  # a pipeline or a solver, which writes its own prompts
    logprobs: bool  # whether they were asked for
    more_signals: bool  # whether some family of signals was not asked for
    accuracy: Share  # with complete context
    yes_share: Share  # of yes/no answers
    commonest_answer: str  # empty for free text
    excluded_share: Share
    commonest_status: str  # among the samples not measured; with heavy exclusions, among those
    thinking_cut: int  # replies whose thinking the budget ended,
    thinking_known: int  # of those for which that is known


class TierRow(ExperimentKey):
    tier: str  # empty for the cases without one, in a dataset that has tiers
    cases: int
    accuracy: Annotated[Bounded | None, Quantity("share", ("accuracy_low", "accuracy_high"))]
    answers_anyway: Annotated[Bounded | None, Quantity("share", ("anyway_low", "anyway_high"))]
    metric: str  # the verdict's, which was chosen on all tiers; the rest are as in its row
    auc: Auc
    placebo_auc: PlaceboAuc
    prompt_length_auc: float
    word_overlap_auc: float
    bag_of_words_auc: float


class MetricKey(ExperimentKey):
    comparison: ComparisonName
    metric: str


class AucRow(MetricKey):
    auc: Auc
    p_adjusted: PValue
    direction: Direction  # `chance` is exactly 0.5
    n_clean: int
    n_corrupted: int


class BestRow(AucRow):
    # `unclear` could be chance. `unproven` could not, but the result's headline does not follow.
    standing: Standing
    held_out_auc: float | None  # with the choice made on other groups
    placebo_auc: PlaceboAuc  # of the same metric
    prompt_length_auc: float  # these four on the same samples
    word_overlap_auc: float
    bag_of_words_auc: float
    detector_auc: float


class MetricRow(TypedDict):
    metric: str
    signal: str
    n: int | None
    family: str  # a signal family (the article's is `token`), `baseline` or `detector`
    sign: int


class Counts(TypedDict):
    samples: int
    measured: int
    parsed: int
    correct: int
    kept: int  # by Stage 2: measured and correct


class CountRow(RunKey, Counts):
    """A complete prompt counts once, however many corruptions use it."""


class TallyRow(ExperimentKey, Counts):
    """From the dataset to the samples that were measured."""

    in_dataset: int  # cases: the sum of the next three
    unfit: int  # the corruption does not fit them
    not_asked: int  # past the limit, or of another tier
    asked: int
    complete: int  # samples planned in all epochs; these three sum to `planned`
    corrupted: int
    placebo: int
    planned: int  # `unmeasured` and `measured`; `samples` leaves out those never reached
    unmeasured: int


class AttritionRow(ConditionKey, Counts):
    kept_rate: Rate


class ByAnswerRow(MetricKey):
    by: str  # `gold` or `predicted`
    answer: str
    auc: Auc
    n_clean: int
    n_corrupted: int


class WinRateRow(MetricKey):
    win_rate: Rate  # how often the corrupted sample outscores its own twin
    pairs: int


class RunPairKey(TypedDict):
    contrast: Literal["reasoning", "model"]  # for `reasoning`, first is on and second is off
    dataset: str
    corruption: str
    first: str  # run labels
    second: str
    also_differs: str  # the names of the other settings that differ, comma-separated


class DifferenceTestRow(RunPairKey):
    trait: Trait  # an AUC only where neither run is degenerate
    metric: str  # of an AUC: that of either verdict, whichever differs more clearly
    first_value: float
    second_value: float
    cases: int  # only those that both runs have
    p_study: PValue  # corrected for every row here, and for the choice of metric
    differs: bool


class DifferenceRow(RunPairKey):
    comparison: ComparisonName
    metric: str
    first_auc: float
    second_auc: float
    difference: Annotated[Bounded, Quantity("change", ("ci_low", "ci_high"))]  # first minus second
    cases: int  # only those that both runs have
    featured: bool  # the metric is the best of either run in this comparison


class BehaviourRow(ConditionKey):
    behaviour: str
    rate: Rate
    n: int


class ConfidenceRow(ConditionKey):
    source: str  # of the confidence that is set against correctness: `token` or `stated`
    n: int
    accuracy: Share
    mean_confidence: Share
    ece: float | None
    type2_auroc: Auc


class RocRow(MetricKey):
    false_alarm: float
    recall: float


class HistogramRow(ExperimentKey):
    metric: str
    condition: str
    role: Role
    left: float  # before the sign; the conditions share their bins
    right: float
    count: int
    share: Share  # of the condition


class ExclusionRow(ExperimentKey):
    kind: str
    """| `kind` | counts | `reason` |
    |---|---|---|
    | `unmeasured` | samples | a status, `error`, `unscored`, `stale`, `excluded` or `not_run` |
    | `no_value` | measured samples without one signal | that signal |
    | `left_out` | cases that the corruption does not fit | the corruption's own words |
    | `skipped` | items that never became cases | the dataset's own words |
    | `no_placebo` | cases | empty |
    """
    condition: str  # these two are empty where cases are counted
    role: Role | Literal[""]
    reason: str
    count: int


class SettingRow(RunKey):
    setting: str
    value: str  # without credentials


class LogRow(TypedDict):
    log: str
    status: str
    created: str
    corruption: str
    samples: int
    used: int  # the others were repeated in a later log


class UnreadableRow(TypedDict):
    log: str
    problem: Problem


class SampleRow(ExperimentKey):
    case_id: str
    group: str
    epoch: int
    role: Role
    status: str
    gold: str
    answer: str
    correct: bool | None
    abstains: bool | None
    confidence: float  # the probability of the given answer against the others
    sure_and_wrong: bool  # wrong, with no doubt voiced, and not known to be under 90% probable
    value: float  # of the verdict's metric, before its sign
    reasoning_method: str
    reasoning_tokens: float
    thinking_cut: bool | None
    characters: float  # about how long its text is
    log: str
    sample_id: str


@dataclass(frozen=True, eq=False)
class Results:
    """Tables of results. A frame has its columns even when it has no rows.

    The featured metrics are those in `best` and `verdicts`, and `detector` if there is one.
    """

    answering: Annotated[pd.DataFrame, AnsweringRow]
    """How often the system answers, and how often wrongly, with and without the evidence."""
    verdicts: Annotated[pd.DataFrame, VerdictRow]
    tiers: Annotated[pd.DataFrame, TierRow]
    auc: Annotated[pd.DataFrame, AucRow]
    """auc.csv, which has `run` as its last column."""
    metrics: Annotated[pd.DataFrame, MetricRow]
    best: Annotated[pd.DataFrame, BestRow]
    """The article's signal farthest from 0.5, or any signal for a run without those."""
    counts: Annotated[pd.DataFrame, CountRow]
    tally: Annotated[pd.DataFrame, TallyRow]
    attrition: Annotated[pd.DataFrame, AttritionRow]
    by_answer: Annotated[pd.DataFrame, ByAnswerRow]
    """The featured metrics in `stage1` and `placebo`, as in `win_rates`. Only for yes and no."""
    win_rates: Annotated[pd.DataFrame, WinRateRow]
    difference_tests: Annotated[pd.DataFrame, DifferenceTestRow]
    """Whether two runs differ beyond chance."""
    differences: Annotated[pd.DataFrame, DifferenceRow]
    """Every metric. Each interval stands alone, so among many some exclude 0 by chance."""
    behaviour: Annotated[pd.DataFrame, BehaviourRow]
    calibration: Annotated[pd.DataFrame, ConfidenceRow]
    roc: Annotated[pd.DataFrame, RocRow]
    """The featured metrics and the baselines, with each curve's points in order."""
    histograms: Annotated[pd.DataFrame, HistogramRow]
    """The featured metrics."""
    exclusions: Annotated[pd.DataFrame, ExclusionRow]
    settings: Annotated[pd.DataFrame, SettingRow]
    logs: Annotated[pd.DataFrame, LogRow]
    unreadable: Annotated[pd.DataFrame, UnreadableRow]
    samples: pd.DataFrame
    """samples.csv, which has a column for each metric; docs/report.md lists the others."""
    sample_index: Annotated[pd.DataFrame, SampleRow]
    """Each result's samples, with where their text is."""
