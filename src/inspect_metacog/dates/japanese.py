"""Japanese dates: what one looks like, and how it leaves a sentence.

Every repetition is bounded, so matching is linear.
"""

import re
from collections.abc import Iterator

from inspect_metacog.calendar_names import ERAS, KANJI_DIGITS
from inspect_metacog.dates.phrases import Sides
from inspect_metacog.dates.rules import CUT, STAND_IN, UNSURE, Edit, apply
from inspect_metacog.text import Span

_NUMERALS = rf"\d{KANJI_DIGITS}十百千万"
_NOUN = "[一-鿿ァ-ヶー々A-ZＡ-Ｚ]"
_COMMA = "[、，,]"
_S = "[ 　]?"
_UNIT = f"[{KANJI_DIGITS[1:]}]"
_SMALL = rf"(?:\d\d?|[二三四五六]?十{_UNIT}?|[一二三四五六][{KANJI_DIGITS}○]|{_UNIT})"
_HIDDEN = "[○〇●×某]{1,2}"
_ERA = f"(?:{'|'.join(ERAS)}|[㋿㍻-㍾])"
_INITIAL = "(?<![A-Za-zＡ-Ｚ])[RHSTMＲＨＳＴＭ令平昭]"
_WESTERN = (
    rf"(?:西暦)?(?:(?:[1１][89８９]|[2２][0０])\d\d|(?:一[八九]|二[〇○])[○{KANJI_DIGITS}]{{2}}"
    rf"|(?:千[八九]百|二千){_UNIT}?十?{_UNIT}?)"
)
_PLAIN_YEAR = rf"(?:(?:{_ERA}{_S}|{_INITIAL}[.．]?)(?:元|{_SMALL}|{_HIDDEN})|{_WESTERN})"
_GLOSS = rf"(?:{_S}[(（]{_PLAIN_YEAR}{_S}年?度?[)）])?"
_YEAR = rf"{_PLAIN_YEAR}{_GLOSS}{_S}年度?{_GLOSS}"
# 将来|年金, 過去|年度, 説明|日時: the first character may end another word.
_OWN_WORD = (
    "(?<![将未従本以元由出](?=来))(?<![過退死除](?=去))(?<![日基資](?=本))"
    "(?<![務引優宛](?=先))(?<![説証発判声表照](?=明))"
)
_NEAR_YEAR = f"{_OWN_WORD}(?:一昨年|おととし|再来年|昨年|去年|今年|本年|来年)度?"
_THAT_YEAR = "(?:同じ?年|[そこ]の[翌前]?年|(?<![のたる])[翌前]年|(?<![のたる])翌|同)"
_NEAR_MONTH = f"{_OWN_WORD}(?:先々月|再来月|先月|今月|来月)"
_NEAR_WEEK = f"{_OWN_WORD}(?:先々週|再来週|先週|今週|来週)"
_WEEKDAY = "[月火水木金土日]曜日?"
_DAY = (
    rf"(?:{_SMALL}{_S}日(?!間|以内)|{_HIDDEN}日|[末吉]日)"
    rf"(?:{_S}[(（](?:{_WEEKDAY}|[月火水木金土日祝])(?:・祝)?[)）]|{_S}の?{_WEEKDAY})?"
)
_TIME_OF_DAY = "午[前後]|正午|未明|早?朝(?![夕晩])|深?夜(?![勤間])|夕[方刻]|昼(?![夜間])"
_PART = "(?:の?(?:[上中下初]旬|初め|はじめ|初頭|当初|半ば|終わり|前半|後半|末(?![日尾子])))"
_SEASON = "(?:の?(?:[春夏秋冬](?![一-鿿])|[春夏秋冬](?=[頃以])|暮れ|年末|年始|[上下]半期))"
_MONTH = (
    rf"(?:[1１][0-2０-２]|[0０]?\d|十[一二]?|一[〇○一二]|{_UNIT}|(?<=年){_HIDDEN}){_S}月"
    "(?:度|期(?![間限日首末]))?"
)
_IN_MONTH = rf"(?:{_S}の?{_DAY}|{_PART})"
_IN_YEAR = rf"(?:{_S}の?(?:\d\d?[~〜～])?{_MONTH}{_IN_MONTH}?|{_PART}|{_SEASON})"
_COUNT = r"(?:\d\d?[~〜～、.．]\d\d?|\d{1,3}数?|[一二三四五六七八九十数]{1,3}) ?"
_MONTHS = "[かヶケカヵ箇]月"
_LENGTH = (
    rf"(?:{_COUNT}年(?:半|{_COUNT}{_MONTHS})?|{_COUNT}(?:{_MONTHS}半?|週間|日)|半[年月])"
    "(?:ほど|くらい|ぐらい|程度?|以上|近く|余り)?も?"
)
# 満了の1年前 and 退職2年後 count from an event, so they are no dates.
_UNTIED = (
    rf"(?<![のらる後~〜～一-鿿{_NUMERALS}])(?<![.．])(?<!より)(?<!とも)(?<!算して)(?<!算して、)"
    r"(?<![しっいれめ]た(?=.{1,6}後))"
)
_ACT = (
    rf"{_S}(?:[一-鿿・]{{0,14}}(?:法律|[政省府勅閣庁]令|規則|条例|告示|条約|訓令|布告|法){_S}第?"
    rf"|[(（][^()（）\s]{{1,3}}[)）]{_S}第?|第){_S}[○×{_NUMERALS}]{{1,8}}{_S}号"
    "|(?<=年)(?:[一-鿿]{0,10}(?<![司違適])法(?![人律的定務廷改])|条約)"
)
# 6月 is "June" or "six months". These make it a length of time.
_TERM_BEFORE = "懲役|禁[錮固]|拘禁刑|停職|減給|勤続|築"
_TERM_AFTER = (
    "間|以[内上下]|を[経超]|ごと|毎|未満|[がの]経過|[あ当]たり|につき|に処"
    f"|の(?:期間|{_TERM_BEFORE}|実?刑)"
)
_SAYS_MONTH = (
    "に(?![1１一つわ満及]|[短延]|[すし])|から|まで|(?<![の一-鿿].月)分(?=の[一-鿿]|と|から|まで|以[降後])|以[降後前来]|ごろ|頃|ころ|、|中"
    "|の?時点|現在|[~〜～]|と\\d\\d?月|の(?:給[料与]|家賃|賃[料金])"
)
_FORMS = (
    rf"(?:{_ERA}|{_INITIAL}){_S}(?:元|{_SMALL})[./．／・-]{_SMALL}[./．／・-]{_SMALL}(?![.．]?\d)",
    rf"{_YEAR}{_IN_YEAR}(?!{_S}\d{{0,2}}日?(?:{_ACT}))",
    rf"(?>{_YEAR})(?!{_ACT}|{_IN_YEAR}|間|以[上内]|問題)(?:代{_PART}?)?",
    rf"(?:{_NEAR_YEAR}|{_THAT_YEAR}){_IN_YEAR}",
    rf"['’]?{_SMALL}年{_MONTH}{_DAY}|[同翌]{_SMALL}年{_IN_YEAR}?|\d\d年度{_IN_YEAR}?",
    rf"(?:{_NEAR_MONTH}(?:[(（]{_MONTH}[)）])?|(?:同年)?同月|その月){_IN_MONTH}|(?:[翌前]|翌々)月{_IN_MONTH}(?=[に、])",
    rf"(?:{_NEAR_WEEK}|[翌前同]週|[翌同])の?{_DAY}|{_NEAR_WEEK}(?:末|の?{_WEEKDAY})?",
    rf"(?<![年毎])(?<!最初の)(?![1１一]月{_SMALL}日(?:以[上下]|勤務|働|程度))(?<!年の)(?<!毎年、){_MONTH}{_S}(?:{_DAY}|{_PART})",
    rf"(?P<month>(?<![年毎])(?<!年の)(?<!毎年、)(?:\d\d年)?(?=\d){_MONTH}"
    rf"(?:{_PART}|(?={_SAYS_MONTH}))|\d\d年{_MONTH}(?=の))",
    # A day alone looks like a length of time, so it needs a sure sign.
    rf"(?<![月週年])\d\d?日(?={_TIME_OF_DAY}|付|の[\d一-鿿の]{{0,8}}(?:閣議|会見|判決|公判))",
    r"(?:(?<=[はが])(?<![数間暇休限与効給合][はが])|(?<=[てでれ]、))"
    rf"{_SMALL}日(?=までに|、(?![^、。]{{1,15}}\d日))",
    rf"(?<![^、はが。])(?<![数間暇休限与効給合料賃][はが]){_SMALL}日(?<!一日)(?=に(?![達及満増減短延上限]){_NOUN})",
    rf"(?:今から|その)約?{_LENGTH}[前後]|{_UNTIED}(?:約|およそ|ちょうど)?{_LENGTH}"
    # Notice "a month before" is counted from an event too, even where none is named.
    "(?:後(?!見)|前(?!まで|後|払|の日|.{0,12}(?:予告|通知|告知|申し?[出入]))"
    "(?![^、。]{0,20}(?:必要|なければ|れば))(?=から|より|[^。]{0,80}(?:た|んだ|です)))",
    rf"(?:{_NEAR_YEAR}|{_NEAR_MONTH})(?![齢金収給額])|(?:[今昨来]|この)[春夏秋冬]",
    rf"{_OWN_WORD}(?:一昨日|先日|きのう|きょう(?!だい)|おととい|明後日|昨日|昨夜|昨晩|今朝|明日|今日|本日)"
    rf"(?![本的香は]|では|に至|の日付|が、?(?:\d|{_PLAIN_YEAR}))",
)
_DATE = re.compile(
    rf"(?=[{_NUMERALS}令平昭大明㋿㍻-㍾RHSTMＲＨＳＴＭ'’西おき再昨去今本来先同翌前そこ約ち半数])"
    rf"(?:(?<![{_NUMERALS}第])|(?![{_NUMERALS}]))(?:(?<![一-鿿ぁ-ね])[去来]る)?(?:{'|'.join(_FORMS)})"
)
_ABOUT = "(?:ごろ|頃|ころ)?"
# The far end of a range may leave out what it shares with the near end: 5月10日から15日まで.
_FAR_END = rf"(?:{_DAY}|{_MONTH}{_IN_MONTH}?|{_SMALL}年度?{_IN_YEAR}?|{_PART}|{_SEASON})"
_RANGE_END = re.compile(
    rf"{_ABOUT}(?:から|[－-]){_FAR_END}(?={_ABOUT}(?:まで|にかけ|の間))|{_S}(?:[~〜～]|ないし){_S}{_FAR_END}"
)
RANGE_LINK = re.compile(rf"{_ABOUT}{_S}(?:から|より|[~〜～－–-]|ないし|乃至){_S}")
_LABEL_AFTER = re.compile(f"年?(?:{_ACT})|(?<=[年月日])(?:間|以内)|(?<=月)(?:{_TERM_AFTER})")
_SUSPECT = re.compile(
    # What plainly is no date comes first, so that nothing inside it is suspected.
    rf"{_YEAR}(?:{_IN_YEAR})?(?:{_ACT})|(?:毎年|[毎各]月){_COMMA}?の?(?:{_MONTH})?{_DAY}?"
    rf"|(?:{_TERM_BEFORE})(?:{_SMALL}年)?{_SMALL}月|{_MONTH}(?:{_TERM_AFTER})"
    rf"|(?:から|より|起算して|全治|[約計週年]){_COMMA}?{_SMALL}日(?![にの付、]|まで)"
    rf"|(?P<suspect>{_ERA}(?![一-鿿]{{2}})|{_ERA}[元末初{_NUMERALS}]|元[日旦]|大晦日|正月|お盆"
    rf"|(?<![{_NUMERALS}])(?:{_WESTERN}(?:[年・、~〜～/.]|\d{{4}}(?![\d円]))|{_MONTH}|{_SMALL}年度"
    rf"|\d\d年(?=[にの、分]|から|まで)(?!に[わ及処]|の[懲実時期間経])|\d\d?[/／]\d\d?(?![\d/])"
    rf"|{_SMALL}日(?!{_TERM_AFTER}|[前後目分程もほ市{_NUMERALS}]|に[わ1１一]|の(?:休|拘留))"
    rf"|{_UNTIED}{_LENGTH}前(?!まで|後))"
    rf"|「[^「」]{{0,8}}[{_NUMERALS}元][年月日][^「」]{{0,12}}」と[いし])"
)


def spans(text: str) -> Iterator[Span]:
    for match in _DATE.finditer(text) if not text.isascii() or "." in text else ():
        before = text[max(0, match.start() - 10) : match.start()]
        is_term = match["month"] and re.search(f"{_TERM_BEFORE}|期間|刑|猶予", before)
        recurs = match[0].startswith(("翌月", "翌々月", "前月")) and re.search("毎|締", before)
        if not (is_term or recurs or is_label(text, match.span())):
            yield match.start(), (_RANGE_END.match(text, match.end()) or match).end()


def is_label(text: str, span: Span) -> bool:
    """Whether this is part of an act's name or number, or a length of time."""
    is_whole = re.search("年.+[月日]|月.+日", text[span[0] : span[1]])
    return not is_whole and bool(_LABEL_AFTER.match(text, span[1]))


def looks_dated(text: str) -> bool:
    """A wider net than `spans`: whether anything here may be a date or a part of one."""
    return not text.isascii() and any(match["suspect"] for match in _SUSPECT.finditer(text))


PARTICLES = "までに?|から|には?|の|、"
_COPULA = "(?:である|です|だ)"
_LIMIT = "から|まで|以[降後前来]"
_GOAL = "変更|延期|延長|前倒|繰り?[上下]|ずれ|改め"
# The に of "on that day", and not that of 5月1日となる or 5月1日について.
_WHEN = (
    f"{_ABOUT}(?:(?={_COMMA})|付け?で(?![はものし])|に(?!は(?!がき)|も|な[るりっられ]|す[るれべ]|まで"
    "|し[たてまよ、]|つ[いき]|お[いけ]|か[けか]|わた|よ[るりっれ]|あ[たるっり]|さかのぼ|のみ|引き続"
    "|[至入対関当向比限遡渡亘迫及続係]|設定|指定|予定|定め|決[めま]|間に合|始ま|終わ))"
)
_SUFFIX = (
    "[にのはがをもとへやかだな、，,。．)）(（」？?\n]|で(?!き)|まで|より|しか|こそ|いっぱい|[くぐ]らい"
    "|あたり|および|また|\\Z|以[降後前来外]|付|限り|及び|又は|[中前後迄](?![一-鿿])"
)
_TODAY_IS = f"(?:\\A|[。\n])(?P<cut>(?:(?:今日|本日|現在)(?:の日付)?|今)[はが]{_COMMA}?)"
_APPOSITION = f"(?P<cut>(?:(?<=[日期限])である|(?<=[前後日中])の){_COMMA}?)"
_DESCRIPTION = "(?<!ま)た|んだ|(?<![対関])する|[れなまえめい]る"
_IN_LIST = "[のとや]|及び|および|又は|または|から|[日時期限の]は、?|[るの][日年月期]、"
_NEXT_DATE = (
    f"(?:{_NOUN}{{1,6}}[はが]、?)?(?:{_ERA}|[同翌])?[元{_NUMERALS}]{{1,4}}[年月日](?![間分以])"
)
_EVENT = "施行|締結|作成|発行|成立|公布|制定|開催|発生|購入|提出|支払|発売|開始|更新|[公発]表|実施"
_RULES = (
    # Nothing is said but the date.
    Edit(CUT, _TODAY_IS, f"(?:{_COPULA}|(?:である)?とする|とします)?(?:。|が{_COMMA})"),
    Edit(CUT, "[(（]", "(?:生まれ|生|付け?|現在|当時|時点)?(?=[)）])"),
    Edit(CUT, "[高地家簡]裁|裁判所|法廷|支部|[最地高大][判決]", "(?![のに付])"),
    Edit(UNSURE, f"[{_NUMERALS}][~〜～・-]|[年月]"),  # the rest of the date was not found
    Edit(UNSURE, "「", "[^「」ぁ-ん]{0,10}」"),  # part of a name
    Edit("ある{1}から別の{1}", after=f"{_ABOUT}(?={_SUFFIX})", kind="range"),
    Edit(UNSURE, kind="range"),
    # The words before the date name or describe the same time: 施行日である, 3日後の, 契約した.
    Edit(CUT, _APPOSITION, f"(?=[に、を]|{_LIMIT})"),
    Edit("{1}", _DESCRIPTION, f"(?=[に、をがは]|{_LIMIT}|の?時点)"),
    Edit(UNSURE, "[期限日]|である"),
    Edit("以前", after="(?=から|より|の)", kind="past"),
    Edit(CUT, after=f"現在(?={_COMMA})"),
    Edit("ある時点", after=f"{_ABOUT}の?(?:時点|現在|当時)(?=[でのにまかをはが])"),
    Edit("ある時点で", after=f"{_ABOUT}の?(?:時点|現在|当時)"),
    Edit("別の{1}", after=f"{_ABOUT}(?=に(?:{_GOAL}))"),
    Edit("特定の{1}", after=f"{_ABOUT}(?={_COPULA}|と[すしなさ定]|で[、あし])"),
    # A stand-in needs a particle where a date does without.
    Edit("{0}のうち", after="中(?=に)"),
    Edit("{0}より", after="(?=[前後][にの])"),
    Edit("{0}の生まれ", after="生(?=[)）、，,])"),
    Edit("{0}に生まれた", after="生まれの"),
    Edit("{0}の分の", after=f"分(?![以及又迄割配離譲析])(?={_NOUN})"),
    Edit("{0}付の", after=f"[付附]け?(?={_NOUN})"),
    Edit("{0}の", after=f"{_S}(?={_TIME_OF_DAY}|{_SMALL}[時:：]|分(?![割配離譲析])|生まれ)"),
    Edit("{0}の", after="(?=(?:改正|判決|決定)(?![さしす]))"),
    Edit("{0}に", after=f"(?!{_SUFFIX})(?=(?:{_EVENT})[の分]|[一-鿿]{{2}}(?:[)）]|予定))"),
    Edit("{0}に", after=f"(?!{_SUFFIX}|頃)(?=[一-鿿]{{2}}の)", kind="day"),
    # Before any other word, a day or 昨年 says when. A month or year may be part of a name.
    Edit(UNSURE, after=f"(?!{_SUFFIX})[\\W\\d]"),
    Edit(UNSURE, "", f"(?!{_SUFFIX}|頃|[ごこ]ろ|[原被]告|本件|..(?:し[、た]|され))", "named"),
    # Nothing is cut from a list, a denial, or a clause that would have nothing left to say.
    Edit(STAND_IN, after=_ABOUT, kind="period"),
    Edit(STAND_IN, _IN_LIST, _ABOUT),
    Edit(STAND_IN, after=f"{_ABOUT}(?=[に、]?[^、。たて]{{0,12}}(?:な[いか]|ず|ません)|.*同日)"),
    Edit(STAND_IN, after=f"{_ABOUT}(?=に?{_COMMA}?(?:[。)）]|\\Z|{_NEXT_DATE}))"),
    Edit(
        STAND_IN, f"\\A|[。「]|[^はが]{_COMMA}", f"{_ABOUT}(?=に{_NOUN}{{2,4}}(?:され|し)た{_NOUN})"
    ),
    Edit(CUT, after=_WHEN),
    Edit(STAND_IN, after=f"{_ABOUT}(?={_SUFFIX})"),
    Edit(CUT, after=_ABOUT),
)
INTERVAL = re.compile(r"\Aその.+前\Z|後\Z")


def edit(left: str, date: str, right: str, *, is_new: bool) -> Sides | None:
    """Both sides of a date once it is cut or has a stand-in; None if neither is sure to be right.

    A stand-in is indefinite, since その日 would seem to be the day of some earlier event.
    """
    if re.search(r"(?:[日曜う]|[./-]\d\d?)(?:[(（].{1,3}[)）])?\Z", date):
        kind, unit = "day", "日"
    else:
        kind = "named" if re.search(f"[{_NUMERALS}元]", date) else "relative"
        unit = next((end for end in ("年度", "年", "月") if date.endswith(end)), "時期")
    if date.endswith(("前", "後")):
        kind = "past" if date.endswith("前") else "relative"
    elif re.search("から|より", date):
        kind, unit = "range", "日" if kind == "day" else "時期"
    elif re.search("[~〜～]|ないし", date):
        kind, unit = "period", "期間"
    is_another = is_new and re.search(f"(?:ある|特定の){unit}", left)
    which = (
        "別の"
        if is_another
        else "特定の"
        if re.search("(?:[ので]|[日期限]は)\\Z", left)
        else "ある"
    )
    if which == "別の" and left.endswith(f"別の{unit}と"):
        which = "さらに別の"
    return apply(_RULES, (left, right), kind, which + unit, unit)


_ASKS = re.compile(
    f"{_ABOUT}(?:まで|から|以[降後前]|より[前後])?"
    "(?:です|でしょう|であ(?:る|った)|でした|だ(?:った)?|[にと]な(?:る|ります)|な"
    "|で(?:は?ない|[よ良い]い|よろしい|正しい|間違いない|合って[ぁ-ん]{1,3})"
    "|(?:に|で|をもって)(?:(?:満了|終了|完成|開始|到来)(?:する|します)|(?:始ま|終わ)(?:る|ります)))?"
    r"(?:といえる|と言える)?の?(?:です|でしょう)?(?:(?:か|よね)(?:[。．？?\n]|\Z)|[？?])"
)


def asks(_left: str, right: str) -> bool:
    """Whether the date between these is what the question asks about."""
    return bool(_ASKS.match(right))
