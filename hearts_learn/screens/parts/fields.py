"""The choices in a dropdown, as `widgets/pieces/controls.js` takes them."""

from functools import cache

from hearts_learn.rules import VARIANTS
from hearts_learn.rules.words import variant_name
from hearts_learn.screens.pictures.pieces import ChoicePicture
from hearts_learn.text import say


def choice(value: object, label: str) -> ChoicePicture:
    return {"value": str(value), "label": label}


def variant_choices(lang: str) -> list[ChoicePicture]:
    return [choice(name, variant_name(name).say(lang)) for name in VARIANTS]


@cache
def labels(area: str, names: str, lang: str) -> dict[str, str]:
    """Some fixed labels from one area of the catalogue, by the rest of their ids. The dict is shared."""
    return {name: say(f"{area}-{name}", lang) for name in names.split()}
