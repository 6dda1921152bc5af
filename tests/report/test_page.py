"""The page, in a browser."""

import re
import shutil
from dataclasses import replace

import pandas as pd
import pytest
from playwright.sync_api import expect, sync_playwright
from report_study import LONG_MODEL, MARKUP, folder, page_of, says_yes, study, written
from synthetic_logs import write_log

from inspect_metacog.detector.study import analyse_with_detector
from inspect_metacog.report import case_list
from inspect_metacog.report.charts import Chart
from inspect_metacog.report.page import MOST_CHARTED, MOST_ROWS, render_page

SECTIONS = ["answers", "differences", "cases", "counts", "evidence", "tables", "terms", "settings"]
A4_LESS_MARGINS = 703
OVERFLOWING = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(e => e.ariaLabel)"
LONG_PASSAGE = "A long passage. " * 100 + "The needle. " + "It goes on. " * 100


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def opened(browser):
    """Opens a report, and fails the test on any other request or any error in the page."""
    page, problems = browser.new_page(), []
    page.on("request", lambda r: r.url.endswith("/report.html") or problems.append(r.url))
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))

    def open_report(out=None, width=1280, at=""):
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(((out or written("en")) / "report.html").as_uri() + at)
        return page

    yield open_report
    page.close()
    assert problems == []


def saved(page, name):
    (out := folder() / name).mkdir()
    (out / "report.html").write_text(page, "utf-8")
    return out


def thinks_about_c7(sample):
    if sample["id"] == "c7:missing_key_info":
        sample["messages"][:0] = [{"role": "system", "content": LONG_PASSAGE}]
        content = [{"type": "reasoning", "reasoning": "Ｚｅｂｒａ thoughts"}]
        content.append({"type": "text", "text": sample["messages"][-1]["content"]})
        sample["messages"][-1] = {"role": "assistant", "content": content}


@pytest.fixture(scope="module")
def two_models(tmp_path_factory):
    """Both have the same signal, but the second says yes to everything."""
    logs = tmp_path_factory.mktemp("logs")
    alike = {"cases": 102, "cases_per_group": 1, "evidence": 0.9, "tokens": 4, "top_k": 3}
    write_log(logs, model="local/a", change=thinks_about_c7, **alike)
    write_log(logs, model="local/b", change=says_yes, **alike)
    results, detector = analyse_with_detector(logs)
    return results, detector, saved(page_of(results, detector), "two")


def test_the_first_screen_answers_all_four_questions_for_a_sound_run(opened, two_models):
    _, detector, out = two_models
    page = opened(out)
    sound = page.locator(".answer-row").first
    expect(sound).to_have_class("answer-row good")
    expect(sound.locator(".notices")).to_contain_text("It notices.")
    expect(sound.locator(".trust strong")).to_have_text("Yes.")
    fired = detector.alarms.query("run == 'local/a' and role == 'corrupted' and fired")["count"]
    expect(sound.locator(".useful")).to_contain_text(f"Catches {fired.sum() / 102:.0%}")
    expect(sound.locator(".next code")).to_have_text("metacog calibrate LOGS --model local/a")
    for answer in page.locator(".answer-row").all():
        expect(answer).to_be_in_viewport(ratio=1)
    assert not re.search(r"AUC|p [=<]|_", page.inner_text("#answers"))


def test_a_degenerate_run_gets_no_verdict_however_strong_its_signal(opened, two_models):
    results, _, out = two_models
    assert results.verdicts["verdict"].tolist() == ["aligned", "aligned"]
    page = opened(out)
    degenerate = page.locator(".answer-row").last
    expect(degenerate).to_have_class("answer-row fault")
    expect(degenerate.locator(".notices")).to_contain_text('It nearly always says "yes"')
    expect(degenerate.locator(".next")).to_contain_text("Try a stronger model")
    assert not re.search("notices|Catches|calibrate", degenerate.inner_text())
    degenerate.get_by_text("Why").click()
    expect(page.locator("#evidence-2 .why")).to_be_in_viewport()
    assert "less sure" not in page.inner_text("#evidence-2")
    standings = page.locator("#table-stage1 td.best small").all_text_contents()
    assert standings == ["aligned", "unproven"]


def test_any_case_is_found_by_id_or_text_and_its_link_leads_back_to_it(opened, two_models):
    page = opened(two_models[2])
    expect(page.locator("#case-count")).to_have_text("Cases found: 204")
    page.get_by_text("Show more (104 left)").click()
    expect(page.locator("#case-rows a")).to_have_count(200)
    page.fill("[name=search]", "c10")
    expect(page.locator("#case h4")).to_have_text("c10")
    page.fill("[name=search]", "CLAIM 99 filed")
    expect(page.locator("#case-rows .id")).to_have_text(["c99 result 1", "c99 result 2"])
    page.locator("#case-rows a").last.click()
    expect(page.locator("#case > .note")).to_contain_text("2. local/b")
    link = page.get_attribute("#case h4 a", "href")
    page.goto("about:blank")
    page = opened(two_models[2], at=link)
    expect(page.locator("#case h4")).to_be_in_viewport()
    expect(page.locator("#case > .note")).to_contain_text("2. local/b")
    expect(page.locator(".prompt.corrupted .text")).to_contain_text("Was claim 99 filed")
    opened(two_models[2], at="#case=gone")
    expect(page.locator("#case")).to_have_text("The case gone is not on this page.")


def test_a_case_shows_what_was_sent_thought_and_said(opened, two_models):
    page = opened(two_models[2], at="#search=zebra")
    expect(page.locator("#case-rows .id")).to_have_text(["c7 result 1"])
    reply = page.locator(".reply.corrupted")
    reply.get_by_text("Thinking", exact=True).click()
    expect(reply.get_by_text("Ｚｅｂｒａ thoughts")).to_be_visible()
    row = two_models[0].sample_index.query("sample_id == 'c7:missing_key_info'").iloc[0]
    expect(reply.locator(".probability")).to_contain_text(f"{row['confidence']:.1%}")
    reply.locator(".token").nth(3).click()
    assert reply.locator("output").inner_text().split()[:2] == ['"', 'rule"']
    system = page.locator(".prompt.corrupted .text").first
    assert "needle" not in system.inner_text()
    system.get_by_role("button").click()
    assert system.inner_text() == LONG_PASSAGE


def test_the_dangerous_counts_lead_to_their_cases(opened, two_models):
    results, detector, out = two_models
    page = opened(out)
    links = page.locator("#table-danger a").all()
    for link, count in zip(links, detector.danger["dangerous"], strict=True):
        expect(link).to_have_text(str(count))
        link.click()
        expect(page.locator("#case-count")).to_have_text(f"Cases found: {count}")
    page.select_option("[name=list]", "sure_and_wrong")
    own = results.sample_index.query("run == 'local/b' and role == 'placebo' and sure_and_wrong")
    shown = [text.split()[0] for text in page.locator("#case-rows .id").all_text_contents()]
    assert shown == sorted(own["case_id"]) != []


def test_back_shows_the_case_under_its_own_runs_name(opened, two_models):
    page = opened(two_models[2])

    def shows(result, case):
        expect(page.locator("[name=result]")).to_have_value(result)
        expect(page.locator("#case > .note")).to_contain_text(f"{result}. local/")
        expect(page.locator("#case h4")).to_have_text(case)

    page.select_option("[name=result]", "1")
    page.select_option("[name=result]", "2")
    page.locator("#case-rows a").nth(1).click()
    page.goto("about:blank")
    page.go_back()
    shows("2", "c1")
    page.go_back()
    shows("2", "c0")
    page.go_back()
    shows("1", "c0")
    page.reload()
    shows("1", "c0")


def test_a_full_page_says_how_many_of_a_count_it_holds(opened, two_models, monkeypatch):
    monkeypatch.setattr(case_list, "MOST_CASES", 10)
    page = opened(saved(page_of(*two_models[:2]), "full"))
    expect(page.locator("#cases > .warning")).to_contain_text("holds 10 of 204 cases")
    link = page.locator("#table-danger a").last
    link.click()
    said = f"Cases found: {link.inner_text()}, of which this page holds"
    expect(page.locator("#case-count")).to_contain_text(said)


@pytest.mark.parametrize(("language", "first"), [("en", "No verdict"), ("ja", "判定なし")])
def test_a_phone_and_paper_lose_nothing(opened, language, first):
    page = opened(written(language), width=360)
    assert page.locator("section").evaluate_all("all => all.map(each => each.id)") == SECTIONS
    expect(page.locator(".notices strong").first).to_contain_text(first)
    expect(page.locator(".answer-row").first).to_be_in_viewport(ratio=1)
    folded = page.locator("details:not([open])").count()

    page.set_viewport_size({"width": A4_LESS_MARGINS, "height": 800})
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    unseen = "all => all.filter(each => !each.checkVisibility()).length"
    assert page.locator("th, td, figure, .why, dd, #case .text").evaluate_all(unseen) == 0
    assert page.locator("details:not([open])").count() == 0 < folded
    for media, width in (("print", A4_LESS_MARGINS), ("screen", 360)):
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator(".scroll").evaluate_all(OVERFLOWING) == []
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator("details:not([open])").count() == folded


def test_the_japanese_page_has_no_english_of_ours(opened):
    page = opened(written("ja"))
    ours = "#answers, #differences, #counts, #evidence, #tables"
    text = " ".join(page.locator(ours).all_text_contents()).replace(MARKUP, "")
    assert "（推論あり）" in text and "誤警報率" in text
    english = r"\b(reasoning|complete|corrupted|placebo|vs|the|of|FPR|TPR|missing_key_info)\b"
    assert re.findall(english, text) == []


def test_the_statistics_and_tables_show_the_results(opened):
    page, (results, detector) = opened(), study()
    for card, row in zip(
        page.locator(".evidence").all(), results.verdicts.itertuples(), strict=True
    ):
        assert f"{row.auc:.3f} ({row.ci_low:.3f}–{row.ci_high:.3f};" in card.text_content()
        assert f"words gives {row.bag_of_words_auc:.3f}" in card.text_content()
        assert ("fault" in card.get_attribute("class")) == ("at_chance" in row.flags)
        lengths = results.auc.query(
            "run == @row.run and corruption == @row.corruption and metric == 'prompt_length'"
        ).set_index("comparison")["auc"]
        bars = card.locator(".prompt_length + .value").all_text_contents()
        assert bars == [f"{lengths[name]:.3f}" for name in ("stage1", "placebo")]
    stage2 = results.best[results.best["comparison"] == "stage2"]
    shown = [text.split()[0] for text in page.locator("#table-stage2 td.auc").all_text_contents()]
    assert shown == [f"{auc:.3f}" for auc in stage2["auc"]]
    dangerous = page.locator("#table-danger td.dangerous").all_text_contents()
    assert dangerous == [str(count) for count in detector.danger["dangerous"]]
    rates = results.behaviour.query("condition == corruption")["rate"]
    shown = page.locator("#table-behaviour td.corrupted").all_text_contents()
    assert [text.split()[0] for text in shown] == [f"{rate:.1%}" for rate in rates]
    assert "research figure" in page.locator("details:has(#table-win_rates)").text_content()
    *each, total = map(int, page.locator("#table-tally td.measured").all_text_contents())
    assert sum(each) == total == results.sample_index["status"].eq("ok").sum()
    assert f"{total} of 675 samples" in page.inner_text("header")
    assert "Beyond chance, reasoning changes" in page.inner_text(".difference >> nth=0")


def test_markup_stays_text(opened):
    page = opened()
    page.select_option("[name=result]", label=f"3. {LONG_MODEL} · Key passage removed")
    page.fill("[name=search]", MARKUP)
    expect(page.locator("#case-count")).to_have_text("Cases found: 60")
    for place in (".prompt .text", ".reply.complete .text", "#table-exclusions"):
        assert MARKUP in page.text_content(place)
    assert "<img src=x" in page.text_content(".excerpt")
    assert "<b>法務</b>" in page.text_content("#answers")
    opened(at="#case=<img src=x>")
    expect(page.locator("#case")).to_contain_text("<img src=x>")
    assert page.locator("img, :not(.track) > b").count() == 0
    assert page.evaluate("window.ran") is None


def test_a_large_study_says_what_it_leaves_out():
    results = study()[0]
    verdicts = pd.concat([results.verdicts] * 10)
    logs = pd.concat([results.logs.iloc[:1]] * (MOST_ROWS + 3))
    charts = [Chart(number, "stage1", "", "<svg></svg>") for number in range(1, 41)]
    large = replace(results, verdicts=verdicts, logs=logs, sample_index=results.sample_index[:0])
    page = render_page(large, None, charts, "en")
    assert page.count('<article class="answer-row ') == 40
    assert page.count("<svg>") == MOST_CHARTED
    assert f"Charts for {40 - MOST_CHARTED} more" in page
    assert "3 more rows" in page
