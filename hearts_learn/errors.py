"""The errors that input can cause. Each carries a message that can be read in any language."""

from hearts_learn.text import Message


class HeartsError(ValueError):
    """Input that cannot be used."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def say(self, lang: str | None = None) -> str:
        """As text in a language: "en" or "fa", or else the current one."""
        return self.message.say(lang)

    def __str__(self) -> str:
        return self.say()


class CardError(HeartsError):
    """Text that is no card, or a card given too often."""


class RulesError(HeartsError):
    """Rules that cannot be played, a position that cannot arise, or a setting that does not exist."""


class RecordError(HeartsError):
    """A record that cannot be read or that breaks a rule."""


class IllegalAction(HeartsError):
    """An action that the rules forbid; `rule` names the rule."""

    def __init__(self, message: Message, rule: str) -> None:
        super().__init__(message)
        self.args = (message, rule)
        self.rule = rule
