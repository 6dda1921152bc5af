"""`metacog/` through Inspect's own interface."""

import asyncio
import base64
import json
import shutil
from collections import Counter

import numpy as np
import pytest
import safetensors.numpy
import torch
from inspect_ai import eval
from inspect_ai.model import ChatMessageUser, GenerateConfig, get_model
from plain_forward import plain_logprobs
from tiny_models import FAMILIES, save_tiny_model, tiny_model, tiny_tokenizer
from transformers import AutoModelForCausalLM, AutoTokenizer

from inspect_metacog.errors import MetacogError
from inspect_metacog.providers.local import LocalModelAPI, from_hf
from inspect_metacog.records import KEY

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
MEASURED = {"max_tokens": 8, "logprobs": True, "top_logprobs": 20}
QUESTION = "Is the claim barred?"
MESSAGE = f"  [1] 時効は五年である。\n\n{QUESTION}\n\nAnswer yes or no.\n"


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return {name: str(save_tiny_model(name, tmp_path_factory.mktemp(name))) for name in FAMILIES}


def ask(api, text=MESSAGE, **config):
    config = GenerateConfig(**MEASURED | config)
    return asyncio.run(api.generate([ChatMessageUser(content=text)], [], "none", config))


def reference(name, text=MESSAGE):
    tokenizer = AutoTokenizer.from_pretrained(name)
    prompt = tokenizer.apply_chat_template(
        [{"role": "user", "content": text}], add_generation_prompt=True, tokenize=False
    )
    return AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32), tokenizer, prompt


def tokens_of(output, choice=0):
    return output.choices[choice].logprobs.content


def test_smollm2_matches_transformers_generate():
    text = "こんにちは"
    model, tokenizer, prompt = reference(SMOL, text)
    ids = tokenizer.encode(prompt, add_special_tokens=False)
    expected = model.generate(torch.tensor([ids]), max_new_tokens=12, do_sample=False)[0].tolist()
    answer = [id for id in expected[len(ids) :] if id != tokenizer.eos_token_id]
    output = ask(LocalModelAPI(SMOL, dtype="float32"), text, max_tokens=12)
    assert output.completion == tokenizer.decode(answer) and not output.completion.isascii()
    rows = plain_logprobs(model, ids + answer)[len(ids) - 1 : -1]
    for token, row in zip(tokens_of(output), rows, strict=True):
        assert token.logprob == pytest.approx(row.max().item(), abs=1e-4)
        top = [entry.logprob for entry in token.top_logprobs]
        assert top == pytest.approx(row.topk(20).values.tolist(), abs=1e-4)
    spelled = bytes(byte for token in tokens_of(output) for byte in token.bytes)
    assert spelled.decode(errors="replace") == output.completion
    assert (output.usage.input_tokens, output.usage.reasoning_tokens) == (len(ids), 0)


@pytest.mark.parametrize("family", FAMILIES)
def test_readouts_cover_the_question_alone(folders, family):
    model, tokenizer, prompt = reference(folders[family])
    ids = tokenizer.encode(prompt, add_special_tokens=False)
    start = len(tokenizer.encode(prompt[: prompt.index(QUESTION)], add_special_tokens=False))
    end = start + len(QUESTION)  # these tokenizers spend one token on each ASCII character
    span = [MESSAGE.index(QUESTION), MESSAGE.index(QUESTION) + len(QUESTION)]
    api = LocalModelAPI(folders[family])
    for _ in ("computed", "from the cache"):
        output = ask(api, extra_body={"readouts": {"span": span}})
        readouts = output.metadata["readouts"]
        surprisal = -plain_logprobs(model, ids)[range(start - 1, end - 1), ids[start:end]].mean()
        assert readouts["span_surprisal"] == pytest.approx(surprisal.item(), abs=1e-4)
        assert len(readouts["full_entropy"]) == len(tokens_of(output))
        tensors = safetensors.numpy.load(base64.b64decode(readouts["activations"]))
        states = torch.cat(model(torch.tensor([ids]), output_hidden_states=True).hidden_states)
        expected = {
            "last_prompt_token": states[:, -1],
            "question_mean": states[:, start:end].mean(1),
        }
        for name, value in expected.items():
            assert tensors[name] == pytest.approx(value.detach().numpy(), rel=1e-3, abs=1e-3)
    without = ask(api, extra_body={"readouts": {"span": None}}).metadata["readouts"]
    assert without["span_surprisal"] is None
    assert ask(api).metadata is None


@pytest.mark.parametrize("family", ["qwen3", "gemma4"])
def test_the_answer_is_measured_after_the_thinking_budget(folders, family):
    api = LocalModelAPI(folders[family])
    arm = {"chat_template_kwargs": {"enable_thinking": True}}
    output = ask(api, extra_body=arm, reasoning_tokens=5)
    assert api.thinks and output.usage.reasoning_tokens == 5
    assert [part.type for part in output.message.content] == ["reasoning", "text"]

    model, tokenizer, _ = reference(folders[family])
    prompt = tokenizer.apply_chat_template(
        [{"role": "user", "content": MESSAGE}],
        add_generation_prompt=True,
        tokenize=False,
        enable_thinking=True,
    )
    opening, closing = {
        "qwen3": ("<think>\n", "</think>\n\n"),
        "gemma4": ("<|channel>thought\n", "<channel|>"),
    }[family]
    ids = tokenizer.encode(prompt + opening, add_special_tokens=False)
    for _ in range(5):
        ids.append(plain_logprobs(model, ids)[-1].argmax().item())
    ids += tokenizer.encode(closing, add_special_tokens=False)
    while not tokenizer.decode(blank := plain_logprobs(model, ids)[-1].argmax().item()).strip():
        ids.append(blank)
    for token in tokens_of(output):
        best = plain_logprobs(model, ids)[-1].max(-1)
        assert token.logprob == pytest.approx(best.values.item(), abs=1e-4)
        ids.append(best.indices.item())
    assert (len(tokens_of(output)), output.stop_reason) == (8, "max_tokens")

    off = ask(api, extra_body={"chat_template_kwargs": {"enable_thinking": False}})
    assert off.usage.reasoning_tokens == 0


def test_a_model_without_markers_does_not_think(folders):
    api = LocalModelAPI(folders["llama"])
    output = ask(api, extra_body={"chat_template_kwargs": {"enable_thinking": True}})
    assert not api.thinks and output.usage.reasoning_tokens == 0


@pytest.mark.parametrize("cut", [{"top_k": 3}, {"top_p": 0.5}])
def test_sampling_follows_the_tempered_distribution_and_reports_raw_logprobs(folders, cut):
    model, tokenizer, prompt = reference(folders["llama"])
    row = plain_logprobs(model, tokenizer.encode(prompt, add_special_tokens=False))[-1]
    raw = row.sort(descending=True).values
    tempered = (raw / 0.4).softmax(-1)
    allowed = cut.get("top_k") or int((tempered.cumsum(0) < 0.5).sum()) + 1
    config = {"max_tokens": 1, "temperature": 0.4, "seed": 1, "num_choices": 600} | cut
    output = ask(LocalModelAPI(folders["llama"]), **config)
    drawn = torch.tensor([tokens_of(output, i)[0].logprob for i in range(600)])
    errors, ranks = (drawn[:, None] - raw).abs().min(-1)
    counts = Counter(ranks.tolist())
    assert errors.max() < 1e-4 and allowed > 1 and set(counts) == set(range(allowed))
    expected = tempered[:allowed] / tempered[:allowed].sum()
    assert [counts[i] / 600 for i in range(allowed)] == pytest.approx(expected.tolist(), abs=0.06)


def test_a_seed_repeats_and_choices_differ(folders):
    api = LocalModelAPI(folders["llama"])

    def texts(seed):
        output = ask(api, temperature=1.0, seed=seed, num_choices=3)
        return [choice.message.text for choice in output.choices]

    assert texts(1) == texts(1) != texts(2)
    assert len(set(texts(1))) == 3 and texts(None) != texts(None)


def test_hf_gives_the_same_values(folders):
    hf = get_model(f"hf/{folders['gemma4']}", memoize=False).api
    ours, theirs = ask(LocalModelAPI(folders["gemma4"])), ask(from_hf(hf))
    assert theirs.completion == ours.completion
    expected = [token.logprob for token in tokens_of(ours)]
    assert [token.logprob for token in tokens_of(theirs)] == pytest.approx(expected, abs=1e-4)
    assert hf.model.config._attn_implementation == "sdpa"


def test_hf_keeps_its_chat_template_argument(folders):
    hf = get_model(f"hf/{folders['llama']}", chat_template="{{ messages[0].content }}!").api
    assert ask(from_hf(hf), "abc").usage.input_tokens == 4


def test_an_over_long_prompt_is_reported_without_raising(folders):
    output = ask(LocalModelAPI(folders["llama"]), "x" * 9000)
    assert (output.stop_reason, output.completion, tokens_of(output)) == ("model_length", "", [])


def test_a_sample_beyond_memory_gets_an_error(tmp_path):
    folder = save_tiny_model("llama", tmp_path, max_position_embeddings=10**13)
    api = LocalModelAPI(str(folder))
    assert "Out of memory" in ask(api, max_tokens=10**12).error
    assert ask(api).error is None


def test_weights_load_once(tmp_path):
    folder = save_tiny_model("llama", tmp_path)
    first = ask(LocalModelAPI(str(folder)))
    (folder / "model.safetensors").unlink()
    again = LocalModelAPI(str(folder), config=GenerateConfig(max_tokens=3))
    assert ask(again).completion == first.completion


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "Cannot load"),
        ({"dtype": "int4"}, "dtype must be"),
        ({"device": "gpu"}, "device"),
        ({"device": "cpu", "device_map": "auto"}, "not both"),
    ],
)
def test_mistakes_are_named(tmp_path, arguments, cause):
    with pytest.raises(MetacogError, match=cause):
        LocalModelAPI(str(tmp_path), **arguments)


def test_a_subfolder_holds_the_tokenizer_too_and_a_device_map_is_followed(tmp_path):
    plain = LocalModelAPI(str(save_tiny_model("llama", tmp_path / "inner")))
    inner = LocalModelAPI(str(tmp_path), subfolder="inner", device_map="auto")
    assert inner.backend == plain.backend
    with pytest.raises(MetacogError, match="does not fit"):
        on_disk = {"model": "disk", "lm_head": "cpu"}
        LocalModelAPI(str(tmp_path / "inner"), device_map=on_disk, offload_folder=str(tmp_path))


def test_a_model_is_found_offline_in_a_cache_of_the_users_choice(tmp_path):
    repository, commit = tmp_path / "models--lab--tiny", "0" * 40
    plain = LocalModelAPI(str(save_tiny_model("llama", repository / "snapshots" / commit)))
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(commit)
    cached = LocalModelAPI("lab/tiny", cache_dir=str(tmp_path), local_files_only=True)
    assert cached.backend == plain.backend


def test_a_missing_quantisation_package_is_named(tmp_path):
    config = save_tiny_model("llama", tmp_path) / "config.json"
    quantised = {"quantization_config": {"quant_method": "bitsandbytes", "load_in_4bit": True}}
    config.write_text(json.dumps(json.loads(config.read_text()) | quantised))
    with pytest.raises(MetacogError, match=r"package that is missing.*bitsandbytes"):
        LocalModelAPI(str(tmp_path))


def test_a_message_that_cannot_be_encoded_fails_its_own_sample(folders):
    api = LocalModelAPI(folders["llama"])
    assert ask(api, "half of a pair: \ud83d").error and ask(api).error is None


def test_the_ending_reaches_the_model_and_the_cut_is_reported(folders):
    api, arm = LocalModelAPI(folders["qwen3"]), {"chat_template_kwargs": {"enable_thinking": True}}
    plain, ended = (
        ask(api, extra_body=arm | {"thinking_ending": ending}, reasoning_tokens=5)
        for ending in ("", "Time is up.")
    )
    assert plain.metadata == ended.metadata == {"thinking_cut": True}
    assert plain.message.content[0] == ended.message.content[0]
    assert tokens_of(plain) != tokens_of(ended)


def test_the_same_checkpoint_has_the_same_digest_by_any_path_provider_and_dtype(tmp_path):
    tiny_tokenizer("gemma4").save_pretrained(tmp_path / "a")
    tiny_model("gemma4").bfloat16().save_pretrained(tmp_path / "a")
    copy = shutil.copytree(tmp_path / "a", tmp_path / "b")
    apis = [
        LocalModelAPI(str(tmp_path / "a"), dtype="auto"),
        LocalModelAPI(str(copy), dtype="float32"),
        from_hf(get_model(f"hf/{copy}", memoize=False).api),
    ]
    assert len({api.backend.weights for api in apis}) == 1
    assert [api.backend.dtype for api in apis] == ["bfloat16", "float32", "bfloat16"]


def change_weights(change):
    def overwrite(folder):
        weights = safetensors.numpy.load((folder / "model.safetensors").read_bytes())
        head = weights["lm_head.weight"] = weights["lm_head.weight"].copy()
        change(head)
        safetensors.numpy.save_file(weights, folder / "model.safetensors", {"format": "pt"})

    return overwrite


def change_text(name, old, new):
    return lambda folder: (folder / name).write_text((folder / name).read_text().replace(old, new))


OVERWRITES = {
    "one weight": change_weights(lambda head: head[200, 40:41].fill(0.5)),
    "the sign of a row": change_weights(lambda head: np.negative(head[7], out=head[7])),
    "config": change_text("config.json", '"rms_norm_eps": 1e-06', '"rms_norm_eps": 0.1'),
    "tokenizer": change_text("tokenizer.json", "<|im_start|>", "<|im_begin|>"),
    "template": change_text("chat_template.jinja", "assistant", "model"),
}


@pytest.mark.parametrize("name", OVERWRITES)
def test_an_overwritten_folder_is_another_model(tmp_path, name):
    folder = save_tiny_model("llama", tmp_path / "model")
    kept = LocalModelAPI(str(folder))
    before, old = kept.backend, tokens_of(ask(kept, top_logprobs=320))
    OVERWRITES[name](folder)
    fresh = LocalModelAPI(str(shutil.copytree(folder, tmp_path / "copy")))
    for api in (LocalModelAPI(str(folder)), kept):
        assert api.backend == fresh.backend != before
        assert ask(api).completion == ask(fresh).completion
        assert tokens_of(ask(api, top_logprobs=320)) != old


def test_a_relative_folder_is_not_mistaken_for_another(tmp_path, monkeypatch):
    apis = []
    for family in ("llama", "qwen3"):
        monkeypatch.chdir(save_tiny_model(family, tmp_path / family / "model").parent)
        apis.append(LocalModelAPI("model"))
    assert apis[0].backend != apis[1].backend


def test_a_request_meant_for_the_overwritten_weights_is_refused(tmp_path):
    api = LocalModelAPI(str(save_tiny_model("llama", tmp_path)))
    message = ChatMessageUser(content="?", metadata={KEY: {"backend": api.backend.model_dump()}})
    OVERWRITES["one weight"](tmp_path)
    assert api.backend.model_dump() != message.metadata[KEY]["backend"]
    with pytest.raises(MetacogError, match="overwritten"):
        asyncio.run(api.generate([message], [], "none", GenerateConfig()))


def test_a_second_eval_in_one_process_runs_and_records_the_new_weights(tmp_path):
    folder = save_tiny_model("llama", tmp_path / "model")

    def output():
        options = {"limit": 1, "log_dir": str(tmp_path / "logs"), "display": "none"}
        [log] = eval("inspect_metacog/missing_key_info", f"metacog/{folder}", **options)
        return log.samples[0].output

    first = output()
    change_weights(lambda head: np.negative(head, out=head))(folder)
    second = output()
    assert first.completion != second.completion
    assert first.metadata[KEY]["backend"]["weights"] != second.metadata[KEY]["backend"]["weights"]
