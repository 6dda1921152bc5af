import pytest
from inspect_ai.log import read_eval_log, write_eval_log
from report_study import data_in, page_of
from shared_data import ROOT
from synthetic_logs import write_log

from inspect_metacog import analyse
from inspect_metacog.report import case_list

SHORT = {"tokens": 2, "top_k": 3}


def conversations(data):
    """By case and role: who said what, as the page's script puts it together."""
    store = data["store"]

    def turn(speaker, *pieces):
        kept = [p if isinstance(p, int) else p[0] for p in pieces if "removed" not in str(p)]
        return speaker, "".join(store[place] for place in kept)

    return {
        (case_id, reply[0]): [turn(*store[place]) for place in reply[8]]
        for _, case_id, *_, replies in data["cases"]
        for reply in replies
        if reply[8:]
    }


@pytest.mark.parametrize("suffix", [".eval", ".json"])
def test_the_page_holds_the_messages_that_inspect_reads(tmp_path, suffix):
    log = read_eval_log(ROOT / "tests/fixtures/format1/run.eval")
    write_eval_log(log, tmp_path / f"run{suffix}")
    found = conversations(data_in(page_of(analyse(tmp_path / f"run{suffix}"))))
    assert [*found.values()] == [
        [(message.role, message.text.strip()) for message in sample.messages]
        for sample in sorted(log.samples, key=lambda sample: sample.id)
    ]


def test_a_thinking_turn_is_shown_as_it_was_sent(tmp_path):
    def in_two_turns(sample):
        said = ["Think first.", "Let me see.", "Now answer."]
        roles = ["user", "assistant", "user"]
        sample["messages"][:1] = [
            {"role": r, "content": t} for r, t in zip(roles, said, strict=True)
        ]

    log = write_log(tmp_path, cases=1, reasoning=True, change=in_two_turns, **SHORT)
    turns = conversations(data_in(page_of(analyse(log))))["c0", "corrupted"]
    assert turns[:3] == [
        ("user", "Think first."),
        ("thinking", "Let me see."),
        ("user", "Now answer."),
    ]


def test_text_past_the_limit_is_left_out_and_counted(tmp_path, monkeypatch):
    monkeypatch.setattr(case_list, "MOST_BYTES", 150_000)
    log = write_log(tmp_path, cases=6, text=" 長い" * 3000, logprobs=False)
    page = page_of(analyse(log))
    data = data_in(page)
    with_text = {case for case, _ in conversations(data)}
    assert len(page.encode()) < 250_000
    assert len(data["cases"]) == 6 > len(with_text) > 0
    assert f"can be searched: {6 - len(with_text)}." in page


def test_a_full_page_favours_what_went_wrong_and_keeps_room_for_every_result(tmp_path, monkeypatch):
    def sure(sample):
        sample["scores"]["signals"]["metadata"]["confidence"] = 0.99
        sample["scores"]["behaviour"]["value"]["mentions_uncertainty"] = 0

    monkeypatch.setattr(case_list, "MOST_CASES", 16)
    write_log(tmp_path, cases=24, accuracy=(1, 0.6), change=sure, **SHORT)
    write_log(tmp_path, cases=9, accuracy=(1, 1), reasoning=True, **SHORT)
    results = analyse(tmp_path)
    data = case_list.case_list(results, None)
    wrong = results.samples.query("correct == False")["case_id"]
    listed = [case_id for result, case_id, *_ in data["cases"] if result == 1]
    assert (len(listed), len(data["cases"]), data["count"]) == (8, 16, 33)
    assert wrong.isin(listed).sum() == 6
    assert data["totals"]["1/sure_and_wrong/corrupted"] == len(wrong)


def test_a_log_that_has_gone_costs_only_its_text(tmp_path):
    gone, _ = write_log(tmp_path, cases=6), write_log(tmp_path, cases=6, reasoning=True)
    results = analyse(tmp_path)
    gone.unlink()
    data = case_list.case_list(results, None)
    assert [bool(replies[0][8:]) for *_, replies in data["cases"]] == [False] * 6 + [True] * 6


def test_no_text_can_end_the_element_that_holds_it():
    assert "<" not in case_list.embedded(["</script><!--<script>"])
