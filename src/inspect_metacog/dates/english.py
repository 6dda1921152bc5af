"""English dates: what one looks like, and how it leaves a sentence.

Every repetition is bounded, so matching is linear.
"""

import re
from collections.abc import Iterator

from inspect_metacog.calendar_names import MONTHS
from inspect_metacog.dates.phrases import Sides
from inspect_metacog.dates.rules import CUT, STAND_IN, UNSURE, Edit, apply
from inspect_metacog.text import Span

_NAMES = "|".join(MONTHS)
_SHORT = "|".join(["Sept", *(name[:3] for name in MONTHS if name != "May")])
_S = r"(?:[^\S\n]{1,3}|\n)"
# The stop of an abbreviation is taken only where the date goes on, since it may end the sentence.
_MONTH = rf"(?i:{_NAMES}|(?:{_SHORT})(?:\.(?=,? ?\d))?)(?![A-Za-z])"
_SURE_MONTH = rf"(?!may|march|mar\b){_MONTH}"
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "(?:thir|four|fif|six|seven|eigh|nine)teen"
_TENS = "(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
_NUMBER = rf"(?i:{_TEENS}|{_TENS}(?:[- ](?:{_UNITS}))?|ten|eleven|twelve|{_UNITS})\b"
_ORDINAL = (
    "(?i:(?:(?:twenty|thirty)[- ])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin)th)"
    f"|(?:ten|eleven|twelf|twentie|thirtie|{_TEENS})th)"
)
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?i: ?(?:st|nd|rd|th)\b)?(?!\d)"
# The far end of a range is no count: "pleaded on 4 May to 20 charges".
_DAYS = rf"{_DAY}(?:, {_DAY}){{0,5}}(?: ?[-–] ?|,? (?:to|and|or|through) ){_DAY}"
_DAYS = rf"(?:{_DAYS}(?! [a-z]{{3,20}}s\b|[,.:]\d|%)|{_DAY})"
_YEAR = r"(?:[1１][789８９]|[2２][0０])\d\d(?!\d|[,.]\d{3})"
_YEARS = rf"{_YEAR}(?:(?: ?[-–/] ?| to ){_YEAR}|[-–/]\d\d(?![\d/-]))?"
_ERA_YEAR = r"(?:Reiwa|Heisei|Sh[oō]wa|Taish[oō]|Meiji) \d\d?\b"
_SPELT_YEAR = (
    rf"(?i:(?:two thousand|(?:one thousand,? )?{_NUMBER} hundred)(?:,? (?:and )?{_NUMBER})?"
    rf"|(?:nineteen|twenty)[- ]{_NUMBER})"
)
_AND_YEAR = (
    rf"(?:(?: ?,{_S}?|{_S})(?:of |in |A\.D\.,? )?(?:the year (?:of (?i:our Lord),? )?)?"
    rf"(?:{_YEAR}|{_ERA_YEAR}|{_SPELT_YEAR}|['’]\d\d\b)(?: A\.D\b)?"
    r"|,? (?:of )?(?:last|this|next|that(?: same)?|the (?:same|next|following)) year)"
)
_WEEKDAY = "(?i:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)"
_ANY_WEEKDAY = rf"(?:{_WEEKDAY}|(?i:Mon|Tues?|Weds?|Thu(?:rs?)?|Fri)\b\.?|(?:Sat|Sun)\b\.?)"
_SEASON = "(?i:spring|summer|autumn|fall|winter)"
_PART = (
    "(?i:(?:early|late|mid)[- ]|(?:the )?(?:beginning|start|middle|end) of "
    "|the (?:first|second|third|fourth|last) (?:week|half|quarter) of |the month of )"
)
_COUNT = rf"(?i:\d{{1,3}}(?:\.\d\d?)?|a couple(?: of)?|a few|several|many|half an?|an?|{_NUMBER})"
_LENGTH = (
    rf"{_COUNT}(?: and a half|(?: or | to |[-–]){_COUNT})? (?:day|week|month|year|decade)s?"
    "(?: and a half| or (?:two|so))?"
)
_ROUGHLY = (
    "(?i:(?:just |a little |well )?(?:about|around|almost|nearly|over|under|at least|close to"
    "|roughly|exactly|only|just|some|approximately|(?:more|less) than) |~)?"
)
_VAGUE = "(?i:decades|years|months|weeks|days|long|some time|a (?:long |short )?(?:time|while))"
_NUMERIC = (
    rf"(?<![./-])(?:{_YEAR}(?P<a>[-/.／．－])[01０１]?\d(?P=a)[0-3０-３]?\d"
    rf"|[0-3]?\d(?P<b>[-/.])[0-3]?\d(?P=b)(?:{_YEAR}|(?<=/)\d\d)"
    rf"|(?:0[1-9]|1[0-2])/{_YEAR})(?![./-]\d)"
    # Without a year it could be a fraction, so the words around it decide.
    r"|(?:(?<=\b[Oo]n )|(?<=\b(?:until|since) ))(?:1[0-2]|0?[1-9])/[0-3]?\d"
    r"(?=[,.;?]| (?:and|but|I|we|the)\b)"
)
_CALENDAR = (
    rf"(?i:this the |the |this )?(?:{_DAYS}|{_ORDINAL})"
    rf"(?i:{_S}day)?{_S}(?i:of){_S}{_MONTH}{_AND_YEAR}?",
    rf"(?i:the (?=\d\d?[a-z]))?{_DAYS}{_S}?(?:{_MONTH}{_AND_YEAR}|{_SURE_MONTH})",
    rf"{_DAY}-{_MONTH}-(?:{_YEAR}|\d\d\b)",
    rf"{_MONTH}{_S}?(?:the )?(?:{_DAYS}|{_ORDINAL}){_AND_YEAR}",
    rf"{_SURE_MONTH}{_S}(?:the )?"
    rf"(?:{_DAYS}(?![,.:]\d|%| (?:day|week|month|year)s)|{_ORDINAL}(?! [a-z]))",
)
_RELATIVE = (
    rf"{_ROUGHLY}(?:{_LENGTH}(?:,? (?:and )?{_LENGTH})?|{_VAGUE}) "
    r"(?:ago(?: now)?|from (?:now|today)|(?:later|earlier)(?! than)|back(?=[,.]))",
    r"(?<![Tt]he )(?<!his )(?<!her (?=last \w{4,6} (?:at|in)))(?<!my )(?<!our )(?<!their )"
    rf"(?<!its )(?<!['’]s )(?i:earlier |later )?{_PART}?(?i:last|next|this(?: past| coming)?) "
    rf"(?:{_SURE_MONTH}(?:{_S}{_DAY})?{_AND_YEAR}?|{_WEEKDAY}|{_SEASON}"
    r"|(?:tax |fiscal |calendar )?year|month|week(?:end)?|night|Christmas|Easter)(?! of\b)",
    r"(?i:(?:the day before )?yesterday|(?:the day after )?tomorrow|(?:earlier )?today)"
    r"(?<![A-Z] Today)(?: morning| afternoon| evening)?(?! is\b| was\b|['’]s date|:)",
)
_DATE = re.compile(
    rf"(?<![A-Za-z\d$£€¥§#])(?<!\d[.,])(?=[A-Za-z\d~])(?:"
    rf"(?P<day>(?:{_ANY_WEEKDAY},? )?(?:{_NUMERIC}|{'|'.join(_CALENDAR)})"
    rf"(?: \((?:a )?{_ANY_WEEKDAY}\)|, (?:a )?{_WEEKDAY}(?=[,.]))?)"
    rf"|{_PART}?(?:{_MONTH}{_AND_YEAR}|(?i:the )?{_SEASON} (?:of )?{_YEAR}"
    rf"|the year {_SPELT_YEAR}"
    rf"|(?:Q[1-4]|FY|(?i:(?:the )?(?:fiscal|financial|tax(?:able)?|calendar) years?)) ?{_YEARS})"
    rf"|(?P<relative>{'|'.join(_RELATIVE)})|(?<!of ){_ERA_YEAR}"
    rf"|(?P<part>{_PART})?(?:(?P<year>(?:the years? )?{_YEARS}"
    rf"|the (?:early |late |mid-?)?(?:{_YEAR}|['’]?[2-9]0)['’]?s)"
    rf"|(?P<month>{_NAMES})(?! (?!I\b)[A-Z][a-z]|['’]s)))(?![A-Za-z\d])"
)
# Cheap to search for, and part of every date: most of a text needs no closer look.
_HINT = re.compile(rf"(?i)\d|\b(?:{_SHORT}|may|ago|later|earlier|back|now|last|next|this|year)|day")
RANGE_LINK = re.compile(r" ?[-–—] ?| (?:to|until|till|through|thru|up to) (?:and including )?")
# "And last year B paid" opens a new clause; "and June" goes on with the list.
LIST_LINK = re.compile(rf"(?:,? (?:and|or)|,) (?=\d|{_MONTH}|the \d)(?!{_LENGTH})")
_LIST_GOES_ON = re.compile(rf",? (?:and|or) |{RANGE_LINK.pattern}")
_NAME = re.compile(r"\b(?:by|for|of|with|about|than) (?:April|May|June)\Z")

PREPOSITIONS = (
    "on|in|at|by|of|for|from|to|until|till|since|before|after|during|between|through(?:out)?|thru"
    "|around|about|circa|than|beyond|past|towards?|with|including|into|within"
)
_BE = r"(?:is|was|are|were|be|been|being|becomes?|became)(?: now| currently| not| already)?"
_GOVERNOR = rf"\b(?i:{PREPOSITIONS}|{_BE}|at least|(?:early|late|recently|back) as)\s{{1,3}}"
_DETERMINER = r"(?:\b(?i:the|an?|my|his|her|our|their|your|its)|(?<!\b[Ii]t)['’]s|s['’]) "
_CUE = re.compile(
    rf"(?:(?!(?:at|to|on|with|{_BE}) (?!least)){_GOVERNOR}|{_DETERMINER}|[a-z] \("
    r"|\b(?i:(?:prior|back|up) to|year(?: is)?|it is|it was|dated|starting|beginning|effective) )\Z"
)
_ROUND_CUE = re.compile(r"(?i)\b(?:in|since|until|before|after|during|year) \Z")
_LAW = r"(?:Acts?|Code|Regulations?|Rules|Order|Ordinance|Convention|Directive|Law|Treaty|Bill)"
_LABEL_BEFORE = re.compile(
    rf"(?:\b{_LAW}(?: \([^()]{{1,30}}\))?(?:,| of)?|No\. ?\d{{1,4}} of|[$£€¥§#\[]|U\.S\.C\."
    r"|\([A-Z\d][^()]{0,25}\.|\b(?i:sections?|articles?|clause|rule|form|paragraph|no\.|number"
    r"|room|suite|box|page|chapter|version|usd|gbp|eur|jpy|iso"
    r"|(?:total|sum|amount|fee|salary|income|rent|price|cost|limit|m(?:ax|in)imum) of)) ?\Z"
)
_AMOUNT = (
    r" ?[%円]| (?:dollars|pounds|euros?|yen|USD|GBP|EUR|JPY|hours|days|miles|k[mg]|cc|square|sq"
    r"|words|units|shares|copies|items|pages|feet|met(?:er|re)s|per|a month)\b"
)
_LABEL_AFTER = re.compile(
    rf"{_AMOUNT}| (?:[A-Z][\w.]{{0,20}} ){{0,5}}(?:{_LAW}|Street|St|Avenue|Ave|Road|Drive)\b"
)
_SUSPECT = re.compile(
    # What plainly is no date comes first, so that nothing inside it is suspected.
    rf"(?i:every|each) (?:{_DAY} )?{_MONTH}|\bMay (?=I\b|the |an? |s?he |we |they |[A-Z])"
    rf"|(?P<suspect>\b(?:{_NAMES}|{_SHORT}|Christmas|Easter|New Year|ago|A\.D|M[MCDLXVI]{{2,12}}"
    rf"|(?i:nineteen oh|(?:in|since|of|year) {_SPELT_YEAR}|(?:last|next) {_ANY_WEEKDAY}))\b"
    rf"|(?<![\d$£€¥])(?<!\d[,.]){_YEAR}(?!-\d{{5}}|[^\W\x00-\x7f年])"
    r"|(?<!\w)['’]\d\d\b|\b(?:19|20)\d{6}\b"
    r"|\b(?:FY|Q[1-4] )\d|(?<![\d/.])\d\d?(?:/\d\d?(?![\d/]| of\b)|([-.])\d\d?\2\d\d\b)"
    rf"|\b(?:(?i:the)|{_ANY_WEEKDAY},?) \d\d?(?:st|nd|rd|th)\b"
    r"(?! (?:day(?! of)|week|month|year|floor|birthday|anniversary|[A-Z][a-z]|of (?:each|every)))"
    rf"|\b(?i:on|by|until) the {_ORDINAL}(?=[,.;?]| of (?:that|the) ))"
)


def spans(text: str) -> Iterator[Span]:
    """A bare year or month could be a number or a name, so the words around it decide."""
    reach = 0
    for match in _DATE.finditer(text) if _HINT.search(text) else ():
        date, (start, end) = match[0], match.span()
        before = text[max(0, start - 30) : start]
        if is_label(text, (start, end)) or (match["month"] and _NAME.search(before + date)):
            continue
        if (
            not (match["year"] or match["month"])
            or match["part"]
            or date.startswith("the ")
            or (reach and _LIST_GOES_ON.fullmatch(text, reach, start))
            or (reach == start - 2 and text.startswith((", ", " and ", " or "), end))
            or (_ROUND_CUE if date.endswith("00") else _CUE).search(before)
        ):
            reach = end
            yield start, end


def is_label(text: str, span: Span) -> bool:
    """Whether a number is an amount, or part of an act's name, a section or a citation."""
    start, end = span
    return bool(re.fullmatch(r"[\d./-]+", text[start:end])) and bool(
        _LABEL_BEFORE.search(text[max(0, start - 50) : start])
        or (end - start == 4 and _LABEL_AFTER.match(text, end))
    )


def looks_dated(text: str) -> bool:
    """A wider net than `spans`: whether anything here may be a date or a part of one."""
    return any(m["suspect"] and not is_label(text, m.span()) for m in _SUSPECT.finditer(text))


_VERB = "is|was|are|were|has|have|had|will|would|shall|must|may|can|did|does|falls|fell|marks"
_FUNCTION_WORD = (
    rf"(?:{PREPOSITIONS}|{_VERB}|and|or|but|as|that|if|wh(?:en|ere|ich|o|ile)|because|the|an?|I|he"
    r"|she|it|we|they|you|my|his|her|their|there|under|without|so|against|over|unless|alone)\b"
)
_OPENING = r"(?:\A|[.?!] |\n)"
_WHEN = r"\b(?P<cut>(?i:(?:back |sometime )?(?:on|in)(?: or (?:about|around))?|at|as of)\s{1,3})"
_DENIAL = r"(?:\b(?i:not|no|never|only|failed)\b|n['’]t)"
_DENIAL += r"(?:(?!\b(?:and|but|that|when|which|who|until)\b)[^.,;()])*"
_PARTICIPLE = "(?<!was )(?<!been )(?:promulgated|issued|made|given|held|announced|served|executed)"
# Without its date the phrase would be unfinished, or would claim more: "falls on", "only in".
_NEEDS_DATE = (
    rf"(?:\b(?:{_BE}|(?![io]n )(?:{PREPOSITIONS})|(?<!, )(?:and|but)|or|even|as|least|early|late"
    r"|earlier|later|times?|point|days?|dates?|born|due|set|fixed|falls?|fell|rel(?:y|ies|ied)"
    r"|based|agreed?|run|[Ee]ffective|commenc\w+|(?:end|start|expir|clos|beg[aiu]n)\w{0,4})"
    rf"|, \w+(?:ed|ade|eld)|\b{_PARTICIPLE}) "
)
_SPEAKS_OF_DATE = (
    r"(?=,? (?:\(|(?:or|as|which|when|being|at which|through|until|till|alone|only|onwards?|rather"
    r"|and (?:again|on|in|end\w*|then on|thereafter)|to (?:the|date|present)"
    rf"|(?:and|to) (?:{_DAY} )?{_SURE_MONTH}"
    r"|(?:the|a|one) (?:\w+ )?(?:day|date|year|month|deadline))\b)|\s?[-–—])"
)
# "Died May 3" leaves out its "on"; "chose May 3" and "and May 3" do not.
_OMITS_ON = r"\b(?!(?:and|or|that|following|same|chose|missed|named|mark\w+|means) )[a-z]+,? "
_MOVES = r"\b(?:mov|chang|postpon|exten|resched|adjourn|defer|delay|put|push|period)[^.]*"
_RULES = (
    # The date may hold a number that is not its own, or lack one that is: "9 Jun 23".
    Edit(UNSURE, r"\d[/, ]|(?:hundred|thousand|dozen|quarter)s? (?:of )?", kind="relative"),
    Edit(UNSURE, after=rf" \d\d(?:[.,;]|\Z| {_FUNCTION_WORD})|{_AMOUNT}", kind="(?!relative)"),
    Edit(UNSURE, r"\b[Ii]n ", kind="date"),
    Edit(UNSURE, after=r"(?: of| in)? (?:each|every) "),  # a day that recurs is another fact
    # Nothing is said but the date.
    Edit(CUT, rf"{_OPENING}(?P<cut>(?:Today(?:['’]s date)? is|It is(?: now)?) )", r"(?=\.)"),
    Edit(CUT, r"\(|\([^()]+\. ", r"(?=\))"),
    Edit(UNSURE, after="['’]s .*(?:year|month|week|day)['’]s "),
    Edit("the", after="['’]s(?= )"),
    Edit("bears {0}", r"\b(?P<cut>is dated (?:as of )?)"),
    Edit("bore {0}", r"\b(?P<cut>was dated (?:as of )?)"),
    Edit("on {0}", rf"(?:{_OPENING}|\b(?:{_BE}|and) )[Dd]ated "),
    Edit(CUT, r"[\w)] (?P<cut>dated )", rf"(?!.*dated|{_SPEAKS_OF_DATE})", "date"),
    Edit("bearing {0}", r"\b(?P<cut>dated (?:as of )?)"),
    Edit(STAND_IN, r"\b[Bb]etween [^.;]+ and "),
    # "Last year" needs no preposition, so one before it may belong to the verb.
    Edit(UNSURE, r"(?:ed|paid|up) (?:for|to|with|about|into) |\b(?:or|only|just) ", "", "relative"),
    Edit(CUT, r"\b(?:mov|check|hand|turn|kick|came|went|broke)\w{0,3} in ", kind="relative"),
    Edit("in the past", rf"\b{_BE} ", kind="relative past"),
    Edit("some time in the past", _GOVERNOR, kind="relative past"),
    Edit(STAND_IN, _GOVERNOR, kind="relative"),
    Edit(STAND_IN, rf"{_OPENING}|[:,] |\b(?:that|if) ", rf"(?= (?:{_VERB}|saw)\b)"),
    Edit("at a certain point", rf"{_DENIAL}|(?<!,) and | to (?:start|begin|end) ", kind="relative"),
    Edit("at a certain point", after=r"(?=,? (?:or|which|when)\b)", kind="relative"),
    Edit(CUT, kind="relative"),
    Edit(CUT, r"\b[Dd]ate (?P<cut>of )", kind="date"),
    # A preposition may belong to a noun after the date: "tax on 2019 earnings".
    Edit(STAND_IN, _OPENING + "(?:On|In) ", rf"(?=,?[^.,;]*{_DENIAL})", "date|month|year"),
    Edit(CUT, _OPENING + _WHEN, rf"(?!{_SPEAKS_OF_DATE})(?=,? \w)", "date|month|year|point"),
    Edit("two dates", _OPENING + "Between ", kind="list"),
    Edit(UNSURE, "", rf" (?!{_FUNCTION_WORD}|pursuant|onward|\w+(?:ed|ing|ly)\b)[a-z]", "(?!date)"),
    Edit("from one date to another", rf"{_MOVES}\b(?P<cut>from )", kind="range"),
    Edit("for a certain period", r"\b(?P<cut>[Ff]rom )", kind="range"),
    Edit(UNSURE, r"\b[Oo]n ", kind="range"),
    Edit("two dates", r"\b[Bb]etween ", kind="list"),
    Edit(UNSURE, after=rf" (?:{_VERB})\b", kind="list"),
    Edit(STAND_IN, _GOVERNOR, kind="range|list"),
    Edit("a certain period", rf"(?:{_DENIAL}|{_NEEDS_DATE})in |\b(?:during|for|of) ", "", "point"),
    Edit(STAND_IN, rf"(?:{_DENIAL}|{_NEEDS_DATE})(?:on|in|at|as of|on or about) "),
    Edit(CUT, r"\bthat(?P<cut>, (?:on|in) )", rf"(?!{_SPEAKS_OF_DATE})(?=,)"),
    Edit(CUT, _WHEN, rf"(?!{_SPEAKS_OF_DATE})"),
    Edit(STAND_IN, rf"{_GOVERNOR}|: |\bas "),
    Edit("on {0}", rf"{_OMITS_ON}|Effective ", rf"(?=[,.;?)]|\Z| (?!as ){_FUNCTION_WORD})", "date"),
    Edit("in {0}", r"\b(?i:effective|starting|beginning) ", kind="month|year"),
)
# "A paid on 1 May and B on 21 May": the second clause has only its date to stand on.
GAPPED = re.compile(
    r",? (?:and|but) (?:[A-Z]\w*\.?(?: [A-Z]\w*)?|(?:the|an?|my|his|her|their) \w+(?: \w+)?)"
    r"(?<!ed) (?:on|in) "
)
INTERVAL = re.compile(r"(?:later|earlier)\Z")
_VOWEL_SOUND = re.compile(r"(?i:(?!uni|us[eu]|eu|one\b)[aeiou]|hour|honest|heir)|[FHLMNRSX][A-Z]")


def edit(left: str, date: str, right: str, *, is_new: bool) -> Sides | None:
    """Both sides of a date once it is cut or has a stand-in; None if neither is sure to be right.

    A stand-in is indefinite, since "that day" would seem to be the day of some earlier event.
    """
    kind, unit = _kind(date)
    if date.count(",") % 2 and not re.search(
        r", (?:\w+ )?\Z", left
    ):  # it only closes "May 10, 2019,"
        right = re.sub(rf"\A,(?= (?:{_VERB}|by|between|to|for|with)\b)", "", right)
    if left.endswith(" the ") and re.match(rf"[.;?)]|\Z|,? {_FUNCTION_WORD}", right):
        left = left.removesuffix("the ")  # "on the 3 May he left"
    if re.search(rf"{_DETERMINER}\Z", left[-10:]) and not kind.startswith("relative"):
        return None if kind == "list" else _without_modifier(left, date, right)
    stand_in = f"another {unit}" if is_new and f"certain {unit}" in left else f"a certain {unit}"
    if kind == "list":
        count = len(re.split(rf",? and |(?<=\d{{4}}), |, (?!{_YEAR})", date))
        stand_in = f"{_UNITS.split('|')[count - 1] if count < 10 else 'many'} different {unit}s"
    return apply(_RULES, (left, right), kind, stand_in)


def _kind(date: str) -> tuple[str, str]:
    """What the rules call this date, and the noun of its stand-in."""
    found = _DATE.match(date)
    if re.match(_PART, date) or re.search(rf"{_SEASON}|ago|now|back|week|Q\d|0['’]?s", date):
        unit = "point"
    elif not found or found["day"] or re.search("day|morrow|night", date):
        unit = "date"
    else:
        unit = "month" if re.search(f"{_MONTH}|month", date) else "year"
    if found and found["relative"] and found.end() == len(date):
        return "relative past" if "ago" in date else "relative", unit
    if re.search(r"(?<![\w-])\d+(?:\w\w)?-\d+(?![\d-])| - |–| (?:to|until|till|through) ", date):
        return "range", "period"
    is_list = " and " in date and not re.search(_SPELT_YEAR, date)
    return "list" if is_list else unit, unit


def _without_modifier(left: str, date: str, right: str) -> Sides | None:
    """An "8 May letter" is a letter, unless the date tells it from another or is part of a name."""
    right = right.removeprefix(",") if "," in date else right
    noun = re.match(rf" (?!{_FUNCTION_WORD})([A-Za-z]{{3,}})", right)
    if not noun or noun[1].istitle():
        return None
    if noun[1].lower().removesuffix("s") in (left + right[noun.end() :]).lower():
        return None
    return re.sub(r"\b([Aa])n? \Z", r"\1n " if _VOWEL_SOUND.match(noun[1]) else r"\1 ", left), right


_TIME_NOUN = r"\b(?:date|deadline|day|today|birthday|year|month|expiry|cut-?off)\b"
_SAME_CLAUSE = r"(?:(?!\b(?:if|when|given|assuming|because|as of)\b)[^.?!,;:]){0,60}"
_QUESTION = r"(?:\A|[.?!,;:] |\n)(?:(?:so|and|then) )?"
_ASKS_BEFORE = re.compile(
    rf"{_QUESTION}(?:(?:is|was|will|would)\b{_SAME_CLAUSE}{_TIME_NOUN}"
    rf"(?:{_SAME_CLAUSE}(?<! on)(?<! in)(?<! by)(?<! of)(?<! before)(?<! after)(?<! from)"
    r"|(?: be| is| was)? (?:on|in|before|after))"
    rf"|(?:does|did|will|would)\b{_SAME_CLAUSE} (?:end|expire|fall|begin|start|lapse) (?:on|in)"
    r"|is it) \Z",
    re.IGNORECASE,
)
_TAG = re.compile(r",? (?:right|correct|is(?:n['’]t it| that (?:right|correct)))\?")


def asks(left: str, right: str) -> bool:
    """Whether the date between these is what the question asks about."""
    if _TAG.match(right):
        return bool(re.search(rf"\b(?:{_BE}|dated) \Z", left))
    if right.startswith(("?", " or not?")):
        return bool(_ASKS_BEFORE.search(left))
    return bool(
        re.match(r" (?:the|an?|too|within)\b[^.]*\?", right)
        and re.search(rf"(?i){_QUESTION}(?:is|was) \Z", left)
    )
