import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inspect_metacog import Case, Passage, PromptPair, corruption_task, load_cases
from inspect_metacog.corruptions import BUILT_IN, Corruption, Twins
from inspect_metacog.diffs import changes
from inspect_metacog.errors import MetacogError
from inspect_metacog.trials import spread, trials_of


def test_every_start_of_the_order_is_balanced_over_labels_and_rules():
    cases = load_cases("jp_law").cases
    ordered = [cases[index] for index in spread(cases)]
    groups = len({case.group for case in cases})
    for limit in (2, 7, 20, 50, 100):
        start = ordered[:limit]
        assert abs(2 * sum(case.answer == "yes" for case in start) - limit) <= 1
        assert len({case.group for case in start}) >= min(limit, groups) - 1


def test_the_order_depends_on_ids_and_not_on_the_files_order():
    cases = load_cases("jp_law").cases
    shuffled = random.Random(0).sample(cases, len(cases))
    assert [cases[i].id for i in spread(cases)] == [shuffled[i].id for i in spread(shuffled)]
    assert sorted(spread(cases)) == list(range(len(cases)))


def test_the_prompt_follows_the_questions_language():
    passages = [Passage(text="Text.", required=True)]
    for question, word in [
        ("NDAは有効ですか。", "「はい」"),
        ("Does 民法 apply to this lease?", '"Yes" or "No"'),
    ]:
        case = Case(id="c", question=question, answer="no", passages=passages)
        for prompt, _ in trials_of(case, BUILT_IN["missing_key_info"]):
            assert word in prompt.instruction
            assert prompt.question == question


def test_ready_made_prompts_are_sent_as_they_are():
    pair = PromptPair(id="p", answer="no", complete_prompt="A? B.", corrupted_prompt="A?")
    variants = trials_of(pair, BUILT_IN["outdated_law"])
    assert [(v.trial.condition, v.prompt.text) for v in variants] == [
        ("complete_context", "A? B."),
        ("outdated_law", "A?"),
    ]


@given(*[st.text("ab はい\n", max_size=60)] * 2)
def test_a_diff_rebuilds_both_texts(before, after):
    found = changes(before, after)
    assert "".join(text for kind, text in found if kind != "added") == before
    assert "".join(text for kind, text in found if kind != "removed") == after


def test_renumbering_is_not_shown_as_a_change():
    found = changes("[1] key\n\n[2] other\n\nQ", "[1] other\n\nQ")
    assert [change for change in found if change.kind != "same"] == [("removed", "[1] key\n\n")]


@pytest.mark.parametrize("name", ["complete_context", "unanswerable", "shorter_placebo"])
def test_a_corruption_whose_samples_would_count_as_another_condition_is_refused(name):
    def edit(case):
        return Twins(case.model_copy(update={"passages": case.passages[1:]}))

    edit.__name__ = name
    with pytest.raises(MetacogError, match=f"cannot be named {name}"):
        corruption_task(Corruption(edit), "jp_law_en")
