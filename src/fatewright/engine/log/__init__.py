"""Events, put into words when they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from fatewright.dice.ladder import Ladder
from fatewright.engine.game import Step
from fatewright.engine.grammar import agreeing
from fatewright.engine.log import campaign, cast, rolls, table
from fatewright.engine.log.moment import Moment, What, Who, Words
from fatewright.engine.secrets import admits, sees, subjects, withheld
from fatewright.model import events as e
from fatewright.model.apply import apply
from fatewright.model.state import State

__all__ = ["Line", "What", "Who", "Words", "lines", "seen_by"]

_QUIET = frozenset({"lapse", "follow", "sheet", "spent", "paid", "granted", "enter", "refund", "rest", "new_game"})
"""Causes whose events only carry out what a neighbouring line already says."""
_FAMILIES = (
    *(rolls.of_items, rolls.of_sides),
    *(cast.of_aspects, cast.of_characters, cast.of_pools, cast.of_marks),
    *(table.of_time, table.of_struggles, table.of_table, campaign.of_campaign),
)


@dataclass(frozen=True, slots=True)
class Line:
    words: Words
    audience: str
    subjects: tuple[str, ...]
    heading: bool = False
    event: type[e.Event] | None = None
    """The kind of event that it tells of."""

    def __str__(self) -> str:
        return "".join(self.words)

    def reaches(self, state: State, seat: str) -> bool:
        """Its audience holds, and so does whatever has been hidden since."""
        if self.audience:
            return admits(state, seat, self.audience) and all(sees(state, seat, id) for id in self.subjects)
        return not any(withheld(state, seat, id) for id in self.subjects)


def lines(step: Step, ladder: Ladder) -> list[Line]:
    found, state = [], step.before
    for fact in step.entry.facts:
        before, state = state, apply(state, fact.event)
        if fact.rule in _QUIET:
            continue
        moment = Moment(before, state, fact.rule, ladder, step.entry.seat)
        if words := next(filter(None, (family(moment, fact.event) for family in _FAMILIES)), None):
            heading = isinstance(fact.event, e.PeriodBegan | e.ConflictBegan | e.ContestBegan)
            about = tuple(subjects(fact.event))
            found.append(Line(_as_a_sentence(words, before, state), fact.audience, about, heading, type(fact.event)))
    return [line for _, run in groupby(found) for line in _together(list(run))]


def _as_a_sentence(words: Words, before: State, after: State) -> Words:
    first, *rest = words
    if first in ("the GM", "the party"):
        return (Who(f"The {first[4:]}"), *rest)
    if rest and isinstance(first, Who):
        named = (c for state in (before, after) for c in state.characters.values() if c.name == first)
        rest[0] = agreeing(next(named, None), rest[0])
    return (first, *rest)


def _together(alike: list[Line]) -> list[Line]:
    if len(alike) > 1 and alike[0].event is e.BoxMarked:
        return [replace(alike[0], words=cast.boxes_together(alike[0].words, len(alike)))]
    return alike


def seen_by(step: Step, worded: list[Line], state: State, seat: str) -> Iterator[Line]:
    """What was taken back may have been a slip, so only the GM can still read it."""
    if not step.undone or seat == state.gm:
        yield from (line for line in worded if line.reaches(state, seat))
