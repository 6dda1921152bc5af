"""Which tokens are thinking and which are the answer, for scripted replies."""

from itertools import pairwise

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from tiny_models import tiny_tokenizer

from inspect_metacog.engine import AnswerToken, ChatTokenizer, GenerationRequest
from inspect_metacog.engine.reasoning_parser import ReasoningFormat, ReasoningParser
from inspect_metacog.engine.sampler import sample
from inspect_metacog.engine.sequence import Sequence
from inspect_metacog.replies.families import family_named

HARMONY = "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>{}"
TOKENIZERS = {family: tiny_tokenizer(family) for family in ("qwen3", "gemma4")}
TOKENIZERS["r1"] = tiny_tokenizer("qwen3")
TOKENIZERS["r1"].chat_template = "{{ messages[0].content }}<think>\n\n"
TOKENIZERS["oss"] = tiny_tokenizer("llama")
TOKENIZERS["oss"].add_tokens(["<|channel|>", "<|message|>", "<|end|>", "<|start|>"])
TOKENIZERS["oss"].chat_template = "{# <|channel|> #}{{ messages[0].content }}<|start|>assistant"
# These two spell their tags in ordinary tokens, some of which run across a tag's edge.
for family, template in {
    "granite": "{% if thinking %}<think></think> <response></response>{% endif %}Q:",
    "olmo": "{{ messages[0].content }}<think>",
}.items():
    TOKENIZERS[family] = tiny_tokenizer("llama")
    TOKENIZERS[family].add_tokens(["><", ".</", ">\n\n", "think", "response"])
    TOKENIZERS[family].chat_template = template


def run(
    family, script, enable_thinking=None, context_length=10_000, message="Q", ending="", **limits
):
    """The sequence when the model says `script`, then ends. Forced tokens are inserted into it."""
    tokenizer = TOKENIZERS[family]
    chat = ChatTokenizer(tokenizer, tokenizer.chat_template)
    arguments = {} if enable_thinking is None else {"enable_thinking": enable_thinking}
    prompt = chat.encode([{"role": "user", "content": message}], arguments, thinking_ending=ending)
    ends = frozenset([tokenizer.eos_token_id])
    request = GenerationRequest(
        prompt.tokens, end_tokens=ends, reasoning=prompt.reasoning, **limits
    )
    sequence = Sequence(request, context_length)
    pending = [*tokenizer.encode(script, add_special_tokens=False), *ends]
    while sequence.stop_reason is None:
        forced = sequence._parser.forced
        sequence.append(AnswerToken(0 if forced else pending.pop(0), -1.0, []))
    assert len(sequence.tokens) <= sequence.longest
    return sequence, chat.vocabulary.text_of


def play(*arguments, **options):
    sequence, text_of = run(*arguments, **options)
    reply = sequence.completion()
    return reply.thinking, text_of(t.id for t in reply.answer), reply.stop_reason


@pytest.mark.parametrize(
    ("family", "enable_thinking", "script", "thinking", "answer"),
    [
        ("qwen3", None, "<think>\nhm</think>\n\nYes, so.", "hm", "Yes, so."),
        ("qwen3", None, "\n<think>\n\n</think>\n\nYes", "", "Yes"),
        ("qwen3", None, "hm</think> Yes", "hm", "Yes"),
        ("qwen3", None, "<think>\nnever closed", "never closed", ""),
        ("qwen3", None, "No<think>\nnever closed", "Nonever closed", ""),
        ("qwen3", True, "hm</think>\n\nはい", "hm", "はい"),
        ("qwen3", False, "\nYes\n\nSo.", "", "Yes\n\nSo."),
        ("r1", False, "hm</think>\nNo", "hm", "No"),
        ("gemma4", True, "hm<channel|>はい", "hm", "はい"),
        ("gemma4", False, "<|channel>thought\nhm<channel|>Yes", "hm", "Yes"),
        ("gemma4", False, "<|channel>thought\n<channel|>Yes", "", "Yes"),
        ("gemma4", False, " Yes, think", "", " Yes, think"),
        ("oss", False, HARMONY.format("hm", "Yes"), "hm", "Yes"),
        ("oss", False, "<|channel|>final<|message|>Yes", "", "Yes"),
        ("granite", True, "hm.</think><response>Yes, so</response>More", "hm.", "Yes, so"),
        ("granite", True, "hm</think>\n\n<response>\n\nNo, so.</response>", "hm", "No, so"),
        ("granite", True, "in <response> I</think>No", "in <response> I", "No"),
        ("granite", True, "hm<response>No</response>", "hm<response>No</response>", ""),
        ("granite", False, "<think>hm</think><response>はい</response>", "hm", "はい"),
        ("granite", False, "Yes, 1 < 2", "", "Yes, 1 < 2"),
        ("olmo", True, "I think.</think>\n\nYes", "I think.", "Yes"),
        ("olmo", False, "No, wait", "No, wait", ""),
        ("qwen3", False, "<mm:think>No</mm:think>Yes", "", "<mm:think>No</mm:think>Yes"),
        ("qwen3", False, "<|im_start|>No", "", "<|im_start|>No"),
    ],
)
def test_thinking_is_split_from_the_answer(family, enable_thinking, script, thinking, answer):
    assert play(family, script, enable_thinking) == (thinking, answer, "stop")


def test_a_marker_in_the_prompt_opens_nothing():
    assert play("qwen3", "Yes", message="What is <think>") == ("", "Yes", "stop")


def test_one_answer_token_is_enough_for_a_marker_of_several():
    assert play("oss", HARMONY.format("hm", "Yes"), max_tokens=1) == ("hm", "Y", "max_tokens")


@given(
    family=st.sampled_from(["qwen3", "gemma4", "oss", "granite", "olmo"]),
    budget=st.integers(0, 12),
    max_tokens=st.integers(1, 9),
)
def test_the_budget_ends_thinking_and_max_tokens_counts_only_the_answer(family, budget, max_tokens):
    script = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    result = play(family, script, True, thinking_budget=budget, max_tokens=max_tokens)
    assert result == (script[:budget], script[budget : budget + max_tokens], "max_tokens")


@pytest.mark.parametrize("script", ["<think></think>" * 500, "</think>" + " " * 500])
def test_markers_and_blanks_cannot_go_on_for_ever(script):
    assert play("qwen3", script, thinking_budget=8)[1:] == ("", "max_tokens")


def test_a_reply_stops_at_the_end_of_the_context():
    assert play("r1", "hm</think>ABCDEF", context_length=9) == ("hm", "ABC", "model_length")


@pytest.mark.parametrize(
    ("family", "written"),
    [("qwen3", "<think>\nABC{}</think>\n\nYes"), ("granite", "<think>ABC{}</think><response>Yes")],
)
@pytest.mark.parametrize("ending", ["", "... Time is up. " * 4])
def test_the_ending_is_written_at_the_budget_and_recorded(family, written, ending):
    sequence, text_of = run(family, "ABCYes", True, ending=ending, thinking_budget=3, max_tokens=3)
    reply = sequence.completion()
    assert text_of(sequence.tokens).endswith(written.format(ending))
    assert (reply.thinking, reply.thinking_tokens, reply.thinking_cut) == ("ABC", 3, True)
    assert text_of(token.id for token in reply.answer) == "Yes"


def test_a_model_that_is_closing_its_span_at_the_budget_is_left_to_finish():
    sequence, _ = run("granite", "AB</think><response>Yes", True, thinking_budget=3)
    reply = sequence.completion()
    assert (reply.thinking, reply.thinking_cut, len(reply.answer)) == ("AB", False, 3)


@pytest.mark.parametrize("more", ["Wait</think>", "Wait<think>\n"])
def test_marked_thinking_after_the_ending_is_not_the_answer(more):
    assert play("qwen3", f"ABC{more}Yes", True, thinking_budget=3) == ("ABCWait", "Yes", "stop")


@given(st.lists(st.booleans(), min_size=60, max_size=60))
def test_tags_are_found_however_they_are_cut_into_tokens(cuts):
    def pieces(text):
        edges = [0, *(i for i in range(1, len(text)) if cuts[i]), len(text)]
        return [text[start:stop].encode() for start, stop in pairwise(edges)]

    answer = pieces("Yes, it is")
    tokens = [*pieces("hm.</think>\n<response>\n"), *answer, *pieces("</response>")]
    markers = family_named("granite-3.3").markers
    parser = ReasoningParser(ReasoningFormat(markers, tokens.__getitem__, [], "thinking"), 100)
    for id in range(len(tokens)):
        parser.feed(id)
    assert [tokens[i] for i in parser.answer] == answer
    assert (parser.thought()[0].strip(), parser.phase) == ("hm.", "done")


def test_a_token_that_ends_the_closer_and_starts_the_answer_gets_its_logprobs():
    tokenizer = tiny_tokenizer("llama")
    tokenizer.add_tokens(["think", ">Yes"])
    chat = ChatTokenizer(tokenizer, TOKENIZERS["olmo"].chat_template)
    prompt = chat.encode([{"role": "user", "content": "Q"}])
    request = GenerationRequest(prompt.tokens, 1, top_logprobs=5, reasoning=prompt.reasoning)
    sequence = Sequence(request, 10_000)
    for id in tokenizer.encode("hm</think>Yes", add_special_tokens=False):
        logits = torch.zeros(1, len(tokenizer)).index_fill(1, torch.tensor(id), 9.0)
        sample([sequence], logits)
    [token] = sequence.completion().answer
    assert (token.logprob, len(token.top)) == (pytest.approx(logits.log_softmax(-1).max()), 5)
