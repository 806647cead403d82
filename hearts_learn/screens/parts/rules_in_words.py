"""Rules in words, as `widgets/pieces/rules.js` draws them."""

from functools import lru_cache

from hearts_learn.rules import Rules
from hearts_learn.screens.pictures.pieces import RulesPicture
from hearts_learn.text import say


@lru_cache(maxsize=32)
def rules_picture(rules: Rules, lang: str, full: bool = True) -> RulesPicture:
    described = rules.describe(full=full, lang=lang)
    return {
        "title": described.title,
        "intro": described.intro,
        "ruling": say("words-ruling", lang),
        "ruling_help": say("words-ruling-help", lang),
        "sections": [
            {
                "heading": section.heading,
                "sentences": [
                    {"text": sentence.text, "ruling": sentence.is_ruling, "change": sentence.is_change}
                    for sentence in section.sentences
                ],
            }
            for section in described.sections
        ],
    }
