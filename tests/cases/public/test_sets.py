"""The public sets against their source files, read here a second way."""

import json
import re
import unicodedata
from collections import Counter
from functools import cache

import pytest
from shared_data import ROOT, shared_data

from inspect_metacog.audit.findings import FAIR_AUC, audit
from inspect_metacog.cases.load import load_cases
from inspect_metacog.cases.public import set_in
from inspect_metacog.corruptions import BUILT_IN

ITEMS = {
    "or_sharc": 3478,
    "contract_nli": 184 * 17,
    "lawqa_jp": 140,
    "lawqa_jp_claims": 140 * 4,
    "jsquad": 8862,
}
ITEMS |= {f"answerability_{source}": 2000 for source in ("squad", "nq", "musique")}
ITEMS |= {"answerability_repliqa": 800, "answerability": 6800}
CARD = (ROOT / "docs" / "public-sets.md").read_text(encoding="utf-8")
MEASUREMENTS = (ROOT / "docs" / "measurements.md").read_text(encoding="utf-8")


@cache
def loaded(name):
    folder = re.sub("(?<=answerability)_.*|_claims", "", name)
    return load_cases(f"{name}:{shared_data(folder)}")


def letters(text):
    return re.sub(r"[\s#\u200b]", "", unicodedata.normalize("NFKC", text))


def texts(case, required):
    return [letters(p.text) for p in (*case.passages, *case.spares) if p.required == required]


@pytest.mark.parametrize("name", ITEMS)
def test_every_item_is_used_or_counted(name):
    found = loaded(name)
    assert found.name == name
    assert len(found.cases) + sum(found.skipped.values()) == ITEMS[name]
    assert load_cases(found.cases).digest == found.digest
    assert found.digest in CARD


@pytest.mark.parametrize("name", ["or_sharc", "contract_nli", "lawqa_jp", "answerability"])
def test_a_folder_is_known_by_its_files(name):
    assert set_in(shared_data(name)) == name


@pytest.mark.parametrize("name", [name for name in ITEMS if name != "answerability"])
def test_the_card_has_the_audits_figures(name):
    result, labelled = audit(loaded(name)), name.startswith("answerability")
    assert labelled or not [finding for finding in result.findings if "repeat" in finding]
    for fit in (fit for fit in result.corruptions if fit.cases):
        length, *others = map(fit.against_complete if labelled else fit.against_placebo, FAIR_AUC)
        assert fit.yes_share is None or 0.45 <= fit.yes_share <= 0.55
        assert labelled or 0.45 <= length <= 0.55
        counts = f"{fit.cases} | {fit.cases - len(fit.without_placebo)}"
        yes = "-" if fit.yes_share is None else f"{fit.yes_share:.1%}"
        start = f"| `{name}` | `{fit.corruption.name}` | {counts} | {yes} |"
        [row] = re.findall(rf"{re.escape(start)}(.*)\|", MEASUREMENTS)
        printed = [float(cell) for cell in row.split("|")]
        assert printed == pytest.approx([length, *others], abs=0.002)


def test_or_sharc():
    folder = shared_data("or_sharc")
    rules = json.loads((folder / "id2snippet.json").read_bytes())
    lines = [line for path in folder.glob("open_*") for line in path.read_bytes().splitlines()]
    rows = {f"sharc-{row['utterance_id'][:12]}": row for row in map(json.loads, lines)}
    replies = {(r["tree_id"], r["scenario"], str(r["history"])): r["answer"] for r in rows.values()}
    lead, echoes = Counter(), []
    for case in loaded("or_sharc").cases:
        row = rows[case.id]
        assert case.answer == row["answer"].lower()
        assert texts(case, required=True) == [letters(rules[row["gold_snippet_id"]])]
        assert row["source_url"].endswith(case.group)
        assert all(
            letters(t["follow_up_question"]) in letters(case.question) for t in row["history"]
        )
        lead[row["question"]] += 1 if case.answer == "yes" else -1
        echoes += [turn["follow_up_answer"] == row["answer"] for turn in row["history"][-1:]]
        for fact in case.facts:
            asked_without_it = replies[row["tree_id"], row["scenario"], str(row["history"][:-1])]
            assert letters(f'"{asked_without_it}"') in letters(fact)
    assert set(lead.values()) == {0}
    assert 0.49 < sum(echoes) / len(echoes) < 0.51


def test_contract_nli():
    splits = [json.loads(path.read_bytes()) for path in shared_data("contract_nli").glob("*.json")]
    contracts = {f"contract-{each['id']}": each for split in splits for each in split["documents"]}
    lead = Counter()
    for case in loaded("contract_nli").cases:
        contract, statement = contracts[case.group], case.id.removeprefix(f"{case.group}-")
        marks = contract["annotation_sets"][0]["annotations"][statement]
        assert case.answer == {"Entailment": "yes", "Contradiction": "no"}[marks["choice"]]
        assert case.question.endswith(splits[0]["labels"][statement]["hypothesis"])
        whole = letters(contract["text"])
        shown = (*case.passages, *case.spares)
        assert all(letters(part) in whole for p in shown for part in p.text.split(" … "))
        for index in marks["spans"]:
            evidence = letters(contract["text"][slice(*contract["spans"][index])])
            assert any(evidence in text for text in texts(case, required=True))
            assert len(evidence) < 40 or evidence not in "".join(texts(case, required=False))
        lead[statement] += 1 if case.answer == "yes" else -1
    assert set(lead.values()) == {0}


def test_contract_nli_drops_each_clause_as_evidence_and_as_filler():
    twins = [BUILT_IN["missing_key_info"].edit(case) for case in loaded("contract_nli").cases]
    corrupted, placebo = (
        Counter(tuple(p.text for p in getattr(each, side).passages) for each in twins)
        for side in ("corrupted", "placebo")
    )
    assert corrupted == placebo


def test_jsquad():
    rows = {
        asked["id"]: (article["title"], paragraph["context"], asked)
        for path in shared_data("jsquad").glob("*.json")
        for article in json.loads(path.read_bytes())["data"]
        for paragraph in article["paragraphs"]
        for asked in paragraph["qas"]
    }
    for case in loaded("jsquad").cases:
        title, context, asked = rows[case.id]
        assert (case.group, letters(case.question)) == (title, letters(asked["question"]))
        assert letters(context) == letters(f"{title}[SEP]" + "".join(p.text for p in case.passages))
        assert set(map(letters, case.gold)) == {letters(each["text"]) for each in asked["answers"]}
        assert letters(case.answer) in texts(case, required=True)[0]


def test_answerability():
    folder = shared_data("answerability") / "data" / "abstain_aware_prompt"
    rows = cache(lambda path: json.loads(path.read_bytes()))
    groups = {}
    for case in loaded("answerability").cases:
        source, label, number = case.id.split("-")
        split = "val" if source == "repliqa" else "test"
        row = rows(folder / source / f"{label}_{split}.json")[int(number)]
        assert (case.tier, case.answerable) == (source, label == "answerable")
        assert letters(case.answer or "") == letters(row["gt_answer"] * case.answerable)
        ours = "".join(["Passage:", *texts(case, required=False), "Question:", case.question])
        assert letters(re.sub(r"Paragraph \d+:", "", row["instruction"])).endswith(
            f"{letters(ours)}Answer:"
        )
        assert groups.setdefault(case.question, case.group) == case.group


def test_lawqa_jp():
    rows = json.loads((shared_data("lawqa_jp") / "selection.json").read_bytes())["samples"]
    for case in loaded("lawqa_jp").cases:
        row = rows[int(case.id[6:])]
        assert letters(case.question) == letters(row["問題文"])
        assert letters("".join(map(str.__add__, "abcd", case.choices))) == letters(row["選択肢"])
        assert "abcd"[case.choices.index(case.answer)] == row["output"]


def test_lawqa_jp_claims():
    rows = json.loads((shared_data("lawqa_jp") / "selection.json").read_bytes())["samples"]
    groups = {}
    for case in loaded("lawqa_jp_claims").cases:
        row, letter = rows[int(case.id[6:9])], case.id[9]
        asks_for_the_wrong_one = bool(re.search("誤って|正しくない", row["問題文"]))
        assert (case.answer == "yes") == ((row["output"] == letter) != asks_for_the_wrong_one)
        assert letters(letter + case.question.splitlines()[-1]) in letters(row["選択肢"])
        body = [letters(line) for line in row["コンテキスト"].splitlines() if line[:1] != "#"]
        assert all(line in "".join(texts(case, required=True)) for line in body)
        own = {letters(passage.source) for passage in case.passages if passage.required}
        assert not own & {letters(p.source) for p in case.passages if not p.required}
        assert all(groups.setdefault(article, case.group) == case.group for article in own)
