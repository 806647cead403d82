"""A pytest plugin that makes nbval compare text and nothing else: pictures change whenever the artwork does."""


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "image/svg+xml")
