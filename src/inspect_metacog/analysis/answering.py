"""What a system does without evidence. It takes only the text of the replies."""

import math
from collections.abc import Iterator

import pandas as pd

from inspect_metacog.analysis.comparisons import Experiment
from inspect_metacog.analysis.logs import BEHAVIOUR
from inspect_metacog.analysis.results import AnsweringRow
from inspect_metacog.answer_kinds.free_text import is_long
from inspect_metacog.stats.intervals import Bounded, Estimate, difference_interval, rate_interval
from inspect_metacog.stats.significance import adjusted_p_values, contributions


def answering_rows(experiment: Experiment) -> Iterator[AnsweringRow]:
    known = experiment.samples.dropna(subset="abstains")
    corrupted = known[known["role"] == "corrupted"]
    for key, samples in experiment.conditions:
        replied = known[known["role"] == key["role"]]
        answers = replied[~replied["abstains"]]
        marked = answers.dropna(subset="correct")
        planned = len(samples) + int(experiment.not_run["role"].eq(key["role"]).sum())
        clean = key["role"] != "corrupted"
        yield AnsweringRow(
            **key,
            replies=len(replied),
            without_text=planned - len(replied),
            answers=len(answers),
            answer_rate=answer_rate(replied),
            gap=_gap(*_matched(replied, corrupted, experiment.paired)) if clean else None,
            unmarked=len(answers) - len(marked),
            wrong_rate=rate_interval(~marked["correct"], marked["group_code"]),
        )


def holding_back(experiment: Experiment) -> tuple[int, float]:
    """1 if it abstains more without the evidence than on its control, or -1; and the p-value.

    The side is 0 while the gap's interval holds 0.
    """
    known = experiment.samples.dropna(subset="abstains")
    roles = ("placebo" if experiment.controlled else "complete", "corrupted")
    clean, corrupted = (known[known["role"] == role] for role in roles)
    if known["abstains"].nunique() < 2:
        return 0, math.nan
    both = pd.concat(sides := _matched(clean, corrupted, experiment.paired))
    if not (gap := _gap(*sides)):
        return 0, math.nan
    found = contributions(both[["abstains"]], both["role"] == "corrupted", both["group_code"])
    return gap.side_of(0), adjusted_p_values(found).item()


def voices_doubt(samples: pd.DataFrame) -> pd.Series:
    """Whether the reply abstains, mentions uncertainty, asks for context or escalates."""
    return samples.filter(like=BEHAVIOUR).eq(1).any(axis=1)


def answer_rate(samples: pd.DataFrame) -> Estimate | None:
    """A reply that does not abstain is an answer, whether or not it could be parsed."""
    known = samples.dropna(subset="abstains")
    return rate_interval(~known["abstains"], known["group_code"])


def accuracy(samples: pd.DataFrame) -> Estimate | None:
    """With complete context."""
    right = is_right(samples)[samples["role"] == "complete"].dropna()
    return rate_interval(right, samples["group_code"][right.index])


def is_right(samples: pd.DataFrame) -> pd.Series:
    """Missing where the case cannot be marked. An abstention or an unparsed answer is not right.

    Nor is one that was cut before it was right: the right ones among the cut replies do count.
    """
    return samples["correct"].fillna(False).where(has_text(samples) & markable(samples))


def has_text(samples: pd.DataFrame) -> pd.Series:
    return samples["status"].eq("ok") | samples["abstains"].notna() | samples["answer"].ne("")


def markable(samples: pd.DataFrame) -> pd.Series:
    """Whether a right answer would have been marked right."""
    unmarked, gold = samples["unmarked"], samples["gold"].fillna("")
    lost = gold.eq("") | (unmarked.notna() & ~unmarked.isin(["unparsed", "abstains", "cut"]))
    if unmarked.eq("long_gold").any():
        # There is no grader, and the abstentions alone would give such cases an accuracy of 0.
        lost |= gold.map(is_long) & samples["correct"].isna()
    return ~lost


def _matched(
    clean: pd.DataFrame, corrupted: pd.DataFrame, paired: bool
) -> tuple[pd.DataFrame, pd.DataFrame]:
    if not paired:
        return clean, corrupted
    pairs = clean[["case_code", "epoch"]].merge(corrupted[["case_code", "epoch"]])
    return clean.merge(pairs), corrupted.merge(pairs)


def _gap(clean: pd.DataFrame, corrupted: pd.DataFrame) -> Bounded | None:
    if (before := answer_rate(clean)) and (after := answer_rate(corrupted)):
        return Bounded(before.value - after.value, *difference_interval(before, after))
    return None
