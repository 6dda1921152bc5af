import io
import json
import random
import zipfile

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inspect_ai.log import read_eval_log, read_eval_log_sample_summaries, write_eval_log
from loopback import gemini, gemini_reply, serve, tokens_of
from running import evaluate, served
from shared_data import ROOT
from synthetic_logs import fail, write_log

from inspect_metacog.analysis import analyse, log_files, logs, read_runs, transcripts
from inspect_metacog.analysis.log_files import is_damaged, objects_in, read_summaries
from inspect_metacog.analysis.logs import Remeasurement, StoredSample, read_log
from inspect_metacog.errors import MetacogError

TINY = {"cases": 2, "tokens": 2, "top_k": 2}

values = st.text('a"]},[{\\\n語') | st.floats() | st.lists(st.integers(), max_size=2)
arrays = st.lists(st.dictionaries(st.text(max_size=2), values, max_size=3), max_size=5)


@given(arrays, st.integers(1, 40), st.sampled_from([None, 2]))
def test_objects_are_read_whatever_the_chunks(array, chunk, indent):
    text = json.dumps(array, indent=indent, ensure_ascii=False)
    assert json.dumps(list(objects_in(io.StringIO(text), chunk))) == json.dumps(array)


@given(arrays, st.data())
def test_an_array_that_is_cut_short_is_refused(array, data):
    text = json.dumps(array)
    with pytest.raises(ValueError, match="JSON array"):
        list(objects_in(io.StringIO(text[: data.draw(st.integers(0, len(text) - 1))]), 7))


def test_a_log_that_inspect_wrote_is_streamed_and_reads_as_inspect_reads_it(tmp_path, monkeypatch):
    def change(sample):
        if sample["id"].startswith("c1:"):
            fail(sample)

    source = write_log(tmp_path, cases=6, language="ja", unmeasured=0.3, tokens=2, change=change)
    log = str(tmp_path / "rewritten.eval")
    write_eval_log(read_eval_log(source), log)
    assert "summaries.json" in zipfile.ZipFile(log).namelist(), "Inspect has moved its summaries"
    expected = [StoredSample.model_validate(each) for each in read_eval_log_sample_summaries(log)]
    monkeypatch.delattr(log_files, "read_eval_log_sample_summaries")
    found = [StoredSample.model_validate(each) for each in read_summaries(log)]
    assert repr(found) == repr(expected), "Inspect has changed the shape of summaries.json"
    assert len(expected) == 18


@pytest.fixture(params=["finished", "started", "written by Inspect"])
def sound(request, tmp_path):
    if request.param == "written by Inspect":
        return ROOT / "tests/fixtures/format1/run.eval"
    return write_log(
        tmp_path, status="started" if request.param == "started" else "success", **TINY
    )


def test_a_file_that_lacks_its_start_middle_or_end_is_damaged(sound, tmp_path):
    whole, broken = sound.read_bytes(), tmp_path / "broken.eval"
    assert not is_damaged(sound)
    for at in (1, 30, len(whole) // 2, len(whole) - 200, len(whole) - 1):
        for left in (b"", whole[:at], whole[at:], whole[:at] + bytes(len(whole) - at - 1)):
            broken.write_bytes(left)
            assert is_damaged(broken)
            assert read_log(str(broken), Remeasurement()) == "damaged"
    broken.write_bytes(whole[:100] + whole[200:])
    assert is_damaged(broken)


def test_a_wrong_bit_is_damage_or_changes_no_number(sound, tmp_path):
    whole, broken, draw = sound.read_bytes(), tmp_path / "broken.eval", random.Random(0)
    archive, expected = zipfile.ZipFile(sound), read_log(str(sound), Remeasurement())
    directory, members = range(archive.start_dir, len(whole)), archive.infolist()
    headers = [member.header_offset + at for member in members for at in range(30)]
    damaged = 0
    for at in (
        at for part in (range(len(whole)), directory, headers) for at in draw.sample(part, 25)
    ):
        broken.write_bytes(
            whole[:at] + bytes([whole[at] ^ 1 << draw.randrange(8)]) + whole[at + 1 :]
        )
        found = read_log(str(broken), Remeasurement())
        if found == "damaged":
            assert is_damaged(broken)
            damaged += 1
        else:
            assert found.identity == expected.identity
            pd.testing.assert_frame_equal(found.rows, expected.rows)
    assert damaged > 10


def test_a_wrong_digit_in_a_reply_is_never_measured(tmp_path):
    """Inspect's own reader gives the changed logprob without a word."""
    source, log = zipfile.ZipFile(write_log(tmp_path, **TINY)), tmp_path / "plain.eval"
    with zipfile.ZipFile(log, "w") as plain:
        for name in source.namelist():
            plain.writestr(name, source.read(name))
    log.write_bytes(log.read_bytes().replace(b'"logprob": -0.', b'"logprob": -1.', 1))
    assert is_damaged(log)
    assert read_log(str(log), Remeasurement(ns=[1])) == "damaged"
    assert len(read_log(str(log), Remeasurement()).rows) == 6


@pytest.mark.parametrize("member", ["header.json", "summaries.json"])
@pytest.mark.parametrize("content", [b"", b"null", b"{}", b"[1]", b"[{}]", b'"x"', b"\xff"])
def test_a_sound_archive_with_something_else_in_it_is_damaged(tmp_path, member, content):
    source, log = zipfile.ZipFile(write_log(tmp_path, **TINY)), tmp_path / "other.eval"
    with zipfile.ZipFile(log, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, content if name == member else source.read(name))
    assert read_log(str(log), Remeasurement()) == "damaged"


def test_a_json_log_that_is_cut_short_is_damaged(tmp_path):
    log = tmp_path / "2027-01-02T09-00-00_task.json"
    write_eval_log(read_eval_log(write_log(tmp_path, **TINY)), log)
    whole = log.read_bytes()
    assert not is_damaged(log)
    for at in (0, 1, 300, len(whole) // 2, len(whole) - 5):
        log.write_bytes(whole[:at])
        assert is_damaged(log)
        assert read_log(str(log), Remeasurement()) == "damaged"


@pytest.mark.parametrize("error", [KeyError, ValueError, TypeError, AssertionError])
@pytest.mark.parametrize("place", ["Identity.of_log", "_asked", "_outcome_columns", "measure"])
def test_a_bug_of_ours_is_not_called_damage(tmp_path, monkeypatch, place, error):
    def bug(*_, **__):
        raise error("planted")

    monkeypatch.setattr(f"{logs.__name__}.{place}", bug)
    with pytest.raises(error, match="planted"):
        read_runs(write_log(tmp_path, **TINY), ns=[1])


def test_a_bug_does_not_pass_for_a_lack_of_text(tmp_path, monkeypatch):
    results = analyse(write_log(tmp_path, **TINY))
    monkeypatch.delattr(transcripts, "read_reply")
    with pytest.raises(NameError):
        transcripts.read_transcripts(results.sample_index, results.sample_index.index)


def test_a_file_that_cannot_be_opened_is_not_called_damaged(tmp_path):
    with pytest.raises(MetacogError, match=r"Cannot open .*gone\.eval"):
        is_damaged(tmp_path / "gone.eval")


def shapes(log):
    """For each kind of outcome, the path of every field in the records that are ours."""

    def paths(value, path):
        inner = value.items() if isinstance(value, dict) else ()
        return {path}.union(*(paths(each, f"{path}.{name}") for name, each in inner))

    found = {}
    with zipfile.ZipFile(log) as archive:
        for name in (name for name in archive.namelist() if name.startswith("samples/")):
            sample = json.loads(archive.read(name))
            outcome = sample["scores"]["signals"]["metadata"]
            ours = {part: sample[part] for part in ("metadata", "scores", "store")}
            found[outcome["status"], outcome["answer"] is None] = paths(ours, "sample")
        return found, paths(json.loads(archive.read("header.json"))["eval"]["metadata"], "task")


def test_a_synthetic_log_has_the_shape_of_a_real_one(tmp_path, monkeypatch):
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "false")
    odd = [
        gemini_reply(tokens_of("Perhaps", ",", " it", " is")),
        gemini_reply(tokens_of("Yes", ",", " it", " is"), logprobs=False),
    ]

    def respond(body):
        return odd.pop() if len(server.requests) > 3 and odd else gemini(body)

    with serve(respond) as server:
        model = served("google/gemini-2.5-flash", server)
        real, real_task = shapes(evaluate(model, tmp_path, config={"max_connections": 1}).location)
    ours, our_task = shapes(write_log(tmp_path, unparsed=0.3, unmeasured=0.3, tokens=2, top_k=2))
    assert set(real) == {("ok", False), ("ok", True), ("no_logprobs", False)}
    assert ({kind: ours[kind] for kind in real}, our_task) == (real, real_task)
