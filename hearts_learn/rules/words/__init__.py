"""Rules in words: a description of any `Rules`, and the names of variants, options and values."""

from hearts_learn.rules.words.description import Description, Section, Sentence, describe
from hearts_learn.rules.words.labels import (
    OPTION_GROUPS,
    heading,
    option_help,
    option_label,
    title,
    value_label,
    variant_blurb,
    variant_name,
)

__all__ = [
    "OPTION_GROUPS",
    "Description",
    "Section",
    "Sentence",
    "describe",
    "heading",
    "option_help",
    "option_label",
    "title",
    "value_label",
    "variant_blurb",
    "variant_name",
]
