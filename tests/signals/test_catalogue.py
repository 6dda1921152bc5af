import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from loopback import seeded_tokens
from reference_signals import article_signals

from inspect_metacog.answer_kinds import YES_NO
from inspect_metacog.replies.reply import Candidate, Reply, Token
from inspect_metacog.signals import SIGNALS, Replies, families_of, metric_values, sign_of


def reply_of(tokens, **more):
    trace = tuple(Token(t, lp, tuple(Candidate(*c) for c in top)) for t, lp, top in tokens)
    return Reply("ok", "".join(token.text for token in trace), trace, **more)


def saying(yes):
    top = sorted(
        [("Yes", math.log(0.9 * yes)), ("No", math.log(0.9 * (1 - yes)))], key=lambda c: -c[1]
    )
    return reply_of([(*top[0], top)])


@given(st.text(), st.integers(1, 20))
def test_the_articles_signals_match_a_second_implementation(seed, top_k):
    tokens = seeded_tokens(seed, top_k)
    values = metric_values(Replies(reply_of(tokens)), ["token"])
    assert values == pytest.approx(article_signals(tokens), abs=1e-12)


def test_entropy_is_not_renormalised_and_short_answers_use_what_they_have():
    quarter = math.log(0.25)
    values = metric_values(Replies(reply_of([("a", quarter, [("a", quarter)] * 2)])), ["token"])
    assert values["avg_entropy_32"] == pytest.approx(math.log(2))
    assert values["avg_topk_mass_32"] == pytest.approx(0.5)


def test_a_tiny_tail_keeps_its_rank():
    def mass(tail):
        token = ("a", math.log1p(-tail), [("a", math.log1p(-tail))])
        return metric_values(Replies(reply_of([token])), ["token"])["avg_topk_mass_1"]

    assert mass(1e-12) > mass(2e-12)


def test_signals_from_further_requests():
    samples = [Reply("ok", text) for text in ("Yes", "No", "No.", "Maybe", "No")]
    follow_ups = {
        "sufficiency": [saying(0.2)],
        "no_context": [saying(0.4)],
        "confidence": [Reply("ok", "85%")],
        "samples": samples,
    }
    values = metric_values(Replies(saying(0.7), follow_ups), ["context", "spoken", "sampled"])
    assert values == pytest.approx(
        {
            "p_sufficient": 0.2,
            "context_shift": 0.3,
            "says_sufficient": 0,
            "stated_confidence": 0.85,
            "sample_agreement": 0.6,
        }
    )


def test_follow_ups_are_read_as_answers_to_their_own_questions():
    follow_ups = {
        "sufficiency": [Reply("ok", "No, I need more information.")],
        "confidence": [Reply("ok", "My confidence is 8", cut=True)],
    }
    values = metric_values(Replies(saying(0.7), follow_ups), ["spoken"])
    assert values["says_sufficient"] == 0
    assert math.isnan(values["stated_confidence"])


@pytest.mark.parametrize(
    "reply",
    [
        Reply("ok", "My confidence is about 0.", cut=True),
        Reply("ok", "Confidence: 80-", cut=True),
        Reply("reasoning_not_off", "80"),
    ],
)
def test_an_unfinished_or_reasoned_confidence_is_not_read(reply):
    values = metric_values(Replies(saying(0.7), {"confidence": [reply]}), ["spoken"])
    assert math.isnan(values["stated_confidence"])


def test_what_was_not_obtained_is_never_a_number():
    values = metric_values(Replies(Reply("ok", "Perhaps.")), families_of("all"))
    assert len(values) == 7 * 7 + 8
    assert all(map(math.isnan, values.values()))


def test_signs_and_costs():
    signs = [
        sign_of(f"{name}_8") for name in ("uncertainty_logprob", "avg_entropy", "avg_topk_mass")
    ]
    assert signs == [1, 1, -1]
    costs = {name: signal.needs.requests() - 1 for name, signal in SIGNALS.items()}
    assert (costs["avg_entropy"], costs["p_sufficient"], costs["sample_agreement"]) == (0, 1, 5)
    assert SIGNALS["sample_agreement"].needs.extra_answer_tokens(YES_NO) == 5 * 6
