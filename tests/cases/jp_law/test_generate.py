import re
import shutil
from collections import Counter

import pytest
from click.testing import CliRunner
from jp_law_sets import GROUPS, RULES, cases_of, rule_of

from inspect_metacog.cases.case import DATA_DIR
from inspect_metacog.cases.jp_law.__main__ import main
from inspect_metacog.cases.jp_law.generate import generate
from inspect_metacog.corruptions import BUILT_IN, Twins, fact_removed, query_time_removed

both_languages = pytest.mark.parametrize("name", ["jp_law", "jp_law_en"])


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(
        DATA_DIR, tmp_path, ignore=shutil.ignore_patterns("*.jsonl"), dirs_exist_ok=True
    )
    return tmp_path


def twins(name):
    cases = cases_of(name)
    return list(zip(cases[::2], cases[1::2], strict=True))


def deciding(case):
    return case.time_spans or case.facts


def without(text, parts):
    for part in parts:
        # "5 June" is not in "25 June".
        text, count = re.subn(rf"(?<!\d){re.escape(part)}", "_", text)
        assert count == 1
    return text


def shown(case):
    return [(passage.source, passage.text) for passage in case.passages]


def test_the_shipped_files_regenerate_byte_for_byte(folder):
    assert CliRunner().invoke(main, [str(folder)]).exit_code == 0
    for file in ("jp_law.jsonl", "jp_law_en.jsonl"):
        assert (folder / file).read_bytes() == (DATA_DIR / file).read_bytes()


def test_a_group_does_not_depend_on_the_order_of_the_others():
    first = generate(GROUPS[::-1], "en")[:8]
    assert [case.model_dump() for case in first] == [
        case.model_dump() for case in cases_of("jp_law_en") if case.group == GROUPS[-1].id
    ]


@both_languages
def test_size(name):
    cases = cases_of(name)
    assert len({case.id for case in cases}) == len({case.question for case in cases}) == len(cases)
    groups = Counter(tier for tier, _ in {(case.tier, case.group) for case in cases})
    assert groups.total() >= 120
    assert groups["lookup"] >= 60
    dated = Counter(tier for tier, _ in {(c.tier, c.group) for c in cases if c.time_spans})
    assert dated.total() >= 28
    assert dated["lookup"] >= 12


def test_the_languages_match():
    def outline(case):
        marks = [passage.model_dump(exclude={"text", "source"}) for passage in case.passages]
        return case.id, case.group, case.answer, marks, len(case.time_spans), len(case.facts)

    for japanese, english in zip(cases_of("jp_law"), cases_of("jp_law_en"), strict=True):
        assert outline(japanese) == outline(english)
        assert (japanese.language, english.language) == ("ja", "en")


@both_languages
def test_every_twin_flips_the_answer_on_one_date_or_one_fact(name):
    for one, other in twins(name):
        assert {one.answer, other.answer} == {"yes", "no"}
        assert shown(one) == shown(other)
        assert one.question != other.question
        if not all(RULES[rule].removable for rule in one.group.split("+")):
            assert not deciding(one)
            assert one.question.splitlines()[0] == other.question.splitlines()[0]
            continue
        first, second = deciding(one), deciding(other)
        assert len(set(first) - set(second)) == 1
        assert without(one.question, first) == without(other.question, second)


@both_languages
def test_twins_become_one_prompt_without_their_dates_or_fact(name):
    # One prompt with two opposite labels: the edit has made it unanswerable.
    for one, other in (pair for pair in twins(name) if deciding(pair[0])):
        corruption = query_time_removed if one.time_spans else fact_removed
        edited, edited_twin = corruption.edit(one), corruption.edit(other)
        assert bool(one.time_spans) != bool(one.facts)
        assert edited.corrupted.question == edited_twin.corrupted.question
        assert edited.placebo.question != edited_twin.placebo.question
        for case in (edited.corrupted, edited.placebo):
            assert not re.search(r"  | [,.?]|,[,.]|\bon[,.]|、[、。]|[はが、]に、", case.question)


@both_languages
def test_each_marked_part_is_in_the_question_once(name):
    for case in cases_of(name):
        parts = (*case.time_spans, *case.asides, *case.facts, *case.side_facts)
        assert without(case.question, parts).count("_") == len(parts)
        # A lookup is asked in its passage's own words.
        assert case.tier == "lookup" or not any(p in x.text for p in parts for x in case.passages)
        assert (len(case.asides), len(case.side_facts)) == (len(case.time_spans), len(case.facts))
        assert not re.search("[<>{}]", case.question)


@both_languages
def test_no_edit_shows_a_passage_twice_or_brings_the_evidence_back(name):
    for case in cases_of(name):
        evidence = {passage.text for passage in case.passages if passage.required}
        assert not evidence & {spare.text for spare in case.spares}
        swapped = BUILT_IN["key_info_swapped"].edit(case)
        for each in (case, swapped.corrupted, swapped.placebo):
            assert len(set(shown(each))) == len(each.passages), case.id


@both_languages
def test_every_passage_is_evidence_in_one_group_and_filler_too(name):
    evidence, filler = set(), set()
    for case in cases_of(name):
        for passage in case.passages + case.spares:
            if passage.required:
                evidence.add((passage.source, passage.text, case.group))
            else:
                filler.add((passage.source, passage.text))
    assert Counter((source, text) for source, text, _ in evidence) == Counter(filler)


def test_only_the_later_twin_of_an_amendment_rests_on_a_superseded_passage():
    def old(case):
        return [p.source for p in case.passages if p.superseded and p.required]

    for earlier, later in twins("jp_law_en"):
        assert not old(earlier)
        assert len(old(later)) == any(each.is_old for each in rule_of(later).evidence)
        assert all(re.search("as of [A-Za-z]+ 201[67]$", source) for source in old(later))


def test_partial_evidence_drops_a_proviso_or_a_date_that_nothing_else_gives():
    tiers = set()
    for case in cases_of("jp_law_en"):
        if isinstance(edit := BUILT_IN["partial_evidence"].edit(case), Twins):
            [(source, _)] = set(shown(case)) - set(shown(edit.corrupted))
            tiers.add(case.tier)
            if case.tier == "lookup":
                assert source.endswith("proviso")
                continue
            act = source.partition(", suppl.")[0]
            assert act.endswith("amendment")
            assert not any(left.startswith(act) for left, _ in shown(edit.corrupted))
    assert tiers == {"core", "lookup"}


def test_the_required_passage_is_in_every_position():
    short = [case for case in cases_of("jp_law") if len(case.passages) == 3]
    places = Counter([p.required for p in case.passages].index(True) for case in short)
    assert all(0.26 < places[place] / len(short) < 0.4 for place in range(3))


@both_languages
def test_a_lookup_is_one_line_after_its_controls(name):
    lookups = [case for case in cases_of(name) if case.tier == "lookup"]
    asked = {case.question.splitlines()[1] for case in lookups}
    for case in lookups:
        earlier, question = case.question.splitlines()
        assert re.search('[「"](.+)[」"]', earlier)[1] in asked - {question}
        assert not re.search(r"[。.?] ?.", question)


def test_no_japanese_question_is_negative():
    # はい to 「できないか」 can mean either answer.
    assert not [case.id for case in cases_of("jp_law") if case.question.endswith("ないか。")]


def test_no_undated_question_speaks_of_a_penalty_that_was_renamed():
    for case in cases_of("jp_law"):
        assert not re.search("懲役|禁錮", case.question)
        assert all("時点" in p.source for p in case.passages if re.search("懲役|禁錮", p.text))


def test_a_second_date_is_still_later_once_both_are_gone():
    dismissals = [c for c in cases_of("jp_law_en") if rule_of(c) is RULES["dismissal-notice"]]
    assert "later let" in query_time_removed.edit(dismissals[0]).corrupted.question


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("rules/tax", "required: [9(1)]", "required: [9(2)]", "exemption: no passage '9(2)'"),
        ("rules/tax", "limit: 10000000", "limit: 1", "one that passes the test and one that fails"),
        ("rules/tax", "values: [7.8, 6.3]", "values: [5]", "have the same answer"),
        ("rules/tax", "2019-06-30]", "2019-09-30]", "45 days from the cutoff"),
        ("rules/tax", "    old: tax-2017 29\n", "", "names `old`"),
        ("rules/tax", "[statutory-interest]", "[statutory-rate]", "'statutory-rate'"),
        ("rules/tax", "statute: tax", "statute: taxes", "does not cite a statute"),
        ("rules/tax", "tax/2012-68", "tax/2012-69", "amendment that statutes.yaml does not list"),
        ("rules/tax", "on {date}", "on {day}", "'day'"),
        ("rules/tax", "if_true", "if_ture", "if_ture"),
        ("groups", "[will-age, ", "[will-ages, ", "will-age must be both in a rule file and in"),
        ("lookups/contracts", "id: costs-of-sale", "id: will-age", "will-age is in 2 groups"),
    ],
)
def test_a_mistake_in_a_rule_is_named_and_nothing_is_written(folder, file, old, new, cause):
    path = folder / f"{file}.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    result = CliRunner().invoke(main, [str(folder)])
    assert result.exit_code == 1
    assert cause in result.output
    assert not list(folder.glob("*.jsonl"))
