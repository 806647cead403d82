"""Choosing the collection: spread over concepts, ratings and variants, and with no topic that one answer wins."""

from collections import Counter, defaultdict

import hearts_learn as hl
from hearts_learn.coach.concepts import CONCEPTS
from training.puzzle_guesses import MOST_SHARE, best_guess

HARD = 1400
_CLASSIC, _HARD_CLASSIC, _OF_A_VARIANT = 700, 240, 22
_EASY = 1000
FEWEST_CLASSIC = 5  # Practice offers a topic's Classic puzzles first, so from this many they are a topic too
_FIRST_VARIANT_LESSON = 14


def chosen(entries, released):
    """A released puzzle stays if it can, since learners have met it."""
    by_variant = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: (entry["id"] not in released, entry["id"])):
        by_variant[entry["variant"]].append(entry | {"concepts": list(entry["concepts"])})
    classic = by_variant.pop("classic", [])
    groups = [
        ([entry for entry in classic if entry["rating"] >= HARD], _HARD_CLASSIC),
        ([entry for entry in classic if entry["rating"] < HARD], _CLASSIC - _HARD_CLASSIC),
        *((group, _OF_A_VARIANT) for group in by_variant.values()),
    ]
    kept, spare = [], []
    for group, size in groups:
        old = [entry for entry in group if entry["id"] in released]
        new = [entry for entry in _in_turn(group) if entry["id"] not in released]
        room = max(size - len(old), 0)
        kept += old + new[:room]
        spare += new[room:]
    _Balance(kept, spare, released).settle()
    return kept


def _in_turn(entries):
    """One of each concept and level before a second of any. A variant's own concepts get four turns to one."""
    counts, turns = Counter(), {}
    for entry in entries:
        concept = entry["concepts"][0]
        counts[sort := (concept, entry["rating"] < _EASY)] += 1
        turns[entry["id"]] = counts[sort] / (4 if CONCEPTS[concept].lesson >= _FIRST_VARIANT_LESSON else 1)
    return sorted(entries, key=lambda entry: turns[entry["id"]])


def _topics():
    """Each as its concepts and its variant, either of which may be empty for any."""
    lessons = defaultdict(set)
    for concept in CONCEPTS.values():
        lessons[concept.lesson].add(concept.id)
    for concepts in (*({name} for name in CONCEPTS), *lessons.values()):
        yield from ((concepts, "classic"), (concepts, ""))
    yield from ((set(), variant) for variant in hl.VARIANTS)


class _Balance:
    """Every step adds something that has not been tried, or removes something for good, so it ends."""

    def __init__(self, kept, spare, released):
        self.kept, self.spare, self.released = kept, spare, released
        self.tried = set()  # puzzles and concepts that were joined or parted

    def settle(self):
        while sum(self._settle(*topic) for topic in _topics()):
            pass

    def _settle(self, concepts, variant):
        def among(entries):
            return [entry for entry in entries if variant in ("", entry["variant"])]

        def of_topic(entries):
            return [entry for entry in among(entries) if not concepts or concepts & set(entry["concepts"])]

        steps = 0
        while len(topic := of_topic(self.kept)) >= (FEWEST_CLASSIC if concepts and variant else 1):
            guess, share = best_guess([entry["guesses"] for entry in topic])
            if share <= MOST_SHARE:
                break
            steps += 1
            winners = [entry for entry in topic if guess in entry["guesses"]]
            if entry := _most_help(topic, guess, of_topic(self.spare)):
                self._keep(entry)
            elif not (len(concepts) == 1 and self._add_foil(*concepts, topic, guess, among(self.kept + self.spare))):
                self._remove_one(concepts, guess, winners)
        return steps

    def _keep(self, entry):
        if entry in self.spare:
            self.spare.remove(entry)
            self.kept.append(entry)

    def _add_foil(self, concept, topic, guess, entries):
        """A position that looks like the topic's own, in which its maxim fails. They stay under half of it."""
        phases = {entry["phase"] for entry in topic if guess in entry["guesses"]}
        variants = {entry["variant"] for entry in topic}
        foils = [
            entry
            for entry in entries
            if concept in entry["settings"] and concept not in entry["concepts"]
            if entry["phase"] in phases and entry["variant"] in variants and (entry["id"], concept) not in self.tried
        ]
        # One that is explained by an idea from a much later lesson would be unfair here.
        lesson = CONCEPTS[concept].lesson
        foils.sort(key=lambda entry: max(CONCEPTS[entry["concepts"][0]].lesson - lesson, 0))
        if 2 * (sum((entry["id"], concept) in self.tried for entry in topic) + 1) > len(topic) + 1:
            return False
        if entry := _most_help(topic, guess, foils):
            self.tried.add((entry["id"], concept))
            entry["concepts"].append(concept)
            self._keep(entry)
        return bool(entry)

    def _remove_one(self, concepts, guess, winners):
        """From the topic alone, if that is not what its main reason teaches."""

        def reluctance(entry):
            is_main = not concepts or entry["concepts"][0] in concepts
            return -entry["guesses"][guess], is_main, entry["id"] in self.released, entry["rating"]

        entry = min(winners, key=reluctance)
        if not concepts or entry["concepts"][0] in concepts:
            self.kept.remove(entry)
        else:
            self.tried |= {(entry["id"], name) for name in concepts}
            entry["concepts"] = [name for name in entry["concepts"] if name not in concepts]


def _most_help(topic, guess, entries):
    """The first that the guess gets wrong, and that takes no other guess past the limit."""
    totals = Counter()
    for entry in topic:
        totals.update(entry["guesses"])
    room = MOST_SHARE * (len(topic) + 1)
    for entry in entries:
        if guess not in entry["guesses"] and all(totals[name] + won <= room for name, won in entry["guesses"].items()):
            return entry
    return None
