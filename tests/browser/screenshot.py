"""Take a screenshot of a page of the app, or of a few lines of code shown in it.

python -m tests.browser.screenshot out.png --page fa/02-tricks --width 390
python -m tests.browser.screenshot out.png --code 'hl.Hand("QS 4H")' --click '[data-card=QS]' --dark
"""

import argparse
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.browser import harness
from tests.server.serving import serving


@contextmanager
def opened(*cells, page="", lang="en", **options):
    """For a script: a live Playwright page of these code cells, or else of this page of the course."""
    with tempfile.TemporaryDirectory() as folder:
        if cells:
            page = f"{lang}/scratch"
            harness.write_scratch(Path(folder, f"{page}.ipynb"), cells, lang)
        with serving(**({"notebooks": folder} if cells else {})) as server, harness.launched() as browser:
            tab = harness.new_page(browser, **options)
            try:
                tab.goto(server.url(page))
                harness.wait_until_live(tab)
                yield tab
            finally:
                print(*server.log.splitlines()[3:], *tab.problems, sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file")
    parser.add_argument("--page", default="", help="an address in the app")
    parser.add_argument("--code", action="append", default=[], help="a code cell; `hl` is imported")
    parser.add_argument("--click", action="append", default=[], help="a selector to click first")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--width", type=int, default=1280)
    parser.add_argument("--dark", action="store_true")
    args = parser.parse_args()
    with opened(*args.code, page=args.page, lang=args.lang, width=args.width, dark=args.dark) as page:
        for selector in args.click:
            page.locator(selector).first.click()
            page.wait_for_timeout(1000)
        page.screenshot(path=args.file, full_page=True)


if __name__ == "__main__":
    main()
