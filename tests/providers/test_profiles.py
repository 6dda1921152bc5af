"""What each provider is really sent, in each arm."""

import inspect

import anyio
import pytest
from inspect_ai.model import GenerateConfig, ModelAPI, get_model
from loopback import gemini, openai, serve
from running import KEY, served

from inspect_metacog.evals.asker import Asker, default_config
from inspect_metacog.prompts import render
from inspect_metacog.providers.adapt import backend_of
from inspect_metacog.providers.profiles import named_as_thinker, profile_of
from inspect_metacog.records import RequestOptions, Setup


def sent(name, reasoning, config=None, **options):
    setup = Setup(reasoning=reasoning, **options)
    with serve(gemini if name.startswith("google") else openai) as server:
        asker = Asker(served(name, server), setup, default_config(setup).merge(config or {}))
        anyio.run(asker.ask, render("May I?", ()))
    return server.requests


@pytest.mark.parametrize("provider", ["vllm", "sglang", "openai-api/local"])
@pytest.mark.parametrize("reasoning", [False, True])
def test_open_servers_get_the_chat_template_switch(provider, reasoning):
    [body] = sent(f"{provider}/Qwen3-{8 + reasoning}B", reasoning)
    assert body["chat_template_kwargs"] == {"enable_thinking": reasoning}
    assert (body["logprobs"], body["top_logprobs"], body["temperature"]) == (True, 20, 0)
    assert body["max_tokens"] == (2048 + 64 if reasoning else 64)


@pytest.mark.parametrize(("reasoning", "effort"), [(False, "none"), (True, "medium")])
def test_ollama_gets_a_reasoning_effort(reasoning, effort):
    [body] = sent("ollama/qwen3:8b", reasoning)
    assert body["reasoning_effort"] == effort


@pytest.mark.parametrize(("reasoning", "budget"), [(False, 0), (True, 2048)])
@pytest.mark.parametrize("name", ["google/gemini-2.5-flash", "google/vertex/gemini-2.5-flash"])
def test_gemini_gets_a_thinking_budget(name, reasoning, budget, monkeypatch):
    # With a key, Vertex never looks for default credentials.
    monkeypatch.setenv("VERTEX_API_KEY", KEY)
    [body] = sent(name, reasoning)
    config = body["generationConfig"]
    thinking = {key.replace("_", "").lower(): v for key, v in config["thinkingConfig"].items()}
    assert thinking["thinkingbudget"] == budget
    assert (config["responseLogprobs"], config["logprobs"]) == (True, 20)
    assert config["maxOutputTokens"] == budget + 64


@pytest.mark.parametrize(
    ("name", "budget", "effort"),
    [
        ("claude-3-7-sonnet-latest", 2048, None),
        ("claude-sonnet-4-20250514", 2048, None),
        ("claude-haiku-4-5", 2048, None),
        ("claude-opus-4-7", None, "medium"),
    ],
)
def test_claudes_budget_stays_under_the_token_limit(name, budget, effort):
    request = RequestOptions(purpose="answer", reasoning="own", thinks=True, thinking_budget=2048)
    config = profile_of("anthropic").config_for(
        name, default_config(Setup(logprobs=False)), request
    )
    assert (config.reasoning_tokens, config.reasoning_effort) == (budget, effort)
    assert config.max_tokens > 2048


def test_openai_is_sent_no_field_that_it_does_not_know():
    [body] = sent("openai/gpt-4.1", False)
    assert set(body) == {
        "model",
        "messages",
        "max_tokens",
        "temperature",
        "logprobs",
        "top_logprobs",
    }


def test_a_model_without_thinking_gets_a_turn_to_think():
    think, answer = sent("openai-api/local/llama", True, thinking_budget=32)
    assert "logprobs" not in think
    assert think["max_tokens"] == 32
    assert "Think step by step" in think["messages"][0]["content"]
    assert [message["role"] for message in answer["messages"]] == ["user", "assistant", "user"]
    assert "Start your reply" in answer["messages"][2]["content"]
    assert answer["top_logprobs"] == 20


def test_a_users_own_settings_are_kept():
    config = GenerateConfig(max_tokens=10, extra_body={"chat_template_kwargs": {"a": 1}, "b": 2})
    [body] = sent("vllm/alias", False, config)
    assert body["chat_template_kwargs"] == {"a": 1, "enable_thinking": False}
    assert (body["b"], body["max_tokens"]) == (2, 10)


def test_without_logprobs_none_are_requested():
    [body] = sent("google/gemini-2.5-flash", False, logprobs=False)
    assert not {"responseLogprobs", "logprobs"} & set(body["generationConfig"])


def test_other_tasks_requests_pass_unchanged():
    with serve(openai) as server:
        model = get_model("vllm/Qwen3-32B", base_url=server.url, api_key=KEY, memoize=False)
        Asker(model, Setup())
        anyio.run(lambda: model.generate("Hello", config=GenerateConfig(max_tokens=32)))
    assert "chat_template_kwargs" not in server.requests[0]
    assert server.requests[0]["max_tokens"] == 32


def test_which_names_have_thinking_of_their_own():
    thinkers = "gemini-2.5-flash gemini-3-pro gemma-4-E2B-it Qwen/Qwen3-8B qwen3:8b o3 gpt-5.1"
    others = "gemini-2.0-flash gemma-3-4b-it Qwen2.5-7B Qwen3-4B-Instruct-2507 gpt-4o SmolLM2-135M"
    assert all(map(named_as_thinker, [*thinkers.split(), "claude-sonnet-4-5"]))
    assert not any(map(named_as_thinker, [*others.split(), "claude-3-5-haiku"]))


@pytest.mark.parametrize("reasoning", [False, True])
@pytest.mark.parametrize(
    ("name", "switch"), [("SmolLM3-3B", "enable_thinking"), ("granite-3.3-2b-instruct", "thinking")]
)
def test_a_served_family_gets_its_templates_own_switch(name, switch, reasoning):
    [body] = sent(f"openai-api/local/{name}", reasoning)
    assert body["chat_template_kwargs"] == {switch: reasoning}


@pytest.mark.parametrize("host", ["groq", "cerebras"])
def test_hosts_known_to_reject_template_arguments_get_an_effort(host):
    [body] = sent(f"openai-api/{host}/qwen3-32b", False)
    assert "chat_template_kwargs" not in body
    assert body["reasoning_effort"] == "none"


@pytest.mark.parametrize(
    "rejected", [["chat_template_kwargs"], ["chat_template_kwargs", "reasoning_effort"]]
)
def test_a_rejected_switch_is_sent_once(rejected):
    def respond(body):
        unknown = [name for name in rejected if name in body]
        error = 400, {"error": {"message": f"property {unknown} is unsupported"}}
        return error if unknown else openai(body)

    async def ask_twice():
        return [await asker.ask(render(question, ())) for question in ("May I?", "Must I?")]

    with serve(respond) as server:
        asker = Asker(served("openai-api/host/qwen3", server), Setup(), default_config(Setup()))
        assert not any(exchange.output.error for exchange in anyio.run(ask_twice))
    assert len(server.requests) == 2 + len(rejected)
    assert ("reasoning_effort" in server.requests[-1]) == ("reasoning_effort" not in rejected)


def test_without_logprobs_a_server_writes_as_much_as_a_local_model():
    [body] = sent("openai-api/local/llama", False, logprobs=False)
    assert body["max_tokens"] == 32


def test_openrouter_is_told_not_to_shorten_the_prompt():
    [body] = sent("openrouter/meta-llama/llama-3.3-70b-instruct", False)
    assert body["transforms"] == []


def test_the_owner_of_a_gemini_model_keeps_streaming():
    with serve(gemini) as server:
        options = {"base_url": server.url, "api_key": KEY, "memoize": False, "streaming": True}
        model = get_model("google/gemini-2.5-flash", **options)
        asker = Asker(model, Setup(), default_config(Setup()))
        output = anyio.run(asker.ask, render("May I?", ())).output
    assert output.choices[0].logprobs.content
    assert model.api.streaming is True


@pytest.mark.parametrize("provider", ["vllm", "sglang"])
def test_a_servers_address_is_known_before_the_first_request(provider):
    """Fails if Inspect renames the attributes that the profiles' `address` reads."""
    with serve(openai) as server:
        model = served(f"{provider}/addressed", server)
        before = backend_of(model)
        anyio.run(Asker(model, Setup()).ask, render("May I?", ()))
    assert before.base_url == backend_of(model).base_url == server.url
    vars(model.api)["server_found"] = False
    if provider == "vllm":
        model.api._server.process = "started by Inspect"
    started = backend_of(model)
    if provider == "vllm":
        model.api._server.process = None
    assert started.base_url is None


def test_inspect_still_has_the_hooks_that_adapt_wraps():
    changed = "Inspect has changed a hook that providers/adapt.py wraps"
    parameters = [*inspect.signature(ModelAPI.generate).parameters]
    assert parameters == ["self", "input", "tools", "tool_choice", "config"], changed
    with serve(openai) as server:
        model = served("openai-api/local/llama", server)
        assert hasattr(model.api, "chat_choices_from_completion"), changed
        output = anyio.run(Asker(model, Setup()).ask, render("May I?", ())).output
    assert "metacog" in (output.metadata or {}), changed
