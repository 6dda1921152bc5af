"""A picture of a report, for the README and the docs. Needs chromium on the PATH.

python benchmarks/screenshot.py DIR/report.html docs/images/report.png [--section cases]
"""

import argparse
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    parser.add_argument("picture", type=Path)
    parser.add_argument("--section", help="such as cases or curves; default: the first screen")
    parser.add_argument("--width", type=int, default=1280)
    parser.add_argument("--height", type=int, default=880)
    options = parser.parse_args()
    size = {"width": options.width, "height": options.height}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport=size, device_scale_factor=1.5)
        fragment = f"#{options.section}" if options.section else ""
        page.goto(options.report.resolve().as_uri() + fragment)
        page.screenshot(path=options.picture)


if __name__ == "__main__":
    main()
