import pytest

import hearts_learn as hl
from hearts_learn.store import Database, Learner, SavedStudy, Studies, exports, rows, this_learner, visitors
from hearts_learn.store.database import Scratch
from tests.store.test_store import imported


def texts(learner):
    return sorted(Studies(learner).get(each.id).text for each in Studies(learner).listed())


def carry(source, to):
    return imported(to, exports.export(source).encode())


def test_a_study_is_saved_listed_and_deleted():
    studies = Studies(this_learner())
    first, second = studies.save(" جمعه\u200cها \n<b>", "one \ud800"), studies.save("", "two")
    assert (first.title, first.text) == ("جمعه\u200cها <b>", "one ?") and studies.get(first.id) == first
    assert studies.save(first.title, first.text, over=first) == first
    assert [each.id for each in studies.listed()] == [second.id, first.id]
    later = studies.save("Friday", "three", over=first)
    assert studies.listed()[0] == (first.id, "Friday", later.at)
    studies.delete(second.id)
    assert texts(this_learner()) == ["three"] and studies.get(second.id) is studies.get("\ud800") is None


def test_two_tabs_do_not_write_over_each_other():
    here, there = (Studies(Learner(Database())) for _ in range(2))
    start = here.save("Friday", "start")
    theirs = there.save("Friday", "theirs", over=start)
    assert here.save("Friday", "mine", over=start) is None and here.get(start.id) == theirs
    assert here.save("Friday", "theirs", over=start) == theirs
    there.delete(start.id)
    assert here.save("Friday", "mine", over=theirs) == there.get(start.id) is not None


def test_past_a_limit_it_is_refused_and_nothing_goes(monkeypatch):
    monkeypatch.setitem(rows.KINDS, "studies", rows.Kind(SavedStudy, 2))
    studies, other = Studies(this_learner()), Learner(Scratch())
    first, _ = studies.save("t" * 100, "é" * 32_000), studies.save("", "two")
    Studies(other).save("", "three")
    other.note_stars("theirs", 1)
    before = exports.export(this_learner())
    for deed, cause in [
        (lambda: studies.save("t" * 101, "", over=first), "up to 100 characters.* 101"),
        (lambda: studies.save("", "x" * 32_001, over=first), "up to 32,?000 characters"),
        (lambda: studies.save("", "three"), "You have 2 studies"),
        (lambda: carry(other, this_learner()), "would have 3 studies"),
    ]:
        with pytest.raises(hl.HeartsError, match=cause):
            deed()
    assert exports.export(this_learner()) == before and studies.save("", "changed", over=first)


def test_a_later_version_takes_the_place_of_an_earlier_one_whatever_the_clock_says(monkeypatch):
    home, phone = Learner(Scratch()), Learner(Scratch())
    study = Studies(home).save("Friday", "one")
    assert carry(home, phone) == 1
    monkeypatch.setattr("time.time", lambda: 1e6)
    Studies(phone).save("Friday", "two", over=Studies(phone).get(study.id))
    assert (carry(home, phone), carry(phone, home), carry(phone, home)) == (0, 1, 0)
    assert texts(home) == texts(phone) == ["two"]


def test_changes_on_both_sides_are_both_kept_once_however_often_they_are_carried():
    home, phone = Learner(Scratch()), Learner(Scratch())
    study = Studies(home).save("Friday", "start")
    carry(home, phone)
    Studies(home).save("Friday", "home", over=study)
    on_phone = Studies(phone).save("Friday", "phone", over=study)
    assert [carry(*pair) for pair in [(phone, home), (home, phone)] * 2] == [1, 1, 0, 0]
    Studies(phone).save("Friday", "phone again", over=on_phone)
    carry(phone, home)
    assert texts(home) == texts(phone) == ["home", "phone again"]


def test_a_study_can_be_saved_any_number_of_times():
    learner, study = Learner(Scratch()), None
    for number in range(rows.MOST_VERSIONS + 2):
        study = Studies(learner).save("", str(number), over=study)
    assert exports.read(exports.export(learner).encode()).tables["studies"] == [study]


def test_studies_are_a_learners_own_and_go_with_an_erase():
    ava, ben = (visitors.visitor(Database(), visitors.new_token()) for _ in range(2))
    study = Studies(ava).save("Ava's", "hers")
    Studies(ben).delete(study.id)
    assert Studies(ben).get(study.id) is None and exports.Export("Ben", {}).may_be_anothers(ava, "")
    Studies(ben).save("Ben's", "his", over=study)
    ben.erase()
    assert (texts(ava), texts(ben)) == (["hers"], [])
