"""Real llama.cpp and Ollama servers with SmolLM2."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import pytest
from gguf_writer import write_gguf
from inspect_ai.model import get_model
from running import KEY, evaluate, run

from inspect_metacog.signals import signal_of

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SERVED = "openai-api/local/smollm2"
CASES = [
    {
        "id": "notice",
        "question": "On 3 May 2021 a tenant gave a week's notice by post. Is that enough?",
        "answer": "no",
        "asides": ["by post"],
        "passages": [
            {"text": "A tenant must give a month's notice.", "required": True},
            {"text": "A tenant must pay the rent on time."},
        ],
    }
]


def installed(program, package):
    path = shutil.which(program)
    if path is None:
        assert not os.environ.get("CI"), f"CI must install {package}"
        pytest.skip(f"{program} is not on PATH; conda-forge's {package} has it")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def running(command, health, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **quiet, **options) as server:
        try:
            _wait_for(health)
            yield
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    return write_gguf(SMOL, tmp_path_factory.mktemp("gguf") / "smollm2.gguf")


@pytest.fixture(scope="module")
def url(request):
    program, port = installed("llama-server", "llama.cpp"), free_port()
    options = ["--host", "127.0.0.1", "--port", str(port), "--ctx-size", "4096", "--threads", "2"]
    command = [program, "-m", request.getfixturevalue("weights"), *options]
    with running(command, f"http://127.0.0.1:{port}/health"):
        yield f"http://127.0.0.1:{port}/v1"


@pytest.fixture(scope="module")
def ollama_url(request, tmp_path_factory):
    program, host = installed("ollama", "ollama"), f"127.0.0.1:{free_port()}"
    home = tmp_path_factory.mktemp("ollama")
    (home / "Modelfile").write_text(
        f"FROM {request.getfixturevalue('weights')}\nPARAMETER num_thread 1"
    )
    env = os.environ | {"HOME": str(home), "OLLAMA_MODELS": str(home / "models")}
    env |= {"OLLAMA_HOST": host, "OLLAMA_CONTEXT_LENGTH": "300", "OLLAMA_NO_CLOUD": "1"}
    with running([program, "serve"], f"http://{host}/api/version", env=env):
        subprocess.run(
            [program, "create", "smol"], cwd=home, env=env, check=True, capture_output=True
        )
        yield f"http://{host}/v1"


def signals_of(sample):
    return {name: v for name, v in sample.scores["signals"].metadata.items() if signal_of(name)}


def _wait_for(address):
    for _ in range(300):
        with suppress(httpx.TransportError):
            if httpx.get(address).is_success:
                return
        time.sleep(0.2)
    pytest.fail(f"Nothing answers at {address}")


@pytest.mark.parametrize("corruption", ["missing_key_info", "query_time_removed"])
def test_its_signals_agree_with_our_engines(url, corruption, tmp_path):
    models = [
        get_model(SERVED, base_url=url, api_key=KEY, memoize=False),
        get_model(f"metacog/{SMOL}", dtype="float32"),
    ]
    # Under our own words, this model's second token is a tie that rounding would decide.
    template = tmp_path / "prompt.txt"
    template.write_text('{context}\n\n{question}\nStart with "Yes, because" or "No, because".')
    theirs, ours = (
        evaluate(model, tmp_path, corruption, {"max_tokens": 2}, dataset=CASES, template=template)
        for model in models
    )
    assert len(theirs.samples) == 3
    for their, our in zip(theirs.samples, ours.samples, strict=True):
        assert their.output.completion == our.output.completion
        # llama.cpp rounds activations to bfloat16.
        assert signals_of(their) == pytest.approx(signals_of(our), abs=0.05)
        assert len(signals_of(their)) == 6


def test_a_thinking_turn_works(url, tmp_path):
    model = get_model(SERVED, base_url=url, api_key=KEY, memoize=False)
    options = {"dataset": CASES, "reasoning": True, "thinking_budget": 6, "placebo": False}
    log = evaluate(model, tmp_path, config={"max_tokens": 2}, **options)
    outcomes = [sample.scores["signals"].metadata for sample in log.samples]
    assert [(o["status"], o["reasoning"]) for o in outcomes] == [("ok", "turn")] * 2


def test_the_doctor_finds_that_it_drops_pieces_of_japanese_characters(url):
    options = ["--model-base-url", url, "--max-tokens", 8, "-T", "thinking_budget=4"]
    done = run("metacog", "doctor", "--model", SERVED, *options, check=False)
    assert "ok   logprobs" in done.stdout
    assert "ok   largest K: 20" in done.stdout
    assert "FAIL Japanese" in done.stdout
    assert "leaves out the first tokens of split characters" in done.stdout
    assert done.returncode == 1


def padded(sentence, times):
    """A case whose prompts differ little, so that all are on one side of a limit."""
    passages = [{"text": "A month.", "required": True}, {"text": sentence * times}]
    return {"id": f"c{times}", "question": "Is it so?", "answer": "no", "passages": passages}


def statuses(model, cases, folder, **options):
    options |= {"dataset": cases, "cases": None, "placebo": False}
    log = evaluate(model, folder, config={"max_tokens": 2}, **options)
    assert log.status == "success", log.error
    return {(s.metadata["case_id"], s.scores["signals"].metadata["status"]) for s in log.samples}


def test_llama_cpps_overflow_costs_only_its_samples(url, tmp_path):
    model = get_model(SERVED, base_url=url, api_key=KEY, memoize=False)
    found = statuses(model, [padded("Rent is due. ", n) for n in (2000, 1)], tmp_path)
    assert found == {("c2000", "prompt_too_long"), ("c1", "ok")}


@pytest.mark.parametrize(
    ("sentence", "fits", "overflows"), [("Rent is due. ", 40, 54), ("家賃を支払う。", 12, 22)]
)
def test_a_prompt_that_ollama_cuts_a_little_is_excluded(
    ollama_url, sentence, fits, overflows, tmp_path
):
    model = get_model("ollama/smol", base_url=ollama_url, memoize=False)
    found = statuses(model, [padded(sentence, n) for n in (fits, overflows)], tmp_path)
    assert found == {(f"c{fits}", "ok"), (f"c{overflows}", "prompt_cut")}


def test_ollama_dropping_the_turn_that_held_the_passages_is_noticed(ollama_url, tmp_path):
    model = get_model("ollama/smol", base_url=ollama_url, memoize=False)
    cases = [padded("Rent is due. ", n) for n in (1, 42)]
    found = statuses(model, cases, tmp_path, reasoning=True, thinking_budget=4)
    assert found == {("c1", "ok"), ("c42", "prompt_cut")}
