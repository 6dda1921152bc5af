"""The engine gives what a plain forward pass gives, whatever else is in the batch."""

from functools import cache
from itertools import chain

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_forward import assert_greedy, plain_logprobs
from plain_forward import random_tokens as text
from tiny_models import FAMILIES, GEMMA4_SHAPE, WINDOW, tiny_config, tiny_model
from transformers import AutoModelForCausalLM, Gemma4Config

from inspect_metacog.engine import Engine, GenerationRequest, scheduler
from inspect_metacog.engine.limits import BatchLimits

model_of = cache(tiny_model)


def run(engine, requests):
    return [future.result(60) for future in [engine.submit(request) for request in requests]]


def assert_readouts(model, request, reply):
    with torch.inference_mode():
        output = model(torch.tensor([request.prompt]), output_hidden_states=True)
    states = torch.cat(output.hidden_states)
    torch.testing.assert_close(reply.last_prompt_state, states[:, -1], atol=1e-4, rtol=1e-4)
    rows = plain_logprobs(model, request.prompt + [token.id for token in reply.answer])
    entropies = -(rows.exp() * rows).sum(-1)[len(request.prompt) - 1 : -1]
    assert [token.entropy for token in reply.answer] == pytest.approx(entropies.tolist(), abs=1e-4)
    if request.span is None:
        assert reply.span_surprisal is None and reply.span_mean_state is None
        return
    start, end = request.span
    surprisal = -rows[range(start - 1, end - 1), request.prompt[start:end]].mean().item()
    assert reply.span_surprisal == pytest.approx(surprisal, abs=1e-4)
    mean = states[:, start:end].mean(1)
    torch.testing.assert_close(reply.span_mean_state, mean, atol=1e-4, rtol=1e-4)


def test_replies_that_outgrow_the_memory_take_turns(monkeypatch):
    monkeypatch.setattr(scheduler, "_GROWTH", 4)
    model, held = model_of("llama"), []
    forward = scheduler.Scheduler._forward

    def watched(self):
        held.append([len(entry.sequence.tokens) for entry in self._running])
        forward(self)

    monkeypatch.setattr(scheduler.Scheduler, "_forward", watched)
    requests = [
        GenerationRequest(text(seed, 10), 40, top_logprobs=5, readouts=True, span=(2, 8))
        for seed in range(4)
    ]
    replies = run(Engine(model, BatchLimits(64, 8, 60, 0, 100, 16)), requests)
    assert max(map(len, held)) == 4
    assert max(map(sum, held)) <= 100
    for request, reply in zip(requests, replies, strict=True):
        assert_greedy(model, request.prompt, reply.answer)
        assert_readouts(model, request, reply)


@st.composite
def related_requests(draw):
    """Prompts made of the same few passages, so that they share prefixes of every kind."""
    passages = [text(seed, length) for seed, length in enumerate((1, 7, 33, 70, 130))]
    prompt = list(chain(*draw(st.lists(st.sampled_from(passages), min_size=1, max_size=3))))
    spans = [(a, b) for a, b in [(1, 2), (5, 30), (20, 140), (3, len(prompt))] if a < b]
    span = draw(st.sampled_from([None, *(span for span in spans if span[1] <= len(prompt))]))
    tokens, readouts = draw(st.sampled_from([1, 3, 12])), draw(st.booleans())
    return GenerationRequest(prompt, tokens, top_logprobs=5, readouts=readouts, span=span)


@pytest.mark.parametrize("family", FAMILIES)
@settings(max_examples=12)
@given(
    waves=st.lists(st.lists(related_requests(), min_size=1, max_size=7), min_size=1, max_size=2),
    step_tokens=st.sampled_from([19, 100, 768]),
    sequences=st.sampled_from([2, 128]),
    cached_tokens=st.sampled_from([0, 300, 10_000]),
)
def test_any_order_batch_and_cache(family, waves, step_tokens, sequences, cached_tokens):
    model = model_of(family)
    engine = Engine(model, BatchLimits(step_tokens, sequences, 10_000, cached_tokens, 10_000, 16))
    assert engine.packed
    for requests in waves:
        for request, reply in zip(requests, run(engine, requests), strict=True):
            assert len(reply.answer) == request.max_tokens
            assert_greedy(model, request.prompt, reply.answer)
            if request.readouts:
                assert_readouts(model, request, reply)


@pytest.mark.parametrize("family", FAMILIES)
def test_long_replies_move_between_buffers(family):
    model = model_of(family)
    requests = [
        GenerationRequest(text(n, 3 * WINDOW + n), 10 + 4 * n, top_logprobs=20) for n in range(24)
    ]
    for request, reply in zip(requests, run(Engine(model), requests), strict=True):
        assert_greedy(model, request.prompt, reply.answer)


def test_shared_tokens_are_computed_once_and_their_readouts_carry_over():
    model, context, question = model_of("gemma4"), text(0, 200), text(1, 30)
    endings = [text(2, 10), text(3, 10), text(2, 10)]
    requests = [
        GenerationRequest(context + question + e, 4, readouts=True, span=(200, 230))
        for e in endings
    ]
    requests.append(
        GenerationRequest(context + question[:20] + text(4, 9), readouts=True, span=(200, 225))
    )
    replies = run(Engine(model), requests)
    assert [reply.reused for reply in replies] == [0, 230, 239, 199]
    for request, reply in zip(requests, replies, strict=True):
        assert_readouts(model, request, reply)


def test_a_next_turn_reuses_the_generated_tokens():
    model, prompt = model_of("gemma4"), text(0, 50)
    engine = Engine(model)
    [first] = run(engine, [GenerationRequest(prompt, 40)])
    conversation = prompt + [token.id for token in first.answer] + text(1, 8)
    [second] = run(engine, [GenerationRequest(conversation, 5, top_logprobs=20)])
    assert second.reused == 89
    assert_greedy(model, conversation, second.answer)


def multimodal_gemma4():
    """The class that real Gemma 4 checkpoints load as."""
    config = Gemma4Config(text_config=tiny_config("gemma4"), vision_config=None, audio_config=None)
    torch.manual_seed(0)
    return AutoModelForCausalLM.from_config(config).eval()


LONGROPE = {
    "rope_type": "longrope",
    "rope_theta": 10_000.0,
    "short_factor": [1.0] * 8,
    "long_factor": [4.0] * 8,
    "original_max_position_embeddings": 52,
}
ARCHITECTURES = {
    "multimodal gemma4": (True, multimodal_gemma4),
    "gemma4, no sharing": (True, lambda: tiny_model("gemma4", num_kv_shared_layers=0)),
    "gemma3": (True, lambda: tiny_model("gemma3_text", **GEMMA4_SHAPE)),
    "mistral": (True, lambda: tiny_model("mistral", sliding_window=WINDOW)),
    "mixtral": (True, lambda: tiny_model("mixtral")),
    "gpt2": (True, lambda: tiny_model("gpt2")),
    "capped attention": (False, lambda: tiny_model("gemma2", sliding_window=WINDOW)),
    "attention sinks": (False, lambda: tiny_model("gpt_oss", num_local_experts=4)),
    "convolutions": (False, lambda: tiny_model("lfm2", layer_types=["conv", "full_attention"])),
    "alibi": (False, lambda: tiny_model("bloom")),
    "recurrent": (False, lambda: tiny_model("mamba")),
    "longrope": (
        False,
        lambda: tiny_model("phi3", rope_parameters=LONGROPE, original_max_position_embeddings=52),
    ),
}


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_other_architectures(name):
    packed, build = ARCHITECTURES[name]
    model = build()
    engine = Engine(model)
    assert engine.packed == packed
    requests = [
        GenerationRequest(
            text(0, 40) + text(n, 3 + n), 6, top_logprobs=5, readouts=True, span=(30, 43)
        )
        for n in range(3)
    ]
    for request, reply in zip(requests, run(engine, requests), strict=True):
        assert_greedy(model, request.prompt, reply.answer)
        assert_readouts(model, request, reply)


def test_longrope_rereads_its_cache_where_positions_change():
    model, prompt = ARCHITECTURES["longrope"][1](), text(0, 50)
    [reply] = run(Engine(model), [GenerationRequest(prompt, 6, top_logprobs=5)])
    for count, token in enumerate(reply.answer):
        row = plain_logprobs(model, prompt + [earlier.id for earlier in reply.answer[:count]])[-1]
        assert token.logprob == pytest.approx(row.max().item(), abs=1e-4)


def test_a_model_that_mixes_tokens_outside_attention_is_not_packed():
    model = tiny_model("llama")
    model.model.layers[0].mlp.register_forward_hook(lambda _, __, out: out.cumsum(1))
    assert not Engine(model).packed
