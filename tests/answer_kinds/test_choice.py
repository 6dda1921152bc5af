import pytest
from hypothesis import given
from hypothesis import strategies as st

from inspect_metacog.answer_kinds import kind_named
from inspect_metacog.prompts import released_wording, render, with_choices

CITIES = ("Paris", "London", "New York", "York")
YEARS = ("3年", "5年", "15年", "1年6か月")
SUMS = ("2", "4", "1", "10")

READ = [
    *((CITIES, text, "London") for text in (
        "B", "b", "B.", "(B)", "**B**", "Ｂ", "B) London", "B. London, because of [1].", "B London",
        "Answer: B", "The answer is B.", "The correct answer is **B**: London.", "Option B", "2",
        "B, because A is in France.", "B because it says so.", "Based on the passages, B.",
        "The treaty was signed there.\nFinal answer: B", "London", "london.", "It is London.",
        "London, because Paris had fallen.", "Not Paris but London.", "B is correct.", "2. London",
        '{"answer": "B"}', "B\n\nA treaty was signed there.", "A treaty was signed in London.",
        "B. However, the date is not given.",
    )),
    (CITIES, "New York", "New York"),
    (CITIES, "It was signed in New York.", "New York"),
    (CITIES, "A, because it says so.", "Paris"),
    *((YEARS, text, "5年") for text in (
        "Bです。", "答えはBです。", "正解：Ｂ", "選択肢B", "「B」が正しいです。", "B：5年", "５年",
        "五年です。", "時効は5年です。", "3年ではなく5年です。", "B。資料[1]によります。", "B 5年",
        "B 理由：資料にそうあります。",
    )),
    (YEARS, "15年です。", "15年"),
    (SUMS, "4", "4"),
    (SUMS, "2.", "2"),
    (SUMS, "C", "1"),
    (("Cannot determine", "Paris"), "A. Cannot determine", "Cannot determine"),
]  # fmt: skip
UNPARSED = [
    *((CITIES, text) for text in (
        "", "E", "5", "A or B", "A, B", "A and C.", "B. Wait, it is A.", "B.\nFinal answer: C",
        "A. Paris\nB. London\nC. New York", "B. Paris", "Paris or London.", "Not London.",
        "A treaty was signed.", "I cannot tell.", "B is wrong.", "B? Maybe.", "Is it London?",
        "Cannot determine. The passages mention London.", "B, I cannot tell.", "[1] says nothing.",
        "The passages do not say whether it was London.", "[2]", "I don't know if it is Paris.",
        "A, B and C are wrong.", "A. Incorrect. B. Incorrect. C. Correct.", "A) Paris is wrong.",
        "A. wrong\n\nB. wrong\n\nC. right", "B (London) is incorrect; C is correct.",
    )),
    *((YEARS, text) for text in (
        "AかBです。", "AとC", "2", "25年です。", "5年ではありません。", "判断できません。",
        "5年かどうかは判断できません。", "Bではありません。", "B。いや、Cです。",
        "A: 誤り、B: 誤り、C: 正しい", "Aが正しいとは言えません。",
    )),
    (SUMS, "3"),
]  # fmt: skip


def answer(choices, text):
    decision = kind_named("choice", choices).read(text)
    return decision and decision.answer


def test_a_choice_is_read_by_its_letter_its_number_or_its_text():
    assert [(text, answer(c, text)) for c, text, meant in READ if answer(c, text) != meant] == []


def test_what_is_taken_back_or_ambiguous_is_unparsed():
    assert [(text, answer(c, text)) for c, text in UNPARSED if answer(c, text)] == []


@pytest.mark.parametrize(("token", "meant"), [(" B", "London"), ("**D", "York"), ("a", None)])
def test_a_letter_is_the_token_that_decides(token, meant):
    assert kind_named("choice", CITIES).label_of_token(token) == meant


@given(
    st.text(min_size=1),
    st.lists(st.text(min_size=1).map(lambda t: " ".join(t.split())), min_size=2, max_size=26),
)
def test_a_prompt_gives_its_choices_back(question, choices):
    wording = released_wording(answer_kind="choice")["en"]
    prompt = render(with_choices(f"{question}\nA. decoy", choices), (), "answer", "en", wording)
    assert prompt.choices == tuple(choices)
