"""Rules in words."""

from hearts_learn.draw.markup import GOLD_TINT, Html, aside, block, bullets, chip, heading, join, suited
from hearts_learn.rules.words import Description, Sentence
from hearts_learn.text import say


def description_html(description: Description) -> Html:
    lang = description.lang

    def item(sentence: Sentence) -> Html:
        return join(
            [suited(sentence.text), " ", chip(say("words-ruling", lang), GOLD_TINT) if sentence.is_ruling else ""]
        )

    parts = [heading(description.title, 1.15), block(description.intro)]
    for section in description.sections:
        parts += [heading(section.heading), bullets(map(item, section.sentences), lang)]
    if any(sentence.is_ruling for sentence in description.sentences):
        parts.append(block(aside(say("words-ruling-help", lang))))
    return join(parts)
