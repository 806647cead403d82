"""All that is settled before a card is entered, and all that is written in words: the title, names and notes."""

from collections.abc import Mapping

from hearts_learn.coach.reasons.phrases import who
from hearts_learn.errors import HeartsError
from hearts_learn.practice.links import link_values, query_for, read_link
from hearts_learn.rules import CLASSIC, VARIANTS, Rules, base_variant, variant
from hearts_learn.rules.words import title, value_label
from hearts_learn.screens.analysis.cursor import Cursor
from hearts_learn.screens.messages import malformed
from hearts_learn.screens.parts.fields import choice, variant_choices
from hearts_learn.screens.parts.narration import way_as_seen
from hearts_learn.screens.parts.narrator import Narrator
from hearts_learn.screens.pictures.analysis import PlayerPicture, SetupPicture
from hearts_learn.study import Change, SeatDeal, Study
from hearts_learn.study.seat_deal import dealer_matters
from hearts_learn.text import Message, Sayable, quoted, say, say_value, whole_number

_OWN_RULES = "own"


def blank_at(place: Mapping[str, str]) -> Study:
    """The empty board that an address describes."""
    rules, _ = read_link((name, value) for name, value in place.items() if name not in ("pass", "dealer"))
    return Study.new(SeatDeal.new(rules or CLASSIC, dealer=place.get("dealer"), passing=place.get("pass")))  # type: ignore[arg-type]


def place_of_blank(study: Study) -> dict[str, object]:
    setup, usual = study.deal.setup, SeatDeal.new(study.rules).setup
    passing, dealer = setup.passing != usual.passing, setup.dealer != usual.dealer
    return link_values(study.rules) | {
        "pass": setup.passing if passing else None,
        "dealer": setup.dealer if dealer else None,
    }


def with_setting(study: Study, name: str, value: str) -> Change:
    if name == "rules":
        return _under(study, study.rules if value == _OWN_RULES else variant(value))
    if name not in ("passing", "dealer"):
        raise malformed()
    return _restarted(study, **{name: value})


def _restarted(study: Study, **changes: object) -> Change:
    deal = study.deal
    kept = {"dealer": deal.setup.dealer, "passing": deal.setup.passing, "totals": deal.setup.totals}
    return study.restarted(SeatDeal.new(study.rules, study.seat, earlier=deal.earlier, **kept | changes))  # type: ignore[arg-type]


def _under(study: Study, rules: Rules) -> Change:
    """With as much of the setup as these rules have room for."""
    setup, is_same_table = study.deal.setup, rules.players == study.rules.players
    is_pass_kept = setup.passing in rules.cycle or (setup.passing == "hold" and bool(study.deal.entries))
    start = SeatDeal.new(
        rules,
        study.seat if study.seat < rules.players else 0,
        dealer=setup.dealer if is_same_table else None,
        passing=setup.passing if is_pass_kept else None,
        totals=setup.totals if is_same_table else None,
        earlier=study.deal.earlier,
    )
    return study.restarted(start)


def note_step(cursor: Cursor) -> int:
    """A note goes on the entry that comes next, or at the end on the last."""
    return min(cursor.step + 1, cursor.last)


def written(study: Study, field: str) -> str:
    match _read_field(field):
        case "name", [seat] if seat < study.rules.players:
            return study.names[seat] if study.names else ""
        case "total", [seat] if seat < study.rules.players:
            return str(study.deal.setup.totals[seat] or "")
        case "note", [number, step]:
            return study.line(number).notes.get(step, "")
        case "title", []:
            return study.title
    raise malformed()


def with_written(study: Study, field: str, text: str) -> Study:
    """A field is "title", "name-2", "total-2", or with a line and a step "note-0-17"."""
    written(study, field)
    match _read_field(field):
        case "name", [seat]:
            names = [*(study.names or [""] * study.rules.players)]
            names[seat] = " ".join(text.split())
            return study.named(names if any(names) else None)
        case "total", [seat]:
            if (total := whole_number(text.strip() or "0")) is None:
                raise HeartsError(Message("analysis-bad-total", given=quoted(text)))
            side, totals = study.rules.scorer(seat), study.deal.setup.totals
            return _restarted(study, totals=[total if at in side else each for at, each in enumerate(totals)]).study
        case "note", [number, step]:
            return study.noted(step, text, number)
    return study.titled(text)


def _read_field(field: str) -> tuple[str, list[int]]:
    kind, *parts = field.split("-")
    numbers = [number for number in map(whole_number, parts) if number is not None]
    return kind if len(numbers) == len(parts) else "", numbers


def setup_picture(study: Study, narrator: Narrator) -> SetupPicture:
    rules, setup, lang = study.rules, study.deal.setup, narrator.lang
    is_preset = rules == VARIANTS[base_variant(rules)]
    ways = dict.fromkeys((*rules.cycle, "hold"))
    seats = [(study.seat + on) % rules.players for on in range(rules.players)]
    stock = Narrator.of(rules, lang, you=study.seat).names

    def player(seat: int) -> PlayerPicture:
        place = Message("study-you") if seat == study.seat else who(study.view(), seat)
        return {
            "seat": seat,
            "label": place.say(lang),
            "stock": stock[seat],
            "name": written(study, f"name-{seat}"),
            "total": say_value(total, lang) if (total := setup.totals[seat]) else "",
            "total_label": say("analysis-total-of", lang, who=place),
        }

    def pass_label(way: str) -> Sayable:
        is_unknown = way == "hold" and len(ways) > 1 and study.deal.earlier is not None
        return Message("analysis-pass-unknown") if is_unknown else value_label("passing", way_as_seen(way, rules))

    return {
        "rules": base_variant(rules) if is_preset else _OWN_RULES,
        "variants": [*([] if is_preset else [choice(_OWN_RULES, title(rules).say(lang))]), *variant_choices(lang)],
        "passing": setup.passing,
        "passes": [choice(way, pass_label(way).say(lang)) for way in ways],
        "dealer": str(setup.dealer),
        "dealers": [choice(seat, narrator.names[seat]) for seat in seats if dealer_matters(rules)],
        "players": list(map(player, seats)),
        "builder_query": query_for(rules),
    }
