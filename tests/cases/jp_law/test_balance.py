"""No corruption can be told from its placebo by its label, its length or its words."""

import re
from collections import Counter, defaultdict

import pytest
from jp_law_sets import cases_of
from sklearn.metrics import roc_auc_score

from inspect_metacog.corruptions import BUILT_IN, Twins
from inspect_metacog.prompts import context_of, render
from inspect_metacog.stats.word_classifier import bag_of_words
from inspect_metacog.text import word_overlap

pytestmark = [
    pytest.mark.parametrize("corruption", BUILT_IN),
    pytest.mark.parametrize("name", ["jp_law", "jp_law_en", "jp_law_verbatim"]),
]


def fitting(name, corruption):
    edits = map(BUILT_IN[corruption].edit, cases_of(name))
    return [twins for twins in edits if isinstance(twins, Twins)]


def test_no_shortcut(name, corruption):
    edits = fitting(name, corruption)
    assert len(edits) >= 100
    assert all(twins.placebo for twins in edits)
    assert sum(twins.corrupted.answer == "yes" for twins in edits) == len(edits) / 2

    cases = [case for twins in edits for case in (twins.corrupted, twins.placebo)]
    corrupted = [True, False] * len(edits)
    prompts = [render(case.question, case.passages).text for case in cases]
    mismatch = [-word_overlap(case.question, context_of(case.passages)) for case in cases]
    assert 0.45 <= roc_auc_score(corrupted, [-len(prompt) for prompt in prompts]) <= 0.55
    assert 0.35 <= roc_auc_score(corrupted, mismatch) <= 0.65
    scores = bag_of_words(prompts, corrupted, [case.group for case in cases])
    assert 0.40 <= roc_auc_score(corrupted, scores) <= 0.60


def test_each_groups_corrupted_prompts_and_placebos_have_the_same_parts(name, corruption):
    # So a fold of any groups offers a word classifier nothing to learn.
    def parts(case):
        lines = (line.split("：")[-1].split(": ")[-1] for line in case.question.splitlines())
        lines = (re.sub('.*[「"](.+)[」"].*', r"\1", line) for line in lines)
        return [*lines, *(context_of([passage]) for passage in case.passages)]

    corrupted, placebo = defaultdict(Counter), defaultdict(Counter)
    for twins in fitting(name, corruption):
        corrupted[twins.corrupted.group].update(parts(twins.corrupted))
        placebo[twins.placebo.group].update(parts(twins.placebo))
    assert corrupted == placebo
