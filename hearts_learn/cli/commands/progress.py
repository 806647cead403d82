"""Show, export, import or erase progress, or put a class's results in one CSV."""

import argparse
import sys
import tempfile
from pathlib import Path
from typing import Any

from hearts_learn.cli.console import add_output_options, print_json
from hearts_learn.coach.concepts import CONCEPTS
from hearts_learn.course.syllabus import lessons_of
from hearts_learn.errors import HeartsError
from hearts_learn.practice.report import as_csv, report
from hearts_learn.store import Database, Learner, exports, this_learner, visitors
from hearts_learn.text import Message, current_language, quoted, say

_ACTIONS = """show: your own (the default); export [FILE]: save it; import FILE...: merge exports into it; erase --yes;
csv [FILE...]: a row for each export, or without files for each learner in this computer's store"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choices = ["show", "export", "import", "erase", "csv"]
    parser.add_argument("action", nargs="?", default="show", type=str.lower, choices=choices, help=_ACTIONS)
    parser.add_argument("files", nargs="*", metavar="FILE")
    parser.add_argument("--output", metavar="FILE", help="write the CSV to a new file, marked as UTF-8 for Excel")
    parser.add_argument("--yes", action="store_true", help="confirm an erase")
    add_output_options(parser)


def run(args: argparse.Namespace) -> None:
    learner = this_learner()
    if len(args.files) > {"show": 0, "erase": 0, "export": 1}.get(args.action, len(args.files)):
        args.parser.error(f"{args.action} does not take {quoted(args.files[-1])}")
    if args.action == "import" and not args.files:
        args.parser.error("import needs a file")
    {"show": _show, "export": _export, "import": _import, "erase": _erase, "csv": _csv}[args.action](learner, args)
    if learner.problem:
        print(learner.problem, file=sys.stderr)


def _show(learner: Learner, args: argparse.Namespace) -> None:
    figures = report(learner)
    if args.json:
        print_json(figures)
        return
    course = lessons_of(learner.stars(), current_language())
    print(say("progress-lessons-done", done=figures["lessons_done"], count=len(course)))
    for lesson in course:
        if stars := figures["lessons"][lesson.number]:
            print(f"  {'*' * stars:3} {lesson.title}")
    print(say("progress-rating-line", rating=figures["rating"], count=figures["puzzles_tried"]))
    for concept, strength in sorted(figures["concepts"].items(), key=lambda each: each[1]):
        if concept in CONCEPTS:
            print(f"  {say('progress-percent', percent=round(100 * strength)):>4} {CONCEPTS[concept].title}")
    print(say("progress-matches-line", count=figures["matches"], won=figures["matches_won"]))


def _export(learner: Learner, args: argparse.Namespace) -> None:
    text = exports.export(learner)
    if args.files:
        _write_new(args.files[0], text.encode())
    else:
        print(text, end="")


def _import(learner: Learner, args: argparse.Namespace) -> None:
    _reports_of(args.files)  # so that one bad file keeps them all out
    new = sum(exports.import_into(learner, _read(name)) for name in args.files)
    _refuse_unless_saved(learner)
    if args.json:
        print_json({"new": new})
    else:
        print(say("progress-imported", count=new))


def _erase(learner: Learner, args: argparse.Namespace) -> None:
    if not args.yes:
        raise HeartsError(Message("progress-confirm-erase", flag="--yes"))
    learner.erase()
    _refuse_unless_saved(learner)
    print(say("progress-erased"))


def _csv(learner: Learner, args: argparse.Namespace) -> None:
    reports = _reports_of(args.files) if args.files else list(map(report, visitors.everyone(learner.database)))
    if args.json:
        print_json(reports)
    elif args.output:
        _write_new(args.output, as_csv(reports).encode("utf-8-sig"))
    else:
        print(as_csv(reports).replace("\r\n", "\n"), end="")


def _reports_of(files: list[str]) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        learners = [Learner(Database(Path(folder)), str(number)) for number in range(len(files))]
        for learner, name in zip(learners, files, strict=True):
            try:
                exports.import_into(learner, _read(name))
            except HeartsError as error:
                raise HeartsError(
                    Message("progress-in-file", file=quoted(Path(name).name), cause=error.message)
                ) from None
            learner.rename(learner.name() or Path(name).stem)
        return list(map(report, learners))


def _refuse_unless_saved(learner: Learner) -> None:
    if learner.problem and not learner.database.is_saving:
        raise HeartsError(learner.problem)


def _read(name: str) -> bytes:
    try:
        with Path(name).expanduser().open("rb") as file:
            return file.read(exports.MOST_BYTES + 1)
    except OSError as error:
        raise HeartsError(Message("progress-unreadable", cause=error.strerror)) from None


def _write_new(name: str, data: bytes) -> None:
    try:
        with Path(name).expanduser().open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise HeartsError(Message("progress-file-exists", file=quoted(name))) from None
    except OSError as error:
        raise HeartsError(Message("progress-unwritable", file=quoted(name), cause=error.strerror)) from None
    print(say("progress-written", file=quoted(name)), file=sys.stderr)
