"""Other tools' rows give the cases that the same content gives in our own layout."""

import json

import pandas as pd
import pytest
from case_tables import FILES, delimited, workbook
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser

from inspect_metacog.cases import required_passages
from inspect_metacog.cases.load import load_cases, save_cases
from inspect_metacog.errors import MetacogError

TOOLS = FILES.parent / "other_tools"
OURS = load_cases(TOOLS / "cases.jsonl").cases
WRITTEN = {
    "ragas_old": ("RAGAS", required_passages.BY_ANSWER),
    "ragas": ("RAGAS", required_passages.BY_REFERENCES),
    "deepeval_sources": ("DeepEval", required_passages.BY_ANSWER),
    "deepeval": ("DeepEval", required_passages.BY_REFERENCES),
    "squad": ("SQuAD-style", required_passages.BY_POSITION),
    "hotpot": ("HotpotQA-style", required_passages.BY_FACTS),
}
TITLED = [
    case.model_copy(
        update={
            "passages": tuple(
                p.model_copy(update={"source": f"{len(p.text)}.md"}) for p in case.passages
            )
        }
    )
    for case in OURS
]


def rows_of(name):
    return [json.loads(line) for line in (TOOLS / f"{name}.jsonl").read_bytes().splitlines()]


def texts(case):
    return [passage.text for passage in case.passages]


@pytest.mark.parametrize(
    "path", [p for p in sorted(TOOLS.iterdir()) if p.stem.startswith(tuple(WRITTEN))], ids=str
)
def test_files_that_the_tools_wrote(path, tmp_path):
    tool = next(name for name in WRITTEN if path.stem.startswith(name))
    layout, way = WRITTEN[tool]
    found = load_cases(path)
    assert found.cases == (TITLED if tool in ("hotpot", "deepeval_sources") else OURS)
    assert found.reading[f"read as {layout}"] == found.reading[way] == [c.id for c in OURS]
    save_cases(found.cases, tmp_path / "saved.jsonl")
    assert load_cases(tmp_path / "saved.jsonl").digest == found.digest


@pytest.mark.parametrize("name", ["ragas", "ragas_old", "squad", "hotpot"])
def test_every_container_gives_the_same_cases(read, tmp_path, name):
    rows, expected = rows_of(name), load_cases(TOOLS / f"{name}.jsonl").cases
    frame = pd.DataFrame(rows)
    frame.to_parquet(tmp_path / "a.parquet", index=True)
    arrays = pd.read_parquet(tmp_path / "a.parquet")
    table = [list(rows[0]), *([str(cell) for cell in row.values()] for row in rows)]
    found = [load_cases(source) for source in (rows, frame, arrays, tmp_path / "a.parquet")]
    found += [read(each.to_csv(), "a.csv") for each in (frame, arrays)]
    found += [read(workbook(table)), read(delimited([["Our set"], [], *table], "\t"), "a.tsv")]
    found += [read(delimited([[header.upper() for header in table[0]], *table[1:]], ";"))]
    for orient in ("columns", "records", "split", "table"):
        found.append(read(frame.to_json(orient=orient), "a.json"))
    for value in (frame.to_dict("list"), {"version": "1", "data": rows}):
        found.append(read(json.dumps(value), "a.json"))
    assert [each.cases for each in found] == [expected] * len(found)


def test_a_hugging_face_dataset():
    import datasets

    dataset = datasets.Dataset.from_list(rows_of("squad"))
    assert load_cases(dataset).cases == load_cases(dataset.with_format("numpy")).cases == OURS
    with pytest.raises(MetacogError, match="one split of a Hugging Face dataset"):
        load_cases(datasets.DatasetDict(test=dataset))


def test_what_the_system_answered_is_never_the_gold():
    for name, gold in (("ragas", "reference"), ("ragas_old", "ground_truth")):
        found = load_cases({k: v for k, v in row.items() if k != gold} for row in rows_of(name))
        assert [case.answer for case in found.cases] == [None] * 3
        assert any("is the system's output" in note for note in found.reading)
    [case] = load_cases([rows_of("ragas_old")[0] | {"ground_truth": "nan"}]).cases
    assert case.answer is None


def test_the_oldest_ragas_has_a_list_of_golds(read):
    rows = [row | {"ground_truths": [row.pop("ground_truth")]} for row in rows_of("ragas_old")]
    assert read(pd.DataFrame(rows).to_csv()).cases == OURS


def test_yes_and_no_stay_yes_and_no():
    rows = [row | {"reference": "はい" if n else False} for n, row in enumerate(rows_of("ragas"))]
    ours = [c.model_dump(include={"question", "passages"}) | {"answer": "yes"} for c in OURS]
    assert load_cases(rows).digest == load_cases([ours[0] | {"answer": "no"}, *ours[1:]]).digest


def test_our_own_columns_work_beside_theirs():
    [case] = load_cases([rows_of("ragas")[0] | {"id": 7, "group": "g", "spares": ["s"]}]).cases
    assert (case.id, case.group, case.spares[0].text) == ("7", "g", "s")


def test_a_row_without_passages_is_counted():
    found = load_cases([{"user_input": "q", "retrieved_contexts": []}, *rows_of("ragas")])
    assert [case.id for case in found.cases] == ["case-2", "case-3", "case-4"]
    assert found.skipped == {"the row has no passages": 1}


def test_deepeval_with_semicolons(read):
    rows = [[c.question, c.answer, ";".join(texts(c))] for c in OURS]
    assert read(delimited([["input", "expected_output", "retrieval_context"], *rows])).cases == OURS


def nested_squad(rows):
    articles = []
    for row in rows:
        answers = pd.DataFrame(row["answers"]).to_dict("records")
        asked = {"id": row["id"], "question": row["question"], "answers": answers}
        asked |= {key: row[key] for key in row.keys() & {"is_impossible", "plausible_answers"}}
        paragraph = {"context": row["context"], "qas": [asked]}
        articles.append({"title": row["title"], "paragraphs": [paragraph]})
    return articles


def test_nested_squad(read):
    articles = nested_squad(rows_of("squad"))
    assert read(json.dumps({"version": "1.1", "data": articles}), "a.json").cases == OURS
    assert read(pd.DataFrame(articles).to_csv()).cases == OURS
    possible = [row | {"is_impossible": False} for row in rows_of("squad")]
    assert load_cases(nested_squad(possible)).cases == OURS


def test_squad_2_is_labelled():
    rows = rows_of("squad")
    rows[1]["answers"] = {"text": [], "answer_start": []}
    ours = [
        {"question": row["question"], "passages": [row["context"]], "answerable": n != 1}
        | {"answer": "".join(row["answers"]["text"])}
        for n, row in enumerate(rows)
    ]
    assert load_cases(rows).cases == load_cases(ours).cases
    rows[1] |= {"is_impossible": True, "plausible_answers": [{"text": "鍵", "answer_start": 20}]}
    assert load_cases(nested_squad(rows)).cases == load_cases(ours).cases


def test_squad_takes_every_annotators_answer_and_mends_a_wrong_offset():
    row = {"question": "When?", "context": "Rent is due in May. Fees are due on Friday. Go home."}
    answers = {"text": ["May", "Friday", "May"], "answer_start": [15, 36, 15]}
    [case] = load_cases([row | {"answers": answers}]).cases
    assert (case.gold, [p.required for p in case.passages]) == (("May", "Friday"), [True, True])
    found = load_cases([row | {"answers": {"text": ["Friday"], "answer_start": [2]}}])
    assert [p.required for p in found.cases[0].passages] == [False, True]
    assert required_passages.BY_ANSWER in found.reading


@pytest.mark.parametrize("space", ["", " "])
def test_hotpot_as_its_authors_publish_it(read, space):
    context = [["Elm", ["Elm is a town.", f"{space}It is in Fife."]], ["Oak", ["Oak is a tree."]]]
    row = {"_id": "5a", "question": "Where?", "answer": "Fife", "context": context}
    rows = [row | {"supporting_facts": [["Elm", 1]]}]
    passages = [{"text": "Elm is a town. It is in Fife.", "source": "Elm", "required": True}]
    passages.append({"text": "Oak is a tree.", "source": "Oak"})
    ours = load_cases([{"id": "5a", "question": "Where?", "answer": "Fife", "passages": passages}])
    assert load_cases(rows).cases == read(pd.DataFrame(rows).to_csv()).cases == ours.cases
    lacking = load_cases([row | {"supporting_facts": [["Elm", 1], ["Fife", 0]]}])
    assert required_passages.NOT_RETRIEVED in lacking.reading
    assert not any(passage.required for passage in lacking.cases[0].passages)


@pytest.mark.parametrize(
    "metadata",
    [
        lambda case: {"passages": [passage.model_dump() for passage in case.passages]},
        lambda case: {"passages": case.passages},
        lambda case: {"contexts": texts(case)},
        lambda case: {"context": " ".join(texts(case))},
        lambda case: {"retrieved_contexts": [{"page_content": text} for text in texts(case)]},
    ],
)
def test_inspects_samples(read, metadata):
    samples = [Sample(c.question, target=c.answer, id=c.id, metadata=metadata(c)) for c in OURS]
    samples[0].input = [ChatMessageUser(content=samples[0].input)]
    samples[1].target = [samples[1].target]
    found = load_cases(MemoryDataset(samples, name="leases"))
    assert (found.name, found.cases, found.unread) == ("leases", OURS, [])
    assert read("\n".join(each.model_dump_json() for each in samples), "a.jsonl").cases == OURS


@pytest.mark.parametrize("answer", ["NULL", "N/A", "-"])
def test_an_answer_with_a_place_in_the_context_is_an_answer(answer):
    rows = rows_of("squad")
    context = f"It returns {answer} then.\n\nOne.\n\nTwo.\n\nThree."
    rows[1] |= {"context": context, "answers": {"text": [answer], "answer_start": [11]}}
    assert all(case.answerable is None for case in load_cases(rows).cases)


def test_a_blank_choice_is_refused_since_it_would_move_the_letters():
    case = {"question": "Which?", "passages": ["A."], "answer": "C"}
    with pytest.raises(MetacogError, match="blank choice"):
        load_cases([case | {"choices": ["red", "", "blue", "green"]}])
    assert load_cases([case | {"choices": ["red", "green", "blue", ""]}]).cases[0].answer == "blue"


def test_inspects_choices():
    metadata = {"context": texts(OURS[0])}
    sample = Sample("How long?", ["10 days", "30 days"], "B", id=3, metadata=metadata)
    [case] = load_cases([sample]).cases
    assert (case.id, case.answer, case.passages) == ("3", "30 days", OURS[0].passages)


RULE = "A tenant may leave after giving thirty days' notice."
ASKED = {"user_input": "q", "retrieved_contexts": ["a", "b"]}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (ASKED | {"user_input": " "}, "column 'user_input': is missing or empty"),
        (ASKED | {"user_input": [{"content": "a"}, {"content": "b"}]}, "is a conversation"),
        (ASKED | {"reference": 1.5}, "column 'reference': is stored as a number"),
        (ASKED | {"retrieved_contexts": "['a' ... 'z']"}, "'retrieved_contexts': .*shortened"),
        (ASKED | {"retrieved_contexts": "['a', 'cut sho"}, "'retrieved_contexts': .*cut short"),
        (ASKED | {"retrieved_contexts": "[’a’, ’b’]"}, "'retrieved_contexts': looks like a list"),
        (ASKED | {"retrieved_contexts": "**['a', 'b']**"}, "other text around it"),
        (ASKED | {"retrieved_context_ids": [1], "reference_context_ids": [1]}, "1 ids for 2"),
        ({"input": "q", "context": "Fees|| a | b |\n|---|---|"}, "'context': holds a table"),
        ({"title": "t", "paragraphs": ["text"]}, "column 'paragraphs': should hold an object"),
        (Sample("q", target="a"), "no row has passages.* in its metadata"),
        (Sample(f"{RULE} When?", metadata={"context": RULE}), "'input': holds the passages too"),
        (Sample([ChatMessageSystem(content="s"), ChatMessageUser(content="q")]), "--template"),
    ],
)
def test_a_refusal_names_their_column_and_the_cause(row, message):
    with pytest.raises(MetacogError, match=message):
        load_cases([row])


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("user_input,contexts,Contexts\nq,a,b", "a.csv", "repeats the column 'contexts'"),
        ("q,['a']\nuser_input,contexts\nq,['b']", "a.csv", "row 1: a case above the header"),
        ('{"question": ["a", "b"], "contexts": [["c"]]}', "a.json", "columns differ in length"),
        (
            '{"question": "q", "context": "c", "answer": "a", "ground_truth": "g"}\n'
            '{"question": "q", "context": "c", "answer": "a"}',
            "a.jsonl",
            "line 2.*columns of SQuAD-style, but earlier rows those of RAGAS",
        ),
        ("PAR1", "a.parquet", "a.parquet cannot be read as Parquet"),
    ],
)
def test_broken_files(read, content, name, message):
    with pytest.raises(MetacogError, match=message):
        read(content, name)
