"""The loader, on modules of its own and with no kernel."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error

import hearts_learn as hl
from hearts_learn.jupyter.browser_files import read_files
from hearts_learn.paths import WIDGETS
from tests.browser.stage import NO_JUPYTER

LOAD = """async files => {
  const loader = await import(URL.createObjectURL(new Blob([files["jupyter/loader.js"]], {type: "text/javascript"})));
  const model = { get: () => ({ module: "a/main.js", files: "id", words: {} }) };
  const host = { getModel: async () => ({ get: () => files }) };
  await loader.default.render({ model, host, el: document.body, signal: new AbortController().signal });
}"""
MAIN = """
import { one } from './one.js' // a comment
import {
  two, /* "./absent.js"; */
} from "../b/two.js";
export * from"./one.js";
// import "./absent.js";
const text = 'import "./one.js";', late = "late";
export default ({ el }) => import(`./${late}.js`).then(({ three }) => {
  el.append([one, two, three, text, typeof import.meta.url].join(" "));
});
"""


def load(page, files):
    page.evaluate(LOAD, read_files() | NO_JUPYTER | files)


def test_every_way_of_writing_an_import_is_followed_and_a_module_runs_once(new_page):
    page = new_page()
    files = {
        "a/main.js": MAIN,
        "a/one.js": "export const one = globalThis.runs = (globalThis.runs ?? 0) + 1",
        "b/two.js": "import { one } from '../a/one.js'; export const two = one + 1",
        "b/two.css": "body { color: rgb(1, 2, 3) }",
        "a/late.js": "import './main.js'; export const three = 3",
    }
    load(page, files)
    assert page.locator("body", has_text="3").inner_text() == '1 2 3 import "./one.js"; string'
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(1, 2, 3)"


@pytest.mark.parametrize(
    ("other", "error"),
    [("import './gone.js'", "a/b.js imports ./gone.js"), ("import './main.js'", "a/main.js, a/b.js, a/main.js")],
)
def test_a_missing_module_and_a_circle_are_named(new_page, other, error):
    with pytest.raises(Error, match=error):
        load(new_page(), {"a/main.js": "import './b.js'", "a/b.js": other})


def test_a_kernels_widgets_share_one_copy_of_the_files_and_carry_none():
    states = [widget.get_state() for widget in (hl.Hand("QS"), hl.RuleBuilder())]
    assert states[0]["_code"]["files"] == states[1]["_code"]["files"]
    assert len(json.dumps(states[0])) < 8000


def test_every_module_also_loads_from_plain_files(new_page):
    page = new_page()
    page.route("**/*", lambda route: route.fulfill(body="", content_type="text/html"))
    page.route("**/*.js", lambda route: route.fulfill(path=WIDGETS / urlsplit(route.request.url).path[1:]))
    page.goto("http://127.0.0.1/index.html")
    modules = [name for name in read_files() if name.endswith(".js")]
    exported = page.evaluate("names => Promise.all(names.map(name => import(`./${name}`).then(Object.keys)))", modules)
    assert len(exported) > 40 and all(exported)
