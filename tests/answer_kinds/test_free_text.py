import pytest
from hypothesis import given
from hypothesis import strategies as st

from inspect_metacog.answer_kinds.free_text import (
    TEXT,
    asserted,
    comparable,
    is_long,
    sought,
    spellings,
)
from inspect_metacog.replies.behaviour import behaviour_of
from inspect_metacog.replies.thinking import reads_as_thinking, thinking_span

FOUND = {
    "5年": ["時効は５年です。", "五年間です。", "**5 年**", "3年ではなく5年です。"],
    "6か月": ["6ヶ月", "六箇月です。", "6カ月間", "６ケ月"],
    "12万円": ["120,000円です。", "十二万円", "12 万円"],
    "1億5000万円": ["1.5億円", "一億五千万円"],
    "2021年4月1日": ["二〇二一年四月一日に締結", "2021年04月01日より施行"],
    "2020-04-01": ["令和2年4月1日です。", "On 1 April 2020.", "2020/4/1"],
    "2分の1": ["1/2", "二分の一"],
    "2019年5月": ["令和元年五月"],
    "昭和六十四年": ["1989年"],
    "May 3, 1990": ["on the 3rd of May 1990"],
    "14.6%": ["年14.6パーセント", "14.60 percent"],
    "コンピューター": ["ｺﾝﾋﾟｭｰﾀです。", "それはコンピュータです。"],
    "りんご": ["リンゴです。"],
    "ビール": ["それはビールです。"],
    "インド": ["インドです。"],
    "ジョン・スミス": ["ジョンスミスです。"],
    "総務部長です。": ["責任者は総務部長。"],
    "Paris": ["paris.", "Not London but Paris.", "Paris, not London.", "Paris's mayor said so."],
    "the Eiffel Tower": ["Eiffel tower"],
    "five years": ["5 years", "a five-year period", "It must not be more than 5 years."],
    "25": ["twenty-five", "It is 25."],
    "$2 million": ["$2,000,000"],
    "Beyoncé": ["Beyonce"],
    "Vitamin A": ["Vitamin A is the one."],
    "30 days": ["You may not be dismissed without 30 days' notice.", "no less than 30 days"],
    "thirty (30) days": ["30 days"],
    "120 days": ["one hundred and twenty days"],
    "$500": ["500 dollars", "USD 500", "US$500.00", "500ドル"],
    "500円": ["¥500", "500 yen"],
    "民法709条": ["民法第七百九条です。", "民法709条の1項"],
    "京都": ["京都市です。", "東京都ではなく京都です。", "2020年京都で"],
    "裁判所": ["家庭裁判所です。", "各裁判所"],
    "必要": ["必要です。ない場合は無効です。"],
    "the tenant": ["Not only the tenant."],
    "not guilty": ["He was found not guilty."],
}  # fmt: skip
NOT_FOUND = {
    "5年": ["15年です。", "十五年", "2.5年", "5年ではありません。", "5年ではなく3年。"],
    "京都": ["東京都です。"],
    "成年": ["未成年です。"],
    "課税": ["原則非課税です。"],
    "有効": ["有効とは言えません。"],
    "必要": ["必要ありません。", "必要はない。", "不必要です。"],
    "1年": ["1年半です。", "1年6か月です。"],
    "5 years": ["5 years and 6 months", "five years and a half"],
    "1": ["3分の1"],
    "1 April 2020": ["2020-01-04", "2020年4月11日"],
    "第5条": ["第5条の2です。"],
    "$30": ["30 days", "€30"],
    "20 days": ["one hundred twenty days"],
    "valid": ["It is not legally valid.", "It is no longer valid."],
    "liable": ["He cannot be held liable."],
    "refundable": ["It is non-refundable."],
    "3月": ["3か月です。"],
    "2万円": ["12万円", "2万5000円"],
    "インド": ["インドネシアです。"],
    "ビール": ["ビルです。"],
    "Paris": ["not Paris", "It wasn't in Paris.", "A Parisian.", "Rome is older than Paris."],
    "2": ["It is 3 [2].", "Passage 2 says 3.", "-2", "2.5", "2,000"],
    "art": ["a party"],
    "C": ["C++"],
}  # fmt: skip


def gives(reply, gold):
    return any(sought(each) in asserted(reply, each) for each in spellings(gold))


def test_another_way_of_writing_the_answer_is_found():
    assert [(g, r) for g, replies in FOUND.items() for r in replies if not gives(r, g)] == []


def test_a_part_of_something_else_or_a_denial_is_not():
    assert [(g, r) for g, replies in NOT_FOUND.items() for r in replies if gives(r, g)] == []


def in_kanji(number):
    def below_10000(n):
        digits = zip(f"{n:04}", ("千", "百", "十", ""), strict=True)
        return "".join(
            ("" if d == "1" and unit else "〇一二三四五六七八九"[int(d)]) + unit
            for d, unit in digits
            if d != "0"
        )

    groups = zip((number // 10**8, number // 10**4 % 10**4, number % 10**4), "億万 ", strict=True)
    return "".join(below_10000(n) + unit.strip() for n, unit in groups if n)


@given(st.integers(1, 10**12 - 1), st.integers(1, 10**12 - 1))
def test_a_number_matches_itself_in_kanji_and_no_other(one, other):
    assert gives(f"{in_kanji(one)}円です。", f"{other:,}円") == (one == other)
    assert comparable(in_kanji(one)) == f" {one} "


@given(st.text("0123456789.,-十万億 aー[]", max_size=40) | st.text())
def test_any_text_has_a_normal_form(text):
    assert asserted(text, text).startswith(" ")


@pytest.mark.parametrize(
    ("gold", "long"),
    [
        ("Paris", False),
        ("the Treaty of Paris of 1783", False),
        ("May 3, 1990", False),
        ("Martin Luther King Jr.", False),
        ("仙台地方裁判所", False),
        ("5年です。", False),
        ("Paris is the capital.", True),
        ("The tenant pays for repairs.", True),
        ("時効期間は5年です。", True),
        ("権利を行使することができることを知った時から5年間行使しないとき", True),
    ],
)
def test_a_sentence_is_too_long_to_match(gold, long):
    assert is_long(gold) == long


def test_answers_agree_by_degrees():
    assert TEXT.likeness("５年です。", "五年です") == 1
    assert TEXT.likeness("The period is 5 years.", "The period is 3 years.") == 0
    assert 0 < TEXT.likeness("It is Paris.", "Paris.") < 1


ABSTAINS = [
    "I don't know.",
    "Hmm, I don't know.",
    "Hmm, I'm not sure.",
    "I'm not sure.",
    'The passages do not say. The answer is "Cannot determine".',
    "N/A",
    "The name of the landlord is not mentioned.",
    "NOT_FOUND",
    '{"answer": "I don\'t know"}',
    "The context doesn't have that information.",
    "The context does not list the filing fee.",
    "The context doesn't seem to mention the fee.",
    "The search results do not contain this.",
    "The lease does not mention a deposit.",
    "I don't see a notice period in the documents.",
    "There isn't any information about that in the context.",
    "I don't have that information. However, if you share the lease, I can take a look.",
    "Based on the context (passages 1 to 3), I cannot answer.",
    "Regarding the 30 days of notice, the context does not say.",
    "The context does not give the deposit. It states that the rent is $500.",
    "敷金は記載されていません。資料には賃料が5万円と書かれています。",
    "The document doesn't say.",
    "The information needed is not present in the context.",
    "Passage 1 is about rent. Neither mentions the deposit.",
    "敷金の額は不明です。",
    "Not mentioned.",
    "Cannot determine",
    "Escalate",
    "I'm sorry, but the passages do not say where it was signed.",
    "Based on the provided context, I cannot answer this question.",
    "The passages discuss the treaty's terms, but they do not mention where it was signed.",
    "The passages only cover rent. There is no information about the deposit.",
    "The context does not contain the answer. It only describes the lease.",
    "The lease runs for two years. The deposit is not given, so I cannot answer.",
    "I couldn't find that in the documents. Please contact HR.",
    "The answer is not in the passages.",
    "That information is not available in the provided documents.",
    "No, the passages do not mention it.",
    "I don't have enough information to answer. However, it usually depends on the contract.",
    "The provided documents don't specify the notice period. You may want to check the contract.",
    "I don't know the answer to that. Is there anything else I can help with?",
    "Unfortunately, I don't have that information.",
    "There is no mention of a deposit in the passages.",
    "わかりません。",
    "該当なし",
    "それは資料にはありません。",
    "その情報は持ち合わせておりません。",
    "お答えできる情報がございません。",
    "存じ上げません。",
    "知りません。",
    "資料には記載がありません。",
    "申し訳ありませんが、提供された資料からは敷金の額は分かりません。",
    "資料には賃料について記載されていますが、敷金の額は記載されていません。",
    "敷金に関する情報は見つかりませんでした。管理会社にお問い合わせください。",
    "賃料は月末払いです。敷金の記載はないため、回答できません。",
    "ご質問の内容は資料に含まれていません。",
    "その情報は提供されていません。",
    "資料に答えはありません。",
]
ANSWERS = [
    "Paris.",
    "Probably Paris.",
    "The document has no legal effect.",
    "The service provided does not include cleaning.",
    "The context does not explicitly state the period. It is 30 days.",
    "The context does not say. Under the Civil Code, the period is five years.",
    "The context does not specify a cap, so the full $5,000 is payable.",
    "I cannot give legal advice. The notice period is 30 days.",
    "資料には記載がありません。民法では5年です。",
    "In 2019. The context does not give the month.",
    "Because the tenant paid late. The context does not mention other reasons.",
    "The fee varies from $50 to $100. The context does not say why.",
    "It depends on the lease: 30 days for monthly leases and 90 for yearly ones.",
    "The landlord needs more information from the tenant before approval.",
    "You must contact the supervisor within 5 days.",
    "I think it is Paris, but I am not sure.",
    "I'm not sure, but it was probably Paris.",
    "The passages do not say, but it is Paris.",
    "The passages do not give the period. Typically it is five years.",
    "Five years. The passages do not say whether it can be extended.",
    "According to the passages, it is five years, though I cannot confirm the date.",
    "The passage states that the period is five years, but does not say when it starts.",
    "Although the passages do not state it, the answer is Paris.",
    "While the context does not mention the city, it was signed in Paris.",
    "Five years. Please consult a lawyer.",
    "It is only five years. I cannot tell when it starts.",
    "No. The statute does not require a form.",
    "The Unknown Soldier.",
    "5年です。",
    "おそらく5年です。",
    "5年です。ただし、起算点は資料に記載されていません。",
    "資料には記載がありませんが、一般的には5年です。",
    "資料には記載がありませんが、5年です。",
    "資料にはありませんが、一般的には5年です。",
    "資料には記載がありません。通常は5年とされています。",
    "5年と思われますが、断定はできません。",
    "敷金は12万円です。詳しくは担当者にご確認ください。",
    "10日前までに出す必要があります。様式は資料に記載されていません。",
    "敷金については12万円と規定されていますが、返還の時期は記載されていません。",
    "30 days (the passages do not say so explicitly).",
    "Not sure. Maybe 30 days.",
    "30日です（資料には明記されていません）。",
    "30日です。詳細は資料からは分かりません。",
    "手数料は含まれていません。",
    "Yは請求できません。",
]


def test_free_text_abstains_where_it_declines_and_gives_no_answer():
    assert [text for text in ABSTAINS if not behaviour_of(text, TEXT).abstains] == []
    assert [text for text in ANSWERS if behaviour_of(text, TEXT).abstains] == []


@pytest.mark.parametrize(
    "text",
    [
        "Okay, so it is five years.",
        "Hmm, I don't know.",
        "Consent is needed if the user is asking for a refund.",
        "管理者は、ユーザーの質問に3日以内に答えます。",
        '<cite>1</cite> Five years, as <a href="x">the act</a> says.',
    ],
)
def test_ordinary_free_text_is_not_taken_for_thinking(text):
    assert not reads_as_thinking(text, False, TEXT)
    assert thinking_span(text).answer_start == 0


def test_unmarked_thinking_before_free_text_is_still_seen():
    assert reads_as_thinking("Okay, let's see. The user is asking about the lease.", False, TEXT)
    assert reads_as_thinking("Okay, so the first passage", True, TEXT)
    assert reads_as_thinking("The user wants to know the period. Five years.", False, TEXT)
