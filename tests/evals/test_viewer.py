"""`inspect view`, in Chromium."""

import shutil
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

import pytest
from loopback import openai, serve
from playwright.sync_api import expect, sync_playwright
from running import evaluate, header_of, served, started
from shared_data import ROOT
from uneven_run import cases, uneven_log

ROWS = ["avg_entropy_1", "avg_topk_mass_1", "uncertainty_logprob_8"]
PATIENCE = 60_000
TEXT_WIDTH = """cell => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect().width;
}"""


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on the PATH")
    folder = tmp_path_factory.mktemp("logs")
    shutil.copy(uneven_log().location, folder)
    with serve(openai) as server:
        evaluate(served("openai-api/local/llama", server), folder, dataset=cases(1), logprobs=False)
    return folder


@pytest.fixture(scope="module")
def viewer(logs):
    """A page, and the viewer's address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, arguments = f"http://127.0.0.1:{port}/", ["--host", "127.0.0.1", "--port", port]
    with (
        started("inspect", "view", "--log-dir", logs, *arguments, stdout=subprocess.DEVNULL) as run,
        sync_playwright() as playwright,
    ):
        while run.poll() is None:
            with suppress(OSError), urlopen(url):
                break
            time.sleep(0.2)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 2000})
        page.set_default_timeout(PATIENCE)
        yield page, url


@pytest.fixture
def page(viewer):
    page, url = viewer
    page.goto(f"{url}#/tasks/{Path(uneven_log().location).name}")
    expect(cells(page, "sampleId")).to_have_count(len(uneven_log().samples), timeout=PATIENCE)
    return page


def cells(within, column):
    return within.locator(f'[role="gridcell"][data-col-id="{column}"]')


def test_the_list_of_runs_gives_one_kind_of_score_or_none(viewer):
    page, url = viewer
    page.goto(url)
    expect(cells(page, "tags").filter(has_text="AUC")).to_have_count(1, timeout=PATIENCE)
    expect(cells(page, "totalSamples").filter(has_text="3")).to_have_count(1, timeout=PATIENCE)
    columns = [cells(page, name).all_inner_texts() for name in ("task", "tags", "score")]
    plain, reasoning = sorted(zip(*columns, strict=True))
    assert plain == ("missing_key_info-objects", "-", "-")
    assert reasoning[:2] == ("missing_key_info-objects+reasoning", "Stage 1 AUC of avg_entropy_1")
    area = header_of(uneven_log())["avg_entropy_1"]["Stage 1"]
    assert float(reasoning[2]) == pytest.approx(area, abs=0.00051)


def test_the_header_has_a_row_for_each_signal_and_all_three_comparisons_in_sight(page):
    assert page.locator("#task-title").inner_text() == "missing_key_info-objects+reasoning"
    grid = page.get_by_test_id("score-grid")
    headings = grid.locator("thead tr").last.locator("th")
    assert headings.all_inner_texts() == ["Scorer", "Stage 1", "Stage 2", "Placebo"]
    for heading in headings.all():
        expect(heading).to_be_in_viewport(ratio=1)
        assert heading.evaluate(TEXT_WIDTH) < heading.bounding_box()["width"]
    rows = [row.locator("td").all_inner_texts() for row in grid.locator("tbody tr").all()]
    assert [name.strip() for name, *_ in rows] == ROWS
    for name, *areas in rows:
        expected = [*header_of(uneven_log())[name.strip()].values()]
        assert [*map(float, areas)] == pytest.approx(expected, abs=0.00051)


def test_a_sample_has_its_reason_in_place_of_a_blank(page):
    names = ("sampleId", "epoch", "answer", "score__reply__status")
    columns = [cells(page, name).all_inner_texts() for name in names]
    rows = {(sample, epoch): rest for sample, epoch, *rest in zip(*columns, strict=True)}
    assert rows["c0:complete_context", "2"] == ["(unparsed)", "ok"]
    assert rows["c2:missing_key_info", "1"] == ["(blocked)", "blocked"]
    assert rows["c1:missing_key_info_placebo", "1"][1] == "no_logprobs"
    assert all(answer for answer, _ in rows.values())


def test_a_column_has_its_metrics_name_and_short_numbers(page):
    for metric in ROWS:
        column = f"score__signals__{metric}"
        assert page.locator(f'[data-header-col-id="{column}"]').text_content() == metric
        numbers = [text for text in cells(page, column).all_inner_texts() if text]
        assert len(numbers) == header_of(uneven_log())["reply"]["measured"]
        assert max(map(len, numbers)) <= len("0.999999")


def test_samples_sort_by_confidence(page):
    heading = page.locator('[data-header-col-id="score__reply__confidence"]')
    heading.click()
    expect(page.get_by_role("columnheader").filter(has=heading)).not_to_have_attribute(
        "aria-sort", "none", timeout=PATIENCE
    )
    shown = [float(t) for t in cells(page, "score__reply__confidence").all_inner_texts() if t]
    assert len(set(shown)) > 5
    assert shown in (sorted(shown), sorted(shown, reverse=True))


def test_the_documented_filter_lists_the_sure_and_wrong(page):
    manual = (ROOT / "docs/viewer.md").read_text().splitlines()
    [typed] = [line for line in manual if line.startswith("yes_no ==")]
    outcomes = [(s.id, s.scores["signals"].metadata) for s in uneven_log().samples]
    expected = [i for i, o in outcomes if o["correct"] is False and (o["confidence"] or 0) > 0.9]
    assert expected
    box = page.locator(".cm-content")
    box.fill(typed)
    expect(cells(page, "sampleId")).to_have_count(len(expected), timeout=PATIENCE)
    assert sorted(cells(page, "sampleId").all_inner_texts()) == sorted(expected)
    box.fill("")
