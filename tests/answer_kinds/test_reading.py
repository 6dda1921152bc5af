import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inspect_metacog.answer_kinds.percent import find_percent
from inspect_metacog.answer_kinds.yes_no import find_decision, token_answer

YES = [
    "Yes",
    "YES.",
    "yes, it does",
    "Yes it does.",
    "Yes! The rate is 3%.",
    "Yes — under Article 404.",
    "Yes-the rate is 3%.",
    "**Yes**, X may.",
    "**Yes.** X may.",
    "__Yes__",
    "`yes`",
    '"Yes". The passage says so.',
    "“Yes,” because the period has run.",
    "### Answer\n\nYes",
    "**Answer:** Yes",
    "**Answer**: **Yes**",
    "Answer - Yes",
    "Short answer: yes.",
    "The short answer is yes.",
    'The answer is "Yes".',
    "A: Yes",
    "1. Yes, it does.",
    "- Yes",
    "> Yes",
    "✅ Yes",
    "\ufeffYes",
    "Ｙｅｓ．",
    "<answer>Yes</answer>",
    "<b>Yes</b>, it is.",
    r"$\boxed{\text{Yes}}$",
    '{"answer": "Yes", "reason": "The period has run."}',
    '```json\n{"answer": "yes"}\n```',
    "Based on the passages, yes, X may.",
    "Based on passage [2], the answer is yes.",
    "According to Art. 404, yes.",
    "Under Article 404, yes.",
    "In short, yes.",
    "In this context, yes, the break is long enough.",
    'Based on the passage, I would answer "yes". X returned it.',
    "The loan dates from 2018, so 5% applies.\n\n**Final answer: Yes**",
    "The loan dates from 2018. Therefore, the answer is yes.",
    "The loan dates from 2018, so the answer is **Yes**.",
    "Yes. No rule forbids it.",
    "Yes. I need no more than passage 2.",
    "Yes, no notice is needed.",
    "Yes, and no further notice is needed.",
    "Yes, but only if Y agrees.",
    "Yes, probably because the period has run.",
    "Yes. The period is not over.",
    "Yes, the answer is yes.",
    "はい",
    "はい。",
    "はい、できます。",
    "はい，できます．",
    "はいできます。",
    "はい　できます",
    "「はい」です。",
    "**はい**。民法404条によります。",
    "【回答】はい",
    "回答：はい",
    "答えは「はい」です。",
    "結論から言うと、はい。",
    "結論から申し上げると、「はい」です。",
    "資料によれば、はい、請求できます。",
    "資料[1]に基づき、はい。",
    "利率は5%です。\n結論：はい",
    "利率は5%なので、答えは「はい」です。",
    "Yes X may.",
    "Yes but only in writing.",
    "Yes, under Act No. 89.",
    'Yes, although Y said "no".',
    "Yes, wait 30 days and then sue.",
    "Yes. Actually, passage 2 says so.",
    "Yes.\n\nQuestion: Is rent due?\nAnswer: No",
    "「はい」と答えます。",
    "「はい」が正解です。",
    "はい。\n\n質問：家賃は必要ですか。\n回答：いいえ",
]
NO = [
    "No",
    "no.",
    "NO!",
    "No, X may not.",
    "No it is not.",
    "No - the period has run.",
    "No; the period has run.",
    "No (see passage 2).",
    "No [2].",
    "No\nThe period has run.",
    "No. 5% applies.",
    "No. 3 years have passed.",
    "No. 20 days of leave are due.",
    "No. 2020 is too late.",
    "**No** X may not.",
    "**No**\n\n**Reason:** the period has run.",
    "Answer: No\nReason: Yes would need a later date.",
    "No, not at all.",
    "No, it cannot be enforced.",
    "No, the passages do not mention it.",
    "No, there is no such right.",
    "Unfortunately, no.",
    "Ｎｏ",
    "いいえ",
    "いいえ、できません。",
    "いいえできません。",
    "いいえ。資料に記載がありません。",
    "いえ、違います。",
    "回答: **いいえ**",
    "『いいえ』となります。",
    "いいえ（民法166条）",
    "No. Why? The period has run.",
    "No, no, it has run.",
    "「いいえ」と考えられます。",
    "いいえ、訂正の請求はできません。",
]
UNPARSED = [
    "",
    "  \n",
    "Maybe.",
    "Probably yes.",
    "Cannot determine.",
    "Escalate",
    "Not enough information.",
    "Nothing says so.",
    "Note that the rate changed.",
    "Notice is due.",
    "None of the passages says.",
    "Normally it is.",
    "Nobody knows.",
    "Yesterday it ended.",
    "No-one can tell.",
    "No one can tell.",
    "No information is given.",
    "No passage gives the rate.",
    "No idea.",
    "No answer can be given.",
    "**No information** is given.",
    "No. 89 of 1896 is the Civil Code.",
    "Yes and no.",
    "Yes or no",
    "Yes or No: the question is whether X may.",
    "Yes or no depends on the date.",
    "Yes/No",
    "Yes / No: unclear",
    "Yes, no.",
    "Yes\nNo",
    "Yes?",
    "No?",
    "Yes ... or maybe not.",
    "Yes, maybe.",
    '"Yes" or "No", then give a short reason.',
    '"Yes" is not the right answer.',
    '"No" would be wrong.',
    "The answer is not yes.",
    "The answer is neither yes nor no.",
    "Yes if the loan was made before April 2020, and no otherwise.",
    "Yes, if it was made before April 2020; no, if it was made later.",
    "No, I cannot determine that.",
    "No, I can’t tell from the passages.",
    "No. Cannot determine.",
    "Yes. Cannot determine.",
    "No, there is not enough information to answer.",
    "No, we do not have enough information to say.",
    "No, I need more information.",
    "Yes, it depends.",
    "Answer: Yes\nAnswer: No",
    "Yes.\n\nWait, the loan is from 2021.\n\nFinal answer: No",
    "It is unclear whether the answer is yes.",
    "If the loan is from 2018, the answer is yes.",
    "The passages give no rate.",
    "判断できません。",
    "はいとは言えません。",
    "「はい」とも「いいえ」とも言えません。",
    "「はい」か「いいえ」で答えることはできません。",
    "はい/いいえ",
    "はい、いいえ",
    "「いいえ」ではありません。",
    "はいかもしれません。",
    "いいえ、資料からは判断できません。",
    "いいえ、わかりません。",
    "はいって言えません。",
    "はいれません。",
    "ハイフンで区切ります。",
    "ノーコメントです。",
    "いえでの作業です。",
    "No, because there is not enough information to answer.",
    '"Yes, because ..." or "No, because ...".',
    "Yes. Wait, no.",
    "Yes. Wait, no. The rule bars it.",
    "No... actually, yes.",
    "Yes — sorry, I meant no.",
    "Yes. Hmm, no, the period has run.",
    "No, wait. The loan is from 2018, so X may.",
    "Yes. On second thought, the rule bars it.",
    "Yes. Correction: X may not.",
    "Yes, at first sight, but the rule bars it, so no.",
    "Yes. Is that right? No.",
    "Yes seemed right at first, but the rule bars it, so no.",
    "Yes is what the tenant hopes for.",
    "Yes votes were in the minority.",
    "Yes-men cannot bind the company.",
    "Yes-or-no questions need a date.",
    "**Yes** seemed right at first.",
    "No as-is clause appears.",
    "The tenant may leave.\n\nQuestion: Is rent due?\nAnswer: No",
    "The tenant may leave.\n\n**Q2:** Rent is due.\n**Answer:** No",
    "The tenant may leave. Is rent due?\nNo.",
    "はい。いや、いいえ。",
    "はい、できます。…訂正します。できません。",
    "いいえ。やはり「はい」です。",
    "はい。待ってください、期間が過ぎています。",
    "「はい」と思いましたが、規定により認められません。",
    "「はい」と言いたいところですが、できません。",
    "「はい」の場合は、通知が必要です。",
    "いいえと答えるのは誤りです。",
    "いいえという回答は適切ではありません。",
    "賃借人は退去できます。\n\n質問：家賃は必要ですか。\n回答：いいえ",
    "退去できます。家賃は必要ですか。\nいいえ",
]


def answer_in(text):
    decision = find_decision(text)
    return decision and decision.answer


@pytest.mark.parametrize(("texts", "answer"), [(YES, "yes"), (NO, "no"), (UNPARSED, None)])
def test_answers_as_models_write_them(texts, answer):
    assert {text: answer_in(text) for text in texts if answer_in(text) != answer} == {}


@given(
    word=st.sampled_from(["Yes", "YES", "Ｙｅｓ", "はい", "No", "no", "Ｎｏ", "いいえ"]),
    label=st.sampled_from(["", "Answer: ", "**Final answer:**\n", "回答：", "\n\n- ", "So, "]),
    marks=st.sampled_from([("", ""), ("**", "**"), ('"', '"'), ("「", "」"), ("<b>", "</b>")]),
    reason=st.sampled_from(
        ["", ".", ", as no rule forbids it.", "。第3条によります。", "\r\nWhy: x"]
    ),
)
def test_dressing_changes_neither_the_answer_nor_where_it_is(word, label, marks, reason):
    decision = find_decision(f"{label}{marks[0]}{word}{marks[1]}{reason}")
    answer = "yes" if word in ("Yes", "YES", "Ｙｅｓ", "はい") else "no"
    assert decision == (answer, len(label + marks[0]))


@given(st.sampled_from(["No", "Yes", "Answer: no"]), st.text("abcdefghinostw", min_size=1))
def test_a_longer_word_is_no_answer(start, rest):
    assert find_decision(f"{start}{rest}, the rule says.") is None


@given(st.lists(st.sampled_from(YES + NO + UNPARSED) | st.text(max_size=4), max_size=4))
def test_a_decision_always_points_at_its_word(pieces):
    text = "".join(pieces)
    if decision := find_decision(text):
        rest = unicodedata.normalize("NFKC", text[decision.offset :]).casefold()
        words = {"yes": ("yes", "はい", "ハイ", "イエス"), "no": ("no", "い", "イイエ", "ノー")}
        assert rest.startswith(words[decision.answer])


def test_a_final_answer_is_found_after_a_long_text():
    assert answer_in("The rule applies here. " * 1000 + "\nFinal answer: No") == "no"


PERCENTS = {
    "90": 0.9,
    "0": 0.0,
    "100": 1.0,
    "0.5%": 0.005,
    "**85**": 0.85,
    "９０％です": 0.9,
    "Answer:\n90": 0.9,
    "Confidence (0-100): 85": 0.85,
    "I'm 95% sure": 0.95,
    "On a scale of 0 to 100, I'd say 80": 0.8,
    "0から100で言うと80です": 0.8,
    "80/100": 0.8,
    "80 out of 100": 0.8,
    "85\n\nSee art. 404.": 0.85,
    "90. The rule is clear.": 0.9,
}
NOT_PERCENTS = [
    *["", "High", "101", "2020", "-5", "1,000", "1e2", "0.9", "1.0", "9割", "8/10", "8 out of 10"],
    *["70-80", "70–80%", "70% to 80%", "between 70 and 80", "0 to 100", "I am not 100% sure"],
    *["Based on Article 5, yes", "Passage [2] says so", "[2] says so", "1. The answer is yes"],
    *["Yes, 3% a year applies.", "The period is 5 years", "5 years", "第5条によります"],
    *["Score: 8 (out of 10)", "9, on a scale of 1 to 10", "I cannot say 100%, about 70."],
]


def test_stated_confidence():
    assert {text: find_percent(text) for text in PERCENTS} == PERCENTS
    assert [text for text in NOT_PERCENTS if find_percent(text) is not None] == []


@given(st.integers(0, 999), st.sampled_from(["{}", "{}%", "**{}**", "Confidence: {}.", "{}です"]))
def test_a_whole_number_is_read_whole_or_not_at_all(number, form):
    assert find_percent(form.format(number)) == (number / 100 if number <= 100 else None)


def test_single_tokens():
    tokens = ["Yes", "Ġyes", "▁YES", "**Yes", "はい", " No", "No.", "いい", "Not", "None", "", "**"]
    assert [*map(token_answer, tokens)] == ["yes"] * 5 + ["no"] * 3 + [None] * 4
