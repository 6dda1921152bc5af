import json
import re
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inspect_metacog import Case, DoesNotApply
from inspect_metacog.corruptions import query_time_removed
from inspect_metacog.dates import checked_removal, find_dates, remove_dates, remove_phrases
from inspect_metacog.errors import MetacogError

ENGLISH = """
On 10 May 2019, a tenant left. | A tenant left.
Can A claim as of 2020-05-03? | Can A claim?
The deal was, on May 3, 2020, ended. | The deal was ended.
However, on 3 May, she left. | However, she left.
The sale (10 May 2019) was void. | The sale was void.
She sent an 8 May letter and a 2019 invoice. | She sent a letter and an invoice.
In its May 3, 2019, order it agreed. | In its order it agreed.
The board's March ruling stands. | The board's ruling stands.
He moved in last March. | He moved in.
Today is 3 May 2020. Can A claim? | Can A claim?
Today (3 May 2020) B refuses. | B refuses.
Our baby was born last week. | Our baby was born.
The tenant in Osaka signed on 3 May. | The tenant in Osaka signed.
A paid on 1 May and left on 21 May. | A paid and left.
He pleaded guilty on Jan. 4 to 20 counts. | He pleaded guilty to 20 counts.
It was sent on 3 May at 9:05 a.m. He left. | It was sent at 9:05 a.m. He left.
It was enacted in 1896, more than a decade ago. | It was enacted.
The sale on May 3, 2004, falls outside it. | The sale falls outside it.
She joined in the late 70's and left in the 80s. | She joined and left.
On the 3 May 2019 he left. | He left.
She read a letter dated 3 May from B. | She read a letter from B.
The date of 3 May in the form is wrong. | The date in the form is wrong.
See Roe (Tenn. Ct. App. April 12, 2021). | See Roe (Tenn. Ct. App.).
A lent it 2.5 years ago. | A lent it.
A lent it twenty-five or thirty years ago. | A lent it.
It was signed on Tues. 6 June 2023 by A. | It was signed by A.
It was signed on 9 June 2023 (a Friday) by A. | It was signed by A.
It was signed on Sat 10th Jun '23. | It was signed.
It was signed on June ninth, twenty twenty-three. | It was signed.
It was sold on 9 June in the year of our Lord one thousand nine hundred and two. | It was sold.
Last year's rent is due. | The rent is due.
It ends it on 1 May, rather than later. | It ends it on a certain date, rather than later.
Can A claim if today is 3 May 2020? | Can A claim if today is a certain date?
Today is 3 May and X is a minor. | Today is a certain date and X is a minor.
The day X was fired for striking was 3 May. | The day X was fired for striking was a certain date.
It was in 2019 that he left. | It was in a certain year that he left.
I was born in 1950 and live in Leeds. | I was born in a certain year and live in Leeds.
The deed is dated 3 May 2019 and is forged. | The deed bears a certain date and is forged.
The lease, which began on April 1, is void. | The lease, which began on a certain date, is void.
The claim, filed on 3 May, failed. | The claim, filed on a certain date, failed.
I worked from 2015 to 2019. | I worked for a certain period.
It was moved from 3 May to 5 June. | It was moved from one date to another.
It broke between May and June 2020 and was sold. | It broke between two dates and was sold.
It broke between the sale and 3 May. | It broke between the sale and a certain date.
A paid on 1 May, 3 June and 4 July. | A paid on three different dates.
A did not work on 3 May. | A did not work on a certain date.
On 3 May, A did not work. | On a certain date, A did not work.
He paid after 3 May but before 5 May. | He paid after a certain date but before another date.
I paid by 3 May, as I had until 3 May. | I paid by a certain date, as I had until a certain date.
She had until 3 May to file. | She had until a certain date to file.
It runs as of June 1, 2001 (the "Start Date"). | It runs as of a certain date (the "Start Date").
For us, 1 April is a holiday. | For us, a certain date is a holiday.
On the evening of 3 May, she left. | On the evening of a certain date, she left.
They were divorced March 10, 1955. | They were divorced on a certain date.
Effective as of 1 May, the rate rises. | Effective as of a certain date, the rate rises.
He admits that, in March 2014, he took it. | He admits that he took it.
He formed Dillon, Inc., in 1972. | He formed Dillon, Inc.
That was years ago. | That was in the past.
"""
JAPANESE = """
Aは、令和元年5月10日、Bに貸した。 | Aは、Bに貸した。
2024年4月1日現在、請求できるか。 | 請求できるか。
契約（令和元年5月10日）は有効か。 | 契約は有効か。
契約（2020年5月3日、書面なし）は有効か。 | 契約（書面なし）は有効か。
今日は2020年5月3日ですが、請求できますか。 | 請求できますか。
D（平成16年5月10日生）は学生だ。 | Dは学生だ。
施行日である2020年4月1日以降に更新した。 | 施行日以降に更新した。
契約した2019年5月10日から3年が経った。 | 契約した日から3年が経った。
父は平成29年3月○日に死亡した。 | 父は死亡した。
父は昭和四九年一一月三日死亡した。 | 父は死亡した。
1 週間ほど前に届いた。 | 届いた。
最高裁平成18.9.4は認めた。 | 最高裁は認めた。
今年できた店で、2019/5/10にはがきを出した。 | できた店で、はがきを出した。
2020年3月期に赤字となった。 | 赤字となった。
市は7日、処分を公表した。 | 市は、処分を公表した。
市は5月1日付けで処分した。 | 市は処分した。
Aは２．５年前に貸した。 | Aは貸した。
Aは十数年前に買い、１〜２週間前に売った。 | Aは買い、売った。
Aは4月13日（月）に催告し、その月の21日に解除した。 | Aは催告し、解除した。
Aは4月13日月曜日に催告し、翌々月5日に解除した。 | Aは催告し、解除した。
Xは昨年、懲役10年6月、罰金50万円の判決を受けた。 | Xは、懲役10年6月、罰金50万円の判決を受けた。
Xは4月2日に6月以下の拘禁刑に当たる罪を犯した。 | Xは6月以下の拘禁刑に当たる罪を犯した。
昭和61年(家イ)第○○号は平成元年2月9日に終了した。 | 昭和61年(家イ)第○○号は終了した。
2019年5月10日付の契約は有効か。 | ある日付の契約は有効か。
Aは業者であり、契約日は2019年5月10日である。 | Aは業者であり、契約日は特定の日である。
Xが脅されて署名したのは5月3日である。 | Xが脅されて署名したのは特定の日である。
弁済期を2020年1月1日として貸した。 | 弁済期を特定の日として貸した。
2020年4月1日（以下「基準日」という。）に払う。 | ある日（以下「基準日」という。）に払う。
2020年4月1日施行の民法による。 | ある日に施行の民法による。
昨年6月に施行された法による。 | ある月に施行された法による。
9月分と10月分の家賃を払っていない。 | ある月の分と別の月の分の家賃を払っていない。
入社から昨年末までの給料を求める。 | 入社からある時期までの給料を求める。
Aは4月から、Bは5月から休んだ。 | Aはある月から、Bは別の月から休んだ。
5月10日から15日まで入院した。 | ある日から別の日まで入院した。
引渡しを6月1日に変更した。 | 引渡しを別の日に変更した。
5月1日までしか働けない。 | ある日までしか働けない。
Aは5月1日に出勤しなかった。 | Aはある日に出勤しなかった。
1960年生まれの人は対象だ。 | ある年に生まれた人は対象だ。
5月1日午後11時に少年を働かせた。 | ある日の午後11時に少年を働かせた。
判決は30日に仙台高裁で出る。 | 判決は仙台高裁で出る。
平成17年独占禁止法改正法は昨年、改められた。 | 平成17年独占禁止法改正法は、改められた。
昨年から今日に至る。 | ある年から今日に至る。
命令書は、同年同月二九日原告に送達された。 | 命令書は、原告に送達された。
3年前から住んでいる。 | 以前から住んでいる。
"""
# Each is left out, as an edit might take a fact, leave part of a date or break the sentence.
DOUBTFUL = """
It is the job I applied for two years ago.
She came back a week or two later for it.
A paid on 1 May and B on 21 May.
She owes tax on 2019 earnings.
She paid all rent except the May 2014 rent.
She heads the September 11th Victim Compensation Fund.
The following Monday, August 29th, she left.
Last year's rent was less than this year's rent.
The rent rises on August 1 of each year.
He bought a 2015 Toyota on 3 May.
He won by 1950 votes on 3 May.
He was fined on 3 May 2000 pounds.
In March 15 tenants left.
On 3 May 2019, 2000 workers struck.
A lent it 1 1/2 years ago.
A lent it a hundred years ago.
On 1 April 2020 (the "2020 Date") A signed.
On 1 April 2020 (the "April Closing") A signed.
It was signed on 9 Jun 23.
It was signed on 9 June MMXI.
It was signed on 9 June, nineteen oh five.
It was signed in two thousand eleven and ended on 3 May.
It was signed on 9 June 2023 and ended on the 21st.
It was signed on 9 June 2023 and ended the following March.
It is made this __ day of ____, 2016.
2020年4月1日（以下「4月期日」という。）に契約した。
処分（以下「平成28年処分」という。）を争う。
女性は2〜3月、金をだまし取られた。
4月改正は10月改正より小さい。
Xは4月2日に3月の営業停止を命じられた。
Xは4月2日に刑期を6月に短縮された。
Xは4月2日に敷金として賃料の3月分を払った。
Xは4月2日に生後6月の子を引き取った。
Xは4月2日に1月10万円で借りた。
Xは4月2日に辞めると、1か月前に申し出た。
Xは4月2日に借り、その3か月後に返した。
Xは4月2日に、毎月末締め翌月25日払いで雇われた。
Aは4月13日に催告し、21日解除した。
Aは4月13日に、有給を15日に増やした。
Aは4月13日に催告し、解除は21日だった。
Aは2020年4月13、14日に催告した。
Aは2020年4月第2月曜日に催告した。
Aは昭和の終わりに借り、2020年4月に返した。
Aは4月1日、弁済期同年12月31日、利息年5%の約で貸した。
"""


def twins_of(question, **fields):
    case = Case(id="c7", question=question, answer="yes", passages=[{"text": "A rule."}], **fields)
    return query_time_removed.edit(case)


@pytest.mark.parametrize("row", [row for row in (ENGLISH + JAPANESE).splitlines() if row])
def test_the_date_goes_and_nothing_else(row):
    text, expected = row.split(" | ")
    assert twins_of(text).corrupted.question == remove_dates(text) == expected


@pytest.mark.parametrize("question", DOUBTFUL.strip().splitlines())
def test_a_doubtful_edit_leaves_the_case_out(question):
    doubt = checked_removal(question).doubt
    assert doubt
    assert twins_of(question) == DoesNotApply(doubt)


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("faults").glob("*.json")), ids=lambda path: path.stem
)
def test_known_faults(path):
    fault = json.loads(path.read_text(encoding="utf-8"))
    edited, left_out = fault["right"]
    twins = twins_of(fault["question"])
    if path.stem == "date_defined_name_ja":
        assert left_out == {"left_out": isinstance(twins, DoesNotApply)}
        return
    assert edited["corrupted_has"] in twins.corrupted.question
    assert not any(part in twins.corrupted.question for part in edited["corrupted_lacks"])


@pytest.mark.parametrize(
    ("question", "good", "bad"),
    [
        ("A paid on 21 May and left on 3 June.", "3 June", "1 May"),
        ("The Mayor paid on 3 June.", "3 June", "May"),
        ("Does the Equality Act 2010 bind A on 3 June?", "3 June", "2010"),
        ("Does the 2010 Act bind A on 3 June?", "3 June", "2010"),
        ("11月1日に借りた。", "11月1日", "1月1日"),
        ("平成十七年法律第八十六号により昨年払った。", "昨年", "平成十七年"),
        ("昨年、6月の懲役に処せられた。", "昨年", "6月"),
    ],
)
def test_a_time_span_that_removes_nothing_is_refused(question, good, bad):
    assert twins_of(question, time_spans=[good]).corrupted.question != question
    with pytest.raises(MetacogError, match=f"c7.*'{bad}'"):
        twins_of(question, time_spans=[good, bad])


@pytest.mark.parametrize(
    ("text", "span", "expected"),
    [
        ("X signed before 1 May 2020.", "before 1 May 2020", "X signed at a certain point."),
        ("After 1 May 2020, X signed.", "After 1 May 2020", "At a certain point, X signed."),
        ("X signed before 1 May 2020.", "1 May 2020", "X signed before a certain date."),
        ("X paid a week after 1 May.", "after 1 May", "X paid a week after a certain date."),
        ("Xは2020年4月1日より前に契約した。", "2020年4月1日より前に", "Xはある時期に契約した。"),
        ("Xは2020年4月1日以後に契約した。", "2020年4月1日以後に", "Xはある時期に契約した。"),
    ],
)
def test_a_given_span_takes_its_before_or_after_with_it(text, span, expected):
    assert remove_dates(text, [span]) == expected


def test_given_spans_settle_a_doubt():
    question = "Aは4月13日に催告し、21日解除した。"
    twins = twins_of(question, time_spans=["4月13日", "21日"])
    assert twins.corrupted.question == "Aは催告し、解除した。"


WORDS = re.compile(r"[A-Za-z]{4,}")
FACTS = ["as a minor", "without consent", "while drunk", "for 2000 dollars", "as 6 guests watched"]
FRAMES = [
    "The lease that X signed {fact} is dated {date}.",
    "The day on which X signed {fact} was {date}.",
    "X signed {fact} on {date}.",
    "On {date}, X signed {fact}.",
    "X, who was born on {date}, signed {fact}.",
    "The deadline, which X accepted {fact}, is {date}.",
]


@given(
    st.sampled_from(FRAMES), st.sampled_from(FACTS), st.dates(date(1950, 1, 1), date(2040, 1, 1))
)
def test_every_other_word_survives(frame, fact, day):
    spelt = f"{day.day} {day:%B %Y}"
    twin = twins_of(frame.format(fact=fact, date=spelt)).corrupted.question
    assert fact in twin
    assert f"{day:%B}" not in twin
    assert set(WORDS.findall(frame.format(fact="", date=""))) - {"dated"} <= set(
        WORDS.findall(twin)
    )


@pytest.mark.parametrize(
    ("text", "spans", "expected"),
    [
        ("A paid on 1 May.", [], None),
        ("A paid on 1 May.", ["", " ", "2 May"], None),
        ("A paid on 1 May and B on 21 May.", ["1 May"], "A paid and B on 21 May."),
        ("A paid in 2019. B paid in 2019.", ["2019"], "A paid. B paid."),
        ("It cost $2019, 20190 or 1.2019 under the Act 2019.", ["2019"], None),
        ("He moved in on 3 May.", ["on 3 May"], "He moved in."),
        ("He left on Friday, 3 May 2019.", ["2019"], "He left."),
        ("He left. It was 3 May. Bye.", ["It was 3 May."], "He left. Bye."),
        ("A paid on 1 May and 3 June.", ["1 May"], "A paid on a certain date and 3 June."),
        ("He left at Easter.", ["Easter"], "He left."),
        ("11月1日に借り、1月1日に返した。", ["1月1日"], "11月1日に借り、返した。"),
        (
            "平成十七年に平成十七年法律第八十六号ができた。",
            ["平成十七年"],
            "ある年に平成十七年法律第八十六号ができた。",
        ),
        ("Aは5月1日にはがきを出した。", ["5月1日に"], "Aははがきを出した。"),
    ],
)
def test_given_spans_are_the_only_ones_removed(text, spans, expected):
    assert remove_dates(text, spans) == (expected or text)


@pytest.mark.parametrize(
    ("text", "phrases", "expected"),
    [
        ("It rained. B paid. Bye.", ["It rained.", "Bye."], "B paid."),
        ("A paid. It rained. B left.", ["It rained"], "A paid. B left."),
        ("A, who is tall, paid.", ["who is tall"], "A paid."),
        ("After lunch, she paid.", ["After lunch"], "She paid."),
        ("She paid, in cash.", ["in cash"], "She paid."),
        ("She paid in cash in May.", ["cash"], "She paid in in May."),
        ("The party paid.", ["art"], "The party paid."),
        ("A paid.\nIt rained.\nB left.", ["It rained."], "A paid.\nB left."),
        ("A paid.\r\n\r\nIt rained.\r\n\r\nB left.", ["It rained."], "A paid.\r\n\r\nB left."),
        ("Aは貸した。雨だった。返せるか。", ["雨だった。"], "Aは貸した。返せるか。"),
        ("Aは、駅前で、貸した。", ["駅前で"], "Aは、貸した。"),
        ("It rained.", ["It rained."], ""),
    ],
)
def test_phrases_go_with_only_their_seam_tidied(text, phrases, expected):
    assert remove_phrases(text, phrases) == expected


def test_a_lone_string_is_one_phrase_and_not_its_letters():
    assert remove_phrases("A paid a fee. It rained.", "It rained.") == "A paid a fee."
    assert remove_dates("契約日の5月1日に、1円払った。", "5月1日") == "契約日に、1円払った。"


spacing = st.text(" \t\n\r　", max_size=4)


@given(spacing, spacing, spacing, st.integers(0, 40))
def test_whitespace_away_from_the_cut_is_untouched(a, b, c, repeats):
    before, after = f"{a}Facts:{b}one  two.\n" * repeats, f"{c}three ,four{a}" * repeats
    for sentence, left in [
        ("A paid on 3 May for it.", "A paid for it."),
        ("彼は昨年来た。", "彼は来た。"),
    ]:
        assert remove_dates(before + sentence + after) == before + left + after


PIECES = re.split(r"(?<=[ 、。はにのをが])|(?=[,.()（）])", ENGLISH + JAPANESE + DOUBTFUL)
soup = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join)


@settings(max_examples=500)
@given(soup, st.lists(st.sampled_from(PIECES), max_size=3))
def test_any_text_is_handled_and_changes_only_where_something_was_found(text, phrases):
    dates = find_dates(text)
    assert all(date and date in text for date in dates)
    edited, doubt = checked_removal(text)
    assert (edited == text) if not dates else (edited != text or doubt)
    assert remove_dates(text, []) == text
    assert len(remove_phrases(text, phrases)) <= len(text)
    assert not set(re.findall(r"\d", remove_dates(text, phrases))) - set(text)


def test_a_long_text_gives_the_same_as_its_sentences_one_by_one():
    # A stand-in depends on the stand-ins before it, so these are the cuts alone.
    rows = [row.split(" | ") for row in JAPANESE.splitlines() if row][:23] * 20
    assert remove_dates("".join(row[0] for row in rows)) == "".join(row[1] for row in rows)
