"""Every sentence a learner sees, by message id, and the reading of text that a learner types."""

from hearts_learn.text.catalogue import LANGUAGES, direction, has_message, is_right_to_left, language_name, message_ids
from hearts_learn.text.message import Joined, Message, Sayable, current_language, say, say_value, set_language
from hearts_learn.text.typed import as_name, closest, printable, quoted, tidy, whole_number

__all__ = [
    "LANGUAGES",
    "Joined",
    "Message",
    "Sayable",
    "as_name",
    "closest",
    "current_language",
    "direction",
    "has_message",
    "is_right_to_left",
    "language_name",
    "message_ids",
    "printable",
    "quoted",
    "say",
    "say_value",
    "set_language",
    "tidy",
    "whole_number",
]
