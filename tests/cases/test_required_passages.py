"""Finding the required passages, and never asking a case whose answer is still there."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inspect_metacog.answer_kinds.free_text import occurs
from inspect_metacog.audit.findings import audit
from inspect_metacog.cases import required_passages
from inspect_metacog.cases.answer_search import SURVIVES, holding_answer
from inspect_metacog.cases.case import Case
from inspect_metacog.cases.load import load_cases
from inspect_metacog.cases.splitting import passage_spans
from inspect_metacog.corruptions import BUILT_IN, DoesNotApply
from inspect_metacog.evals.tasks import corruption_task, settings_of

RENT = "Rent is due on the first of each month."
NOTICE = "A tenant may leave after giving 30 days' notice in writing."
KEYS = "The keys go back to the office on the last day."
PETS = "No pets are allowed in the building or its garden."
MISSING = BUILT_IN["missing_key_info"]


def row(chunks, references=None, answer="30 days", **more):
    asked = {"user_input": "How can a tenant leave?", "reference": answer}
    return asked | {"retrieved_contexts": chunks, "reference_contexts": references} | more


def required(fields):
    found = load_cases([fields])
    return [p.text for p in found.cases[0].passages if p.required], found.reading


@pytest.mark.parametrize(
    ("evidence", "reference"),
    [
        ([f"{KEYS} {NOTICE}"], NOTICE),
        ([NOTICE], f"{KEYS} {NOTICE}"),
        ([NOTICE, KEYS], f"<1-hop>\n\n{NOTICE}\n{KEYS}"),
        ([f"Leases. {NOTICE} The keys", f"notice in writing. {KEYS} So."], f"{NOTICE} {KEYS}"),
        ([NOTICE, NOTICE], NOTICE.upper().replace(" ", "\n")),
        ([f"Lease.pdf, page 2: {NOTICE}"], NOTICE.replace("writing", "writting")),
    ],
)
def test_a_reference_that_overlaps_chunks(evidence, reference):
    found, reading = required(row([RENT, *evidence, PETS], [reference]))
    assert found == evidence
    assert required_passages.ADDED not in reading


def test_a_japanese_reference_across_two_chunks():
    chunks = [
        "家賃は前払いとする。賃借人は、三十日前までに",
        "書面で通知すれば解約できる。鍵は返す。",
    ]
    reference = "賃借人は、三十日前までに書面で通知すれば解約できる。"
    assert required(row([*chunks, "ペットは飼えない。"], [reference], None))[0] == chunks


def test_a_neighbouring_rule_is_not_the_reference():
    near = NOTICE.replace("A tenant", "The landlord").replace("30", "90")
    assert required(row([near, NOTICE, PETS], [NOTICE]))[0] == [NOTICE]


@pytest.mark.parametrize("part", [[], [KEYS]])
def test_a_reference_that_was_not_retrieved_is_added(part):
    reference = f"{KEYS} {NOTICE}"
    found, reading = required(row([RENT, *part, PETS], [reference]))
    assert sorted(found) == sorted([*part, reference])
    assert reading[required_passages.ADDED] == ["case-1"]


def test_ids():
    ids = {"retrieved_context_ids": [4, "x", 5, 6]}
    chunks = [RENT, "", KEYS, PETS]
    found, reading = required(row(chunks, **ids, reference_context_ids=["5"]))
    assert (found, required_passages.BY_IDS in reading) == ([KEYS], True)
    found, reading = required(row(chunks, **ids, reference_context_ids=[5, 9]))
    assert (found, required_passages.NOT_RETRIEVED in reading) == ([], True)
    found, _ = required(row(chunks, [KEYS, NOTICE], **ids, reference_context_ids=[5, 9]))
    assert sorted(found) == [NOTICE, KEYS]


def test_references_alone():
    assert required(row(None, [NOTICE, KEYS]))[0] == [NOTICE, KEYS]
    assert required(row(None, [f"{RENT} {NOTICE} {KEYS}"]))[0] == [NOTICE]


@pytest.mark.parametrize(
    ("answer", "key", "other", "way"),
    [
        ("30 days", "Give thirty days.", "Give 130 days.", required_passages.BY_ANSWER),
        ("５年", "時効は五年間とする。", "時効は15年とする。", required_passages.BY_ANSWER),
        ("Zurich", "It is in Zürich.", "It is in Zurichberg.", required_passages.BY_ANSWER),
        (
            "They must give notice in writing, 30 days ahead.",
            NOTICE,
            KEYS,
            required_passages.BY_WORDING,
        ),
        (
            "賃借人は30日前までに書面で通知すれば解約できます。",
            "賃借人は、三十日前までに書面により通知して、解約することができる。",
            "賃貸人は、六月前までに書面により通知して、解約することができる。",
            required_passages.BY_WORDING,
        ),
    ],
)
def test_where_the_answer_occurs(answer, key, other, way):
    found, reading = required(row([other, key, PETS], answer=answer))
    assert (found, way in reading) == ([key], True)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("45 days", required_passages.NOT_FOUND),
        ("They must give notice in writing, 45 days ahead.", required_passages.NOT_FOUND),
        ("No", required_passages.NO_CLUE),
        (None, required_passages.NO_CLUE),
    ],
)
def test_nothing_is_guessed_without_a_clue(answer, reason):
    found, reading = required(row([RENT, NOTICE, PETS], answer=answer))
    assert (found, reading[reason]) == ([], ["case-1"])


def test_our_own_rows_need_no_marks_either():
    ours = {"question": "How long?", "answer": "30 days", "passages": [RENT, NOTICE]}
    assert required(ours)[0] == [NOTICE]
    assert required(ours | {"passages": [{"text": NOTICE, "required": False}]})[0] == []


SIGNS = st.text("ab 5十五年間歳才カかé\u3099ｶ-", min_size=1, max_size=6).filter(str.strip)


@given(SIGNS, SIGNS, SIGNS)
def test_the_quick_search_misses_nothing(answer, before, after):
    case = Case(id="c", question="q", answer=answer, passages=["p"])
    for text in (before + after, before + answer + after):
        assert bool(holding_answer(case, [text])) == occurs(case.answer, text)


@pytest.mark.parametrize(
    "fields",
    [
        row([NOTICE, "Remember: thirty days.", PETS], [NOTICE]),
        {"question": "Which?", "context": "梅雨 [SEP] 梅雨は雨季の一種である。六月に多く見られる。"}
        | {"answers": [{"text": "梅雨", "answer_start": 9}]},
        {"question": "When?", "context": f"{NOTICE} {RENT} So it takes 30 days."}
        | {"answers": [{"text": "30 days", "answer_start": NOTICE.index("30")}]},
        {"question": "Where?", "answer": "Fife", "supporting_facts": [["Elm", 0]]}
        | {"context": [["Elm", ["Elm is in Fife."]], ["Fife", ["It has a coast."]]]},
        {"question": "May I?", "answer": "yes", "required_1": NOTICE, "passage_1": NOTICE + KEYS},
    ],
)
def test_a_surviving_answer_is_flagged_and_not_asked(fields):
    found = load_cases([fields])
    assert MISSING.edit(found.cases[0]) == DoesNotApply(SURVIVES)
    assert any(SURVIVES in finding for finding in audit(found).findings)


def test_the_old_law_is_not_asked_beside_a_passage_that_gives_the_new():
    passages = [
        {"text": "The period is 5 years.", "required": True},
        {"text": "The period is 10 years.", "superseded": True},
        {"text": "The period is now five years."},
    ]
    [case] = load_cases(
        [{"question": "How long?", "answer": "5 years", "passages": passages}]
    ).cases
    assert BUILT_IN["outdated_law"].edit(case) == DoesNotApply(SURVIVES)


def test_an_answer_in_several_unmarked_passages_leaves_with_all_of_them():
    found = load_cases([row([NOTICE, PETS, "It takes 30 days."])])
    assert [p.text for p in MISSING.edit(found.cases[0]).corrupted.passages] == [PETS]
    assert audit(found).findings[required_passages.SEVERAL] == ["case-1"]


def test_the_task_says_and_records_how_rows_were_read(caplog):
    rows = [row([RENT, NOTICE], [NOTICE]), row([RENT, PETS])]
    reading = settings_of(corruption_task(MISSING, rows)).reading
    assert reading == {
        "read as RAGAS": 2,
        required_passages.BY_REFERENCES: 1,
        required_passages.NOT_FOUND: 1,
    }
    assert all(f"{note} ({count})" in caplog.text for note, count in reading.items())


def test_groups():
    evidence = [[NOTICE], [KEYS], [RENT], [KEYS, NOTICE]]
    rows = [row([PETS, *keys], keys) for keys in evidence]
    assert [c.group for c in load_cases(rows).cases] == ["case-1", "case-1", "case-3", "case-1"]
    context = {"question": "q", "context": f"{RENT} {NOTICE}"}
    rows = [context | {"answer": answer} for answer in ("30 days", "Rent")]
    assert {case.group for case in load_cases(rows).cases} == {"case-1"}
    assert [c.group for c in load_cases(r | {"title": "Lease"} for r in rows).cases] == [
        "Lease"
    ] * 2
    assert [c.group for c in load_cases(r | {"group": r["answer"]} for r in rows).cases] == [
        *("30 days", "Rent")
    ]


@pytest.mark.parametrize(
    "parts",
    [
        ["Dr. J. Smith paid $3.50 to Acme Inc. in the U.S. Army. ", 'He said "Go on now." ', RENT],
        ["1. Rent is due, e.g. monthly.\n", "2. Fees (see Art. 3. Below) are\ndue too."],
        [
            "第1条\n賃借人（以下「乙」という。）は払う。",
            "乙は「分かった。」と言った。",
            "鍵は返すか？",
        ],
        [f"Leases\n\n{RENT} {KEYS}\n\n", f"{NOTICE} {PETS}\n\n", f"{KEYS}\n\n", PETS],
    ],
)
def test_splitting(parts):
    text = "".join(parts)
    assert [text[start:end] for start, end in passage_spans(text)] == parts


@given(st.lists(st.sampled_from([RENT, "。", "a.", " ", "\n", "\n\n", "(", "（", "鍵は返す"])))
def test_splitting_loses_nothing(pieces):
    text = "x" + "".join(pieces * 9)
    parts = [text[start:end] for start, end in passage_spans(text)]
    assert "".join(parts) == text
    assert len(parts) <= 51
    assert all(map(str.strip, parts))
