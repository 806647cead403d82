"""How long a whole deal takes to enter at the analysis board, in the real app, on a phone's screen.

python -m benchmarks.entry
"""

import os
import statistics
import tempfile
import time

from tests.browser import harness
from tests.browser.entering import AT_REST, places_of_keys, tap_each
from tests.screens.analysing import played, taps_for
from tests.server.serving import serving

PAUSES = (0.0, 0.6)  # between taps; the longer lets the coach start at each of your turns
# From each touch until no tap is waiting for Python, which means little in an unbroken burst.
TIMING = """(atRest) => {
  const touched = [];
  window.waits = [];
  addEventListener("touchend", () => touched.push(performance.now()), true);
  new MutationObserver(() => {
    if (document.querySelector(atRest)) waits.push(...touched.splice(0).map((at) => performance.now() - at));
  }).observe(document.body, { attributeFilter: ["data-tapping"], subtree: true });
}"""


def enter(browser, server, pause):
    page, keys = harness.new_page(browser, width=390, touch=True), taps_for(played())
    page.goto(server.url("en/analysis"))
    harness.wait_until_live(page)
    places = places_of_keys(page)
    page.evaluate(TIMING, ".hl-analysis:not([data-tapping])")
    start = time.perf_counter()
    for key in keys:
        tap_each(page, places, [key])
        time.sleep(pause)
    page.wait_for_selector(AT_REST)
    took, waits = time.perf_counter() - start, sorted(page.evaluate("waits"))
    entered = page.locator(".hl-moves td .hl-move").count()
    scrolled = page.evaluate("scrollY")
    answered = f"; answered in {statistics.median(waits):.0f} ms (median), {waits[-1]:.0f} ms at worst" if pause else ""
    print(f"{pause} s apart: {len(keys)} taps, {took:.1f} s, {entered} cards, scrolled {scrolled} px{answered}")
    harness.leave(page)


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEARTS_LEARN_HOME"] = home
        with serving() as server, harness.launched() as browser:
            for pause in PAUSES:
                enter(browser, server, pause)


if __name__ == "__main__":
    main()
