"""Events, put into words when they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass

from fatewright.dice.ladder import Ladder
from fatewright.engine.game import Step
from fatewright.engine.log import campaign, cast, rolls, table
from fatewright.engine.log.moment import Moment, What, Who, Words
from fatewright.engine.secrets import admits, sees, subjects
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

    def __str__(self) -> str:
        return "".join(self.words)

    def reaches(self, state: State, seat: str) -> bool:
        """Its audience holds, and so does whatever has been hidden since."""
        return admits(state, seat, self.audience) and all(sees(state, seat, id) for id in self.subjects)


def lines(step: Step, ladder: Ladder) -> list[Line]:
    found, state = [], step.before
    for fact in step.entry.facts:
        before, state = state, apply(state, fact.event)
        if fact.rule in _QUIET:
            continue
        moment = Moment(before, state, fact.rule, ladder, step.entry.seat)
        if words := next(filter(None, (family(moment, fact.event) for family in _FAMILIES)), None):
            first = Who(f"The {words[0][4:]}") if words[0] in ("the GM", "the party") else words[0]
            heading = isinstance(fact.event, e.PeriodBegan | e.ConflictBegan | e.ContestBegan)
            found.append(Line((first, *words[1:]), fact.audience, tuple(subjects(fact.event)), heading))
    return found


def seen_by(step: Step, worded: list[Line], state: State, seat: str) -> Iterator[Line]:
    """What was taken back may have been a slip, so only the GM can still read it."""
    if not step.undone or seat == state.gm:
        yield from (line for line in worded if line.reaches(state, seat))
