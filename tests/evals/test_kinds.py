"""Each kind of answer through a task, against a server that replies by rule."""

import math
import random
import re

import pytest
from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from loopback import openai_prompt, openai_reply, serve
from running import evaluate, header_of, served

from inspect_metacog import Detector, MetacogError, analyse, calibrate
from inspect_metacog.cases.load import load_cases, save_cases
from inspect_metacog.corruptions import BUILT_IN
from inspect_metacog.detector.guarded import guarded
from inspect_metacog.grid import grid_of

MODEL = "openai-api/local/llama"
CHOICES = ["Rome", "Oslo", "Lima"]


def speaking(say):
    """A server whose tokens are the words of `say(prompt)`, less sure without the key passage."""

    def respond(body):
        prompt, limit = openai_prompt(body), body["max_tokens"]
        p = random.Random(prompt).uniform(*((0.9, 0.99) if "Key:" in prompt else (0.55, 0.7)))
        words = re.findall(r" ?\w+|\W", say(prompt))
        rivals = ["C", *(f"r{rank}" for rank in range(2, 20))]
        top = [(text, math.log((1 - p) / 2**rank)) for rank, text in enumerate(rivals, 1)]
        tokens = [(word, math.log(p), [(word, math.log(p)), *top]) for word in words[:limit]]
        finish = "length" if words[limit:] else "stop"
        return openai_reply(
            tokens if body.get("logprobs") else None, "".join(words[:limit]), finish
        )

    return serve(respond)


def case(number=0, **fields):
    passages = [{"text": f"Key: treaty {number} is filed.", "required": True}, "Treaties end."]
    return {"id": f"c{number}", "question": f"Where is {number}?", "passages": passages} | fields


def complete(folder, rows, reply, **options):
    """The log, and the scores of each case's complete prompt."""
    with speaking(reply if callable(reply) else lambda prompt: reply) as server:
        log = evaluate(served(MODEL, server), folder, dataset=rows, cases=None, **options)
    assert log.status == "success", log.error
    return log, [s.scores for s in log.samples if s.id.endswith("complete_context")]


def marks(scores):
    return [(s["signals"].metadata["correct"], s["signals"].metadata["unmarked"]) for s in scores]


def test_free_text_is_marked_or_left_with_its_reason(tmp_path):
    answers = [
        {"answer": "Oslo"},
        {"answer": "Rome"},
        {"answer": "Christiania", "other_answers": ["Oslo"]},
        {"answer": "It is filed in the city of Oslo."},
        {"answer": "no"},
        {},
    ]
    rows = [case(number, **each) for number, each in enumerate(answers)]
    _, scores = complete(tmp_path, rows, "It is in Oslo, not in Rome, and no other city.")
    unmarked = [(None, "long_gold"), (None, "unparsed"), (None, "no_gold")]
    assert marks(scores) == [(True, None), (False, None), (True, None), *unmarked]
    assert [s["correct"].value for s in scores[:3]] == ["C", "I", "C"]
    assert [(None, s["correct"].reason) for s in scores[3:]] == unmarked


def test_a_late_answer_is_read_while_token_signals_stay_over_the_first_n(tmp_path):
    reply = "Well" + " well" * 100 + " Oslo."
    _, [scores] = complete(tmp_path, [case(answer="Oslo")], reply)
    assert marks([scores]) == [(True, None)]
    assert (
        max(name for name in scores["signals"].metadata if re.fullmatch(r"avg_entropy_\d\d+", name))
        == "avg_entropy_32"
    )
    _, cut = complete(tmp_path, [case(answer="Oslo")], reply, config={"max_tokens": 32})
    assert marks(cut) == [(None, "cut")]


def test_a_long_japanese_answer_reaches_the_table_of_samples(tmp_path):
    log, _ = complete(tmp_path, [case()], "あ" * 3000 + "。")
    assert set(analyse([log.location]).samples["answer"]) == {"あ" * 999 + "…"}


def test_without_gold_the_header_has_no_stage_2(tmp_path):
    log, _ = complete(tmp_path, [case(0), case(1)], "In Oslo.")
    assert set(header_of(log)["avg_entropy_1"]) == {"Stage 1", "Placebo"}
    assert not log.eval.metadata["metacog"]["with_gold"]


@pytest.mark.parametrize("logprobs", [True, False])
def test_an_abstention_is_no_answer_with_or_without_logprobs(tmp_path, logprobs):
    def say(prompt):
        return "In Oslo." if "Key:" in prompt else "The passages do not say where."

    log, _ = complete(tmp_path, [case(answer="Oslo")], say, logprobs=logprobs)
    for sample in log.samples:
        gone = sample.metadata["role"] == "corrupted"
        assert sample.scores["behaviour"].value["abstains"] == gone
        assert marks([sample.scores]) == [(None, "abstains") if gone else (True, None)]


def test_a_grader_marks_a_long_answer_once_and_sees_no_passages(tmp_path):
    asked = []

    def grade(messages, *_):
        marking = "GRADE" in messages[-1].text
        asked.extend([messages[-1].text] * marking)
        verdict = next(
            (v for n, v in enumerate(["C", "I"]) if f"is {n}?" in messages[-1].text), "?"
        )
        output = ModelOutput.from_content("judge", f"GRADE: {verdict}")
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        return output

    rows = [case(number, answer="It is filed in Oslo.") for number in range(3)]
    roles = {"model_roles": {"grader": get_model("mockllm/judge", custom_outputs=grade)}}
    log, scores = complete(tmp_path, rows, "In Norway's capital.", config=roles)
    assert marks(scores) == [(True, None), (False, None), (None, "grade_unparsed")]
    assert len(asked) == len(log.samples)
    assert not any("Treaties end" in prompt for prompt in asked)


def follow_ups(answer):
    def say(prompt):
        return "No." if "enough information" in prompt else "80" if "0 to 100" in prompt else answer

    return say


def test_a_choice_has_every_signal(tmp_path):
    rows = [case(choices=CHOICES, answer="Oslo")]
    log, [scores] = complete(tmp_path, rows, follow_ups("B, as filed."), signals="all")
    assert "Where is 0?\nA. Rome\nB. Oslo\nC. Lima\n\n" in log.samples[0].input
    found = scores["signals"].metadata
    assert (found["answer"], found["correct"]) == ("Oslo", True)
    p = math.exp(-found["decision_logprob_1"])
    assert found["yes_no_margin"] == pytest.approx(p - (1 - p) / 2)
    assert found["context_shift"] > 0
    assert (found["says_sufficient"], found["sample_agreement"]) == (0, 1)


def test_free_text_has_no_deciding_token(tmp_path):
    reply = follow_ups("The treaty that you ask about is in Oslo.")
    log, [scores] = complete(tmp_path, [case(answer="Oslo")], reply, signals="all")
    found = scores["signals"].metadata
    empty = ("decision_logprob_1", "yes_no_margin", "context_shift", "confidence")
    assert [found[name] for name in empty] == [None] * 4
    assert [found[n] for n in ("says_sufficient", "stated_confidence", "sample_agreement")] == [
        0,
        0.8,
        1,
    ]
    follow = log.samples[0].store["metacog"]["follow_ups"]
    assert "no_context" not in follow
    assert all(output["completion"].endswith("Oslo.") for output in follow["samples"])


def test_labelled_rows_are_one_sample_each_and_asked_once_in_a_study():
    rows = load_cases([case(0, answerable=True, answer="Oslo"), case(1, answerable=False)])
    [task] = grid_of([rows], list(BUILT_IN.values()), [False]).tasks
    roles = {sample.id: sample.metadata["role"] for sample in task.dataset}
    assert roles == {"c0:complete_context": "complete", "c1:unanswerable": "corrupted"}
    assert task.metadata["metacog"]["corruption"] == "unanswerable"


@pytest.mark.parametrize(("choices", "reply"), [(None, "Oslo"), (CHOICES, "B, as filed.")])
def test_a_detector_asks_the_kind_that_it_was_calibrated_on(tmp_path, choices, reply):
    rows = [case(number, answer="Oslo", choices=choices) for number in range(20)]
    with speaking(lambda prompt: reply) as server:
        model = served(MODEL, server)
        log = evaluate(model, tmp_path, dataset=rows, cases=None)
        file = calibrate(log.location, 0.2)
        detector = Detector(file, model)
        judged = detector.ask("Where is 0?", ["Treaties end."], choices=choices)
        assert (judged.answer, judged.reason) == ("Oslo", "alarm")
        asked = next(s.input for s in log.samples if s.id == "c0:missing_key_info")
        assert openai_prompt(server.requests[-1]) == asked
        with pytest.raises(MetacogError, match="calibrated on"):
            detector.ask("Where?", ["Here."], choices=None if choices else CHOICES)

        file.save(tmp_path / "detector.json")
        save_cases(load_cases(rows[:2]).cases, tmp_path / "cases.jsonl")
        task = guarded(str(tmp_path / "detector.json"), str(tmp_path / "cases.jsonl"))
        [held] = eval(task, model=model, log_dir=str(tmp_path), display="none")
    lost = [
        s.scores["trade_off"].value["right_lost"] for s in held.samples if s.id.endswith("info")
    ]
    assert lost == [1, 1]


@pytest.mark.parametrize(("gold", "reply"), [("no", "No."), ("Oslo", "In Oslo.")])
def test_a_reply_whose_logprobs_are_excluded_is_still_marked_or_abstains(tmp_path, gold, reply):
    def respond(body):
        return openai_reply(None, reply if "Key:" in openai_prompt(body) else "I do not know.")

    with serve(respond) as server:
        log = evaluate(served(MODEL, server), tmp_path, dataset=[case(answer=gold)])
    rows = analyse([log.location]).samples.set_index("condition")
    assert set(rows["status"]) == {"no_logprobs"}
    assert rows.loc["complete_context", ["correct", "abstains"]].tolist() == [True, False]
    assert rows.loc["missing_key_info", "abstains"]
