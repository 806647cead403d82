import os

import pytest

from hearts_learn.cli.copying import RECORD, copy_course, read_folder

ONE, TWO = "en/01-one.ipynb", "en/02-two.ipynb"


@pytest.fixture
def course(tmp_path):
    (tmp_path / "course/en").mkdir(parents=True)
    for name in (ONE, TWO):
        (tmp_path / "course" / name).write_bytes(b"first\n")
    return tmp_path / "course"


@pytest.fixture
def mine(tmp_path, course):
    folder = tmp_path / "my lessons" / "درس‌ها"
    assert copy_course(course, folder).written == [ONE, TWO]
    return folder


def upgrade(course):
    for name in (ONE, TWO):
        (course / name).write_bytes(b"second\n")


def test_copying_again_changes_nothing_and_says_nothing(course, mine):
    (mine / ONE).write_text("my edit")
    copied = copy_course(course, mine)
    assert (copied.written, copied.kept) == ([], [])
    assert (mine / ONE).read_text() == "my edit"


def test_an_upgrade_refreshes_only_what_was_not_touched(course, mine):
    (mine / ONE).write_text("my edit")
    upgrade(course)
    copied = copy_course(course, mine)
    assert (copied.written, copied.kept) == ([TWO], [ONE])
    assert [(mine / name).read_text() for name in (ONE, TWO)] == ["my edit", "second\n"]
    assert copy_course(course, mine).kept == [ONE]


def test_windows_line_ends_are_no_edit(course, mine):
    (mine / ONE).write_bytes(b"first\r\n")
    upgrade(course)
    assert copy_course(course, mine).written == [ONE, TWO]


def test_a_deleted_notebook_comes_back(course, mine):
    (mine / ONE).unlink()
    assert copy_course(course, mine).written == [ONE]
    assert sorted(path.name for path in (mine / "en").iterdir()) == ["01-one.ipynb", "02-two.ipynb"]


@pytest.mark.parametrize("record", [b"", b"[1]", b"\xff", b'{"en/01-one.ipynb": null}'])
def test_without_a_sound_record_nothing_is_replaced(course, mine, record):
    (mine / RECORD).write_bytes(record)
    upgrade(course)
    assert copy_course(course, mine).kept == [ONE, TWO]
    assert (mine / ONE).read_text() == "first\n"


@pytest.mark.skipif(os.name == "nt", reason="links need special rights on Windows")
def test_a_link_or_a_folder_in_a_notebooks_place_is_left_alone(course, mine):
    for name in (ONE, TWO):
        (mine / name).unlink()
    (mine / ONE).symlink_to("unplugged drive")
    (mine / TWO).mkdir()
    assert copy_course(course, mine).written == []
    assert (mine / ONE).is_symlink()


def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert read_folder("~/lessons") == tmp_path.resolve() / "lessons"
