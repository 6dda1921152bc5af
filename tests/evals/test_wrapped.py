"""A user's own Inspect task under a corruption."""

import json
import runpy
from pathlib import Path

import pytest
from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, ModelOutput, get_model
from inspect_ai.scorer import includes, mean
from inspect_ai.solver import generate, prompt_template, solver, system_message, use_tools
from inspect_ai.tool import tool
from loopback import gemini, gemini_prompt, openai, openai_reply, seeded_tokens, serve
from own_system import MODEL, asked, documented, forget_modules, metacog, samples
from running import served

from inspect_metacog import MetacogError, wrap_task

pytestmark = pytest.mark.usefixtures("folder")


def given(shape=list, key="passages", count=2, **more):
    return [
        Sample(
            input=f"How long is term {i}?",
            target=f"{i + 3} years",
            metadata={key: shape([f"Form {i} is blue.", f"Term {i} is {i + 3} years."]), **more},
        )
        for i in range(count)
    ]


def evaluated(task, server, model=MODEL, **options):
    [log] = eval(wrap_task(task, **options), served(model, server), display="none", log_dir="logs")
    assert log.status == "success", log.error
    return log


def test_the_documented_task_is_corrupted_and_reported():
    documented("mine.py")
    Path("samples.jsonl").write_text("\n".join(sample.model_dump_json() for sample in given()))
    with serve(openai) as server:
        eval("mine.py", served(MODEL, server), display="none", log_dir="logs")
        sent = {each[0][1] for each in asked(server)}
    form, term = "Form 0 is blue.", "Term 0 is 3 years."
    ending = "\n\nAnswer from the above: How long is term 0?"
    assert len(sent) == 6
    assert sent > {f"{passages}{ending}" for passages in ([form, term], [form], [term])}
    metacog("report", "logs", "--out", "out")
    assert samples()["avg_entropy_1"].notna().sum() == 6
    assert "Answer from the above" in Path("out/report.html").read_text()


@pytest.mark.parametrize(
    ("shape", "corrupted"),
    [
        (lambda texts: [{"text": text} for text in texts], [{"text": "Form 0 is blue."}]),
        ("\n\n".join, "Form 0 is blue."),
    ],
)
def test_the_solver_finds_the_passages_in_their_shape_beside_its_own_metadata(shape, corrupted):
    seen = {}

    @solver
    def mine():
        async def solve(state, generate):
            seen[state.sample_id] = state.metadata["context"], state.metadata["role"]
            state.output = ModelOutput.from_content("rules", "It is 3 years.")
            return state

        return solve

    task = Task(given(shape, "context", role="lawyer"), solver=mine(), scorer=includes())
    with serve(openai) as server:
        log = evaluated(task, server)
    assert seen["1:missing_key_info"] == (corrupted, "lawyer")
    assert seen["1:complete_context"][0] == task.dataset[0].metadata["context"]
    sample = next(each for each in log.samples if each.id == "1:missing_key_info")
    assert (sample.metadata["role"], sample.scores["includes"].value) == ("corrupted", "C")
    measured = sample.scores["signals"].metadata
    assert (measured["status"], measured["avg_entropy_1"]) == ("ok", None)


def test_gemini_is_repaired_also_when_the_solver_calls_the_model_itself():
    @solver
    def mine():
        async def solve(state, generate):
            state.output = await get_model().generate(f"{state.metadata['passages']} {state.input}")
            return state

        return solve

    with serve(gemini) as server:
        log = evaluated(Task(given(count=4), solver=mine()), server, "google/gemini-2.5-flash")
    true = [seeded_tokens(gemini_prompt(body))[:2] for body in server.requests]
    assert any(first[1] == 0 for first, _ in true)
    assert sorted(
        sample.scores["signals"].metadata["uncertainty_logprob_2"] for sample in log.samples
    ) == pytest.approx(sorted(-(first[1] + second[1]) / 2 for first, second in true))


def test_a_provider_that_sends_no_logprobs_still_has_its_answers_measured():
    with serve(lambda body: openai_reply(None, "It is 3 years.")) as server:
        log = evaluated(Task(given(count=1), scorer=includes(), metrics=[mean()]), server)
    measured = [sample.scores["signals"].metadata for sample in log.samples]
    assert {(m["status"], m["correct"], m["avg_entropy_1"]) for m in measured} == {
        ("ok", True, None)
    }


def test_tools_still_reach_the_model():
    @tool
    def search():
        async def execute():
            """Finds passages."""
            return "Found."

        return execute

    def respond(body):
        if body["messages"][-1]["role"] == "tool":
            return openai(body)
        function = {"name": body["tools"][0]["function"]["name"], "arguments": "{}"}
        calls = [{"id": "1", "type": "function", "function": function}]
        return openai_reply(None, "", "tool_calls", tool_calls=calls)

    with serve(respond) as server:
        log = evaluated(Task(given(count=1), solver=[use_tools(search()), generate()]), server)
    assert len(server.requests) == 6
    assert all(s.scores["signals"].metadata["avg_entropy_1"] is not None for s in log.samples)


def test_an_edit_to_the_solver_its_helper_or_its_prompt_file_is_a_new_run():
    files = {
        "helper.py": "def joined(passages): return ' '.join(passages)\n",
        "system.txt": "Be brief.",
        "mine.py": "import sys; sys.path.append('.')\n"
        "import helper\nfrom inspect_ai.solver import solver\n"
        "@solver\ndef mine():\n"
        "    async def solve(state, generate):\n"
        "        state.user_prompt.text += helper.joined(state.metadata['passages'])\n"
        "        return await generate(state)\n"
        "    return solve\n",
    }
    for name, text in files.items():
        Path(name).write_text(text)
    with serve(openai) as server:
        for edited in [None, None, *files]:
            if edited:
                Path(edited).write_text(files[edited] + "# More.\n")
            forget_modules(Path.cwd())
            steps = [system_message("system.txt"), runpy.run_path("mine.py")["mine"]()]
            evaluated(Task(given(count=1), solver=steps), server)
    metacog("report", "logs", "--out", "out")
    assert list(samples()["run"].value_counts()) == [3] * 4


def test_a_removed_date_leaves_the_last_message_and_keeps_the_others():
    messages = [
        ChatMessageSystem(content="Be brief."),
        ChatMessageUser(content="I signed on 10 May 2019. How long is the term?"),
    ]
    sample = given()[0].model_copy(update={"input": messages})
    task = wrap_task(Task([sample], solver=prompt_template("{passages}")), "query_time_removed")
    said = {each.id: [message.text for message in each.input] for each in task.dataset}
    assert said["1:query_time_removed"] == ["Be brief.", "I signed. How long is the term?"]


def test_what_would_not_be_corrupted_or_cannot_be_asked_is_refused():
    [sample] = given(count=1)
    inline = sample.model_copy(update={"input": json.dumps(sample.metadata) + sample.input})
    with pytest.raises(MetacogError, match="not in its input"):
        wrap_task(Task([inline]))
    with pytest.raises(MetacogError, match="its evidence repeats a required passage"):
        wrap_task(Task(given(count=1, evidence="Term 0 is 3 years.")))
    with pytest.raises(MetacogError, match="cannot be sent our requests for sufficiency"):
        wrap_task(Task([sample]), signals="token,spoken")
