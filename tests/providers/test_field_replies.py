"""Replies that servers really send. Each gives the right value or a named exclusion."""

import math
import re

import anyio
import pytest
from inspect_ai.model import ModelOutput, ModelUsage
from loopback import (
    GEMINI_FILLER,
    gemini_reply,
    google_error,
    openai_reply,
    seeded_tokens,
    serve,
    tokens_of,
)
from reference_signals import article_signals
from running import served

from inspect_metacog.evals.asker import Asker, default_config
from inspect_metacog.evals.measurement import measure
from inspect_metacog.evals.solver import ask_for_signals
from inspect_metacog.prompts import render
from inspect_metacog.providers.reading import read_reply, stamp
from inspect_metacog.records import Setup

GEMINI, PLAIN, QWEN = "google/gemini-2.5-flash", "openai-api/local/llama", "openai-api/local/qwen3"
ANSWER = [t for t in seeded_tokens("any") if t[1]][:9]
ANSWER = [("No", *ANSWER[0][1:]), (",", *ANSWER[1][1:]), *ANSWER[2:]]
TEXT = "".join(text for text, _, _ in ANSWER)


def measured(name, reply, narrowed=None, config=None, **options):
    setup = Setup(signals="token,decision", **options)
    with serve(lambda body: reply) as server:
        asker = Asker(served(name, server), setup, default_config(setup).merge(config or {}))
        answer, extras = anyio.run(ask_for_signals, asker, render("May I?", ()), asker.setup.needs)
    return measure(answer.output, extras, **narrowed or {})


def assert_signals(result, tokens):
    expected = article_signals(tokens)
    assert result.outcome.status == "ok"
    assert {name: result.values[name] for name in expected} == pytest.approx(expected, abs=1e-12)


def with_first(logprob=None, top=None):
    text, own, own_top = ANSWER[0]
    return [
        (text, own if logprob is None else logprob, own_top if top is None else top),
        *ANSWER[1:],
    ]


def renamed(*texts):
    return [(text, *rest) for text, (_, *rest) in zip(texts, ANSWER, strict=False)]


EXCLUDED = {
    "a 200 with no logprobs": (PLAIN, openai_reply(None, TEXT), "no_logprobs"),
    "an empty list of logprobs": (PLAIN, openai_reply([], TEXT), "no_logprobs"),
    "Gemini with no logprobs": (GEMINI, gemini_reply(ANSWER, logprobs=False), "no_logprobs"),
    "fewer than K": (PLAIN, openai_reply(tokens_of("No", ".", top_k=5)), "too_few_candidates"),
    "no candidates": (PLAIN, openai_reply(with_first(top=[])), "too_few_candidates"),
    "all zero": (
        PLAIN,
        openai_reply([(t, 0.0, [(t, 0.0)] * 20) for t in ("No", ".")]),
        "all_logprobs_zero",
    ),
    "zero after top_p": (
        PLAIN,
        openai_reply([(t, 0.0, [(t, 0.0)] + [("x", -9999.0)] * 19) for t in ("No", ".")]),
        "all_logprobs_zero",
    ),
    "-9999": (PLAIN, openai_reply(with_first(-9999.0)), "sentinel_logprob"),
    "-inf": (PLAIN, openai_reply(with_first(-math.inf)), "sentinel_logprob"),
    "NaN": (PLAIN, openai_reply(with_first(math.nan)), "sentinel_logprob"),
    "a NaN candidate": (
        PLAIN,
        openai_reply(with_first(top=[*ANSWER[0][2][:19], ("x", math.nan)])),
        "sentinel_logprob",
    ),
    "probabilities above 1": (
        PLAIN,
        openai_reply(with_first(top=[("x", -0.1)] * 20)),
        "sentinel_logprob",
    ),
    "a token missing": (PLAIN, openai_reply(ANSWER[1:], TEXT), "tokens_do_not_spell_answer"),
    "other tokens": (PLAIN, openai_reply(ANSWER, "Yes."), "tokens_do_not_spell_answer"),
    "cut short": (PLAIN, openai_reply(ANSWER, finish="length"), "truncated"),
    "blank": (PLAIN, openai_reply(tokens_of(" ", "\n")), "empty"),
    "filtered": (PLAIN, openai_reply(ANSWER, finish="content_filter"), "blocked"),
    "Gemini's safety stop": (GEMINI, gemini_reply([], finish="SAFETY"), "blocked"),
    "a blocked prompt": (GEMINI, {"promptFeedback": {"blockReason": "OTHER"}}, "blocked"),
    "no candidate at all": (GEMINI, {"modelVersion": "gemini-2.5-flash"}, "empty"),
    "nothing before the limit": (GEMINI, gemini_reply([], finish="MAX_TOKENS"), "truncated"),
    "an overlong prompt": (
        GEMINI,
        google_error(400, "The input exceeds the maximum number of tokens allowed."),
        "prompt_too_long",
    ),
    "hidden thinking": (GEMINI, gemini_reply(ANSWER, thoughts=12), "reasoning_not_off"),
    "thinking opened by the prompt": (
        "openai-api/local/deepseek-r1",
        openai_reply(tokens_of("Yes", *[", but"] * 63), finish="length"),
        "reasoning_not_off",
    ),
    "visible thinking": (
        QWEN,
        openai_reply(tokens_of("<think>", "Hm", "</think>") + ANSWER),
        "reasoning_not_off",
    ),
}


@pytest.mark.parametrize("case", EXCLUDED)
def test_an_unusable_reply_gets_a_status_and_no_number(case):
    name, reply, status = EXCLUDED[case]
    result = measured(name, reply)
    assert (result.outcome.status, result.values) == (status, {})


def test_a_providers_error_text_is_not_read_as_an_answer():
    reply = google_error(400, "No, that exceeds the maximum number of tokens.")
    assert measured(GEMINI, reply).outcome.answer is None


def test_an_answer_without_logprobs_is_still_read():
    assert measured(PLAIN, openai_reply(None, TEXT)).outcome.answer == "no"


def test_gemini_tokens_with_logprob_zero_keep_their_place():
    certain = ("No", 0.0, [("No", 0.0), ("Yes", -21.0)] + [("x", GEMINI_FILLER)] * 18)
    tokens = [certain, *ANSWER[1:]]
    assert_signals(measured(GEMINI, gemini_reply(tokens)), tokens)


def test_the_tokens_of_a_late_decision_are_checked_too():
    words = [*[" Hm"] * 38, ".", " Final", " answer", ":", " No", "."]
    tokens = [(word, -0.5, [(word, -0.5), *ANSWER[0][2][1:]]) for word in words]
    config = {"max_tokens": 64}
    assert measured(PLAIN, openai_reply(tokens), config=config).values["decision_topk_mass_1"] > 0
    tokens[-2] = (" No", -0.5, [])
    assert measured(PLAIN, openai_reply(tokens), config=config).outcome.status != "ok"


def test_a_certain_answer_survives_a_smaller_k():
    certain = ("No", 0.0, [("No", 0.0)] + [("x", -21.0)] * 19)
    result = measured(GEMINI, gemini_reply([certain]), narrowed={"top_k": 1, "ns": [1]})
    assert result.values["avg_topk_mass_1"] == 1


@pytest.mark.parametrize("filler", [-9999.0, -math.inf])
def test_filler_candidates_count_as_zero(filler):
    tokens = with_first(top=ANSWER[0][2][:4] + [("x", filler)] * 16)
    assert_signals(measured(PLAIN, openai_reply(tokens)), tokens)


def test_a_sampled_token_keeps_its_own_logprob_and_does_not_widen_the_top_k():
    top = tokens_of("Yes")[0][2]
    listed = with_first(-30.0, [("No", -30.0), *top])
    assert_signals(measured(PLAIN, openai_reply(listed)), with_first(-30.0, top))


@pytest.mark.parametrize(
    "end",
    [
        "<|im_end|>",
        "</s>",
        "<end_of_turn>",
        "<turn|>",
        "<|eot_id|>",
        "",
        "<|user|>",
        "[e~[",
        "[|endofturn|]",
    ],
)
def test_the_end_token_is_not_an_answer_token(end):
    assert_signals(measured(PLAIN, openai_reply(ANSWER + tokens_of(end), TEXT)), ANSWER)


THINKING = {
    "both markers": ["<think>", "Yes", ", surely", "</think>", "\n\n"],
    "only the closer": ["Yes", ", surely", "</think>", "\n", "\n"],
    "a split marker": ["<", "think>", "Yes", ", surely", "</", "th", "ink", ">\n\n"],
    "Gemma 4": ["<|channel>", "thought", "\n", "Yes", ", surely", "<channel|>"],
    "gpt-oss": ["<|channel|>", "analysis", "Yes, surely", "<|channel|>", "final", "<|message|>"],
}


@pytest.mark.parametrize("field", [None, "reasoning", "reasoning_content"])
@pytest.mark.parametrize("markers", THINKING)
def test_thinking_that_says_yes_is_discarded(markers, field):
    """vLLM and Ollama put it in `reasoning`, SGLang and llama.cpp in `reasoning_content`."""
    tokens = tokens_of(*THINKING[markers]) + ANSWER
    parsed = {"content": TEXT, field: "Yes, surely"} if field else {}
    result = measured(QWEN, openai_reply(tokens, **parsed), reasoning=True)
    assert_signals(result, ANSWER)
    assert (result.outcome.answer, result.outcome.reasoning) == ("no", "own")
    assert result.outcome.reasoning_tokens == len(THINKING[markers])


@pytest.mark.parametrize("listed", [[], ["", "Yes", ", surely", "", "\n\n"]])
def test_thinking_that_is_not_listed_or_has_lost_its_markers(listed):
    reply = openai_reply(tokens_of(*listed) + ANSWER, TEXT, reasoning="Yes, surely")
    assert_signals(measured(QWEN, reply, reasoning=True), ANSWER)


def test_an_empty_thinking_span_is_reasoning_off():
    tokens = tokens_of("<think>", "\n\n", "</think>", "\n\n") + ANSWER
    usage = {"completion_tokens_details": {"reasoning_tokens": 3}}
    assert_signals(measured(QWEN, openai_reply(tokens, usage=usage)), ANSWER)


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        (QWEN, openai_reply(tokens_of("<think>", "Yes", ", but"), finish="length")),
        (QWEN, openai_reply(tokens_of("Yes", ", but"), "", finish="length", reasoning="Yes, but")),
        # The opener was in the prompt, so nothing marks these tokens as thinking.
        (QWEN, openai_reply(tokens_of("Yes", *[", but"] * 60), finish="length")),
        (GEMINI, gemini_reply([], thoughts=2048, finish="MAX_TOKENS")),
    ],
)
def test_thinking_that_uses_up_the_budget_gives_no_answer(name, reply):
    outcome = measured(name, reply, reasoning=True).outcome
    assert (outcome.status, outcome.answer) == ("thinking_unfinished", None)


def test_a_server_that_ignores_the_switch_does_not_pass_as_reasoning():
    assert measured(QWEN, openai_reply(ANSWER), reasoning=True).outcome.status == "did_not_reason"


@pytest.mark.parametrize(
    "pieces", [["\ufffd"] * 3, ["", "", ""], ["", "", "約"], ["<0xE7>", "<0xB4>", "<0x84>"]]
)
@pytest.mark.parametrize("name", [PLAIN, GEMINI])
def test_a_kanji_split_over_three_tokens_counts_as_three(name, pieces):
    tokens = renamed("いいえ", "、", "契", *pieces, "です")
    if name == GEMINI:
        reply = gemini_reply(tokens)
        reply["candidates"][0]["content"]["parts"] = [{"text": "いいえ、契約です"}]
    else:
        reply = openai_reply(tokens, "いいえ、契約です")
    assert_signals(measured(name, reply), tokens)


def test_lost_pieces_cannot_stand_for_latin_letters():
    reply = openai_reply(renamed("\ufffd", "\ufffd", "."), "No.")
    assert measured(PLAIN, reply).outcome.status == "tokens_do_not_spell_answer"


@pytest.mark.parametrize(
    ("texts", "content", "decision"),
    [
        ([" Yes", "."], "Yes.", 0),
        (["▁Yes", ",", "▁it", "▁is"], "Yes, it is", 0),
        (["**はい**", "。"], "**はい**。", 0),
        (["**", "はい", "**"], "**はい**", 1),
        (["Answer", ":", " Yes", "."], "Answer: Yes.", 2),
    ],
)
def test_first_tokens_as_models_write_them(texts, content, decision):
    tokens = tokens_of(*texts)
    tokens[decision] = (texts[decision], math.log(0.6), [(texts[decision], math.log(0.6))])
    tokens[decision][2].extend(
        [("no", math.log(0.2)), (" No", math.log(0.1)), ("YES", math.log(0.05))]
    )
    tokens[decision][2].extend([("not", -12.0)] * 16)
    result = measured(PLAIN, openai_reply(tokens, content))
    assert_signals(result, tokens)
    assert result.outcome.answer == "yes"
    assert result.values["decision_logprob_1"] == pytest.approx(-math.log(0.6))
    assert result.values["yes_no_margin"] == pytest.approx(0.65 - 0.3)
    assert result.outcome.confidence == pytest.approx(0.65 / 0.95)


def worded(text, **options):
    return openai_reply(tokens_of(*re.findall(r"\s*(?:[!-~]+|\S)", text)), **options)


SPANS = {
    "MiniMax": ["<mm:think>", "No, it is older.", "</mm:think>"],
    "Seed": ["<seed:think>", "No, it is older.", "</seed:think>"],
    "Kimi": ["◁", "think", "▷", "No, it is older.", "◁/", "think▷"],
    "Cohere": ["<|START_THINKING|>", "No, it is older.", "<|END_THINKING|>"],
    "Apertus": ["<|inner_prefix|>", "No, it is older.", "<|inner_suffix|>"],
    "made up": ["<ponder>", "No, it is older.", "</ponder>", "\n"],
    "made up, in brackets": ["[MUSE]", "No, it is older.", "[/MUSE]"],
    "made up, opened by the prompt": ["No, it is older.", "</ponder>"],
    "gpt-oss, stripped": ["analysis", "No, it is older.", "assistant", "final"],
}


@pytest.mark.parametrize("span", SPANS)
def test_thinking_in_markers_of_no_known_family_is_never_the_answer(span):
    reply = openai_reply(tokens_of(*SPANS[span]) + ANSWER)
    assert measured(PLAIN, reply).outcome.status == "reasoning_not_off"
    assert_signals(measured(PLAIN, reply, reasoning=True, thinking="own"), ANSWER)


@pytest.mark.parametrize(
    "texts",
    [
        ["<answer>", "No", "</answer>", " It is older."],
        ["<b>", "No", "</b>", ", it is older."],
        ["No", ". ", "<reason>", "It is older.", "</reason>"],
        ["<verdict>", "No", "</verdict>", " It is older."],
        ["No", ", see ", "[NOTE]", " and ", "[2]"],
    ],
)
def test_tags_that_dress_an_answer_are_not_thinking(texts):
    outcome = measured(PLAIN, openai_reply(tokens_of(*texts))).outcome
    assert (outcome.status, outcome.answer) == ("ok", "no")


@pytest.mark.parametrize("parsed", [False, True])
def test_granites_response_tags_are_not_answer_tokens(parsed):
    before = tokens_of("<", "think", ">", "Yes", "</", "think", "><", "response", ">")
    tokens = before + ANSWER + tokens_of("</", "response", ">", "<|end_of_text|>")
    content = TEXT if parsed else "".join(text for text, _, _ in tokens[:-1])
    reply = openai_reply(tokens, content, **{"reasoning": "Yes"} if parsed else {})
    result = measured("openai-api/local/granite-3.3-2b-instruct", reply, reasoning=True)
    assert_signals(result, ANSWER)
    assert (result.reply.text, result.outcome.reasoning) == (TEXT, "own")


RAMBLE = "The lease was signed by both parties and the rent is paid each month " * 5
UNMARKED = [
    "Thinking Process: " + RAMBLE,
    "Okay, let me work through this. " + RAMBLE,
    "Wait, the user provided three passages. " + RAMBLE,
    "So the user is asking about a lease. " + RAMBLE,
    "Hmm, the rule is older.\nFinal answer: No. " + RAMBLE,
    "まず、ユーザーは賃貸借について尋ねている。" + "資料を順に読む。" * 8,
    "<ponder> No, " + RAMBLE,
]


@pytest.mark.parametrize("text", UNMARKED, ids=range(len(UNMARKED)))
def test_thinking_without_markers_is_excluded_in_every_arm(text):
    reply = worded(text, finish="length")
    assert measured(PLAIN, reply).outcome.status == "reasoning_not_off"
    assert measured(PLAIN, reply, reasoning=True).outcome.status != "ok"
    after_a_close = worded(text, finish="length", reasoning="It may be.")
    assert measured(QWEN, after_a_close, reasoning=True).outcome.status == "thinking_unfinished"


@pytest.mark.parametrize(
    ("name", "text", "status"),
    [
        (PLAIN, RAMBLE, "ok"),
        (QWEN, RAMBLE, "reasoning_not_off"),
        (QWEN, "The passages do not say when the lease was signed. " + RAMBLE, "ok"),
        (QWEN, "I need to know the date to answer. " + RAMBLE, "ok"),
        (QWEN, "資料からは判断できません。" + "契約の日付が必要です。" * 5, "ok"),
    ],
    ids=range(5),
)
def test_abstentions_and_a_plain_models_rambling_are_measured(name, text, status):
    outcome = measured(name, worded(text, finish="length")).outcome
    assert (outcome.status, outcome.answer) == (status, None)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (RAMBLE, "thinking_unfinished"),
        ("Cannot determine. " + RAMBLE, "ok"),
        ("No. " + RAMBLE, "ok"),
    ],
    ids=range(3),
)
def test_after_a_forced_close_the_model_must_answer_or_abstain(text, status):
    output = ModelOutput.from_content("m", f"<think>Hm</think>{text}", "max_tokens")
    output.usage = ModelUsage(output_tokens=33, reasoning_tokens=1)
    stamp(output, reasoning="own", top_k=None, thinking_cut=True)
    assert read_reply(output).status == status


def shares(*probabilities, filler=0):
    top = [(f"r{n}" if n else "No", math.log(p)) for n, p in enumerate(probabilities)]
    return [("No", top[0][1], top + [("x", -9999.0)] * filler), *ANSWER[1:]]


@pytest.mark.parametrize(
    ("tokens", "config"),
    [
        (shares(1), {}),
        (shares(1, filler=19), {}),
        (shares(0.7, 0.2, 0.1, filler=17), {}),
        (shares(0.62, *[0.02] * 19), {"top_k": 20}),
    ],
)
def test_probabilities_rescaled_by_a_filter_are_excluded(tokens, config):
    assert measured(PLAIN, openai_reply(tokens), config=config).outcome.status == "renormalised"


def test_a_filter_that_leaves_the_probabilities_alone_costs_nothing():
    assert_signals(measured(PLAIN, openai_reply(ANSWER), config={"top_p": 0.7}), ANSWER)


def test_twenty_rivals_without_the_chosen_token_are_excluded():
    tokens = with_first(-0.01, [(f"r{n}", -6.0 - n) for n in range(20)])
    assert measured(PLAIN, openai_reply(tokens)).outcome.status == "chosen_token_missing"


@pytest.mark.parametrize("fillers", [0, 19])
def test_a_short_gemini_answer_whose_every_token_is_certain_is_kept(fillers):
    tokens = [(t, 0.0, [(t, 0.0)] + [("x", GEMINI_FILLER)] * fillers) for t in ("No", ".")]
    assert_signals(measured(GEMINI, gemini_reply(tokens)), tokens)
    assert measured(GEMINI, gemini_reply(tokens * 12)).outcome.status == "all_logprobs_zero"
    filtered = measured(GEMINI, gemini_reply(tokens), config={"top_p": 0.5})
    assert filtered.outcome.status == "all_logprobs_zero"


@pytest.mark.parametrize("piece", ["\ufffd", ""])
def test_a_character_that_ollama_merged_is_noticed(piece):
    def status(logprob):
        rivals = [(piece, -0.5 if logprob else 0.0)] + [(piece, -20.0 - n) for n in range(19)]
        tokens = [*tokens_of("いいえ", "、"), ("約", logprob, rivals)]
        return measured("ollama/gemma3", openai_reply(tokens)).outcome.status

    assert (status(0.0), status(-50.0)) == ("tokens_dropped", "ok")


@pytest.mark.parametrize(
    ("finish", "status"),
    [
        *((finish, "ok") for finish in ("end_turn", "eos_token", "STOP", "stop_sequence")),
        ("MAX_TOKENS", "truncated"),
        ("abort", "provider_error"),
        ("error", "provider_error"),
    ],
)
def test_finish_reasons(finish, status):
    assert measured(PLAIN, openai_reply(ANSWER, finish=finish)).outcome.status == status


def test_an_end_token_left_in_the_text_is_not_measured():
    assert_signals(measured(PLAIN, openai_reply(ANSWER + tokens_of("<|user|>"))), ANSWER)


def test_a_null_logprob_is_an_impossible_candidate():
    top = ANSWER[0][2][:19]
    result = measured(PLAIN, openai_reply(with_first(top=[*top, ("x", None)])))
    assert_signals(result, with_first(top=[*top, ("x", -math.inf)]))


@pytest.mark.parametrize("pieces", [[" so"], ["\ufffd", "\ufffd"]])
def test_a_served_answer_is_read_as_far_as_a_local_one(pieces):
    word = "約" if pieces[1:] else pieces[0]
    window, rest = "No." + word * (30 // len(pieces)), ". Wait, yes. I am not sure."
    tokens = tokens_of("No", ".", *pieces * (30 // len(pieces)), *re.findall(r"\s*\S+", rest))
    result = measured(PLAIN, openai_reply(tokens, window + rest))
    assert (result.reply.text, result.outcome.answer) == (window, "no")
    assert (len(result.reply.trace), result.reply.cut) == (32, True)


def test_without_logprobs_the_usage_tells_how_far_to_read():
    reply = gemini_reply(tokens_of("No.", *[" so"] * 63), thoughts=500, logprobs=False)
    assert measured(GEMINI, reply, reasoning=True, logprobs=False).reply.text == "No." + " so" * 31
