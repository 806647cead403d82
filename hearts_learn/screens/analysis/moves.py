"""A line as a table of tricks, with a column for each player."""

from collections.abc import Mapping

from hearts_learn.cards import Card
from hearts_learn.screens.analysis.wording import entry_name, entry_told
from hearts_learn.screens.parts.felt import points_in
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.analysis import MovePicture, MovesPicture, TrickPicture
from hearts_learn.study import Study
from hearts_learn.text import say, say_value

_SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def moves_picture(
    study: Study, number: int, narrator: Narrator, grades: Mapping[int, str], since: int = 0
) -> MovesPicture:
    """`grades` are by step. It leaves out the tricks that were over by the step `since`."""
    line, lang = study.lines[number], narrator.lang
    deal, view = line.deal, line.deal.view()
    forks = {each.fork for each in study.lines if each.parent and each.parent.path == line.owner(each.fork).path}

    def move(step: int) -> MovePicture:
        entry, grade = deal.entries[step], grades.get(step, "")
        sign = _SIGNS.get(grade)
        told = [entry_told(deal.at(step), entry, narrator)]
        told += [say("panels-grade", lang, grade=grade)] if sign else []
        told += [say("analysis-has-note", lang)] if step + 1 in line.notes else []
        told += [say("analysis-has-branch", lang)] if step in forks else []
        return {
            "step": step,
            "text": entry.value.label if isinstance(entry.value, Card) else entry_name(entry, narrator),
            "label": " ".join(told),
            "sign": sign,
            "tone": grade if sign else None,
            "has_note": step + 1 in line.notes,
            "forks": step in forks,
            "leads": False,
            "takes": False,
        }

    plays = iter([step for step, entry in enumerate(deal.entries) if entry.kind == "play"])
    holders = [(study.seat + on) % deal.rules.players for on in range(deal.rules.players)]
    holders += range(deal.rules.players, deal.rules.holders)
    rows: list[TrickPicture] = []
    for count, trick in enumerate(filter(None, (*view.tricks, view.trick)), view.board.unknown_rounds + 1):
        steps = [next(plays) for _ in trick.plays]
        if steps[-1] < since:
            continue
        cells: dict[int, list[MovePicture]] = {holder: [] for holder in holders}
        for step, play in zip(steps, trick.plays, strict=True):
            takes = trick.taker is not None and play == trick.winning
            cells[play.holder].append(move(step) | {"leads": step == steps[0], "takes": takes})
        points = points_in(view, trick.carried + trick.cards) if trick.taker is not None else 0
        rows.append(
            {
                "number": say_value(count, lang),
                "cells": [*cells.values()],
                "points": say_value(points, lang) if points else "",
            }
        )
    others = [step for step, entry in enumerate(deal.entries) if entry.kind != "play" and step >= since]
    return {
        "line": number,
        "names": [narrator.names[holder] for holder in holders],
        "before": [move(step) for step in others if not deal.at(step).tricks],
        "tricks": rows,
        "after": [move(step) for step in others if deal.at(step).tricks],
    }
